//! A cell that shares a line with every place for a value in another line cannot hold it.

use super::frame::{Candidate, Deduction, Lines, Places, Position, Reason};
use crate::puzzles::skyscrapers::{Cell, Line};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub(crate) line: Line,
    pub(crate) value: u8,
    places: Places,
}

/// Without diagonals a cell sees only one cell of another line.
pub(super) fn find(position: &Position) -> Option<Deduction> {
    let lines = if position.has_diagonals() { position.lines() } else { Lines::NONE };
    let values = (0..=position.heights()).filter(|&value| position.quota(value) == 1);
    lines.iter().flat_map(|line| values.clone().map(move |value| (line, value))).find_map(
        |(line, value)| {
            let crossing = Crossing { line, value, places: position.places(line, value) };
            let removed = crossing.targets(position)?;
            Some(Deduction::striking(Reason::Crossing(crossing), removed))
        },
    )
}

impl Crossing {
    pub(crate) fn cells(self, size: u8) -> impl Iterator<Item = Cell> {
        self.places.iter().map(move |place| self.line.cell(place as u8, size))
    }

    pub(super) fn holds(self, position: &Position) -> bool {
        (position.places(self.line, self.value) - self.places).is_empty()
    }

    pub(super) fn lines(self, removed: &[Candidate], position: &Position) -> Lines {
        let reach = |all, cell| all | position.lines_through(cell);
        let from_targets = removed.iter().map(|&(cell, _)| cell).fold(Lines::NONE, reach);
        let shared = |cell| position.lines_through(cell) & from_targets;
        self.cells(position.size()).fold(Lines::only(self.line), |all, cell| all | shared(cell))
    }

    fn targets(self, position: &Position) -> Option<Vec<Candidate>> {
        let size = position.size();
        let first = self.cells(size).next().filter(|_| (2..=3).contains(&self.places.len()))?;
        let sees_all = |&target: &Cell| {
            let lines = position.lines_through(target);
            !lines.contains(self.line)
                && self.cells(size).all(|cell| !(position.lines_through(cell) & lines).is_empty())
        };
        let others = position.lines_through(first) - Lines::only(self.line);
        let seen = others.iter().flat_map(|line| line.cells(size));
        let holding = seen.filter(|&cell| position.candidates(cell).contains(self.value));
        let targets: Vec<_> = holding.filter(sees_all).map(|cell| (cell, self.value)).collect();
        (!targets.is_empty()).then_some(targets)
    }
}
