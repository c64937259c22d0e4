//! Pointing at a piece of the input.

use crate::engine::Problem;

const LONGEST_EXCERPT: usize = 24;

/// Where `piece`, a slice of `text`, starts.
pub(crate) fn offset_of(text: &str, piece: &str) -> usize {
    let offset = piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
    debug_assert!(offset <= text.len(), "the piece is not a slice of the text");
    offset.min(text.len())
}

/// The slice of `text` from the start of `first` to the end of `last`, which are slices of it too.
pub(crate) fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[offset_of(text, first)..offset_of(text, last) + last.len()]
}

/// What stands after `first` and before `last`, which are slices of `text`.
pub(crate) fn between<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    text.get(offset_of(text, first) + first.len()..offset_of(text, last)).unwrap_or_default()
}

/// `cause` with the line and column of `piece`, a slice of `text`.
pub(crate) fn problem_at(text: &str, piece: &str, cause: Problem) -> Problem {
    cause.at_offset(text, offset_of(text, piece))
}

/// Places the problems of a text's pieces in the whole. It only goes forward, so that a text with
/// many problems is still read in linear time.
pub(crate) struct PlaceCounter<'a> {
    text: &'a str,
    counted: usize,
    /// The line and column of the byte `counted`.
    place: (usize, usize),
}

impl<'a> PlaceCounter<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, counted: 0, place: (1, 1) }
    }

    /// Gives `problem` its line and column in the whole text. Its own place, if it has one, counts
    /// from the byte `start`.
    pub(crate) fn place(&mut self, start: usize, problem: Problem) -> Problem {
        let passed = self.text.get(self.counted..start).unwrap_or_default();
        (self.counted, self.place) = (start, add_places(self.place, place_after(passed)));
        let (line, column) = add_places(self.place, problem.place().unwrap_or((1, 1)));
        problem.at(line, column)
    }
}

/// The line and column of what follows the text.
pub(crate) fn place_after(text: &str) -> (usize, usize) {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    (text.matches('\n').count() + 1, last_line.chars().count() + 1)
}

/// Where a place within a piece lies, if the piece starts at `start`.
fn add_places(start: (usize, usize), (line, column): (usize, usize)) -> (usize, usize) {
    match line {
        1 => (start.0, start.1 + column - 1),
        _ => (start.0 + line - 1, column),
    }
}

/// Enough of the piece to quote in a message, with nothing that a terminal would act on.
pub(crate) fn excerpt(piece: &str) -> String {
    excerpt_of(piece, LONGEST_EXCERPT)
}

/// At most `length` characters of the piece, with nothing that a terminal would act on.
pub(crate) fn excerpt_of(piece: &str, length: usize) -> String {
    let mut symbols = piece.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    let mut excerpt: String = symbols.by_ref().take(length).collect();
    excerpt.extend(symbols.next().map(|_| '…'));
    excerpt
}
