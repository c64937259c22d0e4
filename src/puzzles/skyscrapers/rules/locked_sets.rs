//! Two almost locked sets that cannot both hold one height: a chain of two links between sets.
//!
//! An almost locked set is some cells of a house with one candidate more than cells, so it lacks
//! at most one of them. If only one of two sets can hold `shared`, the other holds all its other
//! candidates, and a height `common` to both is in one of them.

use super::chain;
use super::state::{
    Deduction, Effect, Evidence, Finder, Highlights, Passage, Position, Uses, subsets,
};
use crate::engine::{Argument, StatementKind, msg};
use crate::skyscrapers::model::{Candidate, Cell, House, Houses, PARK, Places, Values, words};

pub(super) const FINDER: Finder = Finder::Pattern { find, strikes: None };

const MOST_CELLS: usize = 2;

#[derive(Clone, Copy, Debug)]
struct LockedSets {
    sets: [AlmostLocked; 2],
    shared: u8,
    common: u8,
}

#[derive(Clone, Copy, Debug)]
struct AlmostLocked {
    house: House,
    places: Places,
    values: Values,
    /// Every house through any of the set's cells.
    reach: Houses,
}

/// The pair of sets that uses the fewest houses.
fn find(position: &Position, wanted: Option<Candidate>) -> Option<Deduction> {
    let sets = almost_locked(position);
    let mut best: Option<(usize, LockedSets, Candidate)> = None;
    for (index, &a) in sets.iter().enumerate().filter(|(_, set)| set.places.len() > 1) {
        for &b in &sets[..index] {
            let both = a.values & b.values;
            if both.len() < 2 || !a.reach.meets(b.reach) {
                continue;
            }
            for shared in both.iter().filter(|&value| a.excludes(b, value, position)) {
                for common in (both - Values::only(shared)).iter() {
                    let pair = LockedSets { sets: [a, b], shared, common };
                    let is_wanted = |&target: &Candidate| wanted.is_none_or(|it| it == target);
                    let Some(target) = pair.targets(position).find(is_wanted) else { continue };
                    let cost = pair.houses(&[target], position).len();
                    if best.is_none_or(|best| cost < best.0) {
                        best = Some((cost, pair, target));
                    }
                }
            }
        }
    }
    let (_, pair, target) = best?;
    Some(Deduction::new(&chain::RULE, pair, Effect::striking(vec![target])))
}

/// Every almost locked set, single cells first. With several parks in a house, two cells may both
/// be parks, so only buildings count.
fn almost_locked(position: &Position) -> Vec<AlmostLocked> {
    let (mut singles, mut larger) = (Vec::new(), Vec::new());
    for house in position.houses().iter() {
        let line = position.read_along(house);
        let usable = if position.quota(PARK) > 1 { line.open & line.buildings } else { line.open };
        let set = |places: Places, values| {
            let houses = |place: usize| position.houses_through(position.cell_at(place, house));
            let reach = places.iter().map(houses).collect();
            AlmostLocked { house, places, values, reach }
        };
        if matches!(house, House::Row(_)) {
            let pairs = usable.iter().filter(|&place| line.cells[place].len() == 2);
            singles.extend(pairs.map(|place| set(Places::only(place), line.cells[place])));
        }
        subsets(&line.cells, usable, MOST_CELLS + 1, &mut |places, values| {
            if values.len() == places.len() + 1 {
                larger.push(set(places, values));
            }
        });
    }
    singles.append(&mut larger);
    singles
}

impl AlmostLocked {
    fn cells(self, position: &Position) -> impl Iterator<Item = Cell> + Clone {
        self.places.iter().map(move |place| position.cell_at(place, self.house))
    }

    fn holding(self, value: u8, position: &Position) -> impl Iterator<Item = Cell> + Clone {
        self.cells(position).filter(move |&cell| position.candidates(cell).contains(value))
    }

    fn is_seen_by(self, (cell, value): Candidate, position: &Position) -> bool {
        self.holding(value, position).all(|own| !position.houses_between(own, cell).is_empty())
    }

    /// Whether the two sets cannot both hold the value.
    fn excludes(self, other: Self, value: u8, position: &Position) -> bool {
        other.holding(value, position).all(|cell| self.is_seen_by((cell, value), position))
    }
}

impl LockedSets {
    fn strikes(self, target: Candidate, position: &Position) -> bool {
        self.sets.iter().all(|set| set.is_seen_by(target, position))
    }

    /// The candidates that the pair of sets strikes. A candidate may come twice.
    fn targets(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let first = self.sets[0].holding(self.common, position).next();
        let houses = first.map_or(Houses::NONE, |first| position.houses_through(first));
        let seen = houses.iter().flat_map(|house| position.cells_of(house));
        seen.filter(move |&cell| position.candidates(cell).contains(self.common))
            .map(move |cell| (cell, self.common))
            .filter(move |&target| self.strikes(target, position))
    }

    /// A house that holds every place of the shared value in both sets, if one does.
    fn clashing_house(self, position: &Position) -> Option<House> {
        let holders = self.sets.iter().flat_map(|set| set.holding(self.shared, position));
        holders.fold(position.houses(), |all, cell| all & position.houses_through(cell)).first()
    }

    fn houses(self, removed: &[Candidate], position: &Position) -> Houses {
        let to_set = |set: AlmostLocked, (cell, value): Candidate| {
            set.holding(value, position).map(move |own| position.houses_between(own, cell))
        };
        let [a, b] = self.sets;
        let own =
            self.sets.iter().filter(|set| set.places.len() > 1).map(|set| Houses::only(set.house));
        let link = b.holding(self.shared, position).flat_map(|cell| to_set(a, (cell, self.shared)));
        let strikes = removed.iter().flat_map(|&target| to_set(a, target).chain(to_set(b, target)));
        own.chain(link).chain(strikes).collect()
    }
}

impl Evidence for LockedSets {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        let is_locked = |set: &AlmostLocked| {
            set.cells(position).all(|cell| position.candidates(cell).is_within(set.values))
        };
        self.sets.iter().all(is_locked)
            && self.sets[0].excludes(self.sets[1], self.shared, position)
            && effect.removed.iter().all(|&target| self.strikes(target, position))
    }

    fn further_words(&self) -> usize {
        20
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        self.houses(&effect.removed, position).into()
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let kinds = [StatementKind::FirstGroup, StatementKind::SecondGroup];
        let groups = self.sets.iter().zip(kinds).map(|(set, kind)| {
            let words = msg!(
                "why-group",
                is_first = kind == StatementKind::FirstGroup,
                cells = words::cells(set.cells(position)),
                count = set.places.len(),
                lost = words::value(self.common),
                values = Argument::all_of(words::values(set.values - Values::only(self.common))),
            );
            Passage::new(kind, words)
        });
        let house = self.clashing_house(position);
        let breach = msg!(
            if house.is_some() { "why-groups-clash-within" } else { "why-groups-clash" },
            within = Argument::all_of(house.map(words::in_house)),
            value = words::value(self.shared),
        );
        let mut passages = vec![Passage::supposing(words::claim(effect.removed[0], true))];
        passages.extend(groups);
        passages.push(Passage::new(StatementKind::Breach, breach));
        passages.extend(chain::conclusion(effect, position));
        passages
    }

    fn whole_effect(&self, _: &Effect, position: &Position) -> Effect {
        let mut targets: Vec<_> = self.targets(position).collect();
        targets.sort();
        targets.dedup();
        Effect::striking(targets)
    }

    fn highlights(&self, effect: &Effect, position: &Position) -> Highlights {
        let shared = Values::only(self.shared);
        let [first, second] = self.sets.map(|set| set.cells(position));
        let labelled = |kind| move |cell| (cell, kind);
        let supposed = effect.removed[0];
        let holders = self.sets.iter().flat_map(|set| set.holding(self.common, position));
        Highlights {
            rings: first.clone().map(|cell| (cell, shared)).collect(),
            squares: second.clone().map(|cell| (cell, shared)).collect(),
            supposed: vec![supposed],
            denied: holders.map(|cell| (cell, self.common)).collect(),
            labels: (first.map(labelled(StatementKind::FirstGroup)))
                .chain(second.map(labelled(StatementKind::SecondGroup)))
                .chain([(supposed.0, StatementKind::Supposition)])
                .collect(),
            lit: Some(Houses::NONE),
            broken_houses: Houses::from_iter(self.clashing_house(position)),
            ..Highlights::default()
        }
    }
}
