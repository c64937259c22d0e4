//! Changes to a whole puzzle that the editor offers, each as one undo step.

use crate::contract::Resizable;
use crate::engine::Problem;
use crate::skyscrapers::model::{
    Constraint, GridTransform, PARK, Regions, Skyscrapers, Solution, Variant,
};

/// Resizing covers the size, the tallest height and whether there are regions, since a change to
/// any of them can cut something off.
impl Resizable for Skyscrapers {
    fn resized_like(&self, frame: &Self) -> Self {
        let mut resized =
            self.resized(frame.size().into(), frame.heights().into()).expect("the frame is valid");
        let has_regions = frame.variants().contains(Variant::Regions);
        resized.set_variants(resized.variants().switched(Variant::Regions, has_regions));
        resized
    }

    fn regaining(&self, resized: Self, earlier: &Self) -> Self {
        let lies_within = |it: &Constraint, size| it.sites().iter().all(|it| it.is_within(size));
        let is_overruled =
            |it: &Constraint| lies_within(it, earlier.size()) && !lies_within(it, self.size());
        let mut whole =
            resized.without_all(&Vec::from_iter(resized.constraints().filter(is_overruled)));
        let (kept, fitting) = (earlier.resized_like(self), earlier.resized_like(&resized));
        for cut in fitting.constraints().filter(|&it| !kept.is_taken(it) && !self.is_taken(it)) {
            whole.put(cut, fitting.value_of(cut));
        }
        let cut_locks = fitting.theme.locked.iter().filter(|site| !site.is_within(self.size()));
        whole.theme.locked.extend(cut_locks);
        let regions_at = |puzzle: &Self| {
            puzzle.ruleset().regions().filter(|regions| regions.size() == resized.size())
        };
        if let [None, Some(_), Some(regions)] = [self, &resized, earlier].map(regions_at) {
            whole.set_regions(&regions).expect("a puzzle's regions are even");
        }
        whole
    }
}

impl Skyscrapers {
    /// A copy with another size or tallest height, which keeps all that still fits. A clue is kept
    /// if a line can still show it. At another size, regions start again as boxes.
    pub(crate) fn resized(&self, size: usize, heights: usize) -> Result<Self, Problem> {
        if (size, heights) == (self.size().into(), self.heights().into()) {
            return Ok(self.clone());
        }
        let mut resized = Self::new(size, heights)?;
        resized.set_variants(self.variants());
        if let Some(regions) = self.ruleset().regions().filter(|it| it.size() == resized.size()) {
            resized.set_regions(&regions)?;
        }
        let (most, has_parks) = (*resized.ruleset().readings().end(), size > heights);
        for constraint in self.constraints() {
            let fits = |&value: &u16| match constraint {
                Constraint::Clue(_) => value <= most,
                _ => value != u16::from(PARK) || has_parks,
            };
            resized.put(constraint, self.value_of(constraint).filter(fits));
        }
        resized.theme = self.theme.clone();
        resized.theme.locked.retain(|site| site.is_within(size as u8));
        Ok(resized)
    }

    /// A turned or mirrored copy of the puzzle, its regions and its theme included.
    pub(crate) fn moved(&self, transform: GridTransform) -> Self {
        let (size, constraints) = (self.size(), Vec::from_iter(self.constraints()));
        let mut moved = self.without_all(&constraints);
        for constraint in constraints {
            moved.put(transform.of_constraint(constraint, size), self.value_of(constraint));
        }
        if let Some(old) = self.ruleset().regions() {
            let mut regions = Regions::from_fn(size, |_| 0);
            self.cells().for_each(|cell| regions[transform.of_cell(cell, size)] = old[cell]);
            moved.set_regions(&regions).expect("a moved region keeps its size");
        }
        moved.theme.locked =
            self.theme.locked.iter().map(|&it| transform.of_site(it, size)).collect();
        moved.theme.symmetry = self.theme.symmetry.moved(transform);
        moved
    }

    /// A copy with no constraints but the locked ones and their symmetric partners.
    pub(crate) fn cleared(&self) -> Self {
        self.without_all(&self.removable().concat())
    }

    /// A copy with every clue that the theme allows, as read from `grid`, which must be of the
    /// puzzle's size.
    pub(crate) fn with_clues_from(&self, grid: &Solution) -> Self {
        let is_clue = |it: &Constraint| matches!(it, Constraint::Clue(_));
        let mut clues = Vec::from_iter(self.constraints().filter(|&it| !self.theme.locks(it)));
        if let Some(additions) = self.additions(grid, Default::default()) {
            clues.extend(additions.owed.into_iter().chain(additions.orbits.concat()));
        }
        clues.retain(is_clue);
        self.revealing(&clues, grid)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::skyscrapers::model::{Cell, Clue, Grid, Side};
    use crate::skyscrapers::testing::{brute_force, drafts};

    proptest! {
        #![proptest_config(crate::testing::seeded(50))]

        #[test]
        fn a_turned_or_mirrored_puzzle_has_its_solutions_turned_or_mirrored(puzzle in drafts(Just(4))) {
            let (rotated, mirrored) = (puzzle.moved(GridTransform::QUARTER_TURN), puzzle.moved(GridTransform::MIRROR));
            prop_assert_eq!(&(0..3).fold(rotated.clone(), |it, _| it.moved(GridTransform::QUARTER_TURN)), &puzzle);
            prop_assert_eq!(&mirrored.moved(GridTransform::MIRROR), &puzzle);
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
        puzzle.set_variants([Variant::Diagonals]);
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
