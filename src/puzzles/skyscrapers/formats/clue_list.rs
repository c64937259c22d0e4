//! All the clues in one list: clockwise as on Codewars, or side by side as in rush01.

use super::super::{Clue, Side, Skyscrapers};
use super::{Feature, Source, VARIANTS, refuse};
use crate::engine::{Message, Problem, msg};
use crate::text::{list_words, number_list};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    Clockwise,
    TopBottomLeftRight,
}

impl Order {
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

pub(crate) fn read(text: &str, order: Order) -> Result<Skyscrapers, Problem> {
    let (source, list) = (Source(text), number_list(text)?);
    let count = list_words(list).count();
    if !count.is_multiple_of(4) || count == 0 {
        return Err(source.fault(list, msg!("list-clue-count", found = count)));
    }
    let mut puzzle =
        Skyscrapers::new(count / 4, count / 4).map_err(|cause| source.fault(list, cause))?;
    for (clue, word) in order.clues(puzzle.size()).into_iter().zip(list_words(list)) {
        let value = match order {
            Order::Clockwise => source.number(word)?,
            Order::TopBottomLeftRight => source.height(word, puzzle.size())?.into(),
        };
        puzzle.set_clue(clue, value)?;
    }
    Ok(puzzle)
}

pub(crate) fn write(puzzle: &Skyscrapers, order: Order) -> Result<String, Message> {
    refuse(puzzle, &VARIANTS)?;
    refuse(puzzle, &[Feature::Givens])?;
    let clues = order.clues(puzzle.size()).into_iter();
    let words: Vec<String> = clues.map(|clue| puzzle.clue(clue).unwrap_or(0).to_string()).collect();
    match order {
        Order::Clockwise => Ok(format!("[{}]", words.join(", "))),
        Order::TopBottomLeftRight => {
            refuse(puzzle, &[Feature::AbsentClues]).map(|()| words.join(" "))
        }
    }
}
