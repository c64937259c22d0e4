//! Houses on the flat board: their numbers, how further ones are shown, and how any is lit.

use super::cell::BoardPainter;
use crate::scene::{Color, Stroke, Text};
use crate::skyscrapers::model::{Cell, Clue, House, Side};

impl BoardPainter<'_> {
    /// Shows on a cell which diagonals it is on.
    pub(super) fn diagonals(&mut self, cell: Cell) {
        let rect = self.layout.cell(cell);
        let inner = rect.shrink(self.layout.radius() / 2.0);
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

    /// Draws "r1", "c1" and so on, outside the clues on the left and at the top.
    pub(super) fn numbers(&mut self) {
        let size = (self.layout.pitch * 0.24).clamp(7.0, 12.0);
        for index in 0..self.puzzle.size() {
            for clue in [Side::Left, Side::Top].map(|side| Clue::new(side, index)) {
                let at = self.layout.number(clue);
                self.scene.text(Text::new(clue.house().to_string(), at, size, self.palette.muted));
            }
        }
    }

    /// A strip behind a row or column and its clues.
    pub(super) fn band(&mut self, house: House, color: Color) {
        let Some([start, end]) = house.ends() else { return };
        let first = self.layout.cell(start.cell(0, self.puzzle.size()));
        let strip = (first.expand(self.layout.pitch * 0.05))
            .union(self.layout.clue(start))
            .union(self.layout.clue(end));
        self.scene.fill_rect(strip, self.layout.radius() * 1.5, color);
    }

    /// One frame around a row or column, or one around each cell of a further house.
    pub(super) fn frame(&mut self, house: House) {
        let stroke = Stroke::new(2.0, self.palette.wrong.ink);
        let cells = self.puzzle.ruleset().cells(house).map(|cell| self.layout.cell(cell));
        let frames: Vec<_> = match house.ends() {
            Some(_) => cells.reduce(|all, cell| all.union(cell)).into_iter().collect(),
            None => cells.collect(),
        };
        for frame in frames {
            self.scene.outline_rect(frame, self.layout.radius(), stroke);
        }
    }
}
