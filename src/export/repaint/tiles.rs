//! A picture cut into square tiles, and sets of those.

use std::ops::Range;

use tiny_skia::Pixmap;

use crate::scene::Rect;

/// The most tiles across and down, so that a row of them is one number.
const MOST_ACROSS: usize = u128::BITS as usize;
/// How many pixels the smoothing of an edge may reach beyond it.
const SMOOTHING: f32 = 1.5;

/// A rectangle of tiles.
#[derive(Clone)]
pub(super) struct TileBlock {
    rows: Range<usize>,
    /// A bit for each column.
    columns: u128,
}

pub(super) struct TileSet {
    /// The side of a tile in pixels.
    side: usize,
    /// For each row of tiles, a bit for each column.
    rows: [u128; MOST_ACROSS],
}

impl TileSet {
    /// The set with none of the picture's tiles.
    pub(super) fn empty(picture: &Pixmap) -> Self {
        let side = (picture.width().max(picture.height()) as usize).div_ceil(MOST_ACROSS);
        Self { side, rows: [0; MOST_ACROSS] }
    }

    /// The tiles that a shape within these `pixels` can paint.
    pub(super) fn block_under(&self, pixels: Rect) -> TileBlock {
        let pixels = pixels.expand(SMOOTHING);
        let tile = |at: f32| (at as usize / self.side).min(MOST_ACROSS - 1);
        let from_left = u128::MAX << tile(pixels.left());
        let to_right = u128::MAX >> (MOST_ACROSS - 1 - tile(pixels.right()));
        let top = tile(pixels.top());
        TileBlock { rows: top..top.max(tile(pixels.bottom()) + 1), columns: from_left & to_right }
    }

    pub(super) fn add(&mut self, block: &TileBlock) {
        self.rows[block.rows.clone()].iter_mut().for_each(|row| *row |= block.columns);
    }

    pub(super) fn meets(&self, block: &TileBlock) -> bool {
        self.rows[block.rows.clone()].iter().any(|row| row & block.columns != 0)
    }

    /// Copies these tiles between two pictures of one size.
    pub(super) fn copy(&self, from: &Pixmap, to: &mut Pixmap) {
        let width = from.width() as usize;
        let lines = from.pixels().chunks(width).zip(to.pixels_mut().chunks_mut(width));
        for (y, (from, to)) in lines.enumerate() {
            let mut columns = self.rows[y / self.side];
            while columns != 0 {
                let first = columns.trailing_zeros();
                let end = first + (columns >> first).trailing_ones();
                let [left, right] = [first, end].map(|it| (it as usize * self.side).min(width));
                to[left..right].copy_from_slice(&from[left..right]);
                columns &= u128::MAX.unbounded_shl(end);
            }
        }
    }
}
