//! Changes to a whole puzzle that the editor offers, each as one undo step.

use crate::engine::Problem;
use crate::skyscrapers::model::{Cell, Clue, Constraint, PARK, Side, Skyscrapers};

impl Skyscrapers {
    /// Another size or tallest height, with the givens that still fit and the clues of the lines
    /// that remain, if a line can still show them.
    pub(crate) fn resized(&self, size: usize, heights: usize) -> Result<Self, Problem> {
        let mut resized = Self::new(size, heights)?;
        resized.set_variants(self.variants());
        let most = *resized.ruleset().readings().end();
        for (clue, value) in self.clues().filter(|&(_, value)| value <= most) {
            resized.put(Constraint::Clue(clue), Some(value));
        }
        let has_parks = size > heights;
        for (cell, value) in self.givens().filter(|&(_, value)| value != PARK || has_parks) {
            resized.put(Constraint::Given(cell), Some(value.into()));
        }
        Ok(resized)
    }

    /// A quarter turn clockwise.
    pub(crate) fn rotated(&self) -> Self {
        let last = self.size() - 1;
        self.moved(
            |cell| Cell::new(cell.column, last - cell.row),
            |Clue { side, index }| match side {
                Side::Top => Clue::new(Side::Right, index),
                Side::Right => Clue::new(Side::Bottom, last - index),
                Side::Bottom => Clue::new(Side::Left, index),
                Side::Left => Clue::new(Side::Top, last - index),
            },
        )
    }

    /// Left and right change places.
    pub(crate) fn mirrored(&self) -> Self {
        let last = self.size() - 1;
        self.moved(
            |cell| Cell::new(cell.row, last - cell.column),
            |clue| match clue.side {
                Side::Top | Side::Bottom => Clue::new(clue.side, last - clue.index),
                Side::Left | Side::Right => clue.facing(),
            },
        )
    }

    fn moved(&self, cell_to: impl Fn(Cell) -> Cell, clue_to: impl Fn(Clue) -> Clue) -> Self {
        let mut moved = self.clone();
        for constraint in Constraint::all(self.size()) {
            let to = match constraint {
                Constraint::Clue(clue) => Constraint::Clue(clue_to(clue)),
                Constraint::Given(cell) => Constraint::Given(cell_to(cell)),
            };
            moved.put(to, self.value_of(constraint));
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::skyscrapers::model::Grid;
    use crate::skyscrapers::testing::{brute_force, drafts};

    proptest! {
        #![proptest_config(crate::testing::seeded(50))]

        #[test]
        fn a_turned_or_mirrored_puzzle_has_its_solutions_turned_or_mirrored(puzzle in drafts(Just(4))) {
            let (rotated, mirrored) = (puzzle.rotated(), puzzle.mirrored());
            prop_assert_eq!(&rotated.rotated().rotated().rotated(), &puzzle);
            prop_assert_eq!(&mirrored.mirrored(), &puzzle);
            for grid in brute_force(&puzzle) {
                let turned = Grid::from_fn(4, |cell| grid[Cell::new(3 - cell.column, cell.row)]);
                let flipped = Grid::from_fn(4, |cell| grid[Cell::new(cell.row, 3 - cell.column)]);
                prop_assert!(rotated.is_solved_by(&turned) && mirrored.is_solved_by(&flipped));
                let clued = puzzle.with_clues_from(&grid);
                prop_assert!(clued.clues().count() == 16 && clued.is_solved_by(&grid));
            }
        }
    }

    #[test]
    fn resizing_keeps_what_fits() {
        let mut puzzle = Skyscrapers::new(6, 5).unwrap();
        puzzle.set_diagonals(true);
        for (index, value) in [(0, 4), (1, 5), (4, 2)] {
            puzzle.set_clue(Clue::new(Side::Right, index), value).unwrap();
        }
        for (column, value) in [(0, 4), (1, 5), (2, PARK), (4, 1)] {
            puzzle.set_given(Cell::new(1, column), Some(value)).unwrap();
        }
        let small = puzzle.resized(4, 4).unwrap();
        let kept: Vec<_> = small.constraints().map(|constraint| constraint.to_string()).collect();
        assert_eq!(kept, ["right1", "r2c1"]);
        assert!(small.diagonals());
        assert_eq!(puzzle.resized(9, 7).unwrap().resized(6, 5).unwrap(), puzzle);
        assert!(puzzle.resized(17, 5).is_err());
    }
}
