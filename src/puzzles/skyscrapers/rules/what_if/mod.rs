//! Assume a candidate, and follow the techniques for one line to a contradiction.
//!
//! Finding whether an assumption fails is quick, and writing out why is slow. So all assumptions
//! are tried with no reasons kept, and only those that fail soonest get a proof.

mod proof;
mod trials;

use super::state::{Deduction, Effect, Evidence, Finder, Grade, Ladder, Position, Rule};
use crate::engine::{Control, Order, Stopped};
use crate::skyscrapers::model::Candidate;
pub(crate) use proof::{Proof, assuming, is_assumption};
pub(crate) use trials::fails;

pub(crate) static RULE: Rule =
    Rule::new("what-if", Grade::Master, "rule-what-if", "rule-what-if-help");

pub(super) const FINDER: Finder = Finder::Trial { find, against, strike_all: trials::strike_all };

/// How many of the most promising assumptions get a proof.
const PROOFS_COMPARED: usize = 6;
/// How many of the best proofs are tightened before the last comparison.
const PROOFS_TIGHTENED: usize = 2;
/// What it takes to begin and end any what-if, in the words that its steps are counted in.
const OWN_EFFORT: usize = 100;

/// The best what-if. Of the assumptions that fail soonest, it takes the one whose proof is shortest
/// for what its strike gains.
fn find(
    position: &Position,
    ladder: Ladder,
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    let mut start = position.clone();
    start.take_changed();
    let mut proofs = Vec::new();
    for trial in trials::most_promising(&start, ladder, PROOFS_COMPARED, control)? {
        let assumption = assuming(trial.candidate);
        proofs.extend(Proof::of(assumption, &start, ladder, control)?.map(|it| (it, trial)));
    }
    let cost = |(proof, trial): &(Proof, trials::Promising)| {
        1000 * (OWN_EFFORT + proof.further_words()) / trial.worth
    };
    proofs.order_by_key(cost);
    let mut tightened = Vec::new();
    for (proof, trial) in proofs.into_iter().take(PROOFS_TIGHTENED) {
        tightened.push((proof.tightened(&start, ladder, control)?, trial));
    }
    let best = tightened.into_iter().min_by_key(cost);
    Ok(best.map(|(proof, it)| step(proof, it.candidate)))
}

fn step(proof: Proof, candidate: Candidate) -> Deduction {
    Deduction::new(&RULE, proof, Effect::striking(vec![candidate]))
}

/// The what-if that strikes this candidate, if supposing it fails.
pub(crate) fn against(
    candidate: Candidate,
    position: &Position,
    ladder: Ladder,
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    let mut start = position.clone();
    start.take_changed();
    let proof = Proof::of(assuming(candidate), &start, ladder, control)?;
    let proof = proof.map(|it| it.tightened(&start, ladder, control)).transpose()?;
    Ok(proof.map(|proof| step(proof, candidate)))
}
