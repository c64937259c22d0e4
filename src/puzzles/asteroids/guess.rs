//! Play: the player's pick of the survivors, and their place in the drill.
//!
//! The sheet has two slots for the drill, then a bit for each asteroid.

use super::Asteroids;
use super::run::signed;
use crate::engine::{Message, PlayerSheet, msg};

pub(super) const DRILL_SLOTS: [usize; 2] = [0, 1];
const FIRST_PICK: usize = 2;
const PICKS_IN_SLOT: usize = u32::BITS as usize;

pub(super) fn slots(row: &Asteroids) -> usize {
    FIRST_PICK + row.len().div_ceil(PICKS_IN_SLOT)
}

#[derive(Clone, Copy)]
pub(super) struct Guess<'a> {
    pub(super) row: &'a Asteroids,
    pub(super) sheet: &'a PlayerSheet,
}

/// An asteroid about which a guess is wrong, and the step of a run that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub(super) step: usize,
    pub(super) index: usize,
    pub(super) picked: bool,
}

impl Mistake {
    /// What is wrong, with the asteroids counted from `first_number`.
    pub(super) fn sentence(self, row: &Asteroids, first_number: usize) -> Message {
        let (number, value) = (self.index + first_number, signed(row.values()[self.index]));
        msg!(
            if self.picked { "rocks-wrong-pick" } else { "rocks-missed" },
            number = number,
            value = value
        )
    }
}

impl Guess<'_> {
    fn slot(index: usize) -> (usize, u32) {
        (FIRST_PICK + index / PICKS_IN_SLOT, 1 << (index % PICKS_IN_SLOT))
    }

    pub(super) fn is_picked(&self, index: usize) -> bool {
        let (slot, bit) = Self::slot(index);
        self.sheet.get(slot) & bit != 0
    }

    /// Whether each asteroid is picked, from the left. It looks a slot up once for all of its bits.
    pub(super) fn each_is_picked(self) -> impl Iterator<Item = bool> {
        let slots = (FIRST_PICK..slots(self.row)).map(move |slot| self.sheet.get(slot));
        slots.flat_map(|bits| (0..PICKS_IN_SLOT).map(move |bit| bits >> bit & 1 == 1))
    }

    pub(super) fn toggling(&self, index: usize) -> Vec<(usize, u32)> {
        let (slot, bit) = Self::slot(index);
        vec![(slot, self.sheet.get(slot) ^ bit)]
    }

    /// The indices of the picked asteroids, from the left.
    pub(super) fn picks(&self) -> impl Iterator<Item = usize> {
        let in_slot = |(slot, _)| {
            (0..PICKS_IN_SLOT).map(move |bit| (slot - FIRST_PICK) * PICKS_IN_SLOT + bit)
        };
        let near = self.sheet.written(FIRST_PICK..slots(self.row)).flat_map(in_slot);
        near.filter(|&index| index < self.row.len() && self.is_picked(index))
    }
}
