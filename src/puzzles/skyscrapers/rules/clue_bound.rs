//! The bounds that a clue sets on heights, given what is known of its line.

use super::frame::{Bounds, Findings, Places, Sight, Why, above, up_to};
use crate::puzzles::skyscrapers::{PARK, Values};

/// A tall building near the clue leaves too few that can be seen.
pub(super) fn distance(sight: &Sight, out: &mut Findings) {
    let visible = sight.fewest_visible();
    leave_room(sight.may_build, visible, (0, sight.heights), out);
    out.because(Why::TooTallTooNear { visible });
}

/// Facing clues that see every building between them fix the number in front of the tallest.
pub(super) fn one_peak(sight: &Sight, out: &mut Findings) {
    if sight.sums || sight.clue + sight.facing != sight.heights + 1 {
        return;
    }
    let in_front = sight.clue - 1;
    if let Some(last) = sight.buildings.iter().nth(in_front) {
        out.strike_all(sight.tallest_places - Places::before(last + 1), sight.tallest());
        out.because(Why::OnePeak { in_front });
    }
}

/// The known cells by the clue have shown part of it, and the rest must come from behind them.
pub(super) fn known_start(sight: &Sight, out: &mut Findings) {
    let Some(length) = sight.open.first() else { return };
    let (mut seen, mut peak) = (0, 0);
    for height in sight.cells[..length].iter().map(|values| values.tallest_height()) {
        if height > peak {
            (seen, peak) = (seen + sight.worth(height), height);
        }
    }
    if peak == sight.heights || seen >= sight.clue {
        return;
    }
    let (lack, rest) = (sight.clue - seen, sight.may_build - Places::before(length));
    if sight.sums {
        let firsts = match lack.checked_sub(sight.heights) {
            Some(0) => sight.tallest(),
            Some(lack) => firsts_of_sum(lack, peak, sight.heights - 1),
            None => Values::NONE,
        };
        out.strike(length, above(peak) - firsts);
        if peak == 0 {
            return out.because(Why::FirstOfSum(firsts));
        }
    } else if peak == 0 {
        return;
    } else if lack == 1 {
        out.strike(length, above(peak) - sight.tallest());
    } else {
        leave_room(rest, lack, (peak, sight.heights), out);
        if lack == sight.heights - peak {
            for (behind, place) in (0..sight.size).rev().filter(|&at| rest.contains(at)).enumerate()
            {
                out.strike(place, above(peak) & up_to((sight.heights - 1).saturating_sub(behind)));
            }
        }
    }
    out.because(Why::KnownStart { length, seen, peak });
}

/// The tallest few are known, so the rest of the clue must come from in front of them.
pub(super) fn known_tall_end(sight: &Sight, out: &mut Findings) {
    let mut known = [None; 17];
    for place in (sight.may_build - sight.open).iter() {
        known[sight.cells[place].tallest_height()] = Some(place);
    }
    let (mut seen, mut nearest) = (0, sight.size);
    for lowest in (1..=sight.heights).rev() {
        let Some(place) = known[lowest] else { return };
        if place < nearest {
            (seen, nearest) = (seen + sight.worth(lowest), place);
        }
        let front = sight.room(nearest);
        let (Some(first), Some(lack)) = (front.first(), sight.clue.checked_sub(seen)) else {
            return;
        };
        if lack == 0 {
            out.strike_all(front, above(0));
        } else if sight.sums {
            out.keep(first, firsts_of_sum(lack, 0, lowest - 1) | Values::only(PARK));
        } else if lack == 1 {
            first_hides_the_rest(sight, first, front - Places::only(first), out);
        } else {
            leave_room(front, lack, (0, lowest - 1), out);
        }
        out.because(Why::KnownTallEnd { seen, nearest });
    }
}

/// These cells must show `visible` buildings taller than `floor` and no taller than `ceiling`.
fn leave_room(cells: Places, visible: usize, (floor, ceiling): (usize, usize), out: &mut Findings) {
    for (in_front, place) in cells.iter().take(visible.saturating_sub(1)).enumerate() {
        out.strike(place, above((ceiling + 1 + in_front).saturating_sub(visible).max(floor)));
    }
}

fn first_hides_the_rest(sight: &Sight, first: usize, rest: Places, out: &mut Findings) {
    let buildings = rest & sight.buildings;
    let floors = buildings.iter().map(|place| sight.cells[place].lowest_height());
    out.strike(first, up_to(floors.fold(buildings.len(), usize::max)));
    if sight.buildings.contains(first) {
        out.strike_all(rest, above(sight.cells[first].tallest_height().saturating_sub(1)));
    }
}

/// The lowest members of the sets of heights above `floor`, up to `ceiling`, with this sum.
fn firsts_of_sum(sum: usize, floor: usize, ceiling: usize) -> Values {
    let begins = |&first: &usize| {
        // `count` heights out of a range reach every sum between their least and their most.
        (0..=ceiling - first).any(|count| {
            let stairs = count * (count + 1) / 2;
            (count * first + stairs..=count * (ceiling + 1) - stairs).contains(&(sum - first))
        })
    };
    (floor + 1..=ceiling.min(sum)).filter(begins).map(|first| first as u8).collect()
}
