//! Drawing a board: its sky, its well, its rulers and the blocks that are in view.

use std::ops::Range;

use super::fall::{Block, Fall};
use super::raster::{BlockAppearance, Raster};
use super::tile::{Lights, Tile};
use super::well::{Highlights, Well};
use super::{GravityBomb, layout};
use crate::scene::{Lens, Palette, Rect, Scene, Shape, Stage, Vec2, pos2};

/// The most cells in view for which blocks are drawn as shapes rather than as pixels.
const MOST_SHAPES: usize = 2600;
/// The most cells in view for which blocks are shaded and bear marks.
const MOST_DETAILED: usize = 700;
/// The least cell, in points, whose block may bear a mark.
const DETAILED: f32 = 16.0;
/// The least cell, in points, that can be made out on paper.
const LEGIBLE_PRINT: f32 = 1.5;
/// The share of a burst that passes before its wave has come to the last column.
const WAVE: f32 = 0.25;

/// A board on which nothing moves.
pub(super) fn still(board: &GravityBomb, stage: &Stage) -> Scene {
    still_counting_from(1, board, stage)
}

pub(super) fn still_counting_from(first: usize, board: &GravityBomb, stage: &Stage) -> Scene {
    let lens = layout::lens(board.cells(), None, stage);
    let mut picture = BoardPicture::new(lens, board.rows(), Highlights::default(), stage);
    if let Some(raster) = &mut picture.raster {
        raster.add_board(board, BlockAppearance::Hanging);
        return picture.finish(first);
    }
    for column in lens.columns() {
        let falls = board.pile(column).map(|row| row as u16).zip((0..board.rows() as u16).rev());
        let blocks = falls.map(|(start, to)| Block { start, from: start, to });
        picture.falling(column, blocks, Fall::NOT_BEGUN);
    }
    picture.finish(first)
}

pub(super) struct BoardPicture<'a> {
    pub(super) lens: Lens,
    well: Well<'a>,
    palette: &'static Palette,
    scene: Scene,
    raster: Option<Raster>,
    has_detail: bool,
}

impl<'a> BoardPicture<'a> {
    pub(super) fn new(lens: Lens, rows: usize, highlights: Highlights<'a>, stage: &Stage) -> Self {
        Self::over(Scene::sky_with_horizon(stage), lens, rows, highlights, stage)
    }

    /// A board on a scene that has its sky already.
    pub(super) fn over(
        scene: Scene,
        lens: Lens,
        rows: usize,
        highlights: Highlights<'a>,
        stage: &Stage,
    ) -> Self {
        let in_view = lens.columns().len() * lens.rows().len();
        let is_fine = in_view > MOST_SHAPES || lens.scale < 4.0;
        let raster = is_fine.then(|| Raster::new(&lens, stage.is_export));
        let has_detail = in_view <= MOST_DETAILED && lens.scale >= DETAILED;
        let least_scale = LEGIBLE_PRINT / lens.scale;
        let mut scene = Scene { least_scale, ..scene };
        let well = Well { lens, rows, highlights, stage: *stage };
        well.draw_back(&mut scene);
        if !is_fine {
            well.draw_lines(&mut scene, false);
        }
        // The pieces of a burst may fly out of the well, unless it is a window on a larger board.
        let room = if lens.shows_all() { stage.rect() } else { lens.board_rect() };
        scene.shapes.push(Shape::Clip(room));
        Self { lens, well, palette: stage.palette, scene, raster, has_detail }
    }

    /// Draws a column's blocks, the lowest first, at a point of their fall.
    pub(super) fn falling(
        &mut self,
        column: usize,
        blocks: impl Iterator<Item = Block>,
        fall: Fall,
    ) {
        let distance = fall.distance();
        let row = move |block: Block| (f32::from(block.from) + distance).min(block.to.into());
        if let Some(raster) = &mut self.raster {
            let looks_landed = fall.settled_before >= 0.5;
            let pixel = |block: Block| match row(block) {
                row if looks_landed || row >= block.to.into() => (row, BlockAppearance::Landed),
                row => (row, BlockAppearance::Hanging),
            };
            return raster.add_column(column, blocks.map(pixel));
        }
        let mut blocks = blocks.peekable();
        while let Some(block) = blocks.next() {
            let Some(tile) = self.tile(column, row(block)) else { continue };
            let (rest, lights) = (fall.rest(block), Lights::of(column, block.start.into()));
            if blocks.peek().is_none_or(|&above| row(block) - row(above) > 1.01) {
                tile.trail(&mut self.scene, row(block) - f32::from(block.from), 1.0 - rest);
            }
            tile.squashed(rest).block(&mut self.scene, rest.max(fall.settled_before), lights);
        }
    }

    /// Draws landed blocks in these rows of a column. `lights` gives those of a block by its row.
    pub(super) fn standing(
        &mut self,
        column: usize,
        rows: impl Iterator<Item = usize>,
        lights: impl Fn(usize) -> Lights,
    ) {
        self.each(column, rows, BlockAppearance::Landed, |tile, row, scene| {
            tile.block(scene, 1.0, lights(row))
        });
    }

    /// Draws landed blocks that burst as `phase` goes from 0 to 1, in a wave from the left.
    pub(super) fn bursting(
        &mut self,
        column: usize,
        blocks: impl Iterator<Item = Block>,
        phase: f32,
    ) {
        let in_view = self.lens.columns();
        let delay = WAVE * (column - in_view.start) as f32 / in_view.len() as f32;
        let phase = ((phase - delay) / (1.0 - WAVE)).clamp(0.0, 1.0);
        let appearance = match phase {
            ..0.1 => BlockAppearance::Landed,
            ..0.7 => BlockAppearance::Bursting,
            _ => BlockAppearance::Vanished,
        };
        if let Some(raster) = &mut self.raster {
            return raster.add_column(column, blocks.map(|block| (block.to.into(), appearance)));
        }
        for block in blocks {
            if let Some(tile) = self.tile(column, block.to.into()) {
                let seed = (column as u64) << u16::BITS | u64::from(block.start);
                tile.bursting(&mut self.scene, phase, Lights::of(column, block.start.into()), seed);
            }
        }
    }

    /// Draws the marks that blocks have left in these rows of a column.
    pub(super) fn vanished(&mut self, column: usize, rows: Range<usize>, opacity: f32) {
        // A pixel has room for one block only, and another may be falling into it.
        if opacity >= 1.0 || opacity > 0.0 && self.raster.is_none() {
            self.each(column, rows, BlockAppearance::Vanished, |tile, _, scene| {
                tile.vanished(scene, opacity)
            });
        }
    }

    /// Draws the puzzle's blocks pale, and small in the cells that `is_taken` by another.
    pub(super) fn pale(&mut self, board: &GravityBomb, is_taken: impl Fn([usize; 2]) -> bool) {
        if let Some(raster) = &mut self.raster {
            return raster.add_board(board, BlockAppearance::Pale);
        }
        for column in self.lens.columns() {
            for row in self.lens.rows().filter(|&row| board.has_block(row, column)) {
                if let Some(tile) = self.tile(column, row as f32) {
                    tile.scaled(if is_taken([column, row]) { 0.58 } else { 1.0 })
                        .pale(&mut self.scene);
                }
            }
        }
    }

    /// Numbers the blocks in these rows of a column from 1.
    pub(super) fn number(&mut self, column: usize, rows: impl Iterator<Item = u16>) {
        for (row, number) in rows.zip(1..) {
            if let Some(tile) =
                self.tile(column, row.into()).filter(|_| self.lens.scale >= DETAILED)
            {
                tile.number(&mut self.scene, number);
            }
        }
    }

    /// Adds the rulers, which count from `first_number`.
    pub(super) fn finish(mut self, first_number: usize) -> Scene {
        let bitmap = self.raster.take().map(|it| it.into_bitmap(&self.lens, self.palette));
        let is_fine = bitmap.is_some();
        self.scene.shapes.extend(bitmap.map(Shape::Bitmap));
        self.scene.shapes.push(Shape::Clip(Rect::EVERYTHING));
        if is_fine {
            self.well.draw_lines(&mut self.scene, true);
        }
        self.well.draw_labels(&mut self.scene, first_number);
        self.scene
    }

    fn each(
        &mut self,
        column: usize,
        rows: impl Iterator<Item = usize>,
        as_pixel: BlockAppearance,
        draw: impl Fn(Tile, usize, &mut Scene),
    ) {
        if let Some(raster) = &mut self.raster {
            return raster.add_column(column, rows.map(|row| (row as f32, as_pixel)));
        }
        for row in rows {
            if let Some(tile) = self.tile(column, row as f32) {
                draw(tile, row, &mut self.scene);
            }
        }
    }

    /// The square of a block, unless it is out of view.
    fn tile(&self, column: usize, row: f32) -> Option<Tile> {
        let corner = pos2(self.lens.x(column as f64), self.lens.y(row.into()));
        let cell = Rect::from_min_size(corner, Vec2::splat(self.lens.scale));
        self.lens
            .window
            .intersects(cell)
            .then(|| Tile::in_cell(cell, self.palette, self.has_detail))
    }
}
