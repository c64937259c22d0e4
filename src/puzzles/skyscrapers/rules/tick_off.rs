//! A clue that every filling of its line meets has nothing more to say.

use super::frame::{Deduction, Position, Reason, View, fillings};
use super::{line, order};
use crate::puzzles::skyscrapers::model::visible;
use crate::puzzles::skyscrapers::{Clue, Line};

pub(crate) fn find(line: Line, position: &Position) -> Option<Deduction> {
    let unticked = position.clues_of(line).filter(|&clue| !position.is_ticked(clue));
    let met: Vec<Clue> = unticked.filter(|&clue| is_met(clue, position)).collect();
    (!met.is_empty()).then(|| Deduction::striking(Reason::TickOff(met), Vec::new()))
}

fn is_met(clue: Clue, position: &Position) -> bool {
    let sight = position.sight(View::of(clue));
    if !order::applies(&sight) {
        return sight.reading_bounds() == Some((sight.clue, sight.clue));
    }
    let reading = |order: &Vec<u8>| -> usize {
        visible(order.iter().copied()).flatten().map(|height| sight.worth(height.into())).sum()
    };
    let orders = fillings(&sight, [0, 0], line::MOST_LISTED);
    !orders.is_empty() && orders.iter().all(|order| reading(order) == sight.clue)
}
