//! Typed or pasted lines as a table of words.
//!
//! An empty cell may be written as nothing at all, so a word's column must be worked out. The surest
//! means comes first: a delimiter that gives rows of one length, a count of words that leaves no
//! choice, the bars of drawn boxes, any delimiter, and last the alignment of the words.

use super::WordReader;
use crate::engine::{Problem, problem};
use crate::text::offset_of;

/// Far more than the largest grid takes, even with boxes and blank lines.
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 1000;
const BARS: [char; 4] = ['|', '│', '║', '┃'];
const DELIMITERS: [char; 3] = ['\t', ';', ','];
const WRAPPING: [char; 8] = [' ', '\t', '"', '\'', '[', ']', '(', ')'];

/// Rows of words, each a slice of the text. A cell with nothing in it has an empty word.
pub(super) type Table<'a> = Vec<Vec<&'a str>>;

/// A title has a word in it. So may a row with a faulty cell, but that also has cells of numbers.
fn is_title(line: &str) -> bool {
    let mut runs = line.split(|symbol: char| !symbol.is_alphabetic());
    let has_word = runs.any(|run| run.chars().count() > 1) || line.trim_start().starts_with('#');
    let is_number = |word: &&str| word.trim().parse::<u8>().is_ok();
    let cells = line.split(DELIMITERS);
    let is_row = cells.clone().count() > 3 && cells.filter(is_number).count() > 0;
    has_word && !is_row && words(line).filter(is_number).count() < 3
}

fn is_ruling(line: &str) -> bool {
    let draws = line.contains("--") || line.contains("==") || line.contains(['+', '─', '═', '━']);
    draws && !line.contains(char::is_alphanumeric)
}

/// The lines between any titles above and below.
pub(super) fn body(text: &str) -> Vec<&str> {
    let lines = text.lines().take(MOST_LINES + 1).filter(|line| !is_ruling(line));
    let mut lines: Vec<&str> = lines.collect();
    let is_content = |line: &&str| {
        !is_title(line) && line.contains(|it: char| it.is_alphanumeric() || ".-_".contains(it))
    };
    let (Some(first), Some(last)) =
        (lines.iter().position(is_content), lines.iter().rposition(is_content))
    else {
        return Vec::new();
    };
    let end =
        lines[last..].iter().position(|line| is_title(line)).map_or(lines.len(), |at| last + at);
    lines.truncate(end);
    lines.split_off(lines[..first].iter().rposition(|line| is_title(line)).map_or(0, |at| at + 1))
}

pub(super) fn read<'a>(reader: WordReader<'a>) -> Result<Table<'a>, Problem> {
    let lines = body(reader.0);
    if reader.0.lines().nth(MOST_LINES).is_some()
        || lines.iter().any(|line| line.len() > LONGEST_LINE)
    {
        return Err(problem!(TooLarge, "grid-too-large"));
    }
    let delimited =
        |gap: char| lines.iter().map(|line| line.split(gap).map(bare).collect()).collect();
    let is_even = |table: &Table| {
        let mut lengths = table.iter().map(Vec::len).filter(|&length| length > 1);
        let is_plain = table.iter().flatten().all(|word| !word.contains([' ', ';', ',']));
        lengths.next().is_some_and(|first| first > 2 && lengths.all(|length| length == first))
            && is_plain
    };
    if let Some(table) =
        DELIMITERS.map(delimited).into_iter().find(is_even).or_else(|| by_count(&lines))
    {
        return Ok(table);
    }
    if let Some(boxed) = lines.iter().find(|line| line.contains(BARS)) {
        return Ok(lines.iter().map(|line| in_boxes(line, boxed)).collect());
    }
    let is_used =
        |gap: &char| lines.iter().any(|line| line.trim_end_matches([' ', '\t']).contains(*gap));
    match DELIMITERS.into_iter().find(is_used) {
        Some(gap) => Ok(delimited(gap)),
        None => by_alignment(&lines).ok_or_else(|| misfit(reader, &lines)),
    }
}

fn bare(word: &str) -> &str {
    word.trim_matches(WRAPPING)
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words =
        line.split(|symbol| [' ', '\t', ',', ';'].contains(&symbol) || BARS.contains(&symbol));
    words.map(bare).filter(|word| !word.is_empty())
}

/// Where every place has a word, or every clue has and no cell, the layout does not matter.
fn by_count<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    let rows = lines.iter().map(|line| words(line).collect::<Vec<_>>());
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

/// The place of a word in its line, in characters.
fn column(line: &str, word: &str) -> usize {
    line[..offset_of(line, word)].chars().count()
}

/// A line with no bars has its words above or below the boxes of `boxed`.
fn in_boxes<'a>(line: &'a str, boxed: &str) -> Vec<&'a str> {
    if line.contains(BARS) {
        return line.split(BARS).map(bare).collect();
    }
    let mut row = vec![&line[..0]; boxed.split(BARS).count()];
    let (size, count) = (row.len().saturating_sub(2), words(line).count());
    for (index, word) in words(line).enumerate() {
        let bars_before =
            boxed.chars().take(column(line, word)).filter(|it| BARS.contains(it)).count();
        row[if count == size { index + 1 } else { bars_before }] = word;
    }
    row
}

/// Words that stand in evenly spaced columns, by their ends or by their starts.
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
