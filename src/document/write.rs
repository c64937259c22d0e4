//! Writing any format.

use super::{Document, Format, json, ron};
use crate::engine::{Problem, msg};

/// The text, ended by a line break; refused if it would drop a rule or read back as another puzzle.
pub(crate) fn write(document: &Document, format: Format) -> Result<String, Problem> {
    let too_large = || Problem::from(msg!("out-too-large"));
    match format {
        Format::Ron => ron::write_whole(document).ok_or_else(too_large),
        Format::Json => Ok(json::write(document)),
        _ => {
            let kind = document.puzzle.kind().title();
            Err(msg!("out-other-kind", format = format.title(), kind = kind).into())
        }
    }
}
