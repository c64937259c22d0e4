//! A puzzle as a reader of another program's format gives it.

use crate::engine::{Message, PlayerSheet, msg};
use crate::text::excerpt_of;

/// The most characters of a setter's rules that a warning quotes.
const LONGEST_RULES: usize = 600;

/// What a reader gives.
pub(crate) struct Import<P> {
    pub(crate) puzzle: P,
    /// The player's progress, where the format has it.
    pub(crate) sheet: PlayerSheet,
    pub(crate) title: String,
    pub(crate) author: String,
    pub(crate) notes: String,
    /// What the text holds that was left out or guessed.
    pub(crate) warnings: Vec<Message>,
}

impl<P> Import<P> {
    pub(crate) fn new(puzzle: P) -> Self {
        let (title, author, notes) = Default::default();
        Self { puzzle, sheet: PlayerSheet::default(), title, author, notes, warnings: Vec::new() }
    }

    pub(super) fn map<Q>(self, change: fn(P) -> Q) -> Import<Q> {
        let Self { puzzle, sheet, title, author, notes, warnings } = self;
        Import { puzzle: change(puzzle), sheet, title, author, notes, warnings }
    }
}

/// The warning that quotes the rules of another setter's link, if it has any.
pub(crate) fn quoted_rules(rules: &str) -> Option<Message> {
    (!rules.is_empty()).then(|| msg!("link-rules-kept", rules = excerpt_of(rules, LONGEST_RULES)))
}
