//! Regions on the flat board: thick borders, and their names where those are needed.

use super::painter::BoardPainter;
use super::{Picture, Regions};
use crate::scene::{Color, Rect, Stroke, Text, Vec2, vec2};
use crate::skyscrapers::model::{Cell, House};

/// Each side of a cell that is a border of its region, once, as the step that leads over it.
pub(super) fn borders(regions: &Regions) -> impl Iterator<Item = (Cell, Vec2)> {
    let sides = Cell::all(regions.size())
        .flat_map(|cell| [[0, -1], [-1, 0], [1, 0], [0, 1]].map(|step| (cell, step)));
    let is_border = |&(cell, step): &(Cell, [i8; 2])| {
        cell.shifted(step, regions.size())
            .is_none_or(|other| other > cell && regions[other] != regions[cell])
    };
    sides.filter(is_border).map(|(cell, [right, down])| (cell, vec2(right.into(), down.into())))
}

impl Picture<'_> {
    pub(super) fn draw_regions(&self, painter: &mut BoardPainter) {
        let Some(regions) = &self.regions else { return };
        let (layout, palette) = (painter.layout, painter.palette);
        let width = match layout.is_ruled {
            true => super::printed::thick_line(layout.pitch),
            false => (layout.pitch * 0.04).round().max(2.0),
        };
        painter.scene.outline_rect(
            layout.grid(),
            layout.radius(),
            Stroke::new(width, palette.text),
        );
        for (cell, step) in borders(regions) {
            if !layout.grid().contains(layout.cell(cell).center() + step * layout.pitch) {
                continue;
            }
            let middle = layout.cell(cell).center() + step * layout.pitch / 2.0;
            let size = step.rot90().abs() * layout.pitch + Vec2::splat(width);
            painter.scene.fill_rect(
                Rect::from_center_size(middle, size),
                width / 2.0,
                palette.text,
            );
        }
        for cell in self.puzzle.cells() {
            let Some(house) = self.named_region(cell) else { continue };
            let is_uneven = regions.uneven().any(|(region, _)| region == regions[cell]);
            let color = if is_uneven { palette.wrong.ink } else { palette.text };
            let is_inside = self.names_regions && !self.has_corner_sign(cell);
            painter.region_name(cell, house, is_inside, color);
        }
    }

    /// The region whose name stands at this cell: the first of a piece that needs one.
    pub(super) fn named_region(&self, cell: Cell) -> Option<House> {
        let regions = self.regions.as_ref()?;
        let (piece, house) = (regions.piece_at(cell), House::Region(regions[cell]));
        // Pieces that lie apart must say which belong together.
        let is_apart = piece.len() < regions.cells_of(regions[cell]).count();
        let is_named = self.names_regions
            || is_apart
            || (self.lit_houses | self.broken_houses).contains(house);
        (is_named && piece.iter().all(|&other| cell <= other)).then_some(house)
    }
}

impl BoardPainter<'_> {
    /// Draws a region's name on a small tab: in the cell's corner if `is_inside`, or else on the
    /// border above, clear of the candidates.
    fn region_name(&mut self, cell: Cell, house: House, is_inside: bool, color: Color) {
        let least = if self.layout.is_ruled { (self.layout.pitch / 2.0).min(10.0) } else { 7.0 };
        let (name, size) = (house.to_string(), (self.layout.pitch * 0.2).clamp(least, 12.0));
        let start = self.layout.cell(cell).left_top()
            - vec2(0.0, if is_inside { 0.0 } else { size * 0.75 });
        let tab = Rect::from_min_size(start, vec2(name.len() as f32 * 0.7 + 0.6, 1.2) * size);
        self.scene.fill_rect(tab, size * 0.3, color);
        self.scene.text(Text::new(name, tab.center(), size, color.ink()).bold());
    }
}
