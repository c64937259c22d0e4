//! How much of one coloured ink lies at each point of a cell, whatever greys lie there too.

use emath::{Pos2, Rect, Vec2, vec2};
use image::{GrayImage, Luma};

use super::{SmallType, Straightened};
use crate::engine::Order;

/// Ink is coloured if its distance from grey is at least this share of its contrast.
const LEAST_TINT: f32 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Hue<'a> {
    view: &'a Straightened<'a>,
    /// The product of this with a colour's tint is its amount of the ink.
    axis: Vec2,
    /// The amount that the bare cell has.
    ground: f32,
}

impl<'a> Hue<'a> {
    /// The contrast of full ink in [`Hue::picture`].
    pub(super) const CONTRAST: f32 = 100.0;

    /// The hue of the ink of `look` in this cell. `None` if that ink is grey.
    pub(super) fn of(look: SmallType, view: &'a Straightened<'a>, cell: Rect) -> Option<Self> {
        let usual =
            Some(tint(look.ink)).filter(|it| it.length() > LEAST_TINT * look.contrast.abs())?;
        let hue = Self { view, axis: usual / usual.length_sq(), ground: 0.0 };
        let places = (0..49).map(|it| [it % 7, it / 7].map(|step| (step as f32 + 1.0) / 8.0));
        let mut amounts = Vec::from_iter(places.map(|it| hue.at(cell.lerp_inside(it))));
        amounts.order_by(f32::total_cmp);
        Some(Self { ground: amounts[amounts.len() / 3], ..hue })
    }

    /// The amount of the ink at `point`: 0 for none, and 1 for as much as a digit has.
    pub(super) fn at(self, point: Pos2) -> f32 {
        tint(self.view.colour_at(point)).dot(self.axis) - self.ground
    }

    /// The ink in `area` as dark on light, with `pitch` pixels to a cell.
    pub(super) fn picture(self, area: Rect, pitch: f32) -> GrayImage {
        let size = area.size() * pitch;
        GrayImage::from_fn(size.x as u32, size.y as u32, |x, y| {
            let amount = self.at(area.min + vec2(x as f32 + 0.5, y as f32 + 0.5) / pitch);
            Luma([((2.0 - amount.max(0.0)) * Self::CONTRAST) as u8])
        })
    }
}

/// Where a colour lies from grey, in the plane of hues.
fn tint([red, green, blue]: [f32; 3]) -> Vec2 {
    vec2((red - green) * 0.87, blue - (red + green) / 2.0)
}
