//! Assume a candidate, and follow the techniques for one line to a contradiction.
//!
//! Finding whether an assumption fails is quick, and writing out why is slow. So all assumptions
//! are tried with no reasons kept, and only those that fail soonest get a proof.

mod proof;
mod trials;

use super::state::{Deduction, Effect, Finder, Grade, Ladder, Position, Rule};
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::Candidate;
pub(crate) use proof::Proof;
pub(crate) use trials::fails;

pub(crate) static RULE: Rule =
    Rule::new("what-if", Grade::Master, "rule-what-if", "rule-what-if-help");

pub(super) const FINDER: Finder = Finder::Trial { find, against, strike_all: trials::strike_all };

/// How many of the most promising assumptions get a proof. Comparing more finds shorter proofs of
/// lesser strikes, and so makes an explanation longer.
const PROOFS_COMPARED: usize = 6;

/// The best what-if. Of the assumptions that fail soonest, it takes the one whose proof is shortest
/// for what its strike gains.
fn find(
    position: &Position,
    ladder: Ladder,
    control: &Control,
) -> Result<Option<Deduction>, Stopped> {
    let mut start = position.clone();
    start.take_changed();
    let mut best: Option<(usize, Deduction)> = None;
    for trial in trials::most_promising(&start, ladder, PROOFS_COMPARED, control)? {
        let Some(deduction) = against(trial.candidate, &start, ladder, control)? else { continue };
        let length = deduction.evidence_as::<Proof>().map_or(0, Proof::effort);
        let houses = deduction.uses(&start).houses.len();
        // One more step costs the reader twice as much as one more house to keep in mind.
        let cost = 1000 * (2 * length + houses + 1) / trial.worth;
        if best.as_ref().is_none_or(|(least, _)| cost < *least) {
            best = Some((cost, deduction));
        }
    }
    Ok(best.map(|(_, deduction)| deduction))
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
    let proof = Proof::of(proof::assuming(&RULE, candidate), &start, ladder, control)?;
    Ok(proof.map(|proof| Deduction::new(&RULE, proof, Effect::striking(vec![candidate]))))
}
