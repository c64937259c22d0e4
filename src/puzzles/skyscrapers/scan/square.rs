//! A part of a lattice that may be the grid, and what is read in and round it.

use std::collections::BTreeMap;

use emath::{Rect, Vec2, pos2, vec2};

use super::sighting::Sighting;
use super::{cells, clues};
use crate::skyscrapers::model::{Cell, Clue, MAX_SIZE, PARK, Side, Site};
use crate::vision::{Glyph, Lattice, SmallType};

const LEAST_SIZE: i32 = 3;
/// The share of a grid's cells that must have been found.
const LEAST_FOUND: f32 = 0.44;

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    /// The column and row of its first cell.
    pub(super) corner: [i32; 2],
    pub(super) size: u8,
}

pub(super) struct ReadSquare {
    pub(super) square: Square,
    pub(super) sightings: BTreeMap<Site, Sighting>,
    /// Cells whose digit may be a pencil mark, and so may have been taken wrongly either way.
    pub(super) borderline: Vec<Cell>,
    /// Cells that hold handwriting, which is not among the sightings.
    pub(super) by_hand: Vec<Cell>,
    /// What the pencil marks look like, if there are any.
    pub(super) pencil: Option<SmallType>,
}

impl Square {
    /// The squares that may be the lattice's grid. Each side is at most one line outside the
    /// lattice, or two inside.
    pub(super) fn all_on(lattice: &Lattice) -> Vec<Self> {
        let bounds = lattice.bounds();
        let [left, top, right, bottom] =
            [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(|it| it as i32);
        let mut all = Vec::new();
        for (x, y) in (left - 1..=left + 2).flat_map(|x| (top - 1..=top + 2).map(move |y| (x, y))) {
            let ends_well = |size: &i32| {
                [right - x, bottom - y].iter().all(|end| (-1..=2).contains(&(end - size)))
            };
            all.extend(
                (LEAST_SIZE..=MAX_SIZE as i32)
                    .filter(ends_well)
                    .map(|size| Self { corner: [x, y], size: size as u8 }),
            );
        }
        all.retain(|square| square.found_in(lattice) >= LEAST_FOUND * square.area().area());
        all
    }

    pub(super) fn area(self) -> Rect {
        Rect::from_min_size(
            pos2(self.corner[0] as f32, self.corner[1] as f32),
            Vec2::splat(self.size.into()),
        )
    }

    pub(super) fn cell(self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.area().min + vec2(cell.column.into(), cell.row.into()),
            Vec2::splat(1.0),
        )
    }

    fn found_in(self, lattice: &Lattice) -> f32 {
        let [x, y] = self.corner;
        Cell::all(self.size)
            .filter(|cell| lattice.has([x + i32::from(cell.column), y + i32::from(cell.row)]))
            .count() as f32
    }

    pub(super) fn is_whole_in(self, lattice: &Lattice) -> bool {
        self.found_in(lattice) == self.area().area()
    }

    /// Whether the lattice has a cell off one of its corners, where no clue stands.
    pub(super) fn is_part_of_table(self, lattice: &Lattice) -> bool {
        let ([x, y], size) = (self.corner, i32::from(self.size));
        [[x - 1, y - 1], [x + size, y - 1], [x - 1, y + size], [x + size, y + size]]
            .into_iter()
            .any(|it| lattice.has(it))
    }

    /// How well the square fits the lattice's cells, on the scale of [`ReadSquare::merit`].
    pub(super) fn fit_to(self, lattice: &Lattice) -> f32 {
        let found = self.found_in(lattice);
        0.1 * found - 0.45 * (self.area().area() - found) - 0.2 * self.lopsidedness_in(lattice)
    }

    /// How many more of the lattice's cells lie just past one side than past the opposite one. A ring
    /// of boxed clues lies evenly round the true grid, and not round a square that takes some in.
    fn lopsidedness_in(self, lattice: &Lattice) -> f32 {
        let ([x, y], size) = (self.corner, i32::from(self.size));
        let excess = |before: &dyn Fn(i32) -> [i32; 2], after: &dyn Fn(i32) -> [i32; 2]| {
            let has = |cell| i32::from(lattice.has(cell));
            (0..size).map(|it| has(before(it)) - has(after(it))).sum::<i32>().abs()
        };
        let across = excess(&|it| [x - 1, y + it], &|it| [x + size, y + it]);
        let down = excess(&|it| [x + it, y - 1], &|it| [x + it, y + size]);
        (across + down) as f32
    }

    pub(super) fn read(self, glyphs: &[Glyph]) -> ReadSquare {
        let sightings =
            clues::read(self, glyphs).map(|(clue, seen)| (Site::Clue(clue), seen)).collect();
        let mut read = ReadSquare {
            square: self,
            sightings,
            borderline: Vec::new(),
            by_hand: Vec::new(),
            pencil: None,
        };
        cells::read_into(&mut read, glyphs);
        read
    }
}

impl ReadSquare {
    /// The reading's score: about one for each number that it explains. A ring of clues that is
    /// taken for cells scores low, since it repeats heights and has no clues round it.
    pub(super) fn merit(&self) -> f32 {
        let heights = || {
            self.sightings.iter().filter_map(|(place, seen)| {
                Some((place.cell()?, seen.value().filter(|&it| it != u16::from(PARK))?))
            })
        };
        let is_repeat = |&(cell, value): &(Cell, u16)| {
            heights().any(|(other, its)| {
                other < cell
                    && its == value
                    && (other.row == cell.row || other.column == cell.column)
            })
        };
        let total = |is_cell: bool| {
            self.sightings
                .iter()
                .filter(|(place, _)| place.cell().is_some() == is_cell)
                .map(|(_, seen)| seen.merit())
                .sum::<f32>()
        };
        // A keypad reads 1, 2, 3 and so on, as clues seldom do.
        let size = self.square.size;
        let is_own_number = |clue: Clue| {
            self.sightings.get(&Site::Clue(clue)).and_then(Sighting::value)
                == Some(u16::from(clue.index) + 1)
        };
        let in_order = Side::ALL
            .map(|side| (0..size).filter(|&index| is_own_number(Clue::new(side, index))).count());
        let keys: usize =
            in_order.into_iter().filter(|&count| count >= 4.max(size - 1).into()).sum();
        let (clues, cells) = (total(false) - 0.8 * keys as f32, total(true));
        1.2 * clues + cells
            - heights().filter(is_repeat).count() as f32
            - if clues < 1.5 { 0.5 * cells + 3.0 } else { 0.0 }
    }
}
