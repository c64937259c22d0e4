//! A tab's run: solving, moving through it, and holding it against another answer.

use egui::Context;

use super::Tab;
use crate::engine::Job;
use crate::judge::Mismatch;
use crate::puzzles::view::{Action, Mode};
use crate::ui::{Replay, Transport, jobs};

/// A run starts at most this many steps before the one that it is to stop at.
const LEAD_IN: usize = 8;

impl Tab {
    /// Whether a run that has a program is on show.
    pub(crate) fn has_code(&self) -> bool {
        self.mode == Mode::Watch
            && !self.is_at_home
            && self.replay.as_ref().is_some_and(|it| it.trace().code().is_some())
    }

    pub(crate) fn advance_replay(&mut self, ctx: &Context, speed: f32) {
        if let Some(replay) = self.replay.as_mut().filter(|_| self.mode == Mode::Watch) {
            replay.count_like_the_code();
            replay.advance(ctx, speed);
        }
    }

    /// Goes to Watch, and gets a run ready without playing it.
    pub(crate) fn prepare_run(&mut self, ctx: &Context) {
        self.enter(Mode::Watch);
        if self.replay.is_none() && self.solving.is_none() {
            self.transport(Transport::First, ctx);
        }
    }

    /// Whether this step would leave the run of a puzzle that is one of a collection.
    pub(crate) fn is_between_puzzles(&self, step: Transport) -> bool {
        let leaves =
            |it: &Replay| !it.is_unfolded() && !it.can_move(matches!(step, Transport::Forward));
        self.bookmark().is_some() && self.replay.as_ref().is_some_and(leaves)
    }

    /// The wrong answer that the run is held against.
    pub(crate) fn mismatch(&self) -> Option<&Mismatch> {
        self.mismatch.as_ref()
    }

    /// Takes how a pasted answer differs from the right one. With `None`, it has won.
    pub(crate) fn take_verdict(&mut self, mismatch: Option<Mismatch>, ctx: &Context) {
        self.mismatch = mismatch;
        match self.mismatch {
            Some(_) => self.play_to_mismatch(ctx),
            None => self.apply(Action::Won, ctx),
        }
    }

    pub(crate) fn play_to_mismatch(&mut self, ctx: &Context) {
        if let Some(mismatch) = &self.mismatch {
            self.watch(0, mismatch.divergence.step + 1, ctx);
        }
    }

    /// Plays a method's run until so many steps are made.
    pub(super) fn watch(&mut self, method: usize, steps: usize, ctx: &Context) {
        self.choose_method(method);
        self.transport(Transport::Seek(steps.saturating_sub(LEAD_IN)), ctx);
        self.when_solved.push(Transport::PlayTo(steps));
    }

    /// Plays the run from its start.
    pub(crate) fn solve(&mut self, ctx: &Context) {
        if let Some(replay) = &mut self.replay {
            replay.rewind();
        }
        self.transport(Transport::PlayPause, ctx);
    }

    pub(crate) fn solve_by(&mut self, method: usize, ctx: &Context) {
        self.choose_method(method);
        self.solve(ctx);
    }

    fn choose_method(&mut self, method: usize) {
        self.method = method;
        self.replay = None;
    }

    /// Goes to Watch and moves through the run, solving first if there is none.
    pub(crate) fn transport(&mut self, transport: Transport, ctx: &Context) {
        self.enter(Mode::Watch);
        self.note_help();
        if let Some(replay) = &mut self.replay {
            return replay.apply(transport);
        }
        let puzzle = self.document.puzzle.clone();
        let method = self.method;
        self.solving = Some(jobs::spawn(ctx, move |control| {
            let trace = puzzle.as_dyn().trace(method, control)?;
            Ok(trace.condensed().unwrap_or(trace))
        }));
        self.when_solved = vec![transport];
    }

    pub(super) fn finish_solving(&mut self) {
        if let Some(Ok(trace)) = Job::finish(&mut self.solving) {
            let replay = self.replay.insert(Replay::new(trace));
            self.when_solved.drain(..).for_each(|transport| replay.apply(transport));
        }
    }
}
