//! Where a run stands, and how it moves with time.

use super::{Moment, Trace};

/// The playback speeds, as multiples of the normal one. The fastest are for runs of a million
/// steps.
pub(crate) const SPEEDS: [f32; 10] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 100.0, 1e3, 1e4];

/// The longest rest on a step that is only passed through, in seconds.
const HURRIED_REST: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Playback {
    begun: usize,
    /// Seconds at normal speed since the latest step began.
    elapsed: f32,
    /// The step after which playing stops, while it plays.
    goal: Option<usize>,
    /// Whether it plays only to get somewhere, and so does not wait for steps to be read.
    is_hurried: bool,
}

impl Playback {
    pub(crate) fn begun(&self) -> usize {
        self.begun
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.goal.is_some()
    }

    pub(crate) fn moment(&self, trace: &dyn Trace) -> Moment {
        let motion = self.begun.checked_sub(1).map_or(0.0, |step| trace.pace(step).motion);
        let phase = if self.elapsed >= motion { 1.0 } else { self.elapsed / motion };
        Moment { begun: self.begun, phase }
    }

    /// Plays until `goal` steps are made; from the start if they already are.
    pub(crate) fn play_to(&mut self, goal: usize) {
        if self.begun >= goal {
            self.begun = 0;
        }
        (self.goal, self.is_hurried) = (Some(goal), false);
    }

    /// Plays until `goal` steps are made, with only a short rest on each.
    pub(crate) fn hurry_to(&mut self, goal: usize) {
        self.play_to(goal);
        self.is_hurried = true;
    }

    pub(crate) fn pause(&mut self) {
        self.goal = None;
    }

    /// Pauses at the still picture after `steps` steps.
    pub(crate) fn seek(&mut self, steps: usize, trace: &dyn Trace) {
        *self = Self { begun: steps.min(trace.len()), elapsed: f32::INFINITY, ..Self::default() };
    }

    /// Makes one more step, with its motion.
    pub(crate) fn forward(&mut self, trace: &dyn Trace) {
        self.pause();
        if self.begun < trace.len() {
            *self = Self { begun: self.begun + 1, ..Self::default() };
        }
    }

    /// Lets time pass. Returns the seconds until the picture next changes, if it ever does.
    pub(crate) fn advance(&mut self, seconds: f32, trace: &dyn Trace) -> Option<f32> {
        self.elapsed += seconds;
        loop {
            let pace = self.begun.checked_sub(1).map(|step| trace.pace(step));
            let (motion, rest) = pace.map_or((0.0, 0.0), |pace| (pace.motion, pace.rest));
            if self.elapsed < motion {
                return Some(0.0);
            }
            self.goal = self.goal.filter(|&goal| self.begun < goal.min(trace.len()));
            self.goal?;
            let left =
                motion + if self.is_hurried { rest.min(HURRIED_REST) } else { rest } - self.elapsed;
            if left > 0.0 {
                return Some(left);
            }
            // Time spent standing still before Play was pressed is not owed to later steps.
            self.elapsed = if -left > seconds { 0.0 } else { -left };
            self.begun += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Heading, Message, Outcome, Pace};

    /// Ten steps of a second each.
    struct Metronome;

    impl Trace for Metronome {
        fn len(&self) -> usize {
            10
        }
        fn pace(&self, _: usize) -> Pace {
            Pace { motion: 0.5, rest: 0.5 }
        }
        fn heading(&self, _: usize) -> Heading {
            unreachable!()
        }
        fn sentence(&self, _: usize) -> Message {
            unreachable!()
        }
        fn opening(&self) -> Message {
            unreachable!()
        }
        fn outcome(&self) -> Outcome {
            unreachable!()
        }
        fn answer(&self) -> Option<String> {
            None
        }
    }

    #[test]
    fn playing_keeps_time_and_stops_at_its_goal() {
        let mut playback = Playback::default();
        playback.play_to(6);
        assert_eq!(playback.advance(2.25, &Metronome), Some(0.0));
        assert_eq!(playback.moment(&Metronome), Moment { begun: 3, phase: 0.5 });
        assert_eq!(playback.advance(0.5, &Metronome), Some(0.25));
        assert_eq!(playback.advance(60.0, &Metronome), None);
        assert_eq!(playback.moment(&Metronome), Moment::after(6));
        assert!(!playback.is_playing());
    }

    #[test]
    fn playing_after_a_seek_goes_on_with_the_very_next_step() {
        let mut playback = Playback::default();
        playback.seek(4, &Metronome);
        playback.play_to(10);
        playback.advance(0.01, &Metronome);
        assert_eq!(playback.begun(), 5);
    }

    #[test]
    fn playing_from_the_end_starts_again() {
        let mut playback = Playback::default();
        playback.seek(99, &Metronome);
        playback.play_to(10);
        playback.advance(0.01, &Metronome);
        assert_eq!(playback.begun(), 1);
    }
}
