//! The kinds that learners write programs for, as the window and the command line see them.

use std::sync::Arc;

use super::asteroids::Asteroids;
use super::gravity_bomb::GravityBomb;
use super::{AnyPuzzle, Kind};
use crate::code::Listings;
use crate::contract::{CodingTask, Signature, Words};
use crate::engine::{Control, Message, Stopped};
use crate::judge::{
    self, Check, Files, Finding, Growth, Mismatch, Obstacle, OwnRun, Program, ProgramVerdict,
    SourceFile,
};
use crate::scene::{Scene, Stage};

/// A program's growth, or why it could not be measured.
pub(crate) type Measured = Result<Arc<Growth>, Message>;

/// What tries the programs of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Judge {
    kind_name: &'static str,
    as_task: fn(&AnyPuzzle) -> Option<&dyn AnyCodingTask>,
    pub(crate) signature: Signature,
    /// Checks a program, unless it turns out to solve another kind.
    pub(crate) run: Check,
    /// Checks a program, whatever it was written for.
    run_regardless: Check,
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
            run: |program, control| {
                let first = E::all_of_size(E::LEAST_SIZE)[0].words();
                Self::of::<E>().run_if_own(program, &first, control)
            },
            run_regardless: judge::judge::<E>,
            growth: judge::growth::<E>,
            starters: E::STARTERS,
            taught_method: E::TAUGHT_METHOD,
            failing_input,
        }
    }

    /// Checks a program, and leaves it unchecked if it solves another kind. `first` is the input
    /// that a check begins with.
    fn run_if_own(
        self,
        program: &Program,
        first: &Words,
        control: &Control,
    ) -> Result<Finding, Stopped> {
        let finding = (self.run_regardless)(program, control)?;
        for other in Self::all().filter(|it| it.kind_name != self.kind_name) {
            let (own, task) = ((self.signature, first), (other.signature, other.run_regardless));
            if judge::solves_other_task(program, &finding, own, task, control)? {
                let obstacle = Obstacle::OtherTask(other.kind_name.into());
                return Ok(ProgramVerdict::NotChecked(obstacle).into());
            }
        }
        Ok(finding)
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
