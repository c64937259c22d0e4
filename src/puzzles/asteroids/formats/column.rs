//! Asteroids as a column of a spreadsheet, perhaps numbered, perhaps with its thousands set apart.

use crate::text::{Form, List, is_integer, list_words, whole};

const SEPARATORS: [char; 3] = [',', ' ', '\''];
const PADDING: [char; 5] = [' ', '\t', ',', ';', '"'];

pub(super) struct Column<'a> {
    pub(super) cells: Vec<&'a str>,
    /// Each cell had its row's number before it.
    pub(super) is_numbered: bool,
    /// Some cell is written as 8,397 is.
    pub(super) has_thousands: bool,
}

impl<'a> Column<'a> {
    /// The column that the lists are, if each is a line with one value.
    pub(super) fn of(lists: &[List<'a>]) -> Option<Self> {
        if lists.len() < 2 || lists.iter().any(|list| list.form != Form::Line) {
            return None;
        }
        let rows = || lists.iter().map(|list| list.body.trim_matches(PADDING));
        let numbered = [1, 0].into_iter().find_map(|first| {
            Self::with((first..).zip(rows()).map(|(number, row)| after_number(row, number)), true)
        });
        numbered.or_else(|| Self::with(rows().map(Some), false))
    }

    fn with(cells: impl Iterator<Item = Option<&'a str>>, is_numbered: bool) -> Option<Self> {
        let is_one = |cell: &str| list_words(cell).nth(1).is_none();
        let cells = cells.map(|cell| cell.filter(|cell| is_one(cell) || is_grouped(cell)));
        let cells: Vec<&str> = cells.collect::<Option<_>>()?;
        let has_thousands = !cells.iter().all(|cell| is_one(cell));
        Some(Self { cells, is_numbered, has_thousands })
    }
}

fn after_number(row: &str, number: usize) -> Option<&str> {
    let (first, rest) = row.split_once(PADDING)?;
    (whole(first).parse() == Ok(number)).then(|| rest.trim_matches(PADDING))
}

fn is_grouped(cell: &str) -> bool {
    let mut groups = whole(cell).split(SEPARATORS);
    let is_thousand = |group: &str| group.len() == 3 && group.bytes().all(|it| it.is_ascii_digit());
    groups.next().is_some_and(|it| is_integer(it) && it.trim_start_matches(['-', '+']).len() <= 3)
        && groups.all(is_thousand)
}

/// The cell as one number.
pub(super) fn ungrouped(cell: &str) -> String {
    whole(cell).replace(SEPARATORS, "")
}
