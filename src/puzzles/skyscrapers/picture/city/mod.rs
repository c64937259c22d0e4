//! The board as a city on a plinth, by day and by night.

mod backdrop;
mod eye;
mod ground;
mod towers;

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use super::Picture;
use crate::scene::{Palette, Rect, Scene, Stage, Vec2, vec2};
use crate::skyscrapers::model::{Cell, Side};
use eye::Eye;

/// The height of the tallest building, as a share of the grid's side.
const TALLEST: f32 = 0.48;
/// Half the side of a building, in cells.
const HALF_TOWER: f32 = 0.33;
/// The plinth's margin round the grid, in cells, with clues on it and with none.
const CLUE_MARGIN: f32 = 0.9;
const BARE_MARGIN: f32 = 0.14;

impl Side {
    /// The angle at which the city is seen from this side.
    pub(crate) fn city_angle(self) -> f32 {
        let quarters = match self {
            Self::Bottom => 0.0,
            Self::Right => 1.0,
            Self::Top => 2.0,
            Self::Left => 3.0,
        };
        quarters * FRAC_PI_2
    }
}

struct City<'a> {
    picture: &'a Picture<'a>,
    palette: &'static Palette,
    eye: Eye,
    /// Whether the clues and the heights are written on it.
    has_numbers: bool,
    /// How far its lights have come on, from 0 to 1.
    lit: f32,
}

impl Picture<'_> {
    /// The angle at which a city is first seen: nearly from a corner, but not so exactly that its
    /// buildings line up.
    pub(crate) const CITY_ANGLE: f32 = 0.68;

    pub(crate) fn city(&self, angle: f32, stage: &Stage) -> Scene {
        let mut scene = backdrop::day(stage);
        City::filling(stage, self, angle).draw(&mut scene);
        scene
    }

    /// The solved city by night, whatever the theme. Its windows light up as `lit` goes from 0 to
    /// 1.
    pub(crate) fn night_city(&self, angle: f32, lit: f32, stage: &Stage) -> Scene {
        let stage = Stage { palette: &Palette::NIGHT, ..*stage };
        let mut scene = backdrop::night(&stage);
        City { lit, ..City::filling(&stage, self, angle) }.draw(&mut scene);
        scene
    }

    /// A small city with no numbers, on a bare sky. With `is_lit` it is night, whatever the theme.
    pub(super) fn miniature_city(&self, is_lit: bool, stage: &Stage) -> Scene {
        let palette = if is_lit { &Palette::NIGHT } else { stage.palette };
        let (eye, lit) = (Eye::new(Self::CITY_ANGLE), f32::from(u8::from(is_lit)));
        let mut city = City { picture: self, palette, eye, has_numbers: false, lit };
        let bounds = city.bounds(|cell| self.cells[cell].value.unwrap_or(0));
        city.eye = city.eye.fitting(bounds, stage.rect().scale_from_center(0.9));
        let mut scene = Scene::sky(&Stage { palette, ..*stage });
        city.draw(&mut scene);
        scene
    }
}

impl<'a> City<'a> {
    /// The city at a size that holds at any angle and whatever is built, so that it never jumps.
    fn filling(stage: &Stage, picture: &'a Picture<'a>, angle: f32) -> Self {
        let (palette, eye) = (stage.palette, Eye::new(FRAC_PI_4));
        let widest = Self { picture, palette, eye, has_numbers: true, lit: 0.0 };
        let bounds = widest.bounds(|_| picture.puzzle.heights());
        Self {
            eye: Eye::new(angle).fitting(bounds, stage.rect().scale_from_center(0.94)),
            ..widest
        }
    }

    /// What the city covers, if its buildings have these heights.
    fn bounds(&self, height_at: impl Fn(Cell) -> u8) -> Rect {
        let plinth = self.eye.square(Vec2::ZERO, self.half_plinth(), -self.plinth_depth());
        let roofs = self.picture.puzzle.cells().flat_map(|cell| {
            let top = self.storey() * f32::from(height_at(cell));
            self.eye.square(self.ground(cell), HALF_TOWER, top)
        });
        Rect::from_points(&Vec::from_iter(roofs.chain(plinth)))
    }

    fn draw(&self, scene: &mut Scene) {
        self.draw_ground(scene);
        self.draw_towers(scene);
    }

    fn side(&self) -> f32 {
        self.picture.puzzle.size().into()
    }

    fn half_plinth(&self) -> f32 {
        self.side() / 2.0 + if self.has_numbers { CLUE_MARGIN } else { BARE_MARGIN }
    }

    fn plinth_depth(&self) -> f32 {
        0.033 * self.side()
    }

    /// The height of one floor, in cells.
    fn storey(&self) -> f32 {
        let share = if self.has_numbers { TALLEST } else { 0.85 * TALLEST };
        share * self.side() / f32::from(self.picture.puzzle.heights())
    }

    /// The middle of a cell on the ground.
    fn ground(&self, cell: Cell) -> Vec2 {
        vec2(cell.column.into(), cell.row.into()) - Vec2::splat((self.side() - 1.0) / 2.0)
    }
}
