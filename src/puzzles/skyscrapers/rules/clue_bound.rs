//! The bounds that a clue sets on heights, given what is known of its line.

use super::state::{Findings, Grade, LineReason, LineState, Rule};
use crate::skyscrapers::model::{MAX_SIZE, Places, Values};

pub(super) static RULE: Rule =
    Rule::new("clue-bound", Grade::Medium, "rule-clue-bound", "rule-clue-bound-help")
        .recalling("reminder-rising");

/// A tall building near the clue leaves too few that can be seen.
pub(super) fn distance(line: &LineState, out: &mut Findings) {
    let visible = line.fewest_visible();
    leave_room(line.may_build, visible, (0, line.heights), out);
    out.because(|| LineReason::striking("why-too-tall-too-near").with("number", visible));
}

/// If facing clues see every building between them, they fix how many stand before the tallest.
pub(super) fn one_peak(line: &LineState, out: &mut Findings) {
    if line.clue + line.facing != line.heights + 1 {
        return;
    }
    let in_front = line.clue - 1;
    if let Some(last) = line.buildings.iter().nth(in_front) {
        out.strike_all(line.tallest_places - Places::before(last + 1), line.tallest());
        out.because(|| LineReason::striking("why-one-peak").with("number", in_front));
    }
}

/// The known cells nearest a clue. They show part of its reading, and the rest must come from
/// behind them.
pub(super) struct KnownStart {
    pub(super) length: usize,
    seen: usize,
    /// The tallest height among the known cells; 0 if none is a building.
    pub(super) peak: usize,
    pub(super) lack: usize,
}

impl KnownStart {
    pub(super) fn of(line: &LineState) -> Option<Self> {
        let length = line.open.first()?;
        let (mut seen, mut peak) = (0, 0);
        for height in line.cells[..length].iter().map(|values| values.tallest_height()) {
            if height > peak {
                seen += line.measure.worth(height);
                peak = height;
            }
        }
        let is_unfinished = peak < line.heights && seen < line.clue;
        is_unfinished.then(|| Self { length, seen, peak, lack: line.clue - seen })
    }

    pub(super) fn reason(&self, message: &'static str) -> LineReason {
        let reason = LineReason::striking(message).resting_on(Places::before(self.length));
        reason.with("seen", self.seen).with("peak", self.peak).with("lack", self.lack)
    }
}

pub(super) fn known_start(line: &LineState, out: &mut Findings) {
    let Some(start) = KnownStart::of(line).filter(|start| start.peak > 0) else { return };
    let taller = Values::above(start.peak);
    if start.lack == 1 {
        out.strike(start.length, taller - line.tallest());
    } else {
        let rest = line.may_build - Places::before(start.length);
        leave_room(rest, start.lack, (start.peak, line.heights), out);
        if start.lack == line.heights - start.peak {
            let from_far_end = (0..line.size).rev().filter(|&place| rest.contains(place));
            for (behind, place) in from_far_end.enumerate() {
                out.strike(
                    place,
                    taller & Values::up_to((line.heights - 1).saturating_sub(behind)),
                );
            }
        }
    }
    out.because(|| start.reason("why-known-start"));
}

/// A line's tallest few buildings, whose places are known, so that the rest of the clue must come
/// from in front of them.
pub(super) struct KnownTallEnd {
    /// The lowest height among the known tall buildings.
    pub(super) lowest: usize,
    nearest: usize,
    seen: usize,
    pub(super) lack: usize,
    /// The cells in front of the known tall buildings that can hold a building.
    pub(super) front: Places,
    pub(super) first: usize,
}

impl KnownTallEnd {
    /// The known tall ends of the line: the tallest building alone, then the two tallest, and so
    /// on.
    pub(super) fn each(line: &LineState) -> impl Iterator<Item = Self> {
        let mut known = [None; MAX_SIZE + 1];
        for place in (line.may_build - line.open).iter() {
            known[line.cells[place].tallest_height()] = Some(place);
        }
        let (mut seen, mut nearest) = (0, line.size);
        (1..=line.heights).rev().map_while(move |lowest| {
            let place = known[lowest]?;
            if place < nearest {
                seen += line.measure.worth(lowest);
                nearest = place;
            }
            let front = line.room(nearest);
            let lack = line.clue.checked_sub(seen)?;
            Some(Self { lowest, nearest, seen, lack, front, first: front.first()? })
        })
    }

    pub(super) fn reason(&self, message: &'static str) -> LineReason {
        let reason = LineReason::striking(message).resting_on(Places::only(self.nearest));
        reason.with("seen", self.seen).with("lack", self.lack)
    }
}

pub(super) fn known_tall_end(line: &LineState, out: &mut Findings) {
    for end in KnownTallEnd::each(line) {
        match end.lack {
            0 => out.strike_all(end.front, Values::above(0)),
            1 => first_hides_the_rest(line, end.first, end.front - Places::only(end.first), out),
            lack => leave_room(end.front, lack, (0, end.lowest - 1), out),
        }
        out.because(|| end.reason("why-known-tall-end"));
    }
}

/// Strikes the heights that are too tall for `cells` to show `visible` buildings taller than
/// `floor` and no taller than `ceiling`.
fn leave_room(cells: Places, visible: usize, (floor, ceiling): (usize, usize), out: &mut Findings) {
    for (in_front, place) in cells.iter().take(visible.saturating_sub(1)).enumerate() {
        let tallest = (ceiling + 1 + in_front).saturating_sub(visible).max(floor);
        out.strike(place, Values::above(tallest));
    }
}

fn first_hides_the_rest(line: &LineState, first: usize, rest: Places, out: &mut Findings) {
    let buildings = rest & line.buildings;
    let floors = buildings.iter().map(|place| line.cells[place].lowest_height());
    out.strike(first, Values::up_to(floors.fold(buildings.len(), usize::max)));
    if line.buildings.contains(first) {
        out.strike_all(rest, Values::above(line.cells[first].tallest_height().saturating_sub(1)));
    }
}
