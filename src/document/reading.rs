//! One way in which a text was understood.

use super::gather::Gathered;
use super::{Collection, Document, Format};
use crate::contract::{Confidence, Soundness};
use crate::engine::{Argument, Message, Problem, msg};

/// The readings of a text, of which there is at least one, or why it has none.
pub(super) type Readings = Result<Vec<Reading>, Problem>;

/// One way to understand a text: its puzzles, and how they were read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The format that was asked for, or that the content showed.
    pub format: Format,
    /// The puzzles. At least one could be read.
    pub collection: Collection,
    /// What the text holds that was left out or guessed.
    pub warnings: Vec<Message>,
    /// Among several readings, how many solutions its first grid has, where that is known.
    pub(crate) soundness: Option<Soundness>,
    /// What sets it apart from the format's other readings, such as "as one list".
    pub(crate) manner: Option<Message>,
    pub(super) confidence: Confidence,
    /// Among several readings, how much its puzzles look like ones that somebody set.
    pub(super) score: usize,
}

impl Reading {
    /// The first puzzle that could be read.
    pub(crate) fn first(&self) -> &Document {
        self.collection.documents().next().expect("a reading has a puzzle")
    }

    pub(super) fn new(format: Format, (collection, warnings): Gathered) -> Self {
        let confidence = Confidence::Named;
        Self { format, collection, warnings, soundness: None, manner: None, confidence, score: 0 }
    }

    /// The format as it is called, with the manner of reading it where there are several.
    pub(crate) fn named(&self, format: impl Into<Argument>) -> Argument {
        match self.manner.clone() {
            Some(manner) => msg!("reading-manner", format = format.into(), manner = manner).into(),
            None => format.into(),
        }
    }
}
