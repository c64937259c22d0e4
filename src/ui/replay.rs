//! A trace being watched.

use egui::Context;

use super::Presentation;
use crate::code::Snapshot;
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
    /// Plays briskly until this many steps are made.
    PlayTo(usize),
    /// Goes into the current step's own run, or back out if the step has none.
    Unfold,
    Fold,
}

pub(crate) struct Replay {
    outer: PlayedTrace,
    /// The unfolded steps, the innermost last.
    inner: Vec<PlayedTrace>,
    /// How many lines of the next step have run, where the trace has a program.
    lines: usize,
    /// The time at which the replay was last advanced, while something moves.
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
            lines: 0,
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

    /// The moment of the run to draw. Part way through a step's lines, it is the start of that
    /// step.
    pub(crate) fn moment(&self) -> Moment {
        if self.is_within_step() {
            return Moment { begun: self.playback().begun() + 1, phase: 0.0 };
        }
        let moment = self.playback().moment(self.trace());
        if Presentation::current().motion { moment } else { Moment::after(moment.begun) }
    }

    /// Whether every step is made.
    pub(crate) fn is_at_end(&self) -> bool {
        self.playback().begun() == self.trace().len()
    }

    pub(crate) fn can_move(&self, forward: bool) -> bool {
        let begun = self.playback().begun();
        match forward {
            true => {
                !self.is_at_end() || self.lines_to_step(begun).is_some_and(|it| self.lines < it)
            }
            false => begun > 0 || self.lines > 0,
        }
    }

    /// The state of the trace's program, if it has one.
    pub(crate) fn snapshot(&self) -> Option<Snapshot<'_>> {
        let language = Presentation::current().code.language;
        Some(self.trace().code()?.snapshot(self.playback().begun(), self.lines, language))
    }

    /// How many lines the step `index` has, or `None` unless the user steps by line.
    fn lines_to_step(&self, index: usize) -> Option<usize> {
        let options = Presentation::current().code;
        let code = self.trace().code().filter(|_| options.is_shown && options.by_line)?;
        Some(code.line_count(index, options.language))
    }

    pub(crate) fn apply(&mut self, transport: Transport) {
        let (begun, lines) = (self.playback().begun(), self.lines);
        // A step's last line is the step itself.
        let (transport, lines) = match (transport, self.lines_to_step(begun)) {
            (Transport::Forward, Some(count)) if lines + 1 < count || self.is_at_end() => {
                (Transport::Seek(begun), count.min(lines + 1))
            }
            (Transport::Back, count) if lines > 0 => {
                (Transport::Seek(begun), count.map_or(0, |count| count.min(lines - 1)))
            }
            (Transport::Back, Some(_)) if begun > 0 => {
                (transport, self.lines_to_step(begun - 1).map_or(0, |count| count - 1))
            }
            _ => (transport, 0),
        };
        self.lines = lines;
        self.move_by_steps(transport);
    }

    fn move_by_steps(&mut self, transport: Transport) {
        let PlayedTrace { trace, playback } = self.inner.last_mut().unwrap_or(&mut self.outer);
        let trace = &**trace;
        match transport {
            Transport::First => playback.seek(0, trace),
            Transport::Back => playback.seek(playback.begun().saturating_sub(1), trace),
            Transport::PlayPause if playback.is_playing() => playback.pause(),
            Transport::PlayPause => {
                // Playing waits at each key step.
                let from = playback.begun() % trace.len().max(1);
                let key = trace.outline().keys.into_iter().find(|&key| key >= from);
                if from == 0 {
                    playback.seek(0, trace);
                }
                playback.play_to(key.map_or(trace.len(), |key| key + 1));
            }
            Transport::Forward => playback.forward(trace),
            Transport::Last => playback.seek(trace.len(), trace),
            Transport::Seek(steps) => playback.seek(steps, trace),
            Transport::PlayTo(steps) => playback.hurry_to(steps),
            Transport::Unfold => self.unfold(),
            Transport::Fold => _ = self.inner.pop(),
        }
    }

    pub(crate) fn pause(&mut self) {
        self.inner.last_mut().unwrap_or(&mut self.outer).playback.pause();
    }

    /// Whether only some lines of the step on show have run.
    pub(crate) fn is_within_step(&self) -> bool {
        self.lines > 0 && !self.is_at_end()
    }

    /// Has the board and the words count from 0 while the program is on show, as its variables do.
    pub(crate) fn count_like_the_code(&mut self) {
        let is_on = self.first_number() == 0;
        self.outer.trace.count_from_zero(is_on);
    }

    /// The number of the first row, column or asteroid.
    pub(crate) fn first_number(&self) -> usize {
        usize::from(!Presentation::current().code.is_shown || self.outer.trace.code().is_none())
    }

    /// Goes back to the start of the whole run.
    pub(crate) fn rewind(&mut self) {
        self.inner.clear();
        self.lines = 0;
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
