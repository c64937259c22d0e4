//! A link of Penpa+, which holds a drawing: a field of cells, and numbers in and around it.
//!
//! Its `p=` is base64 of raw deflate, which gives lines of text. A cell is known by its index in
//! rows that are four cells wider than the drawing.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::{WordReader, codes};
use crate::contract::{Codec, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Site, Skyscrapers};
use crate::text::{excerpt, excerpt_of, is_integer};

/// The most bytes to unpack, which is far more than any drawing of a puzzle takes.
const MOST_BYTES: usize = 1 << 20;
/// The index of the header among the lines of the unpacked text.
const HEADER: usize = 0;
const QUESTION: usize = 3;
const CELLS: usize = 5;
const GENRES: usize = 17;
/// The place of the setter's rules among the fields of the header.
const RULES: usize = 18;
/// The most characters of the setter's rules that a warning quotes.
const LONGEST_RULES: usize = 400;
/// The header's escapes, each with the text that it stands for. A `z` begins an abbreviation, so
/// its escape is undone last.
const ESCAPES: [(&str, &str); 6] =
    [("%2C", ","), ("%2D", "\n"), ("%2E", "&"), ("%2F", "="), ("zO", "null"), ("zZ", "z")];
/// The layer of numbers, by its short and its old name.
const NUMBERS: [&str; 2] = ["zN:", "\"number\":"];

pub(crate) struct Penpa;

impl Codec for Penpa {
    type Puzzle = Skyscrapers;

    const NAME: &str = "penpa";
    const TITLE: &str = "format-penpa";
    const HOLDS: &[Feature] = &[];
    const IS_WRITTEN: bool = false;
    const SIGN: Sign = Sign::Link;
    const ABSENT: &str = "penpa-no-link";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        Parse::of_each(
            text,
            |text| codes(text).filter(|it| it.contains("penpa-edit")).collect(),
            read,
        )
    }

    fn write(_: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Err(msg!("out-only-read"))
    }
}

fn unpack(link: &str) -> Option<String> {
    let packed = link.split(['?', '#', '&']).find_map(|part| part.strip_prefix("p="))?;
    let packed = percent_decode_str(packed).decode_utf8().ok()?;
    let deflated = STANDARD_NO_PAD.decode(packed.trim_end_matches(['=', '.'])).ok()?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, MOST_BYTES).ok()?;
    String::from_utf8(bytes).ok()
}

/// The row and column of the field's first cell, and its size, if it is a square.
fn field(cells: &str, width: i64) -> Option<([i64; 2], usize)> {
    // Each index is written as its step from the one before.
    let steps: Vec<i32> = serde_json::from_str(cells).ok()?;
    let indices = steps
        .iter()
        .scan(0, |index, &step| Some(*index + i64::from(step)).inspect(|it| *index = *it));
    let mut indices: Vec<i64> = indices.collect();
    indices.sort_unstable();
    let (first, size) = (*indices.first()?, indices.len().isqrt());
    let square =
        (0..size as i64).flat_map(|row| (0..size as i64).map(move |at| first + row * width + at));
    square.eq(indices).then_some(([first / width, first % width], size))
}

/// The text of each number by its cell, and the other layers.
fn numbers(question: &str) -> Option<(BTreeMap<i32, Vec<Value>>, String)> {
    let (before, layer) = NUMBERS.iter().find_map(|name| question.split_once(name))?;
    let mut values = serde_json::Deserializer::from_str(layer).into_iter();
    let numbers = values.next()?.ok()?;
    Some((numbers, [before, &layer[values.byte_offset()..]].concat()))
}

fn read(text: InputText) -> Result<Import<Skyscrapers>, Problem> {
    let damaged = || problem!(UnknownFormat, "penpa-damaged");
    let not_ours = || problem!(UnknownFormat, "penpa-other-puzzle");
    let drawing = unpack(text.cleaned).ok_or_else(damaged)?;
    let lines: Vec<&str> = drawing.lines().collect();
    let line = |index: usize| lines.get(index).copied().ok_or_else(damaged);
    let header: Vec<&str> = line(HEADER)?.split(',').collect();
    let ["square" | "sudoku", columns, ..] = header[..] else { return Err(not_ours()) };
    let width = i64::from(columns.parse::<u8>().map_err(|_| damaged())?) + 4;
    let ([top, left], size) = field(line(CELLS)?, width).ok_or_else(not_ours)?;
    let side = Skyscrapers::new(size, size)?.size();
    let (numbers, other_layers) = numbers(line(QUESTION)?).ok_or_else(damaged)?;
    let (mut words, mut stray) = (Vec::new(), None);
    for (&index, number) in &numbers {
        let word = number
            .first()
            .map_or(String::new(), |it| it.as_str().map_or_else(|| it.to_string(), Into::into));
        let in_frame =
            |at: i64, first: i64| usize::try_from(at - first + 1).ok().filter(|&it| it < size + 2);
        let place =
            in_frame(i64::from(index) / width, top).zip(in_frame(i64::from(index) % width, left));
        match place.and_then(|(row, column)| Site::in_frame(row, column, side)) {
            Some(site) if is_integer(&word) => words.push((site, word)),
            _ => stray = stray.or(Some(word).filter(|word| !word.trim().is_empty())),
        }
    }
    if !words.iter().any(|(site, _)| site.cell().is_none()) {
        return Err(not_ours());
    }
    // The numbers stand nowhere in the text, so a problem with one is placed at the link.
    let joined: String = words.iter().map(|(_, word)| format!("{word} ")).collect();
    let sites = words.iter().map(|&(site, _)| site);
    let inferred = WordReader(&joined).inferred(size, sites.zip(joined.split(' ')));
    let mut import = inferred.map_err(|problem| problem.at(1, 1))?;
    let is_tagged = lines.get(GENRES).is_some_and(|genres| genres.contains("\"skyscrapers\""));
    // An empty layer has only short names and brackets; a drawn one has indices.
    let has_drawing = other_layers.split(|it: char| !it.is_ascii_alphanumeric()).any(is_integer);
    import.warnings.extend((!is_tagged).then(|| msg!("penpa-no-rules")));
    import.warnings.extend(has_drawing.then(|| msg!("penpa-drawing")));
    import.warnings.extend(stray.map(|word| msg!("penpa-stray", found = excerpt(&word))));
    let notes = header.get(RULES).copied().map(unescaped).unwrap_or_default();
    let rules = excerpt_of(&notes, LONGEST_RULES);
    import.warnings.extend((!notes.is_empty()).then(|| msg!("penpa-rules", rules = rules)));
    let credit = |name| unescaped(header.iter().find_map(|it| it.strip_prefix(name)).unwrap_or(""));
    Ok(Import { title: credit("Title: "), author: credit("Author: "), notes, ..import })
}

/// A text of the header as its setter typed it.
fn unescaped(field: &str) -> String {
    ESCAPES.iter().fold(field.trim().into(), |text, (escape, meant)| text.replace(escape, meant))
}
