//! What a document has set aside, in the file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::progress::SavedProgress;
use super::write::{block, indented, progress_lines, puzzle_block, text_line};
use crate::document::{MAX_FILE_BYTES, OtherSize, SetAside};
use crate::puzzles::RonBody;
use crate::text::FieldProblem;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedSetAside {
    unfinished: String,
    sizes: Vec<SavedSize>,
    moves: BTreeMap<u32, SavedProgress>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSize {
    uncut: RonBody,
    #[serde(default)]
    unfinished: String,
}

impl SavedSetAside {
    pub(super) fn build(self) -> Result<SetAside, FieldProblem> {
        let size = |SavedSize { uncut, unfinished }| {
            uncut.build().map(|uncut| OtherSize { uncut, unfinished }.into())
        };
        let moves = |(slots, saved): (u32, SavedProgress)| {
            saved.build(slots as usize).map(|progress| (slots as usize, progress))
        };
        // The puzzle's own fields have the same names as these, and must not get the blame.
        let blamed = |problem: FieldProblem| problem.within("set_aside");
        Ok(SetAside {
            unfinished: self.unfinished,
            sizes: self.sizes.into_iter().map(size).collect::<Result<_, _>>().map_err(blamed)?,
            moves: self.moves.into_iter().map(moves).collect::<Result<_, _>>().map_err(blamed)?,
        })
    }
}

/// The field `set_aside`, unless a sheet in it is too large for a file.
pub(super) fn lines(aside: &SetAside) -> Option<Vec<String>> {
    if aside.is_empty() {
        return Some(Vec::new());
    }
    let mut lines = Vec::from_iter(text_line("unfinished", &aside.unfinished));
    let size_lines = |size: &OtherSize| {
        let mut lines = puzzle_block("uncut", &size.uncut);
        lines.extend(text_line("unfinished", &size.unfinished));
        block("", lines)
    };
    if !aside.sizes.is_empty() {
        let sizes = aside.sizes.iter().flat_map(|size| size_lines(size));
        lines.extend(indented("sizes: [", sizes.collect(), "],"));
    }
    let mut moves = Vec::new();
    for (slots, progress) in &aside.moves {
        moves.extend(progress_lines(&slots.to_string(), progress, MAX_FILE_BYTES)?);
    }
    if !moves.is_empty() {
        lines.extend(indented("moves: {", moves, "},"));
    }
    Some(block("set_aside: ", lines))
}
