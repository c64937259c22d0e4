//! A table with a column for each side: a puzzle in each row, or one puzzle down the columns.

use super::side_names::SideNames;
use super::{WordReader, digits};
use crate::contract::{Confidence, Import, InputText, MAX_PUZZLES, Parse};
use crate::engine::{Problem, msg, problem};
use crate::skyscrapers::model::{Clue, Side, Site, Skyscrapers};
use crate::text::{Label, list_words, spanning};

/// A title and a remark may stand above the heading.
const FIRST_LINES: usize = 4;
const MOST_CELLS: usize = 100;

struct Heading<'a> {
    line: &'a str,
    delimiter: char,
    /// Where each side is among the cells of a row.
    columns: [usize; 4],
    other_names: Vec<&'a str>,
}

pub(super) fn parse(text: InputText<'_>) -> Option<Parse<'_, Skyscrapers>> {
    let mut lines = text.cleaned.lines().filter(|line| line.contains(char::is_alphanumeric));
    let heading = lines.by_ref().take(FIRST_LINES).find_map(Heading::of)?;
    let rows: Vec<&str> = lines.filter(|line| line.contains(heading.delimiter)).collect();
    let Heading { line, delimiter, columns, other_names } = heading;
    let sides = move |row| {
        let cells = cells(row, delimiter);
        columns.map(|column| cells.get(column).copied().unwrap_or(&row[row.len()..]))
    };
    let is_a_row_each = sides(rows.first()?).iter().any(|cell| places(cell).len() > 1);
    let parse = if is_a_row_each {
        let items = rows.iter().take(MAX_PUZZLES + 1).map(|&row| (row, ())).collect();
        Parse::new(Confidence::Named, items, move |row, ()| read(row, sides(row).map(places)))
    } else {
        let source = spanning(text.cleaned, rows[0], rows[rows.len() - 1]);
        let down = |side: usize| rows.iter().take(MOST_CELLS).map(|row| sides(row)[side]).collect();
        let parse = Parse::new(Confidence::Named, vec![(source, [0, 1, 2, 3].map(down))], read);
        Parse { taken: rows, ..parse }
    };
    let left_out = other_names.join(", ");
    let warning = (!left_out.is_empty()).then(|| msg!("sides-other-columns", names = left_out));
    Some(parse.taking([line]).warning(warning))
}

impl<'a> Heading<'a> {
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

/// A delimiter in quotes or in brackets is part of its cell.
fn cells(row: &str, delimiter: char) -> Vec<&str> {
    let (mut is_quoted, mut depth) = (false, 0);
    let cells = row.split(move |symbol| {
        is_quoted ^= symbol == '"';
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        symbol == delimiter && !is_quoted && depth <= 0
    });
    cells.take(MOST_CELLS).map(|cell| cell.trim_matches([' ', '"'])).collect()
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
