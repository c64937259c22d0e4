//! A link of puzz.link, pzv.jp or one of their mirrors.

use super::features::{ABSENT_CLUES, GIVENS};
use super::{WordReader, run_length};
use crate::contract::{Codec, Export, Feature, Import, InputText, Recogniser, Sign};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Constraint, Skyscrapers};
use crate::text::excerpt;

pub(crate) struct Puzzlink;

impl Codec for Puzzlink {
    type Puzzle = Skyscrapers;

    const NAME: &str = "puzzlink";
    const TITLE: &str = "format-puzzlink";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const RECOGNISER: Recogniser =
        Recogniser::BySign(Sign::Link, |text| find_query(text.head()).is_some());

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        Ok(vec![read(text.cleaned)?])
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }
}

/// Whether the name, without `_edit` or `_play`, is one that Skyscrapers has had there.
pub(super) fn is_our_name(name: &str) -> bool {
    ["skyscrapers", "skyscraper", "building"].contains(&name.split('_').next().unwrap_or(name))
}

/// What follows the `?` and any `key=value&`.
fn find_query(text: &str) -> Option<&str> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || "\"'<>".contains(symbol));
    words.take(10_000).find_map(|word| {
        let query = word.split_once('?').map_or(word, |(_, query)| query);
        let query = query.split('&').find(|part| !part.contains('='))?;
        let is_their_site = word.contains("puzz.link/p") || word.contains("pzv.jp/p");
        (is_our_name(query.split_once('/')?.0) || is_their_site).then_some(query)
    })
}

fn read(text: &str) -> Result<Import<Skyscrapers>, Problem> {
    let (reader, mut warnings) = (WordReader(text), Vec::new());
    let mut parts =
        find_query(text).ok_or(problem!(Syntax, "puzzlink-no-link"))?.split('/').peekable();
    if let Some(name) = parts.next().filter(|name| !is_our_name(name)) {
        return Err(
            reader.place(name, problem!(UnknownFormat, "text-other-puzzle", found = excerpt(name)))
        );
    }
    while let Some(flags) = parts.next_if(|part| !part.starts_with(|it: char| it.is_ascii_digit()))
    {
        warnings.extend(flags.starts_with("v:").then(|| msg!("puzzlink-variant")));
    }
    let (columns, rows) = parts.next().zip(parts.next()).ok_or_else(|| reader.ends_early())?;
    let mut puzzle = reader.square(rows, columns)?;
    let (mut body, size) = (parts.next().unwrap_or_default(), puzzle.size());
    let constraints: Vec<Constraint> = Constraint::all(size).collect();
    let (clues, cells) = constraints.split_at(4 * usize::from(size));
    for mut stream in [clues.iter(), cells.iter()] {
        while let Some(first) = body.chars().next().filter(|_| stream.len() > 0) {
            let word;
            let length = if first == '-' { 3 } else { first.len_utf8() };
            (word, body) = body.split_at_checked(length).ok_or_else(|| reader.ends_early())?;
            let skipped =
                if matches!(first, 'g'..='z') { first as usize - 'g' as usize } else { 0 };
            let constraint = stream
                .nth(skipped)
                .ok_or_else(|| reader.place(word, problem!(InvalidPuzzle, "puzzlink-long")))?;
            match first {
                'g'..='z' => {}
                '.' => warnings.push(msg!("puzzlink-unknown-number")),
                _ => {
                    let value = u16::from_str_radix(word.trim_start_matches('-'), 16).ok();
                    let value = value.filter(|value| (1..=size.into()).contains(value));
                    let cause = || {
                        problem!(
                            InvalidPuzzle,
                            "text-bad-height",
                            found = excerpt(word),
                            most = size
                        )
                    };
                    puzzle
                        .put(*constraint, Some(value.ok_or_else(|| reader.place(word, cause()))?));
                }
            }
        }
    }
    if !body.is_empty() {
        return Err(reader.place(body, problem!(InvalidPuzzle, "puzzlink-long")));
    }
    warnings.dedup();
    Ok(Import { warnings, ..Import::new(puzzle) })
}

fn write(puzzle: &Skyscrapers) -> String {
    let (size, clues) = (puzzle.size(), 4 * usize::from(puzzle.size()));
    let stream = |skipped: usize, count: usize| {
        let slots = Constraint::all(size)
            .skip(skipped)
            .take(count)
            .map(|constraint| puzzle.value_of(constraint));
        run_length(slots, (b'g' - 1, 20), |text, value| {
            text.push_str(&format!("{}{value:x}", if value > 15 { "-" } else { "" }));
        })
    };
    let cells = puzzle.givens().next().map(|_| stream(clues, usize::MAX)).unwrap_or_default();
    format!("https://puzz.link/p?skyscrapers/{size}/{size}/{}{cells}", stream(0, clues))
}
