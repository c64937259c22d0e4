//! The bounds of `clue_bound` where a clue is a sum: only some heights can begin a rising run
//! with the sum that is lacking.

use super::clue_bound::{KnownStart, KnownTallEnd};
use super::state::{Findings, LineReason, LineState, RisingSum};
use crate::skyscrapers::model::{Places, Values};

pub(super) fn known_start(line: &LineState, out: &mut Findings) {
    let Some(start) = KnownStart::of(line) else { return };
    let rest = RisingSum {
        sum: start.lack,
        floor: start.peak,
        ceiling: line.heights,
        reaches_ceiling: true,
    };
    let firsts = rest.firsts();
    out.strike(start.length, Values::above(start.peak) - firsts);
    let in_sight = line.tallest_places.last().map_or(Places::NONE, |last| line.room(last + 1));
    let behind = in_sight - Places::before(start.length);
    out.because(|| match start.peak {
        0 => LineReason::filling("why-first-of-sum").making(rest, behind),
        _ => start.reason("why-known-start-sum").making(rest, behind),
    });
}

pub(super) fn known_tall_end(line: &LineState, out: &mut Findings) {
    for end in KnownTallEnd::each(line) {
        let front =
            RisingSum { sum: end.lack, floor: 0, ceiling: end.lowest - 1, reaches_ceiling: false };
        match end.lack {
            0 => out.strike_all(end.front, Values::above(0)),
            _ => out.keep(end.first, front.firsts() | Values::PARK),
        }
        out.because(|| end.reason("why-known-tall-sum").making(front, end.front));
    }
}
