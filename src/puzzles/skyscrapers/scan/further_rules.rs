//! Whether a grid shows regions, signs, or odd and even marks. None is read, so the user is told.

use emath::{Pos2, Vec2};

use super::sighting::median;
use super::square::Square;
use crate::skyscrapers::model::Cell;
use crate::vision::Straightened;

/// The least difference of tone that is ink, summed over red, green and blue.
const LEAST_INK: f32 = 90.0;
/// A region's border has so many times the ink of a plain line.
const BOLD: f32 = 2.2;

pub(super) fn are_shown(view: &Straightened, square: Square) -> bool {
    let tone = |point: Pos2| view.colour_at(point).iter().sum::<f32>();
    let centers = Vec::from_iter(Cell::all(square.size).map(|cell| square.cell(cell).center()));
    let edges = centers.iter().flat_map(|&it| [Vec2::X, Vec2::Y].map(|way| (it + way / 2.0, way)));
    let edges = Vec::from_iter(edges.filter(|&(at, _)| square.area().shrink(0.2).contains(at)));
    has_borders(&tone, &edges, square.size)
        || edges.iter().any(|&edge| has_sign(&tone, edge))
        || has_marks(&tone, &centers)
}

/// The middle of a line between two cells, and the way across it.
type Edge = (Pos2, Vec2);

/// So many points from one distance to the other, in cells.
fn steps(from: f32, to: f32, count: u8) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |step| from + (to - from) * f32::from(step) / f32::from(count - 1))
}

fn has_borders(tone: &impl Fn(Pos2) -> f32, edges: &[Edge], size: u8) -> bool {
    let ink_across = |at: Pos2, across: Vec2| {
        let half = |side: f32| {
            let ground = tone(at + across * side * 0.11);
            steps(0.0, side * 0.1, 11)
                .map(|it| (tone(at + across * it) - ground).abs())
                .sum::<f32>()
        };
        half(-1.0) + half(1.0)
    };
    let ink = |&(middle, across): &Edge| {
        let places = [-0.3, 0.0, 0.3].map(|along| middle + across.rot90() * along);
        places.into_iter().map(|at| ink_across(at, across)).fold(f32::INFINITY, f32::min)
    };
    let mut inks = Vec::from_iter(edges.iter().map(ink));
    inks.sort_by(f32::total_cmp);
    // However regions are cut, at least half of the lines lie within them.
    let plain = inks.get(inks.len() * 2 / 5).copied().unwrap_or_default();
    let bold = inks.iter().filter(|&&ink| ink > BOLD * plain + 4.0 * LEAST_INK).count();
    bold >= 2 * usize::from(size)
}

/// A sign lies on both sides of a line, and only at its middle.
fn has_sign(tone: &impl Fn(Pos2) -> f32, (middle, across): Edge) -> bool {
    let along = across.rot90();
    let has_ink = |off: f32| {
        let at = middle + across * off;
        let ends = [-0.27, 0.27].map(|it| tone(at + along * it));
        let differs = |own: f32| ends.iter().all(|end| (own - end).abs() > 2.5 * LEAST_INK);
        (ends[0] - ends[1]).abs() < LEAST_INK
            && steps(-0.12, 0.12, 13).any(|it| differs(tone(at + along * it)))
    };
    [-0.05, -0.035, 0.035, 0.05].into_iter().all(has_ink)
}

/// A mark's outline is near all four sides of its cell, where most cells have none. One cell alone
/// may be a cursor.
fn has_marks(tone: &impl Fn(Pos2) -> f32, centers: &[Pos2]) -> bool {
    let sides = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y];
    let rays = sides.into_iter().flat_map(|out| [-0.3, 0.3].map(|it| out + out.rot90() * it));
    let mut is_outlined = vec![true; centers.len()];
    for ray in rays {
        let offsets = Vec::from_iter(steps(0.34, 0.455, 16).map(|it| ray * it));
        let usual = |&offset: &Vec2| median(centers.iter().map(|&it| tone(it + offset)));
        let usual = Vec::from_iter(offsets.iter().flat_map(usual));
        for (&center, is_outlined) in centers.iter().zip(&mut is_outlined) {
            let excess = offsets.iter().zip(&usual).map(|(&it, usual)| tone(center + it) - usual);
            let (most, last) =
                excess.map(f32::abs).fold((0.0_f32, 0.0), |(most, _), it| (most.max(it), it));
            // A mark ends within the cell, while a heavy line only begins there.
            *is_outlined &= most - last > LEAST_INK;
        }
    }
    is_outlined.into_iter().filter(|&it| it).count() > 1
}
