//! Drawing one asteroid.

use std::f32::consts::TAU;

use super::picture::{RockAppearance, Sky};
use super::run::signed;
use crate::engine::Random;
use crate::scene::{Color, Pos2, Rect, Stroke, Text, Vec2, vec2};

/// The size at which a value fits the room that its rock has.
pub(super) fn label_size(value: i32, pitch: f32) -> f32 {
    (pitch * 0.3).min(pitch * 1.5 / signed(value).chars().count() as f32)
}

impl Sky<'_> {
    fn share(&self, index: usize) -> f32 {
        (self.row.values()[index].unsigned_abs() as f32 / self.row.largest() as f32).sqrt()
    }

    /// Draws an asteroid as a bar: upwards if it flies right, and downwards if it flies left.
    pub(super) fn bar(&mut self, index: usize, foot: Pos2, appearance: RockAppearance) {
        let rightward = self.row.values()[index] > 0;
        let color = match appearance {
            RockAppearance::Gone | RockAppearance::Fading(_) => return,
            RockAppearance::Picked | RockAppearance::InHand | RockAppearance::Bursting(_) => {
                self.palette.bodies.flash
            }
            _ => self.palette.bodies.rocks[usize::from(!rightward)],
        };
        let length = (2.0 + self.lens.window.height() * 0.4 * self.share(index))
            * if rightward { -1.0 } else { 1.0 };
        let half = (self.lens.scale * 0.4).max(0.6);
        self.scene.fill_rect(
            Rect::from_two_pos(foot - vec2(half, 0.0), foot + vec2(half, length)),
            0.0,
            color,
        );
    }

    /// Draws the asteroid at `index` with its value. `pitch` is the width of the room that it has.
    pub(super) fn rock(
        &mut self,
        index: usize,
        center: Pos2,
        pitch: f32,
        appearance: RockAppearance,
    ) {
        let (value, palette) = (self.row.values()[index], self.palette);
        let (radius, faint) = (
            pitch * (0.2 + 0.24 * self.share(index)),
            palette.bodies.space.mix(palette.bodies.space.ink(), 0.62),
        );
        let color = palette.bodies.rocks[usize::from(value < 0)];
        let label = |color| {
            let size = label_size(value, pitch);
            (size >= 7.0).then(|| Text::new(signed(value), center, size, color).bold())
        };
        let text = match appearance {
            RockAppearance::Gone => {
                self.scene.cross(
                    center + vec2(0.0, pitch * 0.34),
                    pitch * 0.07,
                    Stroke::new(1.5, faint),
                );
                label(faint)
            }
            RockAppearance::Stacked => {
                self.scene.outline_circle(center, radius, Stroke::new(1.5, color));
                label(faint)
            }
            RockAppearance::Fading(age) => {
                self.scene.spark(
                    center,
                    radius * (1.2 + age * 0.5),
                    palette.bodies.flash.faded(1.0 - age),
                );
                None
            }
            RockAppearance::Bursting(phase) => {
                if phase < 1.0 {
                    self.boulder(index, center, radius * (1.0 - phase), color);
                }
                self.scene.spark(center, radius * 1.35 * phase, palette.bodies.flash);
                label(Color::hex(0))
            }
            RockAppearance::Flying | RockAppearance::InHand | RockAppearance::Picked => {
                self.boulder(index, center, radius, color);
                let (way, below) = (
                    vec2(value.signum() as f32 * pitch * 0.17, 0.0),
                    center + vec2(0.0, pitch * 0.58),
                );
                let pen = Stroke::new(
                    (pitch * 0.028).max(1.2),
                    if palette.bodies.space.ink() == Color::hex(0) { faint } else { color },
                );
                self.scene.arrow(below - way, below + way, pen, false);
                self.ring(center, radius + pitch * 0.05, appearance);
                label(color.ink())
            }
        };
        let Some(mut text) = text else { return };
        let room = if matches!(appearance, RockAppearance::Gone) { pitch } else { radius * 1.75 };
        let fitting = room / (text.text.chars().count() as f32 * 0.62).max(1.2);
        if fitting >= self.least_inner_label || fitting >= text.size {
            text.size = text.size.min(fitting);
        } else {
            (text.at.y, text.color) = (center.y - pitch * 0.58, palette.bodies.space.ink());
        }
        self.scene.text(text);
    }

    fn ring(&mut self, center: Pos2, radius: f32, appearance: RockAppearance) {
        let color = match appearance {
            RockAppearance::InHand => self.palette.bodies.flash,
            RockAppearance::Picked => Color::hex(0x7ddf7d),
            _ => return,
        };
        self.scene.outline_circle(center, radius, Stroke::new(2.5, color));
        if appearance == RockAppearance::Picked {
            let (badge, reach) =
                (center + vec2(0.72, -0.72) * radius, (radius * 0.3).clamp(5.0, 10.0));
            self.scene.fill_circle(badge, reach, color);
            let tick =
                [vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.5, -0.4)].map(|at| badge + at * reach);
            self.scene.line(tick, Stroke::new(1.8, color.ink()));
        }
    }

    /// Draws an asteroid's body. Each asteroid keeps its own outline, so that the eye can follow
    /// it.
    fn boulder(&mut self, index: usize, center: Pos2, radius: f32, color: Color) {
        const CORNERS: usize = 9;
        let mut random = Random::new(index as u64);
        let turn = random.below(100) as f32;
        let outline: [Vec2; CORNERS] = std::array::from_fn(|corner| {
            let reach = 0.92 + random.below(12) as f32 / 100.0;
            Vec2::angled(turn + corner as f32 * TAU / CORNERS as f32) * reach * radius
        });
        let shadow = color.mix(Color::hex(0), 0.3);
        self.scene.polygon(outline.map(|corner| center + corner), shadow);
        self.scene.polygon(
            outline.map(|corner| center + corner * 0.88 - vec2(0.05, 0.06) * radius),
            color,
        );
        for (x, y, size) in [(-0.3, -0.58, 0.12), (0.36, 0.52, 0.09)] {
            self.scene.fill_circle(
                center + vec2(x, y) * radius,
                size * radius,
                color.mix(shadow, 0.6),
            );
        }
    }
}
