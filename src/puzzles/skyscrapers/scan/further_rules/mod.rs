//! The regions, odd and even marks and signs that a grid shows.

mod marks;
mod regions;
mod signs;

use std::collections::BTreeSet;

use emath::{Pos2, Vec2};

use super::sighting::{median, quantile};
use super::square::{ReadSquare, Square};
use crate::engine::Order;
use crate::skyscrapers::model::{
    Cell, Constraint, Inequality, Parity, Regions, Site, Skyscrapers, Variant, Variants,
};
use crate::vision::Straightened;

/// A mark or a sign is faint if it stands out less than this share of the usual one of its kind.
const FAINT: f32 = 0.7;

#[derive(Clone, Debug, Default)]
pub(super) struct FurtherRules {
    regions: Option<Regions>,
    marks: Vec<(Cell, Parity)>,
    signs: Vec<Inequality>,
    /// The marks and signs that are fainter than the rest, and so the first to be doubted.
    pub(super) faint: BTreeSet<Constraint>,
}

impl FurtherRules {
    /// The further rules that the picture shows, and whether it has bold lines that cut no regions.
    /// An empty mark that was taken for a digit is removed from the sightings of `read`.
    pub(super) fn seen(view: &Straightened, read: &mut ReadSquare) -> (Self, bool) {
        let inks = read.sightings.values().map(|seen| seen.ink.iter().sum());
        let grid = InkedGrid { view, square: read.square, print: median(inks).unwrap_or(-1.0) };
        let (mut marks, of_marks): (Vec<_>, Vec<_>) = marks::read(&grid).into_iter().unzip();
        let (signs, of_signs): (Vec<_>, Vec<_>) = signs::read(&grid).into_iter().unzip();
        let faint_marks = faint_places(&of_marks).map(|at| Constraint::from(marks[at]));
        let faint = faint_marks.chain(faint_places(&of_signs).map(|at| signs[at].into())).collect();
        for &(cell, _) in marks.iter().filter(|it| marks::is_empty(&grid, it.0)) {
            read.sightings.retain(|_, seen| !seen.bounds.contains(grid.center(cell)));
        }
        // Rings or boxes that stand only round digits are the style of the givens.
        if marks.iter().all(|&(cell, _)| read.sightings.contains_key(&Site::Cell(cell))) {
            marks.clear();
        }
        let seen = Self { regions: regions::read(&grid), marks, signs, faint };
        let has_stray_borders = seen.regions.is_none() && regions::has_bold_lines(&grid, &seen);
        (seen, has_stray_borders)
    }

    /// Adds these regions, marks and signs to the puzzle, which must be of the size they were read
    /// at.
    pub(super) fn put_on(&self, puzzle: &mut Skyscrapers) {
        const FITS: &str = "it was read from a grid of this size";
        self.regions.iter().for_each(|regions| puzzle.set_regions(regions).expect(FITS));
        self.marks.iter().for_each(|&(cell, it)| puzzle.set_parity(cell, Some(it)).expect(FITS));
        self.signs.iter().for_each(|&sign| puzzle.set_inequality(sign, true).expect(FITS));
    }

    /// About how many tosses of a coin it takes for a solution to obey them all by luck.
    pub(super) fn weight(&self) -> usize {
        let of_regions = self.regions.as_ref().map_or(0, |it| usize::from(it.size()) - 1);
        of_regions + self.marks.len() + self.signs.len()
    }

    pub(super) fn variants(&self) -> Variants {
        Variants::NONE
            .switched(Variant::Regions, self.regions.is_some())
            .switched(Variant::Parity, !self.marks.is_empty())
            .switched(Variant::Signs, !self.signs.is_empty())
    }

    pub(super) fn marks_cell(&self, cell: Cell) -> bool {
        self.marks.iter().any(|&(marked, _)| marked == cell)
    }

    pub(super) fn has_marks_or_signs(&self) -> bool {
        !self.marks.is_empty() || !self.signs.is_empty()
    }

    /// Smaller sets of these rules to try instead, those that keep the most first.
    pub(super) fn lesser(&self) -> Vec<Self> {
        let mut all = vec![
            Self { marks: Vec::new(), ..self.clone() },
            Self { signs: Vec::new(), ..self.clone() },
            Self { regions: self.regions.clone(), ..Self::default() },
            Self::default(),
        ];
        all.retain(|it| it.weight() < self.weight());
        all.order_by_key(|it| std::cmp::Reverse(it.weight()));
        all.dedup_by_key(|it| it.variants());
        all
    }

    /// Whether the only rule seen is one even mark, which may be just a cursor's outline.
    pub(super) fn may_be_cursor(&self) -> bool {
        self.weight() == 1 && matches!(self.marks[..], [(_, Parity::Even)])
    }
}

/// The indices of the `strengths` that are well below their median.
fn faint_places(strengths: &[f32]) -> impl Iterator<Item = usize> {
    let usual = quantile(strengths.iter().copied(), 0.5);
    (0..strengths.len()).filter(move |&at| strengths[at] < FAINT * usual)
}

/// The grid in the picture, as more and less ink.
struct InkedGrid<'a> {
    view: &'a Straightened<'a>,
    square: Square,
    /// The tone of the digits less that of their ground: below 0 if they are dark.
    print: f32,
}

/// The line between two neighbouring cells.
#[derive(Clone, Copy)]
struct Edge {
    /// The sign that would point at the left or the upper cell.
    sign: Inequality,
    middle: Pos2,
    /// The step from the left or the upper cell to the other.
    across: Vec2,
}

impl Edge {
    fn cells(self) -> [Cell; 2] {
        [self.sign.lower, self.sign.higher]
    }

    /// The point `along` the edge and `across` it from its middle, both in cells.
    fn at(self, along: f32, across: f32) -> Pos2 {
        self.middle + self.across.rot90() * along + self.across * across
    }
}

impl InkedGrid<'_> {
    /// The amount of ink at a point, summed over red, green and blue. It is higher where there is
    /// ink, in light and dark pictures alike.
    fn ink(&self, point: Pos2) -> f32 {
        self.view.colour_at(point).iter().sum::<f32>() * self.print.signum()
    }

    fn center(&self, cell: Cell) -> Pos2 {
        self.square.cell(cell).center()
    }

    fn edges(&self) -> impl Iterator<Item = Edge> {
        Inequality::all(self.square.size).map(|sign| {
            let [from, to] = [sign.lower, sign.higher].map(|cell| self.center(cell));
            Edge { sign, middle: from.lerp(to, 0.5), across: to - from }
        })
    }
}
