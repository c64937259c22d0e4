//! A decoded picture: upright, opaque, and no larger than reading needs.

use std::io::Cursor;

use emath::{Pos2, Rect, pos2};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage, RgbaImage,
    imageops,
};

use crate::engine::{Problem, problem};

const MAX_MEGAPIXELS: u64 = 110;
/// The most pixels that are kept of a picture. A larger one is shrunk.
const KEPT_PIXELS: f32 = 5e6;
/// The grey that shows through a transparent picture. Both black and white stand out from it.
const BACKDROP: u16 = 208;

/// A screenshot or a photo.
#[derive(Debug)]
pub(crate) struct Photo {
    image: RgbImage,
    /// The usual colour at the picture's edge, which is taken to go on past it.
    surround: [f32; 3],
}

impl Photo {
    /// Whether the bytes begin as a PNG, JPEG or WebP does.
    pub(crate) fn is_in(bytes: &[u8]) -> bool {
        use ImageFormat::{Jpeg, Png, WebP};
        matches!(image::guess_format(bytes), Ok(Png | Jpeg | WebP))
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Problem> {
        let broken = |error: ImageError| {
            problem!(Syntax, "picture-broken", reason = error.to_string().trim().to_owned())
        };
        let format = image::guess_format(bytes).map_err(|_| problem!(Syntax, "picture-absent"))?;
        let mut decoder =
            ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(broken)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height)?;
        let turn = decoder.orientation().map_err(broken)?;
        let mut image = shrunk(DynamicImage::from_decoder(decoder).map_err(broken)?);
        image.apply_orientation(turn);
        Ok(Self::opaque(image))
    }

    /// Makes a photo from rows of red, green, blue and alpha, as a clipboard gives them.
    pub(crate) fn from_pixels(
        [width, height]: [usize; 2],
        rgba: impl Iterator<Item = [u8; 4]>,
    ) -> Result<Self, Problem> {
        let [width, height] = [width, height].map(|side| side.try_into().unwrap_or(u32::MAX));
        check_size(width, height)?;
        let image = RgbaImage::from_raw(width, height, rgba.flatten().collect())
            .ok_or_else(|| problem!(Syntax, "picture-absent"))?;
        Ok(Self::opaque(shrunk(image.into())))
    }

    fn opaque(image: DynamicImage) -> Self {
        if !image.has_alpha() {
            return Self::new(image.into_rgb8());
        }
        let image = image.into_rgba8();
        Self::new(RgbImage::from_fn(image.width(), image.height(), |x, y| {
            let [red, green, blue, alpha] = image[(x, y)].0.map(u16::from);
            Rgb([red, green, blue].map(|it| ((it * alpha + BACKDROP * (255 - alpha)) / 255) as u8))
        }))
    }

    fn new(image: RgbImage) -> Self {
        let (right, bottom) = (image.width() - 1, image.height() - 1);
        let edge = (0..=right)
            .flat_map(|x| [(x, 0), (x, bottom)])
            .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
        let mut colours = Vec::from_iter(edge.map(|at| image[at].0));
        colours.sort_unstable_by_key(|colour| colour[1]);
        Self { surround: colours[colours.len() / 2].map(f32::from), image }
    }

    /// A copy of the picture with no side longer than `side` pixels.
    pub(crate) fn within(&self, side: u32) -> RgbImage {
        let factor = self.image.width().max(self.image.height()).div_ceil(side);
        imageops::thumbnail(
            &self.image,
            self.image.width().div_ceil(factor),
            self.image.height().div_ceil(factor),
        )
    }

    pub(super) fn image(&self) -> &RgbImage {
        &self.image
    }

    pub(crate) fn bounds(&self) -> Rect {
        Rect::from_min_max(Pos2::ZERO, pos2(self.image.width() as f32, self.image.height() as f32))
    }

    /// The colour at `point`, interpolated between pixels.
    pub(super) fn colour_at(&self, point: Pos2) -> [f32; 3] {
        if !self.bounds().contains(point) {
            return self.surround;
        }
        let neighbours = |at: f32, count: u32| {
            let at = (at - 0.5).max(0.0).min(count as f32 - 1.0);
            (at as u32, (at as u32 + 1).min(count - 1), at - (at as u32) as f32)
        };
        let (left, right, across) = neighbours(point.x, self.image.width());
        let (top, bottom, down) = neighbours(point.y, self.image.height());
        let [a, b, c, d] =
            [(left, top), (right, top), (left, bottom), (right, bottom)].map(|at| self.image[at].0);
        let mix = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * across;
        std::array::from_fn(|it| mix(a[it], b[it]) * (1.0 - down) + mix(c[it], d[it]) * down)
    }
}

fn check_size(width: u32, height: u32) -> Result<(), Problem> {
    match u64::from(width) * u64::from(height) {
        0 => Err(problem!(Syntax, "picture-absent")),
        pixels if pixels <= MAX_MEGAPIXELS * 1_000_000 => Ok(()),
        _ => Err(problem!(
            TooLarge,
            "picture-too-large",
            width = width as usize,
            height = height as usize,
            most = MAX_MEGAPIXELS as usize
        )),
    }
}

fn shrunk(image: DynamicImage) -> DynamicImage {
    let scale = (KEPT_PIXELS / (image.width() as f32 * image.height() as f32)).sqrt();
    if scale >= 1.0 {
        return image;
    }
    // Whole factors average whole pixels, so thin lines stay even.
    let [width, height] =
        [image.width(), image.height()].map(|side| (side / (1.0 / scale).ceil() as u32).max(1));
    match image.has_alpha() {
        true => imageops::thumbnail(&image.into_rgba8(), width, height).into(),
        false => imageops::thumbnail(&image.into_rgb8(), width, height).into(),
    }
}
