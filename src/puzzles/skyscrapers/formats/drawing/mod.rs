//! A puzzle as Penpa+ and SudokuPad hold it: figures and lines on squared paper, and rules in words.
//!
//! Each site only translates between its link and a [`Drawing`]. What a drawing means is said here.

mod draw;
mod frame;
mod lines;
mod marks;
mod meant;
mod readings;
mod regions;
mod rules_text;
mod solver_work;
mod stated;

pub(super) use draw::Digits;
pub(super) use readings::parses;

use crate::skyscrapers::model::{Cell, Inequality, Site};

/// A row and a column, counted in half cells. Both are odd at the centre of a cell, and both are
/// even at a corner.
pub(super) type Point = [i32; 2];

/// The four ways that a sign can point, each a quarter turn clockwise from the one before.
pub(super) const DIRECTIONS: [Point; 4] = [[0, -1], [-1, 0], [0, 1], [1, 0]];

/// The texts that serve as signs, in the order of [`DIRECTIONS`]. A capital V is a Roman five.
const SIGN_TEXTS: [&str; 4] = ["<＜‹", "^∧Λʌ˄＾", ">＞›", "v∨˅"];

/// What a setter draws at one point.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Figure {
    Text(String),
    /// A text too small to be a given.
    SmallText(String),
    Circle,
    Square,
    /// A sign whose tip points this way.
    Sign(Point),
    /// A whole cell in the colour with this number.
    Tint(usize),
    /// A cell of the region with this number, where the site lists regions.
    Region(usize),
    /// Anything that has no meaning in Skyscrapers.
    Other,
}

/// What a solver has written in a cell.
pub(super) enum Written {
    Entry(String),
    /// Digits in the middle of the cell.
    Marks(String),
    /// Digits in its corners.
    Spots(String),
}

#[derive(Default)]
pub(super) struct Drawing {
    /// The top left corner of the field of cells.
    pub(super) corner: Point,
    pub(super) size: usize,
    pub(super) figures: Vec<(Point, Figure)>,
    pub(super) lines: Vec<[Point; 2]>,
    /// Where the lines of the grid are rubbed out.
    pub(super) erased: Vec<[Point; 2]>,
    /// How each text is written, in the site's own terms.
    pub(super) inks: Vec<(Point, String)>,
    pub(super) solver_work: Vec<(Point, Written)>,
    /// The texts that the site checks a solver's against. It is empty if there is no check.
    pub(super) answer: Vec<(Point, String)>,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) rules: String,
    /// Whether the link names Skyscrapers as its genre.
    pub(super) is_tagged: bool,
}

impl Figure {
    /// The sign that this text looks like once it is turned clockwise, if it is one.
    pub(super) fn sign_of(text: &str, quarter_turns: usize) -> Option<Self> {
        let symbol: char = text.trim().parse().ok()?;
        let direction = SIGN_TEXTS.iter().position(|signs| signs.contains(symbol))?;
        Some(Self::Sign(DIRECTIONS[(direction + quarter_turns) % 4]))
    }
}

impl Drawing {
    /// Adds a figure that has no meaning, so that the reading warns of it.
    pub(super) fn add_other(&mut self) {
        self.figures.push((self.corner, Figure::Other));
    }

    /// Makes the field the bounds of these cells. `None` unless they are a square.
    pub(super) fn set_field(&mut self, cells: &[Point]) -> Option<()> {
        let span = |axis: usize| {
            let places = cells.iter().map(|cell| cell[axis]);
            Some((places.clone().min()?, places.max()?))
        };
        let ((top, bottom), (left, right)) = (span(0)?, span(1)?);
        (self.corner, self.size) = ([top - 1, left - 1], (bottom - top) as usize / 2 + 1);
        (bottom - top == right - left).then_some(())
    }

    pub(super) fn centre(&self, site: Site) -> Point {
        let (row, column) = site.place_in_frame(self.size as u8);
        [self.corner[0] + 2 * row as i32 - 1, self.corner[1] + 2 * column as i32 - 1]
    }

    /// The middle of the side that the sign's two cells share.
    fn between(&self, sign: Inequality) -> Point {
        let [one, other] = [sign.lower, sign.higher].map(|cell| self.centre(Site::Cell(cell)));
        [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2]
    }

    /// The cell or the clue's place whose centre is this point.
    pub(super) fn site_at(&self, point: Point) -> Option<Site> {
        let in_frame = |axis: usize| {
            let halves = usize::try_from(point[axis] - self.corner[axis] + 1).ok()?;
            Some(halves / 2).filter(|&place| halves % 2 == 0 && place < self.size + 2)
        };
        Site::in_frame(in_frame(0)?, in_frame(1)?, self.size as u8)
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        self.site_at(point)?.cell()
    }
}
