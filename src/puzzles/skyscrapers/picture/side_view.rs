//! The parts of any picture of a line from the side: sky and ground, buildings, and lines of sight.

use super::painter::DARK_INK;
use crate::scene::{Color, Palette, Pos2, Rect, Scene, Stroke, Text, pos2, vec2};

/// What a building is to the reasoning that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Plain,
    /// A clue sees it, or it counts.
    Used,
    Supposed,
    Concluded,
}

pub(super) struct SideView<'a> {
    pub(super) scene: &'a mut Scene,
    pub(super) palette: &'static Palette,
}

impl SideView<'_> {
    /// Fills `area` with sky down to the level of `ground`, and with a strip of ground below.
    pub(super) fn backdrop(&mut self, area: Rect, ground: f32) {
        let palette = self.palette;
        self.scene.shaded_rect(area, 0.0, palette.sky);
        self.scene.fill_rect(area.with_min_y(ground), 0.0, palette.horizon);
    }

    /// Draws a building with its height under its roof, and windows on the floors below. A floor is
    /// `storey` points high.
    pub(super) fn building(&mut self, front: Rect, height: u8, storey: f32, role: Role) {
        let (palette, white) = (self.palette, Color::hex(0xffffff));
        let (fill, ink) = match role {
            Role::Plain => (palette.given.tint.mix(palette.muted, 0.14), palette.text),
            Role::Used => (palette.disc.mix(white, 0.22), DARK_INK),
            Role::Supposed => (palette.supposed.tint, palette.supposed.ink),
            Role::Concluded => {
                let mint = Palette::DARK.concluded.ink;
                (
                    palette.concluded.tint.mix(mint, if palette.dark { 0.2 } else { 0.5 }),
                    palette.text,
                )
            }
        };
        let (radius, width) = ((front.width() * 0.1).min(4.0), front.width());
        self.scene.fill_rect(front, radius, fill);
        self.scene.fill_rect(front.with_min_y(front.center().y), 0.0, fill);
        match role {
            Role::Supposed => self.open_outline(front, ink),
            Role::Concluded => self.concluded_outline(front),
            Role::Plain | Role::Used => {}
        }
        let pane = match role {
            Role::Supposed => fill.mix(ink, 0.2),
            Role::Plain | Role::Concluded if palette.dark => fill.mix(white, 0.2),
            _ => fill.mix(white, 0.75),
        };
        let top_floor = storey.max(16.0).min(front.height());
        if storey >= 11.0 && width >= 16.0 {
            let size = vec2(width * 0.19, (storey * 0.42).min(width * 0.4));
            for floor in 1..height {
                let level = front.top() + top_floor + storey * (f32::from(floor) - 0.55);
                for x in [-0.16, 0.16].map(|share| front.center().x + share * width) {
                    self.scene.fill_rect(Rect::from_center_size(pos2(x, level), size), 1.0, pane);
                }
            }
        }
        let label = height.to_string();
        let size = digit_size(width, label.len()).min(top_floor * 0.9);
        let at = front.center_top() + vec2(0.0, top_floor.min(2.4 * size) / 2.0);
        self.scene.text(Text::new(label, at, size, ink).bold());
    }

    pub(super) fn concluded_outline(&mut self, front: Rect) {
        self.scene.outline_rect(
            front.shrink(1.0),
            3.0,
            Stroke::new(2.0, self.palette.concluded.ink),
        );
    }

    /// The dashed walls and roof of a building that may stand.
    pub(super) fn open_outline(&mut self, front: Rect, color: Color) {
        let front = front.shrink2(vec2(0.6, 0.0));
        let corners =
            [front.left_bottom(), front.left_top(), front.right_top(), front.right_bottom()];
        self.scene.dashed(&corners, 3.6, Stroke::new(1.3, color));
    }

    /// Draws a clue on its disc, with a line of sight to each of the points that it sees.
    pub(super) fn clue(&mut self, value: impl ToString, center: Pos2, radius: f32, seen: &[Pos2]) {
        let stroke = Stroke::new((radius * 0.12).clamp(1.3, 2.4), self.palette.city.sight);
        let highest = seen.iter().map(|point| point.y).fold(center.y, f32::min);
        self.scene.line([center, pos2(center.x, highest - stroke.width / 2.0)], stroke);
        seen.iter().for_each(|&to| self.scene.arrow(pos2(center.x, to.y), to, stroke, false));
        self.scene.fill_circle(center, radius, self.palette.disc);
        let label = value.to_string();
        let size = radius * (2.5 / label.len() as f32).min(1.2);
        self.scene.text(Text::new(label, center, size, DARK_INK).bold());
    }
}

/// The size of type for a number of this many digits, on a building that is `width` wide.
pub(super) fn digit_size(width: f32, digits: usize) -> f32 {
    (width * 0.42).max(12.0).min(width * 1.45 / (digits as f32).max(1.5))
}
