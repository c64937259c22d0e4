//! The kinds that learners write programs for, as the window and the command line see them.

use serde_json::Value;

use super::asteroids::Asteroids;
use super::gravity_bomb::GravityBomb;
use super::{AnyPuzzle, Kind};
use crate::contract::{Exercise, Signature, Words};
use crate::engine::{Control, Message, Problem};
use crate::judge::{self, Mismatch, Program, Verdict};

/// A judgement on a program of any kind.
pub(crate) struct Finding {
    pub(crate) has_passed: bool,
    pub(crate) title: Message,
    pub(crate) remark: Option<Message>,
    pub(crate) slip: Option<&'static str>,
    /// What the compiler or the crash said.
    pub(crate) message: Option<String>,
    /// The failing input and its answers, each after the catalogue entry of its name.
    pub(crate) comparison: Vec<(&'static str, String)>,
    pub(crate) input: Option<AnyPuzzle>,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) json: Value,
}

/// What tries the programs of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Judge {
    pub(crate) signature: Signature,
    pub(crate) run: fn(&Program, &Control) -> Result<Finding, Problem>,
}

impl Judge {
    fn of<E: Exercise + Into<AnyPuzzle>>() -> Self {
        let run = |program: &Program, control: &Control| {
            let judgement = judge::judge::<E>(program, control)?;
            let (failure, slip) = match &judgement.verdict {
                Verdict::Failed { failure, slip } => (Some(failure), *slip),
                _ => (None, None),
            };
            Ok(Finding {
                has_passed: matches!(judgement.verdict, Verdict::Passed),
                title: judgement.title(),
                remark: judgement.remark(),
                slip,
                message: judgement.message().map(str::to_owned),
                comparison: failure.map(|it| it.comparison()).unwrap_or_default(),
                input: failure.map(|it| it.input.clone().into()),
                mismatch: judgement.mismatch(),
                json: judgement.json(),
            })
        };
        Self { signature: E::SIGNATURE, run }
    }
}

/// Checks an answer to one puzzle.
pub(crate) trait AnyExercise {
    fn answer_in(&self, text: &str) -> Option<Words>;

    /// `None` if the answer is right.
    fn mismatch(&self, answer: Words) -> Option<Mismatch>;
}

impl<E: Exercise> AnyExercise for E {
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
    pub(crate) fn exercise(&self) -> Option<&dyn AnyExercise> {
        match self {
            Self::GravityBomb(board) => Some(board),
            Self::Asteroids(row) => Some(row),
            _ => None,
        }
    }
}
