use super::super::search::tests::{brute_force, draft};
use super::*;
use crate::engine::Random;

fn drafts(seed: u64, count: usize) -> impl Iterator<Item = Skyscrapers> {
    let mut random = Random::new(seed);
    (0..count).map(move |round| draft(if round % 4 == 0 { 3 } else { 4 }, &mut random))
}

fn spare_by_brute_force(puzzle: &Skyscrapers) -> Vec<Piece> {
    puzzle.pieces().filter(|&piece| brute_force(&puzzle.without(piece)).len() == 1).collect()
}

#[test]
fn analyses_agree_with_brute_force() {
    for puzzle in drafts(1, 200) {
        let all = brute_force(&puzzle);
        match analyse(&puzzle, &Control::default()).unwrap() {
            Analysis::Unique { solution, spare } => {
                assert_eq!(all, [solution]);
                assert_eq!(spare, spare_by_brute_force(&puzzle));
            }
            Analysis::Multiple { forced, .. } => {
                for cell in puzzle.cells() {
                    let agreed = all.iter().all(|grid| grid[cell] == all[0][cell]);
                    assert_eq!(forced[cell], agreed.then_some(all[0][cell]), "{puzzle:?}");
                }
            }
            Analysis::None { conflict } => {
                let others = puzzle.pieces().filter(|piece| !conflict.contains(piece));
                let core = others.fold(puzzle.clone(), |core, piece| core.without(piece));
                assert!(brute_force(&core).is_empty());
                assert!(
                    conflict.iter().all(|&piece| !brute_force(&core.without(piece)).is_empty())
                );
            }
        }
    }
}

#[test]
fn rules_with_no_grid_have_an_empty_conflict() {
    let mut puzzle = Skyscrapers::new(3, 3).unwrap();
    puzzle.set_diagonals(true);
    puzzle.put(Piece::all(3).next().unwrap(), Some(2));
    assert_eq!(analyse(&puzzle, &Control::default()), Ok(Analysis::None { conflict: vec![] }));
}

#[test]
fn make_unique_only_adds_and_adds_one_piece_where_one_is_enough() {
    for puzzle in drafts(2, 200) {
        let all = brute_force(&puzzle);
        let Some(unique) = make_unique(&puzzle, &Control::default()).unwrap() else {
            assert!(all.is_empty());
            continue;
        };
        assert_eq!(brute_force(&unique).len(), 1);
        assert!(puzzle.pieces().all(|piece| unique.piece(piece) == puzzle.piece(piece)));
        let singles_out = |piece| {
            let readings: Vec<_> = all.iter().map(|grid| puzzle.read(piece, grid)).collect();
            readings.iter().any(|a| readings.iter().filter(|&b| a == b).count() == 1)
        };
        if Piece::all(puzzle.size()).any(singles_out) {
            let added = unique.pieces().count() - puzzle.pieces().count();
            assert_eq!(added, usize::from(all.len() > 1), "{puzzle:?}");
        }
    }
}

#[test]
fn a_stripped_puzzle_keeps_its_solution_and_spares_nothing() {
    for puzzle in drafts(3, 100) {
        let all = brute_force(&puzzle);
        let stripped = strip(&puzzle, &Control::default()).unwrap();
        assert_eq!(stripped.is_some(), all.len() == 1);
        if let Some(stripped) = stripped {
            assert_eq!(brute_force(&stripped), all);
            assert_eq!(spare_by_brute_force(&stripped), []);
        }
    }
}
