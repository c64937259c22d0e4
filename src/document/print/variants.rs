//! A worksheet's tasks in their variants, each with an answer of its own.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::contract::Puzzle;
use crate::engine::{Control, Message, Problem, Random, msg};
use crate::export::cancelled;

/// How often a task is made anew while its answer is that of another variant.
const ATTEMPTS: usize = 100;
/// How often a task is made anew once it has run out of answers, and there is little to hope for.
const LATER_ATTEMPTS: usize = 10;

/// How seldom a puzzle's answer has been used, and whether the puzzle looks new. More is better.
type Novelty = (Reverse<usize>, bool);

/// One task of a worksheet, and the answers that its variants have had so far.
struct Task<'a> {
    original: &'a dyn Puzzle,
    answers: Vec<String>,
    has_run_out: bool,
}

pub(super) struct VariantMaker<'a> {
    tasks: Vec<Task<'a>>,
    /// The likeness of every puzzle so far, so that none comes again turned or mirrored.
    seen: HashSet<u64>,
    random: Random,
    control: &'a Control,
}

impl<'a> VariantMaker<'a> {
    /// `originals` are the first variant.
    pub(super) fn new(
        originals: &[&'a dyn Puzzle],
        seed: u64,
        control: &'a Control,
    ) -> Result<Self, Problem> {
        let mut tasks = Vec::new();
        for &original in originals {
            let answers = vec![original.key(control).map_err(cancelled)?];
            tasks.push(Task { original, answers, has_run_out: false });
        }
        let seen = originals.iter().map(|it| it.likeness()).collect();
        Ok(Self { tasks, seen, random: Random::new(seed), control })
    }

    pub(super) fn next_variant(&mut self) -> Result<Vec<Box<dyn Puzzle>>, Problem> {
        (0..self.tasks.len()).map(|index| self.new_task(index)).collect()
    }

    /// A puzzle for the task at `index`: one with a new answer if any turns up, or else one whose
    /// answer is the least used.
    fn new_task(&mut self, index: usize) -> Result<Box<dyn Puzzle>, Problem> {
        let Self { tasks, seen, random, control } = self;
        let task = &mut tasks[index];
        let step = if task.has_run_out { ATTEMPTS / LATER_ATTEMPTS } else { 1 };
        let mut best: Option<(Novelty, Box<dyn Puzzle>)> = None;
        for leeway in (0..ATTEMPTS).step_by(step) {
            control.check().map_err(cancelled)?;
            let puzzle = task.original.similar_task(leeway, random, control)?;
            let answer = puzzle.key(control).map_err(cancelled)?;
            let uses = task.answers.iter().filter(|&it| *it == answer).count();
            let novelty = (Reverse(uses), !seen.contains(&puzzle.likeness()));
            if best.as_ref().is_none_or(|(so_far, _)| novelty > *so_far) {
                best = Some((novelty, puzzle));
            }
            if novelty == (Reverse(0), true) {
                break;
            }
        }
        let ((Reverse(uses), _), puzzle) = best.expect("some attempts are made");
        task.has_run_out |= uses > 0;
        task.answers.push(puzzle.key(control).map_err(cancelled)?);
        seen.insert(puzzle.likeness());
        Ok(puzzle)
    }

    /// A warning for each task in which some variants share an answer.
    pub(super) fn warnings(&self) -> Vec<Message> {
        let spent = (1_usize..).zip(&self.tasks).filter(|(_, task)| task.has_run_out);
        let warning = |(number, task): (usize, &Task)| {
            let count = HashSet::<&String>::from_iter(&task.answers).len();
            msg!("print-too-few-variants", number = number, count = count)
        };
        spent.map(warning).collect()
    }
}
