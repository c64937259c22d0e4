//! The fields of one puzzle, or of a collection around its list. Places count from the text given.

use ron::extensions::Extensions;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::progress::SavedProgress;
use super::set_aside::SavedSetAside;
use super::{VERSION, errors};
use crate::document::{Document, FrontMatter};
use crate::engine::{Problem, problem};
use crate::puzzles::RonBody;
use crate::text::{FieldProblem, excerpt, field_value, problem_at};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFields {
    version: Option<u64>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    section: String,
    method: Option<String>,
    puzzle: RonBody,
    #[serde(default)]
    progress: SavedProgress,
    #[serde(default)]
    set_aside: SavedSetAside,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CollectionFields {
    version: Option<u64>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    editor: String,
    #[serde(default)]
    introduction: String,
    puzzles: Vec<IgnoredAny>,
}

pub(super) fn document(text: &str) -> Result<Document, Problem> {
    parse::<PuzzleFields>(text)?.build().map_err(|problem| problem.locate(text))
}

/// The texts of a collection, and how many entries its list has.
pub(super) fn front_matter(text: &str) -> Result<(FrontMatter, usize), Problem> {
    let CollectionFields { version, title, editor, introduction, puzzles } = parse(text)?;
    check_version(version).map_err(|problem| problem.locate(text))?;
    Ok((FrontMatter { title, editor, introduction }, puzzles.len()))
}

/// Refuses a file of a newer version. This comes before parsing, since such a file may have fields
/// and kinds that this version lacks.
pub(super) fn refuse_newer(text: &str) -> Result<(), Problem> {
    match field_value(text, "version") {
        Some(word) if word.parse::<u64>().is_ok_and(|version| version > VERSION) => {
            let cause =
                problem!(NewerVersion, "ron-newer", version = excerpt(word), known = VERSION);
            Err(problem_at(text, word, cause))
        }
        _ => Ok(()),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    refuse_newer(text)?;
    let extensions = Extensions::UNWRAP_VARIANT_NEWTYPES | Extensions::IMPLICIT_SOME;
    let options = ron::Options::default().with_default_extension(extensions);
    options.from_str(text).map_err(|error| errors::explain(error, text))
}

fn check_version(version: Option<u64>) -> Result<(), FieldProblem> {
    match version {
        None | Some(1..=VERSION) => Ok(()),
        _ => {
            Err(FieldProblem::new("version", problem!(Syntax, "ron-bad-version", known = VERSION)))
        }
    }
}

impl PuzzleFields {
    fn build(self) -> Result<Document, FieldProblem> {
        check_version(self.version)?;
        let puzzle = self.puzzle.build()?;
        let progress = self.progress.build(puzzle.as_dyn().slots())?;
        let method = self.method.map(|name| puzzle.method_index(Some(&name))).transpose();
        let method = method.map_err(|problem| FieldProblem::new("method", problem))?;
        let Self { title, author, notes, section, set_aside, .. } = self;
        let set_aside = set_aside.build()?;
        Ok(Document { title, author, notes, puzzle, section, method, progress, set_aside })
    }
}
