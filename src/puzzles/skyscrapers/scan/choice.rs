//! Which square of a lattice is its grid, and which way up.

use super::scanned::{ScannedGrid, Solutions};
use super::square::Square;
use super::{CLUE_REACH, numbers_within};
use crate::engine::{Control, Order, Stopped};
use crate::vision::{Lattice, Photo, Straightened, glyphs};

/// How many of the best-looking squares the solver checks.
const MOST_SQUARES: usize = 5;
/// What the solver's approval adds to a square's merit, counted in numbers explained.
const SOLVED_MERIT: f32 = 9.0;

/// Reads the puzzle on a lattice. `None` if the lattice is a table or a board of some other kind.
pub(super) fn grid_on(
    photo: &Photo,
    lattice: &Lattice,
    control: &Control,
) -> Result<Option<ScannedGrid>, Stopped> {
    let Some((square, grid)) = best_square(photo, lattice, control)? else { return Ok(None) };
    let grid = upright(photo, grid, control)?;
    let is_table = grid.solutions == Solutions::None && square.is_part_of_table(lattice);
    // So few clues on so small a grid have one solution by chance.
    let is_chance = square.size == 3 && !square.is_whole_in(lattice);
    Ok((!is_table && !is_chance && !grid.is_only_numbered()).then_some(grid))
}

fn best_square(
    photo: &Photo,
    lattice: &Lattice,
    control: &Control,
) -> Result<Option<(Square, ScannedGrid)>, Stopped> {
    let squares = Square::all_on(lattice);
    if squares.is_empty() {
        return Ok(None);
    }
    let view = Straightened { photo, projection: lattice.projection };
    let marks = glyphs(&view, lattice.bounds().expand(CLUE_REACH), control)?;
    let readings = squares.iter().map(|square| square.read(&marks));
    let mut readings =
        Vec::from_iter(readings.map(|read| (read.merit() + read.square.fit_to(lattice), read)));
    readings.order_by(|a, b| b.0.total_cmp(&a.0));
    // Boxed clues that are taken for cells explain as much as the grid within them does.
    let whole = squares.iter().filter(|it| it.is_whole_in(lattice)).map(|it| it.size).max();
    let is_largest_whole =
        |square: Square| Some(square.size) == whole && square.is_whole_in(lattice);
    let (mut checked, mut most) = (Vec::new(), f32::MIN);
    for (rank, (merit, mut read)) in readings.into_iter().enumerate() {
        let (square, mut view) = (read.square, view);
        if merit + SOLVED_MERIT <= most || rank >= MOST_SQUARES && !is_largest_whole(square) {
            continue;
        }
        if let Some(projection) = lattice.truer_projection(square.area()) {
            view.projection = projection;
            read = square.read(&glyphs(&view, square.area().expand(CLUE_REACH), control)?);
        }
        let grid = ScannedGrid::checked(&view, read, control)?;
        most = most.max(worth(&grid) + square.fit_to(lattice));
        checked.push((square, grid));
    }
    // A wrong square may have one solution by chance, where the right one lacks a clue or a rule.
    // So the solver's favourite yields to a square that looks better and can be solved as read,
    // or could be but for a mistake.
    checked.retain(|(square, grid)| {
        grid.is_solvable_as_read() || worth(grid) + square.fit_to(lattice) >= most
    });
    let looks = |(square, grid): &(Square, ScannedGrid)| {
        grid.merit + square.fit_to(lattice) - grid.cost_of_mistake()
    };
    Ok(checked.into_iter().min_by(|a, b| looks(b).total_cmp(&looks(a))))
}

/// The best reading of the grid among its four quarter turns. A page may lie on its side, with no
/// note of that in the file.
fn upright(
    photo: &Photo,
    mut likeliest: ScannedGrid,
    control: &Control,
) -> Result<ScannedGrid, Stopped> {
    let (mut corners, size) = (likeliest.corners, likeliest.puzzle.size());
    for _ in 0..3 {
        corners.rotate_left(1);
        if !likeliest.is_clear()
            && let Some(turned) = numbers_within(photo, corners, size, control)?
            && worth(&turned) > worth(&likeliest) + 1.0
        {
            likeliest = turned;
        }
    }
    Ok(likeliest)
}

fn worth(grid: &ScannedGrid) -> f32 {
    grid.merit + SOLVED_MERIT * grid.soundness()
}
