//! A row of the table of formats: a [`Codec`] of any kind, which reads and writes documents.

use super::Document;
use super::gather::Gathered;
use crate::contract::{Codec, InputText, Parse, Puzzle, Sign, WriterInput};
use crate::engine::{Language, Message, Problem, msg, problem};
use crate::puzzles::{AnyPuzzle, Kind};

#[derive(Clone, Copy)]
pub(super) enum Reader {
    /// Gridfall's own formats have a grammar, and so one reading.
    Own(fn(&str) -> Result<Gathered, Problem>),
    Foreign {
        sign: Sign,
        absent: &'static str,
        parse: fn(InputText) -> Vec<Parse<AnyPuzzle>>,
        missed: fn(&str, &str) -> Option<Problem>,
    },
    /// A picture, which is read from bytes and not from text.
    Picture,
}

/// All that is known of one format. [`Codec`] says what the fields mean.
pub(super) struct FormatRow {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    pub(super) extension: &'static str,
    pub(super) is_for: fn(Kind) -> bool,
    pub(super) is_playable: bool,
    pub(super) reader: Reader,
    /// Gives the text of a file, which ends with a line break. A link also takes the solution.
    pub(super) write: fn(&Document, Language, &[u8]) -> Result<String, Problem>,
    pub(super) left_unsaid: fn(&AnyPuzzle) -> Option<Message>,
}

impl FormatRow {
    pub(super) const fn of<C: Codec<Puzzle: Into<AnyPuzzle>>>() -> Self {
        Self {
            name: C::NAME,
            title: C::TITLE,
            extension: C::EXTENSION,
            is_for: |kind| kind.name() == C::Puzzle::names().name,
            is_playable: C::IS_PLAYABLE,
            reader: Reader::Foreign {
                sign: C::SIGN,
                absent: C::ABSENT,
                parse: parse::<C>,
                missed: C::missed,
            },
            write: |document, language, solution| {
                write::<C>(document, language, solution).map_err(|what| cannot_hold(C::TITLE, what))
            },
            left_unsaid: |puzzle| C::left_unsaid(puzzle.downcast()?),
        }
    }
}

pub(super) fn cannot_hold(title: &'static str, what: Message) -> Problem {
    problem!(CannotHold, "out-cannot-hold", format = msg!(title), what = what)
}

fn parse<C: Codec<Puzzle: Into<AnyPuzzle>>>(text: InputText) -> Vec<Parse<AnyPuzzle>> {
    C::parse(text).into_iter().map(|parse| parse.map(Into::into)).collect()
}

/// Writes the document, or fails with what the format cannot hold.
fn write<C: Codec>(
    document: &Document,
    language: Language,
    solution: &[u8],
) -> Result<String, Message> {
    let Document { puzzle, progress, title, author, notes, .. } = document;
    let puzzle: &C::Puzzle = puzzle.downcast().ok_or_else(|| puzzle.kind().title())?;
    match puzzle.features().into_iter().find(|feature| !C::HOLDS.contains(feature)) {
        Some(lacking) => Err(msg!(lacking.0)),
        None => Ok(C::write(WriterInput {
            puzzle,
            sheet: &progress.sheet,
            title,
            author,
            notes,
            language,
            solution,
        })? + "\n"),
    }
}
