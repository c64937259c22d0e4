//! A page as a phone's camera would see it. The benchmark uses this too.

use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{ImageEncoder, Rgb, RgbImage, imageops};

/// A JPEG of the page on a desk: tilted, in uneven light, grainy, and stored on its side.
pub(super) fn photograph(page: &RgbImage, [width, height]: [u32; 2], random: &mut Rng) -> Vec<u8> {
    let [tilt, lean_x, lean_y, light] =
        [0.25, 0.15, 0.15, 0.3].map(|most| most * (2.0 * random.f32() - 1.0));
    let ((sin, cos), span) = (tilt.sin_cos(), 0.8 * width.min(height) as f32);
    let side = page.width().max(page.height()) as f32;
    let photo = RgbImage::from_fn(width, height, |x, y| {
        let (x, y) =
            ((x as f32 - width as f32 / 2.0) / span, (y as f32 - height as f32 / 2.0) / span);
        let scale = side / (1.0 + lean_x * x + lean_y * y);
        let across = (x * cos - y * sin) * scale + page.width() as f32 / 2.0;
        let down = (x * sin + y * cos) * scale + page.height() as f32 / 2.0;
        let colour =
            imageops::interpolate_bilinear(page, across, down).unwrap_or(Rgb([120, 90, 60]));
        let (shade, grain) = (0.7 + light * x - 0.15 * y * y, 10.0 * random.f32());
        Rgb(colour.0.map(|it| (f32::from(it) * shade + 15.0 + grain) as u8))
    });
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 85);
    // A big-endian TIFF header, and one entry: the orientation.
    let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, Orientation::Rotate90.to_exif(), 0, 0];
    encoder.set_exif_metadata([b"MM\0*\0\0\0\x08\0\x01", &entry[..], &[0; 4]].concat()).unwrap();
    encoder.encode_image(&imageops::rotate270(&photo)).unwrap();
    jpeg
}
