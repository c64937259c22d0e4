use std::cell::RefCell;
use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::skyscrapers::model::{Clue, Side, Variant};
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
        puzzle.set_variants(Variant::Sums.when(sums));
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

proptest! {
    #![proptest_config(seeded(400))]

    /// The SAT solver is run directly, since the search never reaches it on so small a puzzle.
    #[test]
    fn the_sat_solver_alone_finds_every_solution(puzzle in drafts(1..=4_u8)) {
        let (control, candidates) = (Control::default(), stated_candidates(&puzzle));
        let mut wanted = Wanted { count: usize::MAX, besides: None, found: Vec::new() };
        let mut sat_search = SatSearch::new(&puzzle, &candidates, &control);
        while !sat_search.run(&mut wanted, &candidates, 5, &control).unwrap() {}
        prop_assert_eq!(HashSet::<Solution>::from_iter(wanted.found), HashSet::from_iter(brute_force(&puzzle)));
    }

    /// No run of the real search is so short, so on a small puzzle it never pauses.
    #[test]
    fn pauses_restarts_and_probing_lose_no_solution(
        puzzle in drafts(Just(4)),
        pauses in vec((0..4_u64, any::<bool>(), any::<bool>()), 1..8),
    ) {
        let (control, Some(rules)) = (Control::default(), PackedRules::new(&puzzle)) else { return Ok(()) };
        let mut wanted = Wanted { count: usize::MAX, besides: None, found: Vec::new() };
        let mut backtracker = Backtracker::new(&rules, PackedBoard::new(&rules, &puzzle, None));
        let all = brute_force(&puzzle);
        for (failures, restarts, probes) in pauses.into_iter().chain([(u64::MAX, false, false)]) {
            if backtracker.run(&mut wanted, failures, &control).unwrap() == RunEnd::Finished {
                break;
            }
            if restarts {
                backtracker.restart();
            }
            if probes && backtracker.probe(&control).unwrap() {
                break;
            }
            let candidates = backtracker.candidates();
            for grid in all.iter().filter(|grid| !wanted.found.contains(grid)) {
                prop_assert!(puzzle.cells().all(|cell| candidates[cell].contains(grid[cell])));
            }
        }
        prop_assert_eq!(HashSet::<Solution>::from_iter(wanted.found), HashSet::from_iter(all));
    }
}

#[cfg(feature = "gui")]
#[test]
fn sparse_grids_take_few_dead_ends_and_the_sat_solver_agrees() {
    let control = &Control::default();
    for seed in 0..6 {
        let puzzle = crate::skyscrapers::measure::sparse(12, 12 - seed as u8 % 2, seed);
        let searched = Search::new(&puzzle).attempt(2, 600, control).unwrap();
        assert!(searched.finished, "{seed}");
        let mut wanted = Wanted { count: 2, besides: None, found: Vec::new() };
        let candidates = stated_candidates(&puzzle);
        let mut sat_search = SatSearch::new(&puzzle, &candidates, control);
        assert_eq!(sat_search.run(&mut wanted, &candidates, u64::MAX, control), Ok(true));
        assert_eq!(wanted.found, searched.solutions);
    }
}

fn themed(size: usize, heights: usize, sides: &[Side], count: u8, value: u16) -> Skyscrapers {
    let mut puzzle = Skyscrapers::new(size, heights).unwrap();
    for (&side, index) in sides.iter().flat_map(|side| (0..count).map(move |it| (side, it))) {
        puzzle.set_clue(Clue::new(side, index), value).unwrap();
    }
    puzzle
}

#[test]
fn what_counting_refutes_takes_few_dead_ends_and_learning_refutes_more() {
    let refutes = |puzzle, effort| Search::new(&puzzle).refutes(effort, &Control::default());
    assert_eq!(refutes(themed(16, 16, &[Side::Top], 9, 9), 100), Ok(true));
    assert_eq!(refutes(themed(14, 14, &[Side::Left, Side::Right], 7, 5), 100), Ok(true));
    assert_eq!(refutes(themed(10, 9, &[Side::Top, Side::Bottom], 6, 2), 100_000), Ok(true));
}

#[test]
fn the_sat_solver_stops_when_it_is_cancelled() {
    let (puzzle, control) = (Skyscrapers::new(12, 12).unwrap(), Control::default());
    let mut wanted = Wanted { count: 1, besides: None, found: Vec::new() };
    let candidates = stated_candidates(&puzzle);
    control.cancel();
    let outcome = SatSearch::new(&puzzle, &candidates, &control).run(
        &mut wanted,
        &candidates,
        u64::MAX,
        &control,
    );
    assert_eq!(outcome, Err(Stopped));
}
