//! The board from above.

use super::super::{Clue, Line};
use super::face::Brush;
use super::{ClueState, Layout, Picture};
use crate::scene::{Color, Scene, Stage, Stroke, Text, vec2};

impl Picture<'_> {
    pub(crate) fn flat(&self, stage: &Stage) -> Scene {
        let (puzzle, palette, mut scene) = (self.puzzle, stage.palette, Scene::new(stage.size));
        let layout = Layout::new(puzzle, stage);
        let mut brush = Brush { scene: &mut scene, puzzle, layout, palette };
        self.lit_lines.iter().for_each(|&line| brush.band(line, palette.lit));
        self.broken_lines.iter().for_each(|&line| brush.band(line, palette.bad_soft));
        puzzle.cells().for_each(|cell| brush.cell(cell, self.cells[cell], self.is_lit(cell)));
        self.broken_lines.iter().for_each(|&line| brush.frame(line));
        Clue::all(puzzle.size()).for_each(|clue| self.draw_clue(clue, &mut brush));
        for link in &self.links {
            let [from, to] = [link.from, link.to].map(|(cell, value)| layout.mark(cell, value));
            let gap = (to - from).normalized() * layout.mark_size() * 0.7;
            if link.from.0 != link.to.0 {
                scene.arrow(from + gap, to - gap, Stroke::new(2.0, palette.accent), !link.strong);
            }
        }
        scene
    }

    fn draw_clue(&self, clue: Clue, brush: &mut Brush) {
        let (palette, rect) = (brush.palette, brush.layout.clue(clue));
        let (face, center) = (self.clue_face(clue), rect.center());
        let radius = rect.width() * 0.44;
        let Some(value) = self.puzzle.clue(clue) else {
            if self.empty_clues {
                brush.scene.outline_circle(
                    center,
                    radius * 0.6,
                    Stroke::new(1.2, palette.muted.faded(0.45)),
                );
            }
            return;
        };
        let disc = match face.state {
            ClueState::Used if !face.changed => Some(palette.accent),
            ClueState::Broken => Some(palette.bad),
            _ => None,
        };
        disc.inspect(|&color| brush.scene.fill_circle(center, radius, color));
        let plain = if face.ticked { palette.muted } else { palette.text };
        let digits = value.to_string().len() as f32;
        let size = (rect.width() * 0.36 + 5.0).min(rect.width() * 1.2 / digits.max(1.6));
        let text = Text::new(value, center, size, disc.map_or(plain, Color::ink));
        brush.scene.text(if face.ticked && disc.is_none() { text } else { text.bold() });
        let corner = center + vec2(0.72, -0.62) * radius;
        if face.ticked {
            let points = [vec2(-0.2, 0.0), vec2(-0.04, 0.17), vec2(0.26, -0.2)];
            let stroke = Stroke::new((radius * 0.1).max(1.4), palette.good);
            brush.scene.line(points.map(|point| corner + point * radius), stroke);
        }
        if face.changed {
            brush.scene.outline_circle(center, radius * 1.1, Stroke::new(2.0, palette.accent));
        }
        match face.state {
            ClueState::Broken => brush.badge(rect.left_top()),
            ClueState::Spare => brush.spare(center - vec2(0.75, 0.7) * radius),
            ClueState::Plain | ClueState::Used => {}
        }
    }
}

impl Brush<'_> {
    /// A strip behind a row or column and its clues.
    fn band(&mut self, line: Line, color: Color) {
        let Some([start, end]) = line.ends() else { return };
        let first =
            self.layout.cell(line.cell(0, self.puzzle.size())).expand(self.layout.pitch * 0.05);
        let strip = first.union(self.layout.clue(start)).union(self.layout.clue(end));
        self.scene.fill_rect(strip, self.layout.radius() * 1.5, color);
    }

    fn frame(&mut self, line: Line) {
        let stroke = Stroke::new(2.0, self.palette.bad);
        let cells = line.cells(self.puzzle.size()).map(|cell| self.layout.cell(cell));
        let frames: Vec<_> = match line.ends() {
            Some(_) => cells.reduce(|all, cell| all.union(cell)).into_iter().collect(),
            None => cells.collect(),
        };
        for frame in frames {
            self.scene.outline_rect(frame, self.layout.radius(), stroke);
        }
    }
}
