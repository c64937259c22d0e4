//! Reading a text puzzle by puzzle, and placing each one's problem in the whole.

use std::ops::Range;

use super::outline::{self, List, Part};
use super::parse;
use crate::document::{Collection, Document, check_size};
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
        let mut reader =
            Reader { text, collection: Self::default(), places: PlaceCounter::new(text) };
        for Part { whole, list } in outline::parts(text)? {
            match list {
                Some(list) => reader.add_collection(whole, list),
                None => reader.add_puzzle(whole),
            }
        }
        if reader.collection.entries.is_empty() {
            return Err(problem!(Syntax, "text-ends-early").at_offset(text, text.len()));
        }
        reader.collection.if_readable()
    }
}

struct Reader<'a> {
    text: &'a str,
    collection: Collection,
    places: PlaceCounter<'a>,
}

impl Reader<'_> {
    fn add_puzzle(&mut self, range: Range<usize>) {
        match parse::document(&self.text[range.clone()]) {
            Ok(document) => self.collection.entries.push(Ok(document)),
            Err(problem) => self.add_problem(range.start, problem),
        }
    }

    fn add_collection(&mut self, whole: Range<usize>, List { inside, entries }: List) {
        let is_cut_short = inside.end == self.text.len();
        let ending = if is_cut_short { "])" } else { &self.text[inside.end..whole.end] };
        let opening = &self.text[whole.start..inside.start];
        let frame = [opening, &blanks_for(&self.text[inside.clone()]), ending].concat();
        match parse::collection_title(&frame) {
            Err(problem) => return self.add_problem(whole.start, problem),
            Ok(title) if self.collection.title.is_empty() => self.collection.title = title,
            Ok(_) => {}
        }
        if entries.is_empty() && !is_cut_short {
            return self.add_problem(inside.start, problem!(InvalidPuzzle, "ron-no-puzzles"));
        }
        entries.into_iter().for_each(|entry| self.add_puzzle(entry));
        if is_cut_short && self.collection.entries.last().is_none_or(Result::is_ok) {
            self.add_problem(self.text.trim_end().len(), problem!(Syntax, "ron-open-list"));
        }
    }

    /// Adds an entry that could not be read. The problem's own place, if any, counts from `start`.
    fn add_problem(&mut self, start: usize, problem: Problem) {
        self.collection.entries.push(Err(self.places.place(start, problem)));
    }
}

/// Whitespace to stand in for `text`, so that what follows keeps its line and column.
fn blanks_for(text: &str) -> String {
    let (line, column) = place_after(text);
    "\n".repeat(line - 1) + &" ".repeat(column - 1)
}
