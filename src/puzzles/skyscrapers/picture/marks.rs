//! The candidates and pencil marks in an open cell.

use super::cell::CellAppearance;
use super::painter::{BoardPainter, DARK_INK};
use crate::scene::{Color, Palette, Rect, Scene, Stroke, Text, Vec2, vec2};
use crate::skyscrapers::model::{Cell, PARK, Values, symbol_of};

const LEAST_ROW_SIZE: f32 = 9.0;

/// A candidate that a step rules out, in the colour of a conclusion.
pub(super) fn struck_mark(scene: &mut Scene, text: Text, palette: &Palette) {
    slashed(scene, text, palette.concluded.ink);
}

fn slashed(scene: &mut Scene, text: Text, color: Color) {
    let reach = vec2(0.45, 0.4) * text.size;
    let (ends, stroke) =
        ([text.at - reach, text.at + reach], Stroke::new((text.size * 0.08).max(1.0), color));
    scene.text(Text { color, ..text });
    scene.line(ends, stroke);
}

impl BoardPainter<'_> {
    pub(super) fn marks(&mut self, cell: Cell, look: CellAppearance) {
        let (palette, size) = (self.palette, self.layout.mark_size());
        let shows_plus = look.building && !look.struck.contains(PARK);
        if look.building && (look.marks | look.spots | (look.struck - Values::PARK)).is_empty() {
            let rect = self.layout.cell(cell);
            let plus = Text::new("+", rect.center(), rect.width() * 0.45, palette.entry.ink);
            return self.scene.text(if self.layout.is_ruled { plus.bold() } else { plus });
        }
        let plus = if shows_plus { Values::PARK } else { Values::NONE };
        for value in (look.marks | look.spots | look.struck | plus).iter() {
            let at = self.layout.mark(cell, value);
            let label = match value {
                PARK if shows_plus => "+".to_owned(),
                _ => symbol_of(value),
            };
            let text = Text::new(label, at, size, palette.muted);
            if look.spots.contains(value) {
                let square = Rect::from_center_size(at, Vec2::splat(1.15 * size));
                self.scene.outline_rect(square, 2.0, Stroke::new(1.3, palette.entry.ink));
            }
            if (look.struck | look.denied).contains(value) {
                self.lost_mark(text, value, look);
            } else if look.ringed.contains(value) && look.is_second {
                let square = Rect::from_center_size(at, Vec2::splat(1.2 * size));
                self.scene.fill_rect(square, 2.0, palette.teal.ink);
                self.scene.text(Text { color: palette.cell, ..text }.bold());
            } else if look.ringed.contains(value) {
                self.ringed_mark(text, look.changed && look.marks.len() == 1);
            } else if look.echo == Some(value) && value != PARK {
                self.mark_on_disc(text, palette.entry.tint, palette.entry.ink);
            } else if !(look.marks | plus).contains(value) {
                self.scene.text(Text { color: palette.entry.ink, ..text });
            } else if value == PARK {
                let color = if shows_plus { palette.entry.ink } else { palette.text };
                self.scene.text(Text { color, ..text }.bold());
            } else {
                self.scene.text(text);
            }
        }
    }

    /// The type size at which the cell's candidates fit in a row over its value, if they can be read.
    pub(super) fn row_size(&self, look: CellAppearance) -> Option<f32> {
        let (count, side) = ((look.marks | look.struck).len() as f32, self.layout.pitch);
        let digits = if self.puzzle.heights() > 9 { 1.5 } else { 1.0 };
        Some((side * 0.165).max((side * 0.2).min(11.0)).min(side * 0.92 / (count * digits)).floor())
            .filter(|&size| size >= LEAST_ROW_SIZE)
    }

    pub(super) fn row_of_marks(&mut self, rect: Rect, look: CellAppearance, size: f32) {
        let all = look.marks | look.struck;
        let pitch = (rect.width() * 0.92 / all.len() as f32)
            .min(size * if self.puzzle.heights() > 9 { 1.6 } else { 1.1 });
        for (index, value) in
            all.iter().enumerate().filter(|_| all.len() > 1 || !look.struck.is_empty())
        {
            let across = (index as f32 - (all.len() - 1) as f32 / 2.0) * pitch;
            let text = Text::new(
                symbol_of(value),
                rect.lerp_inside([0.5, 0.15]) + vec2(across, 0.0),
                size,
                self.palette.muted,
            );
            match (look.struck | look.denied).contains(value) {
                true => self.lost_mark(text, value, look),
                false if look.ringed.contains(value) => self.ringed_mark(text, true),
                false => self.scene.text(text),
            }
        }
    }

    /// A candidate that is struck: for good, under a supposition, or where a supposition breaks.
    fn lost_mark(&mut self, text: Text, value: u8, look: CellAppearance) {
        if look.struck.contains(value) {
            return struck_mark(self.scene, text, self.palette);
        }
        let is_blocked = look.blocked.contains(value);
        let color = if is_blocked { self.palette.wrong.ink } else { self.palette.supposed.ink };
        if is_blocked {
            self.scene.outline_circle(text.at, text.size * 0.66, Stroke::new(1.3, color));
        }
        slashed(self.scene, text, color);
    }

    /// A candidate that a step uses, or with `is_concluded` the one that it leaves.
    fn ringed_mark(&mut self, text: Text, is_concluded: bool) {
        // A pale disc would be lost on the grey of a lit line on paper.
        if is_concluded || self.layout.is_ruled {
            self.mark_on_disc(text, self.palette.concluded.ink, self.palette.cell);
        } else {
            self.mark_on_disc(text, self.palette.disc, DARK_INK);
        }
    }

    fn mark_on_disc(&mut self, text: Text, disc: Color, color: Color) {
        self.scene.fill_circle(text.at, text.size * 0.64, disc);
        self.scene.text(Text { color, ..text }.bold());
    }
}
