//! With few cells open, try each order of what the line still needs.

use super::orders::{self, Orders};
use super::state::{Exhaustive, Findings, Grade, LineState, Rule};

pub(super) static RULE: Rule = Rule::new("order", Grade::Easy, "rule-order", "rule-order-help");

pub(super) const EXHAUSTIVE: Exhaustive =
    Exhaustive { applies, evidence: |found| Orders::evidence(found, false) };

const MOST_OPEN: usize = 3;

pub(super) fn applies(line: &LineState) -> bool {
    line.open.len() <= MOST_OPEN
}

pub(super) fn by_one_clue(line: &LineState, out: &mut Findings) {
    if applies(line) {
        orders::find(line, [line.clue, 0], out);
    }
}

pub(super) fn by_both_clues(line: &LineState, out: &mut Findings) {
    if applies(line) {
        orders::find(line, [line.clue, line.facing], out);
    }
}
