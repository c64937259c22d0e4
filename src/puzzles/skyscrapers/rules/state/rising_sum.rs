//! The ways in which rising heights can make a sum.

use crate::skyscrapers::model::Values;

/// Different heights above `floor`, up to `ceiling`, that add up to `sum`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RisingSum {
    pub(crate) sum: usize,
    pub(crate) floor: usize,
    pub(crate) ceiling: usize,
    /// Whether `ceiling` must be one of the heights.
    pub(crate) reaches_ceiling: bool,
}

impl RisingSum {
    /// The heights that can be the lowest term of the sum.
    pub(crate) fn firsts(self) -> Values {
        let Self { sum, floor, ceiling, .. } = self;
        if self.reaches_ceiling {
            return match sum.checked_sub(ceiling) {
                Some(0) => Values::only(ceiling as u8),
                Some(sum) => {
                    Self { sum, floor, ceiling: ceiling - 1, reaches_ceiling: false }.firsts()
                }
                None => Values::NONE,
            };
        }
        let begins = |&first: &usize| {
            // `count` heights out of a range reach every sum between their least and their most.
            (0..=ceiling - first).any(|count| {
                let stairs = count * (count + 1) / 2;
                (count * first + stairs..=count * (ceiling + 1) - stairs).contains(&(sum - first))
            })
        };
        (floor + 1..=ceiling.min(sum)).filter(begins).map(|first| first as u8).collect()
    }

    /// Each set of heights that makes the sum, in order of their lowest heights.
    pub(super) fn ways(self) -> Box<dyn Iterator<Item = Values>> {
        if self.sum == 0 {
            return Box::new(std::iter::once(Values::NONE));
        }
        Box::new(self.firsts().iter().flat_map(move |first| {
            let rest = Self { sum: self.sum - usize::from(first), floor: first.into(), ..self };
            rest.ways().map(move |way| way | Values::only(first))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_are_all_the_sets_with_that_sum() {
        let sets = (1..1 << 7).map(|bits| Values::from_bits(bits << 1));
        for (sum, floor) in (1..=30).flat_map(|sum| (0..7).map(move |floor| (sum, floor))) {
            for reaches_ceiling in [false, true] {
                let fits = |set: &Values| {
                    set.iter().map(usize::from).sum::<usize>() == sum
                        && set.lowest_height() > floor
                        && (set.contains(7) || !reaches_ceiling)
                };
                let mut ways =
                    Vec::from_iter(RisingSum { sum, floor, ceiling: 7, reaches_ceiling }.ways());
                ways.sort_by_key(|way| way.bits());
                assert_eq!(ways, Vec::from_iter(sets.clone().filter(fits)), "{sum} above {floor}");
            }
        }
    }
}
