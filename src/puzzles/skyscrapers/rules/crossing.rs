//! A cell that shares a house with every place for a value in another house cannot hold it.
//!
//! With only rows and columns, a cell sees just one cell of another house, so this finds nothing.

use super::state::{
    Deduction, Effect, Evidence, Finder, Grade, Highlights, Passage, Position, Rule, Uses,
};
use crate::engine::{Argument, msg};
use crate::skyscrapers::model::{Candidate, Cell, House, Houses, Places, Values, words};

pub(super) static RULE: Rule =
    Rule::new("crossing", Grade::Hard, "rule-crossing", "rule-crossing-help");

pub(super) const FINDER: Finder = Finder::Pattern { find, strikes: None };

#[derive(Clone, Copy, Debug)]
struct Crossing {
    house: House,
    value: u8,
    places: Places,
}

fn find(position: &Position, target: Option<Candidate>) -> Option<Deduction> {
    let values = (0..=position.heights()).filter(|&value| position.quota(value) == 1);
    position.houses().iter().find_map(|house| {
        values.clone().find_map(|value| {
            let crossing = Crossing { house, value, places: position.places(house, value) };
            let is_wanted = |removed: &Vec<_>| target.is_none_or(|it| removed.contains(&it));
            let removed = crossing.targets(position).filter(is_wanted)?;
            Some(Deduction::new(&RULE, crossing, Effect::striking(removed)))
        })
    })
}

impl Crossing {
    fn cells(self, position: &Position) -> impl Iterator<Item = Cell> {
        self.places.iter().map(move |place| position.cell_at(place, self.house))
    }

    fn targets(self, position: &Position) -> Option<Vec<Candidate>> {
        let first = self.cells(position).next().filter(|_| (2..=3).contains(&self.places.len()))?;
        let sees_all = |&target: &Cell| {
            let houses = position.houses_through(target);
            !houses.contains(self.house)
                && self.cells(position).all(|cell| position.houses_through(cell).meets(houses))
        };
        let others = position.houses_through(first) - Houses::only(self.house);
        let seen = others.iter().flat_map(|house| position.cells_of(house));
        let holding = seen.filter(|&cell| position.candidates(cell).contains(self.value));
        let targets: Vec<_> = holding.filter(sees_all).map(|cell| (cell, self.value)).collect();
        (!targets.is_empty()).then_some(targets)
    }
}

impl Evidence for Crossing {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        position.places(self.house, self.value).is_within(self.places)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        let from_targets: Houses = effect.cells().map(|it| position.houses_through(it)).collect();
        let from_places: Houses =
            self.cells(position).map(|it| position.houses_through(it)).collect();
        (from_targets & from_places | Houses::only(self.house)).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let reason = msg!(
            "why-crossing",
            line = words::house(self.house),
            value = words::value(self.value),
            cells = Argument::one_of(self.cells(position).map(|cell| cell.to_string())),
        );
        effect.following(reason, position)
    }

    fn whole_effect(&self, effect: &Effect, position: &Position) -> Effect {
        self.targets(position).map_or_else(|| effect.clone(), Effect::striking)
    }

    fn highlights(&self, position: &Position) -> Highlights {
        Highlights::ringing(self.cells(position), Values::only(self.value))
    }
}
