//! One line, read from one end.

use crate::skyscrapers::model::{
    Clue, House, MAX_SIZE, Measure, PARK, Places, Ruleset, Values, quota,
};

/// The candidates along a line, the nearest first; none past its end.
pub(crate) type LineCells = [Values; MAX_SIZE];

/// A house, and the end that it is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DirectedLine {
    pub(crate) house: House,
    /// Whether the house is read from the right or the bottom.
    pub(crate) from_end: bool,
}

impl DirectedLine {
    pub(crate) fn along(house: House) -> Self {
        Self { house, from_end: false }
    }

    pub(crate) fn of(clue: Clue) -> Self {
        Self { house: clue.house(), from_end: clue.side.is_end() }
    }

    /// The place for a clue at its near end.
    pub(crate) fn clue(self) -> Option<Clue> {
        self.house.ends().map(|ends| ends[usize::from(self.from_end)])
    }

    /// Turns a place counted from the near end into one counted from the house's start, and back.
    pub(super) fn flip(self, place: usize, size: u8) -> usize {
        if self.from_end { usize::from(size) - 1 - place } else { place }
    }
}

impl From<House> for DirectedLine {
    fn from(house: House) -> Self {
        Self::along(house)
    }
}

/// All that a technique for one line may know. A cell with one candidate counts as known.
#[derive(Clone, Debug)]
pub(crate) struct LineState {
    pub(crate) cells: LineCells,
    pub(crate) size: usize,
    pub(crate) heights: usize,
    pub(crate) measure: Measure,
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
    /// The cells next to a crossing line's clue that sees only one building.
    pub(crate) by_ones: Places,
    /// The cells that a sign makes lower than the next.
    pub(crate) rises: Places,
}

impl LineState {
    pub(super) fn new(cells: LineCells, ruleset: &Ruleset, clues: [u8; 2]) -> Self {
        let (size, heights) = (ruleset.size(), ruleset.heights());
        let (mut open, mut may_build, mut parks, mut tallest) = (0, 0, 0, 0);
        for values in cells[..usize::from(size)].iter().rev() {
            open = open << 1 | u32::from(values.has_several());
            may_build = may_build << 1 | u32::from(values.bits() > 1);
            parks = parks << 1 | values.bits() & 1;
            tallest = tallest << 1 | values.bits() >> heights;
        }
        Self {
            cells,
            size: size.into(),
            heights: heights.into(),
            measure: ruleset.measure(),
            clue: clues[0].into(),
            facing: clues[1].into(),
            open: Places::from_bits(open),
            may_build: Places::from_bits(may_build),
            buildings: Places::before(size.into()) - Places::from_bits(parks),
            tallest_places: Places::from_bits(tallest),
            by_ones: Places::NONE,
            rises: Places::NONE,
        }
    }

    pub(crate) fn all(&self) -> Places {
        Places::before(self.size)
    }

    pub(crate) fn parks(&self) -> usize {
        self.size - self.heights
    }

    pub(crate) fn quota(&self, value: u8) -> usize {
        quota(value, self.parks())
    }

    pub(crate) fn tallest(&self) -> Values {
        Values::only(self.heights as u8)
    }

    pub(crate) fn places(&self, value: u8) -> Places {
        let cells = self.cells[..self.size].iter().rev();
        Places::from_bits(cells.fold(0, |places, values| places << 1 | values.bits() >> value & 1))
    }

    /// The cells before this place that can hold a building.
    pub(crate) fn room(&self, place: usize) -> Places {
        self.may_build & Places::before(place)
    }

    /// The fewest buildings that the near clue can see.
    pub(crate) fn fewest_visible(&self) -> usize {
        self.measure.fewest(self.clue, self.heights)
    }

    /// The least and the most that the near clue could read, if lower heights might repeat.
    pub(crate) fn reading_bounds(&self) -> Option<(usize, usize)> {
        const UNREACHED: (usize, usize) = (usize::MAX, 0);
        // By the tallest building so far.
        let mut bounds = [UNREACHED; MAX_SIZE + 1];
        bounds[0] = (0, 0);
        for &values in &self.cells[..self.size] {
            let mut lower = UNREACHED;
            for (peak, bounds) in bounds[..=self.heights].iter_mut().enumerate() {
                let before = *bounds;
                let can_hide = values.contains(PARK) || values.lowest_height() < peak;
                *bounds = if can_hide { before } else { UNREACHED };
                if lower != UNREACHED && values.contains(peak as u8) {
                    let worth = self.measure.worth(peak);
                    *bounds = (bounds.0.min(lower.0 + worth), bounds.1.max(lower.1 + worth));
                }
                lower = (lower.0.min(before.0), lower.1.max(before.1));
            }
        }
        Some(bounds[self.heights]).filter(|&bounds| bounds != UNREACHED)
    }

    /// The line's candidates, narrowed so that each cell of `run` is taller than the one before.
    pub(crate) fn ascending(&self, run: Places) -> LineCells {
        let (mut left, mut floor, mut ceiling) = (self.cells, 0, self.heights);
        for place in run.iter() {
            left[place] &= Values::above(floor) | Values::PARK;
            floor = left[place].lowest_height();
        }
        for place in (0..self.size).rev().filter(|&place| run.contains(place)) {
            left[place] &= Values::up_to(ceiling.saturating_sub(1)) | Values::PARK;
            ceiling = left[place].tallest_height();
        }
        left
    }
}
