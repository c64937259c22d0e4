//! The cells on which all solutions agree.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Grid, Skyscrapers, Solution, Values};
use crate::skyscrapers::search::Search;

/// The value of each cell on which all solutions agree. It starts from two of the solutions, and
/// each further one that it finds rules out every cell where that one differs.
pub(crate) fn forced(
    puzzle: &Skyscrapers,
    [first, second]: &[Solution; 2],
    control: &Control,
) -> Result<Grid<Option<u8>>, Stopped> {
    let size = puzzle.size();
    let mut forced = Grid::from_fn(size, |cell| Some(first[cell]).filter(|&v| v == second[cell]));
    let mut allowed = Grid::from_fn(size, |_| puzzle.values());
    let mut latest = second.clone();
    for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
        let Some(value) = forced[cell] else { continue };
        control.report(cell.index(size), puzzle.cells().count());
        allowed[cell] -= Values::only(value);
        let search = Search { puzzle, allowed: Some(&allowed), besides: Some(&latest) };
        if let Some(other) = search.solutions(1, control)?.pop() {
            for cell in puzzle.cells() {
                forced[cell].take_if(|value| *value != other[cell]);
            }
            latest = other;
        }
        allowed[cell] = forced[cell].map_or(puzzle.values(), Values::only);
    }
    Ok(forced)
}
