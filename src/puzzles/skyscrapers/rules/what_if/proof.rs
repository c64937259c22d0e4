//! The steps from an assumption to its contradiction.

use crate::engine::{Control, Message, Stopped, msg};
use crate::skyscrapers::model::{Candidate, Houses, Values, words};
use crate::skyscrapers::rules::solver::{Next, Purpose, prune, simplest_in_house};
use crate::skyscrapers::rules::state::{Contradiction, Deduction, Effect, Evidence, Ladder};
use crate::skyscrapers::rules::state::{Position, Rule, Uses};

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    /// The assumption, then what follows from it.
    pub(crate) deductions: Vec<Deduction>,
    pub(crate) contradiction: Contradiction,
}

#[derive(Debug)]
struct Assumption;

/// The first step of a proof.
pub(super) fn assuming(rule: &'static Rule, candidate: Candidate) -> Deduction {
    Deduction::new(rule, Assumption, Effect::placing(candidate))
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
        let (mut round, mut next_round) = (Houses::NONE, Houses::NONE);
        let contradiction = loop {
            let changed = position.take_changed();
            if let Some(contradiction) = Contradiction::among(changed, &position) {
                break contradiction;
            }
            next_round |= changed - round;
            if round.is_empty() {
                round = std::mem::take(&mut next_round);
            }
            let Some(house) = round.first() else { return Ok(None) };
            match simplest_in_house(house, &position, ladder) {
                Next::Deduction(deduction) => {
                    deduction.apply(&mut position);
                    deductions.push(deduction);
                }
                Next::Contradiction(contradiction) => break contradiction,
                Next::Nothing => _ = round.pop(),
            }
        };
        let purpose = Purpose::Contradiction(&contradiction);
        let mut deductions = prune(&assumed, deductions, purpose, control)?;
        deductions.insert(0, assumption);
        Ok(Some(Self { deductions, contradiction }))
    }

    /// Whether it goes through if placements strike along these houses only.
    fn holds_along(&self, houses: Houses, start: &Position) -> bool {
        let mut position = start.clone();
        self.deductions.iter().all(|deduction| {
            let holds = deduction.holds(&position);
            for &(cell, value) in &deduction.effect.removed {
                position.strike(cell, Values::only(value));
            }
            for &(cell, value) in &deduction.effect.placed {
                position.place_along(cell, value, houses);
            }
            holds
        }) && self.contradiction.holds(&position)
    }
}

impl Evidence for Proof {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        self.holds_along(position.houses(), position)
    }

    /// What its steps use, and the houses along which its placements strike what they need gone.
    fn uses(&self, _: &Effect, start: &Position) -> Uses {
        let Uses { mut houses, mut clues } = self.contradiction.uses(start);
        let mut position = start.clone();
        for deduction in &self.deductions {
            let more = deduction.uses(&position);
            houses |= more.houses;
            clues.extend(more.clues);
            deduction.apply(&mut position);
        }
        houses |= clues.iter().map(|clue| clue.house()).collect();
        clues.sort();
        clues.dedup();
        let placed = self.deductions.iter().flat_map(|deduction| &deduction.effect.placed);
        let crossed: Houses = placed.map(|&(cell, _)| start.houses_through(cell)).collect();
        let mut kept = houses | crossed;
        for house in (crossed - houses).iter() {
            if self.holds_along(kept - Houses::only(house), start) {
                kept -= Houses::only(house);
            }
        }
        Uses { houses: kept, clues }
    }

    fn sentence(&self, effect: &Effect, position: &Position) -> Message {
        let mut end = position.clone();
        self.deductions.iter().for_each(|deduction| deduction.apply(&mut end));
        let reason = msg!(
            "why-what-if",
            claim = words::claim(effect.removed[0], true),
            steps = self.deductions.len() - 1,
            flaw = self.contradiction.sentence(&end),
        );
        effect.following(reason, position)
    }
}

impl Evidence for Assumption {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Uses::default()
    }

    fn sentence(&self, effect: &Effect, position: &Position) -> Message {
        msg!("why-assumption", claim = effect.clauses(position))
    }
}
