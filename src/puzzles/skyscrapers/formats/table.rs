//! Typed or pasted lines as a table of words.
//!
//! An empty cell may be written as nothing at all, so a word's column must be worked out. The surest
//! means comes first: a delimiter that gives rows of one length, a count of words that leaves no
//! choice, a count of symbols, the bars of drawn boxes, any delimiter, and last the alignment of the words.

use super::{WordReader, digits};
use crate::engine::{Problem, problem};
use crate::text::{cells, is_blank, offset_of, spanning, without_item_number};

const LONGEST_LINE: usize = 1000;
const BARS: [char; 4] = ['|', '│', '║', '┃'];
const DELIMITERS: [char; 3] = ['\t', ';', ','];
const WRAPPING: [char; 8] = [' ', '\t', '"', '\'', '[', ']', '(', ')'];

/// Rows of words, each a slice of the text. A cell with nothing in it has an empty word.
pub(super) type Table<'a> = Vec<Vec<&'a str>>;

/// Whether the line is a title, and no row of a grid. A title has a word in it. So may a row with a
/// faulty cell, but that also has cells of numbers.
pub(super) fn is_title(line: &str) -> bool {
    let mut runs = line.split(|symbol: char| !symbol.is_alphabetic());
    let is_word = |run: &str| run.chars().count() > 1 && !is_blank(run);
    let has_word = runs.any(is_word) || line.trim_start().starts_with('#');
    let is_number = |word: &&str| word.trim().parse::<u8>().is_ok();
    let cells = line.split(DELIMITERS);
    let is_row = cells.clone().count() > 3 && cells.filter(is_number).count() > 0;
    let is_item_number = !line.trim().is_empty() && without_item_number(line).trim().is_empty();
    // An empty row of asteroids has no words, but is no blank line of a grid.
    is_item_number
        || line.trim() == "[]"
        || has_word && !is_row && words(line).filter(is_number).count() < 3
}

pub(super) fn is_ruling(line: &str) -> bool {
    let draws = line.contains("--") || line.contains("==") || line.contains(['+', '─', '═', '━']);
    draws && !line.contains(char::is_alphanumeric)
}

pub(super) fn read<'a>(reader: WordReader<'a>, lines: &[&'a str]) -> Result<Table<'a>, Problem> {
    if lines.iter().any(|line| line.len() > LONGEST_LINE) {
        return Err(problem!(TooLarge, "grid-too-large"));
    }
    let delimited = |gap: char| {
        lines.iter().map(|line| cells(line, gap).into_iter().map(bare).collect()).collect()
    };
    let is_even = |table: &Table| {
        let mut lengths = table.iter().map(Vec::len).filter(|&length| length > 1);
        let is_plain = table.iter().flatten().all(|word| !word.contains([' ', ';', ',']));
        lengths.next().is_some_and(|first| first > 2 && lengths.all(|length| length == first))
            && is_plain
    };
    let counted = || by_count(lines.iter().map(|line| words(line).collect()));
    let is_present = |gap: &char| lines.iter().any(|line| line.contains(*gap));
    let found =
        DELIMITERS.into_iter().filter(is_present).map(delimited).find(is_even).or_else(counted);
    if let Some(table) = found.or_else(|| by_symbols(lines)) {
        return Ok(table);
    }
    if let Some(boxed) = lines.iter().find(|line| line.contains(BARS)) {
        // Only the top and the bottom clues stand outside the boxes.
        let is_unboxed = |line: &&&str| !line.contains(BARS) && words(line).next().is_some();
        if lines.iter().filter(is_unboxed).count() > 2 {
            return Err(misfit(reader, lines));
        }
        return Ok(lines.iter().map(|line| in_boxes(line, boxed)).collect());
    }
    let is_used =
        |gap: &char| lines.iter().any(|line| line.trim_end_matches([' ', '\t']).contains(*gap));
    match DELIMITERS.into_iter().find(is_used) {
        Some(gap) => Ok(delimited(gap)),
        None => by_alignment(lines).ok_or_else(|| misfit(reader, lines)),
    }
}

fn bare(word: &str) -> &str {
    word.trim_matches(WRAPPING)
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words =
        line.split(|symbol| [' ', '\t', ',', ';'].contains(&symbol) || BARS.contains(&symbol));
    words.map(bare).filter(|word| !word.is_empty())
}

/// The table, if the number of words in each row is enough to place them: every place has a word,
/// or every clue has and no cell. The spacing then does not matter.
fn by_count<'a>(rows: impl Iterator<Item = Vec<&'a str>>) -> Option<Table<'a>> {
    let mut table: Table = rows.filter(|row| !row.is_empty()).collect();
    let size = table.len().checked_sub(2).filter(|&size| size > 0)?;
    let inner_length = table[1].len();
    for (index, row) in table.iter_mut().enumerate() {
        let (nothing, is_edge) = (&row[0][..0], index == 0 || index == size + 1);
        if is_edge && row.len() == size {
            row.insert(0, nothing);
            row.push(nothing);
        } else if !is_edge && row.len() != inner_length {
            return None;
        } else if !is_edge && row.len() == 2 && size > 2 {
            row.splice(1..1, vec![nothing; size]);
        } else if row.len() != size + 2 {
            return None;
        }
    }
    Some(table)
}

/// The table, if the lines have no gaps in them and each symbol is a place.
fn by_symbols<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    let is_packed = lines.iter().all(|line| words(line).nth(1).is_none())
        && lines.iter().any(|line| line.contains(|symbol: char| symbol.is_ascii_digit()));
    let table = by_count(lines.iter().map(|line| words(line).flat_map(digits).collect()));
    // Four numbers in a column would make the smallest grids.
    table.filter(|table| {
        is_packed && table.len() > 4 && lines.iter().any(|it| it.trim().len() == table.len())
    })
}

/// The place of a word in its line, in characters.
fn column(line: &str, word: &str) -> usize {
    line[..offset_of(line, word)].chars().count()
}

/// Splits a line of a grid drawn in boxes into its cells. A line with no bars has its words above
/// or below the boxes of the line `boxed`.
fn in_boxes<'a>(line: &'a str, boxed: &str) -> Vec<&'a str> {
    if line.contains(BARS) {
        return line.split(BARS).map(bare).collect();
    }
    let mut row = vec![&line[..0]; boxed.split(BARS).count()];
    let (size, count) = (row.len().saturating_sub(2), words(line).count());
    for (index, word) in words(line).enumerate() {
        let bars_before =
            boxed.chars().take(column(line, word)).filter(|it| BARS.contains(it)).count();
        // Two words over one box stay together, and are refused.
        let cell = &mut row[if count == size { index + 1 } else { bars_before }];
        *cell = if cell.is_empty() { word } else { spanning(line, cell, word) };
    }
    row
}

/// The table, if the words stand in evenly spaced columns, aligned by their ends or their starts.
fn by_alignment<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    [true, false].into_iter().find_map(|by_end| {
        let place = |line, word: &str| column(line, word) + if by_end { word.len() } else { 0 };
        let places =
            || lines.iter().flat_map(|&line| words(line).map(move |word| place(line, word)));
        let first = places().min()?;
        let pitch = (2..=8).rev().find(|pitch| places().all(|at| (at - first) % pitch == 0))?;
        let row = |&line: &&'a str| {
            let mut row = Vec::new();
            for word in words(line) {
                row.resize((place(line, word) - first) / pitch, &line[..0]);
                row.push(word);
            }
            row
        };
        Some(lines.iter().map(row).collect())
    })
}

/// Points at the first row that has too few words, or too many.
fn misfit(reader: WordReader, lines: &[&str]) -> Problem {
    let rows: Vec<&str> =
        lines.iter().copied().filter(|line| words(line).next().is_some()).collect();
    let mut inner = rows.iter().take(rows.len().saturating_sub(1)).skip(1);
    match inner.find(|row| words(row).count() != rows.len()).or(rows.first()) {
        Some(row) => reader.place(row, problem!(Syntax, "grid-unaligned")),
        None => problem!(UnknownFormat, "text-unknown"),
    }
}
