//! Adding clues or givens until one solution is left.

use super::spare::is_spare;
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Piece, Skyscrapers, Solution};
use crate::skyscrapers::search::{Search, Verdict};

/// A question that takes more dead ends than this is settled by one piece more.
const EFFORT: u64 = 300;
/// How many other solutions vote on the next piece.
const RIVALS: usize = 8;

/// The puzzle with as few pieces added as can readily be found, clues before givens.
/// `None` if it has no solution.
pub(crate) fn make_unique(
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let mut known = match puzzle.solve(control)? {
        Verdict::None => return Ok(None),
        Verdict::Unique(_) => return Ok(Some(puzzle.clone())),
        Verdict::Multiple(first, second) => vec![first, second],
    };
    match with_one_piece(puzzle, &mut known, control)? {
        Some(unique) => Ok(Some(unique)),
        None => with_several_pieces(puzzle, &known[0], control).map(Some),
    }
}

fn vacancies(puzzle: &Skyscrapers) -> impl Iterator<Item = Piece> {
    Piece::all(puzzle.size()).filter(|&piece| puzzle.piece(piece).is_none())
}

/// Tries every value of every piece, except those that two known solutions share.
fn with_one_piece(
    puzzle: &Skyscrapers,
    known: &mut Vec<Solution>,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let mut unanswered = 0;
    for piece in vacancies(puzzle) {
        let values = match piece {
            Piece::Clue(_) => 1..=*puzzle.ruleset().readings().end(),
            Piece::Given(_) => 0..=puzzle.heights().into(),
        };
        let readings: Vec<_> = known.iter().map(|grid| puzzle.read(piece, grid)).collect();
        for value in values {
            if readings.iter().filter(|&&reading| reading == value).count() >= 2 {
                continue;
            }
            let mut trial = puzzle.clone();
            trial.put(piece, Some(value));
            let found = Search::new(&trial).attempt(2, 10 * EFFORT, control)?;
            if found.finished && found.solutions.len() == 1 {
                return Ok(Some(trial));
            }
            unanswered += usize::from(!found.finished);
            for grid in found.solutions {
                if !known.contains(&grid) {
                    known.push(grid);
                }
            }
            // So many solutions, or so hard a draft, leave little hope for one piece.
            if known.len() > 200 || unanswered > 3 {
                return Ok(None);
            }
        }
    }
    Ok(None)
}

/// Adds the piece that refutes most rivals until none is left, then takes back what has become spare.
fn with_several_pieces(
    puzzle: &Skyscrapers,
    solution: &Solution,
    control: &Control,
) -> Result<Skyscrapers, Stopped> {
    let (mut unique, mut added, mut random) = (puzzle.clone(), Vec::new(), Random::new(0));
    loop {
        let search = Search { besides: Some(solution), ..Search::new(&unique) };
        let found = search.attempt(RIVALS, EFFORT, control)?;
        let mut pieces: Vec<_> = vacancies(&unique).collect();
        random.shuffle(&mut pieces);
        let best = pieces.into_iter().max_by_key(|&piece| {
            let truth = unique.read(piece, solution);
            let refuted = found.solutions.iter().filter(|grid| unique.read(piece, grid) != truth);
            let refuted = refuted.count();
            (refuted > 0, matches!(piece, Piece::Clue(_)) == (refuted > 0), refuted)
        });
        let Some(piece) = best.filter(|_| !found.finished || !found.solutions.is_empty()) else {
            break;
        };
        unique.reveal(piece, solution);
        added.push(piece);
    }
    added.sort_by_key(|piece| matches!(piece, Piece::Clue(_)));
    for piece in added {
        if is_spare(&unique, piece, solution, EFFORT, control)? {
            unique.put(piece, None);
        }
    }
    Ok(unique)
}
