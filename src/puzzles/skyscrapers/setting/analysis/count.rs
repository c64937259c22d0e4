//! How many solutions a draft has.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::search::Search;

/// The most solutions that are counted.
const CAP: usize = 100;
/// The most dead ends in the search, after which only the solutions that were met are known.
const EFFORT: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SolutionCount {
    Exactly(usize),
    MoreThan(usize),
    /// A short search has met this many, and does not tell whether there are others.
    AtLeast(usize),
}

pub(crate) fn count_solutions(
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<SolutionCount, Stopped> {
    let searched = Search::new(puzzle).attempt(CAP + 1, EFFORT, control)?;
    Ok(match searched.solutions.len() {
        count if count > CAP => SolutionCount::MoreThan(CAP),
        count if searched.finished => SolutionCount::Exactly(count),
        count => SolutionCount::AtLeast(count),
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::prelude::*;

    use super::*;
    use crate::skyscrapers::testing::{brute_force, drafts};
    use crate::testing::seeded;

    #[test]
    fn counts_agree_with_brute_force() {
        let (few, capped) = (Cell::new(0), Cell::new(0));
        proptest!(seeded(600), |(puzzle in drafts(prop_oneof![30 => 3..=4_u8, 1 => Just(5)]))| {
            let all = brute_force(&puzzle).len();
            few.set(few.get() + usize::from((3..=CAP).contains(&all)));
            capped.set(capped.get() + usize::from(all > CAP));
            let expected = if all > CAP { SolutionCount::MoreThan(CAP) } else { SolutionCount::Exactly(all) };
            prop_assert_eq!(count_solutions(&puzzle, &Control::default()).unwrap(), expected);
        });
        assert!(few.get() > 30 && capped.get() > 0, "{few:?} {capped:?}");
    }
}
