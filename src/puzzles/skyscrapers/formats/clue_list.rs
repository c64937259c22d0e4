//! All the clues in one list: clockwise as on Codewars, or side by side as in rush01.

use super::WordReader;
use super::features::ABSENT_CLUES;
use crate::contract::{
    Codec, Confidence, Export, Feature, Import, InputText, NumberList, Recogniser,
};
use crate::engine::{Message, Problem, problem};
use crate::skyscrapers::model::{Clue, Side, Skyscrapers};
use crate::text::{list_words, number_list};

pub(crate) struct Codewars;

impl Codec for Codewars {
    type Puzzle = Skyscrapers;

    const NAME: &str = "codewars";
    const TITLE: &str = "format-codewars";
    const HOLDS: &[Feature] = &[ABSENT_CLUES];
    const RECOGNISER: Recogniser = Recogniser::ByNumbers(as_codewars);

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        Ok(vec![Import::new(read(text.cleaned, ClueOrder::Clockwise)?)])
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
        Ok(format!("[{}]", words(export.puzzle, ClueOrder::Clockwise).join(", ")))
    }
}

pub(crate) struct Rush01;

impl Codec for Rush01 {
    type Puzzle = Skyscrapers;

    const NAME: &str = "rush01";
    const TITLE: &str = "format-rush01";
    const HOLDS: &[Feature] = &[];
    const RECOGNISER: Recogniser = Recogniser::ByNumbers(as_rush01);

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        Ok(vec![Import::new(read(text.cleaned, ClueOrder::TopBottomLeftRight)?)])
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
        Ok(words(export.puzzle, ClueOrder::TopBottomLeftRight).join(" "))
    }
}

fn as_codewars(list: &NumberList) -> Option<Confidence> {
    let fits = fits_a_grid(list);
    if list.values.contains(&0) || !fits && list.mentions("clues") {
        return Some(Confidence::Distinctive);
    }
    fits.then_some(if list.has_commas { Confidence::Usual } else { Confidence::Possible })
}

fn as_rush01(list: &NumberList) -> Option<Confidence> {
    if list.mentions("rush0") || list.mentions("rush-0") {
        return Some(Confidence::Named);
    }
    let confidence = if list.has_commas { Confidence::Possible } else { Confidence::Usual };
    fits_a_grid(list).then_some(confidence)
}

fn fits_a_grid(list: &NumberList) -> bool {
    let Some(length) = list.length.filter(|length| length.is_multiple_of(4)) else { return false };
    let size = length as i64 / 4;
    size > 2 && list.values.iter().all(|&value| value <= size)
}

#[derive(Clone, Copy, PartialEq)]
enum ClueOrder {
    Clockwise,
    TopBottomLeftRight,
}

impl ClueOrder {
    fn clues(self, size: u8) -> Vec<Clue> {
        let round =
            [(Side::Top, false), (Side::Right, false), (Side::Bottom, true), (Side::Left, true)];
        let along = |(side, backwards)| {
            (0..size).map(move |at| Clue::new(side, if backwards { size - 1 - at } else { at }))
        };
        match self {
            Self::Clockwise => round.into_iter().flat_map(along).collect(),
            Self::TopBottomLeftRight => Clue::all(size).collect(),
        }
    }
}

fn read(text: &str, order: ClueOrder) -> Result<Skyscrapers, Problem> {
    let (reader, list) = (WordReader(text), number_list(text)?);
    let count = list_words(list).count();
    if !count.is_multiple_of(4) || count == 0 {
        return Err(reader.place(list, problem!(InvalidPuzzle, "list-clue-count", found = count)));
    }
    let mut puzzle =
        Skyscrapers::new(count / 4, count / 4).map_err(|cause| reader.place(list, cause))?;
    for (clue, word) in order.clues(puzzle.size()).into_iter().zip(list_words(list)) {
        let value = match order {
            ClueOrder::Clockwise => reader.number(word)?,
            ClueOrder::TopBottomLeftRight => reader.height(word, puzzle.size())?.into(),
        };
        puzzle.set_clue(clue, value)?;
    }
    Ok(puzzle)
}

/// The clues, with 0 where there is none.
fn words(puzzle: &Skyscrapers, order: ClueOrder) -> Vec<String> {
    let clues = order.clues(puzzle.size()).into_iter();
    clues.map(|clue| puzzle.clue(clue).unwrap_or(0).to_string()).collect()
}
