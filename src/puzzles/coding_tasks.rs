//! The kinds that learners write programs for, as the window and the command line see them.

use std::sync::Arc;

use super::asteroids::Asteroids;
use super::gravity_bomb::GravityBomb;
use super::{AnyPuzzle, Kind};
use crate::code::Listings;
use crate::contract::{CodingTask, Signature, Words};
use crate::engine::{Control, Message, Stopped};
use crate::judge::{self, Files, Finding, Growth, Mismatch, OwnRun, Program, SourceFile};
use crate::scene::{Scene, Stage};

/// A program's growth, or why it could not be measured.
pub(crate) type Measured = Result<Arc<Growth>, Message>;

/// What tries the programs of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Judge {
    kind_name: &'static str,
    as_task: fn(&AnyPuzzle) -> Option<&dyn AnyCodingTask>,
    pub(crate) signature: Signature,
    pub(crate) run: fn(&Program, &Control) -> Result<Finding, Stopped>,
    pub(crate) growth: fn(&SourceFile, Files, &Control) -> Result<Measured, Stopped>,
    pub(crate) starters: Listings,
    pub(crate) taught_method: usize,
    /// The input that a program has failed, and where its answer leaves the method.
    pub(crate) failing_input: fn(&Finding) -> Option<(AnyPuzzle, Mismatch)>,
}

impl Judge {
    /// The judge of every kind that is a [`CodingTask`].
    fn all() -> impl Iterator<Item = Self> {
        [Self::of::<GravityBomb>(), Self::of::<Asteroids>()].into_iter()
    }

    fn of<E: CodingTask + Into<AnyPuzzle>>() -> Self {
        let failing_input = |finding: &Finding| {
            Mismatch::of_finding::<E>(finding).map(|(input, mismatch)| (input.into(), mismatch))
        };
        Self {
            kind_name: E::names().name,
            as_task: |puzzle| Some(puzzle.downcast::<E>()?),
            signature: E::SIGNATURE,
            run: judge::judge::<E>,
            growth: judge::growth::<E>,
            starters: E::STARTERS,
            taught_method: E::TAUGHT_METHOD,
            failing_input,
        }
    }
}

/// Checks an answer to one puzzle, or a program on it.
pub(crate) trait AnyCodingTask {
    fn answer_in(&self, text: &str) -> Option<Words>;

    /// How the answer differs from the right one; `None` if it is right.
    fn mismatch(&self, answer: Words) -> Option<Mismatch>;

    fn record(&self, file: &SourceFile, files: Files, control: &Control)
    -> Result<OwnRun, Stopped>;

    fn input_scene(&self, stage: &Stage) -> Scene;
}

impl<E: CodingTask> AnyCodingTask for E {
    fn answer_in(&self, text: &str) -> Option<Words> {
        judge::answer_in(self, text)
    }

    fn mismatch(&self, answer: Words) -> Option<Mismatch> {
        Mismatch::of_pasted(self, &answer)
    }

    fn record(
        &self,
        file: &SourceFile,
        files: Files,
        control: &Control,
    ) -> Result<OwnRun, Stopped> {
        judge::record(file, self, files, control)
    }

    fn input_scene(&self, stage: &Stage) -> Scene {
        CodingTask::input_scene(self, stage)
    }
}

impl Kind {
    pub(crate) fn judge(self) -> Option<Judge> {
        Judge::all().find(|judge| judge.kind_name == self.name())
    }
}

impl AnyPuzzle {
    pub(crate) fn coding_task(&self) -> Option<&dyn AnyCodingTask> {
        (self.kind().judge()?.as_task)(self)
    }
}
