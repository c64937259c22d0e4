use proptest::prelude::*;

use super::*;
use crate::skyscrapers::model::Site;
use crate::skyscrapers::setting::make_unique;
use crate::skyscrapers::testing::{brute_force, drafts};
use crate::testing::seeded;

fn small_drafts() -> impl Strategy<Value = Skyscrapers> {
    drafts(prop_oneof![1 => Just(3), 3 => Just(4)])
}

fn spare_by_brute_force(puzzle: &Skyscrapers) -> Vec<Constraint> {
    puzzle
        .constraints()
        .filter(|&constraint| brute_force(&puzzle.without(constraint)).len() == 1)
        .collect()
}

#[test]
fn rules_with_no_grid_have_an_empty_conflict() {
    let mut puzzle = Skyscrapers::new(3, 3).unwrap();
    puzzle.set_diagonals(true);
    puzzle.put(Site::all(3).next().unwrap(), Some(2));
    assert_eq!(puzzle.analyse(&Control::default()), Ok(Analysis::None { conflict: vec![] }));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn analyses_agree_with_brute_force(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        match puzzle.analyse(&Control::default()).unwrap() {
            Analysis::Unique { solution, spare } => {
                prop_assert_eq!(all, [solution]);
                prop_assert_eq!(spare, spare_by_brute_force(&puzzle));
            }
            Analysis::Multiple { forced, .. } => {
                for cell in puzzle.cells() {
                    let agreed = all.iter().all(|grid| grid[cell] == all[0][cell]);
                    prop_assert_eq!(forced[cell], agreed.then_some(all[0][cell]));
                }
            }
            Analysis::None { conflict } => {
                let others = puzzle.constraints().filter(|constraint| !conflict.contains(constraint));
                let core = others.fold(puzzle.clone(), |core, constraint| core.without(constraint));
                prop_assert!(brute_force(&core).is_empty());
                for constraint in conflict {
                    prop_assert!(!brute_force(&core.without(constraint)).is_empty());
                }
            }
        }
    }

    #[test]
    fn make_unique_only_adds_and_adds_one_where_one_is_enough(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        let Ok(unique) = make_unique(&puzzle, &Control::default()) else {
            prop_assert!(all.is_empty());
            return Ok(());
        };
        prop_assert_eq!(brute_force(&unique).len(), 1);
        prop_assert!(puzzle.constraints().all(|constraint| unique.value_of(constraint) == puzzle.value_of(constraint)));
        let singles_out = |constraint| {
            let readings: Vec<_> = all.iter().map(|grid| puzzle.read(constraint, grid)).collect();
            readings.iter().any(|a| readings.iter().filter(|&b| a == b).count() == 1)
        };
        if Site::all(puzzle.size()).any(singles_out) {
            let added = unique.constraints().count() - puzzle.constraints().count();
            prop_assert_eq!(added, usize::from(all.len() > 1));
        }
    }

    #[test]
    fn a_stripped_puzzle_keeps_its_solution_and_spares_nothing(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        let stripped = strip(&puzzle, &Control::default()).unwrap();
        prop_assert_eq!(stripped.is_some(), all.len() == 1);
        if let Some(stripped) = stripped {
            prop_assert_eq!(brute_force(&stripped), all);
            prop_assert_eq!(spare_by_brute_force(&stripped), []);
        }
    }
}
