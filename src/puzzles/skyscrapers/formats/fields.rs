//! The fields of a Skyscrapers puzzle in RON and JSON, which differ only in how a row is written.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{further_fields, side_clues};
use crate::contract::{Fields, Storable};
use crate::engine::{Problem, problem};
use crate::skyscrapers::model::{Clue, Grid, PARK, Side, Skyscrapers, Variant, symbol_or_dot};
use crate::text::{Capped, FieldProblem, clean, excerpt};

/// The most items read from a list. It is far above the largest size, so that the error for a list
/// of the wrong length can give that length.
const LONGEST_LIST: usize = 100;
/// The most names read from a list, which is above the number of places for signs in the largest
/// grid.
const MOST_NAMES: usize = 1000;

type List<T> = Capped<T, LONGEST_LIST>;
type Names = Option<Capped<String, MOST_NAMES>>;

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
    regions: Option<List<Row>>,
    odd: Names,
    even: Names,
    less: Names,
    locked: Names,
    symmetry: Option<String>,
}

/// A row of givens or of regions.
pub(crate) trait GridRow: DeserializeOwned {
    /// How many words and strings the row is written in.
    fn words(&self) -> usize;

    fn givens(&self) -> Result<Vec<Option<u8>>, Problem>;

    fn regions(&self) -> Result<Vec<u16>, Problem>;
}

/// Reads each word of the row, or each character if it is one word.
fn each_cell<T>(row: &str, read: impl Fn(&str) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
    let row = clean(row);
    if row.trim().contains(char::is_whitespace) {
        row.split_whitespace().take(LONGEST_LIST).map(read).collect()
    } else {
        row.trim().split_inclusive(|_| true).take(LONGEST_LIST).map(read).collect()
    }
}

fn not_a_region(word: &str) -> Problem {
    problem!(Syntax, "fields-not-a-region", found = excerpt(word))
}

/// A row in RON is a string: `". . 2 P ."`, or `"..2P."`.
impl GridRow for String {
    fn words(&self) -> usize {
        1
    }

    fn givens(&self) -> Result<Vec<Option<u8>>, Problem> {
        each_cell(self, |word| match word {
            "." => Ok(None),
            "P" | "p" => Ok(Some(PARK)),
            _ => (word.parse().ok().filter(|&height| height != PARK).map(Some))
                .ok_or_else(|| problem!(Syntax, "fields-bad-given", found = excerpt(word))),
        })
    }

    fn regions(&self) -> Result<Vec<u16>, Problem> {
        each_cell(self, |word| word.parse().map_err(|_| not_a_region(word)))
    }
}

/// A row in JSON is a list: `[null, null, 2, 0, null]`.
impl GridRow for List<Option<u8>> {
    fn words(&self) -> usize {
        self.0.len()
    }

    fn givens(&self) -> Result<Vec<Option<u8>>, Problem> {
        Ok(self.0.clone())
    }

    fn regions(&self) -> Result<Vec<u16>, Problem> {
        self.0
            .iter()
            .map(|number| number.map(u16::from).ok_or_else(|| not_a_region("null")))
            .collect()
    }
}

/// A field with a row for each row of the grid, or with none if it was left out.
struct Rows<Row> {
    field: &'static str,
    rows: Vec<Row>,
}

impl<Row: GridRow> Rows<Row> {
    fn new(
        field: &'static str,
        list: Option<List<Row>>,
        size: usize,
    ) -> Result<Self, FieldProblem> {
        Ok(Self { field, rows: of_length(field, list, size)? })
    }

    fn problem_in(&self, row: usize, cause: Problem) -> FieldProblem {
        FieldProblem::in_item(self.field, self.rows[..row].iter().map(Row::words).sum(), cause)
    }

    fn read<T>(
        &self,
        cells: fn(&Row) -> Result<Vec<T>, Problem>,
    ) -> Result<Vec<Vec<T>>, FieldProblem> {
        let (field, size) = (self.field, self.rows.len());
        let read = |(row, written): (usize, &Row)| {
            let whole = cells(written).and_then(|cells| match cells.len() {
                found if found == size => Ok(cells),
                found => Err(problem!(
                    InvalidPuzzle,
                    "fields-row-length",
                    field = field,
                    row = row + 1,
                    found = found,
                    size = size
                )),
            });
            whole.map_err(|cause| self.problem_in(row, cause))
        };
        self.rows.iter().enumerate().map(read).collect()
    }
}

impl<Row: GridRow> Fields for GridFields<Row> {
    type Puzzle = Skyscrapers;

    fn build(self) -> Result<Skyscrapers, FieldProblem> {
        let size = self.size;
        Skyscrapers::new(size, size).map_err(|cause| FieldProblem::new("size", cause))?;
        let mut puzzle = Skyscrapers::new(size, self.heights.unwrap_or(size))
            .map_err(|cause| FieldProblem::new("heights", cause))?;
        puzzle
            .set_variants(Variant::Diagonals.when(self.diagonals) | Variant::Sums.when(self.sums));
        let sides = [self.top, self.bottom, self.left, self.right];
        for (side, clues) in Side::ALL.into_iter().zip(sides) {
            for (index, value) in (0..).zip(of_length(side.name(), clues, size)?) {
                (puzzle.set_clue(Clue::new(side, index), value))
                    .map_err(|cause| FieldProblem::new(side.name(), cause))?;
            }
        }
        let givens = Rows::new("givens", self.givens, size)?;
        for (cell, value) in puzzle.cells().zip(givens.read(Row::givens)?.concat()) {
            puzzle
                .set_given(cell, value)
                .map_err(|cause| givens.problem_in(cell.row.into(), cause))?;
        }
        if let Some(list) = self.regions.filter(|list| !list.0.is_empty()) {
            let rows = Rows::new("regions", Some(list), size)?;
            further_fields::set_regions(&mut puzzle, &rows.read(Row::regions)?)
                .map_err(|(row, cause)| rows.problem_in(row, cause))?;
        }
        let names = [self.odd, self.even, self.less, self.locked];
        further_fields::read_names(&mut puzzle, names.map(|list| list.unwrap_or_default().0))?;
        if let Some(name) = self.symmetry {
            puzzle.theme.symmetry = further_fields::symmetry(&name)?;
        }
        Ok(puzzle)
    }
}

/// The list's items, or none if it was left out. Fails unless it has `size` items.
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
            let word = |cell| format!("{:>width$}", symbol_or_dot(self.given(cell)));
            let words = Grid::from_fn(self.size(), word);
            let rows = words.rows().map(|row| format!("{:?}", row.join(" ")));
            lines.extend(further_fields::ron_block("givens", rows));
        }
        lines.extend(self.diagonals().then(|| "diagonals: true,".into()));
        lines.extend(self.sums().then(|| "sums: true,".into()));
        lines.extend(further_fields::ron_lines(self));
        lines
    }

    fn json(&self) -> Value {
        let [top, bottom, left, right] = Side::ALL.map(|side| side_clues(self, side));
        let givens = Grid::from_fn(self.size(), |cell| self.given(cell));
        let mut object = json!({
            "size": self.size(), "heights": self.heights(),
            "top": top, "bottom": bottom, "left": left, "right": right,
            "givens": givens.rows().collect::<Vec<_>>(),
            "diagonals": self.diagonals(), "sums": self.sums(),
        });
        further_fields::add_json(self, &mut object);
        object
    }
}
