//! How the city is projected onto the stage.

use emath::Rot2;

use crate::scene::{Pos2, Rect, Vec2, vec2};

/// The corners of a square, clockwise from above.
pub(super) const CORNERS: [Vec2; 4] =
    [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
/// How much the ground is foreshortened when the city is seen from a corner.
const TILT_AT_CORNER: f32 = 0.58;
/// How much the ground is foreshortened when the city is seen from a side. The eye is lower there,
/// so that a building hides the lower ones behind it, as it does from a clue.
const TILT_AT_SIDE: f32 = 0.38;

/// A parallel projection. Places on the ground are in cells from the grid's middle.
pub(super) struct Eye {
    turn: Rot2,
    tilt: f32,
    /// The side of a cell, in points.
    pub(super) scale: f32,
    center: Pos2,
}

impl Eye {
    /// An eye that draws one cell to a point, with the grid's middle at the origin.
    pub(super) fn new(angle: f32) -> Self {
        let tilt = emath::lerp(TILT_AT_SIDE..=TILT_AT_CORNER, (2.0 * angle).sin().powi(2));
        Self { turn: Rot2::from_angle(angle), tilt, scale: 1.0, center: Pos2::ZERO }
    }

    /// This eye, moved and zoomed so that what a new eye draws within `bounds` fits in `room`.
    pub(super) fn fitting(self, bounds: Rect, room: Rect) -> Self {
        let scale = (room.size() / bounds.size()).min_elem().max(0.01);
        Self { scale, center: room.center() - bounds.center().to_vec2() * scale, ..self }
    }

    /// A direction on the ground as the viewer has it: x is to the right, and y is towards them.
    pub(super) fn turned(&self, ground: Vec2) -> Vec2 {
        self.turn * ground
    }

    pub(super) fn project(&self, ground: Vec2, height: f32) -> Pos2 {
        let turned = self.turned(ground);
        self.center + vec2(turned.x, turned.y * self.tilt - height) * self.scale
    }

    pub(super) fn square(&self, middle: Vec2, half: f32, height: f32) -> [Pos2; 4] {
        CORNERS.map(|corner| self.project(middle + corner * half, height))
    }

    /// The walls of a square block that face the viewer.
    pub(super) fn walls(&self, middle: Vec2, half: f32) -> impl Iterator<Item = Wall> {
        (0..4).filter_map(move |index| {
            let [from, to] = [index + 1, index].map(|corner| CORNERS[corner % 4]);
            let facing = self.turned((from + to) / 2.0);
            let [left, right] = [from, to].map(|corner| self.project(middle + corner * half, 0.0));
            // The light comes from the viewer's left.
            let shade = (0.5 + 0.75 * facing.x).clamp(0.0, 1.0).powi(2);
            (facing.y > 0.02).then_some(Wall { index, left, right, shade })
        })
    }
}

/// A wall on the stage, by the two ends of its foot.
pub(super) struct Wall {
    /// Which of its block's four walls it is, however the city is turned.
    pub(super) index: usize,
    pub(super) left: Pos2,
    pub(super) right: Pos2,
    /// How far it is turned from the light, from 0 to 1.
    pub(super) shade: f32,
}

impl Wall {
    /// The corners of a part of the wall, clockwise from its top left. It runs between two shares
    /// of the wall's length, and between two heights in points.
    pub(super) fn patch(&self, [start, end]: [f32; 2], [low, high]: [f32; 2]) -> [Pos2; 4] {
        [(start, high), (end, high), (end, low), (start, low)]
            .map(|(along, height)| self.left.lerp(self.right, along) - vec2(0.0, height))
    }
}
