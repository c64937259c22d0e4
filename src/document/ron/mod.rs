//! Gridfall's own file: a puzzle, or a collection of them.

mod errors;
mod layout;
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
use super::{Collection, json};
use crate::contract::InputText;
use crate::text::{code_start, fields};
pub(crate) use tokens::has_comments;
use write::write_whole;

/// The version that is written. Every field is read in any version up to it.
const VERSION: u64 = 3;

pub(super) const ROW: FormatRow = FormatRow {
    name: "ron",
    title: "format-ron",
    extension: "ron",
    is_for: |_| true,
    is_playable: false,
    reader: Reader::Own(|text| Ok((Collection::from_ron(text)?, Vec::new()))),
    write: |document, _, _| write_whole(document),
    left_unsaid: |_| None,
};

/// Whether the text starts as RON does: with a bracket that opens no list
/// of numbers, an attribute, or a field of ours that is not JSON's.
pub(super) fn recognises(text: InputText) -> bool {
    let start = code_start(text.cleaned);
    let starts_item = |it: char| it.is_ascii_digit() || "-+\"'[".contains(it);
    start.strip_prefix('(').is_some_and(|inside| !code_start(inside).starts_with(starts_item))
        || start.starts_with("#![")
        || outline::opens_with_field(start)
        || !json::recognises(text) && fields(text.head()).any(|name| name == "puzzle")
}
