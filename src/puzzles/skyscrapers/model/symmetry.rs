//! The eight ways to turn or flip a grid, and the symmetries that they make up.

use super::{Cell, Constraint, Site};
use crate::engine::{Message, msg};

/// One of the eight ways to turn or flip a grid. Its bits say whether to transpose the grid, and
/// then whether to reverse the columns and the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GridTransform(u8);

impl GridTransform {
    const REVERSES_COLUMNS: u8 = 1;
    const REVERSES_ROWS: u8 = 2;
    const TRANSPOSES: u8 = 4;

    /// The flip that swaps left and right.
    pub(crate) const MIRROR: Self = Self(Self::REVERSES_COLUMNS);
    /// A quarter turn clockwise.
    pub(crate) const QUARTER_TURN: Self = Self(Self::TRANSPOSES | Self::REVERSES_COLUMNS);

    fn has(self, part: u8) -> bool {
        self.0 & part != 0
    }

    fn of_place(self, (row, column): (usize, usize), last: usize) -> (usize, usize) {
        let (row, column) = if self.has(Self::TRANSPOSES) { (column, row) } else { (row, column) };
        let reversed = |part, at| if self.has(part) { last - at } else { at };
        (reversed(Self::REVERSES_ROWS, row), reversed(Self::REVERSES_COLUMNS, column))
    }

    pub(crate) fn of_cell(self, cell: Cell, size: u8) -> Cell {
        let place = (cell.row.into(), cell.column.into());
        let (row, column) = self.of_place(place, usize::from(size) - 1);
        Cell::new(row as u8, column as u8)
    }

    pub(crate) fn of_site(self, site: Site, size: u8) -> Site {
        let (row, column) = self.of_place(site.place_in_frame(size), usize::from(size) + 1);
        Site::in_frame(row, column, size).expect("only a corner is moved into a corner")
    }

    pub(crate) fn of_constraint(self, constraint: Constraint, size: u8) -> Constraint {
        let moved = |cell| self.of_cell(cell, size);
        match constraint {
            Constraint::Clue(clue) => self.of_site(Site::Clue(clue), size).into(),
            Constraint::Given(cell) => Constraint::Given(moved(cell)),
            Constraint::Odd(cell) => Constraint::Odd(moved(cell)),
            Constraint::Even(cell) => Constraint::Even(moved(cell)),
            Constraint::Less(lower, higher) => Constraint::Less(moved(lower), moved(higher)),
        }
    }
}

/// The turns and mirrors that leave the pattern of filled places as it is. The numbers there may differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Symmetry {
    #[default]
    None,
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
    BothMirrors,
    Diagonal,
    OtherDiagonal,
    Full,
}

/// For each symmetry, its name in files and on the command line, and its transforms.
const SYMMETRIES: [(&str, &[u8]); Symmetry::ALL.len()] = [
    ("none", &[0]),
    ("half-turn", &[0, 3]),
    ("quarter-turn", &[0, 3, 5, 6]),
    ("left-right", &[0, 1]),
    ("top-bottom", &[0, 2]),
    ("both-mirrors", &[0, 1, 2, 3]),
    ("diagonal", &[0, 4]),
    ("other-diagonal", &[0, 7]),
    ("full", &[0, 1, 2, 3, 4, 5, 6, 7]),
];

impl Symmetry {
    pub(crate) const ALL: [Self; 9] = {
        use Symmetry::*;
        [
            None,
            HalfTurn,
            QuarterTurn,
            LeftRight,
            TopBottom,
            BothMirrors,
            Diagonal,
            OtherDiagonal,
            Full,
        ]
    };

    pub(crate) fn name(self) -> &'static str {
        SYMMETRIES[self as usize].0
    }

    pub(crate) fn title(self) -> Message {
        msg!("sky-symmetry-name", name = self.name())
    }

    pub(crate) fn transforms(self) -> impl Iterator<Item = GridTransform> {
        SYMMETRIES[self as usize].1.iter().map(|&parts| GridTransform(parts))
    }

    /// The symmetry that the pattern has once it is moved.
    pub(crate) fn moved(self, transform: GridTransform) -> Self {
        let swaps_axes = transform.has(GridTransform::TRANSPOSES);
        let swaps_diagonals = transform.has(GridTransform::REVERSES_ROWS)
            != transform.has(GridTransform::REVERSES_COLUMNS);
        match self {
            Self::LeftRight if swaps_axes => Self::TopBottom,
            Self::TopBottom if swaps_axes => Self::LeftRight,
            Self::Diagonal if swaps_diagonals => Self::OtherDiagonal,
            Self::OtherDiagonal if swaps_diagonals => Self::Diagonal,
            same => same,
        }
    }
}
