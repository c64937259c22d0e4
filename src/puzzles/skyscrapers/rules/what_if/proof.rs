//! The steps from an assumption to its contradiction.

use std::sync::Arc;

use super::RULE;
use crate::engine::{Control, Message, Order, Stopped, msg};
use crate::skyscrapers::model::{Candidate, House, Houses, Values, words};
use crate::skyscrapers::rules::line;
use crate::skyscrapers::rules::solver::{Goal, Purpose, prune, tighten};
use crate::skyscrapers::rules::state::{
    Contradiction, Deduction, Effect, Evidence, Finder, Inside,
};
use crate::skyscrapers::rules::state::{Ladder, Need, Passage, Position, Uses};

/// What a step costs beyond its words when it must be held in the head, and then forgotten.
const EFFORT_OF_SUPPOSING: usize = 20;

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    /// The assumption, then what follows from it.
    pub(crate) deductions: Vec<Deduction>,
    pub(crate) contradiction: Deduction,
}

#[derive(Debug)]
struct Assumption;

/// The first step of a proof.
pub(crate) fn assuming(candidate: Candidate) -> Deduction {
    Deduction::new(&RULE, Assumption, Effect::placing(candidate))
}

pub(crate) fn is_assumption(deduction: &Deduction) -> bool {
    deduction.evidence_as::<Assumption>().is_some()
}

fn contradiction_among(houses: Houses, position: &Position) -> Option<Deduction> {
    let plain = Contradiction::among(houses, position).map(Deduction::contradiction);
    plain.or_else(|| houses.iter().find_map(|house| line::refutation(house, position)))
}

/// The simplest step that this house gives by itself. It tries only the slow techniques if `slowly`
/// is true, and only the others if not.
fn simplest_in(
    house: House,
    slowly: bool,
    position: &Position,
    ladder: Ladder,
) -> Option<Deduction> {
    let mut techniques = ladder.techniques().filter(|technique| {
        matches!(technique.finder, Finder::Argued { is_slow: true, .. }) == slowly
    });
    techniques.find_map(|technique| technique.best_in(house, position)).map(|offer| offer.deduction)
}

impl Proof {
    /// Follows the assumption round by round, so that the nearest contradiction comes first.
    pub(super) fn of(
        assumption: Deduction,
        start: &Position,
        ladder: Ladder,
        control: &Control,
    ) -> Result<Option<Self>, Stopped> {
        let mut position = start.clone();
        assumption.apply(&mut position);
        let assumed = position.clone();
        let mut deductions = Vec::new();
        let [mut round, mut next_round, mut touched] = [Houses::NONE; 3];
        let contradiction = loop {
            control.check()?;
            let changed = position.take_changed();
            if let Some(contradiction) = contradiction_among(changed, &position) {
                break contradiction;
            }
            touched |= changed;
            next_round |= changed - round;
            if round.is_empty() {
                round = std::mem::take(&mut next_round);
            }
            let found = match round.first() {
                Some(house) => simplest_in(house, false, &position, ladder),
                None => touched.iter().find_map(|it| simplest_in(it, true, &position, ladder)),
            };
            match found {
                Some(found) if found.is_contradiction() => break found,
                Some(mut deduction) => {
                    if deduction.effect.placed.is_empty() {
                        deduction.effect = deduction.effect.filling_up(&position);
                    }
                    deduction.apply(&mut position);
                    deductions.push(deduction);
                }
                None if round.pop().is_none() => return Ok(None),
                None => {}
            }
        };
        Self::pruned(assumption, assumed, deductions, contradiction, control).map(Some)
    }

    /// The proof by those deductions that the contradiction needs, from the position `assumed` on.
    fn pruned(
        assumption: Deduction,
        assumed: Position,
        deductions: Vec<Deduction>,
        contradiction: Deduction,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let purpose = Purpose::Contradiction(&contradiction);
        let needed = prune(&assumed, deductions, purpose, control)?;
        let (mut deductions, mut position) = (vec![assumption], assumed);
        for deduction in needed {
            deductions.push(deduction.clone().reread(&position));
            deduction.apply(&mut position);
        }
        Ok(Self { deductions, contradiction: contradiction.reread(&position) })
    }

    /// The proof with every step left out that the others can do without, for other reasons if need
    /// be.
    pub(super) fn tightened(
        mut self,
        start: &Position,
        ladder: Ladder,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let mut position = start.clone();
        self.deductions[0].apply(&mut position);
        let mut steps = self.deductions.split_off(1);
        steps.push(self.contradiction.clone());
        let houses = self.contradiction.evidence.reads(&Effect::default(), start);
        let goal = Goal::Contradiction(&|position| contradiction_among(houses, position));
        let mut steps = tighten(&position, steps, goal, ladder, control)?;
        let contradiction = steps.pop().unwrap_or(self.contradiction);
        Self::pruned(self.deductions.swap_remove(0), position, steps, contradiction, control)
    }

    /// How many steps lie between the assumption and the contradiction.
    pub(crate) fn len(&self) -> usize {
        self.deductions.len() - 1
    }

    /// The words for the contradiction that it ends in.
    pub(crate) fn ending(&self, start: &Position) -> Vec<Passage> {
        let mut end = start.clone();
        self.deductions.iter().for_each(|deduction| deduction.apply(&mut end));
        self.contradiction.clone().reread(&end).passages(&end)
    }

    /// Whether each step passes the test, if placements strike along these houses only.
    fn all_along(
        &self,
        houses: Houses,
        start: &Position,
        test: impl Fn(&Deduction, &Position) -> bool,
    ) -> bool {
        let mut position = start.clone();
        self.deductions.iter().chain([&self.contradiction]).all(|deduction| {
            let passes = test(deduction, &position);
            for &(cell, value) in &deduction.effect.removed {
                position.strike(cell, Values::only(value));
            }
            for &(cell, value) in &deduction.effect.placed {
                position.place_along(cell, value, houses);
            }
            passes
        })
    }
}

impl Evidence for Proof {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        // With fewer candidates than it was found with, a step might fill in one that is gone.
        self.all_along(position.houses(), position, |step, position| {
            step.effect.placed.iter().all(|&it| position.allows(it)) && step.holds(position)
        })
    }

    fn further_words(&self) -> usize {
        let steps = self.deductions[1..].iter().chain([&self.contradiction]);
        steps.map(|step| step.effort() + EFFORT_OF_SUPPOSING).sum()
    }

    /// What its steps use, and the houses along which its placements strike what they need gone.
    fn uses(&self, _: &Effect, start: &Position) -> Uses {
        let Uses { mut houses, mut clues, mut signs } = Uses::default();
        let mut position = start.clone();
        for deduction in self.deductions.iter().chain([&self.contradiction]) {
            let more = deduction.uses(&position);
            houses |= more.houses;
            clues.extend(more.clues);
            signs.extend(more.signs);
            deduction.apply(&mut position);
        }
        houses |= clues.iter().map(|clue| clue.house()).collect();
        clues.order_by(Ord::cmp);
        clues.dedup();
        signs.order_by(Ord::cmp);
        signs.dedup();
        let placed = self.deductions.iter().flat_map(|deduction| &deduction.effect.placed);
        let crossed: Houses = placed.map(|&(cell, _)| start.houses_through(cell)).collect();
        let mut kept = houses | crossed;
        let needs_no_more = |deduction: &Deduction, position: &Position| {
            deduction.holds(position) && {
                let uses = deduction.uses(position);
                uses.clues.iter().all(|clue| clues.contains(clue))
                    && uses.signs.iter().all(|sign| signs.contains(sign))
            }
        };
        for house in (crossed - houses).iter() {
            if self.all_along(kept - Houses::only(house), start, needs_no_more) {
                kept -= Houses::only(house);
            }
        }
        Uses { houses: kept, clues, signs }
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let follow = Passage::from(msg!("why-what-if", steps = self.len()));
        let mut passages = vec![Passage::supposing(words::claim(effect.removed[0], true))];
        passages.extend((self.len() > 0).then(|| follow.needed(Need::InPlaceOfList)));
        passages.extend(self.ending(position));
        passages.push(effect.conclusion(position));
        passages
    }

    /// The proof without what this position has already made of its steps.
    fn reread(&self, _: &Effect, position: &Position) -> Option<Arc<dyn Evidence>> {
        let mut position = position.clone();
        let remaining =
            |step: &Deduction| step.remaining(&position).inspect(|it| it.apply(&mut position));
        let deductions = self.deductions.iter().filter_map(remaining).collect();
        Some(Arc::new(Self { deductions, contradiction: self.contradiction.clone() }))
    }

    fn inside(&self, effect: &Effect, position: &Position) -> Option<Inside> {
        Some(Inside {
            opening: msg!("sky-proof-opening"),
            steps: self.deductions.iter().chain([&self.contradiction]).cloned().collect(),
            closing: msg!("sky-closing-proof", effect = effect.clauses(position)),
            supposes: true,
        })
    }
}

impl Evidence for Assumption {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Uses::default()
    }

    fn title(&self, _: &Position) -> Option<Message> {
        Some(msg!("sky-assumption"))
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        vec![Passage::supposing(effect.clauses(position))]
    }
}
