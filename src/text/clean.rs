//! Undoing what word processors, web pages and keyboard layouts do to plain text.
//!
//! A visible character becomes exactly one other, so lines and columns stay as the user sees them.

use std::borrow::Cow;

use super::fields::quoted_length;

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];

/// The plain character that this one stands for; none if it is invisible.
pub(super) fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => return None,
        '\0'..='\u{7f}' => symbol,
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '‛' | '′' => '\'',
        '−' | '‐'..='―' => '-',
        '·' | '•' | '∙' | '⋅' => '.',
        'Х' | '×' => 'X',
        'х' => 'x',
        'Р' => 'P',
        'р' => 'p',
        // The full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

fn is_clean(text: &str) -> bool {
    text.is_ascii() && !text.contains('\u{1a}')
}

/// The text with plain quotes, minuses, spaces and Latin letters for their look-alikes.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    if is_clean(text) {
        return text.into();
    }
    let is_grouping = groups_thousands(text);
    let plain =
        |it| if is_grouping && NO_BREAK_SPACES.contains(&it) { Some('\'') } else { plain(it) };
    text.chars().filter_map(plain).collect()
}

/// Whether every no-break space in the text sets thousands apart. If so, they must not become gaps
/// between numbers.
fn groups_thousands(text: &str) -> bool {
    text.match_indices(NO_BREAK_SPACES).all(|(at, space)| {
        let digits = text[at + space.len()..].bytes().take_while(u8::is_ascii_digit).take(4);
        text[..at].ends_with(|it: char| it.is_ascii_digit()) && digits.count() == 3
    })
}

/// How many bytes from the start of `raw` were cleaned into `cleaned`.
pub(crate) fn raw_length(raw: &str, cleaned: &str) -> usize {
    if raw.starts_with(cleaned) {
        return cleaned.len();
    }
    let mut visible = raw.char_indices().filter(|&(_, symbol)| plain(symbol).is_some());
    visible.nth(cleaned.chars().count()).map_or(raw.len(), |(at, _)| at)
}

/// The text without the lines that open and close a Markdown code block. Lines keep their numbers.
pub(crate) fn without_fences(text: &str) -> Cow<'_, str> {
    let is_fence = |line: &str| line.starts_with("```") && !line[3..].contains(['`', '(', '[']);
    let starts_code = super::code_start(text).starts_with(['(', '{']);
    if starts_code || !text.contains("```") {
        return text.into();
    }
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Cleans RON or JSON, but leaves alone what stands in its strings: a title keeps its own quotes.
pub(crate) fn clean_code(text: &str) -> Cow<'_, str> {
    if is_clean(text) {
        return text.into();
    }
    let (mut result, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(symbol) = rest.chars().next() {
        if let Some(length) = quoted_length(rest) {
            result.push_str(&rest[..length]);
            rest = &rest[length..];
            continue;
        }
        rest = &rest[symbol.len_utf8()..];
        // A misspelt name is quoted back to the user, so its letters stay.
        result.extend(if symbol.is_alphabetic() { Some(symbol) } else { plain(symbol) });
        if plain(symbol) == Some('"') {
            let (inside, after) = split_at_closing_quote(rest);
            result.extend([inside, if inside.len() < rest.len() { "\"" } else { "" }]);
            rest = after;
        }
    }
    result.into()
}

/// Splits `text` into the inside of a string that a curly quote opened, and what follows. The
/// string ends at a plain quote, or at the first curly one that punctuation follows.
fn split_at_closing_quote(text: &str) -> (&str, &str) {
    let mut escaped = false;
    for (index, symbol) in text.char_indices() {
        let after = &text[index + symbol.len_utf8()..];
        if !escaped && plain(symbol) == Some('"') {
            let next = after.trim_start().chars().next();
            if symbol == '"' || next.is_none_or(|next| ",:)]}/".contains(next)) {
                return (&text[..index], after);
            }
        }
        escaped = symbol == '\\' && !escaped;
    }
    (text, "")
}
