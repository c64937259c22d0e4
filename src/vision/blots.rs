//! Whatever is darker than all round it, and about the size of a digit.
//!
//! The picture is flooded from its darkest level up. A pool whose outline holds while the level
//! rises is a blot. That needs no threshold, so shade, tiles and boxes do no harm: a digit in a box
//! is a blot inside a blot.

use std::ops::RangeInclusive;

use emath::{Pos2, Rect, pos2};
use image::GrayImage;

/// How many grey levels the flood rises by at each step.
const STEP: u8 = 4;
/// For how many steps an outline must hold.
const LEAST_STEPS: u8 = 3;
/// The grey level at which the flood stops, which spares it most of the picture.
const BLANK: u8 = 248;
const LEAST_CONTRAST: f32 = 22.0;
/// The share of a blot's contrast that a pixel needs to count as part of it.
const RIM: f32 = 0.36;
/// The share of a blot's contrast through which it must stay apart from everything around it.
const LEAST_DEPTH: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blot {
    /// The blot's bounding box, in whole pixels.
    pub(super) bounds: Rect,
    /// The grey level of the blot's strongest pixel, which is at `core`.
    pub(super) ink: f32,
    pub(super) core: Pos2,
    pub(super) ground: f32,
}

impl Blot {
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.bounds.min.distance(other.bounds.min) + self.bounds.max.distance(other.bounds.max)
            < 2.5
    }

    /// Whether the blot is left over from a box: a mere stroke, or ink that in `whole` runs on up
    /// and down.
    pub(super) fn is_scrap_of(&self, whole: &GrayImage) -> bool {
        let at = |x: f32, y: f32| {
            whole.get_pixel_checked(x as u32, y as u32).map(|pixel| f32::from(pixel[0]))
        };
        let Some(ink) = at(self.core.x, self.core.y) else { return true };
        let near = self.bounds.expand(2.0);
        let runs_on = |y: f32| {
            let row = (near.left() as u32..near.right() as u32).filter_map(|x| at(x as f32, y));
            row.into_iter().any(|grey| grey - ink < 0.55 * (self.ground - self.ink))
        };
        self.bounds.aspect_ratio() < 0.37 || runs_on(near.top()) && runs_on(near.bottom() - 1.0)
    }
}

/// A bounding box as its left, top, right and bottom pixels.
type Outline = [u16; 4];

#[derive(Clone, Copy)]
struct Pool {
    outline: Outline,
    /// The outline that has held steady since the flood's level `since`.
    held: Outline,
    since: u8,
}

impl Pool {
    fn holds(&self, outline: Outline) -> bool {
        let slack = 2 + (self.held[3] - self.held[1]) / 10;
        self.held.iter().zip(outline).all(|(held, now)| held.abs_diff(now) <= slack)
    }
}

/// Finds the blots whose height in pixels is within `heights`, and whose width is not much more
/// than the greatest such height.
pub(super) fn blots(grey: &GrayImage, heights: RangeInclusive<f32>) -> Vec<Blot> {
    let fits =
        |bounds: Rect| heights.contains(&bounds.height()) && bounds.width() < 1.1 * heights.end();
    let mut found: Vec<Blot> = Vec::new();
    let outlines = flood(grey).into_iter().filter(|&(it, _)| fits(rect(it)));
    for blot in outlines.filter_map(|(it, level)| measured(grey, it, level)) {
        if fits(blot.bounds) && !found.iter().any(|it| it.is_like(&blot)) {
            found.push(blot);
        }
    }
    found
}

fn rect(outline: Outline) -> Rect {
    let [left, top, right, bottom] = outline.map(f32::from);
    Rect::from_min_max(pos2(left, top), pos2(right + 1.0, bottom + 1.0))
}

fn joined(a: Outline, b: Outline) -> Outline {
    [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
}

/// Every outline that held for long enough, with the grey at which it broke.
fn flood(grey: &GrayImage) -> Vec<(Outline, u8)> {
    const DRY: u32 = u32::MAX;
    let (width, height) = (grey.width() as usize, grey.height() as usize);
    let mut levels = vec![Vec::new(); usize::from(u8::MAX / STEP) + 1];
    for (x, y, pixel) in grey.enumerate_pixels() {
        if pixel[0] < BLANK {
            levels[usize::from(pixel[0] / STEP)].push([x as u16, y as u16]);
        }
    }
    // A dry border saves asking whether a neighbour exists.
    let stride = width + 2;
    let mut pool_at = vec![DRY; stride * (height + 2)];
    let (mut pools, mut parents, mut held) = (Vec::<Pool>::new(), Vec::<u32>::new(), Vec::new());
    for (level, pixels) in (0..).zip(levels) {
        for [x, y] in pixels {
            let at = (usize::from(y) + 1) * stride + usize::from(x) + 1;
            let (mut met, mut count, mut outline) = ([0; 8], 0, [x, y, x, y]);
            for near in [
                at - stride - 1,
                at - stride,
                at - stride + 1,
                at - 1,
                at + 1,
                at + stride - 1,
                at + stride,
                at + stride + 1,
            ] {
                let mut pool = pool_at[near];
                if pool == DRY || count > 0 && pool == met[0] {
                    continue;
                }
                while parents[pool as usize] != pool {
                    parents[pool as usize] = parents[parents[pool as usize] as usize];
                    pool = parents[pool as usize];
                }
                if !met[..count].contains(&pool) {
                    (met[count], count) = (pool, count + 1);
                    outline = joined(outline, pools[pool as usize].outline);
                }
            }
            let mut merged = Pool { outline, held: outline, since: level };
            let oldest = met[..count].iter().copied().min().unwrap_or(pools.len() as u32);
            for &index in &met[..count] {
                let pool = pools[index as usize];
                if pool.holds(outline) && pool.since <= merged.since {
                    merged = Pool { outline, ..pool };
                } else if level - pool.since >= LEAST_STEPS {
                    held.push((pool.outline, level * STEP));
                }
                parents[index as usize] = oldest;
            }
            if count == 0 {
                pools.push(merged);
                parents.push(oldest);
            }
            (pools[oldest as usize], pool_at[at]) = (merged, oldest);
        }
    }
    let lasting = (0..).zip(&pools).filter(|&(index, pool)| {
        parents[index as usize] == index && BLANK / STEP - pool.since >= LEAST_STEPS
    });
    held.extend(lasting.map(|(_, pool): (u32, _)| (pool.outline, BLANK)));
    held
}

/// The blot within an outline, unless it is too faint. Takes the ground from just outside the
/// outline, and tightens the outline to the ink.
fn measured(grey: &GrayImage, [left, top, right, bottom]: Outline, broke_at: u8) -> Option<Blot> {
    let at = |(x, y): (u16, u16)| grey.get_pixel_checked(x.into(), y.into()).map(|pixel| pixel[0]);
    let (before, above) = (left.saturating_sub(2), top.saturating_sub(2));
    let rows = (before..=right + 2).flat_map(|x| [(x, above), (x, bottom + 2)]);
    let mut round: Vec<u8> = rows
        .chain((top..=bottom).flat_map(|y| [(before, y), (right + 2, y)]))
        .filter_map(at)
        .collect();
    round.sort_unstable();
    let ground = f32::from(round[round.len() / 2]);
    let inside = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
    let core = inside.clone().min_by_key(|&it| at(it))?;
    let ink = f32::from(at(core)?);
    // An outline that broke early is only the darkest part of something larger.
    if ground - ink < LEAST_CONTRAST || f32::from(broke_at) - ink < LEAST_DEPTH * (ground - ink) {
        return None;
    }
    let inked = inside
        .filter(|&it| at(it).is_some_and(|grey| (f32::from(grey) - ground) / (ink - ground) > RIM));
    let bounds = rect(inked.map(|(x, y)| [x, y, x, y]).reduce(joined)?);
    Some(Blot { bounds, ink, core: pos2(f32::from(core.0) + 0.5, f32::from(core.1) + 0.5), ground })
}
