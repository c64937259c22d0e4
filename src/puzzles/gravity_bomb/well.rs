//! The well that the blocks fall in: its cells, its rulers, and what a step lights in it.

use super::layout;
use crate::engine::{Message, msg};
use crate::scene::{Align, Color, Icon, Lens, Rect, Scene, Stage, Stroke, Text, pos2, vec2};

/// The least room beside the board in which a note on its full rows is written.
const NOTE_WIDTH: f32 = 104.0;

#[derive(Default)]
pub(super) struct Highlights<'a> {
    /// The column that a step uses.
    pub(super) column: Option<usize>,
    pub(super) full_rows: Option<FullRows>,
    /// The columns that a check has found to be wrong.
    pub(super) wrong_columns: &'a [usize],
}

/// The rows at the floor that vanish.
pub(super) struct FullRows {
    pub(super) count: usize,
    pub(super) have_vanished: bool,
    pub(super) opacity: f32,
}

impl FullRows {
    fn note(&self) -> [Message; 2] {
        let fate = if self.have_vanished { "bomb-note-vanished" } else { "bomb-note-will-vanish" };
        [msg!("bomb-note-rows", rows = self.count), msg!(fate, rows = self.count)]
    }
}

pub(super) struct Well<'a> {
    pub(super) lens: Lens,
    pub(super) rows: usize,
    pub(super) highlights: Highlights<'a>,
    pub(super) stage: Stage,
}

/// The radius of a board's corners, which must not cut into its blocks.
pub(super) fn corner_radius(lens: &Lens) -> f32 {
    (lens.scale * 0.18).min(10.0).floor()
}

impl Well<'_> {
    /// Draws the shadow, the cells and the tints.
    pub(super) fn draw_back(&self, scene: &mut Scene) {
        let (board, palette) = (self.lens.board_rect(), self.stage.palette);
        scene.shadow(board, corner_radius(&self.lens), palette);
        scene.fill_rect(board, corner_radius(&self.lens), palette.cell);
        if let Some(area) = self.highlights.column.and_then(|it| self.column_area(it)) {
            self.tint(scene, area, palette.used.tint);
        }
        for area in self.wrong_areas() {
            self.tint(scene, area, palette.wrong.tint);
        }
        if let Some((rows, area)) = self.full_area() {
            let tint = palette.concluded.tint.faded(0.75 * rows.opacity);
            scene.fill_rect(area, corner_radius(&self.lens), tint);
        }
    }

    /// Draws the grid and the frames. Pixels hide the tints, so `over_pixels` frames the lit column.
    pub(super) fn draw_lines(&self, scene: &mut Scene, over_pixels: bool) {
        let (lens, board, palette) = (self.lens, self.lens.board_rect(), self.stage.palette);
        if lens.scale >= 5.0 {
            let hairline = Stroke::new(1.0, palette.border.faded(0.6));
            for x in lens.columns().skip(1).map(|column| lens.x(column as f64)) {
                scene.line([pos2(x, board.top()), pos2(x, board.bottom())], hairline);
            }
            for y in lens.rows().skip(1).map(|row| lens.y(row as f64)) {
                scene.line([pos2(board.left(), y), pos2(board.right(), y)], hairline);
            }
        }
        let (radius, edge) = (corner_radius(&lens), palette.border.mix(palette.muted, 0.55));
        scene.outline_rect(board.expand(0.75), radius, Stroke::new(1.5, edge));
        let lit = self.highlights.column.and_then(|it| self.column_area(it));
        if let Some(area) = lit.filter(|_| over_pixels) {
            scene.outline_rect(area.expand(2.0), 2.0, Stroke::new(2.0, palette.disc));
        }
        if let Some((rows, area)) = self.full_area() {
            let pen = Stroke::new(3.0, palette.concluded.ink.faded(rows.opacity));
            scene.outline_rect(area, radius, pen);
        }
    }

    /// Draws the rulers, which count from `first`, and the notes and badges round the board.
    pub(super) fn draw_labels(&self, scene: &mut Scene, first: usize) {
        let (lens, board, palette) = (self.lens, self.lens.board_rect(), self.stage.palette);
        let size = (12.0 * layout::roominess(&self.stage).max(1.0)).round();
        let letters = lens.columns().end.to_string().len() as f32 + 1.0;
        // The reader of pictures knows bare numbers for rulers, and would take "c3" for a clue.
        let [c, r] = if self.stage.is_export { ["", ""] } else { ["c", "r"] };
        for column in lens.ticks(0, letters * size * 0.62 + 8.0, first) {
            let at = pos2(lens.x(column as f64 + 0.5), board.top() - size - 5.0);
            let label = Text::new(format!("{c}{}", column + first), at, size, palette.muted);
            let is_lit = self.highlights.column == Some(column);
            scene.text(if is_lit { Text { color: palette.text, ..label }.bold() } else { label });
        }
        for row in lens.ticks(1, size + 8.0, first) {
            let at = pos2(board.left() - 9.0, lens.y(row as f64 + 0.5));
            let label = Text::new(format!("{r}{}", row + first), at, size, palette.muted);
            scene.text(label.aligned(Align::Max));
        }
        for area in self.wrong_areas() {
            let radius = (lens.scale * 0.4).clamp(4.0, 10.0);
            scene.guess_badge(
                Icon::Cross,
                area.center_top() + vec2(0.0, radius * 0.7),
                radius,
                palette.wrong,
            );
        }
        let has_room = self.stage.size.x - board.right() >= NOTE_WIDTH;
        if let Some((rows, area)) = self.full_area().filter(|_| has_room) {
            let [count, fate] = rows.note().map(|words| self.stage.language.say(&words));
            let (at, ink) = (area.right_center(), palette.concluded.ink.faded(rows.opacity));
            scene.text(
                Text::new(count, at + vec2(14.0, -10.0), 16.0, ink).bold().aligned(Align::Min),
            );
            scene.text(Text::new(fate, at + vec2(14.0, 11.0), 14.0, ink).aligned(Align::Min));
        }
    }

    fn in_view(&self, area: Rect) -> Option<Rect> {
        Some(area.intersect(self.lens.board_rect())).filter(Rect::is_positive)
    }

    fn column_area(&self, column: usize) -> Option<Rect> {
        self.in_view(self.lens.area(column..column + 1, 0..self.rows))
    }

    fn wrong_areas(&self) -> impl Iterator<Item = Rect> {
        self.highlights.wrong_columns.iter().filter_map(|&column| self.column_area(column))
    }

    fn full_area(&self) -> Option<(&FullRows, Rect)> {
        let rows = self.highlights.full_rows.as_ref().filter(|it| it.opacity > 0.0)?;
        let area = self.lens.area(self.lens.columns(), self.rows - rows.count..self.rows);
        Some((rows, self.in_view(area)?))
    }

    /// Fills a column's area, which is rounded only in the corners of the board.
    fn tint(&self, scene: &mut Scene, area: Rect, color: Color) {
        let radius = corner_radius(&self.lens);
        scene.fill_rect(area, radius, color);
        let square = area.intersect(self.lens.board_rect().shrink2(vec2(radius, 0.0)));
        if square.is_positive() {
            scene.fill_rect(square, 0.0, color);
        }
    }
}
