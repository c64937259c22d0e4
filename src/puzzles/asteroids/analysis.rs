//! What Help says of each method, and the naive way that it is measured against.

use super::Asteroids;
use super::solve::StackMove;
use crate::code::{Measurement, MethodAnalysis};
use crate::contract::operations;
use crate::engine::msg;

impl Asteroids {
    /// A row in which those that fly right come first, so that every meeting is far from its start.
    pub(super) fn head_on(size: usize) -> Self {
        let value = |at: usize| (1 + at * 7 % 10) as i32 * if at < size / 2 { 1 } else { -1 };
        Self::default().changed(|values| values.extend((0..size).map(value)))
    }
}

pub(super) fn of_method(method: usize) -> MethodAnalysis {
    let measure = |size: usize| {
        let row = Asteroids::head_on(size);
        Measurement { size, method: operations(&row, method), other: by_rescanning(&row).1 }
    };
    MethodAnalysis {
        proof: msg!(["rocks-stack-proof", "rocks-flight-proof"][method]),
        cost: msg!(["rocks-stack-cost", "rocks-flight-cost"][method]),
        experiment: msg!("rocks-experiment"),
        size: msg!("rocks-count"),
        measurements: (1..=10).map(|tenth| measure(20 * tenth)).collect(),
    }
}

/// Settles the first two neighbours that face each other, and starts again. Gives the survivors,
/// and how many comparisons and removals that took.
pub(super) fn by_rescanning(row: &Asteroids) -> (Vec<i32>, u64) {
    let (mut values, mut operations, mut at) = (row.values().to_vec(), 0, 0);
    while at + 1 < values.len() {
        let gone = match StackMove::between(Some(values[at]), values[at + 1]) {
            StackMove::Push => at..at,
            StackMove::Pop => at..at + 1,
            StackMove::Drop => at + 1..at + 2,
            StackMove::Both => at..at + 2,
        };
        operations += 1 + gone.len() as u64;
        at = if gone.is_empty() { at + 1 } else { 0 };
        values.drain(gone);
    }
    (values, operations)
}
