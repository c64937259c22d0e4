//! Which assumptions fail, with no reasons kept.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Candidate, Grid, Values};
use crate::skyscrapers::rules::single;
use crate::skyscrapers::rules::solver::{LinePlan, Propagator};
use crate::skyscrapers::rules::state::{Grade, Impossible, Ladder, Position};

/// The largest size at which every candidate is tried. Above it, only a candidate with a single
/// rival is assumed.
const LARGEST_TRIED_IN_FULL: u8 = 9;
/// The number of filled cells that one more round counts as, in guessing a proof's length.
const CELLS_A_ROUND: usize = 8;

#[derive(Clone, Copy)]
struct Trial {
    /// The fewest rivals that the candidate has in its cell or in any of its houses.
    rivals: usize,
    candidate: Candidate,
}

/// Goes once through the candidates, and strikes each that fails. Returns whether any did.
pub(super) fn strike_all(
    position: &mut Position,
    ladder: Ladder,
    control: &Control,
) -> Result<Result<bool, Impossible>, Stopped> {
    let mut struck = false;
    let mut tester = Tester::new(position, ladder);
    let mut propagator = Propagator::new(position.clone());
    for Trial { candidate: (cell, value), .. } in trials(position) {
        let now = &propagator.position;
        if now.is_open((cell, value)) && tester.fails(now, (cell, value), control)? {
            struck = true;
            propagator.position.strike(cell, Values::only(value));
            if propagator.settle(&tester.plan).is_err() {
                return Ok(Err(Impossible));
            }
        }
    }
    *position = propagator.position;
    Ok(Ok(struck))
}

/// A false candidate, and the gain from striking it, which is never 0.
pub(super) struct Promising {
    pub(super) candidate: Candidate,
    pub(super) worth: usize,
}

/// Up to `most` assumptions that fail, chosen by how soon they fail for what striking them gains.
pub(super) fn most_promising(
    start: &Position,
    ladder: Ladder,
    most: usize,
    control: &Control,
) -> Result<Vec<Promising>, Stopped> {
    let mut tester = Tester::new(start, ladder);
    let mut failing = Vec::new();
    let mut least_rivals = usize::MAX;
    for Trial { rivals, candidate } in trials(start) {
        if failing.len() >= 3 * most && rivals > least_rivals {
            break;
        }
        if tester.fails(start, candidate, control)? {
            least_rivals = least_rivals.min(rivals);
            let promising = Promising::of(candidate, start, &tester.plan);
            let (rounds, filled) = work_to_fail(start, candidate, &tester.plan);
            let cost = 100_000 * (CELLS_A_ROUND * rounds + filled - start.placed_count())
                / promising.worth;
            failing.push((cost, promising));
        }
    }
    failing.sort_by_key(|&(cost, _)| cost);
    Ok(failing.into_iter().take(most).map(|(_, promising)| promising).collect())
}

impl Promising {
    /// What striking the candidate gains: how many candidates go, itself and those that follow.
    fn of(candidate: Candidate, start: &Position, plan: &LinePlan) -> Self {
        let mut after = Propagator::new(start.clone());
        after.position.strike(candidate.0, Values::only(candidate.1));
        // On a draft with no solution, reaching the contradiction is the greatest gain of all.
        let is_sound = after.settle(plan).is_ok();
        let left =
            |position: &Position| position.cells().map(|it| position.candidates(it).len()).sum();
        let worth =
            usize::saturating_sub(left(start), if is_sound { left(&after.position) } else { 0 });
        Self { candidate, worth }
    }
}

/// The candidates to try, those with the fewest rivals first.
fn trials(position: &Position) -> Vec<Trial> {
    let mut trials = Vec::new();
    for cell in position.cells().filter(|&cell| position.placed(cell).is_none()) {
        for value in position.candidates(cell).iter() {
            let spare =
                |house| position.places(house, value).len().saturating_sub(position.quota(value));
            let in_houses = position.houses_through(cell).iter().map(spare);
            let rivals = in_houses.fold(position.candidates(cell).len() - 1, usize::min);
            if rivals <= 1 || position.size() <= LARGEST_TRIED_IN_FULL {
                trials.push(Trial { rivals, candidate: (cell, value) });
            }
        }
    }
    // A tall building decides more than a low one.
    trials
        .sort_by_key(|&Trial { rivals, candidate: (_, value) }| (rivals, std::cmp::Reverse(value)));
    trials
}

/// Whether supposing the candidate fails.
pub(crate) fn fails(
    candidate: Candidate,
    position: &Position,
    ladder: Ladder,
    control: &Control,
) -> Result<bool, Stopped> {
    Tester::new(position, ladder).fails(position, candidate, control)
}

struct Tester {
    plan: LinePlan,
    /// Candidates known not to fail: what follows from an assumption that does not fail cannot fail
    /// either.
    survivors: Grid<Values>,
}

impl Tester {
    fn new(position: &Position, ladder: Ladder) -> Self {
        let survivors = Grid::from_fn(position.size(), |_| Values::NONE);
        Self { plan: LinePlan::new(ladder, Grade::Master), survivors }
    }

    fn fails(
        &mut self,
        position: &Position,
        (cell, value): Candidate,
        control: &Control,
    ) -> Result<bool, Stopped> {
        if self.survivors[cell].contains(value) {
            return Ok(false);
        }
        control.check()?;
        let mut trial = Propagator::new(position.clone());
        trial.position.place(cell, value);
        if trial.settle(&self.plan).is_err() {
            return Ok(true);
        }
        for cell in position.cells() {
            self.survivors[cell] |= trial.position.placed(cell).map_or(Values::NONE, Values::only);
        }
        Ok(false)
    }
}

/// How many rounds over the changed houses an assumption lasts, and how many cells are filled by
/// then, counting those of `start`.
fn work_to_fail(start: &Position, (cell, value): Candidate, plan: &LinePlan) -> (usize, usize) {
    let mut position = start.clone();
    position.place(cell, value);
    let mut rounds = 0;
    loop {
        let changed = position.take_changed();
        rounds += 1;
        let mut read = |house| -> Result<(), Impossible> {
            plan.narrow(house, &mut position)?;
            for cell in position.cells_of(house) {
                if let Some(single) = single::at(cell, &position) {
                    single.apply(&mut position);
                }
            }
            Ok(())
        };
        if changed.is_empty() || changed.iter().any(|house| read(house).is_err()) {
            return (rounds, position.placed_count());
        }
    }
}
