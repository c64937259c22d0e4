//! A player's moves, as writes to the sheet.

use super::player_grid::Layer;
use super::{PlayerCell, PlayerGrid};
use crate::engine::PlayerSheet;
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
    /// with `strikes` takes its height from the marks of its houses, until it goes again.
    pub(crate) fn put(self, cell: Cell, symbol: Symbol, as_mark: bool, strikes: bool) -> Writes {
        self.with_marks_back(self.put_alone(cell, symbol, as_mark, strikes))
    }

    fn put_alone(self, cell: Cell, symbol: Symbol, as_mark: bool, strikes: bool) -> Writes {
        let (old, mut writes) = (self.written(cell), Writes::new());
        let new = match symbol {
            _ if self.puzzle.given(cell).is_some() => return writes,
            Symbol::Erase if old.entry.is_some() => PlayerCell { entry: None, ..old },
            Symbol::Erase => {
                let layers = [Layer::Spots, Layer::StruckMarks, Layer::StruckSpots];
                writes.extend(layers.map(|layer| self.write_layer(layer, cell, Values::NONE)));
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
        // A lone mark that came back to a cell that the player has emptied would claim too much.
        if new.marks.is_empty() && !old.marks.is_empty() {
            writes.push(self.write_layer(Layer::StruckMarks, cell, Values::NONE));
        }
        writes.push(self.write(cell, new));
        writes
    }

    /// Gives each open cell of `cells` the symbol as a mark, or as a spot if `as_spot` is true. If
    /// they all have it already, takes it from them instead.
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
                vec![self.write_layer(Layer::Spots, cell, self.spots(cell).toggled(value))]
            }
            _ => self.put_alone(cell, symbol, true, false),
        };
        let changed = open.filter(|cell| has_it(cell) == all_have_it);
        self.with_marks_back(changed.flat_map(toggled).collect())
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
        let unplayed = PlayerGrid { puzzle, sheet: &PlayerSheet::default() };
        let marked = |cell: Cell| {
            let allowed = self.allowed(cell) & puzzle.ruleset().values_at(cell);
            let marks = self.with_room(cell, allowed);
            let struck = unplayed.with_room(cell, allowed) - marks;
            [
                self.write(cell, PlayerCell { marks, ..self.written(cell) }),
                self.write_layer(Layer::StruckMarks, cell, struck),
            ]
        };
        bare.flat_map(marked).collect()
    }

    /// Whether each house of this cell still lacks the value.
    pub(crate) fn has_room(self, cell: Cell, value: u8) -> bool {
        self.puzzle.ruleset().houses_through(cell).iter().all(|it| self.lacking(it, value) > 0)
    }

    fn with_room(self, cell: Cell, values: Values) -> Values {
        values.iter().filter(|&value| self.has_room(cell, value)).collect()
    }

    /// `writes`, followed by the writes that bring back each struck mark or spot which no entry
    /// rules out any longer.
    pub(crate) fn with_marks_back(self, mut writes: Writes) -> Writes {
        let mut sheet = self.sheet.clone();
        sheet.set_all(writes.clone());
        let after = PlayerGrid { sheet: &sheet, ..self };
        for cell in self.puzzle.cells().filter(|&cell| self.puzzle.given(cell).is_none()) {
            let struck = [Layer::StruckMarks, Layer::StruckSpots].map(|it| after.layer(it, cell));
            let [marks, spots] = struck.map(|values| after.with_room(cell, values));
            if !marks.is_empty() {
                let written = after.written(cell);
                let denied = if written.building { Values::PARK } else { Values::NONE };
                let all = written.marks | (marks - denied);
                writes.push(after.write(cell, PlayerCell { marks: all, ..written }));
                writes.push(after.write_layer(Layer::StruckMarks, cell, struck[0] - marks));
            }
            if !spots.is_empty() {
                writes.push(after.write_layer(Layer::Spots, cell, after.spots(cell) | spots));
                writes.push(after.write_layer(Layer::StruckSpots, cell, struck[1] - spots));
            }
        }
        writes
    }

    /// Takes a height from the marks and spots of the other cells of this cell's houses.
    pub(crate) fn strikes(self, cell: Cell, value: u8) -> Writes {
        let struck = |other: Cell| {
            let (written, spots, gone) =
                (self.written(other), self.spots(other), Values::only(value));
            let remember = |layer, had: Values| {
                self.write_layer(layer, other, self.layer(layer, other) | (had & gone))
            };
            [
                self.write(other, PlayerCell { marks: written.marks - gone, ..written }),
                self.write_layer(Layer::Spots, other, spots - gone),
                remember(Layer::StruckMarks, written.marks),
                remember(Layer::StruckSpots, spots),
            ]
        };
        let others = self.puzzle.ruleset().neighbours(cell);
        others
            .filter(|&other| value != PARK && self.puzzle.given(other).is_none())
            .flat_map(struck)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::proptest;

    use super::*;
    use crate::skyscrapers::model::Skyscrapers;
    use crate::testing::seeded;

    fn make(sheet: &mut PlayerSheet, puzzle: &Skyscrapers, writes: impl Fn(PlayerGrid) -> Writes) {
        sheet.set_all(writes(PlayerGrid { puzzle, sheet }));
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn filled_marks_are_what_the_entries_that_stand_leave_whatever_stood_before(
            entries in vec((0..3_u8, 0..3_u8, 0..=4_u8), 1..20),
            fills_at in 0..20_usize,
        ) {
            let (puzzle, mut sheet) = (&Skyscrapers::new(4, 4).unwrap(), PlayerSheet::default());
            for (index, &(row, column, value)) in entries.iter().enumerate() {
                if index == fills_at % entries.len() {
                    make(&mut sheet, puzzle, |it| it.fill_marks());
                }
                let cell = Cell::new(row, column);
                make(&mut sheet, puzzle, |it| match (value, it.value(cell)) {
                    (0, None) => Writes::new(),
                    (0, _) => it.put(cell, Symbol::Erase, false, true),
                    _ => it.put(cell, Symbol::Value(value), false, true),
                });
            }
            let player = PlayerGrid { puzzle, sheet: &sheet };
            for cell in puzzle.cells().filter(|cell| cell.row == 3 || cell.column == 3) {
                assert_eq!(player.written(cell).marks, player.with_room(cell, puzzle.values()));
            }
            make(&mut sheet, puzzle, |it| {
                let entered = puzzle.cells().filter(|&cell| it.value(cell).is_some());
                it.mark_all(&Vec::from_iter(entered), Symbol::Erase, false)
            });
            let player = PlayerGrid { puzzle, sheet: &sheet };
            assert!(puzzle.cells().all(|cell| player.allowed(cell) == puzzle.values()));
        }
    }

    #[test]
    fn only_what_an_entry_struck_comes_back() {
        let (puzzle, mut sheet) = (&Skyscrapers::new(4, 4).unwrap(), PlayerSheet::default());
        let [entry, marked, unmarked, emptied] = [0, 1, 2, 3].map(|column| Cell::new(0, column));
        for (cell, value) in [(marked, 2), (marked, 3), (unmarked, 2), (emptied, 2), (emptied, 3)] {
            make(&mut sheet, puzzle, |it| it.put(cell, Symbol::Value(value), true, true));
        }
        make(&mut sheet, puzzle, |it| it.mark_all(&[unmarked], Symbol::Value(3), true));
        make(&mut sheet, puzzle, |it| it.put(entry, Symbol::Value(3), false, true));
        make(&mut sheet, puzzle, |it| it.put(emptied, Symbol::Value(2), true, true));
        make(&mut sheet, puzzle, |it| it.put(entry, Symbol::Value(1), false, true));
        let player = PlayerGrid { puzzle, sheet: &sheet };
        let marks = [marked, unmarked, emptied].map(|cell| player.written(cell).marks);
        assert_eq!(marks, [Values::between(2..=3), Values::only(2), Values::NONE]);
        assert_eq!(player.spots(unmarked), Values::only(3));
    }
}
