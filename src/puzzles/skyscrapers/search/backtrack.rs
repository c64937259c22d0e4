//! Depth-first search over a board, in runs that each allow so many failures.

use super::super::{Cell, Values};
use super::board::Board;
use super::filters::Filters;
use super::lanes::{LANES, below_highest, occupied, sizes, without_lowest};
use super::layout::{FIRST_COLUMN, FIRST_DIAGONAL, Layout, MAX_LINES};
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
        // Most puzzles end in the first run, where the exact filter would not pay.
        if self.runs == 1 {
            self.filters.be_exact(self.layout.clued_lines);
        }
        self.runs += 1;
        let mut guesses: Vec<(Board, Cell, u16)> = Vec::new();
        loop {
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
                Err(lines) => bits(lines).for_each(|line| self.blame[line] += 1.0),
            }
            let Some((board, cell, value)) = guesses.pop() else { return Ok(true) };
            failures = failures.saturating_sub(1);
            if failures.is_multiple_of(16) {
                control.check()?;
            }
            self.board = board;
            let others = self.board.get(cell) & !value;
            self.filters.set(&mut self.board, cell, others);
        }
    }

    fn blame_at(&self, row: usize, column: usize) -> f32 {
        let mut blame = self.blame[row] + self.blame[FIRST_COLUMN + column];
        if self.layout.has_diagonals() {
            blame += self.blame[FIRST_DIAGONAL] * f32::from(row == column);
            blame +=
                self.blame[FIRST_DIAGONAL + 1] * f32::from(row + column + 1 == self.layout.size);
        }
        blame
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
                    let noise = (self.random.bits() & 255) as f32 / 128.0;
                    let [top, count] = [tops, counts].map(|sets| f32::from(sets.as_array()[lane]));
                    let score = self.blame_at(row, column) * (top + 1.0 + noise) / count;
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
