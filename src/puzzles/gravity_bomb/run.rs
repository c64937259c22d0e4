//! What the two methods share: how a run ends, and what Play asks of one.

use super::GravityBomb;
use super::formats::topcoder;
use super::guess::{Guess, Mistake};
use crate::engine::{Message, Moment, Outcome, Tone, msg};
use crate::scene::{Illustrated, Lens, Stage};

pub(super) trait BoardRun: Illustrated {
    /// Where the board lies on the stage at this moment.
    fn lens(&self, moment: Moment, stage: &Stage) -> Lens;

    /// The number of the first row and of the first column: 1, or 0 beside the code.
    fn first_number(&self) -> usize;

    /// The first step that shows the guess to be wrong, if it is.
    fn first_mistake(&self, guess: &Guess) -> Option<Mistake>;
}

pub(super) struct FinalBoard {
    pub(super) board: GravityBomb,
    pub(super) vanished: usize,
    pub(super) blocks_left: usize,
}

impl FinalBoard {
    pub(super) fn new(board: GravityBomb, vanished: usize) -> Self {
        Self { blocks_left: board.block_count(), board, vanished }
    }

    pub(super) fn outcome(&self) -> Outcome {
        let verdict = msg!("bomb-verdict", rows = self.vanished);
        let closing = msg!("bomb-closing", rows = self.vanished, blocks = self.blocks_left);
        Outcome { tone: Tone::Good, verdict, aside: None, closing }
    }

    /// The sentence on what the board turns on, given the number of its shortest column.
    pub(super) fn summary(&self, column: usize) -> Message {
        msg!("bomb-turns-on", column = column, rows = self.vanished)
    }

    /// The board as TopCoder writes it.
    pub(super) fn answer(&self) -> String {
        topcoder::write(&self.board)
    }
}
