//! The city's buildings and trees.
//!
//! Most windows of a large city are hidden. So the buildings are worked out from the nearest, each
//! leaving out what the nearer ones cover, and are then drawn from the farthest.

use super::eye::Wall;
use super::{City, HALF_TOWER};
use crate::engine::Order;
use crate::scene::{Color, Palette, Pos2, Rect, Scene, Text, vec2};
use crate::skyscrapers::model::{Cell, PARK};
use crate::skyscrapers::picture::building::tree;
use crate::skyscrapers::picture::painter::DARK_INK;

/// The colours of the palest and of the warmest lit window.
const LIGHTS: [Color; 2] = [Color::hex(0xffe9b0), Color::hex(0xffc55c)];
/// The share of windows that light up.
const LIT_SHARE: f32 = 0.72;
/// The largest grid whose walls darken towards the street. Shading is dear to paint.
const LARGEST_SHADED: u8 = 9;

/// For each column of the stage's points, the level below which nearer buildings hide everything.
struct Cover(Vec<f32>);

impl Cover {
    fn hides(&self, point: Pos2) -> bool {
        self.0.get(point.x as usize).is_some_and(|&level| point.y > level)
    }

    fn add(&mut self, roof: [Pos2; 4]) {
        for (from, to) in (0..4).map(|at| (roof[at], roof[(at + 1) % 4])) {
            for column in from.x.ceil() as usize..(to.x as usize + 1).min(self.0.len()) {
                let level = from.lerp(to, (column as f32 - from.x) / (to.x - from.x).max(0.01)).y;
                self.0[column] = self.0[column].min(level);
            }
        }
    }
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
fn chance(seed: [usize; 5]) -> f32 {
    let mix =
        |hash: u32, part: usize| (hash ^ part as u32).wrapping_mul(0x9e37_79b1).rotate_left(13);
    (seed.into_iter().fold(0x51ed, mix).wrapping_mul(0x85eb_ca6b) >> 16) as f32 / 65536.0
}

impl City<'_> {
    pub(super) fn draw_towers(&self, scene: &mut Scene) {
        let mut cells = Vec::from_iter(self.picture.puzzle.cells());
        let nearness = |cell: Cell| self.eye.turned(self.ground(cell)).y;
        cells.order_by(|&a, &b| nearness(b).total_cmp(&nearness(a)));
        let mut cover = Cover(vec![f32::INFINITY; scene.size.x as usize + 1]);
        let plots = Vec::from_iter(cells.into_iter().map(|cell| self.plot(cell, &mut cover)));
        scene.shapes.extend(plots.into_iter().rev().flat_map(|plot| plot.shapes));
    }

    /// What stands on a cell. A building adds itself to `cover`.
    fn plot(&self, cell: Cell, cover: &mut Cover) -> Scene {
        let (look, ground, mut scene) =
            (self.picture.cells[cell], self.ground(cell), Scene::default());
        let Some(height) = look.value else { return scene };
        if height == PARK {
            let size = self.eye.scale * 0.62 * look.growth;
            tree(&mut scene, self.eye.project(ground, 0.0), size, self.palette);
            return scene;
        }
        let (city, heights) = (&self.palette.city, self.picture.puzzle.heights());
        let tallness = f32::from(height - 1) / f32::from(heights.max(2) - 1);
        let top = self.storey() * f32::from(height) * look.growth;
        for wall in self.eye.walls(ground, HALF_TOWER) {
            let color = city.low.mix(city.tall, tallness).mix(city.shadow, 0.55 * wall.shade);
            let mut whole = wall.patch([0.0, 1.0], [0.0, top * self.eye.scale]);
            // The wall reaches under the roof, or a seam would show between them.
            whole[..2].iter_mut().for_each(|corner| corner.y -= 0.5);
            if self.palette.dark && self.picture.puzzle.size() <= LARGEST_SHADED {
                scene.shaded(whole, [color, color.mix(city.shadow, 0.5)]);
            } else {
                scene.polygon(whole, color);
            }
            self.draw_windows(&mut scene, cell, &wall, (height, top), cover);
        }
        let roof = self.eye.square(ground, HALF_TOWER, top);
        let plain =
            city.roof.mix(city.low, if self.palette.dark { 0.3 * (1.0 - tallness) } else { 0.0 });
        scene.polygon(roof, self.roof_signal(cell).unwrap_or(plain));
        let (at, size) = (
            self.eye.project(ground, top),
            (self.eye.scale * 0.25).max((self.eye.scale * 0.32).min(12.0)),
        );
        let digit = Rect::from_center_size(at, vec2(0.5, 0.6) * size);
        let is_hidden = cover.hides(digit.left_bottom()) || cover.hides(digit.right_bottom());
        if self.has_numbers && size >= 7.0 && !is_hidden {
            scene.text(Text::new(height, at, size, DARK_INK).bold());
        }
        cover.add(roof);
        scene
    }

    /// The colour of a roof that says something of its cell. A dark digit must read on it, so it is
    /// the dark theme's pale ink in either theme.
    fn roof_signal(&self, cell: Cell) -> Option<Color> {
        let (look, pale) = (self.picture.cells[cell], &Palette::DARK);
        match () {
            () if look.broken => Some(pale.wrong.ink),
            () if look.changed => Some(pale.concluded.ink),
            () if look.lit => Some(pale.used.ink),
            () => (look.supposed || look.on_trial).then_some(pale.supposed.ink),
        }
    }

    /// Draws a row of windows for each floor of a building that is `top` cells high, or fewer rows
    /// if they would be too small to see.
    fn draw_windows(
        &self,
        scene: &mut Scene,
        cell: Cell,
        wall: &Wall,
        (height, top): (u8, f32),
        cover: &Cover,
    ) {
        let rise = top * self.eye.scale;
        let most_columns = match self.picture.puzzle.size() {
            ..=7 => 3,
            8..=11 => 2,
            _ => 1,
        };
        let room = (wall.right.x - wall.left.x) / if self.has_numbers { 6.0 } else { 4.5 };
        let columns = (room.round() as usize).min(most_columns);
        let floors = usize::from(height).min((rise / 3.5) as usize);
        let storey = rise / floors as f32;
        let pane = (storey * 0.42).min(self.eye.scale * 0.17).max(1.8);
        let width = (0.52 / columns as f32).min(0.4);
        for (floor, column) in (0..floors).flat_map(|at| (0..columns).map(move |it| (at, it))) {
            let left = 0.5 + (column as f32 + 0.5 - columns as f32 / 2.0) * 0.88 / columns as f32
                - width / 2.0;
            let low = storey * (floor as f32 + 0.52) - pane / 2.0;
            let patch = wall.patch([left, left + width], [low, low + pane]);
            if !(cover.hides(patch[0]) && cover.hides(patch[1])) {
                let seed = [cell.row.into(), cell.column.into(), wall.index, floor, column];
                let level = floor as f32 / f32::from(self.picture.puzzle.heights());
                let color = self.window_color(chance(seed), level);
                scene.polygon(patch, color.mix(self.palette.city.shadow, 0.22 * wall.shade));
            }
        }
    }

    /// The colour of a window at this share of the tallest height. Lights come on from the street
    /// up, each at a moment of its own.
    fn window_color(&self, chance: f32, level: f32) -> Color {
        let dark = self.palette.city.window;
        if chance > LIT_SHARE {
            return dark;
        }
        let moment = 0.5 * level + 0.4 * chance / LIT_SHARE;
        dark.mix(LIGHTS[0].mix(LIGHTS[1], (chance * 97.0).fract()), (self.lit - moment) * 10.0)
    }
}
