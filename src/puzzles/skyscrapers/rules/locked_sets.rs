//! Two almost locked sets that cannot both hold one height: a chain of two links between sets.
//!
//! An almost locked set is some cells of a line with one candidate more than cells, so it lacks
//! at most one of them. If only one of two sets can hold `shared`, the other holds all its other
//! candidates, and a height `common` to both is in one of them.

use super::frame::{Candidate, Deduction, Lines, Places, Position, Reason, View, subsets};
use crate::puzzles::skyscrapers::{Cell, Line, PARK, Values};

const MOST_CELLS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct LockedSets {
    pub(crate) sets: [AlmostLocked; 2],
    pub(crate) shared: u8,
    pub(crate) common: u8,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct AlmostLocked {
    line: Line,
    places: Places,
    pub(crate) values: Values,
    /// Every line through one of its cells.
    reach: Lines,
}

/// The pair of sets that uses the fewest lines.
pub(super) fn find(position: &Position) -> Option<Deduction> {
    let sets = almost_locked(position);
    let mut best: Option<(usize, LockedSets, Candidate)> = None;
    for (index, &a) in sets.iter().enumerate().filter(|(_, set)| set.places.len() > 1) {
        for &b in &sets[..index] {
            let both = a.values & b.values;
            if both.len() < 2 || (a.reach & b.reach).is_empty() {
                continue;
            }
            for shared in both.iter().filter(|&value| a.excludes(b, value, position)) {
                for common in (both - Values::only(shared)).iter() {
                    let pair = LockedSets { sets: [a, b], shared, common };
                    let Some(target) = pair.target(position) else { continue };
                    let cost = pair.lines(&[target], position).len();
                    if best.is_none_or(|best| cost < best.0) {
                        best = Some((cost, pair, target));
                    }
                }
            }
        }
    }
    best.map(|(_, pair, target)| Deduction::striking(Reason::LockedSets(pair), vec![target]))
}

/// Single cells first. With several parks in a line, two cells may both be parks, so only
/// buildings count.
fn almost_locked(position: &Position) -> Vec<AlmostLocked> {
    let (mut singles, mut larger) = (Vec::new(), Vec::new());
    for line in position.lines().iter() {
        let sight = position.sight(View::along(line));
        let usable =
            if position.quota(PARK) > 1 { sight.open & sight.buildings } else { sight.open };
        let set = |places: Places, values| {
            let lines =
                |place: usize| position.lines_through(line.cell(place as u8, position.size()));
            let reach = places.iter().fold(Lines::NONE, |all, place| all | lines(place));
            AlmostLocked { line, places, values, reach }
        };
        if matches!(line, Line::Row(_)) {
            let pairs = usable.iter().filter(|&place| sight.cells[place].len() == 2);
            singles.extend(pairs.map(|place| set(Places::only(place), sight.cells[place])));
        }
        let cells = sight.cells.map(|values| values.0);
        subsets(&cells, usable, MOST_CELLS + 1, &mut |places, values| {
            if Values(values).len() == places.len() + 1 {
                larger.push(set(places, Values(values)));
            }
        });
    }
    singles.append(&mut larger);
    singles
}

impl AlmostLocked {
    pub(crate) fn cells(self, size: u8) -> impl Iterator<Item = Cell> + Clone {
        self.places.iter().map(move |place| self.line.cell(place as u8, size))
    }

    pub(crate) fn holding(
        self,
        value: u8,
        position: &Position,
    ) -> impl Iterator<Item = Cell> + Clone {
        self.cells(position.size()).filter(move |&cell| position.candidates(cell).contains(value))
    }

    fn is_seen_by(self, (cell, value): Candidate, position: &Position) -> bool {
        self.holding(value, position).all(|own| !position.lines_between(own, cell).is_empty())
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

    fn target(self, position: &Position) -> Option<Candidate> {
        let first = self.sets[0].holding(self.common, position).next()?;
        let seen =
            position.lines_through(first).iter().flat_map(|line| line.cells(position.size()));
        seen.filter(|&cell| position.candidates(cell).contains(self.common))
            .map(|cell| (cell, self.common))
            .find(|&target| self.strikes(target, position))
    }

    pub(super) fn holds(self, removed: &[Candidate], position: &Position) -> bool {
        let is_locked = |set: &AlmostLocked| {
            set.cells(position.size())
                .all(|cell| (position.candidates(cell) - set.values).is_empty())
        };
        self.sets.iter().all(is_locked)
            && self.sets[0].excludes(self.sets[1], self.shared, position)
            && removed.iter().all(|&target| self.strikes(target, position))
    }

    pub(super) fn lines(self, removed: &[Candidate], position: &Position) -> Lines {
        let to_set = |set: AlmostLocked, (cell, value): Candidate| {
            set.holding(value, position).map(move |own| position.lines_between(own, cell))
        };
        let [a, b] = self.sets;
        let own =
            self.sets.iter().filter(|set| set.places.len() > 1).map(|set| Lines::only(set.line));
        let link = b.holding(self.shared, position).flat_map(|cell| to_set(a, (cell, self.shared)));
        let strikes = removed.iter().flat_map(|&target| to_set(a, target).chain(to_set(b, target)));
        own.chain(link).chain(strikes).fold(Lines::NONE, |all, lines| all | lines)
    }
}
