//! List every order of a line that fits, and strike the candidates that none uses.

use super::frame::{Findings, Sight, Why, supported};

/// Longer lists than this are not shown.
pub(crate) const MOST_LISTED: usize = 6;

/// The work doubles with each open cell, and sums have many more readings than counts.
pub(super) fn applies(sight: &Sight) -> bool {
    sight.size <= 10 || sight.open.len() <= if sight.sums { 10 } else { 12 }
}

pub(super) fn by_no_clue(sight: &Sight, out: &mut Findings) {
    by_clues(sight, [0, 0], out);
}

pub(super) fn by_one_clue(sight: &Sight, out: &mut Findings) {
    by_clues(sight, [sight.clue, 0], out);
}

pub(super) fn by_all_clues(sight: &Sight, out: &mut Findings) {
    by_clues(sight, [sight.clue, sight.facing], out);
}

fn by_clues(sight: &Sight, clues: [usize; 2], out: &mut Findings) {
    if applies(sight) {
        out.keep_all(&supported(sight, clues));
        out.because(Why::Orders);
    }
}
