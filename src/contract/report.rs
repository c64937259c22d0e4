//! A puzzle's answer as `gridfall-cli solve` prints it.

use serde_json::Value;

use crate::engine::Language;

/// A puzzle's answer. It is worded only when asked, so that the time of solving can be told apart.
pub(crate) trait Report {
    /// Adds its fields to the JSON object of its file.
    fn add_json(&self, object: &mut Value);

    /// The answer for people, with no line break at the end.
    fn text(&self, language: Language) -> String;
}
