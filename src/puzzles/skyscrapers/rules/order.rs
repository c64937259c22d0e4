//! With few cells open, try each order of what the line still needs.

use std::sync::Arc;

use super::state::{
    Deduction, Effect, Evidence, Exhaustive, Findings, Grade, LineEvidence, LineReason,
};
use super::state::{LineState, Passage, Position, Rule, Sketch, Uses, fillings, supported};
use crate::engine::{Argument, StatementKind, msg};
use crate::skyscrapers::model::{Clue, Houses, Measure, PARK, words};

pub(crate) static RULE: Rule = Rule::new("order", Grade::Easy, "rule-order", "rule-order-help");

pub(super) const EXHAUSTIVE: Exhaustive =
    Exhaustive { applies, evidence: Some(|found| Arc::new(Orders(found))) };

const MOST_OPEN: usize = 3;
/// The most orders that `MOST_OPEN` open cells can have.
pub(super) const MOST_ORDERS: usize = 6;

#[derive(Debug)]
struct Orders(LineEvidence);

pub(super) fn applies(line: &LineState) -> bool {
    line.open.len() <= MOST_OPEN
}

pub(super) fn by_one_clue(line: &LineState, out: &mut Findings) {
    by_clues(line, [line.clue, 0], out);
}

pub(super) fn by_both_clues(line: &LineState, out: &mut Findings) {
    by_clues(line, [line.clue, line.facing], out);
}

fn by_clues(line: &LineState, clues: [usize; 2], out: &mut Findings) {
    if applies(line) {
        let left = supported(line, clues);
        out.keep_all(&left);
        // The product stands in for the number of orders that fit.
        let orders = || left[..line.size].iter().map(|values| values.len() as u64).product();
        out.because(|| LineReason::filling("why-orders").taking(orders()));
    }
}

/// Whether the step's clues settle the order of its line's buildings, wherever the parks stand,
/// where the digits on the board would allow other orders too.
pub(super) fn is_decisive(step: &Deduction, position: &Position) -> bool {
    let Some(Orders(evidence)) = step.evidence_as() else { return false };
    let (house, clues) = (evidence.line.house, values_of(&evidence.clues(), position));
    let mut fitting = fillings(&position.read_along(house), clues, MOST_ORDERS);
    fitting.iter_mut().for_each(|order| order.retain(|&value| value != PARK));
    let on_paper = position.on_paper().read_along(house);
    let count = |clues| fillings(&on_paper, clues, MOST_ORDERS + 1).len();
    fitting.iter().all(|order| *order == fitting[0]) && count(clues) < count([0, 0])
}

/// The values of these clues of one line, at its start and at its end; 0 where there is none.
fn values_of(clues: &[Clue], position: &Position) -> [usize; 2] {
    [false, true].map(|is_end| {
        let clue = clues.iter().find(|clue| clue.side.is_end() == is_end);
        clue.map_or(0, |&clue| position.clue(clue))
    })
}

impl Orders {
    fn needs(&self, position: &Position) -> Argument {
        let known = |value: u8| position.placed_in(self.0.line.house, value).count();
        let heights = (1..=position.heights()).filter(|&height| known(height) == 0);
        let parks = position.quota(PARK).saturating_sub(known(PARK));
        let parks = (parks > 0).then(|| msg!("sky-some-parks", count = parks).into());
        Argument::all_of(heights.map(Argument::from).chain(parks))
    }
}

impl Evidence for Orders {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        self.0.holds(effect, position)
    }

    fn says(&self, effect: &Effect, position: &Position) -> bool {
        self.0.says(effect, position)
    }

    fn further_words(&self) -> usize {
        12
    }

    fn reads(&self, effect: &Effect, position: &Position) -> Houses {
        self.0.reads(effect, position)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        self.0.uses(effect, position)
    }

    /// What the line still needs, and each order of that which the candidates allow.
    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let (house, clues) = (self.0.line.house, self.0.clues());
        let line = position.read_along(house);
        let orders = fillings(&line, [0, 0], MOST_ORDERS);
        let fitting = fillings(&line, values_of(&clues, position), MOST_ORDERS).len();
        let from_side = match line.measure {
            Measure::Count => "sky-count-from",
            Measure::Sum => "sky-sum-from",
        };
        let shown =
            |&clue: &Clue| msg!(from_side, value = position.clue(clue), side = clue.side.name());
        let words = msg!(
            "why-orders",
            line = words::house(house),
            needs = self.needs(position),
            orders = orders.len(),
            count = fitting,
            shown = Argument::all_of(clues.iter().map(shown)),
        );
        let open: Vec<bool> = (0..line.size).map(|place| line.open.contains(place)).collect();
        let sketch = |values| Sketch::Order { values, open: open.clone(), clues: clues.clone() };
        let kind = if effect.is_empty() { StatementKind::Breach } else { StatementKind::Plain };
        let listing = Passage::new(kind, words).sketched(orders.into_iter().map(sketch).collect());
        let conclusion = (!effect.is_empty()).then(|| effect.conclusion(position));
        std::iter::once(listing).chain(conclusion).collect()
    }

    fn whole_effect(&self, effect: &Effect, position: &Position) -> Effect {
        self.0.whole_effect(effect, position)
    }
}
