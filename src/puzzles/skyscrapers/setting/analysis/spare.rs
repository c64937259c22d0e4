//! Clues and givens that a puzzle with one solution does not need.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Grid, Piece, Skyscrapers, Solution, Values};
use crate::skyscrapers::search::{Search, Verdict};

/// The pieces of which any one can go.
pub(super) fn spare(
    puzzle: &Skyscrapers,
    solution: &Solution,
    control: &Control,
) -> Result<Vec<Piece>, Stopped> {
    let mut spare = Vec::new();
    for piece in puzzle.pieces() {
        if is_spare(puzzle, piece, solution, u64::MAX, control)? {
            spare.push(piece);
        }
    }
    Ok(spare)
}

/// The same solution from pieces of which none is spare, or `None` unless there is exactly one.
/// Givens go before clues.
pub(crate) fn strip(
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let Verdict::Unique(solution) = puzzle.solve(control)? else { return Ok(None) };
    let mut pieces: Vec<_> = puzzle.pieces().collect();
    // In reading order, the givens that stay would crowd into the last rows.
    crate::engine::Random::new(0).shuffle(&mut pieces);
    pieces.sort_by_key(|piece| matches!(piece, Piece::Clue(_)));
    let mut stripped = puzzle.clone();
    for (done, &piece) in pieces.iter().enumerate() {
        control.report(done, pieces.len());
        if is_spare(&stripped, piece, &solution, u64::MAX, control)? {
            stripped.put(piece, None);
        }
    }
    Ok(Some(stripped))
}

/// Whether this much effort shows that the only solution stays so without the piece.
pub(crate) fn is_spare(
    puzzle: &Skyscrapers,
    piece: Piece,
    solution: &Solution,
    effort: u64,
    control: &Control,
) -> Result<bool, Stopped> {
    // Another solution would have to break the piece.
    let mut allowed = Grid::from_fn(puzzle.size(), |_| puzzle.values());
    if let Piece::Given(cell) = piece {
        allowed[cell] -= Values::only(solution[cell]);
    }
    let puzzle = &puzzle.without(piece);
    Search { puzzle, allowed: Some(&allowed), besides: Some(solution) }.refutes(effort, control)
}
