//! A table with a column for each side: a puzzle in each row, or one puzzle down the columns.

use super::side_names::SideNames;
use super::{WordReader, digits, has_one_solution, is_finished, stray_numbers, table};
use crate::contract::{Confidence, Import, InputText, MAX_PUZZLES, Parse};
use crate::engine::{Problem, msg, problem};
use crate::skyscrapers::model::{Clue, Side, Site, Skyscrapers};
use crate::text::{self, Label, is_numeric, list_words, numbers_left_out, offset_of, spanning};

/// Within this many first lines, a heading need not be followed by a row of numbers. A title and a
/// remark may stand above it.
const TITLE_LINES: usize = 4;
/// How many lines are searched for the heading, since the rows of a grid may stand above it.
const FIRST_LINES: usize = 24;
const MOST_CELLS: usize = 100;

struct Heading<'a> {
    line: &'a str,
    delimiter: char,
    /// Where each side is among the cells of a row.
    columns: [usize; 4],
    other_names: Vec<&'a str>,
}

pub(super) fn parse<'a>(text: InputText<'a>) -> Option<Parse<'a, Skyscrapers>> {
    let lines = text.cleaned.lines().filter(|line| line.contains(char::is_alphanumeric));
    let (index, heading) =
        lines.take(FIRST_LINES).enumerate().find_map(|(at, it)| Some((at, Heading::of(it)?)))?;
    let rows = heading.rows(text.cleaned);
    // Further down, the four names may be the arguments of a call.
    if index >= TITLE_LINES && !is_numeric(rows.first()?) {
        return None;
    }
    let Heading { line, delimiter, columns, other_names } = heading;
    let sides = move |row| {
        let cells = cells(row, delimiter);
        columns.map(|column| cells.get(column).copied().unwrap_or(&row[row.len()..]))
    };
    let is_a_row_each =
        sides(rows.iter().copied().find(is_filled)?).iter().any(|cell| places(cell).len() > 1);
    let names = cells(line, delimiter);
    let is_other = |at: &usize| !columns.contains(at) && !Label(names[*at]).is_answer();
    let others: Vec<usize> = (0..names.len()).filter(is_other).collect();
    // The givens would stand in one cell of a row, or in a column for each of the grid's.
    let givens_in = |&row| {
        let cells = cells(row, delimiter);
        let mut others = others.iter().filter_map(|&at| cells.get(at).copied());
        match is_a_row_each {
            true => others.filter(|cell| !is_finished(cell)).find_map(stray_numbers::in_run),
            false if others.clone().count() >= rows.len() => {
                others.find(|it| stray_numbers::has_value(it))
            }
            false => others.find_map(|cell| {
                let is_row = cell.len() == rows.len() && !text::is_integer(cell);
                stray_numbers::in_run(cell)
                    .or((is_row && stray_numbers::has_value(cell)).then_some(cell))
            }),
        }
    };
    if let Some(numbers) = rows.iter().filter(|_| !others.is_empty()).find_map(givens_in) {
        let problem = numbers_left_out(text.cleaned, numbers);
        return Some(Parse::failed(Confidence::Named, text.cleaned, problem));
    }
    let parse = if is_a_row_each {
        let items = rows.iter().take(MAX_PUZZLES + 1).map(|&row| (row, ())).collect();
        Parse::new(Confidence::Named, items, move |row, ()| read(row, sides(row).map(places)))
    } else {
        let source = spanning(text.cleaned, rows[0], rows[rows.len() - 1]);
        let down = |rows: &[&'a str]| {
            [0, 1, 2, 3]
                .map(|side| rows.iter().take(MOST_CELLS).map(|row| sides(row)[side]).collect())
        };
        // Empty rows at the ends are spacing, unless the puzzle has one solution only with them.
        let start = rows.iter().position(is_filled).unwrap_or(0);
        let end = rows.iter().rposition(is_filled).map_or(0, |last| last + 1);
        let trimmed = read(source, down(&rows[start..end]));
        let wider =
            [0..end, start..rows.len(), 0..rows.len()].into_iter().filter(|it| *it != (start..end));
        let mut wider = wider.flat_map(|range| read(source, down(&rows[range])));
        let sound =
            wider.find(has_one_solution).filter(|_| !trimmed.as_ref().is_ok_and(has_one_solution));
        let parse =
            Parse::new(Confidence::Named, vec![(source, sound.map_or(trimmed, Ok))], |_, it| it);
        Parse { taken: rows, ..parse }
    };
    let left_out = other_names.join(", ");
    let warning = (!left_out.is_empty()).then(|| msg!("sides-other-columns", names = left_out));
    Some(parse.taking([line]).warning(warning))
}

impl<'a> Heading<'a> {
    /// The rows of the table under this heading. A wider line belongs to something else. Empty rows
    /// stay where the sides run down the columns, as places with no clues.
    fn rows(&self, text: &'a str) -> Vec<&'a str> {
        let below = text[offset_of(text, self.line)..].lines().skip(1);
        let mut rows: Vec<&str> = below.filter(|line| line.contains(self.delimiter)).collect();
        let width = |row: &str| cells(row, self.delimiter).len();
        let widest = width(self.line).max(rows.first().map_or(0, |row| width(row)));
        let first = rows.iter().copied().find(is_filled).unwrap_or_default();
        if cells(first, self.delimiter).iter().any(|cell| places(cell).len() > 1) {
            rows.retain(is_filled);
        } else {
            rows.retain(|row| width(row) <= widest && !table::is_ruling(row));
        }
        rows
    }

    fn of(line: &'a str) -> Option<Self> {
        let delimiter = ['\t', ';', '|', ','].into_iter().find(|&it| line.contains(it))?;
        let mut names = cells(line, delimiter);
        if names.iter().any(|name| name.contains(char::is_numeric)) {
            return None;
        }
        let known = SideNames::among(names.iter().map(|name| Label(name)));
        let column = |side| names.iter().position(|name| known.side_of(Label(name)) == Some(side));
        let columns = [column(0)?, column(1)?, column(2)?, column(3)?];
        // A function's parameters, or a sentence that gives the order of the lines below.
        if names.iter().any(|name| name.contains(['(', ':']) || name.split(' ').count() > 2) {
            return None;
        }
        columns.iter().for_each(|&column| names[column] = "");
        names.retain(|name| !name.is_empty());
        Some(Self { line, delimiter, columns, other_names: names })
    }
}

/// Splits a row into its cells. A list in brackets is one cell, though it has no quotes.
fn cells(row: &str, delimiter: char) -> Vec<&str> {
    let (mut cells, mut is_open) = (Vec::<&str>::new(), false);
    for cell in text::cells(row, delimiter) {
        let first = cells.pop_if(|_| is_open).unwrap_or(cell);
        cells.push(spanning(row, first, cell));
        is_open = first.starts_with('[') && !cell.ends_with(']');
    }
    cells.truncate(MOST_CELLS);
    cells
}

fn is_filled(row: &&str) -> bool {
    row.contains(char::is_alphanumeric)
}

fn places(cell: &str) -> Vec<&str> {
    match list_words(cell).take(MOST_CELLS).collect::<Vec<_>>()[..] {
        [only] if only.len() > 2 && !only.contains('.') => digits(only).take(MOST_CELLS).collect(),
        ref words => words.to_vec(),
    }
}

fn read<'a>(source: &'a str, sides: [Vec<&'a str>; 4]) -> Result<Import<Skyscrapers>, Problem> {
    let (reader, size) = (WordReader(source), sides.iter().map(Vec::len).max().unwrap_or(0));
    let mut words = Vec::new();
    for (side, places) in Side::ALL.into_iter().zip(sides) {
        if places.len() != size {
            let cause = problem!(Syntax, "text-line-length", found = places.len(), wanted = size);
            return Err(reader.place(places.first().unwrap_or(&source), cause));
        }
        words.extend((0..).map(|index| Site::Clue(Clue::new(side, index))).zip(places));
    }
    reader.inferred(size, words)
}
