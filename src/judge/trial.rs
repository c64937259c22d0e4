//! Running a program on inputs, each only once.
//!
//! Where it can, one process answers input after input. That only ever saves time: a failure counts
//! once a fresh process has repeated it, and if none does, every further input gets its own.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::cause::Cause;
use super::finding::{Halt, shortened};
use super::input_layout::InputLayout;
use super::languages::Debugger;
use super::process::{Ending, Limits, MOST_MEMORY_MIB, Run};
use super::reading::{Fit, Readings, Returned, UNCALLABLE_MARK};
use super::runner::{Runner, Server};
use super::source::Form;
use crate::code::RecordLimits;
use crate::contract::{CodingTask, Words};

/// The time limit for the first input.
const FIRST_LIMIT: Duration = Duration::from_secs(10);
/// The time limit for each later input, beyond twice the time that the first took.
const LIMIT: Duration = Duration::from_secs(3);
/// How much longer a program that keeps printing may take on a long input.
const PRINTING: Duration = Duration::from_secs(120);
const MOST_AT_ONCE: usize = 4;
/// The largest input on which running out of time means an endless loop. On a larger one, the
/// program is only slow.
pub(super) const LARGEST_ENDLESS: usize = 50;

/// An input that was not answered rightly.
#[derive(Clone)]
pub(super) struct Miss<E> {
    pub(super) input: E,
    pub(super) outcome: Outcome,
    pub(super) printed: String,
}

#[derive(Clone)]
pub(super) enum Outcome {
    Wrong(Words),
    Nothing,
    /// The program crashed. Holds how it ended, and what it printed on standard error.
    Crashed(Ending, String),
    TooSlow,
}

impl<E> Miss<E> {
    pub(super) fn has_crashed(&self) -> bool {
        matches!(self.outcome, Outcome::Crashed(..))
    }
}

/// How a whole program does on an example, and on the first input. The greater is the better.
#[derive(PartialEq, PartialOrd)]
struct Sample {
    is_right: bool,
    is_right_at_first: bool,
    has_read: bool,
    is_in_time: bool,
}

pub(super) struct Trials<'a, E> {
    runner: Runner<'a>,
    form: &'a Form,
    readings: Readings,
    pub(super) layout: InputLayout,
    server: Option<Server>,
    limit: Duration,
    tried: HashMap<E, Option<Miss<E>>>,
}

impl<'a, E: CodingTask> Trials<'a, E> {
    fn new(runner: Runner<'a>, form: &'a Form, limit: Duration) -> Self {
        let readings =
            if matches!(form, Form::Whole) { Readings::all() } else { Readings::plain() };
        Self {
            runner,
            form,
            readings,
            layout: InputLayout::Usual,
            server: None,
            limit,
            tried: HashMap::new(),
        }
    }

    /// Learns only how a whole program reads and prints. A function is not run yet.
    pub(super) fn for_recording(runner: Runner<'a>, form: &'a Form) -> Result<Self, Halt> {
        let mut trials = Self::new(runner, form, LIMIT);
        if matches!(form, Form::Whole) {
            trials.learn_habits(&E::all_of_size(E::LEAST_SIZE)[0])?;
        }
        Ok(trials)
    }

    /// Runs one input under the tracer. Gives the miss if it is one, what the program printed or
    /// returned, and the tracer's events.
    pub(super) fn recorded(
        &mut self,
        input: &E,
        limits: RecordLimits,
        debugger: Option<&Debugger>,
    ) -> Result<(Option<Miss<E>>, String, String), Halt> {
        let (run, events) =
            self.runner.recorded(&self.text_of(input), self.limit_for(input), limits, debugger)?;
        let (miss, printed) = self.judged(input, run)?;
        Ok((miss, printed, events))
    }

    /// Times the program on the first input, and learns how a whole program reads and prints.
    pub(super) fn start(runner: Runner<'a>, form: &'a Form, first: &E) -> Result<Self, Halt> {
        let mut trials = Self::new(runner, form, FIRST_LIMIT);
        let (start, run) = (Instant::now(), trials.alone(first)?);
        trials.limit = LIMIT + 2 * start.elapsed().min(LIMIT);
        if matches!(form, Form::Whole) && run.ending != Ending::TooSlow {
            trials.learn_habits(first)?;
        }
        if trials.layout == InputLayout::Usual {
            trials.note(first, run)?;
        }
        Ok(trials)
    }

    /// Learns how a whole program prints, and how it wants its input. Another layout is taken only if
    /// the program does better with it, and then holds for every input.
    fn learn_habits(&mut self, first: &E) -> Result<(), Halt> {
        let ((mut best, readings), mut chosen) = (self.sample(first)?, self.layout);
        self.readings = readings;
        for &layout in InputLayout::others(E::SIGNATURE.has_numbers) {
            if best.is_right || !best.is_in_time || self.runner.build_folder.is_none() {
                break;
            }
            self.layout = layout;
            let (sample, readings) = self.sample(first)?;
            // An endless loop is as likely to come of misreading as to be the program's own fault,
            // unless the layout differs only in its line breaks.
            if sample > best && (sample.is_in_time || layout == InputLayout::ByLine) {
                (best, chosen, self.readings) = (sample, layout, readings);
            }
        }
        self.layout = chosen;
        Ok(())
    }

    /// Runs the program on an example, and returns how it did and the readings that fit best. The
    /// example's answer is neither empty nor its input, so that few readings fit by chance.
    fn sample(&self, first: &E) -> Result<(Sample, Readings), Halt> {
        let is_telling = |it: &E| it.answer().len() > 1 && it.answer() != it.words();
        let example = E::mixed().into_iter().find(is_telling).expect("much happens in them");
        let (run, mut readings) = (self.alone(&example)?, Readings::all());
        let has_read =
            run.ending.is_success() || Cause::of(run.ending, end_of(&run.err)) != Cause::Input;
        let is_right =
            run.ending.is_success() && readings.keep_best(&example, &run.out) == Fit::Right;
        let is_in_time = run.ending != Ending::TooSlow;
        let is_right_at_first = is_right
            || is_in_time && {
                let run = self.alone(first)?;
                run.ending.is_success() && Readings::all().keep_best(first, &run.out) == Fit::Right
            };
        Ok((Sample { is_right, is_right_at_first, has_read, is_in_time }, readings))
    }

    pub(super) fn count(&self) -> usize {
        self.tried.len()
    }

    /// The first of `inputs` that the program fails, in their order, whichever run ends first.
    pub(super) fn first_miss(
        &mut self,
        mut inputs: impl Iterator<Item = E>,
    ) -> Result<Option<Miss<E>>, Halt> {
        let cores = crate::engine::cores().min(MOST_AT_ONCE);
        loop {
            let batch = Vec::from_iter(inputs.by_ref().take(if self.runner.launch.can_serve {
                1
            } else {
                cores
            }));
            self.try_all(&batch)?;
            let miss = batch.iter().find_map(|input| self.tried[input].clone());
            if miss.is_some() || batch.is_empty() {
                return Ok(miss);
            }
        }
    }

    /// The program's answer to each input, or `None` where it gave none. The answers only name a
    /// slip, so none is confirmed in a fresh process. The list stops at a run that did not end.
    pub(super) fn answers(&mut self, inputs: &[E]) -> Result<Vec<Option<Words>>, Halt> {
        let mut answers = Vec::new();
        for input in inputs {
            if !self.tried.contains_key(input) {
                let run = if self.runner.launch.can_serve {
                    self.served(input)
                } else {
                    self.alone(input)
                };
                self.note(input, run?)?;
            }
            answers.push(match self.tried[input].as_ref().map(|it| &it.outcome) {
                None => Some(input.answer()),
                Some(Outcome::Wrong(words)) => Some(words.clone()),
                Some(Outcome::Nothing | Outcome::Crashed(..)) => None,
                Some(Outcome::TooSlow) => break,
            });
        }
        Ok(answers)
    }

    fn try_all(&mut self, batch: &[E]) -> Result<(), Halt> {
        let new = Vec::from_iter(batch.iter().filter(|input| !self.tried.contains_key(input)));
        if let ([input], true) = (&new[..], self.runner.launch.can_serve) {
            let run = self.served(input)?;
            if !self.note(input, run)? {
                self.runner.launch.can_serve = !self.note(input, self.alone(input)?)?;
            }
            return Ok(());
        }
        let (runner, jobs) =
            (&self.runner, new.iter().map(|it| (self.text_of(it), self.limit_for(it))));
        let runs: Vec<_> = std::thread::scope(|scope| {
            let runs = Vec::from_iter(
                jobs.map(|(text, limit)| scope.spawn(move || runner.alone(&text, limit))),
            );
            runs.into_iter().map(|run| run.join().expect("a run does not panic")).collect()
        });
        new.into_iter().zip(runs).try_for_each(|(input, run)| self.note(input, run?).map(drop))
    }

    fn alone(&self, input: &E) -> Result<Run, Halt> {
        self.runner.alone(&self.text_of(input), self.limit_for(input))
    }

    fn served(&mut self, input: &E) -> Result<Run, Halt> {
        let (text, limit) = (self.text_of(input), self.limit_for(input));
        self.runner.served(&mut self.server, &text, limit)
    }

    fn text_of(&self, input: &E) -> String {
        self.layout.text(&input.header(), &input.words(), E::SIGNATURE.has_numbers)
    }

    fn limit_for(&self, input: &E) -> Limits {
        let printing_time = if input.size() > LARGEST_ENDLESS { PRINTING } else { Duration::ZERO };
        let memory_mib = self.runner.build_folder.map(|_| MOST_MEMORY_MIB);
        Limits { time: self.limit, printing_time, memory_mib }
    }

    /// Records the run's outcome for `input`, and returns whether it gave the right answer.
    fn note(&mut self, input: &E, run: Run) -> Result<bool, Halt> {
        let (miss, _) = self.judged(input, run)?;
        Ok(self.tried.entry(input.clone()).insert_entry(miss).get().is_none())
    }

    /// The miss that a run is, if it is one, and what the program printed or returned.
    fn judged(&mut self, input: &E, run: Run) -> Result<(Option<Miss<E>>, String), Halt> {
        let returned = match self.form {
            Form::Whole if run.out.ends_with(UNCALLABLE_MARK) => Returned::Uncallable,
            Form::Whole => Returned::Answer(&run.out),
            Form::Function(_) => Returned::of(&run.out),
        };
        let (outcome, printed) = match (returned, run.ending) {
            (Returned::Answer(text) | Returned::Nothing(text), Ending::TooSlow) => {
                (Some(Outcome::TooSlow), shortened(text))
            }
            (Returned::Answer(text) | Returned::Nothing(text), ending) if !ending.is_success() => {
                (Some(Outcome::Crashed(ending, end_of(&run.err).into())), shortened(text))
            }
            (Returned::Answer(text), _) => (
                self.readings.wrong_answer(input, text).map(Outcome::Wrong),
                end_of(text).trim().into(),
            ),
            (Returned::Nothing(text), _) => (Some(Outcome::Nothing), shortened(text)),
            (Returned::Uncallable, _) => return Err(self.form.obstacle(E::SIGNATURE).into()),
        };
        let miss =
            outcome.map(|outcome| Miss { input: input.clone(), outcome, printed: printed.clone() });
        Ok((miss, printed))
    }
}

/// The last 64 KiB of `text`: enough for the longest answer, or for a crash's report after any
/// debug prints.
fn end_of(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(1 << 16))..]
}
