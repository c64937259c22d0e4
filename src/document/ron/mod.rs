//! Gridfall's own file: a puzzle, or a collection of them.

mod errors;
mod outline;
mod parse;
mod progress;
mod read;
mod set_aside;
#[cfg(test)]
mod tests;
mod tokens;
mod write;
mod write_collection;

use super::format_row::{FormatRow, Reader};
use super::{Collection, Document, json};
use crate::contract::InputText;
use crate::engine::problem;
use crate::text::{code_start, fields};
pub(crate) use tokens::has_comments;
use write::write_whole;

/// The latest version, which brought `set_aside`, and `helped` and `solved_before` in `progress`.
const VERSION: u64 = 3;
/// It brought collections, regions, marks, signs and themes.
const COLLECTION_VERSION: u64 = 2;

/// The earliest version that has all of the document's fields.
fn least_version(Document { puzzle, progress, set_aside, .. }: &Document) -> u64 {
    if progress.helped || progress.solved_before || !set_aside.is_empty() {
        return VERSION;
    }
    if puzzle.fits_first_version() { 1 } else { COLLECTION_VERSION }
}

pub(super) const ROW: FormatRow = FormatRow {
    name: "ron",
    title: "format-ron",
    extension: "ron",
    is_for: |_| true,
    reader: Reader::Own(|text| Ok((Collection::from_ron(text)?, Vec::new()))),
    write: |document| write_whole(document).ok_or_else(|| problem!(TooLarge, "out-too-large")),
    left_unsaid: |_| None,
};

/// A bracket that opens no list of numbers, an attribute, or a field of ours that is not JSON's.
pub(super) fn recognises(text: InputText) -> bool {
    let start = code_start(text.cleaned);
    let starts_item = |it: char| it.is_ascii_digit() || "-+\"'[".contains(it);
    start.strip_prefix('(').is_some_and(|inside| !code_start(inside).starts_with(starts_item))
        || start.starts_with("#![")
        || outline::opens_with_field(start)
        || !json::recognises(text) && fields(text.head()).any(|name| name == "puzzle")
}
