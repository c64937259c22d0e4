//! What a player's sheet means in Skyscrapers: a slot for each cell, one for each clue, and
//! three more for each cell: its spots, and the marks and the spots that entries have struck.

use crate::engine::PlayerSheet;
use crate::skyscrapers::model::{Cell, Clue, Grid, House, Skyscrapers, Values};

const BUILDING_BIT: u32 = 1 << 17;
const ENTRY_SHIFT: u32 = 18;
const COLOUR_SHIFT: u32 = 23;
const COLOUR_BITS: u32 = 3 << COLOUR_SHIFT;

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayerCell {
    pub(crate) entry: Option<u8>,
    /// Pencil marks: the cell is one of these. None at all claims nothing.
    pub(crate) marks: Values,
    /// The + mark: surely a building.
    pub(crate) building: bool,
}

/// A colour that the player gives a cell. It claims nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellColour {
    Pink,
    Teal,
}

impl CellColour {
    pub(crate) const ALL: [Self; 2] = [Self::Pink, Self::Teal];

    pub(crate) fn name(self) -> &'static str {
        ["pink", "teal"][self as usize]
    }
}

/// A player's sheet, read against its puzzle.
#[derive(Clone, Copy)]
pub(crate) struct PlayerGrid<'a> {
    pub(crate) puzzle: &'a Skyscrapers,
    pub(crate) sheet: &'a PlayerSheet,
}

/// The sets of values that a cell has beside its [`PlayerCell`], in the order of their slots.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Spots,
    /// What an entry has taken from the marks, and gives back when it goes.
    StruckMarks,
    StruckSpots,
}

impl PlayerGrid<'_> {
    pub(crate) fn slots(size: u8) -> usize {
        usize::from(size) * (4 * usize::from(size) + 4)
    }

    /// What the player has written in the cell. It leaves out what the puzzle cannot hold, as after
    /// an edit: a given hides the note under it.
    pub(crate) fn written(self, cell: Cell) -> PlayerCell {
        if self.puzzle.given(cell).is_some() {
            return PlayerCell::default();
        }
        let (bits, values) = (self.sheet.get(cell.index(self.puzzle.size())), self.puzzle.values());
        let entry = (bits >> ENTRY_SHIFT & 31).checked_sub(1).map(|value| value as u8);
        PlayerCell {
            entry: entry.filter(|&value| values.contains(value)),
            marks: Values::from_bits(bits) & values,
            building: bits & BUILDING_BIT != 0,
        }
    }

    /// The given, or else the player's entry.
    pub(crate) fn value(self, cell: Cell) -> Option<u8> {
        self.puzzle.given(cell).or(self.written(cell).entry)
    }

    /// How many more of this value the house needs; below 0 if it has too many.
    pub(super) fn lacking(self, house: House, value: u8) -> isize {
        let ruleset = self.puzzle.ruleset();
        let holding = ruleset.cells(house).filter(|&cell| self.value(cell) == Some(value));
        ruleset.quota(value) as isize - holding.count() as isize
    }

    /// What the cell can still be, by its own given, entry and marks alone.
    pub(crate) fn allowed(self, cell: Cell) -> Values {
        if let Some(value) = self.value(cell) {
            return Values::only(value);
        }
        let written = self.written(cell);
        let marks = if written.marks.is_empty() { self.puzzle.values() } else { written.marks };
        if written.building { marks - Values::PARK } else { marks }
    }

    pub(crate) fn allowed_everywhere(self) -> Grid<Values> {
        Grid::from_fn(self.puzzle.size(), |cell| self.allowed(cell))
    }

    /// The cell's spots, a second kind of mark: each of these values is here, or in another cell
    /// with the same spot. They claim nothing that a check or a hint relies on.
    pub(crate) fn spots(self, cell: Cell) -> Values {
        self.layer(Layer::Spots, cell)
    }

    pub(super) fn layer(self, layer: Layer, cell: Cell) -> Values {
        let (slot, _) = self.write_layer(layer, cell, Values::NONE);
        Values::from_bits(self.sheet.get(slot)) & self.puzzle.values()
    }

    pub(super) fn write_layer(self, layer: Layer, cell: Cell, values: Values) -> (usize, u32) {
        let size = usize::from(self.puzzle.size());
        let first = size * (size + 4) + layer as usize * size * size;
        (first + cell.index(self.puzzle.size()), values.bits())
    }

    pub(crate) fn is_ticked(self, clue: Clue) -> bool {
        self.sheet.get(self.tick(clue, true).0) != 0
    }

    pub(crate) fn colour(self, cell: Cell) -> Option<CellColour> {
        let number = (self.sheet.get(cell.index(self.puzzle.size())) & COLOUR_BITS) >> COLOUR_SHIFT;
        CellColour::ALL.get(number.checked_sub(1)? as usize).copied()
    }

    /// The writes that give these cells the colour, or take it off if all of them have it.
    pub(crate) fn colouring(self, cells: &[Cell], colour: Option<CellColour>) -> Vec<(usize, u32)> {
        let colour = colour.filter(|_| cells.iter().any(|&cell| self.colour(cell) != colour));
        let bits = colour.map_or(0, |it| it as u32 + 1) << COLOUR_SHIFT;
        let slots = cells.iter().map(|cell| cell.index(self.puzzle.size()));
        slots.map(|slot| (slot, self.sheet.get(slot) & !COLOUR_BITS | bits)).collect()
    }

    /// How many more cells are to hold this value; below 0 if too many do.
    pub(crate) fn left_to_place(self, value: u8) -> isize {
        let wanted = self.puzzle.ruleset().quota(value) as isize * isize::from(self.puzzle.size());
        wanted
            - self.puzzle.cells().filter(|&cell| self.value(cell) == Some(value)).count() as isize
    }

    /// Whether the cell has an entry that it did not have on the `earlier` sheet.
    pub(crate) fn is_entered_since(self, earlier: &PlayerSheet, cell: Cell) -> bool {
        let entry = self.written(cell).entry;
        entry.is_some() && entry != PlayerGrid { sheet: earlier, ..self }.written(cell).entry
    }

    /// The slot and value that store this cell. It keeps its colour.
    pub(crate) fn write(self, cell: Cell, written: PlayerCell) -> (usize, u32) {
        let entry = written.entry.map_or(0, |value| u32::from(value) + 1) << ENTRY_SHIFT;
        let building = if written.building { BUILDING_BIT } else { 0 };
        let slot = cell.index(self.puzzle.size());
        (slot, self.sheet.get(slot) & COLOUR_BITS | entry | building | written.marks.bits())
    }

    /// The slot and value that tick off this clue, or bring it back.
    pub(crate) fn tick(self, clue: Clue, ticked: bool) -> (usize, u32) {
        let size = self.puzzle.size();
        (usize::from(size).pow(2) + clue.number(size), u32::from(ticked))
    }
}
