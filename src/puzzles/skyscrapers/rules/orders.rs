//! The evidence of the rules that try every order of a line.

use std::sync::Arc;

use super::state::{Effect, Evidence, Findings, LineCells, LineEvidence, LineReason, LineState};
use super::state::{Order, Position, Uses, fillings, supported};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Clue, Houses, Measure, PARK, words};

/// Longer lists than this are not shown.
pub(super) const MOST_LISTED: usize = 6;

/// Strikes the candidates that no order uses under these two clues; 0 is none.
pub(super) fn find(line: &LineState, clues: [usize; 2], out: &mut Findings) {
    let left = supported(line, clues);
    out.keep_all(&left);
    out.because(|| {
        let counts = left[..line.size].iter().map(|values| values.len() as u64);
        // The product stands in for the number of orders that fit. The words are for when none does.
        LineReason::filling("flaw-no-order").taking(counts.fold(1, u64::saturating_mul))
    });
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Orders {
    found: LineEvidence,
    /// Whether the list is short only as long as earlier strikes stay.
    may_grow: bool,
    /// The candidates that the short list uses.
    listed: Option<LineCells>,
}

impl Orders {
    pub(super) fn evidence(found: LineEvidence, may_grow: bool) -> Arc<dyn Evidence> {
        Arc::new(Self { found, may_grow, listed: None })
    }

    /// Up to one more order than is ever listed, under these clues of the line, from its start.
    fn list(&self, clues: &[Clue], position: &Position) -> Vec<Vec<u8>> {
        let value_at = |is_end: bool| {
            let clue = clues.iter().find(|clue| clue.side.is_end() == is_end);
            clue.map_or(0, |&clue| position.clue(clue))
        };
        let line = position.read_along(self.found.line.house);
        fillings(&line, [false, true].map(value_at), MOST_LISTED + 1)
    }

    fn needs(&self, position: &Position) -> Argument {
        let line = position.read(self.found.line);
        let known = |value: u8| (line.places(value) - line.open).len();
        let heights = (1..=position.heights()).filter(|&height| known(height) == 0);
        let parks = position.quota(PARK).saturating_sub(known(PARK));
        let parks = (parks > 0).then(|| msg!("sky-some-parks", count = parks).into());
        Argument::all_of(heights.map(Argument::from).chain(parks))
    }
}

impl Evidence for Orders {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        self.found.finding(effect, position).is_some_and(|finding| {
            let mut cells = finding.left.iter().zip(self.listed.iter().flatten());
            cells.all(|(left, &listed)| left.is_within(listed))
        })
    }

    fn reads(&self, effect: &Effect, position: &Position) -> Houses {
        self.found.reads(effect, position)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        self.found.uses(effect, position)
    }

    /// What the line still needs, and how many orders of that fit.
    fn sentence(&self, effect: &Effect, position: &Position) -> Message {
        let clues = self.found.clues();
        let from_side = match position.ruleset().measure() {
            Measure::Count => "sky-count-from",
            Measure::Sum => "sky-sum-from",
        };
        let shown =
            |&clue: &Clue| msg!(from_side, value = position.clue(clue), side = clue.side.name());
        let count = self.list(&clues, position).len();
        let fit = if clues.is_empty() {
            msg!("sky-fit-candidates", count = count)
        } else {
            msg!("sky-fit-clues", count = count, shown = Argument::all_of(clues.iter().map(shown)))
        };
        let id = if count > MOST_LISTED { "why-many-orders" } else { "why-orders" };
        let line = words::house(self.found.line.house);
        let reason = msg!(id, line = line, needs = self.needs(position), count = count, fit = fit);
        effect.following(reason, position)
    }

    /// All the orders if they are few, else those that fit, if those are.
    fn orders(&self, position: &Position) -> Vec<Order> {
        let clues = self.found.clues();
        let mut lists = [&[], clues.as_slice()].into_iter().map(|it| self.list(it, position));
        let listed = lists.find(|orders| orders.len() <= MOST_LISTED).unwrap_or_default();
        let cells = position.cells_of(self.found.line.house);
        let open: Vec<bool> = cells.map(|cell| position.candidates(cell).has_several()).collect();
        let order = |values| Order { values, open: open.clone(), clues: clues.clone() };
        listed.into_iter().map(order).collect()
    }

    fn anchored(&self, position: &Position) -> Option<Arc<dyn Evidence>> {
        if !self.may_grow || self.list(&self.found.clues(), position).len() > MOST_LISTED {
            return None;
        }
        let listed = self.found.findings(position).next().map(|finding| finding.left);
        Some(Arc::new(Self { listed, ..*self }))
    }
}
