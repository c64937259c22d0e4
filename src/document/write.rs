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
        let solve = || self.puzzle.as_dyn().only_solution(&Control::default());
        let solution = format.is_playable().then(solve).transpose()?.and_then(Result::ok);
        self.to_text_in(format, Language::English, &solution.unwrap_or_default())
    }

    /// The puzzle in this format, with any rules in this language. A playable link checks answers
    /// against the cells of `solution`, unless that is empty.
    pub(crate) fn to_text_in(
        &self,
        format: Format,
        language: Language,
        solution: &[u8],
    ) -> Result<String, Problem> {
        let row = format.row();
        let text = (row.write)(self, language, solution)?;
        let reads_back =
            || Self::from_bytes(text.as_bytes(), None).is_ok_and(|back| back.puzzle == self.puzzle);
        match (row.left_unsaid)(&self.puzzle) {
            Some(what) if !reads_back() => Err(cannot_hold(row.title, what)),
            _ => Ok(text),
        }
    }
}
