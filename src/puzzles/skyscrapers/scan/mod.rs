//! Reading a puzzle from a picture.
//!
//! A lattice may take in boxed clues or lack a row, so each `Square` that could be its grid is read,
//! and the one that explains most is kept. The solver then checks that reading, and may mend
//! what is doubtful in it. A clear digit stays, even a wrong one. Pencil marks are read last, and only
//! in the grids that are kept.

mod cells;
mod choice;
mod clues;
mod conflicts;
mod diagonals;
mod entries;
mod further_rules;
mod mend;
mod misread_annotations;
mod mistakes;
mod pencil_marks;
mod scanned;
mod sighting;
mod square;
#[cfg(test)]
mod tests;
mod unread_clues;

use emath::Pos2;

use crate::engine::{Control, Order, Stopped};
use crate::vision::{Photo, Projection, Straightened, glyphs, lattices};
pub(crate) use scanned::{Doubt, ScannedGrid, Solutions};
use square::Square;

/// How far from the grid a clue may stand, in cells.
const CLUE_REACH: f32 = 2.4;
/// The most grids to look for in one picture. A page of a booklet holds no more.
const MOST_GRIDS: usize = 16;

/// Every grid that has clues round it, in the order of reading.
pub(crate) fn scan(photo: &Photo, control: &Control) -> Result<Vec<ScannedGrid>, Stopped> {
    let mut found: Vec<ScannedGrid> = Vec::new();
    let lattices = lattices(photo, control)?;
    for (done, lattice) in lattices.iter().take(MOST_GRIDS).enumerate() {
        control.report(done, lattices.len().min(MOST_GRIDS));
        let middle = lattice.projection.at(lattice.bounds().center());
        if !found.iter().any(|grid| grid.bounds().contains(middle)) {
            // A keypad or a line of text may be most of a grid, and then it has no solution.
            let is_stray = |grid: &ScannedGrid| {
                !found.is_empty() && grid.solutions == Solutions::None && !lattice.is_solid()
            };
            found.extend(Vec::from_iter(
                choice::grid_on(photo, lattice, control)?.filter(|grid| !is_stray(grid)),
            ));
        }
    }
    // Tables and keypads also have numbers round them, but seldom a solution.
    let any_solvable = found.iter().any(|grid| grid.solutions != Solutions::None);
    found.retain(|grid| grid.is_convincing() || !any_solvable && grid.puzzle.clues().count() > 2);
    found.order_by(|a, b| a.bounds().top().total_cmp(&b.bounds().top()));
    for row in found.chunk_by_mut(|a, b| b.bounds().top() < a.bounds().center().y) {
        row.order_by(|a, b| a.bounds().left().total_cmp(&b.bounds().left()));
    }
    found.into_iter().map(|grid| grid.with_pencil_marks(photo, control)).collect()
}

/// The grid with these corners, clockwise from its top left. `None` if they cross.
pub(crate) fn scan_within(
    photo: &Photo,
    corners: [Pos2; 4],
    size: u8,
    control: &Control,
) -> Result<Option<ScannedGrid>, Stopped> {
    let grid = numbers_within(photo, corners, size, control)?;
    grid.map(|grid| grid.with_pencil_marks(photo, control)).transpose()
}

/// The grid with these corners, with its pencil marks not yet read. `None` if the corners cross.
fn numbers_within(
    photo: &Photo,
    corners: [Pos2; 4],
    size: u8,
    control: &Control,
) -> Result<Option<ScannedGrid>, Stopped> {
    let Some(projection) = Projection::onto(corners, size.into()) else { return Ok(None) };
    let (view, square) = (Straightened { photo, projection }, Square { corner: [0, 0], size });
    let marks = glyphs(&view, square.area().expand(CLUE_REACH), control)?;
    ScannedGrid::checked(&view, square.read(&marks), control).map(Some)
}
