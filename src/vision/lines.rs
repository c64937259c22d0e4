//! Taking lines, tiles and shade out of a straightened picture.
//!
//! All of those run on for longer than a digit does, across or down. So what is left is the ink,
//! even of a digit that touches a line.

use image::{GrayImage, imageops};
use wide::u8x16;

use super::bytewise::bytewise;

pub(super) fn inverted(grey: &GrayImage) -> GrayImage {
    let mut inverted = grey.clone();
    imageops::invert(&mut inverted);
    inverted
}

/// The ink of `grey` as black on white: whatever is darker than any run of `length` pixels through
/// it.
pub(super) fn ink_alone(grey: &GrayImage, length: usize) -> GrayImage {
    let mut ink = grey.clone();
    let down = closed_down(&ink, length);
    let across = imageops::rotate270(&closed_down(&imageops::rotate90(&ink), length));
    for (pixel, (&down, &across)) in ink.iter_mut().zip(down.iter().zip(across.iter())) {
        *pixel = u8::MAX - down.min(across).saturating_sub(*pixel);
    }
    ink
}

/// Fills in whatever is dark for fewer than `length` rows.
fn closed_down(grey: &GrayImage, length: usize) -> GrayImage {
    let (width, mut closed) = (grey.width() as usize, grey.clone());
    spread(&mut closed, width, length, u8x16::max);
    closed.reverse();
    spread(&mut closed, width, length, u8x16::min);
    closed.reverse();
    closed
}

/// Combines each row with the `length - 1` below it, by doubling the span.
fn spread(pixels: &mut [u8], width: usize, length: usize, combine: impl Fn(u8x16, u8x16) -> u8x16) {
    let mut span = 1;
    while span < length {
        let step = span.min(length - span);
        let below = pixels.get(step * width..).unwrap_or_default();
        let combined = bytewise([pixels, below], |[pixel, other]| combine(pixel, other));
        pixels[..combined.len()].copy_from_slice(&combined);
        span += step;
    }
}
