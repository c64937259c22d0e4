//! Gridfall's own file.

mod errors;
mod progress;
mod write;

use ron::extensions::Extensions;
use serde::Deserialize;

use super::{Document, check_size};
use crate::engine::{Problem, msg};
use crate::puzzles::RonBody;
use crate::text::{FieldFault, clean_code, excerpt, fault_at, field_value};
use progress::SavedProgress;
pub(super) use write::write_whole;

const VERSION: u64 = 1;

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
    /// With the line, column and cause of the first fault.
    pub fn from_ron(text: &str) -> Result<Self, Problem> {
        check_size(text.len())?;
        read(text)
    }
}

pub(super) fn read(text: &str) -> Result<Document, Problem> {
    let text = &*clean_code(text);
    refuse_newer(text)?;
    let extensions = Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::IMPLICIT_SOME;
    let options = ron::Options::default().with_default_extension(extensions);
    let file: File = options.from_str(text).map_err(|error| errors::explain(error, text))?;
    file.build().map_err(|fault| fault.locate(text))
}

/// Comes before parsing, since a newer file may have fields and kinds that this one lacks.
fn refuse_newer(text: &str) -> Result<(), Problem> {
    match field_value(text, "version") {
        Some(word) if word.parse::<u64>().is_ok_and(|version| version > VERSION) => {
            Err(fault_at(text, word, msg!("ron-newer", version = excerpt(word), known = VERSION)))
        }
        _ => Ok(()),
    }
}

impl File {
    fn build(self) -> Result<Document, FieldFault> {
        if self.version.is_some_and(|version| version != VERSION) {
            return Err(FieldFault::new("version", msg!("ron-bad-version", known = VERSION)));
        }
        let puzzle = self.puzzle.build()?;
        let progress = self.progress.build(puzzle.shared().slots())?;
        Ok(Document { title: self.title, author: self.author, notes: self.notes, puzzle, progress })
    }
}
