//! One line, read from one end.

use super::{Bounds, Places, above, up_to};
use crate::puzzles::skyscrapers::{Cell, Clue, Line, PARK, Values};

/// The candidates along a line, the nearest first; none past its end.
pub(crate) type Cells = [Values; 16];

/// Which line is read, and from which end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) line: Line,
    /// From the right or the bottom.
    pub(crate) from_end: bool,
}

impl View {
    pub(crate) fn along(line: Line) -> Self {
        Self { line, from_end: false }
    }

    pub(crate) fn of(clue: Clue) -> Self {
        Self { line: clue.line(), from_end: clue.side as usize & 1 == 1 }
    }

    pub(crate) fn cell(self, place: usize, size: u8) -> Cell {
        self.line.cell(if self.from_end { size - 1 - place as u8 } else { place as u8 }, size)
    }

    /// The place of a cell of the line.
    pub(crate) fn place(self, cell: Cell, size: u8) -> usize {
        let along = if matches!(self.line, Line::Row(_)) { cell.column } else { cell.row };
        usize::from(if self.from_end { size - 1 - along } else { along })
    }
}

/// All that a rule for one line may know. A cell with one candidate counts as known.
#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub(crate) cells: Cells,
    pub(crate) size: usize,
    pub(crate) heights: usize,
    pub(crate) sums: bool,
    /// The clue at the near end, or 0.
    pub(crate) clue: usize,
    /// The clue at the far end, or 0.
    pub(crate) facing: usize,
    /// The cells that have several candidates.
    pub(crate) open: Places,
    /// The cells that are not known to be parks.
    pub(crate) may_build: Places,
    /// The cells that cannot be parks.
    pub(crate) buildings: Places,
    /// Where the tallest can stand.
    pub(crate) tallest_places: Places,
    /// The cells that stand by a clue of a crossing line that sees one building.
    pub(crate) by_ones: Places,
}

impl Sight {
    pub(super) fn new(cells: Cells, size: u8, heights: u8, sums: bool, clues: [u8; 2]) -> Self {
        let (mut open, mut may_build, mut parks, mut tallest) = (0, 0, 0, 0);
        for values in cells[..usize::from(size)].iter().rev() {
            open = open << 1 | u32::from(values.has_several());
            may_build = may_build << 1 | u32::from(values.0 > 1);
            parks = parks << 1 | values.0 & 1;
            tallest = tallest << 1 | values.0 >> heights;
        }
        Self {
            cells,
            size: size.into(),
            heights: heights.into(),
            sums,
            clue: clues[0].into(),
            facing: clues[1].into(),
            open: Places(open),
            may_build: Places(may_build),
            buildings: Places::before(size.into()) - Places(parks),
            tallest_places: Places(tallest),
            by_ones: Places::NONE,
        }
    }

    pub(crate) fn all(&self) -> Places {
        Places::before(self.size)
    }

    pub(crate) fn parks(&self) -> usize {
        self.size - self.heights
    }

    pub(crate) fn tallest(&self) -> Values {
        Values::only(self.heights as u8)
    }

    pub(crate) fn places(&self, value: u8) -> Places {
        let cells = self.cells[..self.size].iter().rev();
        Places(cells.fold(0, |places, values| places << 1 | values.0 >> value & 1))
    }

    /// The cells before this place that can hold a building.
    pub(crate) fn room(&self, place: usize) -> Places {
        self.may_build & Places::before(place)
    }

    /// What a visible building adds to a clue's reading.
    pub(crate) fn worth(&self, height: usize) -> usize {
        if self.sums { height } else { 1 }
    }

    /// What a clue reads if it sees every building.
    pub(crate) fn fullest_reading(&self) -> usize {
        if self.sums { self.heights * (self.heights + 1) / 2 } else { self.heights }
    }

    /// The fewest buildings that the near clue can see.
    pub(crate) fn fewest_visible(&self) -> usize {
        if !self.sums {
            return self.clue;
        }
        let (mut count, mut sum) = (0, 0);
        while sum < self.clue && count < self.heights {
            sum += self.heights - count;
            count += 1;
        }
        count
    }

    /// The least and the most that the near clue could read, if lower heights might repeat.
    pub(crate) fn reading_bounds(&self) -> Option<(usize, usize)> {
        const UNREACHED: (usize, usize) = (usize::MAX, 0);
        // By the tallest building so far.
        let mut bounds = [UNREACHED; 17];
        bounds[0] = (0, 0);
        for &values in &self.cells[..self.size] {
            let mut lower = UNREACHED;
            for (peak, bounds) in bounds[..=self.heights].iter_mut().enumerate() {
                let before = *bounds;
                let can_hide = values.contains(PARK) || values.lowest_height() < peak;
                *bounds = if can_hide { before } else { UNREACHED };
                if lower != UNREACHED && values.contains(peak as u8) {
                    let worth = self.worth(peak);
                    *bounds = (bounds.0.min(lower.0 + worth), bounds.1.max(lower.1 + worth));
                }
                lower = (lower.0.min(before.0), lower.1.max(before.1));
            }
        }
        Some(bounds[self.heights]).filter(|&bounds| bounds != UNREACHED)
    }

    /// What is left for these cells if each holds a taller building than the one before.
    pub(crate) fn ascending(&self, run: Places) -> Cells {
        let (mut left, mut floor, mut ceiling) = (self.cells, 0, self.heights);
        for place in run.iter() {
            left[place] &= above(floor) | Values::only(PARK);
            floor = left[place].lowest_height();
        }
        for place in (0..self.size).rev().filter(|&place| run.contains(place)) {
            left[place] &= up_to(ceiling.saturating_sub(1)) | Values::only(PARK);
            ceiling = left[place].tallest_height();
        }
        left
    }
}
