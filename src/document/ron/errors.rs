//! The parser's errors, in the user's language.

use ron::error::{Error, SpannedError};

use crate::engine::{Argument, Message, Problem, msg};
use crate::text::{exceeded_cap, excerpt};

pub(super) fn explain(error: SpannedError, text: &str) -> Problem {
    // The span is the last thing that the parser took: the fault itself, or what came before it.
    let is_at_fault = matches!(
        error.code,
        Error::NoSuchStructField { .. }
            | Error::NoSuchEnumVariant { .. }
            | Error::DuplicateStructField { .. }
            | Error::ExpectedDifferentStructName { .. }
            | Error::InvalidValueForType { .. }
            | Error::IntegerOutOfBounds
            | Error::Message(_)
    );
    let place = if is_at_fault { error.span.start } else { error.span.end };
    let line = text.split('\n').nth(place.line.saturating_sub(1)).unwrap_or_default();
    let has_ended = place.line > text.trim_end().matches('\n').count()
        && place.col > line.trim_end().chars().count();
    let cause = match error.code {
        Error::MissingStructField { .. } => cause(error.code),
        _ if has_ended && !is_at_fault => msg!("text-ends-early"),
        code => cause(code),
    };
    Problem::from(cause).at(place.line, place.col)
}

fn cause(code: Error) -> Message {
    let expected = |symbol: &str| msg!("ron-expected", symbol = symbol);
    let one_of = |names: &[&str]| Argument::one_of(names.iter().copied());
    match code {
        Error::NoSuchStructField { expected, found, .. } => {
            msg!("ron-unknown-field", found = excerpt(&found), valid = one_of(expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            msg!("fields-unknown-kind", found = excerpt(&found), valid = one_of(expected))
        }
        Error::MissingStructField { field, .. } => msg!("fields-missing", field = field),
        Error::DuplicateStructField { field, .. } => msg!("fields-twice", field = field),
        Error::Eof => msg!("text-ends-early"),
        Error::ExpectedArray => expected("["),
        Error::ExpectedArrayEnd => expected("]"),
        Error::ExpectedMapColon => expected(":"),
        Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedDifferentStructName { .. } => expected("("),
        Error::ExpectedStructLikeEnd | Error::ExpectedOptionEnd => expected(")"),
        Error::ExpectedComma => msg!("ron-expected-comma"),
        Error::ExpectedBoolean => msg!("ron-expected-flag"),
        Error::ExpectedInteger
        | Error::InvalidIntegerDigit { .. }
        | Error::UnderscoreAtBeginning => msg!("ron-expected-number"),
        Error::IntegerOutOfBounds | Error::InvalidValueForType { .. } => {
            msg!("fields-out-of-range")
        }
        Error::ExpectedString => msg!("ron-expected-string"),
        Error::ExpectedStringEnd => msg!("ron-open-string"),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => msg!("ron-expected-name"),
        Error::InvalidEscape(_) => msg!("ron-bad-escape"),
        Error::UnclosedBlockComment => msg!("ron-open-comment"),
        Error::TrailingCharacters => msg!("fields-trailing"),
        Error::Message(message) => match exceeded_cap(&message) {
            Some(most) => msg!("fields-too-long", most = most),
            None => msg!("fields-unexpected"),
        },
        _ => msg!("fields-unexpected"),
    }
}
