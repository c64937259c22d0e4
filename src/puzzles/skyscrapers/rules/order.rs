//! With few cells open, try each order of what the line still needs.

use super::frame::{Findings, Sight};
use super::line;

const MOST_OPEN: usize = 3;

pub(super) fn applies(sight: &Sight) -> bool {
    sight.open.len() <= MOST_OPEN
}

pub(super) fn by_one_clue(sight: &Sight, out: &mut Findings) {
    if applies(sight) {
        line::by_one_clue(sight, out);
    }
}

pub(super) fn by_all_clues(sight: &Sight, out: &mut Findings) {
    if applies(sight) {
        line::by_all_clues(sight, out);
    }
}
