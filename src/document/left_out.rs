//! What becomes of the text that a reading leaves out: a warning, or a refusal.

use super::Format;
use super::format_row::Reader;
use crate::contract::InputText;
use crate::engine::{Message, Problem};
use crate::text::{gaps, leftovers};

/// Names what is neither `taken` nor an answer, and refuses the text if that could change its puzzle.
pub(super) fn account_for<'a>(
    text: InputText<'a>,
    format: Format,
    mut taken: Vec<&'a str>,
) -> Result<Option<Message>, Problem> {
    taken.extend(text.answers());
    let gaps = gaps(text.cleaned, taken);
    if let Reader::Foreign { missed, .. } = format.row().reader
        && let Some(refusal) = gaps.iter().find_map(|gap| missed(text.cleaned, gap))
    {
        return Err(refusal);
    }
    Ok(leftovers(text.cleaned, &gaps))
}
