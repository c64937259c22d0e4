//! A blot as the numbers that the network takes: which way its edges run, and where its ink lies.
//!
//! After a change here, in `lines.rs` or in `blots.rs`, run `scripts/train-digits`.

use std::f32::consts::TAU;

use emath::{Vec2, vec2};
use image::GrayImage;

use super::blots::Blot;

/// The side of the square, including a margin, in which a blot is redrawn.
const SIDE: usize = 24;
const MARGIN: f32 = 2.0;
const ZONES: usize = 6;
const DIRECTIONS: usize = 8;
const EDGE_FEATURES: usize = ZONES * ZONES * DIRECTIONS;
const INK_ZONES: usize = 12;
/// How many numbers describe a blot. The last of them is its shape, from thin to wide.
pub(super) const FEATURES: usize = EDGE_FEATURES + INK_ZONES * INK_ZONES + 1;

pub(super) fn features(grey: &GrayImage, blot: &Blot) -> [f32; FEATURES] {
    let ink = redrawn(grey, blot);
    let mut features = [0.0; FEATURES];
    let (edges, rest) = features.split_at_mut(EDGE_FEATURES);
    for (x, y) in (1..SIDE - 1).flat_map(|y| (1..SIDE - 1).map(move |x| (x, y))) {
        rest[y * INK_ZONES / SIDE * INK_ZONES + x * INK_ZONES / SIDE] +=
            ink[y][x] * (INK_ZONES as f32 / SIDE as f32).powi(2);
        let slope = vec2(ink[y][x + 1] - ink[y][x - 1], ink[y + 1][x] - ink[y - 1][x]);
        let steepness = slope.length_sq().sqrt();
        if steepness < 0.03 {
            continue;
        }
        let zone = |at: usize| shares((at - 1) as f32 / (SIDE - 2) as f32 * (ZONES - 1) as f32);
        for (direction, by_direction) in shares((slope.angle() / TAU + 1.0) * DIRECTIONS as f32) {
            for (row, by_row) in zone(y) {
                for (column, by_column) in zone(x) {
                    edges[(row * ZONES + column) * DIRECTIONS + direction % DIRECTIONS] +=
                        steepness * by_direction * by_row * by_column;
                }
            }
        }
    }
    let total = edges.iter().sum::<f32>().max(1.0);
    edges.iter_mut().for_each(|edge| *edge = 7.0 * (*edge / total).sqrt());
    features[FEATURES - 1] = (blot.bounds.aspect_ratio() / 0.65).ln().clamp(-2.0, 2.0);
    features
}

/// The two whole numbers on either side of `place`, each with its weight in a linear interpolation.
fn shares(place: f32) -> [(usize, f32); 2] {
    let (whole, part) = (place as usize, place - (place as usize) as f32);
    [(whole, 1.0 - part), (whole + 1, part)]
}

/// The blot redrawn in a square, from 0 for ground to 1 for ink. A thin blot is widened only part
/// of the way.
fn redrawn(grey: &GrayImage, blot: &Blot) -> [[f32; SIDE]; SIDE] {
    let (bounds, near) = (blot.bounds, blot.bounds.expand(1.0));
    let ink_of = |x: usize, y: usize| {
        let pixel = grey
            .get_pixel_checked(x as u32, y as u32)
            .filter(|_| near.contains((x as f32 + 0.5, y as f32 + 0.5).into()));
        pixel.map_or(0.0, |it| {
            ((f32::from(it[0]) - blot.ground) / (blot.ink - blot.ground)).clamp(0.0, 1.0)
        })
    };
    let longest = bounds.size().max_elem();
    let step = vec2((bounds.width() * longest).sqrt(), (bounds.height() * longest).sqrt())
        / (SIDE as f32 - 2.0 * MARGIN);
    let sample = |place: Vec2| {
        let point =
            bounds.center() + (place - Vec2::splat(SIDE as f32 / 2.0)) * step - Vec2::splat(0.5);
        let across = |(y, by_row): (usize, f32)| {
            by_row
                * shares(point.x.max(0.0))
                    .map(|(x, share)| share * ink_of(x, y))
                    .iter()
                    .sum::<f32>()
        };
        shares(point.y.max(0.0)).map(across).iter().sum::<f32>()
    };
    let mean = |x: usize, y: usize| {
        [0.25, 0.75].map(|by| sample(vec2(x as f32 + by, y as f32 + by))).iter().sum::<f32>() / 2.0
    };
    std::array::from_fn(|y| std::array::from_fn(|x| mean(x, y)))
}
