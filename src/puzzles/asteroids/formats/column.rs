//! Asteroids as a column of a spreadsheet, perhaps numbered, perhaps with its thousands set apart.

use crate::text::{
    Form, List, cells, is_integer, is_one_number, is_spelt, list_words, offset_of, thousands_mark,
    values, whole,
};

const PADDING: [char; 5] = [' ', '\t', ',', ';', '"'];
/// The headings that a column of row numbers may have. A data frame leaves its heading empty.
const NUMBER_HEADINGS: [&str; 11] =
    ["", "#", "№", "n", "i", "no", "nr", "id", "index", "number", "номер"];

pub(super) struct Column<'a> {
    /// The column's values. A numbered row that lacks its value has an empty cell.
    pub(super) cells: Vec<&'a str>,
    /// Whether each cell had its row's number before it.
    pub(super) is_numbered: bool,
    /// Whether a heading says which column has the row numbers.
    pub(super) is_headed: bool,
}

impl<'a> Column<'a> {
    /// Reads the lists as a column, if each is a line with one value.
    pub(super) fn of(text: &str, lists: &[List<'a>]) -> Option<Self> {
        if lists.len() < 2 || lists.iter().any(|list| list.form != Form::Line) {
            return None;
        }
        if let Some(delimiter) = delimiter_of_heading(text, &lists[0]) {
            let cells = lists.iter().map(|list| second_cell(list.body, delimiter)).collect();
            return Some(Self { cells, is_numbered: true, is_headed: true });
        }
        let rows = || lists.iter().map(|list| list.body.trim_matches(PADDING));
        let numbered = [1, 0].into_iter().find_map(|first| {
            let cells = (first..).zip(rows()).map(|(number, row)| after_number(row, number));
            let cells: Vec<&str> = cells.collect::<Option<_>>()?;
            (2 * cells.iter().filter(|cell| !cell.is_empty()).count() > cells.len())
                .then_some(cells)
        });
        let is_numbered = numbered.is_some();
        let cells =
            numbered.or_else(|| rows().map(|row| Some(row).filter(|it| is_one(it))).collect())?;
        Some(Self { cells, is_numbered, is_headed: false })
    }

    /// Whether every cell is a whole number. If not, the lines must not pass for short rows either.
    pub(super) fn is_sound(&self) -> bool {
        self.cells.iter().all(|cell| is_integer(cell) || thousands_mark(cell).is_some())
    }
}

fn is_one(cell: &str) -> bool {
    list_words(cell).nth(1).is_none() || is_one_number(cell.strip_prefix("- ").unwrap_or(cell))
}

/// The one cell that follows the row's number; it may be empty.
fn after_number(row: &str, number: usize) -> Option<&str> {
    let (first, rest) = row.split_at(row.find(PADDING).unwrap_or(row.len()));
    let cell = rest.trim_matches(PADDING);
    // In "1,5,3" the last comma is no decimal mark.
    let is_last = || {
        list_words(cell).nth(1).is_none()
            || thousands_mark(cell).is_some()
            || values(row).count() == 2
    };
    (whole(first).parse() == Ok(number) && is_one(cell) && is_last()).then_some(cell)
}

/// The row's second cell. If further cells are filled, gives the whole row instead, since it is
/// then not clear which holds the asteroid.
fn second_cell(row: &str, delimiter: char) -> &str {
    match cells(row, delimiter)[..] {
        [_, cell, ref rest @ ..] if rest.iter().all(|it| it.is_empty()) => cell,
        [only] => &only[only.len()..],
        _ => row,
    }
}

/// The delimiter of the line above the first row, if that heads a column of numbers, as "id,size"
/// does.
fn delimiter_of_heading(text: &str, first: &List) -> Option<char> {
    let above = text[..offset_of(text, first.body)].trim_end().rsplit('\n').next()?;
    let delimiter =
        ['\t', ';', ','].into_iter().find(|&it| above.contains(it) && first.body.contains(it))?;
    let [number, name, ..] = cells(above, delimiter)[..] else { return None };
    let number = number.trim_end_matches('.').to_lowercase();
    let is_numbers = NUMBER_HEADINGS.iter().any(|heading| is_spelt(heading, &number));
    // An empty first cell may as well be a margin.
    let is_margin = number.is_empty() && first.body.starts_with(delimiter);
    (is_numbers && !is_margin && name.contains(char::is_alphabetic)).then_some(delimiter)
}
