//! Telling formats apart by their content.

use super::Format;
use crate::engine::{Problem, msg};
use crate::puzzles::gravity_bomb::formats::topcoder;
use crate::puzzles::skyscrapers::formats::{grid, janko, puzzlink, pzprv3, towers};
use crate::text::{fields, list_words, number_list};

/// Every format shows itself within this many bytes of its start.
const SAMPLE: usize = 1 << 16;

pub(super) fn head(text: &str) -> &str {
    let text = text.trim_start_matches(['\n', '\u{feff}']);
    &text[..text.floor_char_boundary(SAMPLE)]
}

/// The formats to try on a cleaned text. Several mean that it is a bare list of numbers.
pub(super) fn formats(text: &str) -> Result<Vec<Format>, Problem> {
    let start = code_start(text);
    let after_bracket = code_start(start.get(1..).unwrap_or_default());
    let is_list =
        after_bracket.starts_with(|it: char| it.is_ascii_digit() || "-+\"'[".contains(it));
    let head = head(text);
    let format = match () {
        () if start.is_empty() => return Err(msg!("text-empty").into()),
        () if start.starts_with('(') && !is_list || start.starts_with("#![") => Format::Ron,
        () if start.starts_with('{') && fields(head).next().is_some() => Format::Json,
        () if fields(head).any(|name| name == "puzzle") => Format::Ron,
        () if head.contains("penpa-edit") => return Err(msg!("text-penpa").into()),
        () if pzprv3::recognises(head) => Format::Pzprv3,
        () if janko::recognises(head) => Format::Janko,
        () if puzzlink::recognises(head) => Format::Puzzlink,
        () if towers::recognises(head) => Format::Towers,
        () if topcoder::recognises(head) => Format::Topcoder,
        () if grid::recognises(head) && (grid::read(text).is_ok() || !is_plain_list(head)) => {
            Format::Grid
        }
        () if !head.contains(|it: char| it.is_ascii_digit() || "[({".contains(it)) => {
            return Err(msg!("text-unknown").into());
        }
        () => return list_formats(text),
    };
    Ok(vec![format])
}

/// The text from its first character that is no space and in no comment.
fn code_start(mut text: &str) -> &str {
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

/// Whether several lines of numbers are one list: in brackets, signed, or all of one length.
fn is_plain_list(text: &str) -> bool {
    let Ok(list) = number_list(text) else {
        return text.trim_start().starts_with(['[', '{', '(']) && !text.contains('|');
    };
    let mut lengths = list.lines().map(|line| list_words(line).count()).filter(|&count| count > 0);
    let first = lengths.next();
    let is_signed =
        |word: &str| word.len() > 1 && word.starts_with('-') && word.parse::<i64>().is_ok();
    let is_bracketed = text.contains(['[', '{', '(']) && list.contains(',');
    let is_even = lengths.all(|length| Some(length) == first)
        && list_words(list).all(|it| it.parse::<u32>().is_ok());
    is_bracketed
        || list_words(list).any(is_signed)
        || is_even && !["|", ";;", ",,", "\t\t"].iter().any(|gap| text.contains(gap))
}

fn list_formats(text: &str) -> Result<Vec<Format>, Problem> {
    const MOST_CLUES: usize = 64;
    let words: Vec<&str> = list_words(number_list(text)?).take(MOST_CLUES + 1).collect();
    let values: Vec<i64> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let (size, head) = (words.len() as i64 / 4, head(text).to_lowercase());
    let is_signed = values.iter().any(|&value| value < 0);
    let fits_a_grid =
        words.len().is_multiple_of(4) && size > 2 && values.iter().all(|&value| value <= size);
    Ok(match () {
        () if is_signed || words.len() > MOST_CLUES || head.contains("asteroid") => {
            vec![Format::Leetcode]
        }
        () if head.contains("rush0") || head.contains("rush-0") => vec![Format::Rush01],
        () if values.contains(&0) => vec![Format::Codewars],
        () if !fits_a_grid && head.contains("clues") => vec![Format::Codewars],
        () if !fits_a_grid => vec![Format::Leetcode],
        () if text.contains(',') => vec![Format::Codewars, Format::Rush01, Format::Leetcode],
        () => vec![Format::Rush01, Format::Codewars, Format::Leetcode],
    })
}
