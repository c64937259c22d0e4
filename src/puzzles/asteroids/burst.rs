//! Drawing an explosion, and the star that marks where one was.

use std::f32::consts::TAU;

use emath::{Rot2, easing, remap_clamp};

use super::picture::Sky;
use super::rock::CORNERS;
use crate::engine::Random;
use crate::scene::{Pos2, Stroke, Vec2};

impl Sky<'_> {
    /// Draws an asteroid that flashes and flies to pieces as `phase` goes from 0 to 1.
    pub(super) fn burst(&mut self, index: usize, center: Pos2, radius: f32, phase: f32) {
        if phase >= 1.0 {
            return;
        }
        let (colors, spread, left) = (&self.palette.bodies, easing::cubic_out(phase), 1.0 - phase);
        for reach in [2.0, 1.7, 1.4] {
            self.scene.fill_circle(
                center,
                radius * reach * (0.5 + 0.6 * spread),
                colors.ember.faded(0.12 * left),
            );
        }
        let wave =
            Stroke::new((radius * 0.07 * left).max(0.5), colors.flash.faded(0.8 * left * left));
        self.scene.outline_circle(center, radius * (1.0 + 1.7 * spread), wave);
        self.shards(index, center, radius, phase);
        let blaze =
            remap_clamp(phase, 0.0..=0.12, 0.5..=1.0) * remap_clamp(phase, 0.25..=0.6, 1.0..=0.0);
        if blaze > 0.0 {
            self.scene.spark(center, radius * 1.45 * blaze, colors.ember);
            self.scene.spark(center, radius * 1.15 * blaze, colors.flash);
        }
    }

    /// Draws the wedges of a rock, each of which flies off and tumbles at its own speed.
    fn shards(&mut self, index: usize, center: Pos2, radius: f32, phase: f32) {
        let (corners, mut random) = (self.corners(index, radius), Random::new(index as u64));
        let ([light, dark], spread) = (self.shades(index), easing::quadratic_out(phase));
        for corner in 0..CORNERS {
            let [speed, spin] = [(); 2].map(|()| random.below(100) as f32 / 100.0);
            let wedge = [Vec2::ZERO, corners[corner], corners[(corner + 1) % CORNERS]];
            let middle = (wedge[1] + wedge[2]) / 3.0;
            let at = center + middle * (1.0 + spread * (2.2 + 2.2 * speed));
            let (turn, size) = (Rot2::from_angle((spin - 0.5) * 7.0 * phase), 1.0 - spread * 0.75);
            let color = light.mix(dark, speed).faded(remap_clamp(phase, 0.6..=1.0, 1.0..=0.0));
            self.scene.polygon(wedge.map(|it| at + turn * (it - middle) * size), color);
            let ember =
                center + Rot2::from_angle(0.35) * middle * (1.0 + spread * (3.0 + 2.5 * spin));
            self.scene.fill_circle(ember, radius * 0.06 * (1.0 - phase), self.palette.bodies.flash);
        }
    }

    pub(super) fn star(&mut self, center: Pos2, radius: f32, stroke: Stroke) {
        let points: [Pos2; 2 * CORNERS] = std::array::from_fn(|point| {
            let reach = if point % 2 == 0 { radius } else { radius * 0.68 };
            center + Vec2::angled(TAU * (point as f32 / (2 * CORNERS) as f32 - 0.25)) * reach
        });
        self.closed_line(&points, stroke);
    }
}
