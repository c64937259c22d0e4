//! The row in small: as it is set, with the player's picks, or its survivors by night.

use super::Asteroids;
use super::guess::Guess;
use super::picture::Sky;
use super::rock::RockAppearance;
use crate::engine::Progress;
use crate::scene::{Scene, Stage, Vec2, vec2};

/// The most asteroids that are shown. Of a longer row, the first are.
const MOST_SHOWN: usize = 10;
/// The most asteroids on one line.
const LINE: usize = 5;
/// The longest row that is solved for its thumbnail, which must be quick to draw.
const MOST_SOLVED: usize = 10_000;

pub(super) fn thumbnail(row: &Asteroids, progress: &Progress, stage: &Stage) -> Scene {
    if !progress.solved {
        let guess = Guess { row, sheet: &progress.sheet };
        return in_lines(Sky::of_theme(row, stage), |index| match guess.is_picked(index) {
            true => RockAppearance::Picked,
            false => RockAppearance::Flying,
        });
    }
    let survivors = match row.len() <= MOST_SOLVED {
        true => row.changed(|values| *values = row.solve()),
        false => row.clone(),
    };
    match survivors.len() {
        0 => in_lines(Sky::with_planet(row, stage), |_| RockAppearance::Destroyed(1.0)),
        _ => in_lines(Sky::with_planet(&survivors, stage), |_| RockAppearance::Flying),
    }
}

fn in_lines(mut sky: Sky, appearance: impl Fn(usize) -> RockAppearance) -> Scene {
    let (count, size) = (sky.row.len().min(MOST_SHOWN), sky.scene.size);
    let lines = count.div_ceil(LINE).max(1);
    let in_line = count.div_ceil(lines);
    let pitch = (size * 0.92 / vec2(in_line.max(2) as f32, lines as f32 * 1.4)).min_elem();
    sky.least_inner_label = 0.0;
    for index in 0..count {
        let (line, place) = (index / in_line, index % in_line);
        let length = in_line.min(count - line * in_line);
        let from_middle = vec2(place as f32, line as f32)
            - (vec2(length as f32, lines as f32) - Vec2::splat(1.0)) / 2.0;
        let center = size / 2.0 + (from_middle * vec2(1.0, 1.4) - vec2(0.0, 0.1)) * pitch;
        sky.rock(index, center.to_pos2(), pitch, appearance(index));
    }
    sky.scene
}
