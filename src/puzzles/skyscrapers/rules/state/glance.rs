//! What a person sees at a glance in one line: its singles, and then one count.
//!
//! The count is the most that a clue could still see, or the least that it must. Neither tries any
//! order, so both are looser than the truth, and that is what lets a reader check them by eye.

use super::{LineCells, LineState};
use crate::skyscrapers::model::{Clue, MAX_SIZE, PARK, Places, Values};

/// The end of a line that a count is made from, or neither if the line simply cannot be filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Culprit {
    Line,
    NearClue,
    FarClue,
}

impl Culprit {
    /// The end of its line at which the clue stands.
    pub(super) fn of(clue: Clue) -> Self {
        if clue.side.is_end() { Self::FarClue } else { Self::NearClue }
    }
}

/// How a line fails at a glance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glanced {
    pub(crate) culprit: Culprit,
    /// Whether the failure shows only after some singles are made.
    pub(crate) needs_singles: bool,
}

/// The buildings that nothing can hide, none counted twice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InSight {
    pub(crate) heights: Values,
    pub(crate) cells: Places,
    pub(crate) reading: usize,
}

/// A line's candidates under some supposition, with the rules of that line.
#[derive(Clone, Copy)]
pub(crate) struct AssumedLine<'a> {
    pub(crate) line: &'a LineState,
    pub(crate) cells: LineCells,
}

impl<'a> AssumedLine<'a> {
    pub(crate) fn new(line: &'a LineState) -> Self {
        Self { line, cells: line.cells }
    }

    pub(crate) fn cells(&self) -> &[Values] {
        &self.cells[..self.line.size]
    }

    pub(crate) fn places(&self, value: u8) -> Places {
        (0..self.line.size).filter(|&place| self.cells[place].contains(value)).collect()
    }

    /// The line with its cells in reverse order, as the far clue sees them. The clues are not
    /// swapped.
    pub(crate) fn reversed(mut self) -> Self {
        self.cells[..self.line.size].reverse();
        self
    }

    /// Strikes what these known cells use up from the other cells, which goes without saying.
    pub(crate) fn strike_known(&mut self, known: Places) {
        let parks = known.iter().filter(|&place| self.cells[place] == Values::PARK).count();
        let mut used_up: Values = known.iter().map(|place| self.cells[place]).collect();
        if parks < self.line.parks() {
            used_up -= Values::PARK;
        }
        (self.line.all() - known).iter().for_each(|place| self.cells[place] -= used_up);
    }

    pub(crate) fn known(&self) -> Places {
        (0..self.line.size).filter(|&place| self.cells[place].single().is_some()).collect()
    }

    pub(crate) fn with_known_struck(mut self) -> Self {
        self.strike_known(self.known());
        self
    }

    /// The line once every single in it is made, unless a value or a cell runs out.
    pub(crate) fn after_singles(mut self) -> Option<Self> {
        let (size, parks) = (self.line.size, self.line.parks());
        let heights = Values::up_to(self.line.heights);
        loop {
            let [mut once, mut twice, mut placed] = [Values::NONE; 3];
            let (mut sure_parks, mut possible_parks) = (0, 0);
            for &values in self.cells() {
                if !values.has_several() {
                    if values.is_empty() || values.meets(placed) {
                        return None;
                    }
                    placed |= values & heights;
                    sure_parks += usize::from(values == Values::PARK);
                }
                twice |= once & values;
                once |= values;
                possible_parks += usize::from(values.contains(PARK));
            }
            if !heights.is_within(once) || sure_parks > parks || possible_parks < parks {
                return None;
            }
            let park_if = |holds: bool| if holds { Values::PARK } else { Values::NONE };
            let used_up = placed | park_if(sure_parks == parks);
            let needed = (heights - twice) | park_if(possible_parks == parks);
            let mut changed = false;
            for values in self.cells[..size].iter_mut().filter(|values| values.has_several()) {
                let must = *values & needed;
                if must.has_several() {
                    return None;
                }
                let left = if must.is_empty() { *values - used_up } else { must };
                changed |= left != *values;
                *values = left;
            }
            if !changed {
                return Some(self);
            }
        }
    }

    /// For each cell, the heights that could be seen there: nothing surely taller is in front.
    pub(crate) fn seeable(&self) -> LineCells {
        let mut seeable = [Values::NONE; MAX_SIZE];
        let mut behind = Values::NONE;
        for (place, &values) in self.cells().iter().enumerate().rev() {
            // A height with no place behind this cell would hide all lower ones in it.
            let not_behind = Values::up_to(self.line.heights) - behind;
            seeable[place] = values & Values::above(not_behind.tallest_height().saturating_sub(1));
            behind |= values;
        }
        let mut floor = 0;
        for (seeable, values) in seeable.iter_mut().zip(self.cells()) {
            *seeable &= Values::above(floor);
            floor = floor.max(values.first().map_or(0, usize::from));
        }
        seeable
    }

    /// The most that the near clue could read: the best rising run of seeable heights.
    pub(crate) fn most(&self) -> usize {
        // For each height, the best run so far that ends no higher.
        let mut best = [0; MAX_SIZE + 1];
        for values in &self.seeable()[..self.line.size] {
            let (mut lower_before, mut lower_now) = (0, 0);
            for (height, best) in best[..=self.line.heights].iter_mut().enumerate().skip(1) {
                if values.contains(height as u8) {
                    lower_now = lower_now.max(lower_before + self.line.measure.worth(height));
                }
                lower_before = *best;
                lower_now = lower_now.max(*best);
                *best = lower_now;
            }
        }
        best[self.line.heights]
    }

    /// The least that the near clue must read.
    pub(crate) fn least(&self) -> InSight {
        let mut sure_heights = Values::NONE;
        let mut first_taller = usize::MAX;
        for height in (1..=self.line.heights as u8).rev() {
            let places = self.places(height);
            if places.last().is_some_and(|last| last <= first_taller) {
                sure_heights |= Values::only(height);
            }
            first_taller = first_taller.min(places.first().unwrap_or(0));
        }
        let (mut sure_cells, mut tallest_before) = (Places::NONE, 0);
        for (place, values) in self.cells().iter().enumerate() {
            if values.first().is_some_and(|least| least != PARK && tallest_before <= least.into()) {
                sure_cells |= Places::only(place);
            }
            tallest_before = tallest_before.max(values.tallest_height());
        }
        let in_sight = |heights: Values, cells: Places| {
            let lowest = cells.iter().map(|place| self.cells[place].lowest_height());
            let all = heights.iter().map(usize::from).chain(lowest);
            InSight { heights, cells, reading: all.map(|it| self.line.measure.worth(it)).sum() }
        };
        // A sure cell may hold a sure height, so only one of the two can count.
        let apart = sure_cells.iter().filter(|&place| !self.cells[place].meets(sure_heights));
        let in_sure_cells: Values = sure_cells.iter().map(|place| self.cells[place]).collect();
        let by_height = in_sight(sure_heights, apart.collect());
        let by_cell = in_sight(sure_heights - in_sure_cells, sure_cells);
        if by_cell.reading > by_height.reading { by_cell } else { by_height }
    }

    /// Whether the count alone shows that the clue at this end cannot be met.
    pub(crate) fn misses(self, culprit: Culprit) -> bool {
        let (from_clue, clue) = match culprit {
            Culprit::Line => return false,
            Culprit::NearClue => (self, self.line.clue),
            Culprit::FarClue => (self.reversed(), self.line.facing),
        };
        clue != 0 && (from_clue.most() < clue || from_clue.least().reading > clue)
    }

    /// What fails at a glance, if anything does.
    pub(crate) fn culprit(self) -> Option<Culprit> {
        let Some(settled) = self.after_singles() else { return Some(Culprit::Line) };
        [Culprit::NearClue, Culprit::FarClue].into_iter().find(|&end| settled.misses(end))
    }

    /// How the line fails at a glance, if it does. A count that needs no singles is preferred to a
    /// failure that needs some.
    pub(crate) fn glance(self) -> Option<Glanced> {
        let culprit = self.culprit()?;
        let plain = self.with_known_struck();
        let is_whole = plain.cells().iter().all(|values| !values.is_empty())
            && Values::up_to(self.line.heights).is_within(plain.cells().iter().copied().collect());
        if !is_whole {
            return Some(Glanced { culprit: Culprit::Line, needs_singles: false });
        }
        let mut ends = [Culprit::NearClue, Culprit::FarClue].into_iter();
        let direct = ends.find(|&end| plain.misses(end) && self.fails_by(end));
        Some(Glanced { culprit: direct.unwrap_or(culprit), needs_singles: direct.is_none() })
    }

    /// Whether a glance that heeds only this culprit shows a failure.
    pub(crate) fn fails_by(self, culprit: Culprit) -> bool {
        self.after_singles().is_none_or(|settled| settled.misses(culprit))
    }
}
