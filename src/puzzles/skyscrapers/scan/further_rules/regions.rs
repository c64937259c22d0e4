//! Regions, by their bold borders or their tints.
//!
//! No threshold suits every picture. So cells are joined over the faintest lines first, until two
//! pieces would be larger than a row. Pieces that are then all of one size are no accident.

use super::{Edge, FurtherRules, InkedGrid, quantile};
use crate::engine::Order;
use crate::skyscrapers::model::{Cell, Regions};

/// How many times the strength of a plain line a border must have, before `LEAST_EXCESS` is added.
const STRONGER: f32 = 1.4;
const LEAST_EXCESS: f32 = 14.0;
/// The stricter ratio of a border's strength to a plain line's. It is for lines that cut no
/// regions, and for a grid so small that two lines cut it.
const MUCH_STRONGER: f32 = 2.2;
const STRAY_EXCESS: f32 = 360.0;
/// The places along a line at which it is measured.
const ALONG: [f32; 3] = [-0.3, 0.0, 0.3];
/// How far from a line the bare ground is looked for, in hundredths of a cell.
const GROUNDS: [u8; 2] = [11, 17];

pub(super) fn read(grid: &InkedGrid) -> Option<Regions> {
    [boldness, change_of_tint].into_iter().find_map(|measure| {
        // A sign spoils only the middle place.
        let strength = |edge| quantile(ALONG.into_iter().map(|it| measure(grid, edge, it)), 0.5);
        cut(grid.edges().map(|edge| (edge, strength(edge))).collect(), grid.square.size)
    })
}

/// Whether the grid has many bold lines. Lines beside a mark are skipped, since its side would make
/// them seem bold. Each line counts at its faintest, since pencil marks darken a part.
pub(super) fn has_bold_lines(grid: &InkedGrid, seen: &FurtherRules) -> bool {
    let is_bare = |edge: &Edge| !edge.cells().into_iter().any(|cell| seen.marks_cell(cell));
    // The edge of a raised tile may lie just where the ground is taken, so two places are tried.
    let faintest = |edge| {
        let inks = ALONG.map(|along| GROUNDS.map(|ground| ink_over(grid, edge, along, ground)));
        quantile(inks.into_iter().flatten(), 0.0)
    };
    let inks = Vec::from_iter(grid.edges().filter(is_bare).map(faintest));
    // However regions are cut, about half of the lines lie within them, or more.
    let plain = quantile(inks.iter().copied(), 0.4);
    let bold = inks.iter().filter(|&&ink| ink > MUCH_STRONGER * plain + STRAY_EXCESS).count();
    bold >= 2 * usize::from(grid.square.size)
}

fn boldness(grid: &InkedGrid, edge: Edge, along: f32) -> f32 {
    ink_over(grid, edge, along, GROUNDS[0])
}

/// How much the line differs from the ground that lies `ground` hundredths of a cell to each side.
fn ink_over(grid: &InkedGrid, edge: Edge, along: f32, ground: u8) -> f32 {
    let half = |side: f32| {
        let ink = |step: u8| grid.ink(edge.at(along, side * 0.01 * f32::from(step)));
        let ground = ink(ground);
        (0..GROUNDS[0]).map(|step| (ink(step) - ground).abs()).sum::<f32>()
    };
    half(-1.0) + half(1.0)
}

fn change_of_tint(grid: &InkedGrid, edge: Edge, along: f32) -> f32 {
    let [one, other] = [-0.12, 0.12].map(|across| grid.view.colour_at(edge.at(along, across)));
    one.iter().zip(other).map(|(one, other)| (one - other).abs()).sum()
}

fn cut(mut edges: Vec<(Edge, f32)>, size: u8) -> Option<Regions> {
    edges.order_by(|a, b| a.1.total_cmp(&b.1));
    let pieces = joined(edges.iter().map(|it| it.0), size)?;
    let [plain, border] = [true, false].map(|is_within| {
        let is_such = |[one, other]: [Cell; 2]| (pieces[one] == pieces[other]) == is_within;
        quantile(edges.iter().filter(|it| is_such(it.0.cells())).map(|it| it.1), 0.5)
    });
    let regions = pieces.in_reading_order();
    let are_lines = Cell::all(size).all(|cell| regions[cell] == cell.row)
        || Cell::all(size).all(|cell| regions[cell] == cell.column);
    let stronger = if size > 4 { STRONGER } else { MUCH_STRONGER };
    let is_cut = border > stronger * plain + LEAST_EXCESS && regions.check().is_ok() && !are_lines;
    is_cut.then_some(regions)
}

/// Joins cells into pieces no larger than a row, across `edges`, which must come faintest first.
/// `None` if a join is as bold as a border, unless all such joins could be one cursor's sides.
fn joined(edges: impl Iterator<Item = Edge>, size: u8) -> Option<Regions> {
    let mut pieces = Regions::from_fn(size, |cell| cell.index(size) as u8);
    let (mut has_met_border, mut bold) = (false, Vec::new());
    for edge in edges {
        let [one, other] = edge.cells().map(|cell| pieces[cell]);
        if one == other {
            continue;
        }
        let both = Vec::from_iter(pieces.cells_of(one).chain(pieces.cells_of(other)));
        if both.len() > size.into() {
            has_met_border = true;
        } else {
            both.into_iter().for_each(|cell| pieces[cell] = one);
            bold.extend(has_met_border.then_some(edge));
        }
    }
    let may_be_cursor = |cell| bold.iter().all(|edge| edge.cells().contains(&cell));
    Cell::all(size).any(may_be_cursor).then_some(pieces)
}
