//! A grid framed by its clues, as people type it or copy it from a spreadsheet.
//!
//! The lines become a table of words, in which the reader looks for a frame: a square with empty
//! corners that holds every word. Blank lines may be rows or spacing, so the table is tried with and
//! without them. Only if no frame fits is one side taken to have left no trace, with a warning.

use super::WordReader;
use super::features::{ABSENT_CLUES, GIVENS, LARGE_CLUES, PARKS, variant};
use super::table::{self, Table};
use crate::contract::{Codec, Export, Feature, Import, InputText, Recogniser, Sign};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Clue, Constraint, PARK, Skyscrapers, Variant};
use crate::text::{list_words, number_list};

/// A square of the table, which may reach past it: its first row and column, and its side.
type Frame = ([isize; 2], usize);

pub(crate) struct FramedGrid;

impl Codec for FramedGrid {
    type Puzzle = Skyscrapers;

    const NAME: &str = "grid";
    const TITLE: &str = "format-grid";
    const HOLDS: &[Feature] = &[PARKS, variant(Variant::Sums), LARGE_CLUES, GIVENS, ABSENT_CLUES];
    const RECOGNISER: Recogniser = Recogniser::BySign(Sign::Layout, recognises);

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        read(text.cleaned)
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }

    /// The layout says nothing of heights or sums.
    fn left_unsaid(puzzle: &Skyscrapers) -> Option<Message> {
        Some(if puzzle.parks() > 0 { msg!("out-parks") } else { msg!("out-this-puzzle") })
    }
}

/// Lines that make no grid are still taken for one, and refused as one, unless they are a list.
fn recognises(text: InputText) -> bool {
    has_rows(text.head()) && (read(text.cleaned).is_ok() || !is_plain_list(text.head()))
}

/// Whether several lines of numbers are one list: in brackets, signed, or all of one length.
fn is_plain_list(text: &str) -> bool {
    let Ok(list) = number_list(text) else {
        return text.trim_start().starts_with(['[', '{', '(']) && !text.contains('|');
    };
    let mut lengths = list.lines().map(|line| list_words(line).count()).filter(|&count| count > 0);
    let first = lengths.next();
    let is_signed =
        |word: &str| word.len() > 1 && word.starts_with('-') && word.parse::<i64>().is_ok();
    let is_bracketed = text.contains(['[', '{', '(']) && list.contains(',');
    let is_even = lengths.all(|length| Some(length) == first)
        && list_words(list).all(|it| it.parse::<u32>().is_ok());
    is_bracketed
        || list_words(list).any(is_signed)
        || is_even && !["|", ";;", ",,", "\t\t"].iter().any(|gap| text.contains(gap))
}

fn has_rows(text: &str) -> bool {
    let lines = table::body(text);
    let filled =
        lines.iter().filter(|line| line.contains(|it: char| it.is_ascii_graphic() && it != ','));
    filled.count() > 2 && !lines.iter().any(|line| line.contains('='))
        || lines.iter().filter(|line| line.contains(['\t', '|'])).count() > 2
}

/// Each puzzle that the layout can stand for; at least one.
fn read(text: &str) -> Result<Vec<Import<Skyscrapers>>, Problem> {
    let (reader, table) = (WordReader(text), table::read(WordReader(text))?);
    // An empty line may be a row with no clues, or only spacing.
    let (mut unspaced, mut packed) = (table.clone(), table.clone());
    unspaced.retain(|row| row.len() > 1);
    packed.retain(|row| row.iter().any(|word| !word.is_empty()));
    let tables = [&table, &unspaced, &packed];
    let framed = |guess| {
        tables
            .iter()
            .flat_map(move |&table| frames(table, guess).into_iter().map(move |it| (table, it)))
    };
    let is_guessed = framed(false).next().is_none();
    let mut imports: Vec<Import<Skyscrapers>> = Vec::new();
    let mut first_problem = None;
    for (table, frame) in framed(is_guessed) {
        match build(reader, table, frame) {
            Ok(puzzle) => {
                let mut import = Import::new(puzzle.clone());
                import.warnings.extend(is_guessed.then(|| msg!("grid-guessed")));
                import.warnings.extend(
                    (puzzle.parks() > 0).then(|| msg!("grid-parks", heights = puzzle.heights())),
                );
                if imports.iter().all(|other| other.puzzle != puzzle) {
                    imports.push(import);
                }
            }
            Err(problem) => first_problem = first_problem.or(Some(problem)),
        }
    }
    if imports.is_empty() {
        Err(first_problem.unwrap_or_else(|| problem!(Syntax, "grid-not-square")))
    } else {
        Ok(imports)
    }
}

fn word_at<'a>(table: &Table<'a>, [row, column]: [isize; 2]) -> Option<&'a str> {
    let word = table.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)?;
    Some(*word).filter(|word| !["", ".", "-", "_", "0"].contains(word))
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
    if guess && (bottom - top).abs_diff(right - left) == 1 {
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
    frames.retain(|&([row, column], side)| {
        let far = side as isize - 1;
        let corners = [[0, 0], [0, far], [far, 0], [far, far]];
        side > 2
            && corners
                .iter()
                .all(|[down, along]| word_at(table, [row + down, column + along]).is_none())
    });
    frames
}

fn build(
    reader: WordReader,
    table: &Table,
    ([top, left], side): Frame,
) -> Result<Skyscrapers, Problem> {
    let mut puzzle = Skyscrapers::new(side - 2, side - 2)?;
    let size = puzzle.size();
    for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        let word = word_at(table, [top + row as isize, left + column as isize]);
        let Some((constraint, word)) = Constraint::in_frame(row, column, size).zip(word) else {
            continue;
        };
        let value = match constraint {
            Constraint::Clue(_) => reader.number(word)?,
            Constraint::Given(_) if word.eq_ignore_ascii_case("p") => PARK.into(),
            Constraint::Given(_) => reader.height(word, size)?.into(),
        };
        puzzle.put(constraint, Some(value));
    }
    let parks_in =
        |clue: Clue| clue.cells(size).filter(|&cell| puzzle.given(cell) == Some(PARK)).count();
    let parks = Clue::all(size).map(parks_in).max().unwrap_or(0);
    let mut parked = Skyscrapers::new(size.into(), usize::from(size) - parks)?;
    parked.set_sums(puzzle.clues().any(|(_, value)| value > size.into()));
    puzzle.clues().try_for_each(|(clue, value)| parked.set_clue(clue, value))?;
    puzzle.givens().try_for_each(|(cell, value)| parked.set_given(cell, Some(value)))?;
    Ok(parked)
}

fn write(puzzle: &Skyscrapers) -> String {
    let (size, side) = (puzzle.size(), usize::from(puzzle.size()) + 2);
    let word = |constraint: Constraint| match (constraint, puzzle.value_of(constraint)) {
        (_, None) => ".".to_owned(),
        (Constraint::Given(_), Some(0)) => "P".to_owned(),
        (_, Some(value)) => value.to_string(),
    };
    let width = Constraint::all(size).map(|constraint| word(constraint).len()).max().unwrap_or(1);
    let line = |row| {
        let words = (0..side)
            .map(|column| Constraint::in_frame(row, column, size).map(word).unwrap_or_default());
        words
            .map(|word| format!("{word:>width$}"))
            .collect::<Vec<_>>()
            .join(" ")
            .trim_end()
            .to_owned()
    };
    (0..side).map(line).collect::<Vec<_>>().join("\n")
}
