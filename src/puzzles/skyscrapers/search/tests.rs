use super::super::{Cell, Clue};
use super::*;
use crate::engine::Random;

/// Every solution, by trying every value in every cell.
pub(in super::super) fn brute_force(puzzle: &Skyscrapers) -> Vec<Solution> {
    fn fill(puzzle: &Skyscrapers, cells: &[Cell], grid: &mut Solution, all: &mut Vec<Solution>) {
        let Some((&cell, rest)) = cells.split_first() else {
            all.extend(puzzle.is_solved_by(grid).then(|| grid.clone()));
            return;
        };
        let size = puzzle.size();
        for value in puzzle.values().iter() {
            grid[cell] = value;
            let most = if value == 0 { puzzle.parks().into() } else { 1 };
            let fits = puzzle.lines_through(cell).all(|line| {
                line.cells(size).filter(|&other| other <= cell && grid[other] == value).count()
                    <= most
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

/// Some clues and givens of a random grid, with now and then a wrong one.
pub(in super::super) fn draft(size: u8, random: &mut Random) -> Skyscrapers {
    let parks = if random.percent(50) { 0 } else { random.below(size.into()) };
    let mut puzzle = Skyscrapers::new(size.into(), usize::from(size) - parks).unwrap();
    let mut orders = [(); 3].map(|()| (0..usize::from(size)).collect::<Vec<_>>());
    orders.iter_mut().for_each(|order| random.shuffle(order));
    let [rows, columns, symbols] = orders;
    let grid = Grid::from_fn(size, |cell| {
        let sum = rows[usize::from(cell.row)] + columns[usize::from(cell.column)];
        (symbols[sum % symbols.len()] + 1).saturating_sub(parks) as u8
    });
    puzzle.set_sums(random.percent(30));
    puzzle.set_diagonals(random.percent(15));
    let (clue_share, given_share) = (random.below(100), random.below(30));
    for clue in Clue::all(size) {
        let reading = puzzle.reading(clue.cells(size).map(|cell| grid[cell]));
        if random.percent(clue_share) {
            puzzle.set_clue(clue, reading + u16::from(random.percent(3))).unwrap();
        }
    }
    for cell in puzzle.cells() {
        let value = if random.percent(3) { 0 } else { grid[cell] };
        puzzle.set_given(cell, random.percent(given_share).then_some(value)).unwrap();
    }
    puzzle
}

#[test]
fn verdicts_agree_with_brute_force() {
    let (mut random, mut seen) = (Random::new(1), [0; 3]);
    for round in 0..1500 {
        let puzzle = draft(if round % 100 == 0 { 5 } else { 1 + (round % 4) as u8 }, &mut random);
        let all = brute_force(&puzzle);
        seen[all.len().min(2)] += 1;
        match puzzle.solve(&Control::default()).unwrap() {
            Verdict::None => assert!(all.is_empty(), "{puzzle:?}"),
            Verdict::Unique(only) => assert_eq!(all, [only], "{puzzle:?}"),
            Verdict::Multiple(first, second) => {
                assert!(first != second && all.contains(&first) && all.contains(&second));
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn find_keeps_within_the_candidates() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let puzzle = draft(4, &mut random);
        let allowed =
            Grid::from_fn(4, |_| (0..=4).filter(|_| random.percent(85)).collect::<Values>());
        let mut all = brute_force(&puzzle);
        all.retain(|grid| puzzle.cells().all(|cell| allowed[cell].contains(grid[cell])));
        let found = find(&puzzle, &allowed, &Control::default()).unwrap();
        assert!(found.map_or(all.is_empty(), |grid| all.contains(&grid)), "{puzzle:?}");
    }
}

#[test]
fn the_extreme_clues_of_every_size_are_met_and_larger_ones_are_not() {
    for (size, sums) in (1..=16).flat_map(|size| [(size, false), (size, true)]) {
        let mut puzzle = Skyscrapers::new(size, size).unwrap();
        puzzle.set_sums(sums);
        let (most, clue) = (puzzle.reading(1..=size as u8), Clue::all(1).next().unwrap());
        for value in [puzzle.reading([size as u8]), most, most + 1, most + 256, u16::MAX] {
            puzzle.set_clue(clue, value).unwrap();
            match puzzle.solve(&Control::default()).unwrap() {
                Verdict::None => assert!(value > most),
                Verdict::Unique(grid) | Verdict::Multiple(grid, _) => {
                    assert!(puzzle.is_solved_by(&grid));
                }
            }
        }
    }
}

#[test]
fn a_cancelled_search_stops() {
    let control = Control::default();
    control.cancel();
    assert_eq!(Skyscrapers::new(9, 9).unwrap().solve(&control), Err(Stopped));
}
