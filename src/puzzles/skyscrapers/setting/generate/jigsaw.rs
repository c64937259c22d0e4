//! Random regions, each in one piece, together with a grid that obeys them.
//!
//! Two regions keep their sizes when each gives the other a cell. Most shapes that come of that have
//! no grid, so only the first few trades are free. Once a grid is found, only cells of one value
//! are traded, and the grid stays right.

use super::latin::random_grid;
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Cell, Regions, Skyscrapers, Solution};

/// How many trades are tried for each cell of the grid.
const TRIES_A_CELL: usize = 4;
/// The largest size at which cells are traded freely. In a larger grid, even a few free trades make
/// the search for a grid long.
const LARGEST_TRADED_FREELY: u8 = 8;
/// How many jigsaws are tried before the rules are taken to allow none.
const PATIENCE: usize = 200;

/// A copy of the empty puzzle `rules` with random regions, and one of its solutions. `None` if this
/// try found no solution.
pub(super) fn cut(
    rules: &Skyscrapers,
    random: &mut Random,
    control: &Control,
) -> Result<Option<(Skyscrapers, Solution)>, Stopped> {
    let (size, mut rules) = (rules.size(), rules.clone());
    let mut regions = Regions::boxes(size);
    let free_trades =
        if size <= LARGEST_TRADED_FREELY { random.below(2 * usize::from(size)) } else { 0 };
    for _ in 0..free_trades {
        trade(&mut regions, random, |_, _| true);
    }
    rules.set_regions(&regions).expect("a trade keeps the sizes");
    let Some(grid) = random_grid(&rules, random, control)? else { return Ok(None) };
    for _ in 0..TRIES_A_CELL * usize::from(size).pow(2) {
        trade(&mut regions, random, |given, taken| grid[given] == grid[taken]);
    }
    rules.set_regions(&regions.in_reading_order()).expect("a trade keeps the sizes");
    Ok(Some((rules, grid)))
}

/// New regions under which the draft's other rules have a grid, whatever its constraints say.
pub(crate) fn random_jigsaw(
    draft: &Skyscrapers,
    seed: u64,
    control: &Control,
) -> Result<Option<Regions>, Stopped> {
    let (rules, mut random) =
        (draft.without_all(&Vec::from_iter(draft.constraints())), Random::new(seed));
    for _ in 0..PATIENCE {
        if let Some((rules, _)) = cut(&rules, &mut random, control)? {
            return Ok(rules.ruleset().regions());
        }
    }
    Ok(None)
}

/// Regions to start drawing from, made with no search. Where boxes fit the size, some grid obeys them.
pub(crate) fn any_jigsaw(size: u8, seed: u64) -> Regions {
    let (mut regions, mut random) = (Regions::boxes(size), Random::new(seed));
    let height = Regions::box_height(size).unwrap_or(1);
    let value = |cell: Cell| {
        let shift = cell.row % height * (size / height) + cell.row / height;
        (cell.column + shift) % size
    };
    for _ in 0..TRIES_A_CELL * usize::from(size).pow(2) {
        trade(&mut regions, &mut random, |given, taken| value(given) == value(taken));
    }
    regions.in_reading_order()
}

/// Gives a random cell to a region beside it, and takes one back, if that breaks neither in two.
fn trade(regions: &mut Regions, random: &mut Random, may_trade: impl Fn(Cell, Cell) -> bool) {
    let size = regions.size();
    let given = Cell::new(random.below(size.into()) as u8, random.below(size.into()) as u8);
    let own = regions[given];
    let others = Vec::from_iter(given.beside(size).map(|it| regions[it]).filter(|&it| it != own));
    if others.is_empty() {
        return;
    }
    let other = others[random.below(others.len())];
    let mut offers = Vec::from_iter(regions.cells_of(other).filter(|&taken| {
        may_trade(given, taken) && taken.beside(size).any(|it| regions[it] == own)
    }));
    random.shuffle(&mut offers);
    for taken in offers {
        (regions[given], regions[taken]) = (other, own);
        if [given, taken].iter().all(|&cell| regions.piece_at(cell).len() == usize::from(size)) {
            return;
        }
        (regions[given], regions[taken]) = (own, other);
    }
}
