//! The bounds of `clue_bound` where a clue is a sum: only some heights can begin a rising run
//! with the sum that is lacking.

use super::clue_bound::{KnownStart, KnownTallEnd};
use super::state::{Findings, LineReason, LineState};
use crate::skyscrapers::model::Values;

pub(super) fn known_start(line: &LineState, out: &mut Findings) {
    let Some(start) = KnownStart::of(line) else { return };
    let firsts = match start.lack.checked_sub(line.heights) {
        Some(0) => line.tallest(),
        Some(lack) => firsts_of_sum(lack, start.peak, line.heights - 1),
        None => Values::NONE,
    };
    out.strike(start.length, Values::above(start.peak) - firsts);
    out.because(|| match start.peak {
        0 => LineReason::filling("why-first-of-sum").about(firsts),
        _ => start.reason("why-known-start-sum"),
    });
}

pub(super) fn known_tall_end(line: &LineState, out: &mut Findings) {
    for end in KnownTallEnd::each(line) {
        match end.lack {
            0 => out.strike_all(end.front, Values::above(0)),
            lack => out.keep(end.first, firsts_of_sum(lack, 0, end.lowest - 1) | Values::PARK),
        }
        out.because(|| end.reason("why-known-tall-sum"));
    }
}

/// The lowest members of the sets of heights above `floor`, up to `ceiling`, with this sum.
fn firsts_of_sum(sum: usize, floor: usize, ceiling: usize) -> Values {
    let begins = |&first: &usize| {
        // `count` heights out of a range reach every sum between their least and their most.
        (0..=ceiling - first).any(|count| {
            let stairs = count * (count + 1) / 2;
            (count * first + stairs..=count * (ceiling + 1) - stairs).contains(&(sum - first))
        })
    };
    (floor + 1..=ceiling.min(sum)).filter(begins).map(|first| first as u8).collect()
}
