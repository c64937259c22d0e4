//! A learner's run on one input: its verdict, its record, and where it goes wrong.

use std::sync::Arc;

use serde_json::Value;

use super::finding::{Fault, Finding, written};
use crate::code::{CodeLanguage, Record, RecordLimits, Repetition, Snapshot};
use crate::contract::{CodingTask, Comparison, DrawnVariable, Words, json_of};
use crate::engine::{Argument, Message, msg};
use crate::scene::{Scene, Stage};

#[derive(Clone)]
pub(crate) struct OwnRun {
    /// The verdict on this input alone.
    pub(crate) finding: Finding,
    pub(crate) record: Arc<Record>,
    language: Option<CodeLanguage>,
    /// Why there are no steps, if a tracer is to blame.
    hindrance: Option<Message>,
    expected: Words,
    /// What the program printed or returned.
    printed: String,
    is_within_limits: bool,
    repetition: Option<Arc<Repetition>>,
    pub(crate) variables: Arc<[DrawnVariable]>,
    /// The index of the variable that the user has asked to see.
    pub(crate) chosen: Option<usize>,
    answers: Arc<dyn Fn(&Stage) -> Scene + Send + Sync>,
}

/// What a run comes to, in a title and a sentence.
pub(crate) struct Diagnosis {
    pub(crate) title: Message,
    pub(crate) sentence: Message,
    /// The step that is to blame, with the few words that stand under its line.
    pub(crate) fault: Option<(usize, Message)>,
}

impl OwnRun {
    pub(super) fn new<E: CodingTask>(
        input: &E,
        finding: Finding,
        printed: String,
        (mut record, language): (Record, Option<CodeLanguage>),
        hindrance: Option<Message>,
    ) -> Self {
        let is_endless = finding.fault().is_some_and(Fault::may_be_endless) && record.is_cut;
        let repetition = is_endless.then(|| record.cut_to_first_rounds()).flatten().map(Arc::new);
        let (record, expected) = (Arc::new(record), input.answer());
        let got = match finding.failure() {
            Some(failure) => failure.got(),
            None => (finding.name() == "passed").then(|| expected.clone()),
        };
        let variables = input.drawn_variables(&record, got.as_deref()).into();
        let (is_within_limits, input) = (input.is_within_limits(), input.clone());
        let answers = Arc::new(move |stage: &Stage| input.answers_scene(got.as_deref(), stage));
        let chosen = None;
        Self {
            finding,
            record,
            language,
            hindrance,
            expected,
            printed,
            is_within_limits,
            repetition,
            variables,
            chosen,
            answers,
        }
    }

    pub(crate) fn variable(&self) -> Option<&DrawnVariable> {
        self.variables.get(self.chosen.unwrap_or(0))
    }

    /// The program's answer and the right one, each after its label, if the program has run.
    pub(crate) fn answers(&self) -> Vec<(Message, String)> {
        let right = written(&self.expected);
        match self.finding.failure().map(|it| it.got()) {
            Some(Some(got)) => {
                vec![(msg!("own-answer"), written(&got)), (msg!("own-right-answer"), right)]
            }
            Some(None) => vec![(msg!("own-right-answer"), right)],
            None => Vec::from_iter(
                (self.finding.name() == "passed").then(|| (msg!("own-answer"), right)),
            ),
        }
    }

    /// Whether the program has failed on an input that the original problem would never give.
    pub(crate) fn is_unfair(&self) -> bool {
        !self.is_within_limits && self.finding.failure().is_some()
    }

    /// What a reader must know to trust the run: that its record is short, or its input unfair.
    pub(crate) fn caveats(&self) -> impl Iterator<Item = Message> {
        let is_cut = self.record.is_cut && self.repetition.is_none();
        let cut = msg!("own-cut", steps = self.record.steps.len(), most = RecordLimits::MOST_STEPS);
        is_cut
            .then_some(cut)
            .into_iter()
            .chain(self.is_unfair().then(|| msg!("own-outside-limits")))
    }

    /// Gives `None` if the program has not run.
    pub(crate) fn diagnosis(&self) -> Option<Diagnosis> {
        let plain = |title, sentence| Some(Diagnosis { title, sentence, fault: None });
        if let Some(hindrance) = &self.hindrance {
            return plain(msg!("own-no-steps"), hindrance.clone());
        }
        let (record, last) = (&self.record, self.record.steps.len().checked_sub(1)?);
        let blamed = |step, title, sentence, note| {
            Some(Diagnosis { title, sentence, fault: Some((step, note)) })
        };
        let (role, comparison) = self
            .variable()
            .map_or(("", &Comparison::Unmatched), |it| (it.role.name(), &it.comparison));
        let is_right = self.finding.failure().is_none();
        let remark = || self.finding.remark().unwrap_or_else(|| self.finding.title());
        if let Some(repetition) = &self.repetition {
            let (lines, count) =
                (Argument::all_of(repetition.lines.iter().copied()), repetition.lines.len());
            let sentence = msg!("own-repeats", lines = lines, count = count);
            return blamed(
                repetition.start.min(last),
                msg!("own-endless"),
                sentence,
                msg!("own-note-endless"),
            );
        }
        match (self.finding.fault(), comparison) {
            (_, Comparison::Differs(it)) => blamed(
                it.step,
                it.title.clone(),
                it.sentence.clone(),
                msg!("own-note-parts", role = if it.is_omission { "undone" } else { role }),
            ),
            _ if record.is_cut => plain(msg!("own-start-only"), msg!("own-start-only-words")),
            (Some(Fault::Crashed(..)), _) => {
                let step = record
                    .steps
                    .iter()
                    .rposition(|it| Some(it.line) == self.finding.line())
                    .unwrap_or(last);
                let access = record.steps[step]
                    .bad_access(record.code_of(step), self.language == Some(CodeLanguage::Python));
                let said = || {
                    self.finding
                        .said()
                        .map_or(self.finding.title(), |it| msg!("verbatim", text = it.1))
                };
                let title = msg!("own-crash", line = record.steps[step].line);
                blamed(
                    step,
                    title,
                    access.clone().or(self.finding.remark()).unwrap_or_else(said),
                    access.unwrap_or(msg!("own-note-crash")),
                )
            }
            (Some(Fault::TooSlow { .. }), _) => {
                blamed(last, msg!("own-stuck"), remark(), msg!("own-note-stuck"))
            }
            (Some(Fault::ReturnsNothing { .. }), _) => {
                blamed(last, msg!("own-nothing"), remark(), msg!("own-note-nothing"))
            }
            (_, Comparison::Agrees) if is_right => {
                plain(msg!("own-right-here"), msg!("own-agrees", role = role))
            }
            (_, Comparison::Agrees) => blamed(
                last,
                msg!("own-answer-wrong"),
                msg!("own-agrees-but", role = role),
                msg!("own-note-answer"),
            ),
            _ if self.variables.iter().any(|it| it.comparison != Comparison::Unmatched) => {
                plain(msg!("own-not-compared"), msg!("own-not-compared-words"))
            }
            _ if is_right => plain(msg!("own-right-here"), msg!("own-other-way")),
            _ => plain(msg!("own-unmatched"), msg!("own-unmatched-words")),
        }
    }

    /// The step that is to blame, and the few words under its line.
    pub(super) fn fault(&self) -> Option<(usize, Message)> {
        self.diagnosis()?.fault
    }

    /// How many steps are made when the run is first shown.
    pub(crate) fn stop(&self) -> usize {
        self.fault().map_or(self.record.steps.len(), |(step, _)| step + 1)
    }

    /// The program after so many steps. Its fault is marked once the run has come to it.
    pub(crate) fn snapshot(&self, steps: usize) -> Snapshot<'_> {
        let fault = self.fault().filter(|it| it.0 < steps);
        let repeated = self.repetition.iter().filter(|_| fault.is_some()).flat_map(|it| &it.lines);
        let unrecorded = self.finding.line().filter(|_| self.record.steps.is_empty());
        let unrecorded = unrecorded.map(|line| (line - 1, self.finding.title()));
        Snapshot {
            passed: repeated.map(|line| line - 1).collect(),
            fault: fault
                .map(|(step, note)| (self.record.steps[step].line - 1, note))
                .or(unrecorded),
            ..self.record.snapshot(steps, self.language)
        }
    }

    pub(super) fn language(&self) -> Option<CodeLanguage> {
        self.language
    }

    /// The picture after so many steps. Until the variable has a value, one that came before it may
    /// stand in, as the counts do for the board.
    pub(super) fn picture(&self, steps: usize, stage: &Stage) -> Scene {
        let is_answer_wrong = self.finding.failure().is_some_and(|it| it.got().is_some());
        let Some(mut variable) = self.variable() else { return (self.answers)(stage) };
        if self.chosen.is_none() {
            if is_answer_wrong
                && steps == self.record.steps.len()
                && variable.comparison.difference().is_none()
            {
                return (self.answers)(stage);
            }
            let has_begun = |it: &&DrawnVariable| it.first_step < steps;
            let earlier = self
                .variables
                .iter()
                .filter(has_begun)
                .find(|it| it.comparison != Comparison::Unmatched);
            variable = Some(variable).filter(has_begun).or(earlier).unwrap_or(variable);
        }
        (variable.scene)(steps, stage)
    }

    pub(super) fn answers_picture(&self, stage: &Stage) -> Scene {
        (self.answers)(stage)
    }

    /// The reply of `trace`, but for its steps.
    pub(crate) fn json(&self) -> Value {
        let mut object = self.finding.json();
        object
            .as_object_mut()
            .into_iter()
            .for_each(|it| it.retain(|key, _| !matches!(&**key, "tests" | "slip")));
        object["expected"] = json_of(&self.expected);
        object["got"] = self.printed.as_str().into();
        object["cut"] = self.record.is_cut.into();
        object["printed"] = self.record.printed.as_str().into();
        let matched = self.variable().filter(|it| it.comparison != Comparison::Unmatched);
        object["variable"] = matched.map(|it| it.name.as_str()).into();
        object["parts"] =
            matched.and_then(|it| it.comparison.difference()).map(|it| it.step + 1).into();
        object["repeats"] = self.repetition.as_ref().map(|it| it.lines.clone()).into();
        object
    }
}
