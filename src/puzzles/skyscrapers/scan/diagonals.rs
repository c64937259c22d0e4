//! Whether a grid's diagonals are marked, by lines or by shading.

use emath::{Vec2, vec2};

use super::further_rules::FurtherRules;
use super::sighting::median;
use super::square::Square;
use crate::skyscrapers::model::Cell;
use crate::vision::Straightened;

/// The least difference of colour that is a mark, summed over red, green and blue.
const LEAST_DIFFERENCE: f32 = 14.0;

pub(super) fn are_marked(view: &Straightened, square: Square, further: &FurtherRules) -> bool {
    let last = square.size - 1;
    let is_marked = |row: u8, is_rising: bool| {
        let (cell, along) = match is_rising {
            true => (Cell::new(row, last - row), vec2(-1.0, 1.0)),
            false => (Cell::new(row, row), vec2(1.0, 1.0)),
        };
        // Near the corners, which digits leave free, and to either side, since a line is thin.
        let points = [-0.4, -0.36, -0.32, 0.32, 0.36, 0.4]
            .map(|at| [-0.02, 0.0, 0.02].map(|off| along * at + along.rot90() * off));
        let tone = |cell: Cell, offsets: &[Vec2]| {
            let sums =
                offsets.iter().map(|&offset| view.colour_at(square.cell(cell).center() + offset));
            sums.fold([0.0; 3], |sum, colour| {
                std::array::from_fn(|it| sum[it] + colour[it] / offsets.len() as f32)
            })
        };
        let is_plain = |it: &Cell| {
            it.row != it.column && it.row + it.column != last && !further.marks_cell(*it)
        };
        let is_near = |it: &Cell| it.row.abs_diff(row) + it.column.abs_diff(cell.column) <= 2;
        let plain = Vec::from_iter(Cell::all(square.size).filter(is_plain).filter(is_near));
        // Shade and a chequered grid keep a cell within the range of those near it.
        let excess = |offsets: &[Vec2; 3]| {
            let (own, others) =
                (tone(cell, offsets), Vec::from_iter(plain.iter().map(|&it| tone(it, offsets))));
            let past = |channel: usize, sign: f32| {
                others.iter().map(|it| sign * (own[channel] - it[channel])).reduce(f32::min)
            };
            (0..3)
                .flat_map(|channel| [past(channel, 1.0), past(channel, -1.0)])
                .flatten()
                .map(|it| it.max(0.0))
                .sum()
        };
        median(points.iter().map(excess)) > Some(LEAST_DIFFERENCE)
    };
    let marked = (0..square.size)
        .flat_map(|row| [is_marked(row, false), is_marked(row, true)])
        .filter(|&it| it)
        .count();
    marked as f32 >= 1.3 * f32::from(square.size)
}
