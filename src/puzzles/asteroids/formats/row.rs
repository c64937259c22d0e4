//! The values of a row of asteroids, as they are typed or stand in a spreadsheet's cells.

use std::num::IntErrorKind;

use super::Asteroids;
use crate::contract::Import;
use crate::engine::{Problem, msg, problem};
use crate::text::{excerpt, list_words, problem_at, thousands_mark, whole};

/// The row with these cells, which are slices of the text.
pub(super) fn read<'a>(
    text: &str,
    cells: impl Iterator<Item = &'a str>,
) -> Result<Import<Asteroids>, Problem> {
    // Where semicolons part the cells, a comma is as a rule the decimal mark.
    let has_decimal_commas = text.contains(';');
    let (mut values, mut has_thousands) = (Vec::new(), false);
    for cell in cells {
        let is_fraction = || has_decimal_commas && cell.matches([',', '.']).count() == 1;
        let mark = thousands_mark(cell).filter(|&mark| mark != ',' || !is_fraction());
        has_thousands |= mark.is_some();
        let value = match mark {
            Some(mark) => whole(cell).replace(mark, "").parse(),
            None => whole(cell).parse::<i32>(),
        };
        let cause = match value {
            _ if values.len() == Asteroids::MAX_COUNT => {
                problem!(TooLarge, "asteroids-too-many", most = Asteroids::MAX_COUNT)
            }
            Ok(0) => problem!(InvalidPuzzle, "asteroids-zero", number = values.len() + 1),
            Ok(value) => {
                values.push(value);
                continue;
            }
            Err(error) => no_asteroid(cell, *error.kind()),
        };
        return Err(problem_at(text, cell, cause));
    }
    let warnings = Vec::from_iter(has_thousands.then(|| msg!("asteroids-thousands")));
    Ok(Import { warnings, ..Import::new(Asteroids::new(values)?) })
}

fn no_asteroid(cell: &str, error: IntErrorKind) -> Problem {
    let found = excerpt(cell);
    match error {
        IntErrorKind::Empty => problem!(Syntax, "asteroids-empty-cell"),
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
            problem!(
                InvalidPuzzle,
                "list-too-large",
                found = found,
                least = i32::MIN,
                most = i32::MAX
            )
        }
        _ if list_words(cell).next() == Some("-") => problem!(Syntax, "asteroids-lone-minus"),
        _ if list_words(cell).nth(1).is_some() => {
            problem!(Syntax, "asteroids-unclear-cell", found = found)
        }
        _ => problem!(Syntax, "text-not-number", found = found),
    }
}
