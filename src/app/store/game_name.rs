//! The name under which a game is kept.

use crate::document::{Document, Fingerprint};

const SEED_PREFIX: &str = "seed-";

/// The stem of a game's file. It ends in a fingerprint of the game, so the same name is the same
/// game. Before that stand the occasion and a dot, or [`SEED_PREFIX`] if the game was generated.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameName(pub(crate) String);

impl GameName {
    /// Names a game that the user has typed, pasted or read from a picture.
    pub(crate) fn of_brought(document: &Document) -> Self {
        Self(fingerprint_with_texts(document))
    }

    pub(crate) fn of_generated(document: &Document, occasion: Option<&str>) -> Self {
        // Its title is left out, since that has the language and the date of the day.
        let puzzle = fingerprint(document.puzzle.json().to_string());
        Self(match occasion {
            Some(occasion) => format!("{occasion}.{puzzle}"),
            None => format!("{SEED_PREFIX}{puzzle}"),
        })
    }

    /// The lesson or the date that it is for.
    pub(crate) fn occasion(&self) -> Option<&str> {
        self.0.split_once('.').map(|(occasion, _)| occasion)
    }

    /// Whether it can be made again, as what the user has typed or pasted cannot.
    pub(crate) fn is_generated(&self) -> bool {
        self.occasion().is_some() || self.0.starts_with(SEED_PREFIX)
    }
}

fn fingerprint(text: String) -> String {
    Fingerprint::of(text.as_bytes()).name()
}

fn fingerprint_with_texts(Document { title, author, notes, puzzle, .. }: &Document) -> String {
    fingerprint(format!("{title}\0{author}\0{notes}\0{}", puzzle.json()))
}
