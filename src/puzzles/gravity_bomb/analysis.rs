//! What Help says of each method, and the naive way that it is measured against.

use super::GravityBomb;
use crate::code::{Measurement, MethodAnalysis};
use crate::contract::operations;
use crate::engine::{Random, msg};

pub(super) fn of_method(method: usize) -> MethodAnalysis {
    let measure = |size: usize| {
        let empty = GravityBomb::empty(size, size).expect("the sides are within the limits");
        let board = empty.filled(50, &mut Random::new(1));
        Measurement { size, method: operations(&board, method), other: by_nudging(&board).1 }
    };
    MethodAnalysis {
        proof: msg!(["bomb-simulation-proof", "bomb-counting-proof"][method]),
        cost: msg!(["bomb-simulation-cost", "bomb-counting-cost"][method]),
        experiment: msg!("bomb-experiment"),
        size: msg!("bomb-side"),
        measurements: (1..=10).map(|tenth| measure(5 * tenth)).collect(),
    }
}

/// Sweeps the board again and again. A sweep clears each full row, and moves each block that has
/// a gap under it down by one. Gives the board at rest, and how many cells were visited.
pub(super) fn by_nudging(start: &GravityBomb) -> (GravityBomb, u64) {
    let ([columns, rows], mut board, mut visited) = (start.cells(), start.clone(), 0);
    loop {
        let before = board.clone();
        for row in (0..rows).rev() {
            let gap = board.row(row).iter().position(|&block| !block);
            visited += (gap.map_or(columns, |gap| gap + 1) + columns) as u64;
            for column in 0..columns {
                let has_room = row + 1 < rows && !board.has_block(row + 1, column);
                if gap.is_none() {
                    board.set_block(row, column, false);
                } else if has_room && board.has_block(row, column) {
                    board.set_block(row, column, false);
                    board.set_block(row + 1, column, true);
                }
            }
        }
        if board == before {
            return (board, visited);
        }
    }
}
