//! The clues round the flat board, and an editor's places for more.

use super::painter::{BoardPainter, DARK_INK, tick};
use super::{ClueAppearance, ClueState};
use crate::scene::{Rect, Stroke, Text, Vec2, vec2};
use crate::skyscrapers::model::Clue;

impl BoardPainter<'_> {
    pub(super) fn clue(&mut self, clue: Clue, value: u16, look: ClueAppearance) {
        let (palette, pitch, place) = (self.palette, self.layout.pitch, self.layout.clue(clue));
        let (center, digits) = (place.center(), value.to_string().len() as f32);
        let usual = (pitch * 0.31).max((pitch * 0.48).min(17.0));
        let size = usual.min(place.width() * 1.15 / digits);
        let radius = (size * (0.68 + 0.13 * digits)).min(place.width() / 2.0);
        let ringed = match look.state {
            ClueState::Broken => Some(palette.wrong),
            _ => look.changed.then_some(palette.concluded),
        };
        let text = |color| Text::new(value, center, size, color);
        if let Some(meaning) = ringed {
            self.scene.fill_circle(center, radius, meaning.tint);
            self.scene.outline_circle(center, radius - 1.0, Stroke::new(2.0, meaning.ink));
            self.scene.text(text(meaning.ink).bold());
        } else if look.state == ClueState::Used {
            self.scene.fill_circle(center, radius, palette.disc);
            self.scene.text(text(DARK_INK).bold());
        } else {
            self.scene.text(if look.ticked {
                text(palette.muted)
            } else {
                text(palette.text).bold()
            });
        }
        let (shoulder, badge) = (center + vec2(0.78, -0.78) * radius, self.badge_radius() * 0.85);
        if look.state == ClueState::Broken {
            self.badge(shoulder);
        } else if look.ticked && (look.changed || look.state == ClueState::Used) {
            let disc = if look.changed { palette.concluded.ink } else { palette.muted };
            self.scene.fill_circle(shoulder, badge, disc);
            tick(self.scene, shoulder, badge, palette.cell);
        } else if look.ticked {
            let beside = vec2(0.3 * digits + 0.22, -0.3) * size;
            let above = vec2(pitch * 0.22, -0.62 * size);
            let offset = if beside.x < pitch * 0.28 { beside } else { above };
            tick(self.scene, center + offset, (size * 0.28).max(5.0), palette.muted);
        }
        if look.state == ClueState::Spare {
            self.spare(center - vec2(0.8, 0.7) * radius);
        }
    }

    /// A plus on a small tile, where a clue could be put.
    pub(super) fn clue_place(&mut self, clue: Clue) {
        let (palette, pitch) = (self.palette, self.layout.pitch);
        let side = (pitch * 0.35).max((pitch * 0.5).min(18.0)).round();
        let tile = Rect::from_center_size(self.layout.clue(clue).center(), Vec2::splat(side));
        self.scene.fill_rect(tile, side * 0.24, palette.cell.faded(0.55));
        self.scene.outline_rect(tile, side * 0.24, Stroke::new(1.0, palette.muted.faded(0.35)));
        for arm in [Vec2::X, Vec2::Y].map(|way| way * (side * 0.14).max(3.0)) {
            self.scene
                .line([tile.center() - arm, tile.center() + arm], Stroke::new(1.2, palette.muted));
        }
    }
}
