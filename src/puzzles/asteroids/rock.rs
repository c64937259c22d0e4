//! Drawing one asteroid.

use std::f32::consts::TAU;

use emath::Rot2;

use super::picture::Sky;
use super::run::signed;
use crate::engine::Random;
use crate::scene::{Color, Icon, Lens, Meaning, Palette, Pos2, Rect, Stroke, Text, Vec2, vec2};

pub(super) const CORNERS: usize = 9;
/// The colour of a value on its rock, which is light in every palette.
const INK: Color = Palette::LIGHT.text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RockAppearance {
    Flying,
    /// The step uses the asteroid.
    Used,
    /// The player says that the asteroid survives.
    Picked,
    /// The asteroid is known to survive.
    Survivor,
    /// The asteroid has left its place for the stack.
    Outline,
    /// The asteroid is exploding, from 0 (whole) to 1 (nothing).
    Bursting(f32),
    /// The step has destroyed the asteroid, whose mark shows with this opacity.
    Destroyed(f32),
    /// An earlier step has destroyed the asteroid.
    Gone,
}

/// The size at which a value fits the room that its rock has.
pub(super) fn label_size(value: i32, pitch: f32) -> f32 {
    (pitch * 0.32).min(pitch * 1.5 / signed(value).chars().count() as f32)
}

impl Sky<'_> {
    fn share(&self, index: usize) -> f32 {
        (self.row.values()[index].unsigned_abs() as f32 / self.row.largest() as f32).sqrt()
    }

    /// The radius of an asteroid that has `pitch` points of room.
    pub(super) fn radius(&self, index: usize, pitch: f32) -> f32 {
        pitch * (0.23 + 0.195 * self.share(index))
    }

    /// 1 for an asteroid that flies right, and −1 for one that flies left.
    fn way(&self, index: usize) -> f32 {
        self.row.values()[index].signum() as f32
    }

    pub(super) fn shades(&self, index: usize) -> [Color; 2] {
        self.palette.bodies.rocks[usize::from(self.way(index) < 0.0)]
    }

    /// Draws an asteroid as a bar: upwards if it flies right, and downwards if it flies left.
    pub(super) fn bar(
        &mut self,
        index: usize,
        foot: Pos2,
        lens: &Lens,
        appearance: RockAppearance,
    ) {
        let color = match appearance {
            RockAppearance::Gone | RockAppearance::Destroyed(_) => return,
            RockAppearance::Used | RockAppearance::Bursting(_) => self.palette.disc,
            RockAppearance::Picked => self.palette.text,
            RockAppearance::Survivor => self.palette.concluded.ink,
            RockAppearance::Flying | RockAppearance::Outline => self.shades(index)[1],
        };
        let length = 2.0 + (lens.window.height() / 2.0 - 28.0).max(12.0) * self.share(index);
        let half = (lens.scale * 0.4).max(0.6);
        let tip = foot + vec2(half, -length * self.way(index));
        self.scene.fill_rect(Rect::from_two_pos(foot - vec2(half, 0.0), tip), 0.0, color);
    }

    /// Draws the asteroid at `index` with its value. `pitch` is the width of the room that it has.
    pub(super) fn rock(
        &mut self,
        index: usize,
        center: Pos2,
        pitch: f32,
        appearance: RockAppearance,
    ) {
        let (palette, radius) = (self.palette, self.radius(index, pitch));
        let ink = match appearance {
            RockAppearance::Gone => {
                self.star(center, radius * 1.1, Stroke::new(1.2, palette.muted.faded(0.45)));
                palette.muted
            }
            RockAppearance::Destroyed(opacity) => {
                let ink = palette.concluded.ink.faded(opacity);
                self.star(center, radius * 1.15, Stroke::new((pitch * 0.014).max(1.5), ink));
                ink
            }
            RockAppearance::Outline => {
                let edge = Stroke::new(1.5, self.shades(index)[1]);
                self.closed_line(&self.corners(index, radius).map(|it| center + it), edge);
                palette.muted
            }
            RockAppearance::Bursting(phase) => {
                self.burst(index, center, radius, phase);
                INK.faded(emath::remap_clamp(phase, 0.25..=0.4, 1.0..=0.0))
            }
            RockAppearance::Flying
            | RockAppearance::Used
            | RockAppearance::Picked
            | RockAppearance::Survivor => {
                self.whole_rock(index, center, pitch, appearance);
                INK
            }
        };
        if ink.0[3] > 0 {
            self.label(index, center, pitch, ink);
        }
    }

    fn whole_rock(&mut self, index: usize, center: Pos2, pitch: f32, appearance: RockAppearance) {
        let (palette, radius) = (self.palette, self.radius(index, pitch));
        let card = match appearance {
            RockAppearance::Picked => Some(palette.entry),
            RockAppearance::Survivor => Some(palette.concluded),
            _ => None,
        };
        if let Some(meaning) = card {
            self.card(center, pitch, meaning);
        }
        if self.time > 0.0 {
            self.wake(index, center, radius);
        }
        self.boulder(index, center, radius);
        if appearance == RockAppearance::Used {
            let pen = Stroke::new((pitch * 0.02).clamp(2.0, 3.0), palette.disc);
            self.scene.outline_circle(center, radius + pitch * 0.05, pen);
        }
        if self.has_arrows {
            let (below, way) =
                (center + vec2(0.0, pitch * 0.59), vec2(self.way(index) * pitch * 0.15, 0.0));
            let color = if palette.dark { self.shades(index)[0] } else { palette.muted };
            self.scene.arrow(
                below - way,
                below + way,
                Stroke::new((pitch * 0.02).max(1.3), color),
                false,
            );
        }
    }

    fn card(&mut self, center: Pos2, pitch: f32, meaning: Meaning) {
        let card =
            Rect::from_center_size(center + vec2(0.0, pitch * 0.08), vec2(0.94, 1.26) * pitch);
        let radius = (pitch * 0.12).min(14.0);
        self.scene.fill_rect(card, radius, meaning.tint);
        self.scene.outline_rect(
            card,
            radius,
            Stroke::new((pitch * 0.02).clamp(1.0, 2.0), meaning.ink),
        );
        self.scene.guess_badge(
            Icon::Tick,
            card.center_top(),
            (pitch * 0.11).clamp(5.0, 14.0),
            meaning,
        );
    }

    /// Draws the streaks behind an asteroid in flight.
    fn wake(&mut self, index: usize, center: Pos2, radius: f32) {
        let back = -self.way(index) * radius;
        let color = self.shades(index)[0].faded((self.time * 4.0).min(1.0) * 0.25);
        for (down, length) in [(-0.5, 1.5), (0.0, 1.9), (0.5, 1.6)] {
            let (root, half) = (center + vec2(0.0, down * radius), vec2(0.0, radius * 0.12));
            self.scene.polygon([root - half, root + vec2(back * length, 0.0), root + half], color);
        }
    }

    fn label(&mut self, index: usize, center: Pos2, pitch: f32, ink: Color) {
        let value = self.row.values()[index];
        let mut text = Text::new(signed(value), center, label_size(value, pitch), ink).bold();
        if text.size < 7.0 {
            return;
        }
        let fitting =
            self.radius(index, pitch) * 1.5 / (text.text.chars().count() as f32 * 0.62).max(1.3);
        if fitting >= self.least_inner_label || fitting >= text.size {
            text.size = text.size.min(fitting);
        } else {
            text.at.y -= pitch * 0.58;
            text.color = if ink == INK { self.palette.text } else { ink };
        }
        self.scene.text(text);
    }

    fn turn(&self, index: usize) -> Rot2 {
        Rot2::from_angle(self.time * self.way(index) * 0.45)
    }

    /// An asteroid's corners, from its middle. Each keeps its own, so that the eye can follow it.
    pub(super) fn corners(&self, index: usize, radius: f32) -> [Vec2; CORNERS] {
        let mut random = Random::new(index as u64);
        let first = random.below(100) as f32;
        std::array::from_fn(|corner| {
            let reach = 0.93 + random.below(11) as f32 / 100.0;
            let angle =
                first + (corner as f32 + random.below(20) as f32 / 100.0) * TAU / CORNERS as f32;
            self.turn(index) * Vec2::angled(angle) * reach * radius
        })
    }

    fn boulder(&mut self, index: usize, center: Pos2, radius: f32) {
        let (corners, [light, dark]) =
            (self.corners(index, radius).map(|it| center + it), self.shades(index));
        self.scene.shaded(corners, [light, dark]);
        let edge = if self.palette.dark { light } else { dark.mix(INK, 0.15) };
        self.closed_line(&corners, Stroke::new((radius * 0.025).max(1.0), edge));
        for (place, size) in [(vec2(0.38, -0.56), 0.115), (vec2(-0.56, 0.46), 0.085)] {
            let at = center + self.turn(index) * place * radius;
            self.scene.fill_circle(at, size * radius, dark.mix(INK, 0.25).faded(0.6));
        }
    }

    pub(super) fn closed_line(&mut self, corners: &[Pos2], stroke: Stroke) {
        // Going on past the start gives the outline its last corner.
        self.scene.line([corners, &corners[..2]].concat(), stroke);
    }
}
