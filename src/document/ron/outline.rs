//! Cutting a text into its puzzles before any is parsed, so that a slip in one spoils no other.
//!
//! Counting brackets is not enough, since the slip may be a bracket. But inside a puzzle every `(`
//! is the value of a field, so one that follows no colon and opens with a puzzle's field begins the
//! next puzzle, however many brackets are open.

use std::ops::Range;

use super::tokens::{Tokens, is_name};
use crate::document::Collection;
use crate::engine::Problem;
use crate::text::offset_of;

const OUTER_FIELDS: [&str; 10] = [
    "version",
    "title",
    "author",
    "notes",
    "section",
    "method",
    "puzzle",
    "editor",
    "introduction",
    "puzzles",
];

/// One of several RON files that were concatenated into a text. Most texts have only one.
pub(super) struct Part {
    pub(super) whole: Range<usize>,
    pub(super) list: Option<List>,
}

/// Where a collection's list of puzzles, and each entry of it, lies in the text.
pub(super) struct List {
    /// The bytes between the list's brackets, or to the end of a text that was cut short.
    pub(super) inside: Range<usize>,
    pub(super) entries: Vec<Range<usize>>,
}

/// Cuts `text` into its concatenated files and their puzzles. Fails only if there are too many
/// puzzles.
pub(super) fn parts(text: &str) -> Result<Vec<Part>, Problem> {
    let mut cutter = Cutter { text, tokens: Tokens::new(text), count: 0 };
    let mut parts = Vec::new();
    while let Some(part) = cutter.part()? {
        parts.push(part);
    }
    Ok(parts)
}

/// Whether the text opens as a puzzle or a collection does, with or without a name.
pub(super) fn opens_with_field(text: &str) -> bool {
    after_opening(Tokens::new(text)).is_some_and(is_at_outer_field)
}

struct Cutter<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    /// How many puzzles have been found so far.
    count: usize,
}

/// The tokens taken so far of one puzzle or collection: their range, and the brackets left open.
#[derive(Default)]
struct Piece<'a> {
    range: Option<Range<usize>>,
    /// The last three tokens, the latest first.
    last: [&'a str; 3],
    open_round: usize,
    open_square: usize,
    has_puzzle: bool,
}

impl<'a> Cutter<'a> {
    fn part(&mut self) -> Result<Option<Part>, Problem> {
        let (mut piece, mut list) = (self.begin(), None);
        while !piece.ends_before(&self.tokens) && self.take(&mut piece) {
            if list.is_none() && piece.has_opened_list(&self.tokens) {
                list = Some(self.list(piece.range.as_ref().map_or(0, |range| range.end))?);
            }
        }
        let Some(mut whole) = piece.range else { return Ok(None) };
        if list.as_ref().is_none_or(|list| list.entries.is_empty()) {
            self.count_one()?;
        }
        whole.end = whole.end.max(list.as_ref().map_or(0, |list| list.inside.end));
        Ok(Some(Part { whole, list }))
    }

    /// Cuts the list that begins at `start` into entries, leaving its closing bracket to be taken.
    fn list(&mut self, start: usize) -> Result<List, Problem> {
        let mut entries = Vec::new();
        loop {
            let mut piece = self.begin();
            while !piece.ends_before(&self.tokens)
                && !piece.ends_list(&self.tokens)
                && self.take(&mut piece)
            {}
            if let Some(range) = piece.range.clone() {
                self.count_one()?;
                entries.push(range);
            }
            let next = self.tokens.clone().next();
            if next.is_none() || piece.ends_list(&self.tokens) {
                let end = next.map_or(self.text.len(), |bracket| offset_of(self.text, bracket));
                return Ok(List { inside: start..end, entries });
            }
        }
    }

    /// Starts a new piece, skipping a name as in `Puzzle(..)`, which carries no meaning.
    fn begin(&mut self) -> Piece<'a> {
        let mut ahead = self.tokens.clone();
        if ahead.next().is_some_and(is_name) && ahead.clone().take_if("(") {
            self.tokens = ahead;
        }
        Piece::default()
    }

    /// Adds the next token to `piece`. Returns false at the end of the text.
    fn take(&mut self, piece: &mut Piece<'a>) -> bool {
        let Some(token) = self.tokens.next() else { return false };
        piece.add(token, offset_of(self.text, token));
        true
    }

    fn count_one(&mut self) -> Result<(), Problem> {
        self.count += 1;
        Collection::check_count(self.count)
    }
}

impl<'a> Piece<'a> {
    fn add(&mut self, token: &'a str, start: usize) {
        match token {
            "(" => self.open_round += 1,
            ")" => self.open_round = self.open_round.saturating_sub(1),
            "[" => self.open_square += 1,
            "]" => self.open_square = self.open_square.saturating_sub(1),
            "puzzle" => self.has_puzzle = true,
            _ => {}
        }
        self.last = [token, self.last[0], self.last[1]];
        // A comma after the closing bracket is the list's.
        if token != "," || !self.is_closed() {
            let end = start + token.len();
            self.range.get_or_insert(start..end).end = end;
        }
    }

    fn is_closed(&self) -> bool {
        self.open_round == 0 && self.open_square == 0
    }

    /// Whether the tokens ahead begin another puzzle.
    fn ends_before(&self, ahead: &Tokens) -> bool {
        let awaits_more = matches!(self.last[0], ":" | "(") || is_name(self.last[0]);
        if self.range.is_none() || awaits_more {
            return false;
        }
        if self.is_closed() && self.has_puzzle && self.last[0] == "," {
            // Another puzzle begins here, unless a slip with a bracket has closed this one early.
            return !matches!(ahead.clone().next(), Some("progress" | "set_aside" | ")"));
        }
        after_opening(ahead.clone())
            .is_some_and(|inside| self.is_closed() || is_at_outer_field(inside))
    }

    /// Whether the last token opened a collection's list of puzzles. A list under a misspelt name
    /// counts, so that the name gets the blame.
    fn has_opened_list(&self, ahead: &Tokens) -> bool {
        let opens_puzzle = || after_opening(ahead.clone()).is_some();
        matches!(self.last, ["[", ":", name] if name == "puzzles" || opens_puzzle())
            && (self.open_round, self.open_square) == (1, 1)
    }

    /// Whether the next token closes the list that this piece is in.
    fn ends_list(&self, ahead: &Tokens) -> bool {
        let mut ahead = ahead.clone();
        if !ahead.take_if("]") {
            return false;
        }
        if self.is_closed() {
            return true;
        }
        // The piece lacks a bracket, so only the end of the file tells.
        ahead.take_if(",");
        ahead.take_if(")") && (ahead.clone().next().is_none() || after_opening(ahead).is_some())
    }
}

/// The tokens after `(` or `Name(`.
fn after_opening(mut tokens: Tokens) -> Option<Tokens> {
    let first = tokens.next()?;
    (first == "(" || is_name(first) && tokens.take_if("(")).then_some(tokens)
}

fn is_at_outer_field(mut tokens: Tokens) -> bool {
    tokens.next().is_some_and(|name| OUTER_FIELDS.contains(&name)) && tokens.take_if(":")
}
