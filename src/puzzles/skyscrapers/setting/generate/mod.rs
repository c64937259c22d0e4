//! New puzzles with one solution and exactly the grade asked for.

mod attempt;
mod batch;
mod latin;
mod request;
#[cfg(test)]
mod tests;

use crate::engine::{Argument, Control, Message, Problem, Stopped, msg, problem};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::Grade;
use batch::Batch;
pub use request::Request;

/// The most puzzles in one batch.
const MAX_COUNT: usize = 100_000;

/// The first puzzle that [`generate_batch`] gives for this seed, made on one thread.
///
/// # Errors
/// As for [`generate_batch`].
pub fn generate(request: Request, seed: u64, control: &Control) -> Result<Skyscrapers, Problem> {
    Ok(generate_batch(request, seed, 1, 1, control)?.swap_remove(0))
}

/// `count` different puzzles, made on so many threads; 0 is one for each core.
///
/// The request and the seed decide the puzzles, whatever the platform and the number of threads.
/// A longer batch starts with the puzzles of a shorter one.
///
/// # Errors
/// If the request cannot be met, with what is possible instead; or if `control` stops the work.
pub fn generate_batch(
    request: Request,
    seed: u64,
    count: usize,
    threads: usize,
    control: &Control,
) -> Result<Vec<Skyscrapers>, Problem> {
    let rules = request.rules()?;
    if count > MAX_COUNT {
        return Err(msg!("generate-too-many", most = MAX_COUNT).into());
    }
    let batch = Batch { request, rules: &rules, seed, count, threads, patience: batch::PATIENCE };
    let stopped = |_: Stopped| problem!(Stopped, "generate-stopped");
    let puzzles = batch.run(control, true).map_err(stopped)?;
    match puzzles.len() {
        found if found == count => Ok(puzzles),
        0 => Err(alternatives(batch, control).map_or_else(stopped, Problem::from)),
        found => Err(msg!("generate-too-few", found = found, count = count).into()),
    }
}

/// Says what can be had instead of a batch that gave nothing. It names only what it has made.
fn alternatives(failed: Batch, control: &Control) -> Result<Message, Stopped> {
    let asked = failed.request;
    if let Some(rule) = asked.needs {
        return Ok(msg!("generate-none-needing", size = asked.size, rule = rule.name));
    }
    let can_make = |request| {
        let probe = Batch { request, count: 1, patience: batch::PATIENCE / 8, ..failed };
        Ok(!probe.run(control, false)?.is_empty())
    };
    let with_givens = Request { edge_clues_only: false, ..asked };
    let givens_help = asked.edge_clues_only && can_make(with_givens)?;
    let mut grades = Vec::new();
    for grade in Grade::ALL.into_iter().filter(|&grade| grade != asked.grade) {
        if can_make(Request { grade, ..asked })? {
            grades.push(grade.title());
        }
    }
    let advice = match (grades.is_empty(), givens_help) {
        (true, true) => msg!("generate-try-givens"),
        (true, false) => msg!("generate-try-size"),
        (false, true) => msg!("generate-try-either", grades = Argument::one_of(grades)),
        (false, false) => msg!("generate-try-grade", grades = Argument::one_of(grades)),
    };
    Ok(msg!("generate-none", size = asked.size, grade = asked.grade.title(), advice = advice))
}
