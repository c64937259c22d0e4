//! Drawing one block.

use std::f32::consts::PI;

use emath::{Rot2, remap_clamp};

use crate::engine::Random;
use crate::scene::{Color, Palette, Rect, Scene, Stroke, Text, Vec2, vec2};

/// The four corners of a square, as offsets from its middle.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];

/// Which of a landed block's four windows are lit, as a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Lights(u8);

impl Lights {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(0b1111);

    /// One or two windows, which differ between neighbours.
    pub(super) fn of(column: usize, row: usize) -> Self {
        Self([0b1001, 0b0010, 0b0110, 0b0100, 0b1001, 0b1000, 0b0110][(column * 3 + row * 5) % 7])
    }
}

/// The square that a block takes in its cell.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    rect: Rect,
    palette: &'static Palette,
    /// Whether it is shaded and bears a mark. Without that it is one flat shape.
    has_detail: bool,
}

impl Tile {
    pub(super) fn in_cell(cell: Rect, palette: &'static Palette, has_detail: bool) -> Self {
        Self { rect: cell.shrink((cell.width() * 0.07).max(0.5)), palette, has_detail }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { rect: self.rect.scale_from_center(factor), ..self }
    }

    /// The tile as a landing squashes it and lets it go, while `rest` goes from 0 to 1.
    pub(super) fn squashed(self, rest: f32) -> Self {
        let give = (rest * PI).sin().max(0.0) * self.side();
        let rect = self.rect.expand2(vec2(give * 0.04, 0.0));
        Self { rect: rect.with_min_y(rect.top() + give * 0.13), ..self }
    }

    /// Draws a block. As `settled` goes from 0 to 1, its arrow gives way to windows.
    pub(super) fn block(self, scene: &mut Scene, settled: f32, lights: Lights) {
        let colors = &self.palette.bodies;
        self.body(scene, [0, 1].map(|end| colors.hanging[end].mix(colors.landed[end], settled)));
        if self.has_detail && settled < 0.5 {
            self.arrow(scene, self.palette.cell.faded(1.0 - 2.0 * settled));
        } else if self.has_detail {
            for (window, corner) in CORNERS.into_iter().enumerate() {
                let center = self.rect.center() + corner * vec2(0.16, 0.17) * self.rect.size();
                let pane = Rect::from_center_size(center, vec2(0.19, 0.22) * self.rect.size());
                let color = colors.panes[usize::from(lights.0 >> window & 1)];
                scene.fill_rect(pane, self.side() * 0.035, color.faded(2.0 * settled - 1.0));
            }
        }
    }

    /// Draws a block of the puzzle, pale, so that a player's prediction stands out from it.
    pub(super) fn pale(self, scene: &mut Scene) {
        self.body(scene, [pale_color(self.palette); 2]);
        if self.has_detail {
            self.arrow(scene, self.palette.entry.ink);
        }
    }

    /// Draws the streak above a block that has fallen this many rows.
    pub(super) fn trail(self, scene: &mut Scene, rows: f32, strength: f32) {
        let length = self.side() * rows.min(0.5 + rows * 0.2).min(1.4);
        if self.has_detail && length * strength >= 1.0 {
            let streak = self.rect.shrink2(vec2(self.side() * 0.1, 0.0));
            let streak = streak.with_max_y(streak.top() + 2.0).with_min_y(streak.top() - length);
            let color = self.palette.bodies.hanging[0];
            scene.shaded_rect(streak, 0.0, [color.faded(0.0), color.faded(0.4 * strength)]);
        }
    }

    /// Draws the mark that a vanished block leaves.
    pub(super) fn vanished(self, scene: &mut Scene, opacity: f32) {
        scene.fill_rect(self.rect, self.radius(), vanished_color(self.palette).faded(opacity));
        if self.has_detail {
            let (center, reach) = (self.rect.center(), Vec2::splat(self.side() * 0.2));
            let pen = self.pen(self.palette.concluded.ink.faded(opacity));
            scene.line([center - reach, center + reach], pen);
        }
    }

    /// Draws a landed block that glows, and then flies apart, as `phase` goes from 0 to 1. `seed`
    /// chooses how its pieces fly.
    pub(super) fn bursting(self, scene: &mut Scene, phase: f32, lights: Lights, seed: u64) {
        let colors = &self.palette.bodies;
        let burst = remap_clamp(phase, 0.35..=1.0, 0.0..=1.0);
        if burst <= 0.0 {
            let glow = phase / 0.35;
            let swollen = self.scaled(1.0 + 0.1 * glow);
            swollen.block(scene, 1.0, lights);
            return scene.fill_rect(swollen.rect, swollen.radius(), colors.flash.faded(glow));
        }
        self.vanished(scene, burst);
        if burst >= 1.0 {
            return;
        }
        let (color, left) = (colors.flash.mix(colors.ember, burst * 1.5), 1.0 - burst);
        if !self.has_detail {
            return self.scaled(left).body(scene, [color; 2]);
        }
        let (mut random, spread) = (Random::new(seed), emath::easing::cubic_out(burst));
        for corner in CORNERS {
            let [across, up, spin] = [(); 3].map(|()| random.below(100) as f32 / 100.0);
            let thrown = vec2(corner.x * 0.2 + across - 0.5, -0.1 - 0.8 * up) * spread;
            let path = corner * 0.27 + thrown + vec2(0.0, 0.6 * burst * burst);
            let (center, turn) = (
                self.rect.center() + path * self.side(),
                Rot2::from_angle((spin - 0.5) * 6.0 * burst),
            );
            let turned = |it: Vec2| center + turn * it * self.side() * 0.26 * left;
            scene.polygon([0, 1, 3, 2].map(|at| turned(CORNERS[at])), color);
        }
    }

    /// Draws the number that the block gets as its column is counted.
    pub(super) fn number(self, scene: &mut Scene, number: usize) {
        let digits = number.to_string().len() as f32;
        let size = (self.side() * (0.42_f32).min(1.05 / digits)).round();
        scene.fill_circle(self.rect.center(), self.side() * 0.37, self.palette.disc);
        scene.text(Text::new(number, self.rect.center(), size, Palette::LIGHT.text).bold());
    }

    fn side(self) -> f32 {
        self.rect.width()
    }

    fn radius(self) -> f32 {
        if self.side() < 7.0 { 0.0 } else { self.side() * 0.14 }
    }

    fn pen(self, color: Color) -> Stroke {
        Stroke::new((self.side() * 0.045).max(1.3), color)
    }

    fn body(self, scene: &mut Scene, [top, bottom]: [Color; 2]) {
        if self.has_detail && top != bottom {
            scene.shaded_rect(self.rect, self.radius(), [top, bottom]);
        } else {
            scene.fill_rect(self.rect, self.radius(), top.mix(bottom, 0.5));
        }
    }

    fn arrow(self, scene: &mut Scene, color: Color) {
        let points = [vec2(-0.13, -0.06), vec2(0.0, 0.07), vec2(0.13, -0.06)];
        scene.line(points.map(|it| self.rect.center() + it * self.side()), self.pen(color));
    }
}

pub(super) fn pale_color(palette: &Palette) -> Color {
    palette.entry.tint.mix(palette.bodies.hanging[0], if palette.dark { 0.0 } else { 0.3 })
}

pub(super) fn vanished_color(palette: &Palette) -> Color {
    palette.concluded.tint.mix(palette.concluded.ink, 0.14)
}
