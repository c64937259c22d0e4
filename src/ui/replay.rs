//! A trace being watched.

use egui::Context;

use super::Presentation;
use crate::engine::{Moment, Playback};
use crate::scene::Illustrated;

/// What the timeline, the list of steps and their keys can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    First,
    Back,
    PlayPause,
    Forward,
    Last,
    /// Shows the board once this many steps are made.
    Seek(usize),
    /// Plays until this many steps are made.
    PlayTo(usize),
    /// Goes into the current step's own run, or back out if it has none.
    Unfold,
    Fold,
}

pub(crate) struct Replay {
    outer: PlayedTrace,
    /// The unfolded steps, the innermost last.
    inner: Vec<PlayedTrace>,
    /// When time was last let pass, while something moves.
    clock: Option<f64>,
}

struct PlayedTrace {
    trace: Box<dyn Illustrated>,
    playback: Playback,
}

impl Replay {
    pub(crate) fn new(trace: Box<dyn Illustrated>) -> Self {
        Self {
            outer: PlayedTrace { trace, playback: Playback::default() },
            inner: Vec::new(),
            clock: None,
        }
    }

    /// The trace on show: the innermost unfolded one, if there is one.
    pub(crate) fn trace(&self) -> &dyn Illustrated {
        &*self.level().trace
    }

    pub(crate) fn whole_trace(&self) -> &dyn Illustrated {
        &*self.outer.trace
    }

    pub(crate) fn playback(&self) -> &Playback {
        &self.level().playback
    }

    pub(crate) fn is_unfolded(&self) -> bool {
        !self.inner.is_empty()
    }

    pub(crate) fn moment(&self) -> Moment {
        let moment = self.playback().moment(self.trace());
        if Presentation::current().motion { moment } else { Moment::after(moment.begun) }
    }

    pub(crate) fn apply(&mut self, transport: Transport) {
        let PlayedTrace { trace, playback } = self.inner.last_mut().unwrap_or(&mut self.outer);
        let trace = &**trace;
        match transport {
            Transport::First => playback.seek(0, trace),
            Transport::Back => playback.seek(playback.begun().saturating_sub(1), trace),
            Transport::PlayPause if playback.is_playing() => playback.pause(),
            Transport::PlayPause => playback.play_to(trace.len()),
            Transport::Forward => playback.forward(trace),
            Transport::Last => playback.seek(trace.len(), trace),
            Transport::Seek(steps) => playback.seek(steps, trace),
            Transport::PlayTo(steps) => playback.play_to(steps),
            Transport::Unfold => self.unfold(),
            Transport::Fold => _ = self.inner.pop(),
        }
    }

    /// Goes back to the start of the whole run.
    pub(crate) fn rewind(&mut self) {
        self.inner.clear();
        self.outer.playback = Playback::default();
    }

    /// Lets time pass, and asks for a frame when the picture will next change.
    pub(crate) fn advance(&mut self, ctx: &Context, speed: f32) {
        let now = ctx.input(|input| input.time);
        // A tab that was out of sight goes on from where it was.
        let passed = self.clock.map_or(0.0, |then| (now - then) as f32).min(1.0);
        let PlayedTrace { trace, playback } = self.inner.last_mut().unwrap_or(&mut self.outer);
        let wait = playback.advance(passed * speed, &**trace);
        self.clock = wait.map(|_| now);
        if let Some(wait) = wait {
            ctx.request_repaint_after_secs((wait / speed).min(0.5));
        }
    }

    fn unfold(&mut self) {
        let level = self.inner.last_mut().unwrap_or(&mut self.outer);
        level.playback.pause();
        let step = level.playback.begun().checked_sub(1);
        let Some(trace) = step.and_then(|step| level.trace.unfold(step)) else {
            self.inner.pop();
            return;
        };
        let mut playback = Playback::default();
        playback.forward(&*trace);
        self.inner.push(PlayedTrace { trace, playback });
    }

    fn level(&self) -> &PlayedTrace {
        self.inner.last().unwrap_or(&self.outer)
    }
}
