//! Assume a candidate, and follow the techniques for one line to a contradiction.
//!
//! Finding whether an assumption fails is quick, and writing out why is slow. So all assumptions
//! are tried with no reasons kept, and only those that fail soonest get a proof.

mod proof;
mod trials;

use super::line;
use super::state::{Deduction, Effect, Finder, Grade, Ladder, Position, Rule};
use crate::engine::{Control, Stopped};
pub(crate) use proof::Proof;

pub(crate) static RULE: Rule =
    Rule::new("what-if", Grade::Master, "rule-what-if", "rule-what-if-help");

pub(super) const FINDER: Finder = Finder::Trial { find, strike_all: trials::strike_all };

/// The shortest proof among those of the assumptions that fail soonest.
fn find(
    position: &Position,
    ladder: Ladder,
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    let mut start = position.clone();
    start.take_changed();
    let mut best: Option<(usize, Deduction)> = None;
    let proofs = if position.size() <= 6 { 40 } else { 4 };
    for trial in trials::soonest_to_fail(&start, ladder, proofs, control)? {
        let assumption = proof::assuming(&RULE, trial.candidate);
        let Some(proof) = Proof::of(assumption, &start, ladder, control)? else { continue };
        let effort = |step: &Deduction| if *step.rule == line::RULE { 2 } else { 1 };
        let length: usize = proof.deductions.iter().map(effort).sum();
        let deduction = Deduction::new(&RULE, proof, Effect::striking(vec![trial.candidate]));
        // A strike that leaves a single rival fills a cell, which is worth a step or two.
        let cost =
            4 * deduction.uses(&start).houses.len() + length + 2 * usize::from(trial.rivals > 1);
        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
            best = Some((cost, deduction));
        }
    }
    Ok(best.map(|(_, deduction)| deduction))
}
