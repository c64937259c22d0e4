//! SudokuPad's shorthand for JSON: short bare keys, single quotes, and nothing for an empty object.

use std::fmt::Write;

/// The short keys that a drawing is read by, each before its full name.
const KEYS: &str = "c color ca cages ct center c1 borderColor c2 backgroundColor ce cells a arrows \
    o overlays u underlays w width h height v value l lines r rounded re regions fs fontSize \
    th thickness wp wayPoints t title te text d2 d";

pub(super) fn to_json(shorthand: &str) -> String {
    let (mut json, mut rest) = (String::new(), shorthand);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' => copy_string(rest, &mut json),
            '{' | '}' | '[' | ']' | ',' | ':' => {
                let is_gap = matches!(first, ',' | ']') && json.ends_with([',', '[']);
                json.extend(is_gap.then_some("{}"));
                json.push(first);
                1
            }
            _ => {
                let length = rest.find(['{', '}', '[', ']', ',', ':']).unwrap_or(rest.len());
                copy_word(&rest[..length], rest[length..].starts_with(':'), &mut json);
                length
            }
        };
        rest = &rest[length..];
    }
    json
}

/// Adds the string that `text` starts with, and returns how many bytes it took.
fn copy_string(text: &str, json: &mut String) -> usize {
    let mut symbols = text.char_indices().skip(1);
    json.push('"');
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            '\'' => {
                json.push('"');
                return at + 1;
            }
            '\\' => match symbols.next() {
                Some((_, '\'')) => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped.map(|it| it.1))),
            },
            _ => json.push(symbol),
        }
    }
    text.len()
}

fn copy_word(word: &str, is_key: bool, json: &mut String) {
    let is_colour = word.len() == 6 && word.bytes().all(|it| it.is_ascii_hexdigit());
    let _infallible = match word {
        _ if is_key => {
            let names = Vec::from_iter(KEYS.split(' '));
            let full = names.chunks(2).find(|pair| pair[0] == word).map_or(word, |pair| pair[1]);
            write!(json, "\"{full}\"")
        }
        "t" | "f" => write!(json, "{}", word == "t"),
        "#0" | "#F" => write!(json, "\"#{}\"", word[1..].repeat(6)),
        _ if is_colour => write!(json, "\"#{word}\""),
        _ => write!(json, "{word}"),
    };
}
