//! A step before it is worded: what it rests on, and what it changes.

use std::any::Any;
use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{CaseSketch, Effect, Grade, Highlights, Passage, Position, Rule};
use crate::engine::Message;
use crate::skyscrapers::model::{Candidate, Clue, Houses, Inequality};

/// The most houses that a person takes in at once.
const LOCAL_HOUSES: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Deduction {
    pub(crate) rule: &'static Rule,
    pub(crate) evidence: Arc<dyn Evidence>,
    pub(crate) effect: Effect,
}

/// What a technique found. The technique's own file says what that rests on, and how it is worded
/// and lit. `position` is always the one just before the step.
pub(crate) trait Evidence: Any + Debug + Send + Sync + RefUnwindSafe {
    /// Whether the evidence still proves `effect` in `position`, which may have other candidates
    /// than the position where it was found.
    fn holds(&self, effect: &Effect, position: &Position) -> bool;

    /// Whether it holds for an effect that it was not found with, and its words fit that effect.
    fn says(&self, _effect: &Effect, _position: &Position) -> bool {
        false
    }

    /// About how many words there are to read, beyond those of any step by its rule.
    fn further_words(&self) -> usize {
        0
    }

    /// The houses whose cells [`Evidence::holds`] may look at.
    fn reads(&self, _effect: &Effect, position: &Position) -> Houses {
        position.houses()
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses;

    /// The step's heading, if it differs from its rule's title.
    fn title(&self, _: &Position) -> Option<Message> {
        None
    }

    /// Why the step is made, and what follows.
    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage>;

    fn highlights(&self, _effect: &Effect, _position: &Position) -> Highlights {
        Highlights::default()
    }

    /// A sketch of how one of the struck candidates would fail, for a step whose words have none.
    fn example(&self, _effect: &Effect, _position: &Position) -> Option<CaseSketch> {
        None
    }

    /// The smaller steps that the step unfolds into, if it has any.
    fn inside(&self, _effect: &Effect, _position: &Position) -> Option<Inside> {
        None
    }

    /// Everything that the evidence proves in this position, of which `effect` may be only a part.
    fn whole_effect(&self, effect: &Effect, _position: &Position) -> Effect {
        effect.clone()
    }

    /// The evidence restated for this position, after needless steps and their strikes are left
    /// out. `None` keeps the evidence as it is.
    fn reread(&self, _effect: &Effect, _position: &Position) -> Option<Arc<dyn Evidence>> {
        None
    }
}

/// What a piece of reasoning needs beside the candidates. A clue brings its own line with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Uses {
    pub(crate) houses: Houses,
    pub(crate) clues: Vec<Clue>,
    pub(crate) signs: Vec<Inequality>,
}

/// The steps within a step: a proof, the consequences along a chain, or the cases of an argument.
pub(crate) struct Inside {
    pub(crate) opening: Message,
    pub(crate) steps: Vec<Deduction>,
    pub(crate) closing: Message,
    /// Whether the cells that the inner steps fill hold only under an assumption.
    pub(crate) supposes: bool,
}

impl Deduction {
    pub(crate) fn new(rule: &'static Rule, evidence: impl Evidence, effect: Effect) -> Self {
        Self { rule, evidence: Arc::new(evidence), effect }
    }

    /// A deduction that the position is impossible. It changes nothing.
    pub(crate) fn contradiction(evidence: impl Evidence) -> Self {
        Self::new(Rule::CONTRADICTION, evidence, Effect::default())
    }

    pub(crate) fn is_contradiction(&self) -> bool {
        self.rule == Rule::CONTRADICTION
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

    /// Whether it uses so few houses that it can be checked by eye.
    pub(crate) fn is_local(&self, position: &Position) -> bool {
        self.uses(position).houses.len() <= LOCAL_HOUSES
    }

    pub(crate) fn passages(&self, position: &Position) -> Vec<Passage> {
        self.evidence.passages(&self.effect, position)
    }

    /// The deduction with its evidence restated for this position.
    pub(crate) fn reread(self, position: &Position) -> Self {
        let evidence = self.evidence.reread(&self.effect, position).unwrap_or(self.evidence);
        Self { evidence, ..self }
    }

    /// The deduction with its effect widened to all that its evidence proves in this position.
    pub(crate) fn whole(self, position: &Position) -> Self {
        Self { effect: self.evidence.whole_effect(&self.effect, position), ..self }
    }

    /// The deduction with what is still to be made of its effect, unless nothing is.
    pub(crate) fn remaining(&self, position: &Position) -> Option<Self> {
        let effect = self.effect.remaining(position);
        (!effect.is_empty()).then(|| Self {
            rule: self.rule,
            evidence: self.evidence.clone(),
            effect,
        })
    }

    /// What it takes to follow the step, counted in words. A harder rule takes more thought.
    pub(crate) fn effort(&self) -> usize {
        [15, 20, 40, 45, 60][self.rule.grade as usize] + self.evidence.further_words()
    }

    /// Whether it argues for cells that have only one candidate left anyway.
    pub(crate) fn is_idle(&self, position: &Position) -> bool {
        let argues = self.rule.grade > Grade::Easy;
        argues && !self.effect.is_empty() && self.effect.gone(position).next().is_none()
    }

    pub(crate) fn gone(&self, position: &Position) -> Vec<Candidate> {
        self.effect.gone(position).collect()
    }

    pub(crate) fn evidence_as<E: Evidence>(&self) -> Option<&E> {
        (&*self.evidence as &dyn Any).downcast_ref()
    }
}

impl From<Houses> for Uses {
    fn from(houses: Houses) -> Self {
        Self { houses, ..Self::default() }
    }
}
