//! Making a collection of a text's entries, with their problems placed and their warnings summed up.

use super::{Collection, Document};
use crate::contract::{Entry, Import};
use crate::engine::{Message, Problem, Progress, msg};
use crate::puzzles::AnyPuzzle;
use crate::text::{PlaceCounter, offset_of};

/// Past this many, warnings that differ only in their details are counted together.
const MOST_WARNINGS: usize = 20;

/// The puzzles of a text, of which at least one could be read, and what was left out or guessed.
pub(super) type Gathered = (Collection, Vec<Message>);

/// A warning, the number of the first puzzle that has it, and how many more do.
struct Tally {
    warning: Message,
    first: usize,
    more: usize,
}

pub(super) struct Gatherer<'a> {
    text: &'a str,
    places: PlaceCounter<'a>,
    entries: Vec<Result<Document, Problem>>,
    count: usize,
    tallies: Vec<Tally>,
}

impl<'a> Gatherer<'a> {
    /// A gatherer for `count` entries, which are refused at once if they are too many.
    pub(super) fn new(text: &'a str, count: usize) -> Result<Self, Problem> {
        Collection::check_count(count)?;
        let (places, entries) = (PlaceCounter::new(text), Vec::with_capacity(count));
        Ok(Self { text, places, entries, count, tallies: Vec::new() })
    }

    pub(super) fn add_entry(&mut self, Entry { source, import }: Entry<AnyPuzzle>) {
        let document = |import: Import<AnyPuzzle>| {
            let Import { puzzle, sheet, title, author, notes, warnings } = import;
            let progress = Progress { sheet, ..Progress::default() };
            (Document { title, author, notes, progress, ..Document::new(puzzle) }, warnings)
        };
        self.add(source, import.map(document));
    }

    /// Entries come in the order of the text. A problem's place counts from the start of `source`.
    pub(super) fn add(&mut self, source: &str, read: Result<(Document, Vec<Message>), Problem>) {
        let entry = match read {
            Ok((document, warnings)) => {
                warnings.into_iter().for_each(|warning| self.tally(warning));
                Ok(document)
            }
            // It is about the whole of the text.
            Err(problem) if self.count == 1 && problem.place().is_none() => Err(problem),
            Err(problem) => Err(self.places.place(offset_of(self.text, source), problem)),
        };
        self.entries.push(entry);
    }

    fn tally(&mut self, warning: Message) {
        let is_full = self.tallies.len() >= MOST_WARNINGS;
        let is_same = |it: &&mut Tally| {
            it.warning == warning || is_full && it.warning.is_worded_like(&warning)
        };
        match self.tallies.iter_mut().find(is_same) {
            Some(tally) => tally.more += 1,
            None => self.tallies.push(Tally { warning, first: self.entries.len() + 1, more: 0 }),
        }
    }

    pub(super) fn finish(self) -> Result<Gathered, Problem> {
        let count = self.count;
        let worded = |Tally { warning, first, more }| match more + 1 == count {
            true => warning,
            false => msg!("reading-in-puzzle", number = first, more = more, warning = warning),
        };
        let collection =
            Collection { entries: self.entries, ..Collection::default() }.if_readable()?;
        Ok((collection, self.tallies.into_iter().map(worded).collect()))
    }
}
