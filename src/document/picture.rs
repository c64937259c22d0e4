//! A screenshot or a photo as a file like any other.

use super::Document;
use super::format_row::{FormatRow, Reader};
use super::gather::{Gathered, Gatherer};
use crate::engine::{Control, Problem, Progress, problem};
use crate::puzzles::Kind;
use crate::puzzles::skyscrapers::scan;
use crate::vision::Photo;

/// The kind of every puzzle that is read from a picture.
pub(crate) const PICTURED_KIND: Kind = Kind::Skyscrapers;

pub(super) const ROW: FormatRow = FormatRow {
    name: "picture",
    title: "format-picture",
    extension: "png",
    is_for: |_| false,
    is_playable: false,
    reader: Reader::Picture,
    write: |_, _, _| Err(problem!(CannotHold, "picture-not-text")),
    left_unsaid: |_| None,
};

/// Reads a picture. Each grid is a puzzle, and every full-size digit in it is a given. Pencil
/// marks are the player's.
pub(super) fn read(bytes: &[u8]) -> Result<Gathered, Problem> {
    let grids = scan(&Photo::decode(bytes)?, &Control::default())?;
    if grids.is_empty() {
        return Err(problem!(UnknownFormat, "picture-no-grid"));
    }
    let mut gatherer = Gatherer::new("", grids.len())?;
    for grid in grids {
        let progress = Progress { sheet: grid.sheet_of_marks(), ..Progress::default() };
        let document = Document { progress, ..Document::new(grid.puzzle.clone()) };
        gatherer.add("", Ok((document, grid.warnings())));
    }
    gatherer.finish()
}
