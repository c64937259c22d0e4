//! The shape of a run of either method: it turns on the asteroid that destroys the most.

use super::Asteroids;
use super::run::signed;
use crate::engine::{Message, Outline, msg};

/// The outline of a run of `len` steps with these chapters. `collisions` has the step of each
/// collision and the indices of its two asteroids, in order.
pub(super) fn of_run(
    row: &Asteroids,
    len: usize,
    starts: [(usize, Message); 3],
    collisions: impl Iterator<Item = (usize, [u32; 2])>,
) -> Outline {
    let size = |index: u32| row.values()[index as usize].unsigned_abs();
    let mut destroyed = vec![0_u32; row.len()];
    // The count and the size of the best so far, its index, and the step of its latest collision.
    let mut best = None;
    for (step, [left, right]) in collisions {
        for (own, other) in [(left, right), (right, left)] {
            if size(own) >= size(other) {
                destroyed[own as usize] += 1;
                best = best.max(Some((destroyed[own as usize], size(own), own, step)));
            }
        }
    }
    let (key, summary) = match best {
        Some((count, _, index, step)) => {
            let value = signed(row.values()[index as usize]);
            (Some(step), msg!("rocks-turns-on", value = value, count = count))
        }
        None => (len.checked_sub(1), msg!("rocks-none-meet")),
    };
    Outline::new(len, starts, Vec::from_iter(key), Some(summary))
}
