//! Drawing a board: its well, its rulers and the blocks that are in view.

use std::ops::Range;

use super::GravityBomb;
use super::raster::Raster;
use crate::scene::{Align, Color, Framing, Lens, Palette, Rect, Scene, Shape, Stage, Stroke, Text};
use crate::scene::{Vec2, pos2, vec2};

/// The room round the board: for the rulers, and under it for two lines of counts.
pub(super) const MARGINS: Vec2 = vec2(88.0, 88.0);
/// The most cells in view for which blocks are drawn as shapes rather than as pixels.
const MOST_SHAPES: usize = 2600;
const MOST_SPARKS_ACROSS: usize = 24;
/// The least cell, in points, whose block has a relief and may bear a mark.
const DETAILED: f32 = 16.0;
/// The least cell, in points, that can be made out on paper.
const LEGIBLE_PRINT: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlockAppearance {
    Block,
    /// A block that is about to vanish.
    Doomed,
    /// Where a block stood before it fell.
    Trace,
    /// A block of the puzzle, seen through the player's prediction.
    Start,
    /// A block that the player has painted.
    Painted,
}

impl BlockAppearance {
    pub(super) const ALL: [Self; 5] =
        [Self::Block, Self::Doomed, Self::Trace, Self::Start, Self::Painted];

    pub(super) fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Block | Self::Start => palette.city.tall.mix(palette.entry.ink, 0.5),
            Self::Doomed | Self::Painted => palette.bodies.ember,
            Self::Trace => palette.border,
        }
    }
}

/// Where a board lies on the stage. A camera that is zoomed in follows the column, if one is given.
pub(super) fn lens(cells: [usize; 2], column: Option<f64>, stage: &Stage) -> Lens {
    let window = Rect::from_min_size(pos2(MARGINS.x / 2.0, 34.0), stage.size - MARGINS);
    let focus = [column.map_or(cells[0] as f64 / 2.0, |column| column + 0.5), cells[1] as f64];
    stage.camera.lens(Framing { window, cells, legible: 0.0, largest: 120.0, focus })
}

/// A board on which nothing moves.
pub(super) fn still(board: &GravityBomb, stage: &Stage) -> Scene {
    let mut picture = BoardPicture::new(lens(board.cells(), None, stage), board.rows(), stage);
    picture.board(board, BlockAppearance::Block);
    picture.finish()
}

pub(super) struct BoardPicture {
    pub(super) lens: Lens,
    rows: usize,
    palette: &'static Palette,
    scene: Scene,
    raster: Option<Raster>,
    lit: Option<Rect>,
}

impl BoardPicture {
    pub(super) fn new(lens: Lens, rows: usize, stage: &Stage) -> Self {
        let fine = lens.columns().len() * lens.rows().len() > MOST_SHAPES || lens.scale < 4.0;
        let scene = Scene { least_scale: LEGIBLE_PRINT / lens.scale, ..Scene::new(stage.size) };
        let palette = stage.palette;
        let raster = fine.then(|| Raster::new(&lens, stage.is_export));
        let mut picture = Self { lens, rows, palette, scene, raster, lit: None };
        picture.scene.fill_rect(lens.board_rect(), 0.0, palette.cell);
        if !fine {
            picture.grid();
        }
        picture
    }

    pub(super) fn has_detail(&self) -> bool {
        self.raster.is_none() && self.lens.scale >= DETAILED
    }

    /// Lights the cells that a step is about. Call this before drawing the blocks.
    pub(super) fn light(&mut self, columns: Range<usize>, rows: Range<usize>) {
        let area = self.lens.area(columns, rows).intersect(self.lens.window);
        if area.is_positive() {
            self.scene.fill_rect(area, 0.0, self.palette.used.tint);
            self.lit = Some(area);
        }
    }

    pub(super) fn board(&mut self, board: &GravityBomb, appearance: BlockAppearance) {
        if let Some(raster) = &mut self.raster {
            return raster.add_board(board, appearance);
        }
        for column in self.lens.columns() {
            let rows = self.lens.rows().filter(|&row| board.has_block(row, column));
            self.blocks(column, appearance, rows.map(|row| (row as u16, row as f32)));
        }
    }

    /// Draws a column's blocks, each given by the row that it started in and the row that it is in.
    pub(super) fn blocks(
        &mut self,
        column: usize,
        appearance: BlockAppearance,
        blocks: impl Iterator<Item = (u16, f32)>,
    ) {
        if let Some(raster) = &mut self.raster {
            return raster.add_column(column, appearance, blocks.map(|(_, row)| row));
        }
        for (start, row) in blocks {
            if let Some(cell) = self.cell(column, row) {
                self.block(cell, appearance, start);
            }
        }
    }

    /// Draws blocks that flash, shrink and leave a spark as `phase` goes from 0 to 1.
    pub(super) fn vanishing(
        &mut self,
        column: usize,
        rows: impl IntoIterator<Item = u16>,
        phase: f32,
    ) {
        let rows = rows.into_iter().map(f32::from);
        if let Some(raster) = &mut self.raster {
            return raster.add_column(
                column,
                BlockAppearance::Doomed,
                rows.filter(|_| phase < 0.7),
            );
        }
        let burst = emath::remap_clamp(phase, 0.4..=1.0, 0.0..=1.0);
        for row in rows {
            let Some(cell) = self.cell(column, row) else { continue };
            if burst < 1.0 {
                let color = self.palette.bodies.ember.mix(self.palette.bodies.flash, phase / 0.4);
                self.tile(cell.scale_from_center(1.0 - burst * burst), color);
            }
            if burst > 0.0 && self.has_detail() && self.lens.columns().len() <= MOST_SPARKS_ACROSS {
                let radius = cell.width() * (burst * 1.5 - burst * burst * 1.22);
                self.scene.spark(cell.center(), radius, self.palette.bodies.ember);
                self.scene.fill_circle(cell.center(), radius * 0.4, self.palette.bodies.flash);
            }
        }
    }

    /// Numbers these blocks of a column from 1.
    pub(super) fn number(&mut self, column: usize, rows: &[u16]) {
        let digits = rows.len().to_string().len() as f32;
        let size = (self.lens.scale * (0.5_f32).min(1.2 / digits)).round();
        for (index, &row) in rows.iter().enumerate() {
            if let Some(cell) = self.cell(column, row.into()).filter(|_| self.has_detail()) {
                let (at, ink) = (cell.center() - vec2(0.0, size * 0.06), self.shade(row).ink());
                self.scene.text(Text::new(index + 1, at, size, ink).bold());
            }
        }
    }

    pub(super) fn finish(mut self) -> Scene {
        let (board, palette) = (self.lens.board_rect(), self.palette);
        if let Some(raster) = self.raster.take() {
            self.scene.shapes.push(Shape::Bitmap(raster.into_bitmap(&self.lens, palette)));
            self.grid();
        }
        if !self.lens.shows_all() {
            self.scene.mask_outside(board, palette.canvas);
        }
        self.scene.outline_rect(board.expand(0.5), 2.0, Stroke::new(1.0, palette.border));
        if self.lens.y(self.rows as f64) <= board.bottom() + 0.5 {
            let floor = board.expand2(vec2(3.0, 0.0)).with_min_y(board.bottom());
            self.scene.fill_rect(floor.with_max_y(board.bottom() + 3.0), 1.5, palette.muted);
        }
        if let Some(lit) = self.lit {
            let margin = if self.lens.scale < 4.0 { 2.0 } else { 0.0 };
            self.scene.outline_rect(lit.expand(margin), 2.0, Stroke::new(2.0, palette.used.ink));
        }
        self.rulers();
        self.scene
    }

    /// The square of a block, unless it is out of view.
    fn cell(&self, column: usize, row: f32) -> Option<Rect> {
        let corner = pos2(self.lens.x(column as f64), self.lens.y(row.into()));
        let cell = Rect::from_min_size(corner, vec2(self.lens.scale, self.lens.scale));
        self.lens.window.intersects(cell).then(|| cell.shrink((self.lens.scale * 0.05).max(0.5)))
    }

    /// The colour of a block that started in the row `start`. A block keeps it, so the eye can
    /// follow it.
    fn shade(&self, start: u16) -> Color {
        let height = 1.0 - (f32::from(start) + 1.0) / self.rows as f32;
        BlockAppearance::Block.color(self.palette).mix(self.palette.city.low, height * 0.6)
    }

    fn block(&mut self, cell: Rect, appearance: BlockAppearance, start: u16) {
        let (color, side) = (appearance.color(self.palette), cell.width());
        match appearance {
            BlockAppearance::Block => self.tile(cell, self.shade(start)),
            BlockAppearance::Painted => self.tile(cell, color),
            BlockAppearance::Doomed => {
                self.tile(cell, color);
                let stroke = Stroke::new((side * 0.06).max(1.0), color.ink().faded(0.75));
                self.scene.cross(cell.center(), side * 0.16, stroke);
            }
            BlockAppearance::Trace => {
                self.scene.outline_rect(
                    cell.shrink(side * 0.12),
                    side * 0.12,
                    Stroke::new(1.5, color),
                );
            }
            BlockAppearance::Start => self.tile(cell.scale_from_center(0.5), color),
        }
    }

    fn tile(&mut self, rect: Rect, color: Color) {
        if !self.has_detail() {
            return self.scene.fill_rect(rect, 0.0, color);
        }
        let (side, radius) = (rect.width(), rect.width() * 0.14);
        self.scene.fill_rect(rect, radius, color.mix(Color::hex(0), 0.25));
        self.scene.fill_rect(rect.with_max_y(rect.bottom() - side * 0.08), radius, color);
        if side >= 28.0 {
            let gleam = Rect::from_min_size(rect.lerp_inside([0.13, 0.1]), vec2(0.32, 0.06) * side);
            self.scene.fill_rect(gleam, side * 0.03, color.mix(Color::hex(0xffffff), 0.45));
        }
    }

    fn grid(&mut self) {
        let (lens, board) = (self.lens, self.lens.board_rect());
        if lens.scale < 5.0 {
            return;
        }
        let stroke = Stroke::new(1.0, self.palette.cell.mix(self.palette.border, 0.55));
        for x in lens.columns().skip(1).map(|column| lens.x(column as f64)) {
            self.scene.line([pos2(x, board.top()), pos2(x, board.bottom())], stroke);
        }
        for y in lens.rows().skip(1).map(|row| lens.y(row as f64)) {
            self.scene.line([pos2(board.left(), y), pos2(board.right(), y)], stroke);
        }
    }

    fn rulers(&mut self) {
        let (lens, board, muted) = (self.lens, self.lens.board_rect(), self.palette.muted);
        let digits = lens.columns().end.to_string().len() as f32;
        for column in lens.ticks(0, digits * 8.0 + 10.0) {
            let at = pos2(lens.x(column as f64 + 0.5), board.top() - 12.0);
            self.scene.text(Text::new(column + 1, at, 12.0, muted));
        }
        for row in lens.ticks(1, 20.0) {
            let at = pos2(board.left() - 8.0, lens.y(row as f64 + 0.5));
            self.scene.text(Text::new(row + 1, at, 12.0, muted).aligned(Align::Max));
        }
    }
}
