//! The file of puzz.link's editor, with the player's entries and pencil marks.

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::features::{ABSENT_CLUES, GIVENS};
use super::{WordReader, puzzlink};
use crate::contract::{Codec, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, PlayerSheet, Problem, msg, problem};
use crate::skyscrapers::model::{Site, Skyscrapers, Values};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::text::{excerpt, offset_of, spanning};

const HEADER: &str = "pzprv3";
const INFO: &str = "info:";
const PENCIL_SLOTS: usize = 4;

pub(crate) struct Pzprv3;

impl Codec for Pzprv3 {
    type Puzzle = Skyscrapers;

    const NAME: &str = "pzprv3";
    const TITLE: &str = "format-pzprv3";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const SIGN: Sign = Sign::Header;
    const ABSENT: &str = "pzprv3-no-header";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        Parse::of_each(text, find, read)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        Ok(write(PlayerGrid { puzzle: export.puzzle, sheet: export.sheet }) + &info(export.author))
    }
}

/// Where the first header starts.
fn header(text: &str) -> Option<usize> {
    text.match_indices(HEADER).map(|(at, _)| at).find(|at| {
        let after = text[at + HEADER.len()..].trim_start_matches([' ', '\t']);
        after.starts_with(['\n', '/', '%'])
            || after.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_numeric))
    })
}

/// Each file, with the link that it stands in, or with the variant's line above it.
fn find(text: &str) -> Vec<&str> {
    let (mut files, mut rest) = (Vec::new(), text);
    while let Some(at) = header(rest) {
        let word = rest[..at].rsplit([' ', '\t', '\n', '"', '(', '<']).next().unwrap_or(rest);
        let above = rest[..at].trim_end().rsplit('\n').next().unwrap_or(rest);
        let first = if above.starts_with("v:") { above } else { word };
        let file = spanning(text, first, last_line(&rest[at..]));
        files.push(file);
        rest = &text[offset_of(text, file) + file.len()..];
    }
    files
}

/// The last line of the file that the text starts with.
fn last_line(text: &str) -> &str {
    let first = text.lines().next().unwrap_or(text);
    if first.contains('%') {
        return first.split([' ', '"', ')', '>']).next().unwrap_or(first);
    } else if first.contains('/') {
        return first;
    }
    let lines = text.lines().filter(|line| !line.trim().is_empty()).skip(1);
    let mut lines = lines.take_while(|line| !line.trim_start().starts_with(HEADER)).peekable();
    let rows = lines.clone().nth(1).and_then(|rows| rows.trim().parse::<u8>().ok()).unwrap_or(0);
    // The name and the two sizes, then the rows between two of clues.
    let mut last = lines.by_ref().take(3 + usize::from(rows) + 2).last().unwrap_or(first);
    let mut depth = 0_isize;
    let opens = |line: &str| line.starts_with(INFO) || line.starts_with("history:");
    while let Some(line) = lines.next_if(|line| depth > 0 || opens(line)) {
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
        last = line;
    }
    last
}

fn author(file: &str) -> Option<String> {
    let mut values = serde_json::Deserializer::from_str(file.split_once(INFO)?.1).into_iter();
    let info: Value = values.next()?.ok()?;
    Some(info["metadata"]["author"].as_str()?.to_owned())
}

/// The line that credits the author. The name is escaped, because puzz.link's reader counts
/// brackets and takes a slash for a line's end.
fn info(author: &str) -> String {
    let escape = |symbol: char| match symbol {
        '{' | '}' | '[' | ']' | '/' | '"' | '\\' | ..' ' => format!("\\u{:04x}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    match author.chars().map(escape).collect::<String>().as_str() {
        "" => String::new(),
        name => format!("\n{INFO}{{\"metadata\":{{\"author\":\"{name}\"}}}}"),
    }
}

fn read(text: InputText) -> Result<Import<Skyscrapers>, Problem> {
    let is_link = !text.cleaned.contains('\n') && text.cleaned.contains('%');
    let decoded = is_link.then(|| percent_decode_str(text.cleaned).decode_utf8_lossy());
    let reader = WordReader(decoded.as_deref().unwrap_or(text.cleaned));
    let (before, file) = reader.0.split_at(header(reader.0).unwrap_or(0));
    let mut lines = file.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty()).skip(1);
    let is_variant = before.split(['?', '/']).any(|part| part.starts_with("v:"));
    let mut warnings = Vec::from_iter(is_variant.then(|| msg!("puzzlink-variant")));
    let mut next_line = || lines.next().ok_or_else(|| reader.ends_early());
    let name = next_line()?;
    if !puzzlink::is_our_name(name) {
        return Err(
            reader.place(name, problem!(UnknownFormat, "text-other-puzzle", found = excerpt(name)))
        );
    }
    let mut puzzle = reader.square(next_line()?, next_line()?)?;
    let (size, mut sheet) = (puzzle.size(), PlayerSheet::default());
    let width = usize::from(size) + 2;
    for row in 0..width {
        let line = next_line()?;
        let found = line.split_whitespace().count();
        if found != width {
            return Err(reader
                .place(line, problem!(Syntax, "text-line-length", found = found, wanted = width)));
        }
        for (column, word) in line.split_whitespace().enumerate() {
            let (number, pencil) = word.split_once('[').unwrap_or((word, &word[..0]));
            match (Site::in_frame(row, column, size), number.strip_prefix('q')) {
                _ if number.ends_with("-2") => warnings.push(msg!("puzzlink-unknown-number")),
                (Some(Site::Cell(cell)), Some(given)) => {
                    reader.give(&mut puzzle, cell, word, reader.height(given, size)?)?;
                }
                (Some(Site::Cell(cell)), None) => {
                    let entry = (number != ".").then(|| reader.height(number, size)).transpose()?;
                    let marks = pencil.split([',', ']']).filter(|mark| !mark.is_empty());
                    let marks = marks
                        .map(|mark| reader.height(mark, size))
                        .collect::<Result<Values, _>>()?;
                    let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
                    let (slot, bits) =
                        player.write(cell, PlayerCell { entry, marks, building: false });
                    sheet.set(slot, bits);
                }
                _ if word == "." => {}
                (Some(clue), _) => puzzle.put(clue, Some(reader.height(word, size)?.into())),
                (None, _) => return Err(reader.place(word, problem!(Syntax, "text-corner"))),
            }
        }
    }
    if let Some(more) = lines.next().filter(|more| !more.contains(":{")) {
        return Err(reader.place(more, problem!(Syntax, "text-stray", found = excerpt(more))));
    }
    warnings.dedup();
    let author = author(decoded.as_deref().unwrap_or(text.raw)).unwrap_or_default();
    Ok(Import { sheet, author, warnings, ..Import::new(puzzle) })
}

/// The text of the file. A cell with more marks than the format has slots is written with none.
fn write(player: PlayerGrid) -> String {
    let (puzzle, size) = (player.puzzle, player.puzzle.size());
    let word = |site: Site| match (site, puzzle.value_of(site)) {
        (Site::Clue(_), value) => value.map(|value| value.to_string()),
        (Site::Cell(_), Some(value)) => Some(format!("q{value}")),
        (Site::Cell(cell), None) => match player.written(cell) {
            PlayerCell { entry: Some(height), .. } => Some(height.to_string()),
            PlayerCell { marks, .. } => (1..=PENCIL_SLOTS).contains(&marks.len()).then(|| {
                let mut slots: Vec<String> = marks.iter().map(|mark| mark.to_string()).collect();
                slots.resize(PENCIL_SLOTS, String::new());
                format!(".[{}]", slots.join(","))
            }),
        },
    };
    let (mut text, width) = (format!("pzprv3\nskyscrapers\n{size}\n{size}"), usize::from(size) + 2);
    for row in 0..width {
        text.push('\n');
        for column in 0..width {
            text.push_str(
                Site::in_frame(row, column, size).and_then(word).as_deref().unwrap_or("."),
            );
            text.push(' ');
        }
    }
    text
}
