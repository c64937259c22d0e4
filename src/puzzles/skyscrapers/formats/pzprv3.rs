//! The file of puzz.link's editor, with the player's entries and pencil marks.

use percent_encoding::percent_decode_str;

use super::features::{ABSENT_CLUES, GIVENS};
use super::{WordReader, puzzlink};
use crate::contract::{Codec, Export, Feature, Import, InputText, Recogniser, Sign};
use crate::engine::{Message, PlayerSheet, Problem, msg, problem};
use crate::skyscrapers::model::{Constraint, Skyscrapers, Values};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::text::excerpt;

const PENCIL_SLOTS: usize = 4;

pub(crate) struct Pzprv3;

impl Codec for Pzprv3 {
    type Puzzle = Skyscrapers;

    const NAME: &str = "pzprv3";
    const TITLE: &str = "format-pzprv3";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const RECOGNISER: Recogniser =
        Recogniser::BySign(Sign::Header, |text| find_file(text.head()).is_some());

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        Ok(vec![read(text.cleaned)?])
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
        Ok(write(PlayerGrid { puzzle: export.puzzle, sheet: export.sheet }))
    }
}

/// From the header on.
fn find_file(text: &str) -> Option<&str> {
    let mut files = text.match_indices("pzprv3").map(|(at, _)| &text[at..]);
    files.find(|file| {
        file["pzprv3".len()..].trim_start_matches([' ', '\t']).starts_with(['\n', '/', '.', '%'])
    })
}

fn read(text: &str) -> Result<Import<Skyscrapers>, Problem> {
    let file = find_file(text).ok_or(problem!(Syntax, "pzprv3-no-header"))?;
    let decoded = percent_decode_str(file).decode_utf8_lossy();
    let (reader, file) =
        if decoded == file { (WordReader(text), file) } else { (WordReader(&decoded), &*decoded) };
    let mut lines = file.split(['\n', '/']).map(str::trim).filter(|line| !line.is_empty()).skip(1);
    let mut warnings =
        Vec::from_iter(text.trim_start().starts_with("v:").then(|| msg!("puzzlink-variant")));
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
            match (Constraint::in_frame(row, column, size), number.strip_prefix('q')) {
                _ if number.ends_with("-2") => warnings.push(msg!("puzzlink-unknown-number")),
                (Some(Constraint::Given(cell)), Some(given)) => {
                    reader.give(&mut puzzle, cell, word, reader.height(given, size)?)?;
                }
                (Some(Constraint::Given(cell)), None) => {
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
    warnings.dedup();
    Ok(Import { sheet, warnings, ..Import::new(puzzle) })
}

/// A cell with more marks than the format has slots is written with none.
fn write(player: PlayerGrid) -> String {
    let (puzzle, size) = (player.puzzle, player.puzzle.size());
    let word = |constraint: Constraint| match (constraint, puzzle.value_of(constraint)) {
        (Constraint::Clue(_), value) => value.map(|value| value.to_string()),
        (Constraint::Given(_), Some(value)) => Some(format!("q{value}")),
        (Constraint::Given(cell), None) => match player.written(cell) {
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
                Constraint::in_frame(row, column, size).and_then(word).as_deref().unwrap_or("."),
            );
            text.push(' ');
        }
    }
    text
}
