//! A puzzle's rules, as data. The solvers read this, and never ask which variants are on.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Cell, House, Houses, Inequality, Measure, PARK, Parity, Values};
use crate::engine::Order;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ruleset {
    size: u8,
    heights: u8,
    pub(super) measure: Measure,
    /// The houses other than rows and columns, in the order of their numbers.
    further_houses: Arc<[FurtherHouse]>,
    /// The odd and even marks. Both this list and `inequalities` are kept sorted.
    pub(super) parities: Vec<(Cell, Parity)>,
    pub(super) inequalities: Vec<Inequality>,
}

/// A house that is no row or column.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FurtherHouse {
    pub(crate) house: House,
    /// The house's cells, as many as a row has.
    pub(crate) cells: Vec<Cell>,
}

/// How many times a house holds this value.
pub(crate) fn quota(value: u8, parks: usize) -> usize {
    if value == PARK { parks } else { 1 }
}

impl Ruleset {
    /// The ruleset with no variant on: only rows and columns, and clues that count buildings.
    pub(super) fn plain(size: u8, heights: u8) -> Self {
        let (further_houses, parities, inequalities) = Default::default();
        Self { size, heights, measure: Measure::Count, further_houses, parities, inequalities }
    }

    /// Takes out the further houses of one kind, and puts these in.
    pub(super) fn replace_houses(
        &mut self,
        is_of_kind: impl Fn(House) -> bool,
        new: impl Iterator<Item = FurtherHouse>,
    ) {
        let kept = self.further_houses.iter().filter(|further| !is_of_kind(further.house));
        let mut houses = Vec::from_iter(kept.cloned().chain(new));
        houses.order_by_key(|further| further.house);
        self.further_houses = houses.into();
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn heights(&self) -> u8 {
        self.heights
    }

    pub(crate) fn parks(&self) -> u8 {
        self.size - self.heights
    }

    pub(crate) fn measure(&self) -> Measure {
        self.measure
    }

    /// Everything that a cell can hold.
    pub(crate) fn values(&self) -> Values {
        Values::between(u8::from(self.parks() == 0)..=self.heights)
    }

    pub(crate) fn quota(&self, value: u8) -> usize {
        quota(value, self.parks().into())
    }

    /// The range of a clue's values, from seeing only the tallest building to seeing every one.
    pub(crate) fn readings(&self) -> RangeInclusive<u16> {
        let tallest = usize::from(self.heights);
        self.measure.worth(tallest) as u16..=self.measure.most(tallest, tallest) as u16
    }

    pub(crate) fn further_houses(&self) -> &[FurtherHouse] {
        &self.further_houses
    }

    pub(crate) fn houses(&self) -> Houses {
        let rows = (1 << self.size) - 1;
        let further: Houses = self.further_houses.iter().map(|further| further.house).collect();
        Houses::from_bits(rows | rows << House::FIRST_COLUMN) | further
    }

    pub(crate) fn houses_through(&self, cell: Cell) -> Houses {
        let further = self.further_houses.iter().filter(|further| further.cells.contains(&cell));
        let straight = [House::Row(cell.row), House::Column(cell.column)];
        further.map(|further| further.house).chain(straight).collect()
    }

    /// The other cells of this cell's houses.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let cells = self.houses_through(cell).iter().flat_map(|house| self.cells(house));
        cells.filter(move |&other| other != cell)
    }

    /// The cells of one of its houses: a row from the left, a column from the top.
    pub(crate) fn cells(&self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let further = self.further_houses.iter().find(|further| further.house == house);
        (0..self.size).filter_map(move |place| match house {
            House::Row(row) => Some(Cell::new(row, place)),
            House::Column(column) => Some(Cell::new(place, column)),
            _ => Some(further?.cells[usize::from(place)]),
        })
    }
}
