//! Odd and even marks: a circle or a square in a cell, filled or in outline.
//!
//! Rays run from each cell's middle to its sides. Where a mark ends, the ink falls off along every
//! ray, and how far out that is on each tells a circle from a square.

use std::f32::consts::TAU;

use emath::{Vec2, vec2};

use super::{InkedGrid, quantile};
use crate::skyscrapers::model::{Cell, Parity};

/// The slopes of the rays to one side of a cell. They keep clear of a sign at the side's middle,
/// and of a diagonal.
const SLOPES: [f32; 8] = [-0.86, -0.68, -0.5, -0.32, 0.32, 0.5, 0.68, 0.86];
/// The length of a ray, in hundredths of a cell like all distances here. Past it lie the edges of
/// tiles.
const REACH: usize = 46;
const LEAST_RADIUS: usize = 28;
/// How far either way from a mark's expected edge a fall of ink is looked for.
const WINDOW: usize = 3;
/// How far each side of a mark may be off its place.
const SLACK: usize = 1;
/// The least fall of ink that is a mark's edge, summed over red, green and blue.
const LEAST_FALL: f32 = 45.0;
/// Where both shapes fit, a circle whose radius is under this many times the square's is real, and
/// the square is a cursor. A square by itself looks a little like a wider circle.
const UNDER_CURSOR: f32 = 1.1;
const CURSOR_RADIUS: f32 = 42.0;

/// The ink at each distance from the middle.
type Ray = [f32; REACH + 1];
/// How plainly a shape's outline is there, at each radius from the least.
type Outlines = Vec<f32>;

/// The marks, each with how far it stands out.
pub(super) fn read(grid: &InkedGrid) -> Vec<((Cell, Parity), f32)> {
    let paper = quantile(Cell::all(grid.square.size).map(|cell| ground(grid, cell)), 0.1);
    let cells = Vec::from_iter(Cell::all(grid.square.size).map(|cell| {
        // Scaling and JPEG put a halo beside each line. It is paler than the paper, so the fall
        // into it is no mark's edge.
        let palest = paper.min(ground(grid, cell));
        let sides = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|out| rays(grid, cell, out, palest));
        (cell, Parity::BOTH.map(|parity| outlines(&sides, parity)))
    }));
    // No mark is in so many cells: what they have is their tile, or the picture's grain.
    let least = Parity::BOTH.map(|parity| {
        let usual = |at| {
            let near = cells.iter().map(|(_, it)| most_near(&it[parity as usize], at, WINDOW));
            quantile(near, 0.3)
        };
        Vec::from_iter((0..=REACH - LEAST_RADIUS).map(|at| LEAST_FALL + 2.0 * usual(at)))
    });
    let mark = |(cell, outlines): &(Cell, [Outlines; 2])| {
        let [odd, even] = [0, 1].map(|shape| fit(&outlines[shape], &least[shape]));
        let is_odd = |odd: &Fit| {
            even.is_none_or(|it| {
                odd.strength > it.strength || odd.radius < UNDER_CURSOR * it.radius
            })
        };
        let circle = odd.filter(is_odd).map(|it| (*cell, Parity::Odd, it));
        circle.or(even.map(|it| (*cell, Parity::Even, it)))
    };
    let marks = Vec::from_iter(cells.iter().filter_map(mark));
    // Marks are of one size, and a cursor hugs its cell.
    let is_cursor = |&(cell, parity, Fit { radius, .. }): &(Cell, Parity, Fit)| {
        let mut others = marks.iter().filter(|it| it.0 != cell && it.1 == parity);
        parity == Parity::Even
            && radius > CURSOR_RADIUS
            && others.all(|it| it.2.radius < radius - 2.0)
    };
    let real = marks.iter().filter(|it| !is_cursor(it));
    real.map(|&(cell, parity, fit)| ((cell, parity), fit.strength)).collect()
}

#[derive(Clone, Copy)]
struct Fit {
    strength: f32,
    radius: f32,
}

fn fit(outlines: &Outlines, least: &Outlines) -> Option<Fit> {
    let excesses = || outlines.iter().zip(least).map(|(it, least)| (it - least).max(0.0));
    let strength: f32 = excesses().sum();
    let moment: f32 = (LEAST_RADIUS..).zip(excesses()).map(|(radius, it)| radius as f32 * it).sum();
    (strength > 0.0).then(|| Fit { strength, radius: moment / strength })
}

/// Whether the cell has nothing within its mark.
pub(super) fn is_empty(grid: &InkedGrid, cell: Cell) -> bool {
    let points = (-5..=5).flat_map(|x| (-5..=5).map(move |y| vec2(x as f32, y as f32) * 0.035));
    let inks = points.map(|offset| grid.ink(grid.center(cell) + offset));
    quantile(inks.clone(), 0.98) - quantile(inks, 0.02) < 0.25 * grid.print.abs()
}

/// The usual ink of a cell, between its digit and its sides.
fn ground(grid: &InkedGrid, cell: Cell) -> f32 {
    let ring = (0..16_u8).map(|at| Vec2::angled(f32::from(at) * TAU / 16.0) * 0.3);
    quantile(ring.map(|offset| grid.ink(grid.center(cell) + offset)), 0.5)
}

fn rays(grid: &InkedGrid, cell: Cell, out: Vec2, palest: f32) -> [Ray; 8] {
    SLOPES.map(|slope| {
        let step = (out + out.rot90() * slope) / 100.0;
        std::array::from_fn(|at| grid.ink(grid.center(cell) + step * at as f32).max(palest))
    })
}

fn outlines(sides: &[[Ray; 8]; 4], parity: Parity) -> Outlines {
    let radii = LEAST_RADIUS..=REACH;
    let on_sides = sides.each_ref().map(|rays| {
        Vec::from_iter(radii.clone().map(|radius| outline_on_side(rays, parity, radius)))
    });
    let on_all_sides =
        |at| on_sides.iter().map(|it| most_near(it, at, SLACK)).fold(f32::INFINITY, f32::min);
    (0..radii.count()).map(on_all_sides).collect()
}

fn most_near(outlines: &Outlines, at: usize, slack: usize) -> f32 {
    let near = &outlines[at.saturating_sub(slack)..outlines.len().min(at + slack + 1)];
    near.iter().copied().fold(0.0, f32::max)
}

/// How plainly the shape's outline shows on one side of a cell, at this radius. The weakest ray is
/// ignored, since a digit or a sign may spoil one.
fn outline_on_side(rays: &[Ray; 8], parity: Parity, radius: usize) -> f32 {
    let falls = rays.iter().zip(SLOPES).map(|(ray, slope)| {
        let end = match parity {
            Parity::Odd => (radius as f32 / vec2(1.0, slope).length()).round() as usize,
            Parity::Even => radius,
        };
        fall(&ray[end - WINDOW..=REACH.min(end + WINDOW)])
    });
    quantile(falls, 1.0 / 8.0)
}

/// The most by which the ink falls. A heavy line only begins within a cell, so it has none.
fn fall(inks: &[f32]) -> f32 {
    let (mut peak, mut most) = (f32::MIN, 0.0_f32);
    for &ink in inks {
        peak = peak.max(ink);
        most = most.max(peak - ink);
    }
    most
}
