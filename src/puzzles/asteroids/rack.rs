//! The tube in which the stack lies.

use super::layout::MARGIN;
use super::picture::Sky;
use super::stack::StackStep;
use crate::engine::msg;
use crate::scene::{Align, Pos2, Rect, Stroke, Vec2, vec2};

/// The gap between the stack and the asteroid that waits by it, in places.
pub(super) const GAP: f32 = 0.6;
/// The least room for an asteroid of the stack. A deeper stack has its lowest out of view.
const LEAST_PITCH: f32 = 72.0;
/// The most room for words above and under the rack.
const CAPTIONS: f32 = 92.0;

/// Where the stack lies: in a tube that is open on the right.
pub(super) struct Rack {
    pub(super) tube: Rect,
    pub(super) pitch: f32,
    /// How many asteroids of the stack fit in, beside the one in hand.
    places: usize,
}

impl Rack {
    /// The largest rack in `area` for a stack that grows this deep.
    pub(super) fn new(area: Rect, deepest: usize) -> Self {
        let width = (area.width() - 2.0 * MARGIN).max(1.0);
        let fitting = |deepest: usize| width / (deepest as f32 + 1.3 + GAP);
        let by_height =
            ((area.height() - CAPTIONS.min(area.height() * 0.42)) / 1.5).clamp(24.0, 260.0);
        let pitch = fitting(deepest).max(LEAST_PITCH).min(fitting(2)).min(by_height);
        let places = ((width / pitch - 1.29 - GAP) as usize).max(1);
        let length = pitch * (places.min(deepest.max(2)) as f32 + 1.3 + GAP);
        let tube = Rect::from_center_size(area.center(), vec2(length, pitch * 1.5));
        Self { tube: tube.with_max_x(area.right()), pitch, places }
    }

    /// The middle of a place, counted from the closed end.
    pub(super) fn at(&self, place: f32) -> Pos2 {
        self.tube.left_top() + vec2(0.65 + place, 0.66) * self.pitch
    }

    /// How many of the lowest asteroids are out of view during a step.
    pub(super) fn hidden(&self, step: StackStep) -> usize {
        (step.depth as usize).saturating_sub(self.places)
    }

    pub(super) fn caption_size(&self) -> f32 {
        (self.pitch * 0.11).clamp(12.0, 18.0)
    }

    /// The distance from the tube to the middle of the words above and under it.
    pub(super) fn caption_gap(&self) -> f32 {
        (self.pitch * 0.25).clamp(14.0, 20.0)
    }

    pub(super) fn draw(&self, sky: &mut Sky, hidden: usize) {
        let (tube, air) = (self.tube, sky.palette.entry.ink);
        let radius = (self.pitch * 0.12).min(16.0);
        let corner = |center: Pos2, from: f32| {
            let angle = move |piece: u8| (from + 15.0 * f32::from(piece)).to_radians();
            (0..=6).map(move |piece| center + Vec2::angled(angle(piece)) * radius)
        };
        let inner = tube.shrink(radius);
        let mut wall = vec![tube.right_bottom()];
        wall.extend(corner(inner.left_bottom(), 90.0).chain(corner(inner.left_top(), 180.0)));
        wall.push(tube.right_top());
        sky.scene.shaded(wall.clone(), [air.faded(0.04), air.faded(0.1)]);
        sky.scene.line(wall, Stroke::new(1.5, air.faded(0.35)));
        let (name, at) = (
            msg!("rocks-stack-label", hidden = hidden),
            tube.left_top() - vec2(0.0, self.caption_gap()),
        );
        let name = sky.words(&name, at, self.caption_size() + 2.0, sky.palette.text);
        sky.scene.text(name.bold().aligned(Align::Min));
    }
}
