//! The regions of a drawing: listed, outlined or tinted.

use super::{Drawing, Figure, Point};
use crate::skyscrapers::model::{Cell, Grid, Inequality, Regions};

impl Drawing {
    /// The regions, if the field is cut into even ones. `sides` are the sides that are drawn over.
    pub(super) fn regions(&self, sides: &[Point]) -> Option<Regions> {
        let size = self.size as u8;
        let listed =
            self.labels(
                |figure| if let Figure::Region(number) = figure { Some(*number) } else { None },
            );
        let tints = self.labels(tint_of);
        let apart = Regions::from_fn(size, |cell| cell.index(size) as u8);
        let open = Inequality::all(size).filter(|&pair| !sides.contains(&self.between(pair)));
        let outlined = joined(apart.clone(), &mut open.map(|pair| (pair.lower, pair.higher)));
        let alike = |regions: &Regions, labels: &Grid<Option<usize>>, joins_bare: bool| {
            let first_like =
                |cell: Cell| Cell::all(size).find(|&other| labels[other] == labels[cell]);
            let labelled = Cell::all(size).filter(|&cell| joins_bare || labels[cell].is_some());
            joined(
                regions.clone(),
                &mut labelled.filter_map(|cell| Some((cell, first_like(cell)?))),
            )
        };
        let ways = [
            alike(&apart, &listed, false),
            outlined.clone(),
            alike(&outlined, &tints, false),
            alike(&apart, &tints, true),
        ];
        // A single cell would pass for a region with nothing drawn.
        ways.into_iter().map(|it| it.in_reading_order()).find(|it| size > 1 && it.check().is_ok())
    }

    /// Whether each region has one tint or none, so that the tints say nothing more.
    pub(super) fn tints_follow(&self, regions: &Regions) -> bool {
        let tints = self.labels(tint_of);
        Cell::all(regions.size())
            .all(|cell| regions.cells_of(regions[cell]).all(|it| tints[it] == tints[cell]))
    }

    pub(super) fn tinted_cells(&self) -> impl Iterator<Item = (Cell, usize)> {
        let tints = self.labels(tint_of);
        Cell::all(self.size as u8).filter_map(move |cell| Some((cell, tints[cell]?)))
    }

    fn labels(&self, label: fn(&Figure) -> Option<usize>) -> Grid<Option<usize>> {
        let mut labels = Grid::from_fn(self.size as u8, |_| None);
        for (point, figure) in &self.figures {
            if let Some((cell, label)) = self.cell_at(*point).zip(label(figure)) {
                labels[cell] = Some(label);
            }
        }
        labels
    }
}

fn tint_of(figure: &Figure) -> Option<usize> {
    if let Figure::Tint(colour) = figure { Some(*colour) } else { None }
}

/// Merges the regions of each pair of cells.
fn joined(mut regions: Regions, pairs: &mut dyn Iterator<Item = (Cell, Cell)>) -> Regions {
    for (one, other) in pairs {
        let (kept, gone) = (regions[one], regions[other]);
        for cell in Cell::all(regions.size()) {
            if regions[cell] == gone {
                regions[cell] = kept;
            }
        }
    }
    regions
}
