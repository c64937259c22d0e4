//! Depth-first search over a board, in runs that each allow so many failures.

use super::super::{Grid, Skyscrapers, Values};
use super::board::Board;
use super::layout::{Layout, MAX_CELLS, MAX_LINES};
use super::{Goal, bits};
use crate::engine::{Control, Random, Stopped};

pub(super) struct Backtracker<'a> {
    layout: &'a Layout,
    board: Board<'a>,
    /// How often each line has failed, the latest failures counting most.
    blame: [f32; MAX_LINES],
    random: Random,
}

impl<'a> Backtracker<'a> {
    pub(super) fn new(
        layout: &'a Layout,
        puzzle: &Skyscrapers,
        allowed: Option<&Grid<Values>>,
    ) -> Self {
        let mut cells = [0; MAX_CELLS];
        for (values, cell) in cells.iter_mut().zip(puzzle.cells()) {
            let given = puzzle.given(cell).map_or(puzzle.values(), Values::only);
            *values = (given & puzzle.values() & allowed.map_or(given, |grid| grid[cell])).0;
        }
        let board = Board::new(layout, cells);
        Self { layout, board, blame: [1.0; MAX_LINES], random: Random::new(0) }
    }

    /// Searches from the root. True if the goal is met or there is nothing more to find.
    pub(super) fn run(
        &mut self,
        goal: &mut Goal,
        mut failures: u64,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let count = self.layout.cell_count();
        if self.board.cells[..count].contains(&0) {
            return Ok(true);
        }
        let (mut saved, mut guesses) = (Vec::new(), Vec::new());
        loop {
            match self.board.settle().map(|()| self.choose(goal)) {
                Ok(Some((cell, value))) => {
                    saved.extend_from_slice(&self.board.cells[..count]);
                    if failures == 0 {
                        self.board.cells[..count].copy_from_slice(&saved[..count]);
                        self.blame = self.blame.map(|blame| 0.5 + blame / 2.0);
                        return Ok(false);
                    }
                    guesses.push((cell, value));
                    self.board.set(cell, value);
                    continue;
                }
                Ok(None) => {
                    let size = self.layout.size as u8;
                    let cells = &self.board.cells;
                    let grid = Grid::from_fn(size, |cell| cells[cell.index(size)].ilog2() as u8);
                    if goal.offer(grid) {
                        return Ok(true);
                    }
                }
                Err(line) => self.blame[line] += 1.0,
            }
            let Some((cell, value)) = guesses.pop() else { return Ok(true) };
            failures = failures.saturating_sub(1);
            if failures % 16 == 0 {
                control.check()?;
            }
            self.board.cells[..count].copy_from_slice(&saved[guesses.len() * count..]);
            saved.truncate(guesses.len() * count);
            self.board.set(cell, self.board.cells[cell] & !value);
        }
    }

    /// The cell to guess in, and the value to try, as a set of one.
    fn choose(&mut self, goal: &Goal) -> Option<(usize, u32)> {
        let (mut best, mut best_score) = (None, 0.0);
        for (cell, &values) in self.board.cells[..self.layout.cell_count()].iter().enumerate() {
            if !values.is_power_of_two() {
                let blame: f32 = bits(self.layout.through[cell]).map(|line| self.blame[line]).sum();
                let noise = (self.random.bits() & 255) as f32 / 128.0;
                let score = blame * (values.ilog2() as f32 + noise) / values.count_ones() as f32;
                if score > best_score {
                    (best, best_score) = (Some(cell), score);
                }
            }
        }
        let (cell, size) = (best?, self.layout.size);
        let values = self.board.cells[cell];
        let near = goal.guide().and_then(|grid| grid.rows().nth(cell / size));
        let near = near.map(|row| 1 << row[cell % size]).filter(|value| values & value != 0);
        Some((cell, near.unwrap_or(1 << values.ilog2())))
    }
}
