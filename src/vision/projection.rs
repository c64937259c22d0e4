//! The perspective in which a flat grid is seen.

use emath::{Pos2, Vec2, pos2};

/// Takes a point of the grid, measured in cells, to the picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection {
    /// The rows of a 3×3 matrix whose last term is 1.
    terms: [f64; 8],
    /// The middle of the fitted grid points. The fit is made about it, where it is best
    /// conditioned.
    grid_middle: Pos2,
    picture_middle: Pos2,
}

impl Projection {
    /// The projection that takes a square of `size` cells to `corners`, which go clockwise from its
    /// top left. `None` unless they make a convex shape.
    pub(crate) fn onto(corners: [Pos2; 4], size: f32) -> Option<Self> {
        let turn = |at: usize| {
            let [from, by, to] = [0, 1, 2].map(|step| corners[(at + step) % 4]);
            (by - from).rot90().dot(to - by)
        };
        let is_convex = (0..4).all(|at| turn(at) < -1.0);
        let pairs: Vec<_> = square(Pos2::ZERO, size).into_iter().zip(corners).collect();
        Self::fit(&pairs, 0.0).filter(|_| is_convex)
    }

    /// The least-squares fit of grid points to picture points. `stiffness` holds it back from
    /// perspective, which a few points cannot show.
    pub(super) fn fit(pairs: &[(Pos2, Pos2)], stiffness: f64) -> Option<Self> {
        let middle = |point: fn(&(Pos2, Pos2)) -> Pos2| {
            let sum = pairs.iter().fold(Vec2::ZERO, |sum, pair| sum + point(pair).to_vec2());
            (sum / pairs.len() as f32).to_pos2()
        };
        let (grid_middle, picture_middle) = (middle(|pair| pair.0), middle(|pair| pair.1));
        let mut system = [[0.0; 9]; 8];
        for &(from, to) in pairs {
            let (from, to) = (from - grid_middle, to - picture_middle);
            let [x, y, u, v] = [from.x, from.y, to.x, to.y].map(f64::from);
            for row in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v],
            ] {
                for (sums, factor) in system.iter_mut().zip(row) {
                    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += factor * term);
                }
            }
            let brake = stiffness * (u * u + v * v) / pairs.len() as f64;
            system[6][6] += brake;
            system[7][7] += brake;
        }
        Some(Self { terms: solve(system)?, grid_middle, picture_middle })
    }

    pub(crate) fn at(&self, point: Pos2) -> Pos2 {
        let [a, b, c, d, e, f, g, h] = self.terms;
        let from = point - self.grid_middle;
        let (x, y) = (f64::from(from.x), f64::from(from.y));
        let nearness = 1.0 / (g * x + h * y + 1.0).max(0.01);
        self.picture_middle
            + Vec2::new(
                ((a * x + b * y + c) * nearness) as f32,
                ((d * x + e * y + f) * nearness) as f32,
            )
    }

    /// The side in the picture of a cell at this point of the grid.
    pub(crate) fn pitch_at(&self, point: Pos2) -> f32 {
        let [across, down] = [Vec2::X, Vec2::Y]
            .map(|step| self.at(point + step / 2.0) - self.at(point - step / 2.0));
        across.rot90().dot(down).abs().sqrt()
    }

    /// Where a square of the grid has its corners, clockwise from the top left.
    pub(crate) fn corners(&self, top_left: Pos2, size: f32) -> [Pos2; 4] {
        square(top_left, size).map(|corner| self.at(corner))
    }
}

fn square(Pos2 { x, y }: Pos2, size: f32) -> [Pos2; 4] {
    [pos2(x, y), pos2(x + size, y), pos2(x + size, y + size), pos2(x, y + size)]
}

/// Solves the system by Gauss–Jordan elimination. Normal equations need no pivoting.
fn solve(mut system: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for at in 0..8 {
        let pivot = Some(system[at][at]).filter(|&pivot| pivot > 1e-9)?;
        let unit = system[at].map(|term| term / pivot);
        for row in &mut system {
            let factor = row[at];
            row.iter_mut().zip(unit).for_each(|(term, by)| *term -= factor * by);
        }
        system[at] = unit;
    }
    Some(system.map(|row| row[8]))
}
