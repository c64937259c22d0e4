//! Play: the player's pick of the survivors, and their place in the drill.
//!
//! The sheet has two slots for the drill, then a bit for each asteroid.

use super::Asteroids;
use super::picture::{self, RockAppearance, Sky};
use super::run::{RowRun, signed};
use super::stack::Stacking;
use crate::engine::{Message, PlayerSheet, msg};
use crate::scene::{Scene, Stage};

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
    pub(super) fn sentence(self, row: &Asteroids) -> Message {
        let (number, value) = (self.index + 1, signed(row.values()[self.index]));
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

    pub(super) fn toggling(&self, index: usize) -> Vec<(usize, u32)> {
        let (slot, bit) = Self::slot(index);
        vec![(slot, self.sheet.get(slot) ^ bit)]
    }

    /// The row with the picked asteroids ticked. Those that explode within the steps given as
    /// `hints` are crossed out.
    pub(super) fn scene(&self, hints: Option<(&Stacking, usize)>, stage: &Stage) -> Scene {
        let mut sky = Sky::new(
            picture::lens(self.row.len(), 0.0, picture::whole(stage), stage),
            self.row,
            stage,
        );
        sky.still(|index| match hints {
            _ if self.is_picked(index) => RockAppearance::Picked,
            Some((run, steps)) if (run.fates().ends[index] as usize) < steps => {
                RockAppearance::Gone
            }
            _ => RockAppearance::Flying,
        });
        sky.finish(true)
    }
}
