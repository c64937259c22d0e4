//! The small picture beside a step's words: two neighbours, and whether and how they meet.

use std::cmp::Ordering;

use super::Asteroids;
use super::layout::MARGIN;
use super::picture::Sky;
use super::rock::RockAppearance;
use crate::engine::msg;
use crate::scene::{Align, Scene, Stage, Text, pos2, vec2};

const LEAST_HEIGHT: f32 = 96.0;
/// A wider space is a strip under the board, whose height the words need.
const WIDEST: f32 = 600.0;

/// The asteroid at `right`, and its neighbour on the left if it has one.
pub(super) fn pair(
    row: &Asteroids,
    left: Option<usize>,
    right: usize,
    stage: &Stage,
) -> Option<Scene> {
    let size = vec2(stage.size.x, (stage.size.x * 0.46).min(stage.size.y).round());
    if size.y < LEAST_HEIGHT || size.x > WIDEST {
        return None;
    }
    let mut sky = Sky::space(row, &Stage { size, ..*stage });
    // A long number stands above its asteroid.
    let top = if row.largest() >= 100 { 52.0 } else { 36.0 };
    let (palette, pitch) = (sky.palette, (size.y - top - 8.0) / 1.3);
    let at = |across: f32| pos2(size.x * across, top + pitch * 0.5);
    let values = left.map(|left| [left, right].map(|index| row.values()[index]));
    let fly_right = values.map(|both| both.map(|value| value > 0));
    let caption = match fly_right {
        None => "rocks-figure-alone",
        Some([true, false]) => "rocks-figure-meet",
        Some([false, true]) => "rocks-figure-apart",
        Some(_) => "rocks-figure-same-way",
    };
    let caption = sky.words(&msg!(caption), pos2(MARGIN, 22.0), 12.0, palette.muted);
    sky.scene.text(caption.aligned(Align::Min));
    if let Some(left) = left {
        sky.rock(left, at(0.22), pitch, RockAppearance::Flying);
    }
    sky.rock(right, at(if left.is_some() { 0.78 } else { 0.5 }), pitch, RockAppearance::Flying);
    if let Some(values) = values.filter(|_| fly_right == Some([true, false])) {
        let [left, right] = values.map(i32::unsigned_abs);
        let sign = match left.cmp(&right) {
            Ordering::Less => '<',
            Ordering::Equal => '=',
            Ordering::Greater => '>',
        };
        let sizes = format!("{left} {sign} {right}");
        let fitting = (size.x * 0.56 - pitch) / (sizes.len() as f32 * 0.58);
        let words = if fitting < 12.0 { sign.to_string() } else { sizes };
        let size = if fitting < 12.0 { 26.0 } else { fitting.min(26.0).floor() };
        sky.scene.text(Text::new(words, at(0.5), size, palette.used.ink).bold());
    }
    Some(sky.scene)
}
