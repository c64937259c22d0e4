//! A board as a program holds it, which may be unfinished or of the wrong size.

use crate::code::Datum;
use crate::puzzles::gravity_bomb::GravityBomb;

/// Whether each cell has a block, in rows from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Cells(pub(super) Vec<Vec<bool>>);

fn is_block(symbol: char) -> bool {
    !matches!(symbol, '.' | ' ' | '0' | '\0')
}

impl Cells {
    pub(super) fn of_words(rows: &[String]) -> Self {
        Self(rows.iter().map(|row| row.chars().map(is_block).collect()).collect())
    }

    pub(super) fn of_board(board: &GravityBomb) -> Self {
        Self((0..board.rows()).map(|row| board.row(row).to_vec()).collect())
    }

    /// Piles of these heights, in a board of so many rows.
    pub(super) fn of_piles(heights: &[i64], rows: usize) -> Self {
        Self(
            (0..rows)
                .map(|row| heights.iter().map(|&it| it >= (rows - row) as i64).collect())
                .collect(),
        )
    }

    /// Reads a list of strings, or of lists of letters, flags or noughts and ones.
    pub(super) fn of_datum(value: &Datum) -> Option<Self> {
        let cell = |it: &Datum| match it {
            Datum::Flag(flag) => Some(*flag),
            Datum::Number(number @ (0 | 1)) => Some(*number == 1),
            Datum::Text(text) if text.chars().count() <= 1 => Some(text.contains(is_block)),
            _ => None,
        };
        let row = |it: &Datum| match it {
            Datum::Text(text) => Some(text.chars().map(is_block).collect()),
            // A row of an array that is not filled in yet.
            Datum::Other(text) if matches!(&**text, "null" | "None") => Some(Vec::new()),
            _ => it.list()?.items.iter().map(cell).collect(),
        };
        value.list()?.items.iter().map(row).collect::<Option<_>>().map(Self)
    }

    pub(super) fn has_block(&self, [row, column]: [usize; 2]) -> bool {
        self.0.get(row).and_then(|it| it.get(column)) == Some(&true)
    }

    /// The numbers of its rows and columns.
    pub(super) fn size(&self) -> [usize; 2] {
        [self.0.len(), self.0.iter().map(Vec::len).max().unwrap_or(0)]
    }

    pub(super) fn transposed(&self) -> Self {
        let [rows, columns] = self.size();
        Self(
            (0..columns)
                .map(|column| (0..rows).map(|row| self.has_block([row, column])).collect())
                .collect(),
        )
    }

    /// Without the empty rest of an array that was made large enough for any board.
    pub(super) fn trimmed(mut self, [rows, columns]: [usize; 2]) -> Self {
        let is_spare =
            |it: &[bool], used: usize| it.len() > used + 1 && !it[used..].contains(&true);
        self.0.iter_mut().filter(|it| is_spare(it, columns)).for_each(|it| it.truncate(columns));
        if is_spare(&Vec::from_iter(self.0.iter().map(|it| it.contains(&true))), rows) {
            self.0.truncate(rows);
        }
        self
    }

    /// With empty rows on top, up to so many.
    pub(super) fn on_the_floor(mut self, rows: usize) -> Self {
        self.0.splice(..0, vec![Vec::new(); rows.saturating_sub(self.0.len())]);
        self
    }

    /// The row and column of each cell in which the two differ, the lowest first.
    pub(super) fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = [usize; 2]> + 'a {
        let [rows, columns] = [0, 1].map(|axis| self.size()[axis].max(other.size()[axis]));
        let all =
            (0..rows).rev().flat_map(move |row| (0..columns).map(move |column| [row, column]));
        all.filter(|&cell| self.has_block(cell) != other.has_block(cell))
    }

    /// How many blocks each of so many columns has.
    pub(super) fn counts(&self, columns: usize) -> Vec<i64> {
        let count =
            |column| (0..self.0.len()).filter(|&row| self.has_block([row, column])).count() as i64;
        (0..columns).map(count).collect()
    }
}

/// The counts with their least taken from each.
pub(super) fn less_the_least(counts: &[i64]) -> Vec<i64> {
    let least = counts.iter().copied().min().unwrap_or(0);
    counts.iter().map(|it| it.saturating_sub(least)).collect()
}
