//! Depth-first search over a board, in runs that each allow so many failures.

use super::Wanted;
use super::board::PackedBoard;
use super::filters::Filters;
use super::lanes::{LANES, below_highest, occupied, sizes, without_lowest};
use super::packed_rules::{FIRST_COLUMN, FIRST_FURTHER, PackedRules};
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Cell, Grid, House, Measure, Values, ones};

const PROBED_HEIGHTS: usize = 3;
/// The most nested guesses at which the expensive filters run. Any deeper, they cost more than the
/// dead ends that they spare.
const THOROUGH_DEPTH: usize = 2;

pub(super) struct Backtracker<'a> {
    rules: &'a PackedRules<'a>,
    board: PackedBoard,
    filters: Filters<'a>,
    /// How often each line has failed, the latest failures counting most.
    blame: [f32; House::COUNT],
    /// For each cell, the further houses that it is in, if the puzzle has any.
    further_through: Option<Grid<u64>>,
    random: Random,
    runs: u32,
    has_probed: bool,
}

impl<'a> Backtracker<'a> {
    pub(super) fn new(rules: &'a PackedRules<'a>, board: PackedBoard) -> Self {
        let further_through = (!rules.further.is_empty()).then(|| {
            let mut lines = Grid::from_fn(rules.size as u8, |_| 0);
            for (line, further) in (FIRST_FURTHER..).zip(rules.further) {
                further.cells.iter().for_each(|&cell| lines[cell] |= 1 << line);
            }
            lines
        });
        Self {
            rules,
            board,
            filters: Filters::new(rules),
            blame: [1.0; House::COUNT],
            further_through,
            random: Random::new(0),
            runs: 0,
            has_probed: false,
        }
    }

    /// The candidates that no run has ruled out. Call it only between runs.
    pub(super) fn candidates(&self) -> Grid<Values> {
        self.board.candidates(self.rules)
    }

    /// Strikes at the root each place of the tallest few heights that fails as soon as it is tried.
    /// A line's two clues often allow such a place separately but not together. Only the first call
    /// does anything.
    pub(super) fn probe(&mut self, control: &Control) -> Result<(), Stopped> {
        let PackedRules { size, heights: tallest, .. } = *self.rules;
        let unprobed =
            if std::mem::replace(&mut self.has_probed, true) { 0 } else { PROBED_HEIGHTS };
        for height in (1..=tallest).rev().take(unprobed) {
            let value = self.rules.pack(Values::only(height as u8));
            for cell in Cell::all(size as u8) {
                let candidates = self.board.get(cell);
                if candidates & value != 0 && candidates != value {
                    control.check()?;
                    let (mut trial, mut filters) =
                        (self.board.clone(), Filters::settled(self.rules));
                    filters.set(&mut trial, cell, value);
                    if filters.settle(&mut trial, false).is_err() {
                        self.filters.set(&mut self.board, cell, candidates ^ value);
                    }
                }
            }
        }
        Ok(())
    }

    /// Searches from the root, for up to `failures` dead ends. Returns true if `wanted` has enough
    /// solutions or there are no more to find.
    pub(super) fn run(
        &mut self,
        wanted: &mut Wanted,
        mut failures: u64,
        control: &Control,
    ) -> Result<bool, Stopped> {
        // Most puzzles end in the first run, where the dear filters would not pay.
        if self.runs == 1 {
            self.filters.be_thorough();
        }
        self.runs += 1;
        let mut guesses: Vec<(PackedBoard, Cell, u16)> = Vec::new();
        loop {
            // Sums need the dear filters throughout, since their cheap one says little.
            let with_dear = guesses.len() <= THOROUGH_DEPTH || self.rules.measure == Measure::Sum;
            match self.filters.settle(&mut self.board, with_dear).map(|()| self.choose(wanted)) {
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
                    if wanted.offer(self.board.solution(self.rules)) {
                        return Ok(true);
                    }
                }
                Err(lines) => ones(lines).for_each(|line| self.blame[line] += 1.0),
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
        let straight = self.blame[row] + self.blame[FIRST_COLUMN + column];
        let Some(further) = &self.further_through else { return straight };
        let lines = ones(further[Cell::new(row as u8, column as u8)]);
        lines.fold(straight, |blame, line| blame + self.blame[line])
    }

    /// The cell to guess in, and the value to try, as a set of one. A cell scores by the blame on
    /// its lines, by having few candidates, and by having tall ones, which decide most.
    fn choose(&mut self, wanted: &Wanted) -> Option<(Cell, u16)> {
        let (mut best, mut best_score) = (None, 0.0);
        let size = self.rules.size;
        for half in 0..size.div_ceil(LANES) {
            for column in 0..size {
                let sets = self.board.bundles[half][column];
                let (counts, tops) = (sizes(sets), sizes(below_highest(sets)));
                for lane in ones(occupied(without_lowest(sets))) {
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
        let near = wanted.guide().map(|grid| self.rules.pack(Values::only(grid[cell])));
        Some((cell, near.filter(|value| values & value != 0).unwrap_or(1 << values.ilog2())))
    }
}
