//! Depth-first search over a board, in runs that each allow so many failures.

use super::super::{Cell, Values};
use super::board::Board;
use super::filters::Filters;
use super::lanes::*;
use super::layout::*;
use super::{Goal, bits};
use crate::engine::{Control, Random, Stopped};

pub(super) struct Backtracker<'a> {
    layout: &'a Layout,
    board: Board,
    filters: Filters<'a>,
    /// How often each line has failed, the latest failures counting most.
    blame: [f32; MAX_LINES],
    random: Random,
    runs: u32,
}

impl<'a> Backtracker<'a> {
    pub(super) fn new(layout: &'a Layout, board: Board) -> Self {
        let filters = Filters::new(layout);
        Self { layout, board, filters, blame: [1.0; MAX_LINES], random: Random::new(0), runs: 0 }
    }

    /// Searches from the root. True if the goal is met or there is nothing more to find.
    pub(super) fn run(
        &mut self,
        goal: &mut Goal,
        mut failures: u64,
        control: &Control,
    ) -> Result<bool, Stopped> {
        if self.runs == crate::knob(6, 1.0) as u32 {
            self.filters.be_exact(self.layout.clued_lines);
        }
        self.runs += 1;
        let mut guesses: Vec<(Board, Cell, u16)> = Vec::new();
        loop {
            crate::stat(4, 1);
            match self.filters.settle(&mut self.board).map(|()| self.choose(goal)) {
                Ok(Some(_)) if failures == 0 => {
                    if let Some((root, ..)) = guesses.first() {
                        self.board.clone_from(root);
                    }
                    self.blame = self.blame.map(|blame| 0.5 + blame / 2.0);
                    return Ok(false);
                }
                Ok(Some((cell, value))) => {
                    guesses.push((self.board.clone(), cell, value));
                    self.filters.set(&mut self.board, cell, value);
                    continue;
                }
                Ok(None) => {
                    if goal.offer(self.board.solution(self.layout)) {
                        return Ok(true);
                    }
                }
                Err(lines) => { crate::stat(5, 1); bits(lines).for_each(|line| self.blame[line] += 1.0) }
            }
            let Some((board, cell, value)) = guesses.pop() else { return Ok(true) };
            failures = failures.saturating_sub(1);
            if failures % 16 == 0 {
                control.check()?;
            }
            self.board = board;
            let others = self.board.get(cell) & !value;
            self.filters.set(&mut self.board, cell, others);
        }
    }

    /// The cell to guess in, and the value to try, as a set of one.
    fn choose(&mut self, goal: &Goal) -> Option<(Cell, u16)> {
        let (mut best, mut best_score) = (None, 0.0);
        let size = self.layout.size;
        for half in 0..size.div_ceil(LANES) {
            for column in 0..size {
                let sets = self.board.bundles[half][column];
                let (counts, tops) = (sizes(sets), sizes(below_highest(sets)));
                for lane in bits(occupied(without_lowest(sets))) {
                    let row = LANES * half + lane;
                    let mut blame = self.blame[row] + self.blame[FIRST_COLUMN + column];
                    if self.layout.has_diagonals() {
                        if row == column { blame += self.blame[FIRST_DIAGONAL] }
                        if row + column == size - 1 { blame += self.blame[FIRST_DIAGONAL + 1] }
                    }
                    let noise = (self.random.bits() & 255) as f32 / 128.0;
                    let score = blame * (f32::from(tops.as_array()[lane]) + 1.0 + noise) / f32::from(counts.as_array()[lane]);
                    if score > best_score {
                        (best, best_score) = (Some(Cell::new(row as u8, column as u8)), score);
                    }
                }
            }
        }
        let cell = best?;
        let values = self.board.get(cell);
        let near = goal.guide().map(|grid| self.layout.pack(Values::only(grid[cell])));
        Some((cell, near.filter(|value| values & value != 0).unwrap_or(1 << values.ilog2())))
    }
}
