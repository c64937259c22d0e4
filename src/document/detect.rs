//! Telling formats apart by their content.
//!
//! Most formats have a sign of their own, and the surest sign that is found decides. Where there is
//! none, the text may be a bare list of numbers, which several formats can claim at once.

use super::Format;
use crate::contract::{InputText, NumberList, Recogniser, Sign};
use crate::engine::{Problem, problem};
use crate::text::code_start;

/// The formats to try, the likeliest first.
pub(super) fn formats(text: InputText) -> Result<Vec<Format>, Problem> {
    if code_start(text.cleaned).is_empty() {
        return Err(problem!(UnknownFormat, "text-empty"));
    }
    match by_sign(text) {
        Some((Sign::Fields, format)) => Ok(vec![format]),
        _ if text.head().contains("penpa-edit") => Err(problem!(UnknownFormat, "text-penpa")),
        Some((_, format)) => Ok(vec![format]),
        None => by_numbers(text),
    }
}

fn by_sign(text: InputText) -> Option<(Sign, Format)> {
    let mut tests = Vec::new();
    for &format in Format::ALL {
        if let Recogniser::BySign(sign, is_in) = format.row().recogniser {
            tests.push((sign, format, is_in));
        }
    }
    tests.sort_by_key(|&(sign, ..)| sign);
    tests.into_iter().find_map(|(sign, format, is_in)| is_in(text).then_some((sign, format)))
}

fn by_numbers(text: InputText) -> Result<Vec<Format>, Problem> {
    if !text.head().contains(|it: char| it.is_ascii_digit() || "[({".contains(it)) {
        return Err(problem!(UnknownFormat, "text-unknown"));
    }
    let list = NumberList::find(text)?;
    let claim = |&format: &Format| match format.row().recogniser {
        Recogniser::ByNumbers(confidence) => Some((confidence(&list)?, format)),
        Recogniser::BySign(..) => None,
    };
    let mut claims: Vec<_> = Format::ALL.iter().filter_map(claim).collect();
    claims.sort_by_key(|&(confidence, _)| confidence);
    if claims.first().is_some_and(|(confidence, _)| confidence.is_decisive()) {
        claims.truncate(1);
    }
    Ok(claims.into_iter().map(|(_, format)| format).collect())
}
