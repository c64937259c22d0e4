//! What screens, printers, lenses and JPEG do to a drawing.

use emath::{Rect, pos2};
use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{GrayImage, Luma};
use tiny_skia::{FillRule, Mask, Transform};

use crate::between;
use crate::drawings::Drawing;

/// The length in pixels from which a stroke counts as a line of the grid.
pub const LINE: u32 = 52;

/// The drawing as it would be on a straightened grid, and its bounds there.
pub fn photograph(drawing: &Drawing, random: &mut Rng) -> (GrayImage, Rect) {
    let height = between(random, 8f32.ln(), 50f32.ln()).exp();
    let (grey, bounds) = printed(drawing, height, random);
    let blur = between(random, 0.0, 1.0).powi(2) * (0.4 + height / 24.0);
    let mut grey = if blur > 0.3 { imageops::blur(&grey, blur) } else { grey };
    let noise = between(random, 0.0, 1.0).powi(3) * 14.0;
    grey.iter_mut()
        .for_each(|it| *it = (f32::from(*it) + noise * (random.f32() - random.f32())) as u8);
    if random.f32() < 0.25 {
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, random.u8(35..90))
            .encode_image(&grey)
            .expect("it is in memory");
        grey = image::load_from_memory(&jpeg).expect("it was just written").into_luma8();
    }
    let scale = between(random, (height / 2.5).max(11.0), 48.0) / height;
    let [width, height] = [grey.width(), grey.height()].map(|side| (side as f32 * scale).round());
    let scale = emath::vec2(width / grey.width() as f32, height / grey.height() as f32);
    let [min, max] = [bounds.min, bounds.max].map(|corner| (corner.to_vec2() * scale).to_pos2());
    let grey = imageops::resize(&grey, width as u32, height as u32, FilterType::Triangle);
    // On too small a page, the ground would count as light ink.
    let mut page = GrayImage::from_pixel(grey.width() + LINE, grey.height() + LINE, grey[(0, 0)]);
    imageops::replace(&mut page, &grey, (LINE / 2).into(), (LINE / 2).into());
    (page, Rect::from_min_max(min, max).translate(emath::Vec2::splat((LINE / 2) as f32)))
}

fn printed(drawing: &Drawing, height: f32, random: &mut Rng) -> (GrayImage, Rect) {
    let bell = |random: &mut Rng| random.f32() - random.f32();
    let slant =
        0.07 * bell(random) - if random.f32() < 0.08 { between(random, 0.1, 0.25) } else { 0.0 };
    let pose = Transform::from_scale((0.42 * bell(random)).exp(), 1.0)
        .post_concat(Transform::from_skew(slant, 0.0))
        .post_rotate(5.0 * bell(random));
    let posed = drawing
        .shapes
        .iter()
        .filter_map(|(path, _)| path.clone().transform(pose)?.compute_tight_bounds());
    let bounds = posed
        .map(|it| Rect::from_x_y_ranges(it.left()..=it.right(), it.top()..=it.bottom()))
        .fold(Rect::NOTHING, Rect::union);
    let (scale, margin) = (height / bounds.height().max(bounds.width() * 0.7), 3.0 + 0.2 * height);
    let corner = pos2(margin + random.f32(), margin + random.f32());
    let placed = Rect::from_min_size(corner, bounds.size() * scale);
    let pose = pose
        .post_translate(-bounds.left(), -bounds.top())
        .post_scale(scale, scale)
        .post_translate(corner.x, corner.y);
    let [columns, rows] = [placed.right(), placed.bottom()].map(|side| (side + margin) as u32);
    let mut darkness = vec![0.0; (columns * rows) as usize];
    let is_smooth = height < 11.0 || random.f32() < 0.93;
    for (path, ink) in &drawing.shapes {
        let mut mask = Mask::new(columns, rows).expect("it has a size");
        mask.fill_path(path, FillRule::Winding, is_smooth, pose);
        darkness
            .iter_mut()
            .zip(mask.data())
            .for_each(|(it, &cover)| *it += (ink - *it) * f32::from(cover) / 255.0);
    }
    let (ground, gamma) = (between(random, 110.0, 255.0), (0.6 * bell(random)).exp());
    let contrast = between(random, 55.0, ground);
    let grey = |x: u32, y: u32| {
        Luma([(ground - contrast * darkness[(y * columns + x) as usize].powf(gamma)) as u8])
    };
    (GrayImage::from_fn(columns, rows, grey), placed)
}
