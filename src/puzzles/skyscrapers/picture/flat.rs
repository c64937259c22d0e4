//! The board from above.

use super::painter::BoardPainter;
use super::{BoardLayout, Picture};
use crate::scene::{Color, Palette, Rect, Scene, Stage, Stroke, vec2};
use crate::skyscrapers::model::{Cell, Clue, Site};

impl Picture<'_> {
    pub(crate) fn flat(&self, stage: &Stage) -> Scene {
        self.flat_in_look(stage, false)
    }

    /// The board from above. With `is_plain` it has large digits, and no buildings or trees.
    pub(crate) fn flat_in_look(&self, stage: &Stage, is_plain: bool) -> Scene {
        let (puzzle, palette) = (self.puzzle, stage.palette);
        let mut scene = if is_plain { Scene::sky(stage) } else { Scene::sky_with_horizon(stage) };
        let layout = BoardLayout::new(puzzle, stage, self.numbered);
        scene.shadow(layout.grid(), layout.radius(), palette);
        scene.fill_rect(layout.grid(), layout.radius(), palette.cell);
        let mut painter = BoardPainter { scene: &mut scene, puzzle, layout, palette, is_plain };
        let in_view = || puzzle.cells().filter(|&cell| stage.rect().intersects(layout.cell(cell)));
        let sight = self.sight();
        for cell in in_view() {
            let (mut look, band) = (self.cells[cell], self.band_at(cell, palette));
            look.lit |= sight.as_ref().is_some_and(|sight| sight.sees(cell));
            painter.cell(cell, look, band, self.is_edited);
        }
        painter.lines();
        self.draw_regions(&mut painter);
        self.second_houses.iter().for_each(|house| painter.second_house(house));
        self.broken_houses.iter().for_each(|house| painter.broken_house(house));
        in_view().for_each(|cell| painter.cell_trim(cell, self.cells[cell]));
        sight.inspect(|sight| painter.sight_line(sight));
        for clue in Clue::all(puzzle.size()) {
            if let Some(value) = puzzle.clue(clue) {
                painter.clue(clue, value, self.clue_appearance(clue));
            } else if self.is_edited && !puzzle.theme.locks(Site::Clue(clue)) {
                painter.clue_place(clue);
            }
        }
        self.draw_overlays(&mut painter);
        painter.arrows(&self.arrows);
        scene
    }

    /// What lies over the cells and clues, on the screen and on paper alike.
    pub(super) fn draw_overlays(&self, painter: &mut BoardPainter) {
        self.draw_annotations(painter);
        self.draw_line_names(painter);
        painter.labels(&self.labels);
    }

    /// The tint of a cell that is lit, or lies in a lit or broken house.
    fn band_at(&self, cell: Cell, palette: &Palette) -> Option<Color> {
        let look = self.cells[cell];
        let is_broken = self.puzzle.ruleset().houses_through(cell).meets(self.broken_houses);
        match () {
            () if look.is_second => Some(palette.teal.tint),
            () if is_broken && !look.lit => Some(palette.wrong.tint),
            () if self.is_lit(cell) => Some(palette.used.tint),
            () => self.is_second(cell).then_some(palette.teal.tint),
        }
    }
}

impl BoardPainter<'_> {
    /// The colour of the board's edge, and of a given's folded corner.
    pub(super) fn edge_color(&self) -> Color {
        self.palette.border.mix(self.palette.muted, 0.55)
    }

    /// Draws the hairlines between the cells, and the board's edge.
    pub(super) fn lines(&mut self) {
        let (grid, color) = (self.layout.grid(), self.palette.border.mix(self.palette.muted, 0.13));
        for line in 1..self.puzzle.size() {
            let at = f32::from(line) * self.layout.pitch;
            for (start, size) in [
                (vec2(at, 0.0), vec2(1.0, grid.height())),
                (vec2(0.0, at), vec2(grid.width(), 1.0)),
            ] {
                self.scene.fill_rect(Rect::from_min_size(grid.min + start, size), 0.0, color);
            }
        }
        let edge = Stroke::new((self.layout.pitch * 0.05).clamp(1.0, 1.5), self.edge_color());
        self.scene.outline_rect(grid, self.layout.radius(), edge);
    }
}
