//! Small marks that more than one puzzle draws.

use std::f32::consts::TAU;

use super::{Color, Palette, Pos2, Rect, Scene, Stroke, Vec2, vec2};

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

    pub(crate) fn cross(&mut self, center: Pos2, reach: f32, stroke: Stroke) {
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            self.line([center - arm, center + arm], stroke);
        }
    }

    /// Rings the place where a player's prediction is wrong, however small the place is.
    pub(crate) fn mark_mistake(&mut self, place: Rect, palette: &Palette) {
        let ring = Rect::from_center_size(place.center(), place.size().max(Vec2::splat(18.0)));
        self.outline_rect(ring, 6.0, Stroke::new(6.0, palette.cell));
        self.outline_rect(ring, 6.0, Stroke::new(3.0, palette.bad));
        self.fill_circle(ring.right_top(), 9.0, palette.bad);
        self.cross(ring.right_top(), 3.5, Stroke::new(2.0, palette.bad.ink()));
    }

    /// Paints over whatever has been drawn outside a rectangle, since shapes are not clipped.
    pub(crate) fn mask_outside(&mut self, kept: Rect, background: Color) {
        let all = Rect::from_min_size(Pos2::ZERO, self.size);
        let margins = [
            all.with_max_x(kept.left()),
            all.with_min_x(kept.right()),
            all.with_max_y(kept.top()),
            all.with_min_y(kept.bottom()),
        ];
        for margin in margins.into_iter().filter(Rect::is_positive) {
            self.fill_rect(margin, 0.0, background);
        }
    }
}
