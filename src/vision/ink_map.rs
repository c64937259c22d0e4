//! How much ink lies at each point of a straightened picture.

use emath::{Pos2, Rect};
use image::GrayImage;

use super::Straightened;
use super::glyphs::TALLEST;
use super::lines::{ink_alone, inverted};

/// The ink of marks alone, without lines, tiles and shade.
pub(crate) struct InkMap {
    ink: GrayImage,
    /// The top left corner of the map, in cells.
    origin: Pos2,
    pitch: f32,
}

impl InkMap {
    /// Maps the ink within `area`. `is_light` says that the ink is lighter than its ground.
    pub(crate) fn of(view: &Straightened, area: Rect, is_light: bool) -> Self {
        let (grey, pitch) = view.grey(area);
        let dark = if is_light { inverted(&grey) } else { grey };
        Self { ink: ink_alone(&dark, (TALLEST * pitch) as usize), origin: area.min, pitch }
    }

    /// How strong the ink is at `point`, in grey levels from its ground.
    pub(crate) fn at(&self, point: Pos2) -> f32 {
        let at = (point - self.origin) * self.pitch;
        let pixel = self.ink.get_pixel_checked(at.x as u32, at.y as u32);
        pixel.map_or(0.0, |it| f32::from(u8::MAX - it[0]))
    }
}
