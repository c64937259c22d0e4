//! Writing any format.

use super::format_row::cannot_hold;
use super::{Document, Format};
use crate::engine::Problem;

impl Document {
    /// The puzzle in this format, as the contents of a file.
    ///
    /// # Errors
    /// If the format would drop one of its rules, or the text would be read as another puzzle.
    pub fn to_text(&self, format: Format) -> Result<String, Problem> {
        let row = format.row();
        let text = (row.write)(self)?;
        let reads_back =
            || Self::from_bytes(text.as_bytes(), None).is_ok_and(|back| back.puzzle == self.puzzle);
        match (row.left_unsaid)(&self.puzzle) {
            Some(what) if !reads_back() => Err(cannot_hold(row.title, what)),
            _ => Ok(text),
        }
    }
}
