//! A player's moves, as writes to the sheet.

use super::{PlayerCell, PlayerGrid};
use crate::skyscrapers::model::{Cell, PARK, Values};

pub(crate) type Writes = Vec<(usize, u32)>;

/// What can be written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Value(u8),
    /// The + mark.
    Building,
    Erase,
}

impl PlayerGrid<'_> {
    /// Writes the symbol, or takes it back if it is there. An entry keeps the marks under it, and
    /// with `strikes` takes its height from the marks of its houses.
    pub(crate) fn put(self, cell: Cell, symbol: Symbol, as_mark: bool, strikes: bool) -> Writes {
        let (old, mut writes) = (self.written(cell), Writes::new());
        let new = match symbol {
            _ if self.puzzle.given(cell).is_some() => return writes,
            Symbol::Erase if old.entry.is_some() => PlayerCell { entry: None, ..old },
            Symbol::Erase => {
                writes.push(self.write_spots(cell, Values::NONE));
                PlayerCell::default()
            }
            Symbol::Building => {
                PlayerCell { entry: None, building: !old.building, marks: old.marks - Values::PARK }
            }
            Symbol::Value(value) if as_mark => {
                let marks = old.marks.toggled(value);
                PlayerCell { entry: None, marks, building: old.building && value != PARK }
            }
            Symbol::Value(value) => {
                PlayerCell { entry: Some(value).filter(|_| old.entry != Some(value)), ..old }
            }
        };
        if let Some(value) = new.entry.filter(|_| strikes) {
            writes = self.strikes(cell, value);
        }
        writes.push(self.write(cell, new));
        writes
    }

    /// Gives each of these cells that is open a mark, or with `as_spot` a spot; or takes it from them
    /// if all have it.
    pub(crate) fn mark_all(self, cells: &[Cell], symbol: Symbol, as_spot: bool) -> Writes {
        let has_it = |&cell: &Cell| match symbol {
            Symbol::Value(value) if as_spot => self.spots(cell).contains(value),
            Symbol::Value(value) => self.written(cell).marks.contains(value),
            Symbol::Building => self.written(cell).building,
            Symbol::Erase => true,
        };
        let open =
            cells.iter().copied().filter(|&it| symbol == Symbol::Erase || self.value(it).is_none());
        let all_have_it = open.clone().all(|cell| has_it(&cell));
        let toggled = |cell| match symbol {
            Symbol::Value(value) if as_spot => {
                vec![self.write_spots(cell, self.spots(cell).toggled(value))]
            }
            _ => self.put(cell, symbol, true, false),
        };
        open.filter(|cell| has_it(cell) == all_have_it).flat_map(toggled).collect()
    }

    /// Enters the mark of each cell that has just one.
    pub(crate) fn enter_single_marks(self, strikes: bool) -> Writes {
        let mut sheet = self.sheet.clone();
        for cell in self.puzzle.cells().filter(|&cell| self.value(cell).is_none()) {
            if let Some(value) = self.written(cell).marks.single() {
                let player = PlayerGrid { sheet: &sheet, ..self };
                sheet.set_all(player.put(cell, Symbol::Value(value), false, strikes));
            }
        }
        self.sheet.writes_towards(&sheet)
    }

    /// Gives each open cell that has no marks all that its houses lack and its parity allows.
    pub(crate) fn fill_marks(self) -> Writes {
        let puzzle = self.puzzle;
        let bare = puzzle
            .cells()
            .filter(|&cell| self.value(cell).is_none() && self.written(cell).marks.is_empty());
        let marked = |cell: Cell| {
            let allowed = self.allowed(cell) & puzzle.ruleset().values_at(cell);
            let marks = allowed.iter().filter(|&it| self.has_room(cell, it)).collect();
            self.write(cell, PlayerCell { marks, ..self.written(cell) })
        };
        bare.map(marked).collect()
    }

    /// Whether each house of this cell still lacks the value.
    pub(crate) fn has_room(self, cell: Cell, value: u8) -> bool {
        self.puzzle.ruleset().houses_through(cell).iter().all(|it| self.lacking(it, value) > 0)
    }

    /// Takes a height from the marks and spots of the other cells of this cell's houses.
    pub(crate) fn strikes(self, cell: Cell, value: u8) -> Writes {
        let struck = |other: Cell| {
            let written = self.written(other);
            let marks = written.marks - Values::only(value);
            [
                self.write(other, PlayerCell { marks, ..written }),
                self.write_spots(other, self.spots(other) - Values::only(value)),
            ]
        };
        let others = self.puzzle.ruleset().neighbours(cell);
        others
            .filter(|&other| value != PARK && self.puzzle.given(other).is_none())
            .flat_map(struck)
            .collect()
    }
}
