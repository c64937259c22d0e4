//! The grid is cut into as many regions as it has rows, and each holds every height once.

use crate::engine::{Argument, Order, Problem, msg, problem};
use crate::skyscrapers::model::{Cell, FurtherHouse, Grid, House, Ruleset, Skyscrapers};

/// The region of each cell, from 0. While they are drawn, their sizes may differ.
pub(crate) type Regions = Grid<u8>;

pub(super) fn is_in(ruleset: &Ruleset) -> bool {
    ruleset.houses().contains(House::Region(0))
}

pub(super) fn switch(ruleset: &mut Ruleset, is_on: bool) {
    cut(ruleset, is_on.then(|| Regions::boxes(ruleset.size())).as_ref());
}

fn cut(ruleset: &mut Ruleset, regions: Option<&Regions>) {
    let houses = regions.into_iter().flat_map(|regions| {
        (0..regions.size()).map(|region| FurtherHouse {
            house: House::Region(region),
            cells: regions.cells_of(region).collect(),
        })
    });
    ruleset.replace_houses(|house| matches!(house, House::Region(_)), houses);
}

impl Regions {
    /// The number of rows in a rectangular box. `None` if the size is prime, and so has no boxes.
    pub(crate) fn box_height(size: u8) -> Option<u8> {
        (2..=size.isqrt()).rev().find(|&height| size.is_multiple_of(height))
    }

    /// Boxes as near to squares as can be. For a prime size, pieces that come near to boxes.
    pub(crate) fn boxes(size: u8) -> Self {
        let height = Self::box_height(size).unwrap_or(size.isqrt());
        // A path winds through bands of that many rows, and is cut into equal lengths.
        let mut path = Vec::from_iter(Cell::all(size));
        let is_exact = size.is_multiple_of(height);
        path.order_by_key(|cell| {
            let band = cell.row / height;
            let runs_back = band % 2 == 1 && !is_exact;
            (band, if runs_back { size - cell.column } else { cell.column }, cell.row)
        });
        let mut regions = Self::from_fn(size, |_| 0);
        for (region, cells) in (0..).zip(path.chunks(size.into())) {
            cells.iter().for_each(|&cell| regions[cell] = region);
        }
        regions
    }

    /// A copy with the regions renumbered in the order in which they first appear, row after row.
    pub(crate) fn in_reading_order(&self) -> Self {
        let mut met = Vec::new();
        for cell in Cell::all(self.size()) {
            if !met.contains(&self[cell]) {
                met.push(self[cell]);
            }
        }
        Self::from_fn(self.size(), |cell| {
            met.iter().take_while(|&&it| it != self[cell]).count() as u8
        })
    }

    pub(crate) fn cells_of(&self, region: u8) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.size()).filter(move |&cell| self[cell] == region)
    }

    /// The cells that can be reached from this one without leaving its region.
    pub(crate) fn piece_at(&self, start: Cell) -> Vec<Cell> {
        let (mut piece, mut next) = (vec![start], 0);
        while let Some(&cell) = piece.get(next) {
            for beside in cell.beside(self.size()).filter(|&it| self[it] == self[start]) {
                if !piece.contains(&beside) {
                    piece.push(beside);
                }
            }
            next += 1;
        }
        piece
    }

    /// The regions whose cells do not all hang together.
    pub(crate) fn in_pieces(&self) -> impl Iterator<Item = u8> {
        (0..self.size()).filter(|&region| {
            let mut cells = self.cells_of(region);
            let count = cells.clone().count();
            cells.next().is_some_and(|first| self.piece_at(first).len() < count)
        })
    }

    /// Each region that has too many cells or too few, with its count of cells.
    pub(crate) fn uneven(&self) -> impl Iterator<Item = (u8, usize)> {
        let counted = (0..self.size()).map(|region| (region, self.cells_of(region).count()));
        counted.filter(|&(_, count)| count != usize::from(self.size()))
    }

    /// Fails if any region has more or fewer cells than a row. The problem names those regions.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        let named = |(region, count)| msg!("sky-region-has", number = region + 1, count = count);
        let uneven = Vec::from_iter(self.uneven().map(named));
        if uneven.is_empty() {
            return Ok(());
        }
        let regions = Argument::all_of(uneven);
        Err(problem!(InvalidPuzzle, "sky-uneven-regions", regions = regions, size = self.size()))
    }
}

impl Ruleset {
    pub(crate) fn regions(&self) -> Option<Regions> {
        let mut regions = is_in(self).then(|| Regions::from_fn(self.size(), |_| 0))?;
        for further in self.further_houses() {
            if let House::Region(region) = further.house {
                further.cells.iter().for_each(|&cell| regions[cell] = region);
            }
        }
        Some(regions)
    }
}

impl Skyscrapers {
    /// Sets the regions, unless their sizes are uneven. `regions` must be a grid of the puzzle's
    /// size.
    pub(crate) fn set_regions(&mut self, regions: &Regions) -> Result<(), Problem> {
        regions.check().map(|()| cut(&mut self.ruleset, Some(regions)))
    }
}
