//! New puzzles with one solution and exactly the grade asked for.

mod attempt;
mod batch;
mod effort;
mod finish;
mod jigsaw;
mod latin;
mod reach;
mod request;
#[cfg(test)]
mod tests;

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::engine::{Control, Message, Problem, Stopped, msg, problem};
use crate::skyscrapers::model::{Numbers, Skyscrapers, Solution, Theme, Variant};
use crate::skyscrapers::rules::Grade;
use attempt::Recipe;
use batch::Batch;
pub(crate) use finish::{Finished, Goal, finish, make_unique};
pub(crate) use jigsaw::{any_jigsaw, random_jigsaw};
pub use request::{RegionShape, Request};

/// The most puzzles in one batch.
const MAX_COUNT: usize = 100_000;
/// What is known to be rare is waited for so many times longer.
const RARE_PATIENCE: u64 = 8;

/// The first puzzle that [`generate_batch`] gives for this seed, made on one thread.
///
/// # Errors
/// If the request cannot be met, with what is possible instead; or if `control` stops the work.
pub fn generate(request: Request, seed: u64, control: &Control) -> Result<Skyscrapers, Problem> {
    Ok(generate_batch(request, seed, 1, 1, control)?.swap_remove(0))
}

/// `count` different puzzles, made on up to so many threads; 0 is one for each core, which is the most.
///
/// The request and the seed decide the puzzles, whatever the platform and the number of threads.
/// A longer batch starts with the puzzles of a shorter one; another request gives unrelated ones.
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
    let mut puzzles =
        Order { request, draft: &rules, known: None, seed, threads }.fill(count, control)?;
    // A finished puzzle has no use for the symmetry that it was made with.
    puzzles.iter_mut().for_each(|puzzle| puzzle.theme = Theme::default());
    Ok(puzzles)
}

/// `count` different puzzles that each keep the draft's theme and all that it states. The request
/// must have the draft's size and rules.
pub(crate) fn generate_from(
    draft: &Skyscrapers,
    request: Request,
    seed: u64,
    count: usize,
    threads: usize,
    control: &Control,
) -> Result<Vec<Skyscrapers>, Problem> {
    request.obstacle_to_needs(draft).map_or(Ok(()), Err)?;
    let verdict = draft.solve(control)?;
    let known = Some(verdict.solution().ok_or(msg!("finish-no-solution"))?);
    let mut draft = draft.clone();
    draft.theme.symmetry = request.symmetry;
    draft.check_theme()?;
    Order { request, draft: &draft, known, seed, threads }.fill(count, control)
}

#[derive(Clone, Copy)]
struct Order<'a> {
    request: Request,
    draft: &'a Skyscrapers,
    /// A solution, if the draft is a setter's and not just the request's rules.
    known: Option<&'a Solution>,
    seed: u64,
    threads: usize,
}

impl<'a> Order<'a> {
    fn batch(self, count: usize, patience: u64) -> Batch<'a> {
        let Self { request, draft, known, threads, .. } = self;
        let is_jigsaw =
            request.has(Variant::Regions) && request.region_shape == RegionShape::Jigsaw;
        let recipe = Recipe {
            draft,
            known,
            variants: request.variants,
            cuts_jigsaw: is_jigsaw && known.is_none(),
            adds_givens: !request.edge_clues_only,
            numbers: request.numbers,
            is_frugal: known.is_some(),
            limit: request.grade,
            least: request.grade,
            needs: request.needs,
        };
        let mut name = FnvHasher::default();
        name.write(request.name().as_bytes());
        Batch { recipe, seed: self.seed ^ name.finish(), count, threads, patience }
    }

    fn fill(self, count: usize, control: &Control) -> Result<Vec<Skyscrapers>, Problem> {
        self.request.numbers.check_fit(self.draft)?;
        let patience =
            batch::PATIENCE * if reach::is_rare(self.request) { RARE_PATIENCE } else { 1 };
        self.fill_within(patience, count, control)
    }

    fn fill_within(
        self,
        patience: u64,
        count: usize,
        control: &Control,
    ) -> Result<Vec<Skyscrapers>, Problem> {
        if count > MAX_COUNT {
            return Err(msg!("generate-too-many", most = MAX_COUNT).into());
        }
        let stopped = |_: Stopped| problem!(Stopped, "generate-stopped");
        let puzzles = self.batch(count, patience).run(control, true).map_err(stopped)?;
        match puzzles.len() {
            found if found == count => Ok(puzzles),
            0 => Err(self.alternatives(control).map_or_else(stopped, Problem::from)),
            found => Err(msg!("generate-too-few", found = found, count = count).into()),
        }
    }

    /// Says what can be had instead of a batch that gave nothing. It names only grades that it has made.
    fn alternatives(self, control: &Control) -> Result<Message, Stopped> {
        let asked = self.request;
        if let Some(rule) = asked.needs {
            return Ok(msg!("generate-none-needing", size = asked.size, rule = rule.name));
        }
        let mut grades = Vec::new();
        for request in Grade::ALL.map(|grade| Request { grade, ..asked }) {
            let probe = Self { request, ..self }.batch(1, batch::PATIENCE / 20);
            if request != asked
                && reach::obstacle(request).is_none()
                && !probe.run(control, false)?.is_empty()
            {
                grades.push(request.grade);
            }
        }
        let is_themed = self.known.is_some() || asked.numbers != Numbers::ANY;
        Ok(match is_themed && grades.is_empty() {
            true => finish::none_found(asked.numbers),
            false => reach::advice(asked, &grades),
        })
    }
}
