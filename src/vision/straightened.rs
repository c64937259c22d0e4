//! Part of a picture, as if seen from straight above.

use emath::{Pos2, Rect, pos2, vec2};
use image::{GrayImage, Luma};

use super::{Photo, Projection};

/// How many pixels a straightened cell has across, unless the area would then be wider than
/// `MOST_SIDE`.
const PITCH: f32 = 64.0;
const MOST_SIDE: f32 = 1100.0;

/// A photo in the plane of its grid.
#[derive(Clone, Copy)]
pub(crate) struct Straightened<'a> {
    pub(crate) photo: &'a Photo,
    pub(crate) projection: Projection,
}

impl Straightened<'_> {
    pub(crate) fn colour_at(&self, point: Pos2) -> [f32; 3] {
        self.photo.colour_at(self.projection.at(point))
    }

    /// The straightened `area` as a grey picture, and how many pixels a cell has across in it.
    pub(super) fn grey(&self, area: Rect) -> (GrayImage, f32) {
        let pitch = PITCH.min(MOST_SIDE / area.size().max_elem());
        (self.grey_at(area, pitch), pitch)
    }

    /// The straightened `area` as a grey picture in which a cell is `pitch` pixels across.
    pub(super) fn grey_at(&self, area: Rect, pitch: f32) -> GrayImage {
        // A finer photo is sampled several times a pixel, or thin strokes would slip through.
        let samples =
            (self.projection.pitch_at(area.center()) / pitch * 0.7).ceil().clamp(1.0, 3.0) as usize;
        let offset = |index: usize| (index as f32 + 0.5) / samples as f32;
        let size = area.size() * pitch;
        GrayImage::from_fn(size.x as u32, size.y as u32, |x, y| {
            let points = (0..samples * samples).map(|it| {
                pos2(x as f32, y as f32) + vec2(offset(it % samples), offset(it / samples))
            });
            let colours = points.map(|point| self.colour_at(area.min + point.to_vec2() / pitch));
            // Blue weighs more than it does to the eye, so that it shows on black.
            let sum: f32 =
                colours.map(|[red, green, blue]| 0.3 * red + 0.48 * green + 0.22 * blue).sum();
            Luma([(sum / (samples * samples) as f32 + 0.5) as u8])
        })
    }
}
