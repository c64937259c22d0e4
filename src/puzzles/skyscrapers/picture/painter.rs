//! What draws the flat board, and the badges that any part of it may carry.

use super::BoardLayout;
use crate::engine::StatementKind;
use crate::scene::{Color, Icon, Palette, Pos2, Rect, Scene, Stroke, Text, vec2};
use crate::skyscrapers::model::{Cell, Skyscrapers};

/// The ink on a yellow disc and on a pale roof, which are light in every theme.
pub(super) const DARK_INK: Color = Palette::LIGHT.text;

pub(super) struct BoardPainter<'a> {
    pub(super) scene: &'a mut Scene,
    pub(super) puzzle: &'a Skyscrapers,
    pub(super) layout: BoardLayout,
    pub(super) palette: &'static Palette,
    /// Whether to draw digits alone, with no buildings or trees.
    pub(super) is_plain: bool,
}

/// A cross in a disc, on what breaks a rule.
pub(super) fn cross_badge(scene: &mut Scene, center: Pos2, radius: f32, palette: &Palette) {
    scene.statement_badge(StatementKind::Breach, center, radius, palette);
}

/// A tick that is `width` across.
pub(super) fn tick(scene: &mut Scene, center: Pos2, width: f32, color: Color) {
    let points = [vec2(-0.5, 0.02), vec2(-0.16, 0.36), vec2(0.5, -0.36)];
    scene.line(points.map(|it| center + it * width), Stroke::new((width * 0.18).max(1.2), color));
}

/// A pill with what a clue has counted so far, and an eye; in red with a cross once that is more
/// than the clue allows.
pub(super) fn count_badge(scene: &mut Scene, pill: Rect, count: u16, clue: u16, palette: &Palette) {
    let (fill, ink, icon) = match count > clue {
        true => (palette.wrong.ink, palette.cell, Icon::Cross),
        false => (palette.disc, DARK_INK, Icon::Eye),
    };
    let (height, mut at) = (pill.height(), pill.center());
    scene.fill_rect(pill, height / 2.0, fill);
    if count < 10 && pill.width() > 1.5 * height {
        scene.icon(icon, at - vec2(0.32 * height, 0.0), 0.7 * height, ink);
        at.x += 0.4 * height;
    }
    scene.text(Text::new(count, at, 0.65 * height, ink).bold());
}

impl BoardPainter<'_> {
    pub(super) fn badge(&mut self, center: Pos2) {
        cross_badge(self.scene, center, self.badge_radius(), self.palette);
    }

    /// Draws the labels of statements at the top left corners of their cells, one under another.
    pub(super) fn labels(&mut self, labels: &[(Cell, StatementKind)]) {
        let radius =
            (self.layout.pitch * 0.125).clamp(if self.layout.is_ruled { 4.6 } else { 7.0 }, 13.0);
        for (index, &(cell, kind)) in labels.iter().enumerate() {
            let earlier = labels[..index].iter().filter(|it| it.0 == cell).count() as f32;
            let center = self.layout.cell(cell).min + vec2(0.15, -0.05 + 2.05 * earlier) * radius;
            self.scene.fill_circle(center, radius * 1.12, self.palette.cell);
            self.scene.statement_badge(kind, center, radius, self.palette);
        }
    }

    pub(super) fn badge_radius(&self) -> f32 {
        (self.layout.pitch * 0.105).clamp(5.0, 13.0)
    }

    /// A minus in a ring, on what could be taken away.
    pub(super) fn spare(&mut self, center: Pos2) {
        let radius = (self.layout.pitch * 0.075).clamp(4.0, 9.0);
        let (stroke, arm) = (Stroke::new(1.3, self.palette.muted), vec2(radius * 0.5, 0.0));
        self.scene.fill_circle(center, radius, self.palette.cell);
        self.scene.outline_circle(center, radius, stroke);
        self.scene.line([center - arm, center + arm], stroke);
    }

    /// A solid frame just within `rect`. Its `weight` is 1 for what a step concludes.
    pub(super) fn frame(&mut self, rect: Rect, weight: f32, color: Color) {
        let width = (self.layout.pitch * 0.032 * weight).clamp(1.5, 4.5);
        // A frame keeps off the borders of regions, which must stay in sight.
        let has_regions = self.puzzle.ruleset().regions().is_some();
        let inset = if has_regions { self.layout.pitch * 0.02 + 0.5 } else { -1.0 };
        let inner =
            Rect::from_min_max(rect.min + vec2(1.0, 1.0), rect.max).shrink(width / 2.0 + inset);
        self.scene.outline_rect(inner, self.layout.radius() * 0.7, Stroke::new(width, color));
    }
}
