//! The orders of one line that a step compares.

use super::super::picture::Skyline;
use super::super::rules::{Local, MOST_LISTED, Reason, View, Why, fillings};
use super::super::{Clue, PARK, Position, Skyscrapers};
use super::{Step, names};
use crate::engine::{Argument, Message, msg};

/// Up to one more order than is ever listed, under these clues of the line, from its start.
fn orders(local: &Local, clues: &[Clue], position: &Position) -> Vec<Vec<u8>> {
    let value_at = |from_end: bool| {
        let clue = clues.iter().find(|&&clue| View::of(clue).from_end == from_end);
        clue.map_or(0, |&clue| names::clue_value(clue, position))
    };
    let sight = position.sight(View::along(local.view.line));
    fillings(&sight, [false, true].map(value_at), MOST_LISTED + 1)
}

/// What the line still needs, and how many orders of that fit.
pub(super) fn reason(local: &Local, position: &Position) -> Message {
    let (line, clues) = (local.view.line, local.clues());
    let known = |value: u8| {
        let cells = line.cells(position.size());
        cells.filter(|&cell| position.candidates(cell).single() == Some(value)).count()
    };
    let heights = (1..=position.heights()).filter(|&height| known(height) == 0);
    let parks = position.quota(PARK).saturating_sub(known(PARK));
    let parks = (parks > 0).then(|| msg!("sky-some-parks", count = parks).into());
    let needs = Argument::all_of(heights.map(Argument::from).chain(parks));
    let sums = position.sight(local.view).sums;
    let shown = clues.iter().map(|&clue| {
        let value = names::clue_value(clue, position);
        msg!(
            if sums { "sky-sum-from" } else { "sky-count-from" },
            value = value,
            side = clue.side.name()
        )
    });
    let count = orders(local, &clues, position).len();
    let fit = match clues.is_empty() {
        true => msg!("sky-fit-candidates", count = count),
        false => msg!("sky-fit-clues", count = count, shown = Argument::all_of(shown)),
    };
    let id = if count > MOST_LISTED { "why-many-orders" } else { "why-orders" };
    msg!(id, line = names::line_name(line), needs = needs, count = count, fit = fit)
}

/// The orders to draw: all of them if they are few, else those that fit, if those are.
pub(super) fn skylines(step: &Step, puzzle: &Skyscrapers) -> Vec<Skyline> {
    let Reason::Local(local @ Local { why: Why::Orders, .. }) = &step.deduction.reason else {
        return Vec::new();
    };
    let (line, clues, position) = (local.view.line, local.clues(), &step.before);
    let lists = [&[], clues.as_slice()].into_iter().map(|clues| orders(local, clues, position));
    let listed = lists.into_iter().find(|orders| orders.len() <= MOST_LISTED).unwrap_or_default();
    let open: Vec<bool> =
        line.cells(puzzle.size()).map(|cell| position.candidates(cell).len() > 1).collect();
    let skyline = |order: Vec<u8>| {
        Skyline::judged(puzzle, &clues, order.into_iter().map(Some).collect(), open.clone())
    };
    listed.into_iter().map(skyline).collect()
}
