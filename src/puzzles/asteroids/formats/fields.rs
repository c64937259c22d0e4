//! The fields of a row of asteroids in RON and JSON.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Asteroids;
use crate::text::{Capped, FieldFault};

const VALUES_IN_A_LINE: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fields {
    asteroids: Capped<i32, { Asteroids::MAX_COUNT }>,
}

impl Fields {
    pub(crate) fn build(self) -> Result<Asteroids, FieldFault> {
        let zero = self.asteroids.0.iter().position(|&value| value == 0).unwrap_or(0);
        Asteroids::new(self.asteroids.0)
            .map_err(|cause| FieldFault::in_item("asteroids", zero, cause))
    }

    pub(crate) fn ron_lines(row: &Asteroids) -> Vec<String> {
        if row.values().len() <= VALUES_IN_A_LINE {
            return vec![format!("asteroids: {:?},", row.values())];
        }
        let line = |values| format!("    {},", format!("{values:?}").trim_matches(['[', ']']));
        let lines = row.values().chunks(VALUES_IN_A_LINE).map(line);
        ["asteroids: [".into()].into_iter().chain(lines).chain(["],".into()]).collect()
    }

    pub(crate) fn json(row: &Asteroids) -> Value {
        json!({ "asteroids": row.values() })
    }
}
