//! Links that alternate prove that one end of a chain is true.
//!
//! Of a strong link, at least one end is true: the only two candidates of a cell, or the only two
//! places for a value in a line. Of a weak link, at most one is: two candidates of a cell, or one
//! value twice in a line. Parks are linked only in a line that lacks exactly one.

use super::frame::{Bounds, Candidate, Deduction, Lines, Places, Position, Reason, View};
use crate::puzzles::skyscrapers::{Cell, PARK, Values};

/// Nobody follows a longer chain by eye.
const MOST_STRONG_LINKS: usize = 5;

/// The first link is strong, and so is the last.
#[derive(Clone, Debug)]
pub(crate) struct Chain(pub(crate) Vec<Candidate>);

/// The chain that uses the fewest lines, and of those the shortest.
pub(super) fn find(position: &Position) -> Option<Deduction> {
    let mut best: Option<((usize, usize), Chain, Candidate)> = None;
    Links::new(position).explore(|reached, end, target| {
        let (start, last) = (reached[0].off, &reached[end]);
        let lines =
            last.lines | between(start, target, position) | between(last.on, target, position);
        let cost = (lines.len(), last.strong_links);
        if best.as_ref().is_none_or(|best| cost < best.0) {
            let path = std::iter::successors(Some(last), |link| Some(&reached[link.parent?]));
            let mut nodes: Vec<_> = path.flat_map(|link| [link.on, link.off]).collect();
            nodes.reverse();
            best = Some((cost, Chain(nodes), target));
        }
    });
    let (_, chain, target) = best?;
    Some(Deduction::striking(Reason::Chain(chain), vec![target]))
}

/// What all chains strike; a candidate may come several times.
pub(super) fn targets(position: &Position) -> Vec<Candidate> {
    let mut targets = Vec::new();
    Links::new(position).explore(|_, _, target| targets.push(target));
    targets
}

/// The line that a link runs along; none within a cell.
fn between(a: Candidate, b: Candidate, position: &Position) -> Lines {
    position.lines_between(a.0, b.0)
}

impl Chain {
    pub(crate) fn ends(&self) -> [Candidate; 2] {
        [self.0[0], self.0[self.0.len() - 1]]
    }

    /// Weak links stay whatever the candidates are.
    pub(super) fn holds(&self, position: &Position) -> bool {
        self.0.chunks(2).all(|link| match between(link[0], link[1], position).first() {
            None => position.candidates(link[0].0).len() <= 2,
            Some(line) => position.places(line, link[0].1).len() <= position.quota(link[0].1) + 1,
        })
    }

    pub(super) fn lines(&self, removed: &[Candidate], position: &Position) -> Lines {
        let links = self.0.windows(2).map(|link| (link[0], link[1]));
        let to_targets = removed.iter().flat_map(|&target| self.ends().map(|end| (end, target)));
        links.chain(to_targets).fold(Lines::NONE, |all, (a, b)| all | between(a, b, position))
    }
}

/// A strong link that the exploration has reached: were the start false, `on` would be true.
struct Reached {
    off: Candidate,
    on: Candidate,
    parent: Option<usize>,
    strong_links: usize,
    lines: Lines,
}

struct Links<'a> {
    position: &'a Position,
    /// By line and value: the open cells of which exactly one holds it.
    rivals: [[Places; 17]; Lines::SLOTS],
    /// The candidates that have a strong link.
    linked: CandidateSet,
}

#[derive(Clone)]
struct CandidateSet([[Values; 16]; 16]);

impl CandidateSet {
    const NONE: Self = Self([[Values::NONE; 16]; 16]);

    fn at(&self, cell: Cell) -> Values {
        self.0[usize::from(cell.row & 15)][usize::from(cell.column & 15)]
    }

    fn contains(&self, (cell, value): Candidate) -> bool {
        self.at(cell).contains(value)
    }

    /// Returns whether it is new.
    fn insert(&mut self, (cell, value): Candidate) -> bool {
        let new = !self.contains((cell, value));
        self.0[usize::from(cell.row & 15)][usize::from(cell.column & 15)] |= Values::only(value);
        new
    }
}

impl<'a> Links<'a> {
    fn new(position: &'a Position) -> Self {
        let rivals = [[Places::NONE; 17]; Lines::SLOTS];
        let mut links = Self { position, rivals, linked: CandidateSet::NONE };
        for line in position.lines().iter() {
            let sight = position.sight(View::along(line));
            let lacks_one_park = (sight.all() - sight.may_build).len() + 1 == sight.parks();
            for value in (0..=position.heights()).filter(|&value| value != PARK || lacks_one_park) {
                let places = sight.places(value) & sight.open;
                links.rivals[Lines::slot(line)][usize::from(value)] = places;
                for place in places.iter() {
                    if places.len() == 2 || sight.cells[place].len() == 2 {
                        links.linked.insert((line.cell(place as u8, position.size()), value));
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
        let (position, size) = (self.position, self.position.size());
        let others = position.candidates(cell) - Values::only(value);
        if !strong || !others.has_several() {
            others.iter().for_each(|other| visit((cell, other)));
        }
        for line in position.lines_through(cell).iter() {
            let own = Places::only(View::along(line).place(cell, size));
            let others = self.rivals[Lines::slot(line)][usize::from(value)] - own;
            if !strong || others.single().is_some() {
                others.iter().for_each(|place| visit((line.cell(place as u8, size), value)));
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
                let lines = between(start, on, position);
                reached.push(Reached { off: start, on, parent: None, strong_links: 1, lines });
            });
            let mut next = 0;
            while let Some(&Reached { on: from, strong_links, lines, .. }) = reached.get(next) {
                self.neighbours(from, false, |off| {
                    if conflicts.contains(off) {
                        found(&reached, next, off);
                    }
                    if strong_links < MOST_STRONG_LINKS
                        && self.linked.contains(off)
                        && visited.insert(off)
                    {
                        self.neighbours(off, true, |on| {
                            let lines =
                                lines | between(from, off, position) | between(off, on, position);
                            let (parent, strong_links) = (Some(next), strong_links + 1);
                            reached.push(Reached { off, on, parent, strong_links, lines });
                        });
                    }
                });
                next += 1;
            }
        }
    }
}
