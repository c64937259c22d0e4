//! A puzzle's part of Gridfall's own RON and JSON.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::text::FieldProblem;

/// A kind that can be written as fields, and read from them.
pub(crate) trait Storable: Sized {
    type RonFields: Fields<Puzzle = Self>;
    type JsonFields: Fields<Puzzle = Self>;

    /// The field that tells this kind in a JSON object that has no `kind`.
    const TELLING_FIELD: &str;

    /// The fields in RON, laid out for people.
    fn ron_lines(&self) -> Vec<String>;

    /// The fields as one JSON object.
    fn json(&self) -> Value;
}

/// Fields as they were parsed, and not yet checked.
pub(crate) trait Fields: DeserializeOwned {
    type Puzzle;

    fn build(self) -> Result<Self::Puzzle, FieldProblem>;
}
