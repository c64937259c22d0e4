use proptest::prelude::*;

use super::*;
use crate::skyscrapers::testing::{brute_force, drafts};
use crate::testing::seeded;

fn small_drafts() -> impl Strategy<Value = Skyscrapers> {
    drafts(prop_oneof![1 => Just(3), 3 => Just(4)])
}

fn spare_by_brute_force(puzzle: &Skyscrapers) -> Vec<Piece> {
    puzzle.pieces().filter(|&piece| brute_force(&puzzle.without(piece)).len() == 1).collect()
}

#[test]
fn rules_with_no_grid_have_an_empty_conflict() {
    let mut puzzle = Skyscrapers::new(3, 3).unwrap();
    puzzle.set_diagonals(true);
    puzzle.put(Piece::all(3).next().unwrap(), Some(2));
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
                let others = puzzle.pieces().filter(|piece| !conflict.contains(piece));
                let core = others.fold(puzzle.clone(), |core, piece| core.without(piece));
                prop_assert!(brute_force(&core).is_empty());
                for piece in conflict {
                    prop_assert!(!brute_force(&core.without(piece)).is_empty());
                }
            }
        }
    }

    #[test]
    fn make_unique_only_adds_and_adds_one_where_one_is_enough(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        let Some(unique) = make_unique(&puzzle, &Control::default()).unwrap() else {
            prop_assert!(all.is_empty());
            return Ok(());
        };
        prop_assert_eq!(brute_force(&unique).len(), 1);
        prop_assert!(puzzle.pieces().all(|piece| unique.piece(piece) == puzzle.piece(piece)));
        let singles_out = |piece| {
            let readings: Vec<_> = all.iter().map(|grid| puzzle.read(piece, grid)).collect();
            readings.iter().any(|a| readings.iter().filter(|&b| a == b).count() == 1)
        };
        if Piece::all(puzzle.size()).any(singles_out) {
            let added = unique.pieces().count() - puzzle.pieces().count();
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
