//! Small marks that more than one puzzle draws.

use std::f32::consts::TAU;

use super::shape::rounded_outline;
use super::{Color, Palette, Pos2, Rect, Scene, Stroke, Text, Vec2, vec2};
use crate::engine::StatementKind;

/// Where the keyboard's cursor is drawn.
#[derive(Clone, Copy)]
pub(crate) struct CursorFrame {
    pub(crate) rect: Rect,
    /// Leaves the top left corner to a sign that stands there.
    pub(crate) is_corner_taken: bool,
}

impl From<Rect> for CursorFrame {
    fn from(rect: Rect) -> Self {
        Self { rect, is_corner_taken: false }
    }
}

impl Scene {
    /// A star of long and short rays, where something has just exploded.
    pub(crate) fn spark(&mut self, center: Pos2, radius: f32, color: Color) {
        const RAYS: usize = 12;
        let at = |ray: f32, reach: f32| center + Vec2::angled(ray * TAU / RAYS as f32) * reach;
        for ray in 0..RAYS {
            let (ray, tip) = (ray as f32 + 0.25, if ray % 2 == 0 { radius } else { radius * 0.8 });
            let base = radius * 0.5;
            self.polygon([at(ray - 0.6, base), at(ray, tip), at(ray + 0.6, base)], color);
        }
        self.fill_circle(center, radius * 0.54, color);
    }

    /// The badge that a statement has, both beside its words and on the board.
    pub(crate) fn statement_badge(
        &mut self,
        kind: StatementKind,
        center: Pos2,
        radius: f32,
        palette: &Palette,
    ) {
        let Some(label) = kind.label() else { return };
        let fill = match kind {
            StatementKind::Breach | StatementKind::Case(_) => palette.wrong.ink,
            StatementKind::FirstGroup => palette.used.ink,
            StatementKind::SecondGroup => palette.teal.ink,
            _ => palette.supposed.ink,
        };
        if kind == StatementKind::SecondGroup {
            self.fill_rect(Rect::from_center_size(center, Vec2::splat(1.8 * radius)), 2.0, fill);
        } else {
            self.fill_circle(center, radius, fill);
        }
        if kind == StatementKind::Breach {
            return self.cross(
                center,
                radius * 0.36,
                Stroke::new((radius * 0.18).max(1.3), palette.cell),
            );
        }
        let size = radius * if label.len() > 1 { 1.05 } else { 1.2 };
        self.text(Text::new(label, center, size, palette.cell).bold());
    }

    /// The five-pointed star of a key step.
    pub(crate) fn star(&mut self, center: Pos2, radius: f32, color: Color) {
        let at = |tenths: u8, reach: f32| {
            center + Vec2::angled((f32::from(tenths) - 2.5) * TAU / 10.0) * reach
        };
        // Each arm reaches past the middle, so that no seam shows between them.
        for arm in (0..10).step_by(2) {
            let inner = radius * 0.42;
            self.polygon([at(arm, radius), at(arm + 3, inner), at(arm + 7, inner)], color);
        }
    }

    pub(crate) fn cross(&mut self, center: Pos2, reach: f32, stroke: Stroke) {
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            self.line([center - arm, center + arm], stroke);
        }
    }

    /// A dashed line through the points, with dashes of about `dash` points.
    pub(crate) fn dashed(&mut self, points: &[Pos2], dash: f32, stroke: Stroke) {
        let length: f32 = points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let period = length / (length / (1.7 * dash.max(1.0))).round().max(1.0);
        let mut passed = 0.0;
        for ends in points.windows(2) {
            let span = ends[0].distance(ends[1]);
            let at = |along: f32| ends[0].lerp(ends[1], ((along - passed) / span).clamp(0.0, 1.0));
            for index in (passed / period) as usize..((passed + span) / period).ceil() as usize {
                let dash = [0.0, 0.6].map(|share| at((index as f32 + share) * period));
                if dash[0].distance(dash[1]) > 0.1 {
                    self.line(dash, stroke);
                }
            }
            passed += span;
        }
    }

    /// The outline of what is only supposed. A square with half its side as `radius` is a circle.
    pub(crate) fn dashed_rect(&mut self, rect: Rect, radius: f32, stroke: Stroke) {
        let mut outline = rounded_outline(rect, radius);
        outline.push(outline[0]);
        self.dashed(&outline, 3.0 * stroke.width, stroke);
    }

    /// The keyboard's place. It is corners alone, in the colour of text, since a whole frame in the
    /// accent is a step's target, and would hide a sign.
    pub(crate) fn cursor(
        &mut self,
        CursorFrame { rect, is_corner_taken }: CursorFrame,
        palette: &Palette,
    ) {
        let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
        let arm = (rect.width().min(rect.height()) * 0.24).max(3.0);
        for (width, color) in [(5.0, palette.cell), (3.0, palette.text)] {
            for corner in corners.into_iter().skip(is_corner_taken.into()) {
                let inwards = rect.center() - corner;
                let [along, down] = [vec2(inwards.x.signum(), 0.0), vec2(0.0, inwards.y.signum())];
                let bend = [(1.0, 0.0), (0.3, 0.05), (0.05, 0.3), (0.0, 1.0)]
                    .map(|(x, y)| corner + (along * x + down * y) * arm.min(20.0) * 0.3);
                let points =
                    [corner + along * arm].into_iter().chain(bend).chain([corner + down * arm]);
                self.line(Vec::from_iter(points), Stroke::new(width, color));
            }
        }
    }

    /// The soft shadow under a board. Draw it before the board.
    pub(crate) fn shadow(&mut self, rect: Rect, radius: f32, palette: &Palette) {
        let layers = if palette.is_print() { 0 } else { 9_u8 };
        let color = Color([10, 14, 40, if palette.dark { 7 } else { 2 }]);
        for spread in (0..layers).map(|layer| 2.0 * f32::from(layer) - 2.0) {
            self.fill_rect(
                rect.translate(vec2(0.0, 8.0)).expand(spread),
                radius + spread.max(0.0),
                color,
            );
        }
    }
}
