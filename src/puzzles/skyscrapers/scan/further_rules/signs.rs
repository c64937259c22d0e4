//! Signs between cells.
//!
//! Chevrons of every likely size are laid over the middle of each line. One fits if both of its
//! arms are on ink, while its mouth and the places beside its three ends are clear. A filled
//! triangle has its mouth a little further back.

use std::ops::RangeInclusive;

use super::{Edge, InkedGrid};
use crate::skyscrapers::model::Inequality;

/// The unit of the distances in this module, in cells.
const STEP: f32 = 0.0125;
/// How far a sign's tip, or its two ends, may be from the line.
const DEPTHS: RangeInclusive<i32> = 2..=13;
/// How far each of a sign's two ends may be from its axis.
const WINGS: RangeInclusive<i32> = 4..=12;
/// How far a sign's axis may be from the middle of the line.
const SHIFTS: RangeInclusive<i32> = -4..=4;
/// How far past a sign's end the ground must be clear again.
const MARGIN: i32 = 5;
const DEEPEST: i32 = *DEPTHS.end() + MARGIN;
const REACH: i32 = *WINGS.end() + *SHIFTS.end() + MARGIN;
/// The least ink of a sign, summed over red, green and blue.
const LEAST_INK: f32 = 70.0;
/// The least ink of a sign, as a share of the digits' contrast.
const LEAST_SHARE: f32 = 0.22;

/// The signs, each with how far it stands out.
pub(super) fn read(grid: &InkedGrid) -> Vec<(Inequality, f32)> {
    let least = LEAST_INK.max(LEAST_SHARE * grid.print.abs());
    let sign = |edge: Edge| {
        let patch = Patch::over(grid, edge);
        let [back, forth] = [-1, 1].map(|way| patch.best_fit(way, least));
        // Two circles that face each other fit both ways alike.
        let sign = if back > forth { edge.sign } else { edge.sign.reversed() };
        (back.max(forth) > least.max(1.5 * back.min(forth))).then_some((sign, back.max(forth)))
    };
    grid.edges().filter_map(sign).collect()
}

/// The ink round the middle of a line.
struct Patch(Vec<f32>);

impl Patch {
    fn over(grid: &InkedGrid, edge: Edge) -> Self {
        let places = (-DEEPEST..=DEEPEST)
            .flat_map(|across| (-REACH..=REACH).map(move |along| (along, across)));
        let ink = |(along, across)| grid.ink(edge.at(along as f32 * STEP, across as f32 * STEP));
        Self(places.map(ink).collect())
    }

    fn at(&self, along: i32, across: i32) -> f32 {
        self.0[((across + DEEPEST) * (2 * REACH + 1) + along + REACH) as usize]
    }

    /// By how much the best chevron that points this way stands out, but never less than half of
    /// `least`.
    fn best_fit(&self, way: i32, least: f32) -> f32 {
        let mut best = least / 2.0;
        for (axis, wing) in SHIFTS.flat_map(|axis| WINGS.map(move |wing| (axis, wing))) {
            let pair = |off: i32, across: i32| [-off, off].map(|it| self.at(axis + it, across));
            for ends in DEPTHS.map(|depth| -way * depth) {
                let [left, right] = pair(wing + MARGIN, ends);
                let mouth = self.at(axis, ends).min(self.at(axis, ends - way * MARGIN));
                let by_ends = mouth.max(left).max(right);
                let [left, right] = pair(wing, ends);
                if left.min(right) - by_ends <= best {
                    continue;
                }
                for tip in DEPTHS.map(|depth| way * depth) {
                    let ground = pair(wing.max(MARGIN), tip).into_iter().fold(by_ends, f32::max);
                    let length = (tip - ends).abs();
                    let arms = (0..=length).flat_map(|step| {
                        pair((wing * step + length / 2) / length, tip - way * step)
                    });
                    best = best.max(arms.fold(f32::INFINITY, f32::min) - ground);
                }
            }
        }
        best
    }
}
