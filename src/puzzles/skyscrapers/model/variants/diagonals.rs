//! Both main diagonals also hold every height once.

use crate::skyscrapers::model::{Cell, FurtherHouse, House, Ruleset};

pub(super) fn is_in(ruleset: &Ruleset) -> bool {
    ruleset.houses().contains(House::Diagonal)
}

pub(super) fn switch(ruleset: &mut Ruleset, is_on: bool) {
    let last = ruleset.size() - 1;
    let falling = (0..=last).map(|row| Cell::new(row, row)).collect();
    let rising = (0..=last).map(|row| Cell::new(row, last - row)).collect();
    let diagonals = [
        FurtherHouse { house: House::Diagonal, cells: falling },
        FurtherHouse { house: House::AntiDiagonal, cells: rising },
    ];
    let is_diagonal = |house| matches!(house, House::Diagonal | House::AntiDiagonal);
    ruleset.replace_houses(is_diagonal, diagonals.into_iter().filter(|_| is_on));
}
