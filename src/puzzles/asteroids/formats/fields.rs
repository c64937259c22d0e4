//! The fields of a row of asteroids in RON and JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Asteroids;
use crate::contract::{Fields, Storable};
use crate::text::{Capped, FieldProblem};

const VALUES_IN_A_LINE: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RowFields {
    asteroids: Capped<i32, { Asteroids::MAX_COUNT }>,
}

impl Fields for RowFields {
    type Puzzle = Asteroids;

    fn build(self) -> Result<Asteroids, FieldProblem> {
        let zero = self.asteroids.0.iter().position(|&value| value == 0).unwrap_or(0);
        Asteroids::new(self.asteroids.0)
            .map_err(|cause| FieldProblem::in_item("asteroids", zero, cause))
    }
}

impl Storable for Asteroids {
    type RonFields = RowFields;
    type JsonFields = RowFields;

    const TELLING_FIELD: &str = "asteroids";

    fn ron_lines(&self) -> Vec<String> {
        if self.values().len() <= VALUES_IN_A_LINE {
            return vec![format!("asteroids: {:?},", self.values())];
        }
        let line = |values| format!("    {},", format!("{values:?}").trim_matches(['[', ']']));
        let lines = self.values().chunks(VALUES_IN_A_LINE).map(line);
        ["asteroids: [".into()].into_iter().chain(lines).chain(["],".into()]).collect()
    }

    fn json(&self) -> Value {
        json!({ "asteroids": self.values() })
    }
}
