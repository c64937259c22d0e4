//! One case of an argument in a line: what is supposed, and why that fails at a glance.

mod failure;
mod narration;
mod telling;

use super::glance::{AssumedLine, Culprit};
use super::{DirectedLine, Position};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Cell, Clue, House, Places, Values, words};
#[cfg(test)]
pub(crate) use failure::Failure;
use narration::CaseNarration;

/// An assumption that one of `places` holds one of `values`. It has either a single cell, or a
/// single value that a line holds once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub(crate) places: Places,
    pub(crate) values: Values,
}

/// One case of an argument in a house: what is supposed, and what then fails. Places count from the
/// start of the house, so the near clue is the left or the top one.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) house: House,
    pub(crate) suppositions: Vec<Supposition>,
    pub(crate) culprit: Culprit,
}

impl Supposition {
    pub(crate) fn of(place: usize, value: u8) -> Self {
        Self { places: Places::only(place), values: Values::only(value) }
    }

    /// The supposition that `self` or `other` is true. They must share their cell or their value.
    pub(crate) fn or(self, other: Self) -> Self {
        Self { places: self.places | other.places, values: self.values | other.values }
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        other.places.is_within(self.places) && other.values.is_within(self.values)
    }

    /// The number of candidates that the supposition covers.
    pub(crate) fn len(self) -> usize {
        self.places.len() * self.values.len()
    }

    /// The earlier suppositions and this one, less any that this one only narrows.
    pub(crate) fn after(self, earlier: &[Self]) -> Vec<Self> {
        earlier.iter().copied().filter(|it| !it.includes(self)).chain([self]).collect()
    }

    pub(crate) fn apply<'a>(&self, mut to: AssumedLine<'a>) -> AssumedLine<'a> {
        match self.places.single() {
            Some(place) => to.cells[place] &= self.values,
            None if self.places.is_empty() => {}
            None => (to.line.all() - self.places).iter().for_each(|it| to.cells[it] -= self.values),
        }
        to
    }

    pub(crate) fn words(&self, house: House, position: &Position) -> Message {
        let cells = self.places.iter().map(|place| position.cell_at(place, house).to_string());
        let values = Argument::one_of(words::values(self.values));
        msg!("case-supposed", values = values, cells = Argument::one_of(cells))
    }
}

impl Case {
    /// The clue that the case breaks. `None` if the line cannot be filled whatever its clues are.
    pub(crate) fn clue(&self) -> Option<Clue> {
        self.seen_from().clue().filter(|_| self.culprit != Culprit::Line)
    }

    fn seen_from(&self) -> DirectedLine {
        DirectedLine { house: self.house, from_end: self.culprit == Culprit::FarClue }
    }

    fn apply<'a>(&self, to: AssumedLine<'a>) -> AssumedLine<'a> {
        self.suppositions.iter().fold(to, |to, supposition| supposition.apply(to))
    }

    /// The cells whose candidates it narrows, each with what it leaves.
    pub(crate) fn assumed(&self, position: &Position) -> Vec<(Cell, Values)> {
        let line = position.read_along(self.house);
        let supposed = self.apply(AssumedLine::new(&line));
        let narrowed = (0..line.size).filter(|&place| supposed.cells[place] != line.cells[place]);
        narrowed.map(|place| (position.cell_at(place, self.house), supposed.cells[place])).collect()
    }

    /// What the reader is told of the case, with the line read from the end of the broken clue.
    fn narration(&self, position: &Position) -> CaseNarration {
        let (along, line) = (position.read_along(self.house), position.read(self.seen_from()));
        let in_one_cell = self.suppositions.iter().filter(|it| it.places.single().is_some());
        let stated = in_one_cell.fold(AssumedLine::new(&along), |to, it| it.apply(to));
        let [stated, supposed] = [stated, self.apply(stated)].map(|it| {
            let turned = if self.culprit == Culprit::FarClue { it.reversed() } else { it };
            AssumedLine { line: &line, cells: turned.cells }
        });
        CaseNarration::of(stated, supposed, self.culprit != Culprit::Line)
    }

    #[cfg(test)]
    pub(crate) fn failure(&self, position: &Position) -> Option<Failure> {
        self.narration(position).failure
    }
}
