//! The boards that a learner's program is tried on, and the slips that it may have.

use std::ops::Range;
use std::sync::Arc;

use super::GravityBomb;
use crate::code::{Listings, Record, listings};
use crate::contract::{CodingTask, Divergence, DrawnVariable, Signature, Slip, Words, cuts};
use crate::engine::{Message, Random, msg};
use crate::scene::{Scene, Stage};

/// The longest side of a board in the original problem.
const MOST_SIDE: usize = 50;
/// The most cells of a failing board from which blocks are taken away one by one.
const LARGEST_POLISHED: usize = 128;

fn board(
    rows: usize,
    columns: usize,
    mut has_block: impl FnMut(usize, usize) -> bool,
) -> GravityBomb {
    let mut board = GravityBomb::empty(rows, columns).expect("the sides are within the limits");
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        board.set_block(row, column, has_block(row, column));
    }
    board
}

impl GravityBomb {
    fn without(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let past = |at: usize, cut: &Range<usize>| if at < cut.start { at } else { at + cut.len() };
        board(self.rows() - rows.len(), self.columns() - columns.len(), |row, column| {
            self.has_block(past(row, &rows), past(column, &columns))
        })
    }

    /// The board's rows after the blocks have fallen and `gone` rows have vanished. Unless
    /// `fall_on`, the remaining blocks do not fall again.
    pub(super) fn less_rows(&self, gone: usize, fall_on: bool) -> Words {
        let (counts, rows) = (self.column_counts(), self.rows());
        let kept = if fall_on { 0 } else { gone };
        board(rows, self.columns(), |row, column| {
            (kept + 1..=counts[column] - gone + kept).contains(&(rows - row))
        })
        .to_rows()
    }

    fn vanishing(&self) -> usize {
        self.column_counts().into_iter().min().unwrap_or(0)
    }

    fn full_at_start(&self) -> usize {
        (0..self.rows()).filter(|&row| !self.row(row).contains(&false)).count()
    }
}

impl CodingTask for GravityBomb {
    const SIGNATURE: Signature = Signature {
        class: "GravityBomb",
        method: "aftermath",
        other_names: &[],
        has_numbers: false,
    };
    const SYMBOLS: &str = "X.";
    const LEAST_SIZE: usize = 1;
    const SMALL: [usize; 2] = [4, 6];
    const STARTERS: Listings = listings!("bomb_start");
    const TAUGHT_METHOD: usize = 1;
    const SLIPS: &[Slip<Self>] = &[
        Slip { name: "upside-down", answer: |it| it.answer().into_iter().rev().collect() },
        Slip { name: "no-row-removed", answer: |it| it.less_rows(0, true) },
        Slip { name: "one-row-removed", answer: |it| it.less_rows(it.vanishing().min(1), true) },
        Slip { name: "removed-before-fall", answer: |it| it.less_rows(it.full_at_start(), true) },
        Slip { name: "no-second-fall", answer: |it| it.less_rows(it.vanishing(), false) },
    ];

    fn size(&self) -> usize {
        self.rows() * self.columns()
    }

    fn all_of_size(size: usize) -> Vec<Self> {
        let shapes =
            (1..=size).filter(|&rows| size.is_multiple_of(rows)).map(|rows| (rows, size / rows));
        let all = |(rows, columns)| {
            (0..1_u32 << size).map(move |bits| {
                board(rows, columns, |row, column| bits >> (row * columns + column) & 1 == 1)
            })
        };
        shapes.flat_map(all).collect()
    }

    fn mixed() -> Vec<Self> {
        let mut random = Random::new(1);
        let one = |turn: usize| {
            board(3 + turn / 4, 2 + turn % 4, |_, _| random.percent(45 + turn % 3 * 20))
        };
        (0..20).map(one).collect()
    }

    fn hard() -> Vec<Self> {
        let (mut random, most) = (Random::new(2), MOST_SIDE);
        let mut boards = Vec::new();
        for (rows, columns) in [(1, most), (most, 1), (12, 11), (most, 3), (3, most), (most, most)]
        {
            boards.extend(
                [25, 60, 93, 100].map(|share| board(rows, columns, |_, _| random.percent(share))),
            );
        }
        boards.push(board(most, most, |_, _| false));
        boards.push(board(most, most, |row, column| row == 0 && column > 0));
        boards.push(board(most, most, |_, column| column < most - 1));
        boards.push(board(most, most, |row, column| row + column != most - 1 || row == 0));
        boards.push(board(most, most, |row, column| row <= column));
        boards
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        let [columns, rows] = self.cells();
        let (mut across, mut down) = (cuts(rows), cuts(columns));
        let cut = std::iter::from_fn(move || match (across.next(), down.next()) {
            (None, None) => None,
            (rows, columns) => Some([
                rows.map(|it| self.without(it, 0..0)),
                columns.map(|it| self.without(0..0, it)),
            ]),
        });
        let cells = (0..if self.size() <= LARGEST_POLISHED { self.size() } else { 0 })
            .map(move |at| (at / columns, at % columns));
        // A row and a column may matter only together.
        let crosses = cells.clone().filter(move |_| rows > 1 && columns > 1);
        let crosses = crosses.map(|(row, column)| self.without(row..row + 1, column..column + 1));
        let wiped = cells.filter(|&(row, column)| self.has_block(row, column)).map(move |cell| {
            board(rows, columns, |row, column| self.has_block(row, column) && (row, column) != cell)
        });
        cut.flatten().flatten().chain(crosses).chain(wiped)
    }

    fn header(&self) -> String {
        format!("{} {}", self.rows(), self.columns())
    }

    fn words(&self) -> Words {
        self.to_rows()
    }

    fn from_words(words: &[String]) -> Option<Self> {
        Self::from_rows(words).ok()
    }

    fn answer(&self) -> Words {
        self.solve().to_rows()
    }

    /// Whether `words` form a board of this width. It may be lower, since a program may leave out
    /// the rows that vanish.
    fn could_answer(&self, words: &[String]) -> bool {
        GravityBomb::from_rows(words)
            .is_ok_and(|it| it.columns() == self.columns() && it.rows() <= self.rows())
    }

    fn divergence(&self, wrong: &[String]) -> Divergence {
        super::divergence::divergence(self, wrong)
    }

    fn is_within_limits(&self) -> bool {
        self.rows().max(self.columns()) <= MOST_SIDE
    }

    /// The blocks hang in the upper half, so that they fall far and many rows vanish.
    fn growing() -> (Vec<Self>, Message) {
        let hanging = |rows| board(rows, 4, |row, column| row < rows / 2 && (row + column) % 4 > 0);
        ((1..=6).map(|step| hanging(8 * step)).collect(), msg!("bomb-own-rows"))
    }

    fn drawn_variables(&self, record: &Arc<Record>, got: Option<&[String]>) -> Vec<DrawnVariable> {
        super::own_run::drawn_variables(self, record, got)
    }

    fn input_scene(&self, stage: &Stage) -> Scene {
        super::picture::still_counting_from(0, self, stage)
    }

    fn answers_scene(&self, got: Option<&[String]>, stage: &Stage) -> Scene {
        super::own_run::answers(self, got, stage)
    }
}
