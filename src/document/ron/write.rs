//! Writing the file, laid out for people and never past the size that can be opened.

use super::{LONE_VERSION, VERSION, progress};
use crate::document::{Document, MAX_FILE_BYTES};
use crate::engine::Progress;

/// Three texts of this many bytes, however escaped, fit beside any puzzle and sheet.
const TEXT_THAT_ALWAYS_FITS: usize = 20_000;
const INDENT: &str = "    ";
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
    let version = if document.puzzle.fits_first_version() { LONE_VERSION } else { VERSION };
    let mut file = format!("(\n    version: {version},\n");
    push_lines(&mut file, 1, &puzzle_lines(document, texts));
    let room = MAX_FILE_BYTES.checked_sub(file.len() + ENDING.len())?;
    push_lines(&mut file, 1, &progress_lines(&document.progress, room)?);
    Some(file + ENDING)
}

/// Every field but the version and the progress.
pub(super) fn puzzle_lines(document: &Document, texts: [&str; 3]) -> Vec<String> {
    let named = ["title", "author", "notes"].into_iter().zip(texts);
    let opening = format!("puzzle: {}", document.puzzle.kind().ron_name());
    let puzzle = block(&opening, document.puzzle.ron_lines());
    named.filter_map(|(name, text)| text_line(name, text)).chain(puzzle).collect()
}

/// The field `progress` in at most this many bytes, unless the sheet does not fit.
pub(super) fn progress_lines(progress: &Progress, bytes: usize) -> Option<Vec<String>> {
    match progress.is_empty() {
        true => Some(Vec::new()),
        false => Some(block("progress: ", progress::lines(progress, bytes)?)),
    }
}

/// RON takes Rust's escapes; `Debug` leaves apostrophes and letters of any script as they are.
pub(super) fn text_line(name: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("{name}: {text:?},"))
}

/// The lines in round brackets, as a field's value or an item of a list.
pub(super) fn block(opening: &str, lines: Vec<String>) -> Vec<String> {
    let inside = lines.into_iter().map(|line| INDENT.to_owned() + &line);
    [format!("{opening}(")].into_iter().chain(inside).chain(["),".to_owned()]).collect()
}

pub(super) fn push_lines(file: &mut String, depth: usize, lines: &[String]) {
    let indent = INDENT.repeat(depth);
    file.extend(lines.iter().flat_map(|line| [&indent, line, "\n"]));
}
