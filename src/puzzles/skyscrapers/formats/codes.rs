//! Finding links and game IDs in a text, where a page may have escaped them or a letter wrapped them.

use crate::text::{between, offset_of, spanning};

/// What ends a link, besides a space.
const DELIMITERS: &str = "\"'<>()[]{}|;`*";
const PUNCTUATION: [char; 4] = [',', ':', '!', '?'];
const ESCAPED_AMPERSAND: &str = "&amp;";
/// How many lines under a wrapped link may begin like a part of it and be none, as a signature does.
const MOST_STRAY_LINES: usize = 3;

/// The words of a text that may be links or IDs, without the punctuation of the sentence round them.
pub(super) fn codes(text: &str) -> impl Iterator<Item = &str> {
    let (mut rest, mut last) = (text, &text[..0]);
    let words = std::iter::from_fn(move || {
        let word = first_word(rest);
        let is_over = rest.is_empty();
        rest = rest.get(word.len() + 1..).unwrap_or_default();
        (!is_over).then_some(word)
    });
    words.map(|word| word.trim_end_matches(PUNCTUATION)).filter(move |&word| {
        // Markdown may show a link as its own name.
        let is_repeated = word == last && between(text, last, word) == "](";
        last = if word.is_empty() { last } else { word };
        !word.is_empty() && !is_repeated
    })
}

fn first_word(text: &str) -> &str {
    let is_end = |&(at, symbol): &(usize, char)| {
        symbol.is_ascii_whitespace()
            || DELIMITERS.contains(symbol) && !text[..=at].ends_with(ESCAPED_AMPERSAND)
    };
    text.char_indices().find(is_end).map_or(text, |(at, _)| &text[..at])
}

/// How one format's links are known.
#[derive(Clone, Copy)]
pub(super) struct Links {
    /// Whether a word is such a link, or the first line of one.
    pub(super) is_start: fn(&str) -> bool,
    /// How much of a puzzle a link holds: 0 if it is cut short or damaged.
    pub(super) content: fn(&str) -> usize,
}

impl Links {
    /// The slices of the text that are links. [`restored`] makes each one word again.
    pub(super) fn find(self, text: &str) -> Vec<&str> {
        let words = codes(text).flat_map(|word| word.split(','));
        let starts = words.filter(|word| (self.is_start)(word));
        starts.map(|start| self.with_later_lines(text, start)).collect()
    }

    /// The link that begins with `start`, a slice of `text`. It goes on over the next lines only if
    /// it then holds more, since nothing else tells its last piece from a word of the letter.
    pub(super) fn with_later_lines<'a>(self, text: &'a str, start: &'a str) -> &'a str {
        let (mut link, mut longer) = (start, Vec::new());
        while let Some(piece) = next_piece(text, link).filter(|it| !(self.is_start)(it)) {
            link = spanning(text, start, piece.trim_end_matches(PUNCTUATION));
            longer.push(link);
        }
        if longer.is_empty() {
            return start;
        }
        let tried = &longer[longer.len().saturating_sub(MOST_STRAY_LINES + 1)..];
        // Of equals, `max_by_key` takes the last, which is the shortest.
        let longest_first = tried.iter().copied().rev().chain([start]);
        longest_first.max_by_key(|link| (self.content)(&restored(link))).unwrap_or(start)
    }
}

/// The first word of the next line, after any indent or marks of quoting, if `link` ends its own.
fn next_piece<'a>(text: &'a str, link: &str) -> Option<&'a str> {
    let after = text[offset_of(text, link) + link.len()..].trim_start_matches([',', ' ']);
    let piece = first_word(after.strip_prefix('\n')?.trim_start_matches([' ', '\t', '>']));
    (!piece.is_empty()).then_some(piece)
}

/// The link as it was before it was wrapped, quoted or escaped.
pub(super) fn restored(link: &str) -> String {
    link.replace(|it: char| it.is_ascii_whitespace() || it == '>', "")
        .replace(ESCAPED_AMPERSAND, "&")
}
