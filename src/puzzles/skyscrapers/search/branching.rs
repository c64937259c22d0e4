//! Where to guess: the candidate that decides most, whether it turns out right or wrong.

use wide::{f32x8, i32x8};

use super::board::PackedBoard;
use super::lanes::{LANES, Lanes, NONE, below_highest, occupied, sizes, without_lowest};
use super::packed_rules::{PackedRules, ROW_BUNDLES, STRAIGHT_BUNDLES};
use crate::engine::Random;
use crate::skyscrapers::model::{Cell, MAX_SIZE, Solution, Values, ones};

/// What a cell's blame starts from, and sinks back to.
const LEAST_BLAME: f32 = 4.0;
/// A score is multiplied by this plus a random byte, so that each run takes another way.
const STEADINESS: u16 = 1024;

/// A cell's candidates split in two, so that each part can be searched by itself.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub(super) cell: Cell,
    /// The candidates to try first.
    pub(super) values: u16,
    /// Whether it picks one of a cell's two values, or of a value's two places.
    pub(super) is_of_two: bool,
}

pub(super) struct Brancher<'a> {
    rules: &'a PackedRules<'a>,
    /// How often the lines through each cell have failed, the latest failures counting most. It is
    /// laid out as the board's rows are.
    blame: [[f32x8; MAX_SIZE]; ROW_BUNDLES],
    random: Random,
}

impl<'a> Brancher<'a> {
    pub(super) fn new(rules: &'a PackedRules<'a>) -> Self {
        let blame = [[f32x8::splat(LEAST_BLAME); MAX_SIZE]; ROW_BUNDLES];
        Self { rules, blame, random: Random::new(0) }
    }

    pub(super) fn blame(&mut self, lines: u64) {
        for line in ones(lines) {
            for cell in (0..self.rules.size).map(|place| self.rules.cell(line, place)) {
                let (row, column) = (usize::from(cell.row), usize::from(cell.column));
                self.blame[row / LANES][column].as_mut_array()[row % LANES] += 1.0;
            }
        }
    }

    pub(super) fn forgive_half(&mut self) {
        for blame in self.blame.as_flattened_mut() {
            *blame = (*blame + LEAST_BLAME) * 0.5;
        }
    }

    /// The next guess, which agrees with `guide` if it can. `None` if every cell is settled.
    pub(super) fn choose(
        &mut self,
        board: &PackedBoard,
        guide: Option<&Solution>,
    ) -> Option<Guess> {
        let (cell, paired) = self.best_cell(board)?;
        let candidates = board.get(cell);
        let near = guide.map(|grid| self.rules.pack(Values::only(grid[cell])) & candidates);
        let near = near.filter(|&value| value != 0);
        Some(match paired.checked_ilog2().map(|bit| 1 << bit) {
            None => {
                let values = near.unwrap_or(1 << candidates.ilog2());
                Guess { cell, values, is_of_two: candidates.count_ones() == 2 }
            }
            Some(value) if near.is_some_and(|near| near != value) => {
                Guess { cell, values: candidates ^ value, is_of_two: true }
            }
            Some(value) => Guess { cell, values: value, is_of_two: true },
        })
    }

    /// A cell scores by its blame, by having few candidates, and by having tall ones, which decide
    /// most. A value with only two places in a line is as good as one of two candidates; if the
    /// cell has won by such values, they come with it.
    fn best_cell(&mut self, board: &PackedBoard) -> Option<(Cell, u16)> {
        let size = self.rules.size;
        let twice: [Lanes; STRAIGHT_BUNDLES] =
            std::array::from_fn(|bundle| held_twice(&board.bundles[bundle][..size]));
        let (mut best, mut best_score) = (None, 0.0);
        for half in 0..size.div_ceil(LANES) {
            for (column, &sets) in board.bundles[half][..size].iter().enumerate() {
                let is_settled = without_lowest(sets).simd_eq(NONE);
                if occupied(!is_settled) == 0 {
                    continue;
                }
                let in_column = twice[ROW_BUNDLES + column / LANES].as_array()[column % LANES];
                let paired = sets & (twice[half] | Lanes::splat(in_column));
                let by_values = weight(sets) / floats(sizes(sets) | is_settled);
                let by_places = weight(paired) * 0.5;
                let noise = Lanes::from_array(self.random.bits().to_le_bytes().map(u16::from));
                let scores = by_values.fast_max(by_places)
                    * self.blame[half][column]
                    * floats((noise + Lanes::splat(STEADINESS)) & !is_settled);
                let score = scores.fast_reduce_max();
                if score > best_score {
                    let winners = scores.simd_eq(f32x8::splat(score)).to_bitmask();
                    let lane = winners.trailing_zeros() as usize;
                    let is_by_places = by_places.as_array()[lane] > by_values.as_array()[lane];
                    let paired = if is_by_places { paired.as_array()[lane] } else { 0 };
                    let cell = Cell::new((LANES * half + lane) as u8, column as u8);
                    (best, best_score) = (Some((cell, paired)), score);
                }
            }
        }
        best
    }
}

/// For each line, the values that have exactly two places in it.
fn held_twice(lines: &[Lanes]) -> Lanes {
    let [mut once, mut twice, mut thrice] = [NONE; 3];
    for &values in lines {
        thrice |= twice & values;
        twice |= once & values;
        once |= values;
    }
    twice & !thrice
}

/// How much each set's tallest value decides; 0 for an empty set.
fn weight(sets: Lanes) -> f32x8 {
    let height = (sizes(below_highest(sets)) + Lanes::splat(4)) & !sets.simd_eq(NONE);
    floats(height * height)
}

fn floats(numbers: Lanes) -> f32x8 {
    f32x8::from_i32x8(i32x8::from_u16x8(numbers))
}
