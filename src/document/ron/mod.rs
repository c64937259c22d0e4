//! Gridfall's own file.

mod errors;
mod progress;
mod write;

use ron::extensions::Extensions;
use serde::Deserialize;

use super::format_row::FormatRow;
use super::{Document, check_size, json};
use crate::contract::{InputText, Recogniser, Sign};
use crate::engine::{Problem, problem};
use crate::puzzles::RonBody;
use crate::text::{FieldProblem, clean_code, code_start, excerpt, field_value, fields, problem_at};
use progress::SavedProgress;
use write::write_whole;

const VERSION: u64 = 1;

pub(super) const ROW: FormatRow = FormatRow {
    name: "ron",
    title: "format-ron",
    extension: "ron",
    is_for: |_| true,
    recogniser: Recogniser::BySign(Sign::Fields, recognises),
    read: |text| Ok(vec![(read(text.raw)?.into(), Vec::new())]),
    write: |document| write_whole(document).ok_or_else(|| problem!(TooLarge, "out-too-large")),
    left_unsaid: |_| None,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Option<u64>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    puzzle: RonBody,
    #[serde(default)]
    progress: SavedProgress,
}

impl Document {
    /// Reads the text of a Gridfall puzzle file.
    ///
    /// # Errors
    /// With the line, column and cause of the first problem.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        check_size(text.len())?;
        read(text)
    }
}

/// A bracket that opens no list of numbers, an attribute, or a field `puzzle` that is not JSON's.
fn recognises(text: InputText) -> bool {
    let start = code_start(text.cleaned);
    let starts_item = |it: char| it.is_ascii_digit() || "-+\"'[".contains(it);
    start.strip_prefix('(').is_some_and(|inside| !code_start(inside).starts_with(starts_item))
        || start.starts_with("#![")
        || !json::recognises(text) && fields(text.head()).any(|name| name == "puzzle")
}

fn read(text: &str) -> Result<Document, Problem> {
    let text = &*clean_code(text);
    refuse_newer(text)?;
    let extensions = Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::IMPLICIT_SOME;
    let options = ron::Options::default().with_default_extension(extensions);
    let file: File = options.from_str(text).map_err(|error| errors::explain(error, text))?;
    file.build().map_err(|problem| problem.locate(text))
}

/// Comes before parsing, since a newer file may have fields and kinds that this one lacks.
fn refuse_newer(text: &str) -> Result<(), Problem> {
    match field_value(text, "version") {
        Some(word) if word.parse::<u64>().is_ok_and(|version| version > VERSION) => {
            Err(problem_at(
                text,
                word,
                problem!(NewerVersion, "ron-newer", version = excerpt(word), known = VERSION),
            ))
        }
        _ => Ok(()),
    }
}

impl File {
    fn build(self) -> Result<Document, FieldProblem> {
        if self.version.is_some_and(|version| version != VERSION) {
            return Err(FieldProblem::new(
                "version",
                problem!(Syntax, "ron-bad-version", known = VERSION),
            ));
        }
        let puzzle = self.puzzle.build()?;
        let progress = self.progress.build(puzzle.shared().slots())?;
        Ok(Document { title: self.title, author: self.author, notes: self.notes, puzzle, progress })
    }
}
