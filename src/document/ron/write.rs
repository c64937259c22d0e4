//! Writing the file, laid out for people and never past the size that can be opened.

use super::layout::{progress_lines, push_lines, puzzle_block, text_line};
use super::{VERSION, set_aside};
use crate::document::{Document, MAX_FILE_BYTES};
use crate::engine::{Problem, problem};

/// Three texts of this many bytes, however escaped, fit beside any puzzle and sheet.
const TEXT_THAT_ALWAYS_FITS: usize = 20_000;
const ENDING: &str = ")\n";

impl Document {
    /// The text of a Gridfall puzzle file, which [`Document::from_ron`] can always read.
    ///
    /// To stay within 32 MiB, the oldest undo history and checkpoints are left out. If even the
    /// title, author and notes are too long, they are cut; [`Document::to_text`] refuses instead.
    pub(crate) fn to_ron(&self) -> String {
        let mut texts = [&self.title, &self.author, &self.notes].map(String::as_str);
        loop {
            if let Some(file) = write(self, texts) {
                return file;
            }
            let longest = texts.map(str::len).into_iter().max().unwrap_or(0);
            let kept = (longest / 2).max(TEXT_THAT_ALWAYS_FITS);
            if longest <= kept {
                return self.clone().puzzle_only().out_of_collection().to_ron();
            }
            texts = texts.map(|text| &text[..text.floor_char_boundary(kept)]);
        }
    }
}

/// The file, unless the texts or the sheet would have to be cut.
pub(super) fn write_whole(document: &Document) -> Result<String, Problem> {
    write(document, [&document.title, &document.author, &document.notes])
        .ok_or_else(|| problem!(TooLarge, "out-too-large"))
}

fn write(document: &Document, texts: [&str; 3]) -> Option<String> {
    let mut file = format!("(\n    version: {VERSION},\n");
    push_lines(&mut file, 1, &puzzle_lines(document, texts)?);
    let room = MAX_FILE_BYTES.checked_sub(file.len() + ENDING.len())?;
    push_lines(&mut file, 1, &progress_lines("progress", &document.progress, room)?);
    Some(file + ENDING)
}

/// Every field but the version and the progress, unless what is set aside is too large.
pub(super) fn puzzle_lines(document: &Document, texts: [&str; 3]) -> Option<Vec<String>> {
    let named = ["title", "author", "notes"].into_iter().zip(texts);
    let method = document.method.and_then(|it| document.puzzle.as_dyn().methods().get(it));
    let named = [("section", &*document.section)].into_iter().chain(named);
    let named = named.chain(method.map(|method| ("method", method.name)));
    let mut lines = Vec::from_iter(named.filter_map(|(name, text)| text_line(name, text)));
    lines.extend(puzzle_block("puzzle: ", &document.puzzle));
    lines.extend(set_aside::lines(&document.set_aside)?);
    Some(lines)
}
