//! Where cells, clues and candidates lie on the stage.

use crate::scene::{Framing, Lens, Palette, Pos2, Rect, Stage, Vec2, vec2};
use crate::skyscrapers::model::{Cell, Clue, Inequality, PARK, Side, Site, Skyscrapers};

/// The depth of the band of clues, in cells.
pub(super) const BAND: f32 = 0.72;
/// The depth of the band for the names of rows and columns on paper, in cells.
pub(super) const NUMBER_BAND: f32 = 0.28;
const LARGEST_PITCH: f32 = 200.0;
/// The room at each side of the stage for the names of rows and columns, in points.
const NAME_ROOM: Vec2 = vec2(26.0, 14.0);
/// The least side of a stage that always keeps room for names, so that its board stays still as
/// they come and go.
const ROOMY_SIDE: f32 = 400.0;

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
    /// Whether there is room outside the clues for the names of rows and columns.
    pub(super) has_room_for_names: bool,
    /// Whether the board is ruled for paper, with square corners.
    pub(super) is_ruled: bool,
}

impl BoardLayout {
    pub(crate) fn new(puzzle: &Skyscrapers, stage: &Stage, numbered: bool) -> Self {
        let has_room_for_names = numbered || stage.size.min_elem() >= ROOMY_SIDE;
        let room = stage.rect().shrink2(if has_room_for_names { NAME_ROOM } else { Vec2::ZERO });
        let (size, cells) = (f32::from(puzzle.size()), [usize::from(puzzle.size()) + 2; 2]);
        // The lens gives the clues whole cells, and what they do not need of those lies off the stage.
        let window = room.scale_from_center((size + 2.0) / (size + 2.0 * BAND));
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
            has_room_for_names,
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

    /// The layout with cells of this size in the middle of the stage, whatever room that leaves.
    pub(super) fn centred(puzzle: &Skyscrapers, stage: &Stage, pitch: f32) -> Self {
        let side = Vec2::splat(pitch * f32::from(puzzle.size()));
        let grid = Rect::from_center_size(stage.rect().center(), side);
        Self { pitch, grid, ..Self::new(puzzle, stage, false) }
    }

    pub(super) fn grid(&self) -> Rect {
        self.grid
    }

    pub(crate) fn cell(&self, cell: Cell) -> Rect {
        let corner = self.grid.min + vec2(cell.column.into(), cell.row.into()) * self.pitch;
        Rect::from_min_size(corner, Vec2::splat(self.pitch))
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

    /// Where the name of a clue's row or column stands, for a clue on the left or at the top.
    pub(super) fn name(&self, clue: Clue) -> Pos2 {
        let outwards = if clue.side == Side::Top { Vec2::UP } else { Vec2::LEFT };
        let distance = match self.is_ruled {
            true => self.pitch * (BAND + NUMBER_BAND * 0.8) / 2.0,
            false => self.pitch * 0.27 + 0.58 * NAME_ROOM.dot(outwards).abs(),
        };
        self.clue(clue).center() + outwards * distance
    }

    /// The radius of the board's corners, and of a frame round a cell.
    pub(crate) fn radius(&self) -> f32 {
        if self.is_ruled { 0.0 } else { (self.pitch * 0.1).min(10.0).round() }
    }

    /// A candidate's fixed place. The park comes after the heights, and the + takes its place.
    pub(crate) fn mark(&self, cell: Cell, value: u8) -> Pos2 {
        let slot = if value == PARK { self.heights } else { value - 1 };
        let [columns, rows] = self.slots;
        let from_middle = |index: u8, of: u8| f32::from(index) - f32::from(of - 1) / 2.0;
        let place = vec2(from_middle(slot % columns, columns), from_middle(slot / columns, rows));
        self.cell(cell).center() + place * self.mark_spacing()
    }

    /// The distance from one candidate to the next, across and down.
    fn mark_spacing(&self) -> Vec2 {
        let (slots, most) =
            (vec2(self.slots[0].into(), self.slots[1].into()), 1.0 - 2.0 * self.inset);
        if self.is_ruled {
            return Vec2::splat(self.pitch * most) / slots;
        }
        // Candidates gather in the middle of a large cell, and use all of a small one.
        let wanted = vec2(0.25, 0.29) * self.pitch * if self.slots[0] == 2 { 1.25 } else { 1.0 };
        wanted.max(Vec2::splat(19.0)).min(Vec2::splat(self.pitch * most) / slots)
    }

    pub(crate) fn mark_size(&self) -> f32 {
        let wide_digits = if self.heights > 9 { 0.66 } else { 0.8 };
        let usual = match self.is_ruled {
            true => self.pitch * 0.2 + 4.0,
            false => (self.pitch * 0.2).max(self.pitch * 0.12 + 6.0),
        };
        (self.pitch * (1.08 - 2.0 * self.inset) * wide_digits / f32::from(self.slots[0]))
            .min(usual)
            .floor()
    }
}
