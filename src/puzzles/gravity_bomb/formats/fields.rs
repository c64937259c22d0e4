//! The fields of a board in RON and JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{GravityBomb, board_of};
use crate::contract::{Fields, Storable};
use crate::text::{Capped, FieldProblem};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardFields {
    board: Capped<String, { GravityBomb::MAX_SIDE }>,
}

impl Fields for BoardFields {
    type Puzzle = GravityBomb;

    fn build(self) -> Result<GravityBomb, FieldProblem> {
        board_of(&self.board.0).map_err(|(row, cause)| match self.board.0.len() {
            0 => FieldProblem::new("board", cause),
            _ => FieldProblem::in_item("board", row, cause),
        })
    }
}

impl Storable for GravityBomb {
    type RonFields = BoardFields;
    type JsonFields = BoardFields;

    const TELLING_FIELD: &str = "board";

    fn ron_lines(&self) -> Vec<String> {
        let rows = self.to_rows().into_iter().map(|row| format!("    \"{row}\","));
        ["board: [".into()].into_iter().chain(rows).chain(["],".into()]).collect()
    }

    fn json(&self) -> Value {
        json!({ "board": self.to_rows() })
    }
}
