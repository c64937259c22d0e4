//! The game ID of Simon Tatham's Towers: bare, in a link, or without its size.

use percent_encoding::percent_decode_str;

use super::codes::{Links, codes, restored};
use super::features::{ABSENT_CLUES, GIVENS};
use super::{WordReader, has_one_solution, run_length, towers_save};
use crate::contract::{Codec, Feature, Import, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::{Cell, Clue, Skyscrapers};
use crate::text::{excerpt, is_integer, offset_of, spanning};

pub(crate) struct Towers;

impl Codec for Towers {
    type Puzzle = Skyscrapers;

    const NAME: &str = "towers";
    const TITLE: &str = "format-towers";
    const HOLDS: &[Feature] = &[GIVENS, ABSENT_CLUES];
    const SIGN: Sign = Sign::Id;
    const ABSENT: &str = "towers-no-id";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        Parse::of_each(text, find, read)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        write(export.puzzle)
    }
}

const PAGE: &str = "towers.html";

/// Each saved game, and each word between them that is a link, an ID or a seed.
fn find(text: &str) -> Vec<&str> {
    let (mut found, mut rest) = (Vec::new(), text);
    while let Some(save) = towers_save::find(rest) {
        let start = offset_of(rest, save);
        found.extend(ids(&rest[..start]).chain([save]));
        rest = &rest[start + save.len()..];
    }
    found.extend(ids(rest));
    if found.is_empty() {
        // Settings alone, such as `5dh`. Beside an ID they are only its title.
        let is_graded = |word: &&str| matches!(without_size(word), Some("de" | "dh" | "dx" | "du"));
        found.extend(codes(text).find(is_graded));
    }
    found
}

fn ids(text: &str) -> impl Iterator<Item = &str> {
    let links = Links {
        is_start: |word| as_id(word).is_some(),
        content: |id| read_id(id).map_or(0, |puzzle| 1 + puzzle.constraints().count()),
    };
    let is_sound = |id| read_id(&restored(id)).is_ok_and(|it| has_one_solution(&Import::new(it)));
    let mut starts = codes(text).filter_map(as_id).peekable();
    std::iter::from_fn(move || {
        let start = starts.next()?;
        let id = links.with_later_lines(text, start);
        // A bare number may head the next ID or number a page, so it is a clue only where needed.
        let is_stray = is_integer(id[start.len()..].trim_start())
            && (starts.peek().is_some() || is_sound(start) || !is_sound(id));
        Some(if is_stray { start } else { id })
    })
}

fn without_size(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    (rest.len() < word.len()).then_some(rest)
}

fn as_id(word: &str) -> Option<&str> {
    let word = word.trim_end_matches('.');
    if word.contains(PAGE) {
        return Some(word);
    }
    // A table's earlier columns, or a name, may be joined to it.
    let start = word[..word.find(['/', '#'])?].rfind([',', '=']).map_or(0, |at| at + 1);
    let id = without_later_columns(&word[start..], start > 0);
    let description = without_size(id).map(|it| it.trim_start_matches(char::is_alphanumeric));
    let is_id = description.is_some_and(|it| {
        it.starts_with(':') && it.matches('/').count() > 2 || it.len() > 1 && it.starts_with('#')
    });
    (is_id || unsized_clues(id).is_some()).then_some(id)
}

/// The ID without the columns of a table that follow it. The text after its comma is kept if it
/// looks like givens, which have both digits and the runs between them.
fn without_later_columns(id: &str, is_in_table: bool) -> &str {
    let mut fields = id.split(',');
    let (clues, next) = (fields.next().unwrap_or(id), fields.next());
    let is_givens = |field: &&str| {
        let digits = field.bytes().filter(u8::is_ascii_digit).count();
        (1..field.len()).contains(&digits) || !is_in_table && field.len() < 3
    };
    next.filter(is_givens).map_or(clues, |givens| spanning(id, clues, givens))
}

/// How many places for clues there are, if the word is a description with no size before it.
fn unsized_clues(word: &str) -> Option<usize> {
    let clues = word.split(',').next()?;
    let count = clues.split('/').count();
    let is_plain = clues.bytes().all(|byte| byte == b'/' || byte.is_ascii_digit());
    (is_plain && count >= 12 && word.contains(|it: char| it.is_ascii_digit())).then_some(count)
}

fn read(text: InputText) -> Result<Import<Skyscrapers>, Problem> {
    let text = text.cleaned;
    if text.starts_with(towers_save::HEADER) {
        return towers_save::read(WordReader(text));
    }
    read_id(&restored(text)).map(Import::new)
}

fn read_id(text: &str) -> Result<Skyscrapers, Problem> {
    let id = text.split_once(PAGE).map_or(text, |(_, id)| id.trim_start_matches('#'));
    let decoded = percent_decode_str(id).decode_utf8_lossy();
    let (reader, id) =
        if decoded == id { (WordReader(text), id) } else { (WordReader(&decoded), &*decoded) };
    if let Some(size) = unsized_clues(id).map(|count| count.div_ceil(4)) {
        return described(reader, Skyscrapers::new(size, size)?, id);
    }
    let (parameters, description) = id.split_once(':').ok_or(problem!(Syntax, "towers-seed"))?;
    game(reader, parameters, description)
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
    described(reader, reader.puzzle(size)?, description)
}

/// Adds the clues and givens of a Towers description to the empty `puzzle`.
fn described(
    reader: WordReader,
    mut puzzle: Skyscrapers,
    description: &str,
) -> Result<Skyscrapers, Problem> {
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
