//! A list of asteroids as people type it.

use std::num::IntErrorKind;

use super::Asteroids;
use crate::engine::{Problem, msg};
use crate::text::{clean, excerpt, fault_at, list_words, number_list};

/// Reads numbers between commas, semicolons or spaces, in any brackets or none.
pub(crate) fn parse_list(typed: &str) -> Result<Asteroids, Problem> {
    let text = clean(typed);
    row_of(&text, list_words(&text))
}

/// Reads LeetCode's array, from a statement or from code.
pub(crate) fn read(text: &str) -> Result<Asteroids, Problem> {
    row_of(text, list_words(number_list(text)?))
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
                msg!("asteroids-too-many", most = Asteroids::MAX_COUNT)
            }
            Ok(0) => msg!("asteroids-zero", number = values.len() + 1),
            Ok(value) => {
                values.push(value);
                continue;
            }
            Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
                msg!("list-too-large", found = excerpt(word), least = i32::MIN, most = i32::MAX)
            }
            Err(_) => msg!("text-not-number", found = excerpt(word)),
        };
        return Err(fault_at(text, word, cause));
    }
    Asteroids::new(values)
}
