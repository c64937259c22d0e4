//! The filters for one clue. Each counts the records in a row of sets, forwards and backwards.
//!
//! By place, the sets are heights, and a building is seen if it is taller than all nearer ones.
//! By height, from the tallest down, the sets are places, and a building is seen if it is nearer
//! than all taller ones. The first forgets that heights differ and the second that places do,
//! which keeps both cheap at any size.
//!
//! Either way there is a row of steps, each with a set of members, and a record is a member higher
//! than all before it. The forward pass finds, for each step and each total of records so far, what
//! the latest record can be. That is one bit set, so a step is a few vector operations:
//!
//! ```text
//! hidden: the total stays, and so do the records above the lowest member
//! seen:   the total grows, and the members above the lowest record become records
//! ```
//!
//! The backward pass starts from the clue's total and keeps the records that can still reach it.
//! A member stays if it is such a record, or can hide behind one.

use super::lanes::{Lanes, LineBundle, NONE, above_lowest, below_highest, invert};
use super::packed_rules::PackedRules;
use crate::skyscrapers::model::MAX_SIZE;

/// Scratch space, kept from bundle to bundle.
#[derive(Default)]
pub(super) struct ClueFilter {
    /// Before each step, for each total so far: what the record can be.
    reached: Vec<Lanes>,
}

/// The total that a row's records must reach. The first record is sure to be there, and is left out
/// of the total.
struct Target<W> {
    /// All ones where there is no clue.
    unclued: Lanes,
    total: Lanes,
    /// What the last record can be.
    last: Lanes,
    /// A member that is no record and beats none.
    blank: Lanes,
    weight: W,
}

impl ClueFilter {
    /// Filters the lines place by place, which works only for clues that count. A line that cannot
    /// meet its clues is left with an empty cell.
    pub(super) fn by_place(&mut self, rules: &PackedRules, lines: &mut [Lanes], clues: [Lanes; 2]) {
        let last = Lanes::splat(1 << (rules.heights - rules.least_value()));
        let blank = Lanes::splat(rules.park());
        for clues in clues {
            let (unclued, total) = (clues.simd_eq(NONE), clues.saturating_sub(Lanes::splat(1)));
            self.narrow(lines, Target { unclued, total, last, blank, weight: |_| 1 });
            lines.reverse();
        }
    }

    /// Filters the lines height by height, from the tallest down. It works for counts and sums
    /// alike.
    pub(super) fn by_height(
        &mut self,
        rules: &PackedRules,
        lines: &mut LineBundle,
        clues: [Lanes; 2],
    ) {
        let PackedRules { size, heights, .. } = *rules;
        let (parks, tallest) = (usize::from(rules.park()), rules.measure.worth(heights) as u16);
        for clues in clues {
            // The nearest place becomes the highest bit.
            lines[..size].reverse();
            let unclued = clues.simd_eq(NONE);
            if !unclued.all() {
                invert(lines, size);
                let (park, places) = lines[..parks + heights].split_at_mut(parks);
                let all_places = Lanes::splat(u16::MAX >> (MAX_SIZE - size));
                let built_on = all_places & !park.first().copied().unwrap_or(NONE);
                let (last, total) =
                    (!below_highest(built_on), clues.saturating_sub(Lanes::splat(tallest)));
                let weight = |step| rules.measure.worth(heights - step);
                places.reverse();
                self.narrow(places, Target { unclued, total, last, blank: NONE, weight });
                places.reverse();
                invert(lines, size);
            }
        }
    }

    /// Narrows `steps` to the members that can meet the target. Small widths are passed as
    /// constants, so that the loops over totals unroll.
    fn narrow(&mut self, steps: &mut [Lanes], target: Target<impl Fn(usize) -> usize>) {
        if target.unclued.all() {
            return;
        }
        match usize::from(target.total.reduce_max()) + 1 {
            1 => self.narrow_within(1, steps, target),
            2 => self.narrow_within(2, steps, target),
            3 => self.narrow_within(3, steps, target),
            4 => self.narrow_within(4, steps, target),
            5 => self.narrow_within(5, steps, target),
            6 => self.narrow_within(6, steps, target),
            width => self.narrow_within(width, steps, target),
        }
    }

    /// Runs the forward and the backward pass. `width` is one more than the largest total.
    #[inline(always)]
    fn narrow_within(
        &mut self,
        width: usize,
        steps: &mut [Lanes],
        target: Target<impl Fn(usize) -> usize>,
    ) {
        let Target { unclued, total, last, blank, weight } = target;
        if self.reached.len() < (steps.len() + 1) * width {
            self.reached.resize((steps.len() + 1) * width, NONE);
        }
        let mut rows = self.reached.chunks_exact_mut(width);
        let Some(mut before) = rows.next() else { return };
        before.fill(NONE);
        // Before each step, whether all so far can have been blank.
        let mut unstarted = [!NONE; MAX_SIZE + 1];
        for (step, (&set, after)) in steps.iter().zip(rows).enumerate() {
            let (members, skips) = (set & !blank, !(set & blank).simd_eq(NONE));
            let (hides, weight) = (above_lowest(members) | skips, weight(step));
            for sum in 0..width {
                let beaten = sum.checked_sub(weight).map_or(NONE, |less| before[less]);
                after[sum] = before[sum] & hides | members & above_lowest(beaten);
            }
            after[0] |= members & unstarted[step];
            unstarted[step + 1] = unstarted[step] & skips;
            before = after;
        }

        // The last row becomes the records from which the target can still be met.
        let (rows, alive) = self.reached.split_at_mut(steps.len() * width);
        let alive = &mut alive[..width];
        for (sum, records) in (0..).zip(&mut *alive) {
            *records &= last & total.simd_eq(Lanes::splat(sum));
        }
        let mut can_start_later = NONE;
        for (step, set) in steps.iter_mut().enumerate().rev() {
            let (members, skips) = (*set & !blank, !(*set & blank).simd_eq(NONE));
            let (hides, weight) = (above_lowest(members) | skips, weight(step));
            let before = &rows[step * width..][..width];
            let firsts = members & alive[0] & unstarted[step];
            let (mut covers, mut seen) = (NONE, firsts);
            for sum in 0..width {
                let stays = before[sum] & hides & alive[sum];
                let higher = alive.get(sum + weight).map_or(NONE, |&records| records & members);
                let rises = higher & above_lowest(before[sum]);
                covers |= stays;
                seen |= rises;
                alive[sum] = stays | before[sum] & below_highest(rises);
            }
            *set &= seen | below_highest(covers) | can_start_later & blank | unclued;
            can_start_later |= !firsts.simd_eq(NONE);
        }
    }
}
