//! What the further rules draw on the flat board: odd and even marks, signs, and a setter's locks.

use super::painter::BoardPainter;
use super::{ClueState, Picture};
use crate::scene::{Color, Pos2, Rect, Stroke, Vec2, vec2};
use crate::skyscrapers::model::{Cell, Inequality, Parity, Site};

impl BoardPainter<'_> {
    /// Draws the cell's mark behind its digits: a circle for odd and a square for even.
    pub(super) fn parity(&mut self, cell: Cell, fill: Color) {
        let Some(parity) = self.puzzle.ruleset().parity(cell) else { return };
        let (rect, palette) = (self.layout.cell(cell), self.palette);
        let edge =
            Stroke::new((rect.width() * 0.02).max(1.0), palette.cell.mix(palette.muted, 0.6));
        match parity {
            Parity::Odd => {
                self.scene.fill_circle(rect.center(), rect.width() * 0.43, fill);
                self.scene.outline_circle(rect.center(), rect.width() * 0.43, edge);
            }
            Parity::Even => {
                self.scene.fill_rect(rect.scale_from_center(0.8), 0.0, fill);
                self.scene.outline_rect(rect.scale_from_center(0.8), 0.0, edge);
            }
        }
    }

    fn sign(&mut self, sign: Inequality, state: ClueState) {
        let (palette, center) = (self.palette, self.layout.sign(sign).center());
        let radius = self.layout.sign(sign).width() / 2.0;
        let disc = match state {
            ClueState::Used if self.layout.is_ruled => Some(palette.text),
            ClueState::Used => Some(palette.disc),
            ClueState::Broken => Some(palette.wrong.ink),
            ClueState::Plain | ClueState::Spare => None,
        };
        self.scene.fill_circle(
            center,
            radius * if disc.is_some() { 1.15 } else { 0.9 },
            disc.unwrap_or(palette.cell),
        );
        let down = (self.layout.cell(sign.lower).center() - center).normalized();
        let stroke = Stroke::new((radius * 0.24).max(1.4), disc.map_or(palette.text, Color::ink));
        self.scene.line(chevron(center, down * radius), stroke);
        self.flag(center - vec2(1.2, 1.2) * radius, state);
    }

    /// The badge of what is broken or spare.
    fn flag(&mut self, at: Pos2, state: ClueState) {
        match state {
            ClueState::Broken => self.badge(at),
            ClueState::Spare => self.spare(at),
            ClueState::Plain | ClueState::Used => {}
        }
    }

    fn padlock(&mut self, site: Site) {
        let (rect, is_filled) = (self.layout.site(site), self.puzzle.value_of(site).is_some());
        let side = (self.layout.pitch * 0.12).clamp(6.0, 11.0);
        let center = match site {
            Site::Clue(_) if is_filled => rect.lerp_inside([0.84, 0.3]),
            Site::Clue(_) => rect.center() + vec2(0.0, side * 0.2),
            Site::Cell(_) => rect.center_top() + vec2(rect.width() * 0.2, side * 1.3),
        };
        let color = self.palette.muted;
        self.scene.outline_circle(
            center - vec2(0.0, side * 0.45),
            side * 0.32,
            Stroke::new(side * 0.16, color),
        );
        self.scene.fill_rect(
            Rect::from_center_size(center, vec2(side, side * 0.8)),
            side * 0.15,
            color,
        );
    }
}

/// A sign around this point, whose tip points along `down`.
pub(super) fn chevron(center: Pos2, down: Vec2) -> [Pos2; 3] {
    let (back, wing) = (center - down * 0.4, down.rot90() * 0.55);
    [back + wing, center + down * 0.5, back - wing]
}

impl Picture<'_> {
    pub(super) fn draw_annotations(&self, painter: &mut BoardPainter) {
        let ruleset = self.puzzle.ruleset();
        for &(cell, parity) in ruleset.parities() {
            let at = painter.layout.cell(cell).lerp_inside([0.12, 0.82]);
            painter.flag(at, self.state_of((cell, parity).into()));
        }
        ruleset
            .inequalities()
            .iter()
            .for_each(|&sign| painter.sign(sign, self.state_of(sign.into())));
        if self.is_edited {
            self.puzzle.theme.locked.iter().for_each(|&site| painter.padlock(site));
        }
    }
}
