//! The board from above.

use super::cell::BoardPainter;
use super::{BoardLayout, ClueState, Picture};
use crate::scene::{Color, Scene, Stage, Stroke, Text, vec2};
use crate::skyscrapers::model::{Clue, Site};

impl Picture<'_> {
    pub(crate) fn flat(&self, stage: &Stage) -> Scene {
        self.flat_in_look(stage, false)
    }

    /// The board from above. With `is_plain` it has large digits, and no buildings or trees.
    pub(crate) fn flat_in_look(&self, stage: &Stage, is_plain: bool) -> Scene {
        let (puzzle, palette, mut scene) = (self.puzzle, stage.palette, Scene::new(stage.size));
        let layout = BoardLayout::new(puzzle, stage, self.numbered);
        let mut painter = BoardPainter { scene: &mut scene, puzzle, layout, palette, is_plain };
        self.lit_houses.iter().for_each(|house| painter.band(house, palette.used.tint));
        self.broken_houses.iter().for_each(|house| painter.band(house, palette.wrong.tint));
        puzzle.cells().for_each(|cell| painter.cell(cell, self.cells[cell], self.is_lit(cell)));
        self.draw_regions(&mut painter);
        self.broken_houses.iter().for_each(|house| painter.frame(house));
        Clue::all(puzzle.size()).for_each(|clue| self.draw_clue(clue, &mut painter));
        self.draw_overlays(&mut painter);
        scene
    }

    /// What lies over the cells and clues, on the screen and on paper alike.
    pub(super) fn draw_overlays(&self, painter: &mut BoardPainter) {
        self.draw_annotations(painter);
        if self.numbered {
            painter.numbers();
        }
        self.links.iter().for_each(|&link| painter.link(link));
    }

    fn draw_clue(&self, clue: Clue, painter: &mut BoardPainter) {
        let (palette, rect) = (painter.palette, painter.layout.clue(clue));
        let (look, center) = (self.clue_appearance(clue), rect.center());
        let radius = rect.width() * 0.44;
        let Some(value) = self.puzzle.clue(clue) else {
            if self.is_edited && !self.puzzle.theme.locks(Site::Clue(clue)) {
                painter.scene.outline_circle(
                    center,
                    radius * 0.6,
                    Stroke::new(1.2, palette.muted.faded(0.45)),
                );
            }
            return;
        };
        let disc = match look.state {
            ClueState::Used if !look.changed => Some(palette.entry.ink),
            ClueState::Broken => Some(palette.wrong.ink),
            _ => None,
        };
        disc.inspect(|&color| painter.scene.fill_circle(center, radius, color));
        let plain = if look.ticked { palette.muted } else { palette.text };
        let digits = value.to_string().len() as f32;
        let size = (rect.width() * 0.36 + 5.0).min(rect.width() * 1.2 / digits.max(1.6));
        let text = Text::new(value, center, size, disc.map_or(plain, Color::ink));
        painter.scene.text(if look.ticked && disc.is_none() { text } else { text.bold() });
        let corner =
            center + if disc.is_some() { vec2(0.8, -0.92) } else { vec2(0.72, -0.62) } * radius;
        if look.ticked {
            let points = [vec2(-0.2, 0.0), vec2(-0.04, 0.17), vec2(0.26, -0.2)];
            let stroke = Stroke::new((radius * 0.1).max(1.4), palette.concluded.ink);
            painter.scene.line(points.map(|point| corner + point * radius), stroke);
        }
        if look.changed {
            painter.scene.outline_circle(center, radius * 1.1, Stroke::new(2.0, palette.entry.ink));
        }
        match look.state {
            ClueState::Broken => painter.badge_in(rect),
            ClueState::Spare => painter.spare(center - vec2(0.75, 0.7) * radius),
            ClueState::Plain | ClueState::Used => {}
        }
    }
}
