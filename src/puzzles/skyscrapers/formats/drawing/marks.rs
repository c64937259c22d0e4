//! What another setter means by circles and squares.

use super::rules_text::Mentions;
use crate::skyscrapers::model::{Constraint, Skyscrapers, Solution};

/// Turns the puzzle's marks, drawn as odd circles and even squares, into what the link's answer and
/// rules make of them. Returns whether it has removed some that stand for something else.
pub(super) fn interpret_marks(
    puzzle: &mut Skyscrapers,
    mentions: &Mentions,
    answer: Option<&Solution>,
) -> bool {
    let marks = puzzle.ruleset().parities().to_vec();
    let (mut some_fit, mut some_clash) = (false, false);
    for &(cell, parity) in &marks {
        if let Some(value) = answer.map(|grid| grid[cell]).or(puzzle.given(cell)) {
            let fits = parity.values().contains(value);
            (some_fit, some_clash) = (some_fit || fits, some_clash || !fits);
        }
    }
    let is_answered = answer.is_some() && some_fit != some_clash;
    let is_swapped = mentions.parity && if is_answered { some_clash } else { mentions.swaps_marks };
    let mut has_others = false;
    for (cell, parity) in marks {
        let drawn = Constraint::from((cell, parity));
        puzzle.put(drawn, None);
        // Odd or even says nothing new of a given, so only words can make its ring mean that.
        let is_other = !mentions.parity && (some_clash || puzzle.given(cell).is_some());
        has_others |= is_other;
        if !is_other {
            puzzle.put(if is_swapped { drawn.opposite() } else { drawn }, Some(1));
        }
    }
    has_others
}
