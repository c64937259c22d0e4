//! Assume a candidate, and follow the rules for one line to a contradiction.

use super::drive::{Broken, Closure, Goal, Next, narrow_fully, prune, simplest_in_line};
use super::frame::{Candidate, Deduction, Flaw, Lines, Position, Proof, Reason};
use super::{Grade, Rule};
use crate::engine::{Control, Stopped};
use crate::puzzles::skyscrapers::{Grid, Values};

/// Above this size, only a candidate with a single rival is assumed.
const LARGEST_TRIED_IN_FULL: u8 = 9;

/// The shortest proof among those of the assumptions that fail soonest.
pub(super) fn find(position: &Position, control: &Control) -> Result<Option<Deduction>, Stopped> {
    let mut start = position.clone();
    start.take_changed();
    let mut best: Option<(usize, Deduction)> = None;
    let proofs = if position.size() <= 6 { 40 } else { 4 };
    for (rivals, assumption) in soonest_to_fail(&start, proofs, control)? {
        let Some(proof) = prove(&start, assumption, control)? else { continue };
        let effort = |step: &Deduction| if step.rule() == Rule::Line { 2 } else { 1 };
        let length: usize = proof.deductions.iter().map(effort).sum();
        let deduction = Deduction::striking(Reason::WhatIf(Box::new(proof)), vec![assumption]);
        // A strike that leaves a single rival fills a cell, which is worth a step or two.
        let cost = 4 * deduction.uses(&start).0.len() + length + 2 * usize::from(rivals > 1);
        if best.as_ref().is_none_or(|best| cost < best.0) {
            best = Some((cost, deduction));
        }
    }
    Ok(best.map(|(_, deduction)| deduction))
}

/// Goes once through the candidates, and strikes each that fails. Returns whether any did.
pub(super) fn strike_all(
    closure: &mut Closure,
    control: &Control,
) -> Result<Result<bool, Broken>, Stopped> {
    let mut struck = false;
    let mut survivors = Survivors::new(&closure.position);
    for (_, (cell, value)) in assumptions(&closure.position) {
        let position = &closure.position;
        let is_open = position.placed(cell).is_none() && position.candidates(cell).contains(value);
        if is_open && survivors.fails(position, (cell, value), control)? {
            struck = true;
            closure.position.strike(cell, Values::only(value));
            if closure.settle(Grade::Hard).is_err() {
                return Ok(Err(Broken));
            }
        }
    }
    Ok(Ok(struck))
}

/// The candidates to try, each with the fewest rivals that it has in its cell or in a line.
fn assumptions(position: &Position) -> Vec<(usize, Candidate)> {
    let mut assumptions = Vec::new();
    for cell in position.cells().filter(|&cell| position.placed(cell).is_none()) {
        for value in position.candidates(cell).iter() {
            let spare =
                |line| position.places(line, value).len().saturating_sub(position.quota(value));
            let in_lines = position.lines_through(cell).iter().map(spare);
            let rivals = in_lines.fold(position.candidates(cell).len() - 1, usize::min);
            if rivals <= 1 || position.size() <= LARGEST_TRIED_IN_FULL {
                assumptions.push((rivals, (cell, value)));
            }
        }
    }
    // A tall building decides more than a low one.
    assumptions.sort_by_key(|&(rivals, (_, value))| (rivals, std::cmp::Reverse(value)));
    assumptions
}

/// What follows from an assumption that does not fail cannot fail either.
struct Survivors(Grid<Values>);

impl Survivors {
    fn new(position: &Position) -> Self {
        Self(Grid::from_fn(position.size(), |_| Values::NONE))
    }

    fn fails(
        &mut self,
        position: &Position,
        (cell, value): Candidate,
        control: &Control,
    ) -> Result<bool, Stopped> {
        if self.0[cell].contains(value) {
            return Ok(false);
        }
        control.check()?;
        let mut trial = Closure::new(position.clone());
        trial.position.place(cell, value);
        if trial.settle(Grade::Hard).is_err() {
            return Ok(true);
        }
        for cell in position.cells() {
            self.0[cell] |= trial.position.placed(cell).map_or(Values::NONE, Values::only);
        }
        Ok(false)
    }
}

/// Up to `most` assumptions that fail in the fewest rounds.
fn soonest_to_fail(
    start: &Position,
    most: usize,
    control: &Control,
) -> Result<Vec<(usize, Candidate)>, Stopped> {
    let (mut failing, mut survivors) = (Vec::new(), Survivors::new(start));
    let mut least_rivals = usize::MAX;
    for (rivals, assumption) in assumptions(start) {
        if failing.len() >= 4 * most && rivals > least_rivals {
            break;
        }
        if survivors.fails(start, assumption, control)? {
            least_rivals = least_rivals.min(rivals);
            failing.push((work_to_fail(start, assumption), rivals, assumption));
        }
    }
    failing.sort();
    Ok(failing.into_iter().take(most).map(|(_, rivals, assumption)| (rivals, assumption)).collect())
}

/// How many rounds over the changed lines an assumption lasts, and how many cells it fills.
fn work_to_fail(start: &Position, (cell, value): Candidate) -> (usize, usize) {
    let mut position = start.clone();
    position.place(cell, value);
    let mut rounds = 0;
    loop {
        let changed = position.take_changed();
        rounds += 1;
        let mut read = |line| -> Result<(), Broken> {
            narrow_fully(line, &mut position)?;
            for cell in line.cells(position.size()) {
                if let Some(single) = super::single::at(cell, &position) {
                    single.apply(&mut position);
                }
            }
            Ok(())
        };
        if changed.is_empty() || changed.iter().any(|line| read(line).is_err()) {
            return (rounds, position.placed_count());
        }
    }
}

/// Follows the assumption round by round, so that the nearest contradiction comes first.
fn prove(
    start: &Position,
    assumption: Candidate,
    control: &Control,
) -> Result<Option<Proof>, Stopped> {
    let mut position = start.clone();
    let assumption = Deduction::placing(Reason::Assumption, assumption);
    assumption.apply(&mut position);
    let assumed = position.clone();
    let (mut deductions, mut round, mut next_round) = (Vec::new(), Lines::NONE, Lines::NONE);
    let flaw = loop {
        let changed = position.take_changed();
        if let Some(flaw) = Flaw::among(changed, &position) {
            break flaw;
        }
        next_round |= changed - round;
        if round.is_empty() {
            round = std::mem::take(&mut next_round);
        }
        let Some(line) = round.first() else { return Ok(None) };
        match simplest_in_line(line, &position) {
            Next::Deduction(deduction) => {
                deduction.apply(&mut position);
                deductions.push(deduction);
            }
            Next::Flaw(flaw) => break flaw,
            Next::Nothing => _ = round.pop(),
        }
    };
    let mut deductions = prune(&assumed, deductions, Goal::Flaw(&flaw), control)?;
    deductions.insert(0, assumption);
    Ok(Some(Proof { deductions, flaw }))
}
