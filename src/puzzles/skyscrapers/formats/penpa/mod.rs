//! A link of Penpa+. Its `p=` packs lines of text that hold a drawing, and its `a=` the answer.

mod packing;
mod paper;
mod read;
mod write;

use super::drawing::{self, Digits, Drawing};
use super::{codes, features};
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
        // A link that wraps another address is read as that address.
        let is_link = |word: &&str| {
            (word.contains("penpa-edit")
                || word.contains("m=solve&p=")
                || word.contains("m=edit&p="))
                && !word.contains("p=http")
        };
        drawing::parses(
            codes(text.cleaned).flat_map(|word| word.split(',')).filter(is_link).collect(),
            read::drawing,
        )
    }

    fn write(export: WriterInput<Skyscrapers>) -> Result<String, Message> {
        write::link(&Drawing::of(&export, Digits::Several), export.puzzle.heights())
    }
}
