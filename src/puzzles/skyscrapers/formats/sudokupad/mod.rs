//! A link of SudokuPad. After a word for its layout comes JSON, in LZ-string's base64.

mod fpuzzles;
mod read;
mod shorthand;
mod write;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::codes::Links;
use super::drawing::{self, Digits, Drawing};
use super::features;
use crate::contract::{Codec, Feature, InputText, Parse, Sign, WriterInput};
use crate::engine::{Message, Problem, msg, problem};
use crate::skyscrapers::model::Skyscrapers;

const ADDRESS: &str = "https://sudokupad.app/";
const HOSTS: [&str; 2] = ["sudokupad.app/", "app.crackingthecryptic.com/"];
/// The most characters of a packed puzzle. What they unpack to can grow as their square.
const LONGEST_PACKED: usize = 20_000;

type Layout = fn(&Value) -> Option<Drawing>;

/// The words that a packed puzzle starts with: SudokuPad's own layout, and that of f-puzzles.
const LAYOUTS: [(&str, Layout); 4] = [
    ("scl", read::drawing),
    ("ctc", read::drawing),
    ("fpuzzles", fpuzzles::drawing),
    ("fpuz", fpuzzles::drawing),
];

pub(crate) struct Sudokupad;

impl Codec for Sudokupad {
    type Puzzle = Skyscrapers;

    const NAME: &str = "sudokupad";
    const TITLE: &str = "format-sudokupad";
    const HOLDS: &[Feature] = features::ALL;
    const IS_PLAYABLE: bool = true;
    const SIGN: Sign = Sign::Link;
    const ABSENT: &str = "sudokupad-no-link";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        let links = Links {
            is_start: |word| puzzle_id(word).is_some(),
            content: |link| drawing(link).is_ok().into(),
        };
        drawing::parses(links.find(text.cleaned), drawing)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        let json = write::json(&Drawing::of(&export, Digits::Letters), export.puzzle);
        let packed = lz_str::compress_to_base64(&json);
        if packed.len() > LONGEST_PACKED {
            return Err(msg!("out-long-texts"));
        }
        // Servers and messengers turn two slashes into one.
        Ok(format!("{ADDRESS}scl{}", packed.trim_end_matches('=').replace("//", "/%2F")))
    }
}

/// What names the puzzle in a link: the packed puzzle itself, or a short name.
fn puzzle_id(link: &str) -> Option<&str> {
    let (_, path) = HOSTS.iter().find_map(|host| link.split_once(host))?;
    let id = path.split_once("puzzleid=").map_or(path.trim_start_matches("sudoku/"), |(_, id)| id);
    id.split(['?', '&', '#']).next()
}

fn drawing(link: &str) -> Result<Drawing, Problem> {
    let id = percent_decode_str(puzzle_id(link).unwrap_or_default()).decode_utf8_lossy();
    let (packed, layout) = LAYOUTS
        .iter()
        .find_map(|(word, layout)| {
            Some((id.strip_prefix(word).filter(|it| it.len() > 20)?, layout))
        })
        .ok_or_else(|| problem!(UnknownFormat, "sudokupad-short"))?;
    if packed.len() > LONGEST_PACKED {
        return Err(problem!(TooLarge, "sudokupad-long", most = LONGEST_PACKED));
    }
    let json = unpacked(packed)
        .ok_or_else(|| problem!(UnknownFormat, "link-damaged", site = "SudokuPad"))?;
    layout(&json).ok_or_else(|| problem!(UnknownFormat, "link-other-puzzle"))
}

fn unpacked(packed: &str) -> Option<Value> {
    // The decoder reads a character ahead, which only padding supplies.
    let text = String::from_utf16(&lz_str::decompress_from_base64(&format!("{packed}="))?).ok()?;
    serde_json::from_str(&text).or_else(|_| serde_json::from_str(&shorthand::to_json(&text))).ok()
}
