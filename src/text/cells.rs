//! The cells of a spreadsheet's row.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, SeekFrom};

use csv::{ByteRecord, Position, Reader, ReaderBuilder};

use super::place::spanning;
use super::words::{is_one_number, is_thousands_group, list_words};

/// The delimiters between cells, the surest first, since a comma may also stand inside a number.
const DELIMITERS: [char; 3] = ['\t', ';', ','];
const QUOTES: [char; 2] = ['"', '\''];
/// The most delimiters that a row is split at; the rest is one more cell. It is enough for the
/// longest row of asteroids, with its thousands set apart.
const MOST_DELIMITERS: usize = 4_000_000;

type RowReader = Reader<Cursor<Vec<u8>>>;

thread_local! {
    /// A CSV reader for each delimiter. Making a reader takes far longer than reading a row.
    static READERS: RefCell<BTreeMap<u8, RowReader>> = const { RefCell::new(BTreeMap::new()) };
}

/// The cells of one line without their quotes, each a slice of it.
pub(crate) fn cells(row: &str, delimiter: char) -> Vec<&str> {
    quoted_cells(row, delimiter).into_iter().map(|cell| cell.trim_matches([' ', '"'])).collect()
}

/// The cells of a spreadsheet's row, if a delimiter shows that some of them are empty.
pub(crate) fn cells_with_gaps(row: &str) -> Option<Vec<&str>> {
    let delimiter = DELIMITERS.into_iter().find(|&it| row.contains(it))?;
    Some(cells(row, delimiter)).filter(|cells| cells.contains(&""))
}

/// The cells as they are written. `csv` gives only copies, and a problem needs its place, so each
/// is found again by the number of delimiters inside it.
fn quoted_cells(row: &str, delimiter: char) -> Vec<&str> {
    let mut pieces = row.splitn(MOST_DELIMITERS + 1, delimiter);
    let end = row.match_indices(delimiter).nth(MOST_DELIMITERS).map_or(row.len(), |(at, _)| at);
    let delimiter = delimiter as u8;
    let record = record(&row[..end], delimiter).expect("a reader of memory does not fail");
    let in_row = |cell: &[u8]| {
        let first = pieces.next()?;
        let inner = cell.iter().filter(|&&byte| byte == delimiter).count();
        Some(spanning(row, first, pieces.by_ref().take(inner).last().unwrap_or(first)))
    };
    record.iter().filter_map(in_row).collect()
}

fn record(row: &str, delimiter: u8) -> io::Result<ByteRecord> {
    READERS.with_borrow_mut(|readers| {
        let reader = readers.entry(delimiter).or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        // People type a space before a quote, and programs have single quotes.
        let bytes = row.bytes().filter(|&byte| byte != b' ' || byte == delimiter);
        *reader.get_mut().get_mut() = bytes.map(|it| if it == b'\'' { b'"' } else { it }).collect();
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        let mut record = ByteRecord::with_capacity(row.len() + 1, 32);
        reader.read_byte_record(&mut record)?;
        Ok(record)
    })
}

/// The values of a list, typed or from a spreadsheet. A cell is one value whatever it holds, so
/// "1,200" stays whole. Empty cells are kept, but for those that pad a line.
pub(crate) fn values(list: &str) -> impl Iterator<Item = &str> {
    list.lines().flat_map(line_values)
}

fn line_values(mut line: &str) -> Vec<&str> {
    let is_aligned = line.contains(",\t");
    for delimiter in DELIMITERS {
        if !line.contains(delimiter) || delimiter == '\t' && is_aligned {
            continue;
        }
        let cells = quoted_cells(line, delimiter);
        let is_filled = |cell: &&str| !bare(cell).is_empty();
        let Some(first) = cells.iter().position(is_filled) else { return Vec::new() };
        match &cells[first..=cells.iter().rposition(is_filled).unwrap_or(first)] {
            [only] if is_one_number(bare(only)) => return vec![bare(only)],
            [only] => line = only,
            filled if delimiter == ',' => return between_commas(line, filled),
            filled => return filled.iter().copied().map(bare).collect(),
        }
    }
    let inside = line.trim().trim_matches(QUOTES);
    if inside.len() < line.trim().len() && !inside.contains(QUOTES) {
        return if is_one_number(inside) { vec![inside] } else { line_values(inside) };
    }
    quoted_cells(line, ' ').into_iter().map(bare).filter(|word| !word.is_empty()).collect()
}

/// The values of a `line` that commas have split into `cells`. A spreadsheet puts no space after a
/// comma, so such spaces show that the line was typed.
fn between_commas<'a>(line: &'a str, cells: &[&'a str]) -> Vec<&'a str> {
    let unspaced = || cells[1..].iter().filter(|cell| !cell.starts_with([' ', '\t']));
    let has_thousands = |cell: &&str| list_words(cell).skip(1).any(is_thousands_group);
    match unspaced().count() {
        // A comma may have been forgotten, as in "5, 10 -5".
        0 if cells.iter().any(|cell| bare(cell).contains(' '))
            && !cells
                .iter()
                .any(|it| has_thousands(it) || it.contains(',') || bare(it).is_empty()) =>
        {
            list_words(line).collect()
        }
        // "1,200, -2,500" may be two numbers or four.
        count
            if (1..cells.len() - 1).contains(&count)
                && unspaced().all(|it| is_thousands_group(it)) =>
        {
            vec![bare(line)]
        }
        _ => cells.iter().copied().map(bare).collect(),
    }
}

/// The cell without quotes, padding, or the brackets of its list. Round brackets of its own stay,
/// since an accountant means a minus by them.
fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches([' ', '\t', ',', ';', '"', '\'', '[', ']', '{', '}']);
    if cell.starts_with('(') && cell.ends_with(')') {
        return cell;
    }
    cell.trim_matches(['(', ')', ' ', '"', '\''])
}
