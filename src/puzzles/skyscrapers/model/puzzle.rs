//! The puzzle as it is set.

use super::{Cell, Clue, Grid, MAX_SIZE, PARK, Ruleset, Solution, Theme, Values};
use super::{Variant, Variants};
use crate::engine::{Problem, problem};

/// A Skyscrapers puzzle. It is always well formed, but may have no solution or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Skyscrapers {
    pub(super) ruleset: Ruleset,
    /// Each clue's number, in the order of `Clue::all`; 0 is no clue.
    clues: Vec<u16>,
    givens: Grid<Option<u8>>,
    pub(crate) theme: Theme,
}

impl Skyscrapers {
    /// The largest size.
    pub(crate) const MAX_SIZE: u8 = MAX_SIZE as u8;

    /// An empty puzzle with buildings of heights `1..=heights`; the rest of each line is parks.
    ///
    /// # Errors
    /// Unless `1 <= heights <= size <= 16`.
    pub fn new(size: usize, heights: usize) -> Result<Self, Problem> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(problem!(
                InvalidPuzzle,
                "sky-bad-size",
                size = size,
                most = Self::MAX_SIZE
            ));
        }
        if !(1..=size).contains(&heights) {
            return Err(problem!(InvalidPuzzle, "sky-bad-heights", heights = heights, size = size));
        }
        Ok(Self {
            ruleset: Ruleset::plain(size as u8, heights as u8),
            clues: vec![0; 4 * size],
            givens: Grid::from_fn(size as u8, |_| None),
            theme: Theme::default(),
        })
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> u8 {
        self.ruleset.size()
    }

    /// The height of the tallest building.
    pub fn heights(&self) -> u8 {
        self.ruleset.heights()
    }

    /// The number of parks in each line.
    pub(crate) fn parks(&self) -> u8 {
        self.ruleset.parks()
    }

    /// Whether both main diagonals also hold every height once.
    pub(crate) fn diagonals(&self) -> bool {
        self.has(Variant::Diagonals)
    }

    /// Whether a clue is the sum of the visible heights, not their count.
    pub(crate) fn sums(&self) -> bool {
        self.has(Variant::Sums)
    }

    /// The clue at this place, if there is one.
    pub fn clue(&self, clue: Clue) -> Option<u16> {
        let value = (clue.index < self.size()).then(|| self.clues[clue.number(self.size())]);
        value.filter(|&value| value != 0)
    }

    /// The height or [`PARK`] given in this cell, if any.
    pub fn given(&self, cell: Cell) -> Option<u8> {
        *self.givens.get(cell)?
    }

    /// Sets a clue, or removes it with 0. A clue that no line can meet is allowed.
    ///
    /// # Errors
    /// If the place is outside the grid.
    pub fn set_clue(&mut self, clue: Clue, value: u16) -> Result<(), Problem> {
        let size = self.size();
        if clue.index >= size {
            return Err(problem!(
                InvalidPuzzle,
                "sky-outside",
                place = clue.to_string(),
                size = size
            ));
        }
        self.clues[clue.number(size)] = value;
        Ok(())
    }

    /// Gives a height or a [`PARK`], or clears the cell. A park where there are none is allowed.
    ///
    /// # Errors
    /// If the cell is outside the grid, or the height is above the tallest.
    pub fn set_given(&mut self, cell: Cell, value: Option<u8>) -> Result<(), Problem> {
        self.check_fits(cell, value)?;
        self.givens[cell] = value;
        Ok(())
    }

    /// Refuses a cell outside the grid, and a height above the tallest.
    pub(crate) fn check_fits(&self, cell: Cell, value: Option<u8>) -> Result<(), Problem> {
        let (size, most) = (self.size(), self.heights());
        if !cell.is_within(size) {
            return Err(problem!(
                InvalidPuzzle,
                "sky-outside",
                place = cell.to_string(),
                size = size
            ));
        }
        if let Some(height) = value.filter(|&height| height > most) {
            let place = cell.to_string();
            return Err(problem!(
                InvalidPuzzle,
                "sky-too-tall",
                place = place,
                height = height,
                most = most
            ));
        }
        Ok(())
    }

    /// Whether the puzzle has this further rule.
    pub fn has(&self, variant: Variant) -> bool {
        variant.is_in(&self.ruleset)
    }

    pub(crate) fn variants(&self) -> Variants {
        Variant::ALL.iter().copied().filter(|&variant| self.has(variant)).collect()
    }

    /// Switches these variants on, and all others off. One that is on already stays as it is, such
    /// as regions with their shapes. Marks and signs can only be switched off.
    pub fn set_variants(&mut self, variants: impl IntoIterator<Item = Variant>) {
        let (old, variants) = (self.variants(), Variants::from_iter(variants));
        for variant in ((variants - old) | (old - variants)).iter() {
            variant.switch(&mut self.ruleset, variants.contains(variant));
        }
    }

    pub(crate) fn ruleset(&self) -> &Ruleset {
        &self.ruleset
    }

    /// Everything that a cell can hold.
    pub(crate) fn values(&self) -> Values {
        self.ruleset.values()
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// The clues that are present.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (Clue, u16)> + Clone {
        Clue::all(self.size()).zip(self.clues.iter().copied()).filter(|&(_, value)| value != 0)
    }

    pub(crate) fn givens(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        self.cells().filter_map(|cell| Some((cell, self.givens[cell]?)))
    }

    /// What a clue reads along these values, the nearest first.
    pub(crate) fn reading(&self, values: impl IntoIterator<Item = u8>) -> u16 {
        self.ruleset.measure().reading(values) as u16
    }

    /// What a clue reads if it sees just these buildings.
    pub(crate) fn tally(&self, heights: impl IntoIterator<Item = u8>) -> u16 {
        heights.into_iter().map(|height| self.ruleset.measure().worth(height.into()) as u16).sum()
    }

    pub(crate) fn is_solved_by(&self, grid: &Solution) -> bool {
        let buildings = Values::between(1..=self.heights());
        let is_whole = |house| {
            let values = self.ruleset.cells(house).map(|cell| grid[cell]);
            let heights = values.filter(|&value| value != PARK);
            heights.clone().count() == buildings.len() && heights.collect::<Values>() == buildings
        };
        grid.size() == self.size()
            && self.ruleset.houses().iter().all(is_whole)
            && self
                .constraints()
                .all(|constraint| self.value_of(constraint) == Some(self.read(constraint, grid)))
    }
}
