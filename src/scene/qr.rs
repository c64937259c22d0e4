//! A link as a QR code.

use qrcodegen::QrCodeEcc;

use super::{Bitmap, Color, Pos2, Rect, Scene, Shape, Vec2};

/// The white margin that a camera needs round the code, in modules.
const QUIET_ZONE: i32 = 4;

pub(crate) struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// `None` if the link is longer than any code holds, which is 2,953 bytes.
    pub(crate) fn of(link: &str) -> Option<Self> {
        qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok().map(Self)
    }

    /// How many modules, the code's small squares, lie along a side. The margin counts too.
    pub(crate) fn modules(&self) -> usize {
        (self.0.size() + 2 * QUIET_ZONE) as usize
    }

    /// The code with its margin, for modules of this side. It is black on white in every theme,
    /// since some cameras read no other.
    pub(crate) fn scene(&self, module: f32) -> Scene {
        let places = -QUIET_ZONE..self.0.size() + QUIET_ZONE;
        let pixel = |x, y| Color::hex(if self.0.get_module(x, y) { 0 } else { 0xffffff });
        let pixels = places.clone().flat_map(|y| places.clone().map(move |x| pixel(x, y)));
        let mut scene = Scene::new(Vec2::splat(module * self.modules() as f32));
        let rect = Rect::from_min_size(Pos2::ZERO, scene.size);
        scene.shapes.push(Shape::Bitmap(Bitmap {
            rect,
            columns: self.modules(),
            pixels: pixels.collect(),
        }));
        scene
    }
}
