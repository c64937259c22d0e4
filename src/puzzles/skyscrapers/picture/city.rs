//! The board as a city in perspective.

use std::f32::consts::TAU;

use emath::Rot2;

use super::annotations::chevron;
use super::cell::{shade, tree};
use super::regions::borders;
use super::{ClueState, Picture};
use crate::scene::{Color, Pos2, Scene, Stage, Stroke, Text, Vec2, vec2};
use crate::skyscrapers::model::{Cell, Clue, PARK, Parity, Side};

/// How far the eye is above the horizon, in radians: low, so that tall buildings hide others.
const ELEVATION: f32 = 0.42;
/// The corners of a square, clockwise from above.
const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

/// The camera that projects the city. Places on the ground are in cells from the grid's middle.
struct Eye {
    turn: Rot2,
    distance: f32,
    scale: f32,
    center: Pos2,
}

impl Eye {
    fn nearness(&self, ground: Vec2) -> f32 {
        (self.turn * ground).y
    }

    /// The width of a cell at this place and height, in points of the stage.
    fn scale_at(&self, ground: Vec2, height: f32) -> f32 {
        let towards = self.nearness(ground) * ELEVATION.cos() + height * ELEVATION.sin();
        self.scale * self.distance / (self.distance - towards)
    }

    fn project(&self, ground: Vec2, height: f32) -> Pos2 {
        let turned = self.turn * ground;
        let flat = vec2(turned.x, turned.y * ELEVATION.sin() - height * ELEVATION.cos());
        self.center + flat * self.scale_at(ground, height)
    }

    fn square(&self, middle: Vec2, half: f32, height: f32) -> [Pos2; 4] {
        CORNERS.map(|corner| self.project(middle + corner * half, height))
    }
}

impl Side {
    /// The angle at which the city is seen from this side.
    pub(crate) fn city_angle(self) -> f32 {
        let quarters = match self {
            Self::Bottom => 0.0,
            Self::Right => 1.0,
            Self::Top => 2.0,
            Self::Left => 3.0,
        };
        quarters * std::f32::consts::FRAC_PI_2
    }
}

impl Picture<'_> {
    pub(crate) fn city(&self, angle: f32, stage: &Stage) -> Scene {
        let (palette, size) = (stage.palette, f32::from(self.puzzle.size()));
        let scale = (stage.size.x / (size + 2.0) / 1.3).min(stage.size.y / (size + 2.0) / 0.86);
        let center = stage.rect().center() + vec2(0.0, scale * size * 0.16);
        let eye = Eye { turn: Rot2::from_angle(angle), distance: 3.6 * size + 2.0, scale, center };
        let mut scene = Scene::new(stage.size);
        scene.polygon(eye.square(Vec2::ZERO, size / 2.0 + 0.08, 0.0), palette.border);
        let mut cells: Vec<Cell> = self.puzzle.cells().collect();
        for &cell in &cells {
            let color = match self.cells[cell].value {
                _ if self.is_lit(cell) => palette.used.tint,
                Some(PARK) => palette.city.lawn,
                _ => palette.cell,
            };
            scene.polygon(eye.square(self.ground(cell), 0.47, 0.0), color);
        }
        self.draw_ground_rules(&mut scene, &eye, stage);
        let (near, far): (Vec<_>, Vec<_>) = self.puzzle.clues().partition(|&(clue, _)| {
            eye.nearness(self.stand(clue) - self.ground(clue.cell(0, self.puzzle.size()))) > 0.3
        });
        far.iter().for_each(|&(clue, value)| self.draw_sign(&mut scene, &eye, clue, value, stage));
        // Plots on a square grid hide each other in the order of their distance from the eye.
        let foot = eye.turn.inverse() * vec2(0.0, eye.distance * ELEVATION.cos());
        let distance = |cell: Cell| (self.ground(cell) - foot).length_sq();
        cells.sort_by(|&a, &b| distance(b).total_cmp(&distance(a)));
        cells.into_iter().for_each(|cell| self.draw_plot(&mut scene, &eye, cell, stage));
        near.iter().for_each(|&(clue, value)| self.draw_sign(&mut scene, &eye, clue, value, stage));
        scene
    }

    /// The solved city by night, whatever the theme. Its windows light up as `lit` goes from 0 to 1.
    pub(crate) fn night_city(&self, angle: f32, _lit: f32, stage: &Stage) -> Scene {
        self.city(angle, stage)
    }

    fn ground(&self, cell: Cell) -> Vec2 {
        let middle = (f32::from(self.puzzle.size()) - 1.0) / 2.0;
        vec2(cell.column.into(), cell.row.into()) - Vec2::splat(middle)
    }

    /// Regions, marks and signs, painted on the ground.
    fn draw_ground_rules(&self, scene: &mut Scene, eye: &Eye, stage: &Stage) {
        let (ruleset, palette) = (self.puzzle.ruleset(), stage.palette);
        let mut paint = |points: &[Vec2], color| {
            let points = Vec::from_iter(points.iter().map(|&point| eye.project(point, 0.0)));
            scene.line(points, Stroke::new((eye.scale * 0.03).max(1.5), color));
        };
        for &(cell, parity) in ruleset.parities() {
            let (corners, radius) = if parity == Parity::Odd { (24_u8, 0.45) } else { (4, 0.57) };
            let corner = |at: u8| Vec2::angled(TAU * (f32::from(at) + 0.5) / f32::from(corners));
            paint(
                &Vec::from_iter((0..=corners).map(|at| self.ground(cell) + corner(at) * radius)),
                palette.muted,
            );
        }
        for (cell, step) in self.regions.iter().flat_map(borders) {
            let middle = self.ground(cell) + step / 2.0;
            paint(&[middle - step.rot90() / 2.0, middle + step.rot90() / 2.0], palette.text);
        }
        for sign in ruleset.inequalities() {
            let [lower, higher] = [sign.lower, sign.higher].map(|cell| self.ground(cell));
            let points = chevron(((lower + higher) / 2.0).to_pos2(), (lower - higher) * 0.3);
            paint(&points.map(Pos2::to_vec2), palette.entry.ink);
        }
    }

    /// Where the clue's observer stands.
    fn stand(&self, clue: Clue) -> Vec2 {
        let outwards = [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT][clue.side as usize];
        self.ground(clue.cell(0, self.puzzle.size())) + outwards * 1.05
    }

    fn draw_sign(&self, scene: &mut Scene, eye: &Eye, clue: Clue, value: u16, stage: &Stage) {
        let (stand, palette) = (self.stand(clue), stage.palette);
        let (at, radius) = (eye.project(stand, 0.0), (eye.scale_at(stand, 0.0) * 0.2).max(8.0));
        let color = match self.clue_appearance(clue).state {
            ClueState::Used => palette.entry.ink,
            ClueState::Broken => palette.wrong.ink,
            ClueState::Plain | ClueState::Spare => palette.given.tint,
        };
        scene.fill_circle(at, radius, color);
        scene.text(Text::new(value, at, radius * 1.25, color.ink()).bold());
    }

    fn draw_plot(&self, scene: &mut Scene, eye: &Eye, cell: Cell, stage: &Stage) {
        const HALF: f32 = 0.3;
        let (look, ground, palette) = (self.cells[cell], self.ground(cell), stage.palette);
        let (Some(height), heights) = (look.value, self.puzzle.heights()) else { return };
        if height == PARK {
            let size = eye.scale_at(ground, 0.0) * 0.42 * look.growth;
            return tree(scene, eye.project(ground, 0.0), size, palette);
        }
        let storey = 0.56 * f32::from(self.puzzle.size()) / f32::from(heights) * look.growth;
        let (top, color) = (storey * f32::from(height), shade(height, heights, palette));
        for wall in 0..4 {
            let [from, to] = [wall + 1, wall].map(|corner| ground + CORNERS[corner % 4] * HALF);
            let patch = |[start, end]: [f32; 2], [low, high]: [f32; 2]| {
                [(start, high), (end, high), (end, low), (start, low)]
                    .map(|(along, height)| eye.project(from + (to - from) * along, height))
            };
            let whole = patch([0.0, 1.0], [0.0, top]);
            if whole[2].x <= whole[3].x {
                continue;
            }
            let facing = eye.nearness((from + to) / 2.0 - ground) / HALF;
            scene.polygon(whole, color.mix(Color::hex(0), 0.34 * (1.0 - facing)));
            if eye.scale >= 36.0 && whole[2].x - whole[3].x > 8.0 {
                for (floor, across) in (0..height).flat_map(|at| [(at, 0.18), (at, 0.58)]) {
                    let low = storey * (f32::from(floor) + 0.3);
                    scene.polygon(
                        patch([across, across + 0.24], [low, low + storey * 0.36]),
                        palette.city.window,
                    );
                }
            }
        }
        let roof = if look.changed || look.lit {
            palette.used.tint
        } else {
            color.mix(Color::hex(0xffffff), 0.55)
        };
        scene.polygon(eye.square(ground, HALF, top), roof);
        let size = eye.scale_at(ground, top) * 0.22;
        if size >= 8.0 {
            scene.fill_circle(eye.project(ground, top), size * 0.68, roof);
            scene.text(Text::new(height, eye.project(ground, top), size, roof.ink()).bold());
        }
    }
}
