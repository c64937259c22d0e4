//! Laying out the parts of a file as indented lines.

use super::progress;
use crate::engine::Progress;
use crate::puzzles::AnyPuzzle;

const INDENT: &str = "    ";

pub(super) fn puzzle_block(lead: &str, puzzle: &AnyPuzzle) -> Vec<String> {
    block(&format!("{lead}{}", puzzle.kind().ron_name()), puzzle.ron_lines())
}

/// A field of this name in at most this many bytes, unless the sheet does not fit.
pub(super) fn progress_lines(name: &str, progress: &Progress, bytes: usize) -> Option<Vec<String>> {
    match progress.is_empty() {
        true => Some(Vec::new()),
        false => Some(block(&format!("{name}: "), progress::lines(progress, bytes)?)),
    }
}

/// A field with a text, unless that is empty.
/// RON takes Rust's escapes; `Debug` leaves apostrophes and letters of any script as they are.
pub(super) fn text_line(name: &str, text: &str) -> Option<String> {
    (!text.is_empty()).then(|| format!("{name}: {text:?},"))
}

/// The lines in round brackets, as a field's value or an item of a list.
pub(super) fn block(opening: &str, lines: Vec<String>) -> Vec<String> {
    indented(&format!("{opening}("), lines, "),")
}

pub(super) fn indented(first: &str, lines: Vec<String>, last: &str) -> Vec<String> {
    let inside = lines.into_iter().map(|line| INDENT.to_owned() + &line);
    [first.to_owned()].into_iter().chain(inside).chain([last.to_owned()]).collect()
}

pub(super) fn push_lines(file: &mut String, depth: usize, lines: &[String]) {
    let indent = INDENT.repeat(depth);
    file.extend(lines.iter().flat_map(|line| [&indent, line, "\n"]));
}
