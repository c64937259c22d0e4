//! List every order of a line that fits, and strike the candidates that none uses.

use super::orders::{self, Orders};
use super::state::{Exhaustive, Findings, Grade, LineState, Rule};
use crate::skyscrapers::model::Measure;

pub(super) static RULE: Rule = Rule::new("line", Grade::Hard, "rule-line", "rule-line-help");

pub(super) const EXHAUSTIVE: Exhaustive =
    Exhaustive { applies, evidence: |found| Orders::evidence(found, true) };

/// The work doubles with each open cell, and sums have many more readings than counts.
fn applies(line: &LineState) -> bool {
    line.size <= 10 || line.open.len() <= if line.measure == Measure::Count { 12 } else { 10 }
}

pub(super) fn by_no_clue(line: &LineState, out: &mut Findings) {
    by_clues(line, [0, 0], out);
}

pub(super) fn by_one_clue(line: &LineState, out: &mut Findings) {
    by_clues(line, [line.clue, 0], out);
}

pub(super) fn by_both_clues(line: &LineState, out: &mut Findings) {
    by_clues(line, [line.clue, line.facing], out);
}

fn by_clues(line: &LineState, clues: [usize; 2], out: &mut Findings) {
    if applies(line) {
        orders::find(line, clues, out);
    }
}
