//! Where cells, clues and candidates lie on the stage.

use crate::scene::{Framing, Lens, Palette, Pos2, Rect, Stage, Vec2, vec2};
use crate::skyscrapers::model::{Cell, Clue, Inequality, PARK, Side, Site, Skyscrapers};

/// The depth of the band of clues, in cells.
pub(super) const BAND: f32 = 0.72;
/// The depth of the band for the numbers of rows and columns, in cells.
pub(super) const NUMBER_BAND: f32 = 0.28;
const LARGEST_PITCH: f32 = 132.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardLayout {
    pub(crate) lens: Lens,
    /// The distance from one cell to the next.
    pub(crate) pitch: f32,
    grid: Rect,
    heights: u8,
    /// The columns and rows of the fixed places for candidates.
    slots: [u8; 2],
    /// The margin that candidates keep from a cell's sides, in cells.
    inset: f32,
    /// Whether the cells are squares between lines, as on paper, rather than tiles.
    pub(super) is_ruled: bool,
}

impl BoardLayout {
    pub(crate) fn new(puzzle: &Skyscrapers, stage: &Stage, numbered: bool) -> Self {
        let margin = if numbered { BAND + NUMBER_BAND } else { BAND };
        let (size, cells) = (f32::from(puzzle.size()), [usize::from(puzzle.size()) + 2; 2]);
        // The lens gives the clues whole cells, and what they do not need of those lies off the stage.
        let window = stage.rect().scale_from_center(0.98 * (size + 2.0) / (size + 2.0 * margin));
        let (largest, focus) = (LARGEST_PITCH, cells.map(|side| side as f64 / 2.0));
        let lens = stage.camera.lens(Framing { window, cells, legible: 0.0, largest, focus });
        let pitch = lens.scale.floor().max(1.0);
        let middle = lens.area(0..cells[0], 0..cells[1]).center();
        let corner = (middle - Vec2::splat(pitch * size / 2.0)).round();
        let count = puzzle.values().len() as u8;
        let columns = (1..=4).find(|columns| columns * columns >= count).unwrap_or(4).max(2);
        Self {
            lens,
            pitch,
            grid: Rect::from_min_size(corner, Vec2::splat(pitch * size)),
            heights: puzzle.heights(),
            slots: [columns, count.div_ceil(columns).max(2)],
            inset: if puzzle.ruleset().inequalities().is_empty() { 0.04 } else { 0.1 },
            is_ruled: false,
        }
    }

    /// The layout for paper, with the grid's top left corner at `corner`.
    pub(super) fn ruled(puzzle: &Skyscrapers, corner: Pos2, pitch: f32) -> Self {
        let side = Vec2::splat(pitch * f32::from(puzzle.size()));
        let stage = Stage::new(side, &Palette::PRINT, Default::default());
        let grid = Rect::from_min_size(corner, side);
        Self { pitch, grid, is_ruled: true, ..Self::new(puzzle, &stage, false) }
    }

    pub(super) fn grid(&self) -> Rect {
        self.grid
    }

    /// The cell's rectangle, including its share of the gaps between cells.
    fn square(&self, cell: Cell) -> Rect {
        let corner = self.grid.min + vec2(cell.column.into(), cell.row.into()) * self.pitch;
        Rect::from_min_size(corner, Vec2::splat(self.pitch))
    }

    pub(crate) fn cell(&self, cell: Cell) -> Rect {
        let gap = if self.is_ruled { 0.0 } else { (self.pitch * 0.03).round().max(1.0) };
        self.square(cell).shrink(gap)
    }

    pub(crate) fn clue(&self, clue: Clue) -> Rect {
        let (along, out) = ((f32::from(clue.index) + 0.5) * self.pitch, BAND * self.pitch / 2.0);
        let center = match clue.side {
            Side::Top => self.grid.left_top() + vec2(along, -out),
            Side::Bottom => self.grid.left_bottom() + vec2(along, out),
            Side::Left => self.grid.left_top() + vec2(-out, along),
            Side::Right => self.grid.right_top() + vec2(out, along),
        };
        Rect::from_center_size(center, Vec2::splat(BAND * self.pitch))
    }

    pub(crate) fn site(&self, site: Site) -> Rect {
        match site {
            Site::Clue(clue) => self.clue(clue),
            Site::Cell(cell) => self.cell(cell),
        }
    }

    /// The square for a sign, midway between its two cells.
    pub(crate) fn sign(&self, sign: Inequality) -> Rect {
        let middle = self.cell(sign.lower).center().lerp(self.cell(sign.higher).center(), 0.5);
        Rect::from_center_size(middle, Vec2::splat((self.pitch * 0.16 + 5.0).min(self.pitch * 0.4)))
    }

    /// Where the number of a clue's row or column stands, for a clue on the left or at the top.
    pub(super) fn number(&self, clue: Clue) -> Pos2 {
        let outwards = if clue.side == Side::Top { Vec2::UP } else { Vec2::LEFT };
        self.clue(clue).center() + outwards * self.pitch * (BAND + NUMBER_BAND * 0.8) / 2.0
    }

    pub(crate) fn radius(&self) -> f32 {
        if self.is_ruled { 0.0 } else { self.pitch * 0.09 }
    }

    /// A candidate's fixed place. The park comes after the heights, and the + takes its place.
    pub(crate) fn mark(&self, cell: Cell, value: u8) -> Pos2 {
        let slot = if value == PARK { self.heights } else { value - 1 };
        let [columns, rows] = self.slots;
        let share = |index: u8, of: u8| (f32::from(index) + 0.5) / f32::from(of);
        let inner = self.cell(cell).shrink(self.pitch * self.inset);
        inner.lerp_inside([share(slot % columns, columns), share(slot / columns, rows)])
    }

    pub(crate) fn mark_size(&self) -> f32 {
        let wide_digits = if self.heights > 9 { 0.66 } else { 0.8 };
        (self.pitch * (1.08 - 2.0 * self.inset) * wide_digits / f32::from(self.slots[0]))
            .min(self.pitch * 0.2 + 4.0)
            .floor()
    }
}
