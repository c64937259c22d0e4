//! A game saved by Towers, with the player's moves.

use super::{WordReader, towers};
use crate::contract::Import;
use crate::engine::{PlayerSheet, Problem, problem};
use crate::skyscrapers::model::{Cell, Clue, Side, Skyscrapers};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::text::{excerpt, spanning};

pub(super) const HEADER: &str = "SAVEFILE:";

/// The first saved game: its header, and the records that follow.
pub(super) fn find(text: &str) -> Option<&str> {
    let from_header = &text[text.find(HEADER)?..];
    let mut lines = from_header.lines().filter(|line| !line.trim().is_empty());
    let header = lines.next()?;
    let is_record = |line: &&str| {
        let key = line.split_once(':').map(|(key, _)| key.trim());
        key.is_some_and(|key| key.bytes().all(|byte| byte.is_ascii_uppercase()))
            && !line.contains(HEADER)
    };
    Some(spanning(text, header, lines.take_while(is_record).last().unwrap_or(header)))
}

/// The key and value of each record. No value that is read has a line break, so the text is split
/// into lines and the records' stated lengths are ignored.
fn records(text: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    text.lines().filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1.trim()))
    })
}

pub(super) fn read(reader: WordReader) -> Result<Import<Skyscrapers>, Problem> {
    let records = records(reader.0);
    let field = |name: &str| {
        let value = records.clone().find(|&(key, _)| key == name).map(|(_, value)| value);
        value.ok_or(problem!(Syntax, "fields-missing", field = name))
    };
    let (game, version) = (field("GAME")?, field("VERSION")?);
    if game != "Towers" {
        return Err(
            reader.place(game, problem!(UnknownFormat, "text-other-puzzle", found = excerpt(game)))
        );
    }
    if version != "1" {
        return Err(reader.place(version, problem!(NewerVersion, "towers-version")));
    }
    let puzzle = towers::game(reader, field("CPARAMS")?, field("DESC")?)?;
    let made = usize::from(reader.number(field("STATEPOS")?)?).saturating_sub(1);
    let history = records.filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key)).take(made);
    if history.clone().count() < made {
        return Err(reader.ends_early());
    }
    let mut sheet = PlayerSheet::default();
    for (key, value) in history {
        if key == "RESTART" {
            sheet = PlayerSheet::default();
            continue;
        }
        let writes = play(PlayerGrid { puzzle: &puzzle, sheet: &sheet }, value);
        let problem =
            || reader.place(value, problem!(Syntax, "towers-bad-move", found = excerpt(value)));
        writes.ok_or_else(problem)?.into_iter().for_each(|(slot, bits)| sheet.set(slot, bits));
    }
    Ok(Import { sheet, ..Import::new(puzzle) })
}

/// What a move writes, unless it is no move of this game.
fn play(player: PlayerGrid, text: &str) -> Option<Vec<(usize, u32)>> {
    let (puzzle, (kind, rest)) = (player.puzzle, text.split_at_checked(1)?);
    let entered =
        |height: u8| PlayerCell { entry: (height > 0).then_some(height), ..PlayerCell::default() };
    let numbers: Option<Vec<i8>> = rest.split(',').take(4).map(|word| word.parse().ok()).collect();
    let within = |number: i8, most: u8| u8::try_from(number).ok().filter(|&number| number <= most);
    match (kind, numbers.as_deref()) {
        ("M", _) => {
            let empty = puzzle.cells().filter(|&cell| player.value(cell).is_none());
            let marked = PlayerCell { marks: puzzle.values(), ..PlayerCell::default() };
            Some(empty.map(|cell| player.write(cell, marked)).collect())
        }
        ("S", _) if rest.len() == puzzle.cells().count() => {
            let cells =
                puzzle.cells().zip(rest.chars()).filter(|&(cell, _)| puzzle.given(cell).is_none());
            let height = |digit: char| within(digit.to_digit(10)? as i8, puzzle.size());
            cells.map(|(cell, digit)| Some(player.write(cell, entered(height(digit)?)))).collect()
        }
        ("D", Some(&[x, y])) => {
            let clue = clue_at(puzzle, x, y)?;
            Some(vec![player.tick(clue, !player.is_ticked(clue))])
        }
        ("R" | "P", Some(&[x, y, height])) => {
            let cell = Cell::new(within(y, puzzle.size() - 1)?, within(x, puzzle.size() - 1)?);
            let (height, written) = (within(height, puzzle.size())?, player.written(cell));
            let toggled = PlayerCell { marks: written.marks.toggled(height), ..written };
            let written = if kind == "P" && height > 0 { toggled } else { entered(height) };
            puzzle.given(cell).is_none().then(|| vec![player.write(cell, written)])
        }
        _ => None,
    }
}

fn clue_at(puzzle: &Skyscrapers, x: i8, y: i8) -> Option<Clue> {
    let size = puzzle.size() as i8;
    let (side, index) = match (x, y) {
        (_, -1) => (Side::Top, x),
        (-1, _) => (Side::Left, y),
        _ if y == size => (Side::Bottom, x),
        _ if x == size => (Side::Right, y),
        _ => return None,
    };
    Some(Clue::new(side, index.try_into().ok()?)).filter(|&clue| puzzle.clue(clue).is_some())
}
