//! Reading any format.

use super::{Document, Format, check_size, ron};
use crate::engine::{Message, Problem};
use crate::text::decode;

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) format: Format,
    pub(crate) document: Document,
    /// What the text holds that was left out or guessed.
    pub(crate) warnings: Vec<Message>,
    /// Tells this reading from the others.
    pub(crate) label: Message,
}

/// The different puzzles that the bytes can be read as, the likeliest first; at least one.
pub(crate) fn read(bytes: &[u8], _from: Option<Format>) -> Result<Vec<Reading>, Problem> {
    check_size(bytes.len())?;
    let (format, document) = (Format::Ron, ron::read(&decode(bytes)?)?);
    Ok(vec![Reading { format, document, warnings: Vec::new(), label: format.title() }])
}
