//! Reading a text puzzle by puzzle, and placing each one's problem in the whole.

use std::ops::Range;

use super::outline::{self, List, Part};
use super::parse;
use crate::document::{Collection, Document, FrontMatter, check_size};
use crate::engine::{Problem, problem};
use crate::text::{PlaceCounter, clean_code, place_after};

impl Document {
    /// Reads the text of a Gridfall puzzle file.
    ///
    /// # Errors
    /// With the line, column and cause of the first problem; or if it holds several puzzles.
    pub(crate) fn from_ron(text: &str) -> Result<Self, Problem> {
        Collection::from_ron(text)?.into_only_document()
    }
}

impl Collection {
    /// Reads a collection, a lone puzzle, or several of either one after the other. If no entry can
    /// be read, it fails with the problem of the first.
    pub(crate) fn from_ron(text: &str) -> Result<Self, Problem> {
        check_size(text.len())?;
        let text = &*clean_code(text);
        // A newer file may be laid out in a way that would be cut wrongly.
        parse::refuse_newer(text)?;
        let (front, places) = (FrontMatter::default(), PlaceCounter::new(text));
        let mut reader = Reader { text, front, entries: Vec::new(), places };
        for Part { whole, list } in outline::parts(text)? {
            match list {
                Some(list) => reader.add_collection(whole, list),
                None => reader.add_puzzle(whole),
            }
        }
        if reader.entries.is_empty() {
            return Err(problem!(Syntax, "text-ends-early").at_offset(text, text.len()));
        }
        reader.front.over_entries(reader.entries).if_readable()
    }

    /// Reads a collection in the making, which may have texts and no puzzle yet.
    pub(in crate::document) fn from_draft_ron(text: &str) -> Option<Self> {
        Self::from_ron(text).ok().or_else(|| match parse::front_matter(text) {
            Ok((front, 0)) => Some(front.over(Vec::new())),
            _ => None,
        })
    }
}

struct Reader<'a> {
    text: &'a str,
    front: FrontMatter,
    entries: Vec<Result<Document, Problem>>,
    places: PlaceCounter<'a>,
}

impl Reader<'_> {
    fn add_puzzle(&mut self, range: Range<usize>) {
        match parse::document(&self.text[range.clone()]) {
            Ok(document) => self.entries.push(Ok(document)),
            Err(problem) => self.add_problem(range.start, problem),
        }
    }

    fn add_collection(&mut self, whole: Range<usize>, List { inside, entries }: List) {
        let is_cut_short = inside.end == self.text.len();
        let ending = if is_cut_short { "])" } else { &self.text[inside.end..whole.end] };
        let opening = &self.text[whole.start..inside.start];
        let frame = [opening, &blanks_for(&self.text[inside.clone()]), ending].concat();
        match parse::front_matter(&frame) {
            Err(problem) => return self.add_problem(whole.start, problem),
            Ok((front, _)) => self.front.fill_from(&front),
        }
        if entries.is_empty() && !is_cut_short {
            return self.add_problem(inside.start, problem!(InvalidPuzzle, "ron-no-puzzles"));
        }
        entries.into_iter().for_each(|entry| self.add_puzzle(entry));
        if is_cut_short && self.entries.last().is_none_or(Result::is_ok) {
            self.add_problem(self.text.trim_end().len(), problem!(Syntax, "ron-open-list"));
        }
    }

    /// Adds an entry that could not be read. The problem's own place, if any, counts from `start`.
    fn add_problem(&mut self, start: usize, problem: Problem) {
        self.entries.push(Err(self.places.place(start, problem)));
    }
}

/// Whitespace to stand in for `text`, so that what follows keeps its line and column.
fn blanks_for(text: &str) -> String {
    let (line, column) = place_after(text);
    "\n".repeat(line - 1) + &" ".repeat(column - 1)
}
