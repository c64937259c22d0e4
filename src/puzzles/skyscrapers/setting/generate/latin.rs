//! Random finished grids.

use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Cell, Grid, PARK, Skyscrapers, Solution, Values};
use crate::skyscrapers::search::Search;

/// The most dead ends in the search for a random grid, after which it is given up.
const EFFORT: u64 = 1000;
const NEARBY_EFFORT: u64 = 20;

/// A random solution of this draft, if a short search finds one.
///
/// Squares that fit further houses are too rare to wait for, so the search bends a random square to
/// fit. Where the draft allows, its liking for tall heights, and for rows over columns, is undone by
/// renaming and transposing afterwards.
pub(super) fn random_grid(
    draft: &Skyscrapers,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    let size = draft.size();
    let square = latin_square(size, random);
    let mut grid = Grid::from_fn(size, |cell| square[cell].saturating_sub(draft.parks()));
    if !draft.is_solved_by(&grid) {
        let search = Search { besides: Some(&grid), ..Search::new(draft) };
        let Some(bent) = search.attempt(1, EFFORT, control)?.solutions.pop() else {
            return Ok(None);
        };
        grid = bent;
    }
    let mut names: Vec<_> = (PARK..=draft.heights()).collect();
    random.shuffle(&mut names[1..]);
    let renamed = |transposed| {
        let source = |cell: Cell| if transposed { Cell::new(cell.column, cell.row) } else { cell };
        Grid::from_fn(size, |cell| names[usize::from(grid[source(cell)])])
    };
    let mut fairer = [random.percent(50), false].into_iter().map(renamed);
    Ok(Some(fairer.find(|it| draft.is_solved_by(it)).unwrap_or_else(|| grid.clone())))
}

/// Another solution, which differs from this one in a random cell and in few others.
pub(super) fn nearby_grid(
    draft: &Skyscrapers,
    grid: &Solution,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Solution>, Stopped> {
    let [row, column] = [(); 2].map(|()| random.below(draft.size().into()) as u8);
    let (cell, mut allowed) =
        (Cell::new(row, column), Grid::from_fn(draft.size(), |_| draft.values()));
    let others = Vec::from_iter((draft.values() - Values::only(grid[cell])).iter());
    allowed[cell] = others.get(random.below(others.len().max(1))).copied().into_iter().collect();
    let search = Search { puzzle: draft, allowed: Some(&allowed), besides: Some(grid) };
    Ok(search.attempt(1, NEARBY_EFFORT, control)?.solutions.pop())
}

/// A random Latin square, by the walk of Jacobson and Matthews, which visits all squares equally
/// often.
fn latin_square(size: u8, random: &mut Random) -> Solution {
    let mut cube = Cube::default();
    let mut rows: Vec<_> = (0..size).collect();
    random.shuffle(&mut rows);
    for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
        cube.flip([row, column, (rows[usize::from(row)] + column) % size]);
    }
    for _ in 0..2 * usize::from(size).pow(2) {
        let point = [(); 3].map(|()| random.below(size.into()) as u8);
        if !cube.has(point) {
            cube.walk_from(point, random);
        }
    }
    Grid::from_fn(size, |cell| cube.along(2, [cell.row, cell.column, 0]).bits().ilog2() as u8 + 1)
}

/// A row, a column and a symbol, each from 0.
type Point = [u8; 3];

/// A square as the set of its points, which can be read along any of the three axes.
#[derive(Default)]
struct Cube([[[Values; 16]; 16]; 3]);

impl Cube {
    fn along(&self, axis: usize, point: Point) -> Values {
        self.0[axis][usize::from(point[(axis + 1) % 3])][usize::from(point[(axis + 2) % 3])]
    }

    fn has(&self, point: Point) -> bool {
        self.along(0, point).contains(point[0])
    }

    fn flip(&mut self, point: Point) {
        for axis in 0..3 {
            let [first, second] = [1, 2].map(|turn| usize::from(point[(axis + turn) % 3]));
            let line = &mut self.0[axis][first][second];
            *line = line.toggled(point[axis]);
        }
    }

    /// Adds a point and mends the lines through it. That may take away a point that is not there,
    /// and then the walk goes on from that one until the square is whole again.
    fn walk_from(&mut self, mut point: Point, random: &mut Random) {
        let mut owed = false;
        loop {
            let coins = random.bits();
            let far = [0, 1, 2].map(|axis| {
                let set = self.along(axis, point).bits();
                (if coins >> axis & 1 == 0 { set.ilog2() } else { set.trailing_zeros() }) as u8
            });
            for corner in usize::from(owed)..7 {
                self.flip([0, 1, 2].map(|axis| [point, far][corner >> axis & 1][axis]));
            }
            if self.has(far) {
                return self.flip(far);
            }
            (point, owed) = (far, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::skyscrapers::model::Variant;

    #[test]
    fn every_grid_of_size_four_comes_about_equally_often() {
        for (diagonals, grids) in [(false, 576), (true, 48)] {
            let (mut rules, mut random) = (Skyscrapers::new(4, 4).unwrap(), Random::new(1));
            rules.set_variants(Variant::Diagonals.when(diagonals));
            let mut counts = HashMap::new();
            for _ in 0..50 * grids {
                let grid = random_grid(&rules, &mut random, &Control::default()).unwrap().unwrap();
                *counts.entry(grid).or_insert(0.0) += 1.0;
            }
            let chi_square: f64 = counts.values().map(|&n: &f64| (n - 50.0).powi(2) / 50.0).sum();
            assert_eq!(counts.len(), grids);
            assert!(chi_square < grids as f64 + 4.0 * (2.0 * grids as f64).sqrt(), "{chi_square}");
        }
    }

    #[test]
    fn grids_obey_the_rules_at_every_size() {
        let mut random = Random::new(2);
        for (size, diagonals) in (4..=16).flat_map(|size| [(size, false), (size, true)]) {
            let mut rules = Skyscrapers::new(size, 1 + random.below(size)).unwrap();
            rules.set_variants(Variant::Diagonals.when(diagonals));
            let grid = random_grid(&rules, &mut random, &Control::default()).unwrap().unwrap();
            assert!(rules.is_solved_by(&grid));
        }
    }
}
