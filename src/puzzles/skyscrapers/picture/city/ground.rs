//! The plinth under the city, and what is painted or stands on it: plots, rules, clues and lamps.

use std::f32::consts::TAU;

use super::City;
use super::eye::CORNERS;
use crate::scene::{Color, Pos2, Scene, Stroke, Text, Vec2};
use crate::skyscrapers::model::{Clue, PARK, Parity};
use crate::skyscrapers::picture::ClueState;
use crate::skyscrapers::picture::annotations::chevron;
use crate::skyscrapers::picture::painter::DARK_INK;
use crate::skyscrapers::picture::regions::borders;

impl City<'_> {
    pub(super) fn draw_ground(&self, scene: &mut Scene) {
        let (picture, palette) = (self.picture, self.palette);
        self.draw_plinth(scene);
        for cell in picture.puzzle.cells() {
            let color = match picture.cells[cell].value {
                _ if picture.is_lit(cell) => palette.city.plot.mix(palette.disc, 0.55),
                Some(PARK) => palette.city.lawn.mix(palette.city.leaves, 0.2),
                _ => palette.city.plot,
            };
            scene.polygon(self.eye.square(self.ground(cell), 0.44, 0.0), color);
        }
        if self.has_numbers {
            self.draw_rules(scene);
            self.draw_lamps(scene);
            picture.puzzle.clues().for_each(|(clue, value)| self.draw_clue(scene, clue, value));
        }
    }

    fn draw_plinth(&self, scene: &mut Scene) {
        let (palette, half) = (self.palette, self.half_plinth());
        let (dark, shares) = match palette.dark {
            true => (palette.canvas, 0.45..=0.8),
            false => (palette.muted.mix(palette.city.shadow, 0.5), 0.18..=0.3),
        };
        for wall in self.eye.walls(Vec2::ZERO, half) {
            let side = wall.patch([0.0, 1.0], [-self.plinth_depth() * self.eye.scale, 0.5]);
            scene.polygon(
                side,
                palette.city.plinth.mix(dark, emath::lerp(shares.clone(), wall.shade)),
            );
        }
        scene.polygon(self.eye.square(Vec2::ZERO, half, 0.0), palette.city.plinth);
    }

    /// Regions, marks and signs, painted on the ground.
    fn draw_rules(&self, scene: &mut Scene) {
        let (ruleset, palette) = (self.picture.puzzle.ruleset(), self.palette);
        let mut paint = |points: &[Vec2], color| {
            let points = Vec::from_iter(points.iter().map(|&point| self.eye.project(point, 0.0)));
            scene.line(points, Stroke::new((self.eye.scale * 0.025).max(1.5), color));
        };
        for &(cell, parity) in ruleset.parities() {
            let (corners, radius) = if parity == Parity::Odd { (24_u8, 0.45) } else { (4, 0.57) };
            let corner = |at: u8| Vec2::angled(TAU * (f32::from(at) + 0.5) / f32::from(corners));
            let outline = (0..=corners).map(|at| self.ground(cell) + corner(at) * radius);
            paint(&Vec::from_iter(outline), palette.muted);
        }
        for (cell, step) in self.picture.regions.iter().flat_map(borders) {
            let middle = self.ground(cell) + step / 2.0;
            paint(&[middle - step.rot90() / 2.0, middle + step.rot90() / 2.0], palette.muted);
        }
        for sign in ruleset.inequalities() {
            let [lower, higher] = [sign.lower, sign.higher].map(|cell| self.ground(cell));
            let points = chevron(((lower + higher) / 2.0).to_pos2(), (lower - higher) * 0.3);
            paint(&points.map(Pos2::to_vec2), palette.text);
        }
    }

    /// A lamp at the end of each street. They come on before the windows do.
    fn draw_lamps(&self, scene: &mut Scene) {
        let glow = (self.lit * 5.0).min(1.0);
        if glow <= 0.0 {
            return;
        }
        let (size, reach) = (self.picture.puzzle.size(), self.side() / 2.0 + 0.1);
        let radius = (self.eye.scale * 0.026).max(1.2);
        for (side, street) in (0..4).flat_map(|side| (0..size).map(move |street| (side, street))) {
            let [from, to] = [side, side + 1].map(|corner| CORNERS[corner % 4] * reach);
            let at = self.eye.project(from + (to - from) * f32::from(street) / self.side(), 0.0);
            scene.fill_circle(at, 3.0 * radius, self.palette.disc.faded(0.2 * glow));
            scene.fill_circle(at, radius, Color::hex(0xffe7a8).faded(glow));
        }
    }

    fn draw_clue(&self, scene: &mut Scene, clue: Clue, value: u16) {
        let (palette, look) = (self.palette, self.picture.clue_appearance(clue));
        let outwards = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT][clue.side as usize];
        let first = self.ground(clue.cell(0, self.picture.puzzle.size()));
        let at = self.eye.project(first + outwards * 0.98, 0.0);
        let size = (self.eye.scale * 0.28).max((self.eye.scale * 0.42).min(13.0));
        let disc = match look.state {
            ClueState::Used => Some((palette.disc, DARK_INK)),
            ClueState::Broken => Some((palette.wrong.ink, palette.cell)),
            ClueState::Plain | ClueState::Spare => None,
        };
        disc.inspect(|&(fill, _)| scene.fill_circle(at, size * 0.8, fill));
        scene.text(Text::new(value, at, size, disc.map_or(palette.text, |(_, ink)| ink)).bold());
    }
}
