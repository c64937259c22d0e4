//! What a document has set aside, in the file.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::layout::{block, indented, progress_lines, puzzle_block, text_line};
use super::progress::SavedProgress;
use crate::document::{MAX_FILE_BYTES, SetAside};
use crate::puzzles::RonBody;
use crate::text::FieldProblem;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedSetAside {
    unfinished: BTreeMap<usize, String>,
    sizes: Vec<RonBody>,
    moves: BTreeMap<u32, SavedProgress>,
}

impl SavedSetAside {
    pub(super) fn build(self) -> Result<SetAside, FieldProblem> {
        let size = |body: RonBody| body.build().map(Arc::new);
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

/// The lines of the field `set_aside`, or `None` if a sheet in it is too large for a file.
pub(super) fn lines(aside: &SetAside) -> Option<Vec<String>> {
    if aside.is_empty() {
        return Some(Vec::new());
    }
    let unfinished =
        aside.unfinished.iter().filter_map(|(slots, text)| text_line(&slots.to_string(), text));
    let sizes = aside.sizes.iter().flat_map(|puzzle| puzzle_block("", puzzle));
    let mut moves = Vec::new();
    for (slots, progress) in &aside.moves {
        moves.extend(progress_lines(&slots.to_string(), progress, MAX_FILE_BYTES)?);
    }
    let fields = [
        ("unfinished: {", unfinished.collect(), "},"),
        ("sizes: [", sizes.collect(), "],"),
        ("moves: {", moves, "},"),
    ];
    let filled = fields.into_iter().filter(|(_, lines, _)| !lines.is_empty());
    let lines = filled.flat_map(|(first, lines, last)| indented(first, lines, last));
    Some(block("set_aside: ", lines.collect()))
}
