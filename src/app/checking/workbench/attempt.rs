//! One text of the program, on its way to a verdict, a record and a plot of its cost.

use egui::Context;

use crate::engine::{Job, Stopped};
use crate::judge::{Files, Finding, OwnRun, Program, SourceFile};
use crate::puzzles::AnyPuzzle;
use crate::puzzles::coding_tasks::{Judge, Measured};
use crate::ui::{Replay, Transport, jobs};

pub(super) struct Attempt {
    judge: Judge,
    pub(super) source: SourceFile,
    files: Files,
    pub(super) checking: Option<Job<Result<Finding, Stopped>>>,
    /// The verdict on all inputs, and the smallest that fails.
    pub(super) finding: Option<Finding>,
    pub(super) failing: Option<AnyPuzzle>,
    /// The input that is recorded, and whether it is a failing one rather than the open puzzle.
    input: AnyPuzzle,
    pub(super) is_on_failing: bool,
    /// Whether the user has chosen the input, which then stays.
    is_input_chosen: bool,
    pub(super) recording: Option<Job<Result<OwnRun, Stopped>>>,
    pub(super) run: Option<OwnRun>,
    pub(super) replay: Option<Replay>,
    pub(super) measuring: Option<Job<Result<Measured, Stopped>>>,
    pub(super) growth: Option<Measured>,
    pub(super) shows_cost: bool,
}

impl Attempt {
    /// Begins the check, and the record of `failing` or else of the open puzzle.
    pub(super) fn start(
        ctx: &Context,
        judge: Judge,
        source: SourceFile,
        files: Files,
        open: &AnyPuzzle,
        failing: Option<AnyPuzzle>,
    ) -> Self {
        let mut attempt = Self {
            judge,
            source: source.clone(),
            files,
            checking: None,
            finding: None,
            input: failing.clone().unwrap_or_else(|| open.clone()),
            is_on_failing: failing.is_some(),
            failing,
            is_input_chosen: false,
            recording: None,
            run: None,
            replay: None,
            measuring: None,
            growth: None,
            shows_cost: false,
        };
        attempt.record(ctx);
        let program = Program::Typed(source, files);
        attempt.checking = Some(jobs::spawn(ctx, move |control| (judge.run)(&program, control)));
        attempt
    }

    fn record(&mut self, ctx: &Context) {
        let (input, source, files) = (self.input.clone(), self.source.clone(), self.files);
        let record =
            move |control: &_| input.coding_task().ok_or(Stopped)?.record(&source, files, control);
        self.recording = Some(jobs::spawn(ctx, record));
    }

    /// Records the failing input, or with `false` the open puzzle.
    pub(super) fn choose_input(&mut self, ctx: &Context, is_failing: bool, open: &AnyPuzzle) {
        (self.is_input_chosen, self.shows_cost) = (true, false);
        self.turn_to(ctx, self.failing.clone().filter(|_| is_failing), open);
    }

    fn turn_to(&mut self, ctx: &Context, failing: Option<AnyPuzzle>, open: &AnyPuzzle) {
        self.is_on_failing = failing.is_some();
        self.input = failing.unwrap_or_else(|| open.clone());
        self.record(ctx);
    }

    /// Takes the jobs' results, and follows the open puzzle. Returns whether a record has come.
    pub(super) fn catch_up(&mut self, ctx: &Context, open: &AnyPuzzle) -> bool {
        if !self.is_on_failing && self.input != *open {
            self.choose_input(ctx, false, open);
        }
        let (finding, run) = (Job::finish(&mut self.checking), Job::finish(&mut self.recording));
        let (has_news, has_run) = (finding.is_some() || run.is_some(), run.is_some());
        if let Some(Ok(finding)) = finding {
            self.failing = (self.judge.failing_input)(&finding).map(|it| it.0);
            if finding.is_slow_when_long() {
                self.show_cost(ctx, true);
            }
            self.finding = Some(finding);
        }
        if let Some(Ok(run)) = run {
            self.show(run, None);
        }
        self.growth = Job::finish(&mut self.measuring).and_then(Result::ok).or(self.growth.take());
        // A run that goes right shows nothing of a slip.
        let hides_slip =
            self.run.as_ref().is_some_and(|it| it.finding.failure().is_none() || it.is_unfair());
        if has_news
            && hides_slip
            && self.failing.is_some()
            && self.recording.is_none()
            && !(self.is_on_failing || self.is_input_chosen || self.shows_cost)
        {
            self.turn_to(ctx, self.failing.clone(), open);
        }
        has_run
    }

    /// Shows the run after so many steps, or else where it goes wrong.
    fn show(&mut self, run: OwnRun, steps: Option<usize>) {
        let replay = self.replay.insert(Replay::new(Box::new(run.clone())));
        replay.apply(Transport::Seek(steps.unwrap_or(run.stop())));
        self.run = Some(run);
    }

    /// The verdict on the run on show, if that fails in another way than the smallest input does.
    pub(super) fn other_failure(&self) -> Option<&Finding> {
        let run = self.run.as_ref().filter(|it| !it.is_unfair() && !self.shows_cost)?;
        let (here, overall) = (&run.finding, self.finding.as_ref()?);
        let both_fail = here.failure().is_some() && overall.failure().is_some();
        (both_fail && here.name() != overall.name()).then_some(here)
    }

    /// How many steps of the run are made.
    pub(super) fn steps(&self) -> usize {
        self.replay.as_ref().map_or(0, |it| it.playback().begun())
    }

    /// Draws the variable at this index, or with `None` the one that matches best.
    pub(super) fn choose_variable(&mut self, chosen: Option<usize>) {
        if let Some(mut run) = self.run.take() {
            (run.chosen, self.shows_cost) = (chosen, false);
            self.show(run, Some(self.steps()));
        }
    }

    pub(super) fn show_cost(&mut self, ctx: &Context, is_shown: bool) {
        self.shows_cost = is_shown;
        if is_shown && self.growth.is_none() && self.measuring.is_none() {
            let (growth, source, files) = (self.judge.growth, self.source.clone(), self.files);
            self.measuring = Some(jobs::spawn(ctx, move |control| growth(&source, files, control)));
        }
    }

    /// Ends the work, and gives it a moment to clear its scratch folders away.
    pub(super) fn stop(&mut self) {
        self.checking.take().into_iter().for_each(Job::stop);
        self.recording.take().into_iter().for_each(Job::stop);
        self.measuring.take().into_iter().for_each(Job::stop);
    }
}
