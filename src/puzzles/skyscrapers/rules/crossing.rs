//! A cell that shares a house with every place for a value in another house cannot hold it.
//!
//! Of several parks in a house, that holds only if they and the cell all share one other house.
//! With only rows and columns, a cell sees just one cell of another house, so this finds nothing.

use super::state::{
    Deduction, Effect, Evidence, Finder, Grade, Highlights, Passage, Position, Rule, Uses,
};
use crate::engine::{Argument, msg};
use crate::skyscrapers::model::{Candidate, Cell, House, Houses, PARK, Places, Values, words};

pub(super) static RULE: Rule =
    Rule::new("crossing", Grade::Hard, "rule-crossing", "rule-crossing-help");

pub(super) const FINDER: Finder = Finder::Pattern { find, strikes: Some(strikes) };

#[derive(Clone, Copy, Debug)]
struct Crossing {
    house: House,
    value: u8,
    places: Places,
}

/// Each crossing that strikes something, with what it strikes.
fn all(position: &Position) -> impl Iterator<Item = (Crossing, Vec<Candidate>)> {
    let values = position.ruleset().values();
    position.houses().iter().flat_map(move |house| {
        let line = position.read_along(house);
        values.iter().filter_map(move |value| {
            let crossing = Crossing { house, value, places: line.places(value) };
            Some((crossing, crossing.targets(position)?))
        })
    })
}

fn find(position: &Position, target: Option<Candidate>) -> Option<Deduction> {
    let (crossing, removed) =
        all(position).find(|(_, removed)| target.is_none_or(|it| removed.contains(&it)))?;
    Some(Deduction::new(&RULE, crossing, Effect::striking(removed)))
}

fn strikes(position: &Position) -> Vec<Candidate> {
    all(position).flat_map(|(_, removed)| removed).collect()
}

impl Crossing {
    fn cells(self, position: &Position) -> impl Iterator<Item = Cell> {
        self.places.iter().map(move |place| position.cell_at(place, self.house))
    }

    /// The other houses that contain all of the crossing's places.
    fn within(self, position: &Position) -> Houses {
        let others = position.houses() - Houses::only(self.house);
        self.cells(position).fold(others, |common, cell| common & position.houses_through(cell))
    }

    /// Another house that contains all of the crossing's places and every cell that `effect`
    /// changes.
    fn crossed(self, effect: &Effect, position: &Position) -> Option<House> {
        effect
            .cells()
            .fold(self.within(position), |all, it| all & position.houses_through(it))
            .first()
    }

    fn targets(self, position: &Position) -> Option<Vec<Candidate>> {
        let quota = position.quota(self.value);
        let first = self.cells(position).next().filter(|_| self.places.len() > quota)?;
        let others = position.houses_through(first) - Houses::only(self.house);
        let within = self.within(position);
        let sees_all = |&target: &Cell| {
            let houses = position.houses_through(target);
            !houses.contains(self.house)
                && (houses.meets(within)
                    || quota == 1
                        && self.cells(position).all(|it| position.houses_through(it).meets(houses)))
        };
        let seen = others.iter().flat_map(|house| position.cells_of(house));
        let holding = seen.filter(|&cell| position.candidates(cell).contains(self.value));
        let mut targets: Vec<_> = holding.filter(sees_all).map(|cell| (cell, self.value)).collect();
        targets.sort();
        targets.dedup();
        (!targets.is_empty()).then_some(targets)
    }
}

impl Evidence for Crossing {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        position.places(self.house, self.value).is_within(self.places)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        if let Some(crossed) = self.crossed(effect, position) {
            return Houses::from_iter([self.house, crossed]).into();
        }
        let from_targets: Houses = effect.cells().map(|it| position.houses_through(it)).collect();
        let from_places: Houses =
            self.cells(position).map(|it| position.houses_through(it)).collect();
        (from_targets & from_places | Houses::only(self.house)).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let crossed = self.crossed(effect, position);
        let reason = msg!(
            if crossed.is_some() { "why-crossing-within" } else { "why-crossing" },
            within = Argument::all_of(crossed.map(words::in_house)),
            is_park = self.value == PARK,
            targets = Argument::one_of(effect.cells().map(|cell| cell.to_string())),
            line = words::house(self.house),
            value = words::value(self.value),
            cells = Argument::one_of(self.cells(position).map(|cell| cell.to_string())),
        );
        effect.following(reason, position)
    }

    fn whole_effect(&self, effect: &Effect, position: &Position) -> Effect {
        self.targets(position).map_or_else(|| effect.clone(), Effect::striking)
    }

    fn highlights(&self, effect: &Effect, position: &Position) -> Highlights {
        let own = Houses::only(self.house);
        Highlights {
            lit: Some(own),
            second_houses: self.uses(effect, position).houses - own,
            ..Highlights::ringing(position.cells_of(self.house), Values::only(self.value))
        }
    }
}
