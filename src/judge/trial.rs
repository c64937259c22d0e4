//! Running a program on inputs, several at a time, and each only once.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::process::{self, Ending, Run};
use super::program::Runnable;
use crate::contract::{Exercise, Words};
use crate::engine::{Control, Problem};
use crate::text::list_words;

/// For the first input, and for each other beyond twice the time that the first took.
const FIRST_LIMIT: Duration = Duration::from_secs(10);
const LIMIT: Duration = Duration::from_secs(3);
const MOST_AT_ONCE: usize = 4;
/// Of a message, or of what a program that did not end had printed.
const MOST_CHARACTERS: usize = 3000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    WrongAnswer(Words),
    /// With its message.
    Crashed(String),
    TooSlow,
    Flood,
}

impl Fault {
    pub(super) fn is_unfinished(&self) -> bool {
        matches!(self, Self::TooSlow | Self::Flood)
    }
}

#[derive(Clone)]
pub(crate) struct Failure<E> {
    pub(crate) input: E,
    pub(crate) fault: Fault,
    pub(crate) printed: String,
}

impl<E: Exercise> Failure<E> {
    /// The input, its right answer and the program's, each after the catalogue entry of its name.
    pub(crate) fn comparison(&self) -> Vec<(&'static str, String)> {
        let mut parts = vec![
            ("judge-input", written::<E>(&self.input.words())),
            ("judge-expected", written::<E>(&self.input.answer())),
        ];
        if let Fault::WrongAnswer(got) = &self.fault {
            parts.push(("judge-got", written::<E>(got)));
        }
        parts
    }
}

pub(super) struct Trials<'a, E> {
    runnable: Runnable,
    control: &'a Control,
    /// `None` until the first run has shown how long the program takes to start.
    limit: Option<Duration>,
    tried: HashMap<E, Option<Failure<E>>>,
}

impl<'a, E: Exercise> Trials<'a, E> {
    pub(super) fn new(runnable: Runnable, control: &'a Control) -> Self {
        Self { runnable, control, limit: None, tried: HashMap::new() }
    }

    pub(super) fn count(&self) -> usize {
        self.tried.len()
    }

    /// The first in their order, whichever run ends first.
    pub(super) fn first_failure(
        &mut self,
        mut inputs: impl Iterator<Item = E>,
    ) -> Result<Option<Failure<E>>, Problem> {
        let at_once =
            std::thread::available_parallelism().map_or(1, |it| it.get().min(MOST_AT_ONCE));
        loop {
            let batch = Vec::from_iter(inputs.by_ref().take(at_once));
            self.try_all(&batch)?;
            let failure = batch.iter().find_map(|input| self.tried[input].clone());
            if failure.is_some() || batch.is_empty() {
                return Ok(failure);
            }
        }
    }

    /// `None` where it gave none. After a run that did not end, no more are made.
    pub(super) fn answers(&mut self, inputs: &[E]) -> Result<Vec<Option<Words>>, Problem> {
        let mut answers = Vec::new();
        for input in inputs {
            answers.push(
                match self.first_failure([input.clone()].into_iter())?.map(|it| it.fault) {
                    None => Some(input.answer()),
                    Some(Fault::WrongAnswer(words)) => Some(words),
                    Some(Fault::Crashed(_)) => None,
                    Some(Fault::TooSlow | Fault::Flood) => break,
                },
            );
        }
        Ok(answers)
    }

    fn try_all(&mut self, batch: &[E]) -> Result<(), Problem> {
        let (start, this) = (Instant::now(), &*self);
        let outcomes: Vec<_> = std::thread::scope(|scope| {
            let new = batch.iter().filter(|input| !this.tried.contains_key(input));
            let runs =
                Vec::from_iter(new.map(|it| (it.clone(), scope.spawn(move || this.try_one(it)))));
            runs.into_iter()
                .map(|(input, run)| (input, run.join().expect("a run does not panic")))
                .collect()
        });
        self.limit.get_or_insert(LIMIT + 2 * start.elapsed().min(LIMIT));
        for (input, outcome) in outcomes {
            self.tried.insert(input, outcome?);
        }
        Ok(())
    }

    fn try_one(&self, input: &E) -> Result<Option<Failure<E>>, Problem> {
        let gap = if E::SIGNATURE.has_numbers { " " } else { "\n" };
        let text = format!("{}\n{}\n", input.header(), input.words().join(gap));
        let limit = self.limit.unwrap_or(FIRST_LIMIT);
        let Run { ending, out, err } =
            process::run(self.runnable.command(), &text, limit, self.control)?;
        let printed = self.runnable.answer_in(&out);
        let fault = match ending {
            Ending::TooSlow => Fault::TooSlow,
            Ending::Flood => Fault::Flood,
            Ending::Exited(status) if !status.success() => {
                Fault::Crashed(if err.trim().is_empty() {
                    status.to_string()
                } else {
                    shortened(&err)
                })
            }
            Ending::Exited(_) => match words_of(printed) {
                words if words == input.answer() => return Ok(None),
                words => Fault::WrongAnswer(words),
            },
        };
        let printed = if fault.is_unfinished() { shortened(printed) } else { printed.to_owned() };
        Ok(Some(Failure { input: input.clone(), fault, printed }))
    }
}

pub(super) fn written<E: Exercise>(words: &[String]) -> String {
    // What is no list, such as None, must not look like one.
    let is_list = words.is_empty() || words.iter().any(|word| word.parse::<i64>().is_ok());
    match E::SIGNATURE.has_numbers && is_list {
        true => shortened(&format!("[{}]", words.join(", "))),
        false => shortened(&words.join("\n")),
    }
}

/// Brackets, commas and quotes do no harm.
fn words_of(answer: &str) -> Words {
    list_words(answer).map(str::to_owned).collect()
}

/// Its start, where a compiler puts the cause, and its end, where Python does.
pub(super) fn shortened(text: &str) -> String {
    let text = text.trim();
    if text.len() <= MOST_CHARACTERS {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(MOST_CHARACTERS * 3 / 4)];
    format!("{start}\n…\n{}", &text[text.ceil_char_boundary(text.len() - MOST_CHARACTERS / 4)..])
}
