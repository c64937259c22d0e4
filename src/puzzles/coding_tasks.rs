//! The kinds that learners write programs for, as the window and the command line see them.

use super::asteroids::Asteroids;
use super::gravity_bomb::GravityBomb;
use super::{AnyPuzzle, Kind};
use crate::contract::{CodingTask, Signature, Words};
use crate::engine::{Control, Stopped};
use crate::judge::{self, Finding, Mismatch, Program};

/// What tries the programs of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Judge {
    pub(crate) signature: Signature,
    pub(crate) run: fn(&Program, &Control) -> Result<Finding, Stopped>,
    /// The input that a program has failed, and where its answer leaves the method.
    pub(crate) failing_input: fn(&Finding) -> Option<(AnyPuzzle, Mismatch)>,
}

impl Judge {
    fn of<E: CodingTask + Into<AnyPuzzle>>() -> Self {
        let failing_input = |finding: &Finding| {
            Mismatch::of_finding::<E>(finding).map(|(input, mismatch)| (input.into(), mismatch))
        };
        Self { signature: E::SIGNATURE, run: judge::judge::<E>, failing_input }
    }
}

/// Checks an answer to one puzzle.
pub(crate) trait AnyCodingTask {
    fn answer_in(&self, text: &str) -> Option<Words>;

    /// `None` if the answer is right.
    fn mismatch(&self, answer: Words) -> Option<Mismatch>;
}

impl<E: CodingTask> AnyCodingTask for E {
    fn answer_in(&self, text: &str) -> Option<Words> {
        judge::answer_in(self, text)
    }

    fn mismatch(&self, answer: Words) -> Option<Mismatch> {
        Mismatch::of_pasted(self, &answer)
    }
}

impl Kind {
    /// Those that have a [`Self::judge`].
    pub(crate) const JUDGED: [Self; 2] = [Self::Asteroids, Self::GravityBomb];

    pub(crate) fn judge(self) -> Option<Judge> {
        match self {
            Self::GravityBomb => Some(Judge::of::<GravityBomb>()),
            Self::Asteroids => Some(Judge::of::<Asteroids>()),
            _ => None,
        }
    }
}

impl AnyPuzzle {
    pub(crate) fn coding_task(&self) -> Option<&dyn AnyCodingTask> {
        match self {
            Self::GravityBomb(board) => Some(board),
            Self::Asteroids(row) => Some(row),
            _ => None,
        }
    }
}
