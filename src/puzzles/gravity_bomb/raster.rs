//! A board too fine for shapes, as pixels. A pixel may cover several cells, and is then as strong
//! as they are full.

use std::ops::Range;

use super::GravityBomb;
use super::tile::{pale_color, vanished_color};
use crate::scene::{Bitmap, Color, Lens, Palette};

const MOST_PIXELS: usize = 300_000;
/// The greatest `shift` of a raster. A pixel covers at most 8×8 cells, so that a byte can count
/// them.
const WIDEST_SHIFT: u32 = 3;

#[derive(Clone, Copy)]
pub(super) enum BlockAppearance {
    Hanging,
    Landed,
    Bursting,
    Vanished,
    /// A block of the puzzle, seen through the player's prediction.
    Pale,
}

impl BlockAppearance {
    const ALL: [Self; 5] =
        [Self::Hanging, Self::Landed, Self::Bursting, Self::Vanished, Self::Pale];

    fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Hanging => palette.bodies.hanging[1],
            Self::Landed => palette.bodies.landed[0],
            Self::Bursting => palette.bodies.ember,
            Self::Vanished => vanished_color(palette),
            Self::Pale => pale_color(palette),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Pixel {
    blocks: u8,
    appearance: u8,
}

pub(super) struct Raster {
    /// A pixel is `1 << shift` cells wide and high.
    shift: u32,
    /// The columns in view, starting from the first cell of the first pixel.
    columns: Range<usize>,
    rows: Range<usize>,
    width: usize,
    pixels: Vec<Pixel>,
}

impl Raster {
    /// An empty raster of the cells in view. With `keeps_every_cell`, each cell has a pixel of its
    /// own.
    pub(super) fn new(lens: &Lens, keeps_every_cell: bool) -> Self {
        let cells = lens.columns().len() * lens.rows().len();
        let coarse_enough = |&shift: &u32| {
            keeps_every_cell
                || lens.scale * (1 << shift) as f32 >= 1.0 && cells >> (2 * shift) <= MOST_PIXELS
        };
        let shift = (0..WIDEST_SHIFT).find(coarse_enough).unwrap_or(WIDEST_SHIFT);
        let aligned = |cells: Range<usize>| cells.start >> shift << shift..cells.end;
        let (columns, rows) = (aligned(lens.columns()), aligned(lens.rows()));
        let [width, height] = [&columns, &rows].map(|cells| cells.len().div_ceil(1 << shift));
        Self { shift, columns, rows, width, pixels: vec![Pixel::default(); width * height] }
    }

    /// Adds blocks to a column, each given by its row.
    pub(super) fn add_column(
        &mut self,
        column: usize,
        blocks: impl Iterator<Item = (f32, BlockAppearance)>,
    ) {
        let (x, shift, width) =
            ((column - self.columns.start) >> self.shift, self.shift, self.width);
        let (first, count, pixels) = (self.rows.start, self.rows.len(), &mut self.pixels[..]);
        for (row, appearance) in blocks {
            let row = ((row + 0.5) as i32 as usize).wrapping_sub(first);
            if row < count {
                let pixel = &mut pixels[(row >> shift) * width + x];
                *pixel = Pixel { blocks: pixel.blocks + 1, appearance: appearance as u8 };
            }
        }
    }

    /// Adds a board's blocks without changing the appearance of a pixel that has one.
    pub(super) fn add_board(&mut self, board: &GravityBomb, appearance: BlockAppearance) {
        for pixel in &mut self.pixels {
            pixel.appearance = if pixel.blocks == 0 { appearance as u8 } else { pixel.appearance };
        }
        for (y, row) in self.rows.clone().enumerate() {
            let pixels = &mut self.pixels[(y >> self.shift) * self.width..][..self.width];
            for (x, &block) in board.row(row)[self.columns.clone()].iter().enumerate() {
                pixels[x >> self.shift].blocks += u8::from(block);
            }
        }
    }

    pub(super) fn into_bitmap(self, lens: &Lens, palette: &Palette) -> Bitmap {
        let full = (1 << (2 * self.shift)) as f32;
        let shades: [[Color; 256]; BlockAppearance::ALL.len()] =
            BlockAppearance::ALL.map(|appearance| {
                // Even one block in a pixel must show.
                let share = |blocks: usize| {
                    if blocks == 0 { 0.0 } else { 0.2 + 0.8 * blocks as f32 / full }
                };
                std::array::from_fn(|blocks| {
                    palette.cell.mix(appearance.color(palette), share(blocks))
                })
            });
        let color =
            |pixel: &Pixel| shades[usize::from(pixel.appearance)][usize::from(pixel.blocks)];
        let pixels = self.pixels.iter().map(color).collect();
        Bitmap { rect: lens.area(self.columns, self.rows), columns: self.width, pixels }
    }
}
