//! Writing the file, laid out for people and never past the size that can be opened.

use super::{VERSION, progress};
use crate::document::{Document, MAX_FILE_BYTES};

/// Three texts of this many bytes, however escaped, fit beside any puzzle and sheet.
const TEXT_THAT_ALWAYS_FITS: usize = 20_000;
const ENDING: &str = ")\n";

impl Document {
    /// The text of a Gridfall puzzle file, which [`Document::from_ron`] can always read.
    ///
    /// To stay within 32 MiB, the oldest undo history and checkpoints are left out. If even the
    /// title, author and notes are too long, they are cut; [`Document::to_text`] refuses instead.
    pub fn to_ron(&self) -> String {
        let mut texts = [&self.title, &self.author, &self.notes].map(String::as_str);
        loop {
            if let Some(file) = write(self, texts) {
                return file;
            }
            let longest = texts.map(str::len).into_iter().max().unwrap_or(0);
            let kept = (longest / 2).max(TEXT_THAT_ALWAYS_FITS);
            if longest <= kept {
                return Self { progress: Default::default(), ..self.clone() }.to_ron();
            }
            texts = texts.map(|text| &text[..text.floor_char_boundary(kept)]);
        }
    }
}

/// The file, unless the texts or the sheet would have to be cut.
pub(super) fn write_whole(document: &Document) -> Option<String> {
    write(document, [&document.title, &document.author, &document.notes])
}

fn write(document: &Document, texts: [&str; 3]) -> Option<String> {
    let mut file = format!("(\n    version: {VERSION},\n");
    for (name, text) in ["title", "author", "notes"].into_iter().zip(texts) {
        if !text.is_empty() {
            file += &format!("    {name}: {},\n", quoted(text));
        }
    }
    let kind = document.puzzle.kind().ron_name();
    push_block(&mut file, &format!("puzzle: {kind}"), &document.puzzle.ron_lines());
    let room = MAX_FILE_BYTES.checked_sub(file.len() + ENDING.len())?;
    if !document.progress.is_empty() {
        push_block(&mut file, "progress: ", &progress::lines(&document.progress, room)?);
    }
    Some(file + ENDING)
}

/// RON takes Rust's escapes; `Debug` leaves apostrophes and letters of any script as they are.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}

fn push_block(file: &mut String, opening: &str, lines: &[String]) {
    file.extend(["    ", opening, "(\n"]);
    file.extend(lines.iter().flat_map(|line| ["        ", line, "\n"]));
    file.push_str("    ),\n");
}
