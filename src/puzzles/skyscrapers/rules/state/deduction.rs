//! A step before it is worded: what it rests on, and what it changes.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{Effect, Position, Rule};
use crate::engine::Message;
use crate::skyscrapers::model::{Candidate, Cell, Clue, Houses, Values};

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub(crate) rule: &'static Rule,
    pub(crate) evidence: Arc<dyn Evidence>,
    pub(crate) effect: Effect,
}

/// What a technique found. The technique's own file says what that rests on, and how it is worded
/// and lit. `position` is always the one just before the step.
pub(crate) trait Evidence: Any + Debug + Send + Sync + RefUnwindSafe {
    /// Whether it still gives the effect where other candidates are left.
    fn holds(&self, effect: &Effect, position: &Position) -> bool;

    /// The houses beyond whose cells `holds` does not look.
    fn reads(&self, _effect: &Effect, position: &Position) -> Houses {
        position.houses()
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses;

    fn sentence(&self, effect: &Effect, position: &Position) -> Message;

    fn highlights(&self, _position: &Position) -> Highlights {
        Highlights::default()
    }

    /// The orders of a line to draw from the side, under the sentence.
    fn orders(&self, _position: &Position) -> Vec<Order> {
        Vec::new()
    }

    /// Before needless steps are left out: evidence that also holds on to the earlier strikes that
    /// make it easy to follow.
    fn anchored(&self, _position: &Position) -> Option<Arc<dyn Evidence>> {
        None
    }

    /// After needless steps are left out: the evidence as it reads without their strikes.
    fn reread(&self, _effect: &Effect, _position: &Position) -> Option<Arc<dyn Evidence>> {
        None
    }
}

/// What a piece of reasoning needs beside the candidates. A clue brings its own line with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Uses {
    pub(crate) houses: Houses,
    pub(crate) clues: Vec<Clue>,
}

/// What the board shows of the evidence.
#[derive(Clone, Debug, Default)]
pub(crate) struct Highlights {
    /// These cells list their candidates, with a ring on these.
    pub(crate) rings: Vec<(Cell, Values)>,
    pub(crate) links: Vec<Link>,
}

/// A link of a chain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub(crate) from: Candidate,
    pub(crate) to: Candidate,
    pub(crate) strong: bool,
}

/// One way to fill a line, from its start, to be held against these clues.
#[derive(Clone, Debug)]
pub(crate) struct Order {
    pub(crate) values: Vec<u8>,
    /// For each cell, whether it is still to be filled.
    pub(crate) open: Vec<bool>,
    pub(crate) clues: Vec<Clue>,
}

impl Deduction {
    pub(crate) fn new(rule: &'static Rule, evidence: impl Evidence, effect: Effect) -> Self {
        Self { rule, evidence: Arc::new(evidence), effect }
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        self.effect.apply(position);
    }

    pub(crate) fn holds(&self, position: &Position) -> bool {
        self.evidence.holds(&self.effect, position)
    }

    pub(crate) fn uses(&self, position: &Position) -> Uses {
        self.evidence.uses(&self.effect, position)
    }

    pub(crate) fn evidence_as<E: Evidence>(&self) -> Option<&E> {
        (&*self.evidence as &dyn Any).downcast_ref()
    }
}

impl From<Houses> for Uses {
    fn from(houses: Houses) -> Self {
        Self { houses, clues: Vec::new() }
    }
}

impl Highlights {
    /// The same candidates in each of these cells.
    pub(crate) fn ringing(cells: impl IntoIterator<Item = Cell>, values: Values) -> Self {
        Self { rings: cells.into_iter().map(|cell| (cell, values)).collect(), links: Vec::new() }
    }
}
