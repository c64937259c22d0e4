//! Finding a puzzle in a table of words.
//!
//! A frame is a square with empty corners that holds every word. Blank lines may be rows or spacing,
//! so the table is tried with and without them.

use super::table::Table;
use super::{WordReader, has_one_solution, is_empty_place};
use crate::contract::Import;
use crate::engine::{Problem, msg, problem};
use crate::skyscrapers::model::{Site, Skyscrapers};
use crate::text::is_integer;

/// A square of the table, which may reach past it: its first row and column, and its side.
type Frame = ([isize; 2], usize);

/// The puzzles that a table can stand for.
pub(super) struct Framed {
    /// The possible puzzles, of which there is at least one.
    pub(super) imports: Vec<Import<Skyscrapers>>,
    /// Whether the frame was guessed, because none fitted exactly.
    pub(super) is_guessed: bool,
}

/// Each puzzle that the table can stand for. With `may_guess`, if no frame fits, one
/// side is taken to have left no trace.
pub(super) fn puzzles(
    reader: WordReader,
    table: &Table,
    may_guess: bool,
) -> Result<Framed, Problem> {
    let (mut unspaced, mut packed) = (table.clone(), table.clone());
    unspaced.retain(|row| row.len() > 1 || row.iter().any(|word| !word.is_empty()));
    // A number on a line of its own may head the grid.
    if unspaced.first().is_some_and(|row| matches!(row[..], [word] if is_integer(word))) {
        unspaced.remove(0);
    }
    packed.retain(|row| row.iter().any(|word| !word.is_empty()));
    let mut tables = vec![table, &unspaced, &packed];
    tables.dedup_by_key(|table| table.len());
    let framed = |guess| -> Vec<_> {
        let in_table = |&table| frames(table, guess).into_iter().map(move |frame| (table, frame));
        tables.iter().flat_map(in_table).collect()
    };
    let exact = framed(false);
    let is_guessed = may_guess && exact.is_empty();
    let (mut imports, mut first_problem) = (Vec::<Import<Skyscrapers>>::new(), None);
    for (table, frame) in if is_guessed { framed(true) } else { exact } {
        // Other numbers make a square by chance once rows are dropped or a side is made up.
        let is_far_fetched = is_guessed || table.len() < unspaced.len();
        match build(reader, table, frame) {
            Ok(import) if is_far_fetched && !has_one_solution(&import) => {}
            Ok(import) if imports.iter().any(|other| other.puzzle == import.puzzle) => {}
            Ok(mut import) => {
                import.warnings.extend(is_guessed.then(|| msg!("grid-guessed")));
                imports.push(import);
            }
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    if imports.is_empty() {
        return Err(first_problem.unwrap_or_else(|| problem!(Syntax, "grid-not-square")));
    }
    Ok(Framed { imports, is_guessed })
}

fn is_corner(word: &str) -> bool {
    is_empty_place(word) || ["x", "X", "#", "+", "\\", "/"].contains(&word)
}

fn word_at<'a>(table: &Table<'a>, [row, column]: [isize; 2]) -> Option<&'a str> {
    let word = table.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?;
    Some(word)
}

/// The squares with empty corners that hold every word: as they stand, or with `guess` where a
/// side that has no clues may have left no trace.
fn frames(table: &Table, guess: bool) -> Vec<Frame> {
    let places = (0..).zip(table).flat_map(|(row, words)| {
        (0..).zip(words).filter(|(_, word)| !word.is_empty()).map(move |(column, _)| [row, column])
    });
    let bounds = |axis: usize| {
        let along = places.clone().map(|place: [isize; 2]| place[axis]);
        (along.clone().min().unwrap_or(0), along.max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (bounds(0), bounds(1));
    let side = (bottom - top).max(right - left) + 1;
    let mut frames = Vec::new();
    // Any three short lines would make a guess at the smallest grids.
    if guess && side > 4 && (bottom - top).abs_diff(right - left) == 1 {
        for row in (bottom + 1 - side..=top).rev() {
            frames.extend(
                (right + 1 - side..=left).rev().map(|column| ([row, column], side as usize)),
            );
        }
    } else if !guess {
        frames.extend((bottom - top == right - left).then_some(([top, left], side as usize)));
        let is_whole = table.iter().all(|row| row.len() == table.len());
        frames.extend(is_whole.then_some(([0, 0], table.len())));
    }
    frames.retain(|&frame| has_empty_corners(table, frame));
    if frames.is_empty() && !guess { among_spare_rows(table) } else { frames }
}

/// The possible frames in a table with more rows than columns. A spreadsheet shows its width even
/// where a side is empty, but may have spare rows above and below.
fn among_spare_rows(table: &Table) -> Vec<Frame> {
    let side = table.first().map_or(0, Vec::len);
    let is_filled = |row: &Vec<&str>| row.iter().any(|word| !word.is_empty());
    let filled = table.iter().position(is_filled).zip(table.iter().rposition(is_filled));
    let Some((top, bottom)) = filled else { return Vec::new() };
    if table.len() <= side || table.iter().any(|row| row.len() != side) {
        return Vec::new();
    }
    let starts = (bottom + 1).saturating_sub(side)..=top.min(table.len() - side);
    starts.map(|row| ([row as isize, 0], side)).filter(|&it| has_empty_corners(table, it)).collect()
}

fn has_empty_corners(table: &Table, ([row, column], side): Frame) -> bool {
    let far = side as isize - 1;
    let corners = [[0, 0], [0, far], [far, 0], [far, far]]
        .map(|[down, along]| word_at(table, [row + down, column + along]));
    // Sides with zeros at their ends, over rows with blank cells, make a frame by chance.
    let are_mixed = corners.contains(&Some("0")) && corners.contains(&Some(""));
    side > 2 && !are_mixed && corners.into_iter().flatten().all(is_corner)
}

fn build(
    reader: WordReader,
    table: &Table,
    ([top, left], side): Frame,
) -> Result<Import<Skyscrapers>, Problem> {
    let size = Skyscrapers::new(side - 2, side - 2)?.size();
    let words = Site::all(size).filter_map(|site| {
        let (row, column) = site.place_in_frame(size);
        Some((site, word_at(table, [top + row as isize, left + column as isize])?))
    });
    reader.inferred(size.into(), words)
}
