//! Writing a collection, in the roomiest layout that can be opened again.

use super::VERSION;
use super::layout::{block, progress_lines, push_lines, text_line};
use super::write::{puzzle_lines, write_whole};
use crate::document::{Collection, Document, MAX_FILE_BYTES};
use crate::engine::{Problem, Progress, problem};

const ENDING: &str = "    ],\n)\n";

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Indented,
    OneALine,
    OneALineWithoutHistory,
}

impl Collection {
    /// The text of the Gridfall file that holds it. An entry that could not be read is left out, and
    /// a lone puzzle is written as an ordinary puzzle file.
    ///
    /// To stay within 32 MiB, the undo history is left out.
    ///
    /// # Errors
    /// If it has no puzzle, or more than a file can hold.
    pub fn to_ron(&self) -> Result<String, Problem> {
        let documents: Vec<&Document> = self.documents().collect();
        Self::check_count(documents.len())?;
        match documents[..] {
            [] => Err(problem!(CannotHold, "collection-empty")),
            [only] if !self.has_front_matter() => write_whole(only),
            _ => [Layout::Indented, Layout::OneALine, Layout::OneALineWithoutHistory]
                .into_iter()
                .find_map(|layout| write(self, &documents, layout))
                .ok_or_else(|| problem!(TooLarge, "collection-too-large")),
        }
    }

    /// The text of a collection in the making, which may have texts and no puzzle yet.
    pub(crate) fn to_draft_ron(&self) -> Result<String, Problem> {
        let empty = self.entries.is_empty().then(|| write(self, &[], Layout::Indented));
        empty.flatten().map_or_else(|| self.to_ron(), Ok)
    }
}

/// The file, if it fits.
fn write(collection: &Collection, documents: &[&Document], layout: Layout) -> Option<String> {
    let mut file = format!("(\n    version: {VERSION},\n");
    let Collection { title, editor, introduction, .. } = collection;
    for (name, text) in [("title", title), ("editor", editor), ("introduction", introduction)] {
        push_lines(&mut file, 1, text_line(name, text).as_slice());
    }
    file.push_str("    puzzles: [\n");
    for document in documents {
        let lines = block("", entry_lines(document, layout)?);
        match layout {
            Layout::Indented => push_lines(&mut file, 2, &lines),
            _ => file.extend(lines.iter().map(|line| line.trim_start()).chain(["\n"])),
        }
        if file.len() + ENDING.len() > MAX_FILE_BYTES {
            return None;
        }
    }
    Some(file + ENDING)
}

fn entry_lines(document: &Document, layout: Layout) -> Option<Vec<String>> {
    let Document { title, author, notes, progress, .. } = document;
    let progress = match layout {
        Layout::OneALineWithoutHistory => {
            &Progress { undo: Vec::new(), redo: Vec::new(), ..progress.clone() }
        }
        _ => progress,
    };
    let mut lines = puzzle_lines(document, [title, author, notes])?;
    lines.extend(progress_lines("progress", progress, MAX_FILE_BYTES)?);
    Some(lines)
}
