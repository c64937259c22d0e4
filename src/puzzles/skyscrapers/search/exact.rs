//! The exact filter for a line and both its clues.
//!
//! It places the heights from the tallest down. A building is then seen from an end exactly if no
//! used cell is nearer to that end, so the state is the set of free cells and what each clue still
//! lacks. Parks are what is left over.

use super::packed_rules::PackedRules;
use crate::skyscrapers::model::{MAX_SIZE, ones};

const MEMO_BITS: u32 = 10;

/// A part-filled line. Sets of places are bit sets.
#[derive(Clone, Copy)]
struct PartFilled {
    free: u32,
    /// For each end with a clue, the places nearer to it than every building.
    open: [u32; 2],
    lacking: [usize; 2],
}

/// The exact filter for one line and both its clues. Its tables are reused from line to line.
pub(super) struct ExactFilter<'a> {
    rules: &'a PackedRules<'a>,
    /// For each value, where it may stand.
    places: [u32; MAX_SIZE + 1],
    /// For each value, where it or a lower one may stand.
    up_to: [u32; MAX_SIZE + 1],
    /// For each value, where no filling has had it yet.
    unproved: [u32; MAX_SIZE + 1],
    unproved_up_to: [u32; MAX_SIZE + 1],
    /// The states met in this round. An entry's lowest bit says whether the state can be finished.
    memo: [u64; 1 << MEMO_BITS],
    round: u64,
    steps_left: u32,
}

impl<'a> ExactFilter<'a> {
    pub(super) fn new(rules: &'a PackedRules<'a>) -> Self {
        let none = [0; MAX_SIZE + 1];
        Self {
            rules,
            places: none,
            up_to: none,
            unproved: none,
            unproved_up_to: none,
            memo: [0; 1 << MEMO_BITS],
            round: 0,
            steps_left: 0,
        }
    }

    /// Keeps the candidates that some filling uses, or all of them if finding out takes more than
    /// `steps`. False if there is no filling.
    pub(super) fn narrow(&mut self, line: &mut [u32], clues: [u8; 2], steps: u32) -> bool {
        let heights = self.rules.heights;
        self.places = [0; MAX_SIZE + 1];
        for (place, &values) in line.iter().enumerate() {
            for value in ones(values) {
                self.places[value] |= 1 << place;
            }
        }
        let mut lower = 0;
        for value in 0..=heights {
            lower |= self.places[value];
            self.up_to[value] = lower;
        }
        (self.unproved, self.unproved_up_to) = (self.places, self.up_to);
        self.round += 1;
        self.steps_left = steps;
        let free = (1 << line.len()) - 1;
        let open = clues.map(|clue| if clue == 0 { 0 } else { free });
        let fillable =
            self.fill(heights, PartFilled { free, open, lacking: clues.map(usize::from) });
        if self.steps_left == 0 {
            return true;
        }
        for value in 0..=heights {
            for place in ones(self.unproved[value]) {
                line[place] &= !(1 << value);
            }
        }
        fillable
    }

    /// Whether `height` and all below it fit. Notes the places that they take.
    fn fill(&mut self, height: usize, state: PartFilled) -> bool {
        if height == 0 {
            let fits = state.lacking == [0, 0];
            if fits {
                self.prove(0, state.free);
            }
            return fits;
        }
        let key = state.free | (state.lacking[0] as u32) << 16 | (state.lacking[1] as u32) << 24;
        let slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - MEMO_BITS)) as usize;
        let entry = self.round << 33 | u64::from(key) << 1;
        if self.memo[slot] & !1 == entry {
            return self.memo[slot] & 1 == 1;
        }
        if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;

        let mut options = self.places[height] & state.free;
        let last_chance = state.free & !self.up_to[height - 1];
        if last_chance != 0 {
            options &= if last_chance.is_power_of_two() { last_chance } else { 0 };
        }
        let mut fits = false;
        while options != 0 {
            let fresh = options & self.unproved[height];
            let choice = if fresh == 0 { options } else { fresh };
            let place = choice & choice.wrapping_neg();
            options ^= place;
            if fits && fresh == 0 && self.unproved_up_to[height - 1] & state.free & !place == 0 {
                continue;
            }
            if self.after(height, place, state).is_some_and(|next| self.fill(height - 1, next)) {
                fits = true;
                self.prove(height, place);
            }
        }
        self.memo[slot] = entry | u64::from(fits);
        fits
    }

    /// The state with `height` at `place`, unless a clue is then plainly out of reach.
    fn after(&self, height: usize, place: u32, mut state: PartFilled) -> Option<PartFilled> {
        state.free ^= place;
        for (end, nearer) in [place - 1, place.wrapping_neg() << 1].into_iter().enumerate() {
            let (open, lacking) = (&mut state.open[end], &mut state.lacking[end]);
            if *open & place != 0 {
                *open &= nearer;
                *lacking = lacking.checked_sub(self.rules.measure.worth(height))?;
                if *lacking == 0 && *open & !self.places[0] != 0 {
                    return None;
                }
            }
            if *lacking != 0
                && *lacking > self.rules.measure.most(open.count_ones() as usize, height - 1)
            {
                return None;
            }
        }
        Some(state)
    }

    fn prove(&mut self, value: usize, places: u32) {
        if self.unproved[value] & places != 0 {
            self.unproved[value] &= !places;
            let mut lower = 0;
            for value in 0..=self.rules.heights {
                lower |= self.unproved[value];
                self.unproved_up_to[value] = lower;
            }
        }
    }
}
