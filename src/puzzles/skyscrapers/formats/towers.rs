//! The game ID of Simon Tatham's Towers, bare or in a link.

use percent_encoding::percent_decode_str;

use super::features::{ABSENT_CLUES, GIVENS};
use super::{WordReader, run_length, towers_save};
use crate::contract::{Codec, Export, Feature, Import, InputText, Recogniser, Sign};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Cell, Clue, Skyscrapers};
use crate::text::excerpt;

pub(crate) struct Towers;

impl Codec for Towers {
    type Puzzle = Skyscrapers;

    const NAME: &str = "towers";
    const TITLE: &str = "format-towers";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const RECOGNISER: Recogniser = Recogniser::BySign(Sign::Id, |text| recognises(text.head()));

    fn read(text: InputText) -> Result<Vec<Import<Skyscrapers>>, Problem> {
        Ok(vec![read(text.cleaned)?])
    }

    fn write(export: Export<Skyscrapers>) -> Result<String, Message> {
        write(export.puzzle)
    }
}

/// The word that looks like a game ID or a seed, without the link before it.
fn find_id(text: &str) -> Option<&str> {
    let words = text.split(|symbol: char| symbol.is_whitespace() || "\"'<>".contains(symbol));
    words.take(10_000).find_map(|word| {
        if let Some((_, id)) = word.split_once("towers.html") {
            return Some(id.trim_start_matches('#'));
        }
        let rest = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let is_graded = ["de", "dh", "dx", "du"].contains(&rest);
        let after = rest.trim_start_matches(|symbol: char| symbol.is_ascii_alphanumeric());
        let is_id =
            after.starts_with(':') && after.matches('/').count() > 2 || after.starts_with('#');
        (rest.len() < word.len() && (is_id || is_graded)).then_some(word)
    })
}

fn recognises(text: &str) -> bool {
    towers_save::recognises(text) || find_id(text).is_some()
}

fn read(text: &str) -> Result<Import<Skyscrapers>, Problem> {
    if towers_save::recognises(text) {
        return towers_save::read(WordReader(text));
    }
    let id = find_id(text).ok_or(problem!(Syntax, "towers-no-id"))?;
    let decoded = percent_decode_str(id).decode_utf8_lossy();
    let (reader, id) =
        if decoded == id { (WordReader(text), id) } else { (WordReader(&decoded), &*decoded) };
    let (parameters, description) = id.split_once(':').ok_or(problem!(Syntax, "towers-seed"))?;
    Ok(Import::new(game(reader, parameters, description)?))
}

/// The puzzle that parameters such as `5dh` and a description stand for.
pub(super) fn game(
    reader: WordReader,
    parameters: &str,
    description: &str,
) -> Result<Skyscrapers, Problem> {
    let digits = parameters.bytes().take_while(u8::is_ascii_digit).count();
    let (size, rest) = parameters.split_at(digits);
    if rest.strip_prefix('d').is_some_and(|grade| !grade.starts_with(['e', 'h', 'x', 'u'])) {
        return Err(reader.place(rest, problem!(Syntax, "towers-bad-grade")));
    }
    let mut puzzle = reader.puzzle(size)?;
    let size = puzzle.size();
    let (clues, givens) = description.split_once(',').unwrap_or((description, ""));
    let (found, wanted) = (clues.split('/').count(), 4 * usize::from(size));
    if found != wanted {
        return Err(reader.place(
            clues,
            problem!(InvalidPuzzle, "text-clue-count", found = found, wanted = wanted),
        ));
    }
    for (clue, word) in Clue::all(size).zip(clues.split('/')).filter(|(_, word)| !word.is_empty()) {
        puzzle.set_clue(clue, reader.height(word, size)?.into())?;
    }
    let (mut cells, mut rest) = (Cell::all(size), givens);
    let wrong_length =
        || reader.place(givens, problem!(InvalidPuzzle, "towers-cell-count", size = size));
    while let Some(first) = rest.chars().next() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let word;
        (word, rest) = rest.split_at(digits.max(first.len_utf8()));
        match first {
            '_' => {}
            'a'..='z' => _ = cells.nth(usize::from(first as u8 - b'a')).ok_or_else(wrong_length)?,
            '0'..='9' => {
                let cell = cells.next().ok_or_else(wrong_length)?;
                reader.give(&mut puzzle, cell, word, reader.height(word, size)?)?;
            }
            _ => {
                return Err(
                    reader.place(word, problem!(Syntax, "text-stray", found = excerpt(word)))
                );
            }
        }
    }
    if !givens.is_empty() && cells.next().is_some() {
        return Err(wrong_length());
    }
    Ok(puzzle)
}

fn write(puzzle: &Skyscrapers) -> Result<String, Message> {
    if !(3..=9).contains(&puzzle.size()) {
        return Err(msg!("out-size", least = 3, most = 9));
    }
    let clue = |clue| puzzle.clue(clue).map(|value| value.to_string()).unwrap_or_default();
    let clues: Vec<String> = Clue::all(puzzle.size()).map(clue).collect();
    let id = format!("{}:{}", puzzle.size(), clues.join("/"));
    if puzzle.givens().next().is_none() {
        return Ok(id);
    }
    let cells = puzzle.cells().map(|cell| puzzle.given(cell));
    let givens = run_length(cells, (b'a' - 1, 26), |text, height| {
        text.extend(text.ends_with(|last: char| last.is_ascii_digit()).then_some('_'));
        text.push_str(&height.to_string());
    });
    Ok(format!("{id},{givens}"))
}
