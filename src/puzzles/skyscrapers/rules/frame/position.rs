//! The board between two steps.

use super::bits::Bounds;
use super::{Cells, Lines, Places, Sight, View};
use crate::puzzles::skyscrapers::{Cell, Clue, Line, PARK, Skyscrapers, Values};

/// The candidates of every cell, which cells are filled, and which clues are ticked off.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    size: u8,
    heights: u8,
    diagonals: bool,
    sums: bool,
    /// For each line, the clues at its start and its end; 0 is no clue.
    clues: [[u8; 2]; Lines::SLOTS],
    /// Rows are 16 apart, whatever the size.
    candidates: [Values; 256],
    placed: CellSet,
    /// The cells that have one candidate or none.
    narrow: CellSet,
    ticked: u64,
    changed: Lines,
}

type CellSet = [u64; 4];

fn slot(cell: Cell) -> usize {
    usize::from(cell.row << 4 | cell.column)
}

fn cell_at(slot: usize) -> Cell {
    Cell::new(slot as u8 >> 4, slot as u8 & 15)
}

impl Position {
    /// The givens, and all that they leave possible.
    pub(crate) fn new(puzzle: &Skyscrapers) -> Self {
        let mut position = Self {
            size: puzzle.size(),
            heights: puzzle.heights(),
            diagonals: puzzle.diagonals(),
            sums: puzzle.sums(),
            clues: [[0; 2]; Lines::SLOTS],
            candidates: [Values::NONE; 256],
            placed: [0; 4],
            narrow: [0; 4],
            ticked: 0,
            changed: Lines::NONE,
        };
        position.changed = position.lines();
        for (clue, value) in puzzle.clues() {
            // No line reads more than 136, so a larger clue stays impossible.
            position.clues[Lines::slot(clue.line())][clue.side as usize & 1] = value.min(200) as u8;
        }
        let values = puzzle.values();
        puzzle.cells().for_each(|cell| position.set(cell, values));
        puzzle.givens().for_each(|(cell, value)| position.place(cell, value));
        position
    }

    /// What the cell can still be. A filled cell has its value alone.
    pub(crate) fn candidates(&self, cell: Cell) -> Values {
        self.candidates[slot(cell)]
    }

    pub(crate) fn placed(&self, cell: Cell) -> Option<u8> {
        self.candidates(cell).single().filter(|_| self.is_placed(slot(cell)))
    }

    pub(crate) fn is_ticked(&self, clue: Clue) -> bool {
        self.ticked >> clue.number(16) & 1 == 1
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn heights(&self) -> u8 {
        self.heights
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        self.diagonals
    }

    /// How many times each line holds this value.
    pub(crate) fn quota(&self, value: u8) -> usize {
        if value == PARK { usize::from(self.size - self.heights) } else { 1 }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size)
    }

    pub(crate) fn lines(&self) -> Lines {
        let rows = (1 << self.size) - 1;
        Lines(rows | rows << 16 | if self.diagonals { 3 << 32 } else { 0 })
    }

    pub(crate) fn lines_through(&self, cell: Cell) -> Lines {
        let mut lines = 1 << cell.row | 1 << (16 + cell.column);
        if self.diagonals {
            lines |= u64::from(cell.row == cell.column) << 32;
            lines |= u64::from(cell.row + cell.column == self.size - 1) << 33;
        }
        Lines(lines)
    }

    /// The lines that join two cells; none from a cell to itself.
    pub(crate) fn lines_between(&self, a: Cell, b: Cell) -> Lines {
        if a == b { Lines::NONE } else { self.lines_through(a) & self.lines_through(b) }
    }

    /// The clues that the line has.
    pub(crate) fn clues_of(&self, line: Line) -> impl Iterator<Item = Clue> + Clone + use<> {
        let ends = line.ends().into_iter().flatten().zip(self.clues[Lines::slot(line)]);
        ends.filter(|&(_, value)| value != 0).map(|(clue, _)| clue)
    }

    /// Where the value is a candidate or is placed.
    pub(crate) fn places(&self, line: Line, value: u8) -> Places {
        let holds = |slot: usize| self.candidates[slot].0 >> value & 1;
        Places(self.slots(line).enumerate().map(|(place, slot)| holds(slot) << place).sum())
    }

    /// The line's cells in which the value is placed.
    pub(crate) fn placed_in(&self, line: Line, value: u8) -> impl Iterator<Item = Cell> {
        self.slots(line).map(cell_at).filter(move |&cell| self.placed(cell) == Some(value))
    }

    pub(crate) fn placed_count(&self) -> usize {
        self.placed.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.placed_count() == usize::from(self.size).pow(2)
    }

    /// An unfilled cell with one candidate or none.
    pub(crate) fn narrow_cell(&self) -> Option<Cell> {
        (0..4).find_map(|word| {
            let waiting = self.narrow[word] & !self.placed[word];
            (waiting != 0).then(|| cell_at(64 * word + waiting.trailing_zeros() as usize))
        })
    }

    pub(crate) fn sight(&self, view: View) -> Sight {
        let mut cells: Cells = [Values::NONE; 16];
        for (cell, slot) in cells.iter_mut().zip(self.slots(view.line)) {
            *cell = self.candidates[slot];
        }
        let mut clues = self.clues[Lines::slot(view.line)];
        if view.from_end {
            cells[..usize::from(self.size)].reverse();
            clues.reverse();
        }
        Sight::new(cells, self.size, self.heights, self.sums, clues)
    }

    /// Whether the clue can see the tallest building and no other.
    pub(crate) fn sees_one(&self, clue: Clue) -> bool {
        let value = self.clues[Lines::slot(clue.line())][clue.side as usize & 1];
        value == if self.sums { self.heights } else { 1 }
    }

    /// Gives the cell these candidates, be they more or fewer than it had.
    pub(crate) fn set(&mut self, cell: Cell, candidates: Values) {
        let (slot, bit) = (slot(cell), 1 << (slot(cell) % 64));
        self.candidates[slot] = candidates;
        let narrow = if candidates.has_several() { 0 } else { bit };
        self.narrow[slot / 64] = self.narrow[slot / 64] & !bit | narrow;
        self.changed |= self.lines_through(cell);
    }

    pub(crate) fn strike(&mut self, cell: Cell, values: Values) {
        let candidates = self.candidates(cell);
        if !(candidates & values).is_empty() {
            self.set(cell, candidates - values);
        }
    }

    /// Fills the cell, and strikes the value from each of its lines that now has enough of it.
    pub(crate) fn place(&mut self, cell: Cell, value: u8) {
        self.place_along(cell, value, Lines(u64::MAX));
    }

    /// Fills the cell as if these were the only lines.
    pub(crate) fn place_along(&mut self, cell: Cell, value: u8, lines: Lines) {
        self.set(cell, Values::only(value));
        self.placed[slot(cell) / 64] |= 1 << (slot(cell) % 64);
        for line in (self.lines_through(cell) & lines).iter() {
            if self.quota(value) > 1 && self.placed_in(line, value).count() < self.quota(value) {
                continue;
            }
            for slot in self.slots(line) {
                if self.candidates[slot].contains(value) & !self.is_placed(slot) {
                    self.set(cell_at(slot), self.candidates[slot] - Values::only(value));
                }
            }
        }
    }

    pub(crate) fn tick(&mut self, clue: Clue) {
        self.ticked |= 1 << clue.number(16);
    }

    /// The lines that have changed since the last call.
    pub(crate) fn take_changed(&mut self) -> Lines {
        std::mem::take(&mut self.changed)
    }

    fn is_placed(&self, slot: usize) -> bool {
        self.placed[slot / 64] >> (slot % 64) & 1 == 1
    }

    fn slots(&self, line: Line) -> impl Iterator<Item = usize> + use<> {
        let (start, stride) = match line {
            Line::Row(row) => (row << 4, 1),
            Line::Column(column) => (column, 16),
            Line::Diagonal => (0, 17),
            Line::AntiDiagonal => (self.size - 1, 15),
        };
        (0..self.size).map(move |place| usize::from(start + place * stride))
    }
}
