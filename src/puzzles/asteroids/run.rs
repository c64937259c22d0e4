//! What the two methods share: how a run ends, and what Play asks of one.

use super::Asteroids;
use super::formats::list;
use super::guess::{Guess, Mistake};
use crate::engine::{Message, Moment, Outcome, Stops, Tone, msg};
use crate::scene::{Illustrated, Lens, Rect, Stage};

pub(super) const NEVER: u32 = u32::MAX;

pub(super) trait RowRun: Illustrated {
    fn fates(&self) -> &Fates;

    /// Where the row lies on the stage at this moment.
    fn lens(&self, moment: Moment, stage: &Stage) -> Lens;

    /// Where this asteroid is, or where it exploded.
    fn place(&self, index: usize, moment: Moment, stage: &Stage) -> Rect;

    /// The first step that shows the guess to be wrong, if it is.
    fn first_mistake(&self, guess: &Guess) -> Option<Mistake> {
        let fates = self.fates().ends.iter().enumerate();
        let wrong = fates.filter(|&(index, &end)| guess.is_picked(index) != (end == NEVER));
        let (index, &end) = wrong.min_by_key(|&(_, &end)| end)?;
        Some(Mistake { step: (end as usize).min(self.len() - 1), index, picked: end != NEVER })
    }
}

pub(super) struct Fates {
    pub(super) row: Asteroids,
    /// For each asteroid, the step in which it explodes, or [`NEVER`].
    pub(super) ends: Vec<u32>,
    pub(super) survivors: Asteroids,
}

impl Fates {
    pub(super) fn new(row: &Asteroids, ends: Vec<u32>) -> Self {
        let mut fates = ends.iter();
        let survivors = row.changed(|values| values.retain(|_| fates.next() == Some(&NEVER)));
        Self { row: row.clone(), ends, survivors }
    }

    pub(super) fn outcome(&self, aside: Option<Message>) -> Outcome {
        const MOST_NAMED: usize = 12;
        let (left, count) = (self.survivors.values(), self.survivors.len());
        let closing = match count {
            1..=MOST_NAMED => msg!("rocks-closing", list = format!("{left:?}").replace('-', "−")),
            _ => msg!("rocks-closing-count", count = count),
        };
        Outcome { tone: Tone::Good, verdict: msg!("rocks-verdict", count = count), aside, closing }
    }

    pub(super) fn stops(&self) -> Stops {
        Stops { label: msg!("rocks-go-to"), count: self.row.len() }
    }

    pub(super) fn answer(&self) -> String {
        list::write(self.survivors.values())
    }
}

/// The value as text, with a typographic minus sign.
pub(super) fn signed(value: i32) -> String {
    value.to_string().replace('-', "−")
}
