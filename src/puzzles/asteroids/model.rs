//! The model of the puzzle: a row of asteroids.

use std::sync::Arc;

use crate::engine::{Problem, problem};

/// A row of asteroids. A value's size is the asteroid's, and a positive one moves right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Asteroids {
    /// The values from the left. They are shared, so that a job or a trace takes a million of them
    /// at no cost.
    values: Arc<[i32]>,
    largest: u32,
}

impl Asteroids {
    /// The most asteroids in a row.
    pub(crate) const MAX_COUNT: usize = 1_000_000;

    /// The row with these values, from the left.
    ///
    /// # Errors
    /// If a value is 0, or there are more than a million.
    pub fn new(values: Vec<i32>) -> Result<Self, Problem> {
        if values.len() > Self::MAX_COUNT {
            return Err(problem!(TooLarge, "asteroids-too-many", most = Self::MAX_COUNT));
        }
        match values.iter().position(|&value| value == 0) {
            Some(index) => Err(problem!(InvalidPuzzle, "asteroids-zero", number = index + 1)),
            None => {
                let largest = values.iter().map(|value| value.unsigned_abs()).max().unwrap_or(0);
                Ok(Self { values: values.into(), largest })
            }
        }
    }

    /// The values, from the left.
    pub fn values(&self) -> &[i32] {
        &self.values
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    /// The size of the largest asteroid, which the others are drawn in proportion to.
    pub(super) fn largest(&self) -> u32 {
        self.largest
    }
}
