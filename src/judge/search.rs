//! Looking for an input that a program fails: the smallest go first, a failure is shrunk, and then
//! the answers are compared with those of the usual slips.

use std::time::{Duration, Instant};

use super::cause::Cause;
use super::finding::{Complaint, Entry, Failure, Fault, Finding, Halt, ProgramVerdict};
use super::input_layout::InputLayout;
use super::reading::words_of;
use super::runner::Runner;
use super::source::Form;
use super::trial::{LARGEST_ENDLESS, Miss, Outcome, Trials};
use crate::contract::{CodingTask, Words};

/// The time limit for shrinking a failing input, after which the smallest so far is reported.
const SHRINKING: Duration = Duration::from_secs(20);
/// The largest size of a failing input for which smaller inputs are searched exhaustively. A
/// failure that stays larger comes from size.
const LARGEST_SEARCHED: usize = 12;
/// The share of mixed inputs on which a slip must give the program's answer.
const LEAST_AGREEMENT: f32 = 0.85;
const LONGEST_KEPT_WORD: usize = 120;
const MOST_QUOTED_LINES: usize = 6;
const MOST_QUOTED_BYTES: usize = 400;

/// Tries the program on the task's inputs, and shrinks and explains the first that it fails.
/// `complaint` reads what a crashed program printed on standard error.
pub(super) fn try_program<E: CodingTask>(
    runner: Runner,
    form: &Form,
    complaint: impl Fn(&str) -> Result<Complaint, Halt>,
) -> Result<Finding, Halt> {
    let control = runner.control;
    let small = (E::LEAST_SIZE..=E::SMALL[0]).flat_map(E::all_of_size);
    let inputs = Vec::from_iter(small.chain(E::mixed()).chain(E::hard()));
    let (mut trials, count) = (Trials::start(runner, form, &inputs[0])?, inputs.len());
    let reported = inputs.into_iter().enumerate().inspect(|(done, _)| control.report(*done, count));
    let miss = trials.first_miss(reported.map(|(_, input)| input))?;
    let verdict = match miss {
        Some(miss) => ProgramVerdict::Failed(explained(miss, &mut trials, complaint)?),
        None => ProgramVerdict::Passed,
    };
    Ok(Finding { verdict, tests: trials.count(), entry: Some(entry::<E>(form, trials.layout)) })
}

pub(super) fn entry<E: CodingTask>(form: &Form, layout: InputLayout) -> Entry {
    let (has_numbers, is_by_line) = (E::SIGNATURE.has_numbers, layout == InputLayout::ByLine);
    match form {
        Form::Whole if is_by_line || layout == InputLayout::Usual => {
            Entry::Whole { has_numbers, is_by_line }
        }
        Form::Whole => Entry::WholeWithOtherInput(layout),
        Form::Function(it) => {
            Entry::Function { name: it.path("."), line: it.line, solutions: it.solutions }
        }
    }
}

fn explained<E: CodingTask>(
    miss: Miss<E>,
    trials: &mut Trials<E>,
    complaint: impl Fn(&str) -> Result<Complaint, Halt>,
) -> Result<Failure, Halt> {
    let miss = smallest(miss, trials)?;
    let slip = match &miss.outcome {
        Outcome::Wrong(got) => slip(&miss.input, got, trials)?,
        _ => None,
    };
    failure(miss, slip, complaint)
}

/// A miss as it is reported, with the slip that explains it if one is known.
pub(super) fn failure<E: CodingTask>(
    Miss { input, outcome, printed }: Miss<E>,
    slip: Option<&str>,
    complaint: impl Fn(&str) -> Result<Complaint, Halt>,
) -> Result<Failure, Halt> {
    let fault = match outcome {
        Outcome::Wrong(got) => {
            let all = words_of(&input, &printed);
            let has_look_alike = all.iter().any(|it| {
                it.contains('Х') && it.replace('Х', "X").chars().all(|it| E::SYMBOLS.contains(it))
            });
            let slip = if has_look_alike { Some("cyrillic-x") } else { slip };
            let output = (all != got).then(|| last_lines(&printed));
            let kept = got.iter().take(2 * input.words().len() + 20);
            let kept = kept.map(|it| &it[..it.floor_char_boundary(LONGEST_KEPT_WORD)]);
            Fault::WrongAnswer {
                got: Vec::from_iter(kept).join(" "),
                slip: slip.map(Into::into),
                output,
            }
        }
        Outcome::Nothing => Fault::ReturnsNothing { prints: !printed.is_empty() },
        Outcome::Crashed(ending, said) => {
            let complaint = complaint(&said)?;
            let cause = Cause::of(ending, &complaint.text);
            Fault::Crashed(complaint, cause)
        }
        Outcome::TooSlow => Fault::TooSlow { is_long: input.size() > LARGEST_ENDLESS },
    };
    Ok(Failure {
        input: input.words().join(" "),
        expected: input.answer().join(" "),
        fault,
        printed,
    })
}

fn last_lines(text: &str) -> String {
    let after_line = text.rmatch_indices('\n').nth(MOST_QUOTED_LINES - 1).map_or(0, |it| it.0 + 1);
    let start =
        text.ceil_char_boundary(after_line.max(text.len().saturating_sub(MOST_QUOTED_BYTES)));
    format!("{}{}", if start > 0 { "…" } else { "" }, &text[start..])
}

fn smallest<E: CodingTask>(mut miss: Miss<E>, trials: &mut Trials<E>) -> Result<Miss<E>, Halt> {
    let size = miss.input.size();
    // Each try would take the whole limit. The small inputs have been tried in order already.
    if matches!(miss.outcome, Outcome::TooSlow) && (size > LARGEST_ENDLESS || size <= E::SMALL[0]) {
        return Ok(miss);
    }
    let start = Instant::now();
    let is_in_time = |_: &E| start.elapsed() < SHRINKING;
    loop {
        let input = miss.input.clone();
        // No cut leads from every failing input to the smallest.
        let searched =
            if input.size() <= LARGEST_SEARCHED { input.size().min(E::SMALL[1] + 1) } else { 0 };
        let others = (E::SMALL[0] + 1..searched).flat_map(E::all_of_size);
        let simpler = input.simpler().filter(|it| it.size() >= E::LEAST_SIZE);
        match trials.first_miss(simpler.chain(others).take_while(is_in_time))? {
            Some(smaller) => miss = smaller,
            None => return Ok(miss),
        }
    }
}

/// The name of the known slip that gives this wrong answer and agrees best with the program's other
/// answers, if it agrees well enough.
fn slip<E: CodingTask>(
    input: &E,
    got: &Words,
    trials: &mut Trials<E>,
) -> Result<Option<&'static str>, Halt> {
    let suspects = Vec::from_iter(E::SLIPS.iter().filter(|it| (it.answer)(input) == *got));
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
