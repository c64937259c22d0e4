//! The flight on the stage: the row as it set off above, and the asteroids in flight below.

use super::flight::Flight;
use super::layout;
use super::picture::Sky;
use super::rock::RockAppearance;
use super::run::RowRun;
use super::wrapped::Lines;
use crate::engine::Moment;
use crate::scene::{Camera, Scene, Stage};

/// How long before the end of its step an explosion begins, and how long it lasts, in flight time.
/// A step thus ends on the height of the flash.
const FLASH: f64 = 0.13;
const BURST: f64 = 0.75;

impl Flight {
    pub(super) fn draw(&self, moment: Moment, stage: &Stage) -> Scene {
        let (row, time) = (&self.fates().row, self.time(moment));
        if stage.is_export {
            let lines = Lines::for_run(self.places());
            return lines.draw(row, 0.0, stage, |sky| {
                sky.time = time as f32;
                for (index, value) in row.values().iter().enumerate() {
                    if let Some(appearance) = self.in_flight(index, time) {
                        lines.rock(sky, index, self.shift(value.signum(), time), appearance);
                    }
                }
            });
        }
        let (mut sky, lens) = (Sky::of_run(row, stage), self.lens(moment, stage));
        // Zoom and pan belong to the flight, so the strip only follows the run.
        let unmoved = Stage { camera: Camera::default(), ..*stage };
        let strip_lens = layout::strip_lens(row.len(), self.focus(moment), &unmoved);
        let in_row = |index| self.in_row(index, moment);
        sky.strip(stage, &strip_lens, self.first_number(), in_row);
        sky.lane(layout::lane(&lens));
        sky.time = time as f32;
        // Explosions go over the asteroids that survive them.
        for (is_whole, way) in [(true, 1), (true, -1), (false, 1), (false, -1)] {
            sky.draw(&lens, self.shift(way, time), |index| {
                let appearance = self.in_flight(index, time)?;
                let is_its_turn = row.values()[index].signum() == way
                    && (appearance == RockAppearance::Flying) == is_whole;
                is_its_turn.then_some(appearance)
            });
        }
        sky.scene
    }

    /// How the asteroid at `index` looks at `time`; `None` once its pieces have faded.
    fn in_flight(&self, index: usize, time: f64) -> Option<RockAppearance> {
        match (time - self.explodes_at(index) + FLASH) / BURST {
            ..0.0 => Some(RockAppearance::Flying),
            phase => (phase < 1.0).then_some(RockAppearance::Bursting(phase as f32)),
        }
    }

    /// How the asteroid at `index` looks in the strip.
    fn in_row(&self, index: usize, moment: Moment) -> RockAppearance {
        let Some(step) = moment.step() else { return RockAppearance::Flying };
        // A step's meetings are in the order of the row, and none lies inside another.
        let meetings = self.meetings(step);
        let next = meetings.get(meetings.partition_point(|it| (it.pair[1] as usize) < index));
        match next {
            Some(meeting) if meeting.pair.contains(&(index as u32)) => RockAppearance::Used,
            _ if (self.fates().ends[index] as usize) < step => RockAppearance::Gone,
            _ => RockAppearance::Flying,
        }
    }
}
