//! The fields of a Skyscrapers puzzle in RON and JSON, which differ only in a row of givens.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::side_clues;
use crate::contract::{Fields, Storable};
use crate::engine::{Problem, problem};
use crate::skyscrapers::model::{Cell, Clue, Grid, PARK, Side, Skyscrapers, Variant, Variants};
use crate::text::{Capped, FieldProblem, clean, excerpt};

/// Far above the largest size, so that a list of the wrong length is told its length.
const LONGEST_LIST: usize = 100;

type List<T> = Capped<T, LONGEST_LIST>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GridFields<Row> {
    size: usize,
    heights: Option<usize>,
    top: Option<List<u16>>,
    bottom: Option<List<u16>>,
    left: Option<List<u16>>,
    right: Option<List<u16>>,
    givens: Option<List<Row>>,
    #[serde(default)]
    diagonals: bool,
    #[serde(default)]
    sums: bool,
}

pub(crate) trait GivensRow: DeserializeOwned {
    /// How many words and strings the row is written in.
    fn words(&self) -> usize;

    fn cells(&self) -> Result<Vec<Option<u8>>, Problem>;
}

/// In RON: `". . 2 P ."`, or `"..2P."`.
impl GivensRow for String {
    fn words(&self) -> usize {
        1
    }

    fn cells(&self) -> Result<Vec<Option<u8>>, Problem> {
        let row = clean(self);
        let cell = |word: &str| match word {
            "." => Ok(None),
            "P" | "p" => Ok(Some(PARK)),
            _ => (word.parse().ok().filter(|&height| height != PARK).map(Some))
                .ok_or_else(|| problem!(Syntax, "fields-bad-given", found = excerpt(word))),
        };
        if row.trim().contains(char::is_whitespace) {
            row.split_whitespace().take(LONGEST_LIST).map(cell).collect()
        } else {
            row.trim().split_inclusive(|_| true).take(LONGEST_LIST).map(cell).collect()
        }
    }
}

/// In JSON: `[null, null, 2, 0, null]`.
impl GivensRow for List<Option<u8>> {
    fn words(&self) -> usize {
        self.0.len()
    }

    fn cells(&self) -> Result<Vec<Option<u8>>, Problem> {
        Ok(self.0.clone())
    }
}

impl<Row> GridFields<Row> {
    fn variants(&self) -> Variants {
        let is_on = |variant: &Variant| match variant {
            Variant::Diagonals => self.diagonals,
            Variant::Sums => self.sums,
        };
        Variant::ALL.iter().copied().filter(is_on).collect()
    }
}

impl<Row: GivensRow> Fields for GridFields<Row> {
    type Puzzle = Skyscrapers;

    fn build(self) -> Result<Skyscrapers, FieldProblem> {
        let size = self.size;
        Skyscrapers::new(size, size).map_err(|cause| FieldProblem::new("size", cause))?;
        let mut puzzle = Skyscrapers::new(size, self.heights.unwrap_or(size))
            .map_err(|cause| FieldProblem::new("heights", cause))?;
        puzzle.set_variants(self.variants());
        let sides = [self.top, self.bottom, self.left, self.right];
        for (side, clues) in Side::ALL.into_iter().zip(sides) {
            for (index, value) in (0..).zip(of_length(side.name(), clues, size)?) {
                (puzzle.set_clue(Clue::new(side, index), value))
                    .map_err(|cause| FieldProblem::new(side.name(), cause))?;
            }
        }
        let mut words_before = 0;
        for (row, written) in (0..).zip(of_length("givens", self.givens, size)?) {
            let in_row = |cause| FieldProblem::in_item("givens", words_before, cause);
            let cells = written.cells().map_err(in_row)?;
            if cells.len() != size {
                let cause = problem!(
                    InvalidPuzzle,
                    "fields-row-length",
                    row = row + 1,
                    found = cells.len(),
                    size = size
                );
                return Err(in_row(cause));
            }
            for (column, value) in (0..).zip(cells) {
                puzzle.set_given(Cell::new(row, column), value).map_err(in_row)?;
            }
            words_before += written.words();
        }
        Ok(puzzle)
    }
}

/// The list's items, or none if it was left out.
fn of_length<T>(
    field: &'static str,
    list: Option<List<T>>,
    size: usize,
) -> Result<Vec<T>, FieldProblem> {
    match list {
        Some(Capped(items)) if items.len() != size => {
            let cause = problem!(
                InvalidPuzzle,
                "fields-list-length",
                field = field,
                found = items.len(),
                size = size
            );
            Err(FieldProblem::new(field, cause))
        }
        _ => Ok(list.unwrap_or_default().0),
    }
}

impl Storable for Skyscrapers {
    type RonFields = GridFields<String>;
    type JsonFields = GridFields<List<Option<u8>>>;

    const TELLING_FIELD: &str = "size";

    fn ron_lines(&self) -> Vec<String> {
        let mut lines =
            vec![format!("size: {},", self.size()), format!("heights: {},", self.heights())];
        lines.extend(
            Side::ALL.map(|side| format!("{}: {:?},", side.name(), side_clues(self, side))),
        );
        if self.givens().next().is_some() {
            let width = if self.givens().any(|(_, height)| height > 9) { 2 } else { 1 };
            let words = Grid::from_fn(self.size(), |cell| match self.given(cell) {
                None => format!("{:>width$}", "."),
                Some(PARK) => format!("{:>width$}", "P"),
                Some(height) => format!("{height:>width$}"),
            });
            lines.push("givens: [".into());
            lines.extend(words.rows().map(|row| format!("    \"{}\",", row.join(" "))));
            lines.push("],".into());
        }
        lines.extend(self.variants().iter().map(|it| format!("{}: true,", it.name())));
        lines
    }

    fn json(&self) -> Value {
        let [top, bottom, left, right] = Side::ALL.map(|side| side_clues(self, side));
        let givens = Grid::from_fn(self.size(), |cell| self.given(cell));
        let mut object = json!({
            "size": self.size(), "heights": self.heights(),
            "top": top, "bottom": bottom, "left": left, "right": right,
            "givens": givens.rows().collect::<Vec<_>>(),
        });
        for &variant in Variant::ALL {
            object[variant.name()] = self.variants().contains(variant).into();
        }
        object
    }
}
