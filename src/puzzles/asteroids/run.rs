//! What the two methods share: how a run ends, and what Play asks of one.

use super::Asteroids;
use super::formats::list;
use super::guess::{Guess, Mistake};
use crate::engine::{Message, Moment, Outcome, Stops, Tone, msg};
use crate::scene::{Illustrated, Lens, Rect, Stage};

pub(super) const NEVER: u32 = u32::MAX;
/// The most values that are written out as a list.
pub(super) const MOST_NAMED: usize = 12;

pub(super) trait RowRun: Illustrated {
    fn fates(&self) -> &Fates;

    /// Where the row lies on the stage at this moment.
    fn lens(&self, moment: Moment, stage: &Stage) -> Lens;

    /// The number of the first asteroid: 1, or 0 beside the code.
    fn first_number(&self) -> usize;

    /// Where this asteroid is, or where it exploded.
    fn place(&self, index: usize, moment: Moment, stage: &Stage) -> Rect;

    /// The first step that shows the guess to be wrong, if it is.
    fn first_mistake(&self, guess: &Guess) -> Option<Mistake> {
        let (index, end) = self.fates().misjudged(guess).min_by_key(|&(_, end)| end)?;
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

    /// The index and the end of each asteroid about which the guess is wrong.
    pub(super) fn misjudged(&self, guess: &Guess) -> impl Iterator<Item = (usize, u32)> {
        let ends = self.ends.iter().copied().enumerate().zip(guess.each_is_picked());
        ends.filter(|&((_, end), is_picked)| is_picked != (end == NEVER)).map(|it| it.0)
    }

    pub(super) fn outcome(&self, aside: Option<Message>) -> Outcome {
        outcome_of(self.survivors.values(), aside)
    }

    pub(super) fn stops(&self) -> Stops {
        Stops { label: msg!("rocks-go-to"), count: self.row.len() }
    }

    pub(super) fn answer(&self) -> String {
        list::write(self.survivors.values())
    }
}

/// How a run ends that leaves these values.
pub(super) fn outcome_of(survivors: &[i32], aside: Option<Message>) -> Outcome {
    let count = survivors.len();
    let closing = match count {
        1..=MOST_NAMED => msg!("rocks-closing", list = listed(survivors)),
        _ => msg!("rocks-closing-count", count = count),
    };
    Outcome { tone: Tone::Good, verdict: msg!("rocks-verdict", count = count), aside, closing }
}

/// The value as text, with a typographic minus sign.
pub(super) fn signed(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// The values in brackets, with typographic minus signs.
pub(super) fn listed(values: &[i32]) -> String {
    format!("{values:?}").replace('-', "−")
}
