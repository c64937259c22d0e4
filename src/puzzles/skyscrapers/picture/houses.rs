//! Houses on the flat board: their names, the diagonals, and the frame of one that is broken.

use super::Picture;
use super::painter::BoardPainter;
use crate::scene::{Rect, Stroke, Text};
use crate::skyscrapers::model::{Cell, Clue, House, Side};

impl Picture<'_> {
    /// Draws "r1", "c1" and so on, outside the clues on the left and at the top. The lines that a
    /// sentence is about stand out, and are named even if the picture is not `numbered`.
    pub(super) fn draw_line_names(&self, painter: &mut BoardPainter) {
        let (layout, palette) = (painter.layout, painter.palette);
        let size = (layout.pitch * 0.24).clamp(7.0, 12.0);
        let can_stress = layout.has_room_for_names && !layout.is_ruled;
        for index in 0..self.puzzle.size() {
            for clue in [Side::Left, Side::Top].map(|side| Clue::new(side, index)) {
                let name = |color| Text::new(clue.house(), layout.name(clue), size, color);
                if can_stress && self.is_spoken_of(clue.house()) {
                    painter.scene.text(name(palette.text).bold());
                } else if self.numbered {
                    painter.scene.text(name(palette.muted));
                }
            }
        }
    }

    fn is_spoken_of(&self, line: House) -> bool {
        let is_named = |cell| {
            let look = self.cells[cell];
            look.changed || look.broken || !look.ringed.is_empty()
        };
        (self.lit_houses | self.second_houses | self.broken_houses).contains(line)
            || !self.is_edited && self.puzzle.ruleset().cells(line).any(is_named)
    }
}

impl BoardPainter<'_> {
    /// Shows on a cell which diagonals it is on.
    pub(super) fn diagonals(&mut self, cell: Cell) {
        let rect = self.layout.cell(cell);
        let inner = rect.shrink(self.layout.radius() * 0.3);
        let stroke = Stroke::new((rect.width() * 0.03).max(1.5), self.palette.muted.faded(0.3));
        for house in self.puzzle.ruleset().houses_through(cell).iter() {
            match house {
                House::Row(_) | House::Column(_) | House::Region(_) => {}
                House::Diagonal => {
                    self.scene.line([inner.left_top(), inner.right_bottom()], stroke)
                }
                House::AntiDiagonal => {
                    self.scene.line([inner.right_top(), inner.left_bottom()], stroke);
                }
            }
        }
    }

    pub(super) fn broken_house(&mut self, house: House) {
        self.frames(house).into_iter().for_each(|it| self.frame(it, 0.7, self.palette.wrong.ink));
    }

    /// Outlines a house of a step's second group, so that it differs by more than its tint.
    pub(super) fn second_house(&mut self, house: House) {
        self.frames(house).into_iter().for_each(|it| self.frame(it, 0.5, self.palette.teal.ink));
    }

    /// One frame around a row or column, or one around each cell of a further house.
    fn frames(&self, house: House) -> Vec<Rect> {
        let cells = self.puzzle.ruleset().cells(house).map(|cell| self.layout.cell(cell));
        match house.ends() {
            Some(_) => cells.reduce(|all, cell| all.union(cell)).into_iter().collect(),
            None => cells.collect(),
        }
    }
}
