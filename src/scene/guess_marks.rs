//! The marks that a player's prediction gets.

use super::{Icon, Meaning, Palette, Pos2, Rect, Scene, Stroke, Vec2};

impl Scene {
    /// A round badge with a tick or a cross.
    pub(crate) fn guess_badge(&mut self, icon: Icon, center: Pos2, radius: f32, meaning: Meaning) {
        self.fill_circle(center, radius, meaning.ink);
        self.icon(icon, center, radius * 1.35, meaning.ink.ink());
    }

    /// Rings the place where a player's prediction is wrong, however small the place is.
    pub(crate) fn mark_mistake(&mut self, place: Rect, palette: &Palette) {
        let ring = Rect::from_center_size(place.center(), place.size().max(Vec2::splat(18.0)));
        let radius = (ring.width() * 0.14).clamp(6.0, 16.0);
        self.outline_rect(ring, radius, Stroke::new(3.0, palette.wrong.ink));
        let corner = ring.shrink(radius * 0.3).right_top();
        self.guess_badge(Icon::Cross, corner, radius.max(9.0), palette.wrong);
    }
}
