//! The words and signs of a RON text, which need not parse.

use crate::text::clean_code;

/// Whether a RON text has comments, which writing its puzzles again would drop.
pub(crate) fn has_comments(text: &str) -> bool {
    let text = &*clean_code(text);
    let mut tokens = Tokens::new(text);
    std::iter::from_fn(|| tokens.next_with_asides()).any(is_comment)
}

/// Each word, string and sign as a slice of the text, without comments and attributes.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    /// Takes the next token if it is this one.
    pub(super) fn take_if(&mut self, wanted: &str) -> bool {
        let mut ahead = self.clone();
        let is_next = ahead.next() == Some(wanted);
        if is_next {
            *self = ahead;
        }
        is_next
    }

    fn next_with_asides(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_start();
        let length = match text.as_bytes() {
            [] => return None,
            [b'/', b'/', ..] => line_length(text),
            [b'/', b'*', ..] => block_comment_length(text).unwrap_or(text.len()),
            [b'#', b'!', b'[', ..] => text.find(']').map_or(text.len(), |end| end + 1),
            [b'"', ..] => string_length(text),
            // An escape outside a string opens none, or the same text would be searched many times.
            [b'\\', b'\\' | b'"', ..] => 2,
            [b'r', b'"' | b'#', ..] if let Some(length) = raw_string_length(text) => length,
            _ => match text.find(|it| !is_in_word(it)).unwrap_or(text.len()) {
                0 => text.ceil_char_boundary(1),
                word => word,
            },
        };
        let (token, rest) = text.split_at(length);
        self.rest = rest;
        Some(token)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let is_attribute = |token: &str| token.starts_with("#![") && token.ends_with(")]");
        std::iter::from_fn(|| self.next_with_asides())
            .find(|token| !is_comment(token) && !is_attribute(token))
    }
}

pub(super) fn is_name(token: &str) -> bool {
    token.starts_with(char::is_alphabetic) && token.chars().all(is_in_word)
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Whether `token` is a comment. An unclosed block comment is not: it may hide puzzles, so the
/// parser must see it.
fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*") && block_comment_length(token).is_some()
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The length of the block comment that starts `text`, or `None` if it is never closed. Block
/// comments nest in RON.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
}

/// The length of the string that starts `text`. A string that lacks its closing quote ends with its
/// line, and so spoils no later puzzle.
fn string_length(text: &str) -> usize {
    let mut escaped = false;
    let closes = |byte: u8| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    let Some(end) = text[1..].bytes().position(closes) else { return line_length(text) };
    let (string, after) = text.split_at(end + 2);
    match after.trim_start().starts_with([',', ')', ']', '/']) {
        true => string.len(),
        false => line_length(string),
    }
}

fn raw_string_length(text: &str) -> Option<usize> {
    let inside = text[1..].trim_start_matches('#').strip_prefix('"')?;
    let start = text.len() - inside.len();
    let ending = format!("\"{}", &text[1..start - 1]);
    Some(inside.find(&ending).map_or(text.len(), |end| start + end + ending.len()))
}
