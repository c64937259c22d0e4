//! The fields of a board in RON and JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{GravityBomb, board_of};
use crate::text::{Capped, FieldFault};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fields {
    board: Capped<String, { GravityBomb::MAX_SIDE }>,
}

impl Fields {
    pub(crate) fn build(self) -> Result<GravityBomb, FieldFault> {
        board_of(&self.board.0).map_err(|(row, cause)| match self.board.0.len() {
            0 => FieldFault::new("board", cause),
            _ => FieldFault::in_item("board", row, cause),
        })
    }

    pub(crate) fn ron_lines(board: &GravityBomb) -> Vec<String> {
        let rows = board.to_rows().into_iter().map(|row| format!("    \"{row}\","));
        ["board: [".into()].into_iter().chain(rows).chain(["],".into()]).collect()
    }

    pub(crate) fn json(board: &GravityBomb) -> Value {
        json!({ "board": board.to_rows() })
    }
}
