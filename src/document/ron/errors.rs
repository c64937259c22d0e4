//! The parser's errors, in the user's language.

use ron::error::{Error, SpannedError};

use crate::engine::{Argument, Message, Problem, ProblemKind, msg, problem};
use crate::text::{exceeded_cap, excerpt};

pub(super) fn explain(error: SpannedError, text: &str) -> Problem {
    // The span is the last thing that the parser took: the problem itself, or what came before it.
    let is_the_culprit = matches!(
        error.code,
        Error::NoSuchStructField { .. }
            | Error::NoSuchEnumVariant { .. }
            | Error::DuplicateStructField { .. }
            | Error::ExpectedDifferentStructName { .. }
            | Error::InvalidValueForType { .. }
            | Error::IntegerOutOfBounds
            | Error::Message(_)
    );
    let place = if is_the_culprit { error.span.start } else { error.span.end };
    let line = text.split('\n').nth(place.line.saturating_sub(1)).unwrap_or_default();
    let has_ended = place.line > text.trim_end().matches('\n').count()
        && place.col > line.trim_end().chars().count();
    let problem = match error.code {
        Error::MissingStructField { .. } | Error::UnclosedBlockComment => to_problem(error.code),
        _ if has_ended && !is_the_culprit => to_problem(Error::Eof),
        code => to_problem(code),
    };
    problem.at(place.line, place.col)
}

fn to_problem(code: Error) -> Problem {
    match code {
        Error::NoSuchEnumVariant { expected, found, .. } => {
            let valid = one_of(expected);
            problem!(UnknownFormat, "fields-unknown-kind", found = excerpt(&found), valid = valid)
        }
        Error::IntegerOutOfBounds | Error::InvalidValueForType { .. } => {
            problem!(InvalidPuzzle, "fields-out-of-range")
        }
        Error::Message(message) if let Some(problem) = exceeded_cap(&message) => problem,
        code => Problem::new(ProblemKind::Syntax, syntax_cause(code)),
    }
}

fn one_of(names: &[&str]) -> Argument {
    Argument::one_of(names.iter().copied())
}

fn syntax_cause(code: Error) -> Message {
    let expected = |symbol: &str| msg!("ron-expected", symbol = symbol);
    match code {
        Error::NoSuchStructField { expected, found, .. } => {
            msg!("ron-unknown-field", found = excerpt(&found), valid = one_of(expected))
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
        Error::ExpectedString => msg!("ron-expected-string"),
        Error::ExpectedStringEnd => msg!("ron-open-string"),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => msg!("ron-expected-name"),
        Error::InvalidEscape(_) => msg!("ron-bad-escape"),
        Error::UnclosedBlockComment => msg!("ron-open-comment"),
        Error::TrailingCharacters => msg!("fields-trailing"),
        _ => msg!("fields-unexpected"),
    }
}
