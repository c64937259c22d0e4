//! Finding a named field in RON or JSON without parsing it, in one pass and no memory.
//!
//! ron and serde_json cannot do this. It must work on a text that does not parse (the head of a
//! file, a broken one, one of a newer version), and neither tells where a value that parsed stood.

use super::problem_at;
use crate::engine::Problem;

/// A problem in the value of a field that parsed well. It knows the field, but not yet the line and
/// column.
pub(crate) struct FieldProblem {
    field: &'static str,
    /// The index of the offending word or string in the field's value, from 0.
    item: Option<usize>,
    cause: Problem,
}

impl FieldProblem {
    pub(crate) fn new(field: &'static str, cause: Problem) -> Self {
        Self { field, item: None, cause }
    }

    pub(crate) fn in_item(field: &'static str, item: usize, cause: Problem) -> Self {
        Self { field, item: Some(item), cause }
    }

    /// The problem, blamed instead on the field `outer` that holds the offending one.
    pub(crate) fn within(self, outer: &'static str) -> Self {
        Self::new(outer, self.cause)
    }

    /// Gives the problem its line and column in the text that the field was read from.
    pub(crate) fn locate(self, text: &str) -> Problem {
        let mut from_field = words(text).skip_while(|word| word.name() != Some(self.field));
        match from_field.nth(self.item.map_or(0, |item| item + 1)) {
            Some(word) => problem_at(text, word.text, self.cause),
            None => self.cause,
        }
    }
}

/// The text from its first character that is no space and in no comment.
pub(crate) fn code_start(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = if text.starts_with("//") {
            "\n"
        } else if text.starts_with("/*") {
            "*/"
        } else {
            return text;
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// The names of the outermost fields.
pub(crate) fn fields(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| word.depth == 1).filter_map(|word| word.name())
}

/// The first word or string in the value of the outermost field of this name.
pub(crate) fn field_value<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let is_field = |word: &Word| word.depth == 1 && word.name() == Some(name);
    words(text).skip_while(|word| !is_field(word)).nth(1).map(|word| word.text)
}

/// A name, a number or a string.
struct Word<'a> {
    text: &'a str,
    /// How many brackets are open around the word.
    depth: usize,
    before_colon: bool,
}

impl<'a> Word<'a> {
    fn name(&self) -> Option<&'a str> {
        self.before_colon.then(|| self.text.trim_matches('"'))
    }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let (mut position, mut depth) = (0, 0_usize);
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | 128..);
    std::iter::from_fn(move || {
        loop {
            let first = *text.as_bytes().get(position)?;
            match first {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth = depth.saturating_sub(1),
                _ if in_word(first) || matches!(first, b'"' | b'/') => {
                    let rest = &text[position..];
                    let length = quoted_length(rest).unwrap_or_else(|| {
                        rest.bytes().take_while(|&byte| in_word(byte)).count().max(1)
                    });
                    position += length;
                    if first == b'/' {
                        continue;
                    }
                    let before_colon = rest[length..].trim_ascii_start().starts_with(':');
                    return Some(Word { text: &rest[..length], depth, before_colon });
                }
                _ => {}
            }
            position += 1;
        }
    })
}

/// The length of the string or comment that the text starts with; all of it if that never ends.
pub(super) fn quoted_length(text: &str) -> Option<usize> {
    let length = match text.as_bytes() {
        [b'"', inside @ ..] => {
            let mut escaped = false;
            let closes = |&byte: &u8| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            };
            inside.iter().position(closes).map(|end| end + 2)
        }
        [b'r', b'"' | b'#', ..] => {
            let inside = text[1..].trim_start_matches('#').strip_prefix('"')?;
            let start = text.len() - inside.len();
            let ending = format!("\"{}", &text[1..start - 1]);
            inside.find(&ending).map(|end| start + end + ending.len())
        }
        [b'/', b'/', ..] => text.find('\n'),
        [b'/', b'*', ..] => text[2..].find("*/").map(|end| end + 4),
        _ => return None,
    };
    Some(length.unwrap_or(text.len()))
}
