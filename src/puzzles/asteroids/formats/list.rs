//! A list of asteroids as people type it.

use std::num::IntErrorKind;

use super::Asteroids;
use crate::contract::{
    Codec, Confidence, Export, Feature, Import, InputText, NumberList, Recogniser,
};
use crate::engine::{Message, Problem, problem};
use crate::text::{clean, excerpt, list_words, number_list, problem_at};

/// LeetCode's array, from a statement or from code.
pub(crate) struct Leetcode;

impl Codec for Leetcode {
    type Puzzle = Asteroids;

    const NAME: &str = "leetcode";
    const TITLE: &str = "format-leetcode";
    const HOLDS: &[Feature] = &[];
    const RECOGNISER: Recogniser = Recogniser::ByNumbers(as_leetcode);

    fn read(text: InputText) -> Result<Vec<Import<Asteroids>>, Problem> {
        Ok(vec![Import::new(row_of(text.cleaned, list_words(number_list(text.cleaned)?))?)])
    }

    fn write(export: Export<Asteroids>) -> Result<String, Message> {
        let values = export.puzzle.values();
        // A bare list of small positive numbers could be read back as clues.
        let could_be_clues = values.len() > 8 && values.iter().all(|it| (1..=16).contains(it));
        let name = if could_be_clues { "asteroids = " } else { "" };
        Ok(format!("{name}{}", write(values)))
    }
}

fn as_leetcode(list: &NumberList) -> Option<Confidence> {
    let is_signed = list.values.iter().any(|&value| value < 0);
    let is_certain = is_signed || list.length.is_none() || list.mentions("asteroid");
    Some(if is_certain { Confidence::Certain } else { Confidence::LastResort })
}

/// Reads numbers between commas, semicolons or spaces, in any brackets or none.
pub(crate) fn parse_list(typed: &str) -> Result<Asteroids, Problem> {
    let text = clean(typed);
    row_of(&text, list_words(&text))
}

/// As LeetCode writes it.
pub(crate) fn write(values: &[i32]) -> String {
    format!("[{}]", values.iter().map(i32::to_string).collect::<Vec<_>>().join(","))
}

/// The row with these values, which are slices of the text.
fn row_of<'a>(text: &str, words: impl Iterator<Item = &'a str>) -> Result<Asteroids, Problem> {
    let mut values = Vec::new();
    for word in words {
        let cause = match word.parse::<i32>().map_err(|error| *error.kind()) {
            _ if values.len() == Asteroids::MAX_COUNT => {
                problem!(TooLarge, "asteroids-too-many", most = Asteroids::MAX_COUNT)
            }
            Ok(0) => problem!(InvalidPuzzle, "asteroids-zero", number = values.len() + 1),
            Ok(value) => {
                values.push(value);
                continue;
            }
            Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => problem!(
                InvalidPuzzle,
                "list-too-large",
                found = excerpt(word),
                least = i32::MIN,
                most = i32::MAX
            ),
            Err(_) => problem!(Syntax, "text-not-number", found = excerpt(word)),
        };
        return Err(problem_at(text, word, cause));
    }
    Asteroids::new(values)
}
