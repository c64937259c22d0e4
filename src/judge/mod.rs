//! Trying a learner's program. It names no kind.
//!
//! Each input gets a process of its own, so no run depends on another. The smallest inputs go
//! first. A failure is shrunk, and then the answers are compared with those of the usual slips.

mod folder;
mod mismatch;
mod process;
mod program;
mod trial;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::contract::{Exercise, Words};
use crate::engine::{Control, Message, Problem, msg};
pub(crate) use folder::sources_in;
pub(crate) use mismatch::{Mismatch, answer_in};
pub(crate) use program::Program;
use trial::Trials;
pub(crate) use trial::{Failure, Fault};

/// After this long, a failure is given as far as it has been shrunk.
const SHRINKING: Duration = Duration::from_secs(20);
/// A failure that stays larger than this comes from size, and smaller inputs are not searched.
const LARGEST_SEARCHED: usize = 12;
/// A program that is too slow for an input larger than this is slow, rather than endless.
const LARGEST_ENDLESS: usize = 50;
/// The share of mixed inputs on which a slip must give the program's answer.
const LEAST_AGREEMENT: f32 = 0.85;
/// What the three languages say of a read from an empty stack, or outside an array.
const OUT_OF_RANGE: [&str; 6] =
    ["IndexError", "empty()", "size()", "EmptyStack", "NoSuchElement", "IndexOutOfBounds"];

pub(crate) struct Judgement<E> {
    /// How many inputs were tried.
    pub(crate) tests: usize,
    pub(crate) verdict: Verdict<E>,
}

pub(crate) enum Verdict<E> {
    Passed,
    /// With the compiler's message.
    DoesNotCompile(String),
    Failed {
        failure: Failure<E>,
        slip: Option<&'static str>,
    },
}

/// # Errors
/// If the program cannot be started, or the work is cancelled.
pub(crate) fn judge<E: Exercise>(
    program: &Program,
    control: &Control,
) -> Result<Judgement<E>, Problem> {
    let runnable = match program.prepare(E::SIGNATURE, control)? {
        Ok(runnable) => runnable,
        Err(message) => {
            let message = program.with_own_name(&message, E::SIGNATURE);
            return Ok(Judgement { tests: 0, verdict: Verdict::DoesNotCompile(message) });
        }
    };
    let mut trials = Trials::new(runnable, control);
    let small = (1..=E::SMALL[0]).flat_map(E::all_of_size);
    let inputs = Vec::from_iter(small.chain(E::mixed()).chain(E::hard()));
    let count = inputs.len();
    let reported = inputs.into_iter().enumerate().inspect(|(done, _)| control.report(*done, count));
    let verdict = match trials.first_failure(reported.map(|(_, input)| input))? {
        None => Verdict::Passed,
        Some(failure) => {
            let mut failure = smallest(failure, &mut trials)?;
            if let Fault::Crashed(message) = &mut failure.fault {
                *message = program.with_own_name(message, E::SIGNATURE);
            }
            Verdict::Failed { slip: slip(&failure, &mut trials)?, failure }
        }
    };
    Ok(Judgement { tests: trials.count(), verdict })
}

fn smallest<E: Exercise>(
    mut failure: Failure<E>,
    trials: &mut Trials<E>,
) -> Result<Failure<E>, Problem> {
    if failure.fault.is_unfinished() && failure.input.size() > LARGEST_ENDLESS {
        return Ok(failure);
    }
    let start = Instant::now();
    let is_in_time = |_: &E| start.elapsed() < SHRINKING;
    loop {
        let input = failure.input.clone();
        // No cut leads from every failing input to the smallest.
        let searched =
            if input.size() <= LARGEST_SEARCHED { input.size().min(E::SMALL[1] + 1) } else { 0 };
        let others = (E::SMALL[0] + 1..searched).flat_map(E::all_of_size);
        match trials.first_failure(input.simpler().chain(others).take_while(is_in_time))? {
            Some(smaller) => failure = smaller,
            None => return Ok(failure),
        }
    }
}

/// The slip that gives the failure's wrong answer, and the most of the program's others.
fn slip<E: Exercise>(
    failure: &Failure<E>,
    trials: &mut Trials<E>,
) -> Result<Option<&'static str>, Problem> {
    let Fault::WrongAnswer(got) = &failure.fault else { return Ok(None) };
    let suspects = Vec::from_iter(E::SLIPS.iter().filter(|it| (it.answer)(&failure.input) == *got));
    if suspects.is_empty() {
        return Ok(None);
    }
    let inputs = E::mixed();
    let answers = trials.answers(&inputs)?;
    let agreement = |answer: fn(&E) -> Words| {
        inputs
            .iter()
            .zip(&answers)
            .filter(|(input, got)| got.as_ref() == Some(&answer(input)))
            .count()
    };
    let best =
        suspects.iter().rev().map(|it| (agreement(it.answer), it.name)).max_by_key(|it| it.0);
    Ok(best.filter(|it| it.0 as f32 >= LEAST_AGREEMENT * inputs.len() as f32).map(|it| it.1))
}

impl<E: Exercise> Judgement<E> {
    pub(crate) fn name(&self) -> &'static str {
        match &self.verdict {
            Verdict::Passed => "passed",
            Verdict::DoesNotCompile(_) => "does-not-compile",
            Verdict::Failed { failure, .. } => match failure.fault {
                Fault::WrongAnswer(_) => "wrong-answer",
                Fault::Crashed(_) => "crashed",
                Fault::TooSlow | Fault::Flood => "too-slow",
            },
        }
    }

    pub(crate) fn title(&self) -> Message {
        msg!("judge-verdict", verdict = self.name())
    }

    /// What the verdict rests on, or what seems to be its cause.
    pub(crate) fn remark(&self) -> Option<Message> {
        match &self.verdict {
            Verdict::Passed => Some(msg!("judge-passed", tests = self.tests)),
            Verdict::DoesNotCompile(_) => {
                Some(msg!("judge-needs", class = E::SIGNATURE.class, method = E::SIGNATURE.method))
            }
            Verdict::Failed { failure, slip } => match &failure.fault {
                Fault::WrongAnswer(_) => slip.map(|slip| msg!("judge-slip", slip = slip)),
                Fault::Crashed(message) => OUT_OF_RANGE
                    .iter()
                    .any(|it| message.contains(it))
                    .then(|| msg!("judge-out-of-range")),
                Fault::TooSlow => {
                    Some(msg!("judge-too-slow", is_large = failure.input.size() > LARGEST_ENDLESS))
                }
                Fault::Flood => Some(msg!("judge-flood", most = process::MOST_OUTPUT_MIB as usize)),
            },
        }
    }

    /// What the compiler or the crash said.
    pub(crate) fn message(&self) -> Option<&str> {
        match &self.verdict {
            Verdict::DoesNotCompile(message)
            | Verdict::Failed { failure: Failure { fault: Fault::Crashed(message), .. }, .. } => {
                Some(message)
            }
            _ => None,
        }
    }

    pub(crate) fn mismatch(&self) -> Option<Mismatch> {
        let Verdict::Failed { failure: Failure { input, fault, .. }, slip } = &self.verdict else {
            return None;
        };
        Some(match fault {
            Fault::WrongAnswer(got) => Mismatch::of_program(input, got, *slip),
            _ => Mismatch::of_no_answer(input, self.title(), self.remark()),
        })
    }

    pub(crate) fn json(&self) -> Value {
        let mut object = json!({ "verdict": self.name(), "tests": self.tests });
        if let Verdict::Failed { failure, slip } = &self.verdict {
            object["input"] = E::json_of(&failure.input.words());
            object["expected"] = E::json_of(&failure.input.answer());
            object["got"] = failure.printed.as_str().into();
            object["slip"] = (*slip).into();
        }
        if let Some(message) = self.message() {
            object["message"] = message.into();
        }
        object
    }
}
