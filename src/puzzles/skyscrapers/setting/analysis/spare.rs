//! Constraints that a puzzle with one solution does not need.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::engine::{Control, Order, Stopped, cores};
use crate::skyscrapers::model::{Constraint, Grid, Skyscrapers, Solution, Values};
use crate::skyscrapers::rules::{Grade, grade_within};
use crate::skyscrapers::search::{Search, Verdict};

/// The fewest searches that are worth starting a thread for.
const SEARCHES_A_THREAD: usize = 32;

/// The constraints of which any one can go. Each takes a search, and all cores share them.
pub(super) fn spare(
    puzzle: &Skyscrapers,
    solution: &Solution,
    control: &Control,
) -> Result<Vec<Constraint>, Stopped> {
    let constraints = Vec::from_iter(puzzle.constraints().map(|it| (it, AtomicBool::new(false))));
    let next = AtomicUsize::new(0);
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let Some((constraint, can_go)) = constraints.get(index) else { break };
        control.report(index, constraints.len());
        let Ok(answer) = is_spare(puzzle, &[*constraint], solution, u64::MAX, control) else {
            break;
        };
        can_go.store(answer, Relaxed);
    };
    thread::scope(|scope| {
        for _ in 1..cores().min(constraints.len() / SEARCHES_A_THREAD) {
            scope.spawn(work);
        }
        work();
    });
    control.check()?;
    Ok(constraints.iter().filter(|(_, can_go)| can_go.load(Relaxed)).map(|it| it.0).collect())
}

/// What stripping may do to a puzzle's grade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stripping {
    /// A puzzle that the rules finish needs no harder rule afterwards, and no search.
    KeepsGrade,
    AnyGrade,
}

/// The puzzle with as few constraints as its theme allows and the same solution, or `None` unless
/// it has exactly one. Givens are removed before the rest.
pub(crate) fn strip(
    puzzle: &Skyscrapers,
    stripping: Stripping,
    control: &Control,
) -> Result<Option<Skyscrapers>, Stopped> {
    let Verdict::Unique(solution) = puzzle.solve(control)? else { return Ok(None) };
    let mut orbits = puzzle.removable();
    // In reading order, the givens that stay would crowd into the last rows.
    crate::engine::Random::new(0).shuffle(&mut orbits);
    orbits.order_by_key(|orbit| !matches!(orbit[0], Constraint::Given(_)));
    let limit = match stripping {
        Stripping::KeepsGrade => grade_within(puzzle, Grade::Master, control)?,
        Stripping::AnyGrade => None,
    };
    let mut stripped = puzzle.clone();
    for (done, orbit) in orbits.iter().enumerate() {
        control.report(done, orbits.len());
        let rest = stripped.without_all(orbit);
        let keeps_solution = || is_spare(&stripped, orbit, &solution, u64::MAX, control);
        let can_go = match limit {
            None => keeps_solution()?,
            // What-ifs take long to give up on a puzzle with several solutions.
            Some(Grade::Master) if !keeps_solution()? => false,
            Some(limit) => grade_within(&rest, limit, control)?.is_some(),
        };
        if can_go {
            stripped = rest;
        }
    }
    Ok(Some(stripped))
}

/// Whether a search of about `effort` dead ends shows that `solution` is still the only one without
/// these constraints.
pub(crate) fn is_spare(
    puzzle: &Skyscrapers,
    constraints: &[Constraint],
    solution: &Solution,
    effort: u64,
    control: &Control,
) -> Result<bool, Stopped> {
    // Another solution would have to break the constraint.
    let mut allowed = Grid::from_fn(puzzle.size(), |_| puzzle.values());
    if let [Constraint::Given(cell)] = *constraints {
        allowed[cell] -= Values::only(solution[cell]);
    }
    let puzzle = &puzzle.without_all(constraints);
    Search { puzzle, allowed: Some(&allowed), besides: Some(solution) }.refutes(effort, control)
}
