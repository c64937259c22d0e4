//! A clue, a given, a mark or a sign, as one thing that a setter can add or take away.

use std::fmt;

use super::{Cell, Clue, Inequality, Parity, Site, Skyscrapers, Solution};

/// Something that a setter states about the solution. A clue or a given is named by its place.
///
/// Prints as `top2`, `r3c2`, `odd:r1c2`, `even:r3c3` or `r1c1<r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Constraint {
    /// The clue at this place.
    Clue(Clue),
    /// The value given in this cell.
    Given(Cell),
    /// This cell holds a building of odd height.
    Odd(Cell),
    /// This cell holds a building of even height.
    Even(Cell),
    /// The first cell is lower than the second, which is next to it. A park counts as 0.
    Less(Cell, Cell),
}

impl From<Site> for Constraint {
    fn from(site: Site) -> Self {
        match site {
            Site::Clue(clue) => Self::Clue(clue),
            Site::Cell(cell) => Self::Given(cell),
        }
    }
}

impl From<(Cell, Parity)> for Constraint {
    fn from((cell, parity): (Cell, Parity)) -> Self {
        if parity == Parity::Odd { Self::Odd(cell) } else { Self::Even(cell) }
    }
}

impl From<Inequality> for Constraint {
    fn from(Inequality { lower, higher }: Inequality) -> Self {
        Self::Less(lower, higher)
    }
}

impl Constraint {
    /// The sites where the constraint stands: a sign's two cells, or else the same site twice.
    pub(crate) fn sites(self) -> [Site; 2] {
        match self {
            Self::Clue(clue) => [Site::Clue(clue); 2],
            Self::Given(cell) | Self::Odd(cell) | Self::Even(cell) => [Site::Cell(cell); 2],
            Self::Less(lower, higher) => [lower, higher].map(Site::Cell),
        }
    }

    /// Whether it is a sign, or an odd or even mark.
    pub(crate) fn is_annotation(&self) -> bool {
        !matches!(self, Self::Clue(_) | Self::Given(_))
    }

    /// The contrary constraint in the same place: the other parity, or the reversed sign. A clue or
    /// a given is its own opposite.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Odd(cell) => Self::Even(cell),
            Self::Even(cell) => Self::Odd(cell),
            Self::Less(lower, higher) => Self::Less(higher, lower),
            Self::Clue(_) | Self::Given(_) => self,
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Clue(clue) => clue.fmt(formatter),
            Self::Given(cell) => cell.fmt(formatter),
            Self::Odd(cell) => write!(formatter, "odd:{cell}"),
            Self::Even(cell) => write!(formatter, "even:{cell}"),
            Self::Less(lower, higher) => Inequality { lower, higher }.fmt(formatter),
        }
    }
}

/// The value of a mark or a sign is 1 where it is stated, or true of a grid.
impl Skyscrapers {
    /// The clues that are present, then the givens, the marks and the signs.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = Constraint> + Clone {
        let marks = self.ruleset().parities().iter().map(|&mark| mark.into());
        let signs = self.ruleset().inequalities().iter().map(|&sign| sign.into());
        self.filled_sites().map(Constraint::from).chain(marks).chain(signs)
    }

    pub(crate) fn value_of(&self, constraint: impl Into<Constraint>) -> Option<u16> {
        let rules = self.ruleset();
        let is_stated = match constraint.into() {
            Constraint::Clue(clue) => return self.clue(clue),
            Constraint::Given(cell) => return self.given(cell).map(u16::from),
            Constraint::Odd(cell) => rules.parity(cell) == Some(Parity::Odd),
            Constraint::Even(cell) => rules.parity(cell) == Some(Parity::Even),
            Constraint::Less(lower, higher) => rules.has_inequality(Inequality { lower, higher }),
        };
        is_stated.then_some(1)
    }

    /// Whether the puzzle states the constraint or its opposite.
    pub(crate) fn is_taken(&self, constraint: Constraint) -> bool {
        self.value_of(constraint).or(self.value_of(constraint.opposite())).is_some()
    }

    /// The value that the constraint has in `grid`: a clue's reading or a cell's value. A mark or a
    /// sign has 1 if it is true of the grid, and 0 if not.
    pub(crate) fn read(&self, constraint: impl Into<Constraint>, grid: &Solution) -> u16 {
        match constraint.into() {
            Constraint::Clue(clue) => self.reading(clue.cells(self.size()).map(|cell| grid[cell])),
            Constraint::Given(cell) => grid[cell].into(),
            Constraint::Odd(cell) => Parity::Odd.values().contains(grid[cell]).into(),
            Constraint::Even(cell) => Parity::Even.values().contains(grid[cell]).into(),
            Constraint::Less(lower, higher) => (grid[lower] < grid[higher]).into(),
        }
    }

    /// Sets or removes a constraint, in place of its opposite. One that does not fit the grid is
    /// left out.
    pub(crate) fn put(&mut self, constraint: impl Into<Constraint>, value: Option<u16>) {
        let (constraint, is_stated) = (constraint.into(), value == Some(1));
        let _misfit = match constraint {
            Constraint::Clue(clue) => self.set_clue(clue, value.unwrap_or(0)),
            Constraint::Given(cell) => self.set_given(cell, value.map(|value| value as u8)),
            _ if !is_stated && self.value_of(constraint).is_none() => Ok(()),
            Constraint::Odd(cell) => self.set_parity(cell, is_stated.then_some(Parity::Odd)),
            Constraint::Even(cell) => self.set_parity(cell, is_stated.then_some(Parity::Even)),
            Constraint::Less(lower, higher) => {
                self.set_inequality(Inequality { lower, higher }, is_stated)
            }
        };
    }

    /// Adds the constraint to the puzzle, with the value that it has in `grid`.
    pub(crate) fn reveal(&mut self, constraint: impl Into<Constraint>, grid: &Solution) {
        let constraint = constraint.into();
        self.put(constraint, Some(self.read(constraint, grid)));
    }

    pub(crate) fn revealing(&self, constraints: &[Constraint], grid: &Solution) -> Self {
        let mut more = self.clone();
        constraints.iter().for_each(|&constraint| more.reveal(constraint, grid));
        more
    }

    pub(crate) fn without(&self, constraint: impl Into<Constraint>) -> Self {
        self.without_all(&[constraint.into()])
    }

    pub(crate) fn without_all(&self, constraints: &[Constraint]) -> Self {
        let mut rest = self.clone();
        constraints.iter().for_each(|&constraint| rest.put(constraint, None));
        rest
    }
}
