//! Links that alternate prove that one end of a chain is true.
//!
//! Of a strong link, at least one end is true: the only two candidates of a cell, or the only two
//! places for a value in a house. Of a weak link, at most one is: two candidates of a cell, or one
//! value twice in a house. Parks are linked only in a house that lacks exactly one.
//!
//! The search supposes each start false and spreads breadth first, a weak link and a strong one at
//! a time. Whatever is weakly linked both to the start and to a candidate that has so become true
//! is false either way.

mod evidence;

use super::state::{Deduction, Effect, Finder, Grade, Position, Rule};
use crate::skyscrapers::model::{Candidate, Cell, House, Houses, MAX_SIZE, PARK, Places, Values};
use evidence::Chain;
pub(super) use evidence::conclusion;

pub(super) static RULE: Rule = Rule::new("chain", Grade::Expert, "rule-chain", "rule-chain-help");

pub(super) const FINDER: Finder = Finder::Pattern { find, strikes: Some(targets) };

/// The most strong links in a chain. Nobody follows a longer chain by eye.
const MOST_STRONG_LINKS: usize = 5;

/// The chain that uses the fewest houses, and of those the shortest.
fn find(position: &Position, wanted: Option<Candidate>) -> Option<Deduction> {
    let mut best: Option<((usize, usize), Chain, Candidate)> = None;
    Links::new(position).explore(|reached, end, target| {
        let (start, last) = (reached[0].off, &reached[end]);
        let houses =
            last.houses | between(start, target, position) | between(last.on, target, position);
        let cost = (houses.len(), last.strong_links);
        if wanted.is_none_or(|it| it == target) && best.as_ref().is_none_or(|best| cost < best.0) {
            let path = std::iter::successors(Some(last), |link| Some(&reached[link.parent?]));
            let mut nodes: Vec<_> = path.flat_map(|link| [link.on, link.off]).collect();
            nodes.reverse();
            best = Some((cost, Chain(nodes), target));
        }
    });
    let (_, chain, target) = best?;
    Some(Deduction::new(&RULE, chain, Effect::striking(vec![target])))
}

/// What all chains strike; a candidate may come several times.
fn targets(position: &Position) -> Vec<Candidate> {
    let mut targets = Vec::new();
    Links::new(position).explore(|_, _, target| targets.push(target));
    targets
}

/// The houses that the two candidates' cells share; none if they are in the same cell.
fn between(a: Candidate, b: Candidate, position: &Position) -> Houses {
    position.houses_between(a.0, b.0)
}

/// A strong link that the exploration has reached: were the start false, `on` would be true.
struct Reached {
    off: Candidate,
    on: Candidate,
    parent: Option<usize>,
    strong_links: usize,
    houses: Houses,
}

struct Links<'a> {
    position: &'a Position,
    /// By house and value: the open cells of which exactly one holds it.
    rivals: [[Places; MAX_SIZE + 1]; House::COUNT],
    /// The candidates that have a strong link.
    linked: CandidateSet,
}

#[derive(Clone)]
struct CandidateSet([[Values; MAX_SIZE]; MAX_SIZE]);

impl CandidateSet {
    const NONE: Self = Self([[Values::NONE; MAX_SIZE]; MAX_SIZE]);

    fn at(&self, cell: Cell) -> Values {
        self.0[usize::from(cell.row & 15)][usize::from(cell.column & 15)]
    }

    fn contains(&self, (cell, value): Candidate) -> bool {
        self.at(cell).contains(value)
    }

    /// Adds the candidate, and returns whether it is new.
    fn insert(&mut self, (cell, value): Candidate) -> bool {
        let new = !self.contains((cell, value));
        self.0[usize::from(cell.row & 15)][usize::from(cell.column & 15)] |= Values::only(value);
        new
    }
}

impl<'a> Links<'a> {
    fn new(position: &'a Position) -> Self {
        let rivals = [[Places::NONE; MAX_SIZE + 1]; House::COUNT];
        let mut links = Self { position, rivals, linked: CandidateSet::NONE };
        for house in position.houses().iter() {
            let line = position.read_along(house);
            let lacks_one_park = (line.all() - line.may_build).len() + 1 == line.parks();
            for value in (0..=position.heights()).filter(|&value| value != PARK || lacks_one_park) {
                // A last candidate that is not yet filled in still takes its height.
                if value != PARK && !line.places(value).is_within(line.open) {
                    continue;
                }
                let places = line.places(value) & line.open;
                links.rivals[house.number()][usize::from(value)] = places;
                for place in places.iter() {
                    if places.len() == 2 || line.cells[place].len() == 2 {
                        links.linked.insert((position.cell_at(place, house), value));
                    }
                }
            }
        }
        for cell in position.cells().filter(|&cell| position.candidates(cell).len() == 2) {
            position
                .candidates(cell)
                .iter()
                .for_each(|value| _ = links.linked.insert((cell, value)));
        }
        links
    }

    /// Visits the other ends of the candidate's strong links, or of its weak ones.
    fn neighbours(&self, (cell, value): Candidate, strong: bool, mut visit: impl FnMut(Candidate)) {
        let position = self.position;
        let others = position.candidates(cell) - Values::only(value);
        if !strong || !others.has_several() {
            others.iter().for_each(|other| visit((cell, other)));
        }
        for house in position.houses_through(cell).iter() {
            let own = Places::only(position.place_of(cell, house));
            let others = self.rivals[house.number()][usize::from(value)] - own;
            if !strong || others.single().is_some() {
                others.iter().for_each(|place| visit((position.cell_at(place, house), value)));
            }
        }
    }

    /// Calls `found` with the links reached, the last link of a chain, and what the chain strikes.
    fn explore(&self, mut found: impl FnMut(&[Reached], usize, Candidate)) {
        let position = self.position;
        let mut reached = Vec::new();
        let starts = position
            .cells()
            .flat_map(|cell| self.linked.at(cell).iter().map(move |value| (cell, value)));
        for start in starts {
            let (mut conflicts, mut visited) = (CandidateSet::NONE, CandidateSet::NONE);
            self.neighbours(start, false, |other| _ = conflicts.insert(other));
            visited.insert(start);
            reached.clear();
            self.neighbours(start, true, |on| {
                let houses = between(start, on, position);
                reached.push(Reached { off: start, on, parent: None, strong_links: 1, houses });
            });
            let mut next = 0;
            while let Some(&Reached { on: from, strong_links, houses, .. }) = reached.get(next) {
                self.neighbours(from, false, |off| {
                    if conflicts.contains(off) {
                        found(&reached, next, off);
                    }
                    if strong_links < MOST_STRONG_LINKS
                        && self.linked.contains(off)
                        && visited.insert(off)
                    {
                        self.neighbours(off, true, |on| {
                            let houses =
                                houses | between(from, off, position) | between(off, on, position);
                            let (parent, strong_links) = (Some(next), strong_links + 1);
                            reached.push(Reached { off, on, parent, strong_links, houses });
                        });
                    }
                });
                next += 1;
            }
        }
    }
}
