//! A wrong answer, compared with the right one.

use super::finding::{Finding, written};
use crate::contract::{CodingTask, Divergence, Words};
use crate::engine::{Control, Message, msg};
use crate::text::{clean, list_words};

#[derive(Clone)]
pub(crate) struct Mismatch {
    /// The right answer and any wrong one, each after its label.
    pub(crate) answers: Vec<(Message, String)>,
    pub(crate) divergence: Divergence,
    /// What seems to be the cause.
    pub(crate) cause: Option<Message>,
    /// Whether the answer came from a program, rather than being pasted by the user.
    pub(crate) is_of_program: bool,
}

impl Mismatch {
    /// The failing input of a finding, and where the program's answer leaves the method.
    pub(crate) fn of_finding<E: CodingTask>(finding: &Finding) -> Option<(E, Self)> {
        let failure = finding.failure()?;
        let input = E::from_words(&failure.input())?;
        let mismatch = match failure.got() {
            Some(got) => Self::of_answer(&input, &got, failure.slip()),
            None => Self::of_no_answer(&input, finding.title(), finding.remark()),
        };
        Some((input, mismatch))
    }

    fn of_answer<E: CodingTask>(input: &E, got: &[String], slip: Option<&str>) -> Self {
        Self {
            answers: vec![
                (msg!("judge-expected"), written(&input.answer())),
                (msg!("judge-got"), written(got)),
            ],
            divergence: input.divergence(got),
            cause: slip.map(|slip| msg!("judge-slip", slip = slip)),
            is_of_program: true,
        }
    }

    /// The mismatch for a program that gave no answer, as when it crashed or did not end. It points
    /// to the run's last step.
    fn of_no_answer<E: CodingTask>(input: &E, verdict: Message, cause: Option<Message>) -> Self {
        let steps = input.trace(0, &Control::default()).map_or(0, |trace| trace.len());
        Self {
            answers: vec![(msg!("judge-expected"), written(&input.answer()))],
            divergence: Divergence {
                step: steps.saturating_sub(1),
                sentence: verdict,
                place: None,
            },
            cause,
            is_of_program: true,
        }
    }

    /// Compares a pasted answer with the right one; `None` if it is right. One answer names a slip
    /// only if no other slip gives it too.
    pub(crate) fn of_pasted<E: CodingTask>(input: &E, got: &[String]) -> Option<Self> {
        let mut slips = Vec::from_iter(E::SLIPS.iter().filter(|it| (it.answer)(input) == got));
        slips.dedup_by_key(|it| it.name);
        let slip = (slips.len() == 1).then(|| slips[0].name);
        (input.answer() != got).then(|| {
            let mut mismatch = Self { is_of_program: false, ..Self::of_answer(input, got, slip) };
            mismatch.answers[1].0 = msg!("judge-pasted");
            mismatch
        })
    }
}

/// The text's items, if they could be an answer to this input. They may follow a label.
pub(crate) fn answer_in<E: CodingTask>(input: &E, text: &str) -> Option<Words> {
    let text = clean(text);
    let list = text.split_once(':').map_or(&*text, |(_, list)| list);
    let plain = |word: &str| word.trim_start_matches('+').to_uppercase();
    let words = Vec::from_iter(list_words(list).take(input.size() + 1).map(plain));
    (!list.trim().is_empty() && input.could_answer(&words)).then_some(words)
}
