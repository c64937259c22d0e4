//! The links of a chain: solid from a false candidate to a true one, dashed from a true one to a
//! false one.

use super::painter::BoardPainter;
use crate::scene::{Pos2, Stroke, Vec2};
use crate::skyscrapers::rules::Link;

const PIECES: usize = 24;

impl BoardPainter<'_> {
    /// Draws a link as a bowed arrow, so that it passes clear of the digits between its ends, and
    /// shows even between neighbours in one cell.
    pub(super) fn link(&mut self, link: Link) {
        let [from, to] = [link.from, link.to].map(|(cell, value)| self.layout.mark(cell, value));
        let radius = self.layout.mark_size() * 0.7;
        let length = from.distance(to);
        let side = (to - from).normalized().rot90();
        let bow = if length < 5.0 * radius {
            3.4 * radius
        } else {
            (length * 0.2).min(self.layout.pitch * 0.45)
        };
        let control = from.lerp(to, 0.5) + side * bow;
        let at = |share: f32| from.lerp(control, share).lerp(control.lerp(to, share), share);
        let count = PIECES * (1 + (length / 120.0) as usize);
        let curve = (0..=count).map(|piece| at(piece as f32 / count as f32));
        let points: Vec<Pos2> =
            curve.filter(|it| it.distance(from).min(it.distance(to)) > radius).collect();
        let [.., before, tip] = points[..] else { return };
        let stroke = Stroke::new(2.0, self.palette.supposed.ink);
        if link.strong {
            self.scene.line(points, stroke);
        } else {
            let per_dash = (5.0 / before.distance(tip)).round().max(1.0) as usize;
            for dash in (0..points.len() - 1).step_by(2 * per_dash) {
                self.scene
                    .line(points[dash..=(dash + per_dash).min(points.len() - 1)].to_vec(), stroke);
            }
        }
        let back: Vec2 = (before - tip).normalized() * (radius * 0.8).clamp(4.0, 8.0);
        let wing = back.rot90() * 0.5;
        self.scene.polygon([tip, tip + back + wing, tip + back - wing], stroke.color);
    }
}
