//! A row of the table of formats: a [`Codec`] of any kind, which reads and writes documents.

use super::{Collection, Document};
use crate::contract::{Codec, Export, Import, InputText, Puzzle, Recogniser};
use crate::engine::{Message, Problem, Progress, msg, problem};
use crate::puzzles::{AnyPuzzle, Kind};

/// Each collection that a text can stand for, with the warnings that go with it.
type Candidates = Vec<(Collection, Vec<Message>)>;

/// See [`Codec`] for what the fields mean.
pub(super) struct FormatRow {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) extension: &'static str,
    pub(super) is_for: fn(Kind) -> bool,
    pub(super) recogniser: Recogniser,
    pub(super) read: fn(InputText) -> Result<Candidates, Problem>,
    /// The text ends with a line break.
    pub(super) write: fn(&Document) -> Result<String, Problem>,
    pub(super) left_unsaid: fn(&AnyPuzzle) -> Option<Message>,
}

impl FormatRow {
    pub(super) const fn of<C: Codec<Puzzle: Into<AnyPuzzle>>>() -> Self {
        Self {
            name: C::NAME,
            title: C::TITLE,
            extension: C::EXTENSION,
            is_for: |kind| kind.name() == C::Puzzle::names().name,
            recogniser: C::RECOGNISER,
            read: |text| Ok(C::read(text)?.into_iter().map(candidate).collect()),
            write: |document| write::<C>(document).map_err(|what| cannot_hold(C::TITLE, what)),
            left_unsaid: |puzzle| C::left_unsaid(puzzle.downcast()?),
        }
    }
}

pub(super) fn cannot_hold(title: &'static str, what: Message) -> Problem {
    problem!(CannotHold, "out-cannot-hold", format = msg!(title), what = what)
}

fn candidate(import: Import<impl Into<AnyPuzzle>>) -> (Collection, Vec<Message>) {
    let Import { puzzle, sheet, author, warnings } = import;
    let progress = Progress { sheet, ..Progress::default() };
    (Document { author, progress, ..Document::new(puzzle) }.into(), warnings)
}

/// Fails with what the format cannot hold.
fn write<C: Codec>(document: &Document) -> Result<String, Message> {
    let Document { puzzle, progress, author, .. } = document;
    let puzzle: &C::Puzzle = puzzle.downcast().ok_or_else(|| puzzle.kind().title())?;
    match puzzle.features().into_iter().find(|feature| !C::HOLDS.contains(feature)) {
        Some(lacking) => Err(msg!(lacking.0)),
        None => Ok(C::write(Export { puzzle, sheet: &progress.sheet, author })? + "\n"),
    }
}
