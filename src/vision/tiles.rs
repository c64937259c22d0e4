//! The shapes that could be cells: even areas, closed in by edges, and roughly square.
//!
//! No one scale or threshold suits faint lines, noise and dashes alike, so several are tried and
//! their finds are pooled.

use emath::{Pos2, pos2};
use image::RgbImage;
use image::imageops::{self, FilterType};

use super::Photo;
use super::bytewise::bytewise;
use crate::engine::{Control, Order, Stopped};

/// The differences between neighbouring pixels that count as an edge.
const THRESHOLDS: [u8; 4] = [64, 28, 12, 5];
/// The most pixels of the finest scale at which tiles are looked for.
const MOST_PIXELS: u32 = 2_600_000;
/// A picture with fewer pixels than this is enlarged before tiles are looked for.
const LEAST_PIXELS: u32 = 160_000;
const LEAST_SIDE: f32 = 8.0;
/// The most tiles that are kept. A picture with more is a texture, and its smallest are dropped.
const MOST_TILES: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub(super) centre: Pos2,
    pub(super) side: f32,
}

/// Finds the tiles in the photo, ordered from left to right.
pub(super) fn tiles(photo: &Photo, control: &Control) -> Result<Vec<Tile>, Stopped> {
    let whole = photo.image();
    let (width, height) = whole.dimensions();
    let mut scaled = (width * height < LEAST_PIXELS)
        .then(|| imageops::resize(whole, width * 2, height * 2, FilterType::CatmullRom));
    let mut found = Vec::new();
    loop {
        let image = scaled.as_ref().unwrap_or(whole);
        if image.width().min(image.height()) < 4 * LEAST_SIDE as u32 {
            return Ok(pooled(found));
        }
        if image.width() * image.height() <= MOST_PIXELS {
            let (edges, [across, down]) = (
                edges(image),
                [width as f32 / image.width() as f32, height as f32 / image.height() as f32],
            );
            for threshold in THRESHOLDS {
                control.check()?;
                let areas = even_areas(&edges, image.width() as usize - 1, threshold);
                let tiles = areas.chunk_by(|a, b| a.area == b.area).filter_map(as_tile);
                found.extend(tiles.map(|Tile { centre, side }| Tile {
                    centre: pos2(centre.x * across, centre.y * down),
                    side: side * across,
                }));
            }
        }
        scaled = Some(imageops::thumbnail(image, image.width() / 2, image.height() / 2));
    }
}

/// For each block of four pixels, how far they differ in any colour.
fn edges(image: &RgbImage) -> Vec<u8> {
    let rows: Vec<&[u8]> = image.as_raw().chunks_exact(image.width() as usize * 3).collect();
    let mut edges = Vec::new();
    for pair in rows.windows(2) {
        let spans = bytewise([pair[0], &pair[0][3..], pair[1], &pair[1][3..]], |[a, b, c, d]| {
            a.max(b).max(c.max(d)) - a.min(b).min(c.min(d))
        });
        let widest = bytewise([&spans, &spans[1..], &spans[2..]], |[red, green, blue]| {
            red.max(green).max(blue)
        });
        edges.extend(widest.into_iter().step_by(3));
    }
    edges
}

/// Part of a row with no edge in it.
#[derive(Clone, Copy)]
struct Run {
    area: u32,
    row: u32,
    start: u32,
    end: u32,
}

/// The runs of pixels with no edge, grouped by connected area, and within an area from its top.
fn even_areas(edges: &[u8], width: usize, threshold: u8) -> Vec<Run> {
    fn root(runs: &mut [Run], mut at: usize) -> usize {
        while runs[at].area as usize != at {
            runs[at].area = runs[runs[at].area as usize].area;
            at = runs[at].area as usize;
        }
        at
    }
    let (mut runs, mut above): (Vec<Run>, _) = (Vec::new(), 0..0);
    for (row, values) in (0..).zip(edges.chunks_exact(width)) {
        let (first, mut end) = (runs.len(), 0);
        for part in values.chunk_by(|&a, &b| (a < threshold) == (b < threshold)) {
            let start = end;
            end += part.len() as u32;
            if part[0] >= threshold {
                continue;
            }
            let this = runs.len();
            runs.push(Run { area: this as u32, row, start, end });
            above.start += above.clone().take_while(|&it| runs[it].end <= start).count();
            for other in above.clone() {
                if runs[other].start >= end {
                    break;
                }
                let (a, b) = (root(&mut runs, this), root(&mut runs, other));
                runs[a.max(b)].area = a.min(b) as u32;
            }
        }
        above = first..runs.len();
    }
    for at in 0..runs.len() {
        runs[at].area = runs[runs[at].area as usize].area;
    }
    runs.order_by_key(|run| run.area);
    runs
}

/// The tile that an area's `runs` make, if it is roughly square. The area is judged by its moments,
/// with its holes filled. At any slant a parallelogram covers twelve times the root of their
/// determinant; a disc covers 5% more, and ragged shapes less.
fn as_tile(runs: &[Run]) -> Option<Tile> {
    if runs.len() < LEAST_SIDE as usize {
        return None;
    }
    let [mut area, mut x, mut y, mut xx, mut xy, mut yy] = [0.0; 6];
    for row in runs.chunk_by(|a, b| a.row == b.row) {
        let (start, end) = (f64::from(row[0].start), f64::from(row[row.len() - 1].end));
        // An edge lies on the corner between its four pixels.
        let (length, middle, level) =
            (end - start, (start + end) / 2.0 + 0.5, f64::from(row[0].row) + 1.0);
        area += length;
        x += length * middle;
        y += length * level;
        xx += length * (middle * middle + length * length / 12.0);
        xy += length * middle * level;
        yy += length * (level * level + 1.0 / 12.0);
    }
    let (x, y) = (x / area, y / area);
    let (xx, xy, yy) = (xx / area - x * x, xy / area - x * y, yy / area - y * y);
    let spread = (xx * yy - xy * xy).sqrt();
    let even: u32 = runs.iter().map(|run| run.end - run.start).sum();
    let is_square = area / (12.0 * spread) > 0.92 && (xx + yy) / (2.0 * spread) < 1.2;
    let side = area.sqrt() as f32;
    (is_square && side >= LEAST_SIDE && f64::from(even) > 0.3 * area)
        .then(|| Tile { centre: pos2(x as f32, y as f32), side: side + 1.0 })
}

/// Of the finds that are the same tile, keeps the first, which was made at the finest scale.
fn pooled(found: Vec<Tile>) -> Vec<Tile> {
    let mut kept: Vec<Tile> = Vec::new();
    let mut by_size = Vec::from_iter(found.into_iter().enumerate());
    by_size.order_by(|a, b| b.1.side.total_cmp(&a.1.side));
    by_size.truncate(MOST_TILES);
    by_size.order_by_key(|&(order, _)| order);
    for (_, tile) in by_size {
        let [first, end] = [-0.25, 0.25]
            .map(|by| kept.partition_point(|it| it.centre.x < tile.centre.x + by * tile.side));
        let is_same = |it: &Tile| {
            (0.74..1.35).contains(&(it.side / tile.side))
                && (it.centre.y - tile.centre.y).abs() < 0.25 * tile.side
        };
        if !kept[first..end].iter().any(is_same) {
            kept.insert(kept.partition_point(|it| it.centre.x < tile.centre.x), tile);
        }
    }
    kept
}
