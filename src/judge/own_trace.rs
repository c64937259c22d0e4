//! A learner's run as a trace, so that it is played, stepped and presented as a method's is. A step
//! is a line.

use super::OwnRun;
use crate::code::{Datum, RecordedStep};
use crate::engine::{Argument, Heading, Message, Moment, Outcome, Outline, Pace, Trace, msg};
use crate::scene::{Illustrated, PrintRoom, Scene, Stage};

/// The most variables that a step's sentence names, and the most characters of each value.
const MOST_NAMED: (usize, usize) = (3, 60);

impl OwnRun {
    /// The variables that a step has changed.
    fn changes(&self, index: usize) -> Vec<(&str, &Datum)> {
        static START: RecordedStep = RecordedStep { line: 0, variables: Vec::new(), printed: 0 };
        let steps = &self.record.steps;
        steps[index].changes_since(index.checked_sub(1).map_or(&START, |it| &steps[it])).collect()
    }
}

impl Trace for OwnRun {
    fn len(&self) -> usize {
        self.record.steps.len()
    }

    fn heading(&self, index: usize) -> Heading {
        let title = msg!("judge-in-line", line = self.record.steps[index].line);
        Heading { rule: "line", title, place: String::new() }
    }

    fn sentence(&self, index: usize) -> Message {
        // The first step would also name the function's arguments, which come before its own.
        let changes = self
            .changes(index)
            .into_iter()
            .rev()
            .take(if index == 0 { 1 } else { MOST_NAMED.0 })
            .rev();
        let assignment = |(name, value): (&str, &Datum)| {
            format!(
                "{name} = {}",
                crate::text::excerpt_of(&value.written(self.language()), MOST_NAMED.1)
            )
        };
        let changes = Vec::from_iter(changes.map(assignment));
        msg!(
            "own-step",
            line = self.record.steps[index].line,
            count = changes.len(),
            changes = Argument::all_of(changes)
        )
    }

    fn outline(&self) -> Outline {
        let Some((step, _)) = self.fault() else { return Outline::default() };
        // Only a comparison tells where the data goes wrong. A crash may come long after that.
        let difference = self.variable().and_then(|it| it.comparison.difference());
        let is_compared = difference.is_some_and(|it| it.step == step && !it.is_omission);
        let chapters = [(0, msg!("own-chapter-before")), (step, msg!("own-chapter-after"))];
        Outline::new(self.len(), chapters.into_iter().filter(|_| is_compared), vec![step], None)
    }

    fn fault_title(&self) -> Option<Message> {
        let differs = self.variable().is_some_and(|it| it.comparison.difference().is_some());
        self.fault()
            .map(|_| if differs { msg!("own-first-difference") } else { self.finding.title() })
    }

    fn opening(&self) -> Message {
        msg!("own-opening")
    }

    fn outcome(&self) -> Outcome {
        let closing = self.diagnosis().map_or(self.finding.title(), |it| it.sentence);
        Outcome { tone: self.finding.tone(), verdict: self.finding.title(), aside: None, closing }
    }

    fn answer(&self) -> Option<String> {
        None
    }

    fn weight(&self, index: usize) -> f32 {
        let changes = self.changes(index);
        let changes_a_list = index > 0 && changes.iter().any(|it| it.1.list().is_some());
        if changes_a_list { 0.8 } else { 0.25 * f32::from(!changes.is_empty()) }
    }

    fn pace(&self, index: usize) -> Pace {
        Pace { motion: 0.0, rest: 0.45 + self.weight(index) }
    }
}

impl Illustrated for OwnRun {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.picture(moment.begun, stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        self.answers_picture(stage)
    }

    fn printed_result(&self, room: PrintRoom) -> Scene {
        let stage = Stage::new(room.size, &crate::scene::Palette::PRINT, Default::default());
        self.answers_picture(&stage)
    }
}
