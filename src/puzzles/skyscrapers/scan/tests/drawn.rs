//! Puzzles drawn as other programs draw them.

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use image::RgbImage;

use crate::export::{Credits, picture, png};
use crate::scene::{Color, Palette, Scene, Stroke, Text};
use crate::skyscrapers::model::{Cell, Clue, Inequality, Parity, Regions, Site, Skyscrapers};

const PITCH: f32 = 30.0;
pub(super) const PEN: Color = Color::hex(0x1050e0);

#[derive(Clone, Copy, Debug)]
pub(super) enum Style {
    Ruled,
    Tiles,
    BoxedClues,
    Arrows,
}

impl Style {
    pub(super) const ALL: [Self; 4] = [Self::Ruled, Self::Tiles, Self::BoxedClues, Self::Arrows];
}

pub(super) struct Page {
    scene: Scene,
    palette: &'static Palette,
    /// The top left of the grid that was drawn last.
    corner: Pos2,
}

impl Page {
    /// A page with only a caption on it. `size` is in cells.
    pub(super) fn new(size: Vec2, is_dark: bool) -> Self {
        let palette = if is_dark { &Palette::DARK } else { &Palette::PRINT };
        let mut scene = Scene::new(size * PITCH);
        scene.text(Text::new(
            "Puzzle No. 214, 12 May",
            pos2(size.x / 2.0, 0.5) * PITCH,
            12.0,
            palette.text,
        ));
        Self { scene, palette, corner: Pos2::ZERO }
    }

    pub(super) fn of(puzzle: &Skyscrapers, style: Style, is_dark: bool) -> Self {
        let mut page = Self::new(Vec2::splat(f32::from(puzzle.size()) + 5.0), is_dark);
        page.draw(puzzle, style, pos2(2.5, 3.0));
        page
    }

    pub(super) fn draw(&mut self, puzzle: &Skyscrapers, style: Style, corner: Pos2) {
        self.corner = corner * PITCH;
        let (ink, size) = (self.palette.text, puzzle.size());
        let (line, fill) = (Stroke::new(1.0, ink), self.palette.canvas.mix(ink, 0.2));
        for place in Site::all(size) {
            let (row, column) = place.place_in_frame(size);
            let mut middle = self.corner + vec2(column as f32 - 0.5, row as f32 - 0.5) * PITCH;
            let area = Rect::from_center_size(middle, Vec2::splat(PITCH));
            let edge = Rect::from_min_size(self.corner, Vec2::splat(f32::from(size) * PITCH))
                .clamp(middle);
            let value = puzzle.value_of(place);
            match (place.cell(), style) {
                (Some(_), Style::Tiles) => self.scene.fill_rect(area.shrink(2.5), 4.0, fill),
                (Some(_), _) => self.scene.outline_rect(area, 0.0, line),
                (None, Style::BoxedClues) => self.scene.outline_rect(area.shrink(3.0), 3.0, line),
                (None, Style::Arrows) if value.is_some() => {
                    self.scene.arrow(edge.lerp(middle, 1.3), edge.lerp(middle, 0.2), line, false);
                    middle = edge.lerp(middle, 2.2);
                }
                (None, _) => {}
            }
            value.inspect(|value| self.scene.text(Text::new(value, middle, 15.0, ink)));
        }
    }

    /// Rules the last grid again in heavy lines, with a frame that lies within its outer cells.
    pub(super) fn rule_heavily(&mut self, size: u8) {
        let at = |column: u8, row: u8| self.corner + vec2(column.into(), row.into()) * PITCH;
        for line in 1..size {
            for ends in [[at(line, 0), at(line, size)], [at(0, line), at(size, line)]] {
                self.scene.line(ends, Stroke::new(1.8, self.palette.text));
            }
        }
        let frame = Rect::from_min_max(at(0, 0), at(size, size)).shrink(1.8);
        self.scene.outline_rect(frame, 0.0, Stroke::new(3.6, self.palette.text));
    }

    fn middle(&self, cell: Cell) -> Pos2 {
        self.corner + (vec2(cell.column.into(), cell.row.into()) + Vec2::splat(0.5)) * PITCH
    }

    pub(super) fn border(&mut self, regions: &Regions) {
        for Inequality { lower, higher } in Inequality::all(regions.size()) {
            let [from, to] = [lower, higher].map(|cell| self.middle(cell));
            let (middle, half) = (from.lerp(to, 0.5), (to - from).rot90() / 2.0);
            if regions[lower] != regions[higher] {
                let stroke = Stroke::new(3.6, self.palette.text);
                self.scene.line([middle - half, middle + half], stroke);
            }
        }
    }

    /// Tints each region, and draws the puzzle again over that.
    pub(super) fn tint(&mut self, puzzle: &Skyscrapers, regions: &Regions) {
        for cell in puzzle.cells() {
            let hue = Color::hex(0x5b_a3c7_u32.wrapping_mul(u32::from(regions[cell]) + 1) >> 2);
            let area = Rect::from_center_size(self.middle(cell), Vec2::splat(PITCH));
            self.scene.fill_rect(area, 0.0, self.palette.canvas.mix(hue, 0.3));
        }
        self.draw(puzzle, Style::Ruled, self.corner / PITCH);
    }

    /// Draws an odd or even mark in grey, as at championships.
    pub(super) fn mark(&mut self, cell: Cell, parity: Parity) {
        let (middle, grey) = (self.middle(cell), self.palette.canvas.mix(self.palette.text, 0.2));
        let square = Rect::from_center_size(middle, Vec2::splat(0.72 * PITCH));
        match parity {
            Parity::Odd => self.scene.fill_circle(middle, 0.38 * PITCH, grey),
            Parity::Even => self.scene.fill_rect(square, 0.0, grey),
        }
    }

    /// A cursor, whose sides have a gap in the middle.
    pub(super) fn point_at(&mut self, cell: Cell) {
        for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            let points = [vec2(0.1, 0.42), vec2(0.42, 0.42), vec2(0.42, 0.1)];
            let points = points.map(|it| self.middle(cell) + it * way * PITCH);
            self.scene.line(points, Stroke::new(1.6, self.palette.text));
        }
    }

    /// A grey triangle in the top left corner, which in Towers is the cursor for pencil marks.
    pub(super) fn shade_corner(&mut self, cell: Cell) {
        let points = [vec2(-0.48, -0.48), vec2(0.0, -0.48), vec2(-0.48, 0.0)];
        let grey = self.palette.canvas.mix(self.palette.text, 0.3);
        self.scene.polygon(points.map(|it| self.middle(cell) + it * PITCH), grey);
    }

    pub(super) fn ring(&mut self, cell: Cell, radius: f32) {
        let middle = self.middle(cell);
        self.scene.fill_circle(middle, radius * PITCH, self.palette.text);
        self.scene.fill_circle(middle, radius * PITCH - 1.0, self.palette.canvas);
    }

    /// Draws a sign right over the line between its cells.
    pub(super) fn sign(&mut self, sign: Inequality) {
        self.scene.line(self.points_of(sign), Stroke::new(1.0, self.palette.text));
    }

    pub(super) fn triangle(&mut self, sign: Inequality) {
        self.scene.polygon(self.points_of(sign), self.palette.text);
    }

    fn points_of(&self, sign: Inequality) -> [Pos2; 3] {
        let [lower, higher] = [sign.lower, sign.higher].map(|cell| self.middle(cell));
        let (middle, down) = (lower.lerp(higher, 0.5), (lower - higher) * 0.1);
        [middle - down + down.rot90(), middle + down, middle - down - down.rot90()]
    }

    /// Writes `text` in a cell. `offset` from the cell's middle is in cells.
    pub(super) fn write(&mut self, cell: Cell, offset: Vec2, text: &str, size: f32, ink: Color) {
        self.scene.text(Text::new(text, self.middle(cell) + offset * PITCH, size, ink));
    }

    /// Where a clue stands, unless it has an arrow.
    fn place_of(&self, clue: Clue, size: u8) -> Pos2 {
        let (row, column) = Site::Clue(clue).place_in_frame(size);
        self.corner + vec2(column as f32 - 0.5, row as f32 - 0.5) * PITCH
    }

    /// Calls `draw` with the scene, the middle of the clue's place and the colour of the ink.
    pub(super) fn draw_at(&mut self, clue: Clue, size: u8, draw: impl Fn(&mut Scene, Pos2, Color)) {
        let middle = self.place_of(clue, size);
        draw(&mut self.scene, middle, self.palette.text);
    }

    /// An arrow at the grid, in a clue's place.
    pub(super) fn point_along(&mut self, clue: Clue, size: u8) {
        let middle = self.place_of(clue, size);
        let way = (self.middle(clue.cells(size).next().unwrap()) - middle) * 0.25;
        self.scene.arrow(middle - way, middle + way, Stroke::new(1.5, self.palette.text), false);
    }

    pub(super) fn image(&self) -> RgbImage {
        let page = picture(self.scene.clone(), "", "", self.palette).unwrap();
        let bytes = png(&page, Credits { title: "", author: "", notes: "" }).unwrap();
        image::load_from_memory(&bytes).unwrap().into_rgb8()
    }
}
