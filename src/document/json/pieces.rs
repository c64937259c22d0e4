//! Cutting a text into its objects before any is parsed, so that a slip in one spoils no other.

use crate::contract::MAX_PUZZLES;
use crate::engine::{Problem, problem};
use crate::text::code_start;

/// An object, or something else with the reason why it cannot stand there.
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) problem: Option<Problem>,
}

/// The pieces of a text: at least one, and at most one more than the limit on puzzles.
pub(super) fn of(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut rest, mut is_in_list) = (Vec::new(), code_start(text), false);
    while !rest.is_empty() && pieces.len() <= MAX_PUZZLES {
        let length = match rest.as_bytes()[0] {
            b'{' => {
                let length = object_length(rest);
                pieces.push(Piece { text: &rest[..length], problem: None });
                length
            }
            b'[' if code_start(&rest[1..]).starts_with('{') && !is_in_list => {
                is_in_list = true;
                1
            }
            b']' if is_in_list => {
                is_in_list = false;
                1
            }
            b',' => 1,
            _ => {
                let length = rest.find("\n{").unwrap_or(rest.len());
                let cause = if pieces.is_empty() { "fields-unexpected" } else { "fields-trailing" };
                pieces.push(Piece {
                    text: &rest[..length],
                    problem: Some(problem!(Syntax, cause).at(1, 1)),
                });
                length
            }
        };
        rest = code_start(&rest[length..]);
    }
    if is_in_list || pieces.is_empty() {
        let end = &text[text.trim_end().len()..];
        pieces
            .push(Piece { text: end, problem: Some(problem!(Syntax, "text-ends-early").at(1, 1)) });
    }
    pieces
}

/// An object's length up to its closing bracket or, if that is missing, to the next line that opens
/// an object.
fn object_length(text: &str) -> usize {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if text[at + 1..].starts_with('{') && !text[..at].trim_end().ends_with(':') => {
                return at;
            }
            // No string goes on to another line, so a missing quote spoils only its own.
            b'\n' => is_quoted = false,
            b'"' if !is_escaped => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'{' => depth += 1,
            b'}' if depth == 1 => return at + 1,
            b'}' => depth -= 1,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    text.len()
}
