//! Pointing at a piece of the input.

use crate::engine::Problem;

const LONGEST_EXCERPT: usize = 24;

/// Where `piece`, a slice of `text`, starts.
pub(crate) fn offset_of(text: &str, piece: &str) -> usize {
    let offset = piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    debug_assert!(offset <= text.len(), "the piece is not a slice of the text");
    offset.min(text.len())
}

/// The cause, placed at `piece`, a slice of `text`.
pub(crate) fn problem_at(text: &str, piece: &str, cause: Problem) -> Problem {
    cause.at_offset(text, offset_of(text, piece))
}

/// Enough of the piece to quote in a message, with nothing that a terminal would act on.
pub(crate) fn excerpt(piece: &str) -> String {
    let mut symbols = piece.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let mut excerpt: String = symbols.by_ref().take(LONGEST_EXCERPT).collect();
    excerpt.extend(symbols.next().map(|_| '…'));
    excerpt
}
