//! If some rows keep a value within as many columns, those columns have none for other rows.

use super::frame::{Deduction, Lines, Places, Position, Reason, subsets};
use crate::puzzles::skyscrapers::{Cell, Line};

const LARGEST: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fish {
    pub(crate) value: u8,
    /// Whether the base lines are rows.
    pub(crate) in_rows: bool,
    pub(crate) base: Places,
    /// The crossing lines that hold all places for the value in the base lines.
    pub(crate) cover: Places,
}

/// The smallest fish that strikes something.
pub(super) fn find(position: &Position) -> Option<Deduction> {
    let mut best: Option<Fish> = None;
    let size = usize::from(position.size());
    for value in (0..=position.heights()).filter(|&value| position.quota(value) > 0) {
        for in_rows in [true, false] {
            let mut places = [0; 16];
            for (index, places) in places[..size].iter_mut().enumerate() {
                *places = position.places(straight(in_rows, index), value).0;
            }
            let open: Places = (0..size).filter(|&at| places[at].count_ones() > 1).collect();
            let most = best.map_or(LARGEST, |fish| fish.base.len() - 1);
            subsets(&places, open, most.min(open.len().saturating_sub(1)), &mut |base, cover| {
                if base.len() == Places(cover).len()
                    && (open - base).iter().any(|other| places[other] & cover != 0)
                    && best.is_none_or(|fish| base.len() < fish.base.len())
                {
                    best = Some(Fish { value, in_rows, base, cover: Places(cover) });
                }
            });
        }
    }
    let fish = best?;
    let outside = fish.cells(Places::before(size) - fish.base, position);
    Some(Deduction::striking(Reason::Fish(fish), outside.map(|cell| (cell, fish.value)).collect()))
}

fn straight(row: bool, index: usize) -> Line {
    if row { Line::Row(index as u8) } else { Line::Column(index as u8) }
}

impl Fish {
    /// Where these lines have the value as a candidate within the cover.
    pub(crate) fn cells(self, lines: Places, position: &Position) -> impl Iterator<Item = Cell> {
        lines.iter().flat_map(move |index| {
            let line = straight(self.in_rows, index);
            let places = position.places(line, self.value) & self.cover;
            places.iter().map(move |place| line.cell(place as u8, position.size()))
        })
    }

    pub(super) fn holds(self, position: &Position) -> bool {
        let places = |index| position.places(straight(self.in_rows, index), self.value);
        self.base.iter().all(|index| (places(index) - self.cover).is_empty())
    }

    pub(super) fn lines(self) -> Lines {
        let base = self.base.iter().map(|index| straight(self.in_rows, index));
        base.chain(self.cover.iter().map(|index| straight(!self.in_rows, index))).collect()
    }
}
