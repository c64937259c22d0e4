//! A Skyscrapers puzzle as text, one file a format.

pub(crate) mod clue_list;
pub(super) mod features;
mod fields;
pub(crate) mod grid;
pub(crate) mod janko;
pub(crate) mod puzzlink;
pub(crate) mod pzprv3;
mod table;
pub(crate) mod towers;
mod towers_save;

use crate::engine::{Problem, problem};
use crate::skyscrapers::model::{Cell, Clue, Side, Skyscrapers};
use crate::text::{excerpt, problem_at};

/// The clues of one side, with 0 where there is none.
fn side_clues(puzzle: &Skyscrapers, side: Side) -> Vec<u16> {
    (0..puzzle.size()).map(|index| puzzle.clue(Clue::new(side, index)).unwrap_or(0)).collect()
}

/// Spreadsheets may write 4 as 4.0.
fn whole(word: &str) -> &str {
    word.strip_suffix(".0").unwrap_or(word)
}

/// Reads words that are slices of this cleaned text, so that a problem gets its line and column.
#[derive(Clone, Copy)]
struct WordReader<'a>(&'a str);

impl WordReader<'_> {
    fn place(self, piece: &str, cause: Problem) -> Problem {
        problem_at(self.0, piece, cause)
    }

    fn ends_early(self) -> Problem {
        problem!(Syntax, "text-cut-short").at_offset(self.0, self.0.trim_end().len())
    }

    fn number(self, word: &str) -> Result<u16, Problem> {
        whole(word).parse().map_err(|_| {
            self.place(word, problem!(Syntax, "text-bad-number", found = excerpt(word)))
        })
    }

    /// A number from 1 to the size.
    fn height(self, word: &str, size: u8) -> Result<u8, Problem> {
        let height = whole(word).parse().ok().filter(|height| (1..=size).contains(height));
        height.ok_or_else(|| {
            self.place(
                word,
                problem!(InvalidPuzzle, "text-bad-height", found = excerpt(word), most = size),
            )
        })
    }

    /// An empty puzzle of the size in this word, with no parks.
    fn puzzle(self, size: &str) -> Result<Skyscrapers, Problem> {
        let number = usize::from(self.number(size)?);
        Skyscrapers::new(number, number).map_err(|cause| self.place(size, cause))
    }

    fn square(self, rows: &str, columns: &str) -> Result<Skyscrapers, Problem> {
        if self.number(rows)? != self.number(columns)? {
            return Err(self.place(
                rows,
                problem!(InvalidPuzzle, "text-not-square", rows = rows, columns = columns),
            ));
        }
        self.puzzle(rows)
    }

    fn give(
        self,
        puzzle: &mut Skyscrapers,
        cell: Cell,
        word: &str,
        value: u8,
    ) -> Result<(), Problem> {
        puzzle.set_given(cell, Some(value)).map_err(|cause| self.place(word, cause))
    }
}

/// Writes a run of up to `longest` empty slots as the letter that many after `before_first`.
fn run_length<T>(
    slots: impl Iterator<Item = Option<T>>,
    (before_first, longest): (u8, u8),
    mut write: impl FnMut(&mut String, T),
) -> String {
    let (mut text, mut run) = (String::new(), 0);
    for slot in slots {
        if run == longest || run > 0 && slot.is_some() {
            text.push(char::from(before_first + std::mem::take(&mut run)));
        }
        match slot {
            Some(value) => write(&mut text, value),
            None => run += 1,
        }
    }
    text.extend((run > 0).then(|| char::from(before_first + run)));
    text
}
