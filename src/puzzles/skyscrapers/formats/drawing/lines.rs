//! The lines of a drawing, as sides of cells and as diagonals.

use super::{Drawing, Point};
use crate::skyscrapers::model::{Cell, Skyscrapers};

/// The points that the lines of a drawing pass, sorted by what they could stand for.
#[derive(Default)]
pub(super) struct Traced {
    /// The middles of the sides of cells that are drawn over.
    pub(super) sides: Vec<Point>,
    /// The cells that are crossed along each main diagonal.
    pub(super) diagonals: [Vec<Cell>; 2],
    pub(super) has_other: bool,
}

impl Drawing {
    pub(super) fn trace_lines(&self) -> Traced {
        let mut traced = Traced::default();
        for &[from, to] in &self.lines {
            let [down, right] = [to[0] - from[0], to[1] - from[1]];
            let (steps, is_slanted) = (down.abs().max(right.abs()), down != 0 && right != 0);
            let follows_grid = down == 0 && from[0] % 2 == 0 || right == 0 && from[1] % 2 == 0;
            if !follows_grid && down.abs() != right.abs()
                || steps > 4 * i32::from(Skyscrapers::MAX_SIZE)
            {
                traced.has_other = true;
                continue;
            }
            let which = usize::from(down != right);
            for step in 0..=steps {
                let point = [from[0] + step * down.signum(), from[1] + step * right.signum()];
                let cell = self.cell_at(point).filter(|&cell| self.is_on_diagonal(cell)[which]);
                let is_corner = point[0] % 2 == 0 && point[1] % 2 == 0;
                match cell {
                    _ if is_corner => {}
                    Some(cell) if is_slanted => add_once(&mut traced.diagonals[which], cell),
                    _ if follows_grid && self.is_near(point) => add_once(&mut traced.sides, point),
                    _ => traced.has_other |= !follows_grid,
                }
            }
        }
        traced
    }

    /// Whether the cell is on the diagonal from the top left, and on the other one.
    pub(super) fn is_on_diagonal(&self, Cell { row, column }: Cell) -> [bool; 2] {
        [row == column, usize::from(row + column) + 1 == self.size]
    }

    pub(super) fn is_inside(&self, point: Point) -> bool {
        (0..2).all(|axis| (1..2 * self.size as i32).contains(&(point[axis] - self.corner[axis])))
    }

    /// Whether the point is in the field or on its outline.
    pub(super) fn is_near(&self, point: Point) -> bool {
        (0..2).all(|axis| (0..=2 * self.size as i32).contains(&(point[axis] - self.corner[axis])))
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
