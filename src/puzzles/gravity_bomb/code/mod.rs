//! What each line of the two methods' listings does.

mod counting;
mod simulation;

use super::piles::Piles;
use crate::code::{Array, Variable};

/// An array variable that shows a row or a column of a board.
fn cells<'a>(
    name: &str,
    len: usize,
    focus: Option<usize>,
    has_block: impl Fn(usize) -> bool + 'a,
) -> Variable<'a> {
    let symbol = move |at| if has_block(at) { 'X' } else { '.' };
    Variable::array(name, Array::of(len, 1, symbol).at(focus))
}

impl Piles {
    fn starts_with_block(&self, row: usize, column: usize) -> bool {
        self.column(column).binary_search_by(|&it| row.cmp(&it.into())).is_ok()
    }

    /// The variable that shows the board's rows at the start. A row that is too long to show is
    /// cut.
    fn argument(&self, name: &str) -> Variable<'_> {
        const WIDEST: usize = 16;
        let columns = self.cells()[0];
        let row = move |row: usize| {
            let symbol = |column| match self.starts_with_block(row, column) {
                _ if column == WIDEST - 1 && columns > WIDEST => '…',
                true => 'X',
                false => '.',
            };
            String::from_iter((0..columns.min(WIDEST)).map(symbol))
        };
        Variable::array(name, Array::of(self.rows, columns.min(WIDEST), row))
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::super::GravityBomb;
    use crate::code::testing::assert_listings_agree;

    #[test]
    fn the_programs_of_the_simulation_do_what_is_shown() {
        assert_listings_agree::<GravityBomb>(0);
    }

    #[test]
    fn the_programs_of_counting_do_what_is_shown() {
        assert_listings_agree::<GravityBomb>(1);
    }
}
