//! Brute force, and drafts to try it on, for the tests of every solver.

use proptest::collection::vec;
use proptest::prelude::*;

use super::model::{
    Cell, Clue, Constraint, Grid, Inequality, PARK, Regions, Skyscrapers, Solution, Variant,
    Variants,
};
use crate::engine::Random;

/// Every solution, by trying every value in every cell.
pub(super) fn brute_force(puzzle: &Skyscrapers) -> Vec<Solution> {
    fn fill(puzzle: &Skyscrapers, cells: &[Cell], grid: &mut Solution, all: &mut Vec<Solution>) {
        let Some((&cell, rest)) = cells.split_first() else {
            all.extend(puzzle.is_solved_by(grid).then(|| grid.clone()));
            return;
        };
        let ruleset = puzzle.ruleset();
        for value in puzzle.values().iter() {
            grid[cell] = value;
            let fits = ruleset.houses_through(cell).iter().all(|house| {
                let same = ruleset.cells(house).filter(|&it| it <= cell && grid[it] == value);
                same.count() <= ruleset.quota(value)
            });
            if fits && puzzle.given(cell).is_none_or(|given| given == value) {
                fill(puzzle, rest, grid, all);
            }
        }
    }
    let (cells, mut all) = (puzzle.cells().collect::<Vec<_>>(), Vec::new());
    fill(puzzle, &cells, &mut Grid::from_fn(puzzle.size(), |_| 0), &mut all);
    all
}

/// Some clues and givens of a random grid, with now and then a wrong one. It shrinks to fewer.
pub(super) fn drafts(sizes: impl Strategy<Value = u8>) -> impl Strategy<Value = Skyscrapers> {
    (sizes, 0.0..1.0, 0.0..0.3).prop_flat_map(|(size, clue_share, given_share)| {
        let stated =
            |share, count| vec(prop::option::weighted(share, prop::bool::weighted(0.03)), count);
        let count = usize::from(size);
        let order = || Just(Vec::from_iter(0..size)).prop_shuffle();
        (
            prop_oneof![Just(0), 0..size],
            [order(), order(), order()],
            vec(prop::bool::weighted(0.22), Variant::ALL.len()),
            stated(clue_share, 4 * count),
            stated(given_share, count * count),
            any::<u64>(),
        )
            .prop_map(|(parks, orders, switches, clues, givens, seed)| {
                let grid = cyclic_grid(parks, orders);
                let mut puzzle =
                    Skyscrapers::new(grid.size().into(), (grid.size() - parks).into()).unwrap();
                let variants = Variant::ALL.iter().zip(switches).filter(|&(_, is_on)| is_on);
                let variants = variants.map(|(&variant, _)| variant).collect();
                puzzle.set_variants(variants);
                annotate(&mut puzzle, &grid, variants, 3, seed);
                state(&mut puzzle, &grid, clues, givens);
                puzzle
            })
    })
}

/// Adds what `variants` ask for: randomly scattered regions that the grid obeys, and random marks
/// and signs. `wrong` is the percentage of false marks and signs that are let through.
pub(super) fn annotate(
    puzzle: &mut Skyscrapers,
    grid: &Solution,
    variants: Variants,
    wrong: usize,
    seed: u64,
) {
    let (size, mut random) = (puzzle.size(), Random::new(seed));
    if variants.contains(Variant::Regions) {
        let (mut cells, mut regions) = (Vec::from_iter(puzzle.cells()), Regions::boxes(size));
        random.shuffle(&mut cells);
        cells.sort_by_key(|&cell| grid[cell]);
        (0..size).cycle().zip(cells).for_each(|(region, cell)| regions[cell] = region);
        puzzle.set_regions(&regions).unwrap();
    }
    let marks = puzzle.cells().filter(|_| variants.contains(Variant::Parity)).map(Constraint::Odd);
    let signs = Inequality::all(size).filter(|_| variants.contains(Variant::Signs));
    for either in marks.chain(signs.map(Constraint::from)).flat_map(|it| [it, it.opposite()]) {
        if random.percent(35) && (puzzle.read(either, grid) == 1 || random.percent(wrong)) {
            puzzle.put(either, Some(1));
        }
    }
}

fn cyclic_grid(parks: u8, [rows, columns, symbols]: [Vec<u8>; 3]) -> Solution {
    Grid::from_fn(rows.len() as u8, |cell| {
        let sum = rows[usize::from(cell.row)] + columns[usize::from(cell.column)];
        (symbols[usize::from(sum) % symbols.len()] + 1).saturating_sub(parks)
    })
}

/// Sets the clues and givens from `grid`. For each place, the lists have `None` to leave it empty,
/// or else whether to state it wrongly.
fn state(
    puzzle: &mut Skyscrapers,
    grid: &Solution,
    clues: Vec<Option<bool>>,
    givens: Vec<Option<bool>>,
) {
    let size = puzzle.size();
    for (clue, is_wrong) in Clue::all(size).zip(clues) {
        let reading = puzzle.reading(clue.cells(size).map(|cell| grid[cell]));
        puzzle.set_clue(clue, is_wrong.map_or(0, |it| reading + u16::from(it))).unwrap();
    }
    for (cell, is_wrong) in puzzle.cells().zip(givens) {
        puzzle.set_given(cell, is_wrong.map(|it| if it { PARK } else { grid[cell] })).unwrap();
    }
}
