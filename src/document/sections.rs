//! The sections of a collection. Each runs from a puzzle with a heading to the next such puzzle.

use std::ops::Range;

use super::Document;
use crate::engine::Order;

impl Document {
    pub(crate) fn begins_section(&self) -> bool {
        !self.section.trim().is_empty()
    }

    /// The document without what concerns only its place in a collection or a lesson.
    pub(crate) fn out_of_collection(self) -> Self {
        Self { section: String::new(), method: None, ..self }
    }
}

/// The indices of each section's puzzles. Any puzzles before the first heading count as a section.
pub(super) fn sections(documents: &[&Document]) -> Vec<Range<usize>> {
    let mut end = 0;
    let range = |section: &[&Document]| {
        end += section.len();
        end - section.len()..end
    };
    documents.chunk_by(|_, next| !next.begins_section()).map(range).collect()
}

/// The indices of `documents` with each section sorted from its easiest puzzle, given the `ranks` of
/// their grades. Puzzles with no grade come last, and equals keep their order. Headings stay in
/// their places, so each index comes with the heading that its puzzle is to have.
pub(crate) fn graded_order(
    documents: &[&Document],
    ranks: &[Option<usize>],
) -> Vec<(usize, String)> {
    let mut order = Vec::from_iter(0..documents.len());
    for section in sections(documents) {
        order[section].order_by_key(|&index| (ranks[index].unwrap_or(usize::MAX), index));
    }
    order.into_iter().zip(documents.iter().map(|it| it.section.clone())).collect()
}
