//! A Skyscrapers puzzle as text, one file a format.

pub(crate) mod clue_list;
mod clue_sources;
mod codes;
mod drawing;
pub(super) mod features;
mod fields;
mod frame;
mod further_fields;
pub(crate) mod grid;
pub(crate) mod janko;
pub(crate) mod penpa;
pub(crate) mod puzzlink;
pub(crate) mod pzprv3;
mod side_columns;
mod side_names;
pub(crate) mod sides;
mod stray_numbers;
pub(crate) mod sudokupad;
mod table;
pub(crate) mod towers;
mod towers_copy;
mod towers_save;

use serde_json::Value;

use crate::contract::{Import, Puzzle, Soundness};
use crate::engine::{Problem, msg, problem};
use crate::skyscrapers::model::{Cell, Clue, PARK, Side, Site, Skyscrapers, Variant};
use crate::text::{excerpt, is_blank, is_integer, list_words, problem_at, whole};

/// The clues of one side, with 0 where there is none.
fn side_clues(puzzle: &Skyscrapers, side: Side) -> Vec<u16> {
    (0..puzzle.size()).map(|index| puzzle.clue(Clue::new(side, index)).unwrap_or(0)).collect()
}

/// Whether the word stands for no clue, or for an unknown cell.
fn is_empty_place(word: &str) -> bool {
    word.is_empty() || is_blank(word) || whole(word) == "0"
}

/// The digits of a word such as `2130`, each as a word.
fn digits(word: &str) -> impl Iterator<Item = &str> + Clone {
    word.split_inclusive(|_| true)
}

/// Whether the words are a square in which each line has every height once.
fn is_finished(source: &str) -> bool {
    let mut words: Vec<&str> = list_words(source).filter(|it| is_integer(it)).take(300).collect();
    if words.iter().all(|row| row.len() == words.len()) {
        words = words.into_iter().flat_map(digits).collect();
    }
    let heights: Vec<usize> = words.iter().map(|word| word.parse().unwrap_or(0)).collect();
    let size = heights.len().isqrt();
    let has_all = |first: usize, step: usize| {
        (1..=size).all(|height| (0..size).any(|at| heights[first + at * step] == height))
    };
    size > 2
        && size * size == heights.len()
        && (0..size).all(|line| has_all(line * size, 1) && has_all(line, size))
}

fn has_one_solution(import: &Import<Skyscrapers>) -> bool {
    import.puzzle.soundness() == Some(Soundness::OneSolution)
}

/// The items of a list in a site's JSON, and none for any other value.
fn json_items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A text or a number in a site's JSON as a text, and an empty one for any other value.
fn json_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// A copy with another tallest height, which drops nothing. Fails if a given is taller.
fn with_heights(puzzle: &Skyscrapers, heights: u8) -> Result<Skyscrapers, Problem> {
    let mut copy = puzzle.resized(puzzle.size().into(), heights.into())?;
    puzzle.clues().try_for_each(|(clue, value)| copy.set_clue(clue, value))?;
    puzzle.givens().try_for_each(|(cell, value)| copy.set_given(cell, Some(value)))?;
    Ok(copy)
}

/// The puzzle with the rules that its numbers show. A clue above the size means sums, and unless
/// the `tallest` height is known, the line with the most parks tells how many there are.
fn with_inferred_rules(
    plain: &Skyscrapers,
    tallest: Option<u8>,
) -> Result<Import<Skyscrapers>, Problem> {
    let size = plain.size();
    let parks_in =
        |clue: Clue| clue.cells(size).filter(|&cell| plain.given(cell) == Some(PARK)).count();
    let parks = Clue::all(size).map(parks_in).max().unwrap_or(0) as u8;
    let mut puzzle = with_heights(plain, tallest.unwrap_or(size - parks))?;
    let shows_sums = !plain.sums() && plain.clues().any(|(_, value)| value > size.into());
    puzzle.set_variants((plain.variants() | Variant::Sums.when(shows_sums)).iter());
    let mut warnings = Vec::from_iter(shows_sums.then(|| msg!("grid-sums")));
    let shows_parks = tallest.is_none() && parks > 0;
    warnings.extend(shows_parks.then(|| msg!("grid-parks", heights = puzzle.heights())));
    Ok(Import { warnings, ..Import::new(puzzle) })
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

    /// Parses a number from 1 to `size`.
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

    /// The puzzle with these clues and givens, in a layout that cannot state its rules.
    fn inferred<'w>(
        self,
        size: usize,
        words: impl IntoIterator<Item = (Site, &'w str)>,
    ) -> Result<Import<Skyscrapers>, Problem> {
        let mut plain = Skyscrapers::new(size, size)?;
        let side = plain.size();
        for (site, word) in words.into_iter().filter(|(_, word)| !is_empty_place(word)) {
            let value = match site {
                Site::Clue(_) => self.number(word)?,
                Site::Cell(_) if word.eq_ignore_ascii_case("p") => PARK.into(),
                Site::Cell(_) => self.height(word, side)?.into(),
            };
            plain.put(site, Some(value));
        }
        with_inferred_rules(&plain, None)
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

/// Encodes slots as text, with `write` for the filled ones. A run of `n` empty slots, at most
/// `longest`, becomes the `n`th letter after `before_first`.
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
