//! Pixels of ink that touch each other.

use emath::{Rect, Vec2, pos2};
use image::GrayImage;

/// A pixel's column and row, and its ink in grey levels from the ground.
#[derive(Clone, Copy)]
pub(super) struct Dot {
    pub(super) x: u16,
    pub(super) y: u16,
    pub(super) ink: u8,
}

impl Dot {
    pub(super) fn area(self) -> Rect {
        Rect::from_min_size(pos2(self.x.into(), self.y.into()), Vec2::splat(1.0))
    }
}

/// Every pixel of a picture of black ink on white.
pub(super) fn dots_of(page: &GrayImage) -> Vec<Dot> {
    let dot = |(x, y, pixel): (u32, u32, &image::Luma<u8>)| Dot {
        x: x as u16,
        y: y as u16,
        ink: u8::MAX - pixel[0],
    };
    page.enumerate_pixels().map(dot).collect()
}

pub(super) fn bounds_of(dots: &[Dot]) -> Rect {
    dots.iter().fold(Rect::NOTHING, |all, dot| all.union(dot.area()))
}

pub(super) fn strongest(dots: &[Dot]) -> f32 {
    dots.iter().map(|dot| dot.ink).max().unwrap_or(0).into()
}

/// The dots that have more ink than `level`, in groups that touch.
pub(super) fn clumps(dots: &[Dot], level: f32) -> Vec<Vec<Dot>> {
    let inked = Vec::from_iter(dots.iter().copied().filter(|dot| f32::from(dot.ink) > level));
    let Some(last) =
        inked.iter().map(|it| [it.x, it.y]).reduce(|a, b| [0, 1].map(|it| a[it].max(b[it])))
    else {
        return Vec::new();
    };
    // An empty border saves asking whether a neighbour exists.
    let [stride, rows] = last.map(|it| usize::from(it) + 3);
    let place = |dot: Dot| (usize::from(dot.y) + 1) * stride + usize::from(dot.x) + 1;
    let mut unclaimed = vec![None; stride * rows];
    inked.iter().for_each(|&dot| unclaimed[place(dot)] = Some(dot));
    let mut all = Vec::new();
    for &seed in &inked {
        let mut clump = Vec::from_iter(unclaimed[place(seed)].take());
        let mut done = 0;
        while let Some(at) = clump.get(done).copied().map(place) {
            for row in [at - stride, at, at + stride] {
                clump.extend(unclaimed[row - 1..=row + 1].iter_mut().filter_map(Option::take));
            }
            done += 1;
        }
        all.extend((done > 0).then_some(clump));
    }
    all
}
