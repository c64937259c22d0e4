//! The small picture beside a step's words: the columns as piles, with their counts.

use super::GravityBomb;
use super::piles::Piles;
use super::tile::{Lights, Tile};
use crate::engine::msg;
use crate::scene::{Align, Palette, Rect, Scene, Stage, Stroke, Text, Vec2, pos2, vec2};

const MARGIN: f32 = 20.0;
/// The room above the piles, for the caption.
const CAPTION: f32 = 40.0;
/// The height of the strip of counts.
const STRIP: f32 = 36.0;
const LEAST_CELL: f32 = 7.0;
/// A wider space is a strip under the board, whose height the words need.
const WIDEST: f32 = 600.0;
/// The most cells of a board whose figure is worked out anew in each frame.
const MOST_CELLS: usize = 4000;

/// The piles of a board with the rows that vanish, unless it is too large to be worth a try.
pub(super) fn of_board(board: &GravityBomb, stage: &Stage) -> Option<Scene> {
    let [columns, rows] = board.cells();
    let piles = (columns * rows <= MOST_CELLS).then(|| Piles::of(board))?;
    let vanishing = (0..columns).map(|column| piles.column(column).len()).min()?;
    PileFigure { piles: &piles, counted: columns, vanishing, column: None }.draw(stage)
}

pub(super) struct PileFigure<'a> {
    pub(super) piles: &'a Piles,
    /// How many columns, from the left, are shown. The others are yet to be counted.
    pub(super) counted: usize,
    /// How many rows are marked as vanishing.
    pub(super) vanishing: usize,
    /// The column that the step uses.
    pub(super) column: Option<usize>,
}

impl PileFigure<'_> {
    /// The figure, unless the board has too many blocks for it. Its height is the same in every step.
    pub(super) fn draw(&self, stage: &Stage) -> Option<Scene> {
        let (columns, palette) = (self.piles.cells()[0], stage.palette);
        let tallest = (0..columns).map(|it| self.piles.column(it).len()).max()?.max(1);
        let room = vec2(
            stage.size.x - 2.0 * MARGIN,
            stage.size.y.min(stage.size.x * 0.66) - CAPTION - STRIP,
        );
        let cell = (room / vec2(columns as f32, tallest as f32))
            .min_elem()
            .min(stage.size.x / 9.0)
            .floor();
        if cell < LEAST_CELL || stage.size.x > WIDEST {
            return None;
        }
        let floor = CAPTION + cell * tallest as f32;
        let stage = Stage { size: vec2(stage.size.x, floor + STRIP), ..*stage };
        let mut scene = Scene::sky(&stage);
        scene.fill_rect(stage.rect().with_min_y(floor + 1.0), 0.0, palette.horizon);
        let caption = stage.language.say(&msg!("bomb-figure"));
        scene.text(Text::new(caption, pos2(MARGIN, 22.0), 12.0, palette.muted).aligned(Align::Min));
        let left = ((stage.size.x - cell * columns as f32) / 2.0).round();
        for column in 0..columns {
            let foot =
                Rect::from_min_size(pos2(left + cell * column as f32, floor), Vec2::splat(cell));
            self.draw_column(&mut scene, column, foot, palette);
        }
        if self.vanishing > 0 {
            let y = floor - cell * self.vanishing as f32;
            let ends = [left - 12.0, stage.size.x - left + 12.0].map(|x| pos2(x, y));
            scene.line(ends, Stroke::new(2.0, palette.concluded.ink));
        }
        Some(scene)
    }

    /// Draws a pile and its count. `foot` is the cell under the pile's lowest block.
    fn draw_column(&self, scene: &mut Scene, column: usize, foot: Rect, palette: &'static Palette) {
        let (cell, is_used) = (foot.width(), self.column == Some(column));
        let count = (column < self.counted).then(|| self.piles.column(column).len());
        for level in 0..count.unwrap_or(0) {
            let place = foot.translate(vec2(0.0, -cell * (level + 1) as f32));
            match level < self.vanishing {
                true => Tile::in_cell(place, palette, cell >= 14.0).vanished(scene, 1.0),
                false => Tile::in_cell(place, palette, false).block(scene, 1.0, Lights::NONE),
            }
        }
        let (at, size) =
            (pos2(foot.center().x, foot.top() + STRIP / 2.0), (cell * 0.55).clamp(11.0, 16.0));
        match count {
            Some(count) if is_used => {
                scene.fill_circle(at, size * 0.82, palette.disc);
                scene.text(Text::new(count, at, size, Palette::LIGHT.text).bold());
            }
            _ if cell < 17.0 => {}
            Some(count) => scene.text(Text::new(count, at, size, palette.text).bold()),
            None => scene.text(Text::new("?", at, size, palette.muted)),
        }
    }
}
