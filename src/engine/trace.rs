//! A solver's run as data: what the solver panel, the command line and export all read.

use serde_json::Value;

use super::{Language, Message, Outline, Statement, StatementKind};

/// How fast a person reads an argument while looking at its picture.
const WORDS_A_SECOND: f32 = 3.5;
/// The longest that playing rests on one step. Whoever needs more will pause.
const LONGEST_REST: f32 = 25.0;

/// Numbered steps and how they end. Every method is quick for any step, however long the run.
pub(crate) trait Trace: Send + Sync {
    fn len(&self) -> usize;

    /// The entry of step `index` (from 0) in the list of steps.
    fn heading(&self, index: usize) -> Heading;

    /// Why step `index` is made, in the terms of this board.
    fn sentence(&self, index: usize) -> Message;

    /// All that is said of step `index`, line by line. It may list more than the sentence does.
    fn statements(&self, index: usize) -> Vec<Statement> {
        vec![self.sentence(index).into()]
    }

    /// What step `index` is to the argument that the run makes, if the run lies inside a step.
    fn part_played(&self, _index: usize) -> StatementKind {
        StatementKind::Plain
    }

    /// The seconds that it takes to read step `index`, which is about the same in any language.
    fn reading_time(&self, index: usize) -> f32 {
        let statements = self.statements(index);
        let messages = statements.iter().flat_map(Statement::messages);
        let words: usize = messages.map(|it| Language::English.word_count(it)).sum();
        (words as f32 / WORDS_A_SECOND).min(LONGEST_REST)
    }

    fn outline(&self) -> Outline {
        Outline::default()
    }

    /// What the timeline calls the key step, if that is where the run goes wrong.
    fn fault_title(&self) -> Option<Message> {
        None
    }

    /// What is said before the first step.
    fn opening(&self) -> Message;

    fn outcome(&self) -> Outcome;

    /// The result in the problem's own notation, if there is one.
    fn answer(&self) -> Option<String>;

    /// Adds the fields of this kind of puzzle to the object that `explain --json` gives for the
    /// run.
    fn add_json(&self, _object: &mut Value) {}

    /// Adds the fields of this kind of puzzle to the object that `explain --json` gives for a step.
    fn add_step_json(&self, _index: usize, _language: Language, _object: &mut Value) {}

    /// The techniques that the run needs, in a run that has a choice of them.
    fn landmarks(&self) -> Vec<Landmark> {
        Vec::new()
    }

    /// The numbered things, such as asteroids, that the user can jump to in a long run.
    fn stops(&self) -> Option<Stops> {
        None
    }

    /// The step that is about the stop, such as an asteroid, at this index.
    fn step_of_stop(&self, _index: usize) -> usize {
        0
    }

    /// How much happens in a step, from 0 to 1. It is the height of its bar on the timeline.
    fn weight(&self, _index: usize) -> f32 {
        0.0
    }

    fn pace(&self, _index: usize) -> Pace {
        Pace { motion: 0.3, rest: 0.9 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Heading {
    /// The stable name that `explain --json` gives.
    pub(crate) rule: &'static str,
    pub(crate) title: Message,
    /// A few characters that say where, such as `r2`; may be empty.
    pub(crate) place: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stops {
    /// The label of the field that jumps to a stop, such as "Go to asteroid".
    pub(crate) label: Message,
    pub(crate) count: usize,
}

/// A technique, and the steps that take it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Landmark {
    pub(crate) title: Message,
    /// A word on how hard the technique is.
    pub(crate) aside: Message,
    pub(crate) steps: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) tone: Tone,
    /// A few words, such as "One solution".
    pub(crate) verdict: Message,
    /// A word beside the number of steps: the grade, or the method's cost.
    pub(crate) aside: Option<Message>,
    /// What is said after the last step.
    pub(crate) closing: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Good,
    Doubtful,
    Bad,
}

/// How long a step takes at normal speed, in seconds: it moves, then rests to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    pub(crate) motion: f32,
    pub(crate) rest: f32,
}

/// A point of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    /// How many steps have begun: 0 is the start, and `len` shows the last step.
    pub(crate) begun: usize,
    /// How far the latest step has moved, evenly in time from 0 to 1.
    pub(crate) phase: f32,
}

impl Moment {
    /// The still picture once `steps` steps are made.
    pub(crate) fn after(steps: usize) -> Self {
        Self { begun: steps, phase: 1.0 }
    }

    /// The index of the step on show.
    pub(crate) fn step(self) -> Option<usize> {
        self.begun.checked_sub(1)
    }

    pub(crate) fn eased(self) -> f32 {
        emath::easing::cubic_out(self.phase)
    }
}
