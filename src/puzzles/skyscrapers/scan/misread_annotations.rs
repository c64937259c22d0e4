//! Which signs, or odd and even marks, were misread, where a reading with them has no solution.

use std::collections::BTreeSet;

use super::conflicts::Removals;
use super::further_rules::FurtherRules;
use super::mend::EFFORT;
use super::scanned::Solutions;
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Constraint, Skyscrapers};

const MOST_SOLVES: usize = 400;
/// At most this many are blamed at once, and beyond the first, only one in `LEAST_AMONG`. Any signs
/// at all can be made to fit by leaving enough of them out.
const MOST_MISREAD: usize = 3;
const LEAST_AMONG: usize = 4;

/// One way to give the reading a solution.
pub(super) struct Repair {
    /// The annotations that are dropped or turned, as they were read.
    pub(super) misread: BTreeSet<Constraint>,
    pub(super) puzzle: Skyscrapers,
    pub(super) solutions: Solutions,
}

/// The likeliest repairs of `as_read`, which all blame equally many of the annotations in `shown`.
pub(super) fn repairs(
    as_read: &Skyscrapers,
    shown: &FurtherRules,
    control: &Control,
) -> Result<Vec<Repair>, Stopped> {
    let count = as_read.constraints().filter(Constraint::is_annotation).count();
    let mut removals = Removals::new(as_read, Constraint::is_annotation, MOST_SOLVES, control);
    let mut all = Vec::new();
    for most in 1..=(count / LEAST_AMONG).clamp(1, MOST_MISREAD) {
        for (misread, solutions) in removals.of_up_to(most)? {
            all.push(repair(as_read, misread, solutions, control)?);
        }
        if !all.is_empty() {
            break;
        }
    }
    let preferences: [&dyn Fn(&Repair) -> bool; 2] =
        [&|it| it.solutions == Solutions::One, &|it| it.misread.is_subset(&shown.faint)];
    for is_preferred in preferences {
        if all.iter().any(is_preferred) {
            all.retain(is_preferred);
        }
    }
    Ok(all)
}

/// Drops the `misread` annotations, which leaves `solutions`. If the puzzle needs some of them the
/// other way round, turns those instead.
fn repair(
    as_read: &Skyscrapers,
    misread: BTreeSet<Constraint>,
    solutions: Solutions,
    control: &Control,
) -> Result<Repair, Stopped> {
    let members = Vec::from_iter(misread.iter().copied());
    let dropped = as_read.without_all(&members);
    for turned in (1..1_u8 << members.len()).filter(|_| solutions == Solutions::Several) {
        let mut puzzle = dropped.clone();
        for (_, member) in (0..).zip(&members).filter(|(bit, _)| turned >> bit & 1 == 1) {
            puzzle.put(member.opposite(), Some(1));
        }
        if Solutions::of(&puzzle, EFFORT, control)? == Solutions::One {
            return Ok(Repair { misread, puzzle, solutions: Solutions::One });
        }
    }
    Ok(Repair { misread, puzzle: dropped, solutions })
}
