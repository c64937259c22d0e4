use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::skyscrapers::model::Clue;
use crate::skyscrapers::testing::{brute_force, drafts};
use crate::testing::seeded;

#[test]
fn verdicts_agree_with_brute_force() {
    let seen = RefCell::new([0; 3]);
    proptest!(seeded(1500), |(puzzle in drafts(prop_oneof![99 => 1..=4_u8, 1 => Just(5)]))| {
        let all = brute_force(&puzzle);
        seen.borrow_mut()[all.len().min(2)] += 1;
        match puzzle.solve(&Control::default()).unwrap() {
            Verdict::None => prop_assert!(all.is_empty()),
            Verdict::Unique(only) => prop_assert_eq!(all, [only]),
            Verdict::Multiple(first, second) => {
                prop_assert!(first != second && all.contains(&first) && all.contains(&second));
            }
        }
    });
    assert!(seen.borrow().iter().all(|&count| count > 100), "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn find_keeps_within_the_candidates(puzzle in drafts(Just(4)), struck in vec(0..80_usize, 0..24)) {
        let allowed = Grid::from_fn(4, |cell| {
            (0..5).filter(|&value| !struck.contains(&(5 * cell.index(4) + usize::from(value)))).collect::<Values>()
        });
        let mut all = brute_force(&puzzle);
        all.retain(|grid| puzzle.cells().all(|cell| allowed[cell].contains(grid[cell])));
        let found = find(&puzzle, &allowed, &Control::default()).unwrap();
        prop_assert!(found.map_or(all.is_empty(), |grid| all.contains(&grid)));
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
