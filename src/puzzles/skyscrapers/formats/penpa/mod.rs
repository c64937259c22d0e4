//! A link of Penpa+. Its `p=` packs lines of text that hold a drawing, and its `a=` the answer.

mod packing;
mod paper;
mod read;
mod write;

use super::codes::Links;
use super::drawing::{self, Digits, Drawing};
use super::features;
use crate::contract::{Codec, Feature, InputText, Parse, Sign, WriterInput};
use crate::engine::Message;
use crate::skyscrapers::model::Skyscrapers;

pub(crate) struct Penpa;

impl Codec for Penpa {
    type Puzzle = Skyscrapers;

    const NAME: &str = "penpa";
    const TITLE: &str = "format-penpa";
    const HOLDS: &[Feature] = features::ALL;
    const IS_PLAYABLE: bool = true;
    const SIGN: Sign = Sign::Link;
    const ABSENT: &str = "penpa-no-link";

    fn parse(text: InputText) -> Vec<Parse<Skyscrapers>> {
        drawing::parses(Links { is_start, content }.find(text.cleaned), read::drawing)
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        write::link(&Drawing::of(&export, Digits::Several), export.puzzle.heights())
    }
}

/// A link that wraps another address does not count, and is read as that address.
fn is_start(word: &str) -> bool {
    ["penpa-edit", "m=solve&p=", "m=edit&p=", "m=solve&amp;p=", "m=edit&amp;p="]
        .iter()
        .any(|sign| word.contains(sign))
        && !word.contains("p=http")
}

fn content(link: &str) -> usize {
    ["p=", "a="].iter().filter_map(|part| packing::unpacked(link, part)).count()
}
