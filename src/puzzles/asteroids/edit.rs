//! New rows from old ones, and from a seed.

use super::Asteroids;
use crate::contract::Resizable;
use crate::engine::Random;

impl Resizable for Asteroids {
    fn resized_like(&self, frame: &Self) -> Self {
        self.resized(frame.len())
    }

    fn regaining(&self, resized: Self, earlier: &Self) -> Self {
        resized.changed(|values| {
            let cut = values.iter_mut().zip(earlier.values()).skip(self.len());
            cut.for_each(|(value, earlier)| *value = *earlier);
        })
    }

    fn following_edit(&self, edited: &Self, earlier: &Self) -> Option<Self> {
        let cut = earlier.values().get(self.len()..).filter(|_| edited.len() != self.len())?;
        Some(edited.changed(|values| values.extend(cut)))
    }
}

impl Asteroids {
    /// The row after a change to its values, or as it was if that breaks a limit.
    pub(super) fn changed(&self, change: impl FnOnce(&mut Vec<i32>)) -> Self {
        let mut values = self.values().to_vec();
        change(&mut values);
        Self::new(values).unwrap_or_else(|_| self.clone())
    }

    pub(super) fn moved(&self, from: usize, to: usize) -> Self {
        self.changed(|values| {
            let value = values.remove(from);
            values.insert(to, value);
        })
    }

    pub(super) fn turned(&self, index: usize) -> Self {
        self.changed(|values| values[index] = values[index].saturating_neg())
    }

    /// The row with the asteroid at `index` given this size. It keeps its direction.
    pub(super) fn with_size(&self, index: usize, size: i64) -> Self {
        let size = size.clamp(1, i32::MAX.into()) as i32;
        self.changed(|values| values[index] = values[index].signum() * size)
    }

    /// The row cut or extended to `count` asteroids. New ones have size 1 and fly right.
    pub(super) fn resized(&self, count: usize) -> Self {
        self.changed(|values| values.resize(count, 1))
    }

    pub(super) fn random(count: usize, random: &mut Random) -> Self {
        let largest = count.clamp(9, 99);
        let mut value =
            || (1 + random.below(largest) as i32) * if random.percent(50) { 1 } else { -1 };
        Self::default().changed(|values| values.extend((0..count).map(|_| value())))
    }

    /// A random row that has, where its length allows, a chain of collisions and a tie.
    pub(crate) fn generate(count: usize, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let row = Self::random(count, &mut random);
        let sizes = [(); 3].map(|()| 1 + random.below(7) as i32);
        let chain = [sizes[0], sizes[1], -(sizes[0].max(sizes[1]) + 1 + random.below(2) as i32)];
        let tie = [sizes[2], -sizes[2]];
        let mut patterns = [&chain[..], &tie];
        random.shuffle(&mut patterns);
        row.changed(|values| {
            let mut free = 0;
            let mut slack = count.saturating_sub(chain.len() + tie.len());
            for pattern in
                patterns.into_iter().filter(|pattern| count >= 5 || pattern.len() == count.min(3))
            {
                let skipped = random.below(slack + 1);
                (free, slack) = (free + skipped, slack - skipped);
                values[free..free + pattern.len()].copy_from_slice(pattern);
                free += pattern.len();
            }
        })
    }
}
