//! Both main diagonals also hold every height once.

use crate::skyscrapers::model::{Cell, FurtherHouse, House, Ruleset};

pub(super) fn apply(ruleset: &mut Ruleset) {
    let last = ruleset.size() - 1;
    let falling = (0..=last).map(|row| Cell::new(row, row)).collect();
    let rising = (0..=last).map(|row| Cell::new(row, last - row)).collect();
    ruleset.further_houses.extend([
        FurtherHouse { house: House::Diagonal, cells: falling },
        FurtherHouse { house: House::AntiDiagonal, cells: rising },
    ]);
}
