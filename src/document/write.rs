//! Writing any format.

use super::format_row::cannot_hold;
use super::{Document, Format};
use crate::engine::{Control, Language, Problem};

impl Document {
    /// The puzzle in this format, as the contents of a file. A link has its rules in English.
    ///
    /// # Errors
    /// If the format would drop one of its rules, or the text would be read as another puzzle.
    pub fn to_text(&self, format: Format) -> Result<String, Problem> {
        self.to_text_in(format, Language::English, &Control::default())
    }

    /// The puzzle in this format, with any rules in this language. A playable link needs the
    /// solution, which `control` can stop the search for.
    pub(crate) fn to_text_in(
        &self,
        format: Format,
        language: Language,
        control: &Control,
    ) -> Result<String, Problem> {
        let row = format.row();
        let text = (row.write)(self, language, control)?;
        let reads_back =
            || Self::from_bytes(text.as_bytes(), None).is_ok_and(|back| back.puzzle == self.puzzle);
        match (row.left_unsaid)(&self.puzzle) {
            Some(what) if !reads_back() => Err(cannot_hold(row.title, what)),
            _ => Ok(text),
        }
    }
}
