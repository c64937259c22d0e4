//! A link of puzz.link, pzv.jp or one of their mirrors.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::codes::{Links, restored};
use super::features::{ABSENT_CLUES, GIVENS};
use super::{WordReader, run_length};
use crate::contract::{Codec, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Site, Skyscrapers};
use crate::text::excerpt;

pub(crate) struct Puzzlink;

impl Codec for Puzzlink {
    type Puzzle = Skyscrapers;

    const NAME: &str = "puzzlink";
    const TITLE: &str = "format-puzzlink";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const SIGN: Sign = Sign::Link;
    const ABSENT: &str = "puzzlink-no-link";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        Parse::of_each(text, find, |link| read(&restored(link.cleaned)))
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Ok(write(export.puzzle))
    }
}

/// Whether the name, without `_edit` or `_play`, is one that Skyscrapers has had there.
pub(super) fn is_our_name(name: &str) -> bool {
    ["skyscrapers", "skyscraper", "building"].contains(&name.split('_').next().unwrap_or(name))
}

fn find(text: &str) -> Vec<&str> {
    let content = |link: &str| {
        let whole = read(link).ok().filter(|it| !it.warnings.contains(&msg!("puzzlink-short")));
        whole.map_or(0, |it| 1 + it.puzzle.constraints().count())
    };
    Links { is_start: |word| query(&unwrapped(word)).is_some(), content }.find(text)
}

/// The address that a link of Penpa+ wraps, or else the link itself.
fn unwrapped(link: &str) -> Cow<'_, str> {
    match link.find("p=http") {
        Some(at) => percent_decode_str(&link[at + 2..]).decode_utf8_lossy(),
        None => link.into(),
    }
}

/// The part of a puzz.link address that holds the puzzle: what follows the `?` and any
/// `key=value&`. `None` if the word is no such link.
fn query(link: &str) -> Option<&str> {
    let query = link.split_once('?').map_or(link, |(_, query)| query);
    let query = query.split('&').find(|part| !part.contains('='))?;
    let (name, rest) = query.split_once('/')?;
    let is_ours = is_our_name(name) && rest.contains(|symbol: char| symbol.is_ascii_digit());
    (is_ours || link.contains("puzz.link/p") || link.contains("pzv.jp/p")).then_some(query)
}

fn read(link: &str) -> Result<Import<Skyscrapers>, Problem> {
    let link = unwrapped(link);
    let (reader, mut warnings) = (WordReader(&link), Vec::new());
    let mut parts = query(&link).unwrap_or(&link).split('/').peekable();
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
    let sites: Vec<Site> = Site::all(size).collect();
    let (clues, cells) = sites.split_at(4 * usize::from(size));
    // A full stop after the clues or the cells ends the sentence that the link stands in.
    let is_over = |body: &str| body.trim_end_matches('.').is_empty();
    for mut stream in [clues.iter(), cells.iter()] {
        if is_over(body) {
            break;
        }
        while let Some(first) = body.chars().next().filter(|_| stream.len() > 0) {
            let word;
            let length = if first == '-' { 3 } else { first.len_utf8() };
            (word, body) = body.split_at_checked(length).ok_or_else(|| reader.ends_early())?;
            let skipped =
                if matches!(first, 'g'..='z') { first as usize - 'g' as usize } else { 0 };
            let site = stream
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
                    puzzle.put(*site, Some(value.ok_or_else(|| reader.place(word, cause()))?));
                }
            }
        }
        warnings.extend((stream.len() > 0).then(|| msg!("puzzlink-short")));
    }
    if !is_over(body) {
        return Err(reader.place(body, problem!(InvalidPuzzle, "puzzlink-long")));
    }
    warnings.dedup();
    Ok(Import { warnings, ..Import::new(puzzle) })
}

fn write(puzzle: &Skyscrapers) -> String {
    let (size, clues) = (puzzle.size(), 4 * usize::from(puzzle.size()));
    let stream = |skipped: usize, count: usize| {
        let slots = Site::all(size).skip(skipped).take(count).map(|site| puzzle.value_of(site));
        run_length(slots, (b'g' - 1, 20), |text, value| {
            text.push_str(&format!("{}{value:x}", if value > 15 { "-" } else { "" }));
        })
    };
    let cells = puzzle.givens().next().map(|_| stream(clues, usize::MAX)).unwrap_or_default();
    format!("https://puzz.link/p?skyscrapers/{size}/{size}/{}{cells}", stream(0, clues))
}
