//! Depth-first search over a board, in runs that each allow so many failures.

use super::Wanted;
use super::board::PackedBoard;
use super::branching::{Brancher, Guess};
use super::filters::Filters;
use super::packed_rules::PackedRules;
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Cell, Grid, Measure, Values};

const PROBED_HEIGHTS: usize = 3;
/// The most nested guesses at which the expensive filters run. Any deeper, they cost more than the
/// dead ends that they spare.
const THOROUGH_DEPTH: usize = 2;
/// A run is getting on if it takes back one of the first so many guesses, and each guess up to that
/// had only one alternative.
const EARLY_GUESSES: usize = 10;

pub(super) struct Backtracker<'a> {
    rules: &'a PackedRules<'a>,
    board: PackedBoard,
    filters: Filters<'a>,
    brancher: Brancher<'a>,
    /// The guesses that stand, each with the board before it.
    guesses: Vec<(Guess, PackedBoard)>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RunEnd {
    /// There are enough solutions, or no more to find.
    Finished,
    /// The run has lately been through a fair share of the whole tree.
    GettingOn,
    /// The run is held up in a small corner of the tree.
    Stuck,
}

impl<'a> Backtracker<'a> {
    pub(super) fn new(rules: &'a PackedRules<'a>, board: PackedBoard) -> Self {
        let (filters, brancher) = (Filters::new(rules), Brancher::new(rules));
        Self { rules, board, filters, brancher, guesses: Vec::new() }
    }

    /// The candidates that no run has ruled out.
    pub(super) fn candidates(&self) -> Grid<Values> {
        self.guesses.first().map_or(&self.board, |(_, root)| root).candidates(self.rules)
    }

    /// Takes back every guess, and switches the expensive filters on. What was ruled out with no
    /// guess stays so.
    pub(super) fn restart(&mut self) {
        if let Some((_, root)) = self.guesses.drain(..).next() {
            self.board = root;
        }
        self.brancher.forgive_half();
        self.filters.be_thorough();
    }

    /// Strikes at the root each place of the tallest few heights that fails as soon as it is tried.
    /// A line's two clues often allow such a place separately but not together. Returns true if
    /// that leaves no solution.
    pub(super) fn probe(&mut self, control: &Control) -> Result<bool, Stopped> {
        let PackedRules { size, heights: tallest, .. } = *self.rules;
        let root = self.guesses.first_mut().map_or(&mut self.board, |(_, root)| root);
        let mut filters = Filters::settled(self.rules);
        for height in (1..=tallest).rev().take(PROBED_HEIGHTS) {
            let value = self.rules.pack(Values::only(height as u8));
            for cell in Cell::all(size as u8) {
                let candidates = root.get(cell);
                if candidates & value == 0 || candidates == value {
                    continue;
                }
                control.check()?;
                let mut trial = root.clone();
                filters.set(&mut trial, cell, value);
                if filters.settle(&mut trial, false).is_err() {
                    filters.set(root, cell, candidates ^ value);
                    if filters.settle(root, false).is_err() {
                        return Ok(true);
                    }
                }
            }
        }
        filters.be_thorough();
        Ok(filters.settle(root, true).is_err())
    }

    /// Goes on from where the last run ended, for up to `failures` dead ends.
    pub(super) fn run(
        &mut self,
        wanted: &mut Wanted,
        mut failures: u64,
        control: &Control,
    ) -> Result<RunEnd, Stopped> {
        let mut end = RunEnd::Stuck;
        loop {
            // Sums need the dear filters throughout, since their cheap one says little.
            let with_dear =
                self.guesses.len() <= THOROUGH_DEPTH || self.rules.measure == Measure::Sum;
            let settled = self.filters.settle(&mut self.board, with_dear);
            match settled.map(|()| self.brancher.choose(&self.board, wanted.guide())) {
                Ok(Some(_)) if failures == 0 => return Ok(end),
                Ok(Some(guess)) => {
                    self.guesses.push((guess, self.board.clone()));
                    self.filters.set(&mut self.board, guess.cell, guess.values);
                    continue;
                }
                Ok(None) => {
                    if wanted.offer(self.board.solution(self.rules)) {
                        return Ok(RunEnd::Finished);
                    }
                }
                Err(lines) => self.brancher.blame(lines),
            }
            if self.guesses.len() <= EARLY_GUESSES && self.guesses.iter().all(|it| it.0.is_of_two) {
                end = RunEnd::GettingOn;
            }
            let Some((guess, before)) = self.guesses.pop() else { return Ok(RunEnd::Finished) };
            failures = failures.saturating_sub(1);
            if failures.is_multiple_of(16) {
                control.check()?;
            }
            self.board = before;
            let others = self.board.get(guess.cell) & !guess.values;
            self.filters.set(&mut self.board, guess.cell, others);
        }
    }
}
