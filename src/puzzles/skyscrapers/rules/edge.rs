//! The tallest building stands at an edge only by a clue of 1.

use super::frame::{Findings, Places, Position, Sight, Why};
use crate::puzzles::skyscrapers::{Clue, Line, PARK, Side, Values};

pub(super) fn find(sight: &Sight, out: &mut Findings) {
    match (sight.fewest_visible(), sight.may_build.first()) {
        (1, Some(first)) => {
            out.keep(first, sight.tallest() | Values::only(PARK));
            let last = sight.buildings.first().unwrap_or(sight.size).min(sight.parks());
            out.strike_all(sight.tallest_places - Places::before(last + 1), sight.tallest());
            out.because(Why::SeesOnlyTallest);
        }
        // A higher clue keeps the tallest further off, which is the rule of room.
        (2, _) => {
            out.strike(0, sight.tallest());
            out.because(Why::TallestAtEdge);
        }
        _ => {}
    }
}

/// One more 1 along a side than a line has parks: their cells use up the tallest and the parks.
pub(super) fn several_ones(sight: &Sight, out: &mut Findings) {
    let ones: Places = sight.by_ones.iter().take(sight.parks() + 1).collect();
    if sight.parks() > 0 && ones.len() > sight.parks() {
        out.strike_all(sight.all() - ones, sight.tallest() | Values::only(PARK));
        out.because(Why::SeveralOnes(ones));
    }
}

/// The places of a line along the border that stand by a clue of 1.
pub(super) fn by_ones(line: Line, position: &Position) -> Places {
    let beside = clues_by(line, Places::before(position.size().into()), position);
    beside.filter(|&clue| position.sees_one(clue)).map(|clue| usize::from(clue.index)).collect()
}

/// The places for clues beside these cells of a line, if it runs along the border.
pub(super) fn clues_by(
    line: Line,
    places: Places,
    position: &Position,
) -> impl Iterator<Item = Clue> + use<> {
    let last = position.size() - 1;
    let side = match line {
        Line::Row(0) => Some(Side::Top),
        Line::Column(0) => Some(Side::Left),
        Line::Row(row) if row == last => Some(Side::Bottom),
        Line::Column(column) if column == last => Some(Side::Right),
        _ => None,
    };
    side.into_iter().flat_map(move |side| places.iter().map(move |at| Clue::new(side, at as u8)))
}
