//! An explanation as the solver panel, the command line and export read it.

use serde_json::Value;

use super::explanation::Ending;
use super::folding::Run;
use super::trail::Trail;
use super::{Explanation, Step, json};
use crate::engine::{Heading, Landmark, Language, Message, Moment, Outcome, Outline, Pace};
use crate::engine::{Statement, StatementKind, Tone, Trace, msg};
use crate::scene::{Illustrated, Paragraph, PrintRoom, Scene, Stage};
use crate::skyscrapers::model::{Skyscrapers, symbol_or_dot};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Grade, Passage, Rule, count_parks, tick_off};

/// How long playing rests on a step that only writes down what the board shows, in seconds.
const ROUTINE_REST: f32 = 1.2;

impl Explanation {
    pub(crate) fn picture(&self, moment: Moment) -> Picture<'_> {
        self.picture_of(&self.puzzle, moment)
    }

    /// The board at this moment, as a picture that can outlive the explanation. `puzzle` must be
    /// the puzzle that is explained.
    pub(crate) fn picture_of<'a>(&self, puzzle: &'a Skyscrapers, moment: Moment) -> Picture<'a> {
        let start = self.steps.first().map_or(&self.end, |step| &step.before);
        let mut picture = match moment.step() {
            Some(index) => self.steps[index].picture(puzzle, moment.eased()),
            None => Picture::of_position(puzzle, start),
        };
        if let Some((trail, index)) = Trail::of(&self.steps).zip(moment.step()) {
            trail.draw_up_to(index, &mut picture);
        }
        match &self.ending {
            _ if moment.begun < self.steps.len() => {}
            Ending::Contradiction(found) => {
                picture.follow(&self.end);
                Step::new(found.clone(), self.end.clone()).mark_contradiction(&mut picture);
            }
            Ending::Solved => puzzle.clues().for_each(|(clue, _)| picture.clue(clue).ticked = true),
            // What is left in the open cells is all that logic has to say of them.
            Ending::Open if !self.steps.is_empty() => {
                picture.follow(&self.end);
                picture.list_all_candidates();
            }
            _ => {}
        }
        if let Some(certain) = &self.certain {
            let open = self.puzzle.cells().filter(|&cell| certain.placed(cell).is_none());
            open.for_each(|cell| picture.cells[cell].supposed = true);
        }
        picture
    }

    fn result(&self) -> Picture<'_> {
        let mut picture = Picture::new(&self.puzzle);
        self.puzzle.cells().for_each(|cell| picture.cells[cell].value = self.end.placed(cell));
        picture
    }
}

impl Trace for Explanation {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn heading(&self, index: usize) -> Heading {
        self.steps[index].heading()
    }

    fn sentence(&self, index: usize) -> Message {
        self.steps[index].sentence()
    }

    fn statements(&self, index: usize) -> Vec<Statement> {
        self.steps[index].statements()
    }

    fn part_played(&self, index: usize) -> StatementKind {
        Trail::of(&self.steps).map_or(StatementKind::Plain, |trail| trail.part_played(index))
    }

    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn opening(&self) -> Message {
        match &self.ending {
            Ending::Excerpt { opening, .. } => opening.clone(),
            _ => msg!(
                "sky-opening",
                parks = self.puzzle.parks(),
                marks = !self.puzzle.ruleset().parities().is_empty()
            ),
        }
    }

    fn outcome(&self) -> Outcome {
        let (tone, verdict, closing) = match &self.ending {
            Ending::Solved => (Tone::Good, "sky-one-solution", msg!("sky-closing-solved")),
            Ending::Open => {
                let open = self.puzzle.cells().count() - self.end.placed_count();
                (Tone::Doubtful, "sky-several-solutions", msg!("sky-closing-open", count = open))
            }
            Ending::Contradiction(found) => {
                let words = Passage::joined(found.passages(&self.end));
                (Tone::Bad, "sky-no-solution", msg!("sky-closing-flaw", flaw = words))
            }
            Ending::Refuted => (Tone::Bad, "sky-no-solution", msg!("sky-closing-refuted")),
            Ending::Excerpt { closing, .. } if self.certain.is_some() => {
                (Tone::Doubtful, "sky-under-assumption", closing.clone())
            }
            Ending::Excerpt { closing, .. } => (Tone::Good, "sky-inside-step", closing.clone()),
        };
        let aside = self.grade().map(|grade| grade.title());
        Outcome { tone, verdict: msg!(verdict), aside, closing }
    }

    fn answer(&self) -> Option<String> {
        let (size, end) = (self.puzzle.size(), &self.end);
        let words: Vec<String> = end.cells().map(|cell| symbol_or_dot(end.placed(cell))).collect();
        let rows: Vec<String> = words.chunks(size.into()).map(|row| row.join(" ")).collect();
        matches!(self.ending, Ending::Solved | Ending::Open).then(|| rows.join("\n"))
    }

    fn add_json(&self, object: &mut Value) {
        object["grade"] = self.grade().map(Grade::name).into();
    }

    fn add_step_json(&self, index: usize, language: Language, object: &mut Value) {
        json::add_step(&self.steps[index], language, object);
    }

    fn weight(&self, index: usize) -> f32 {
        let step = &self.steps[index];
        let rank = if step.is_routine() { 0 } else { step.grade() as u8 + 1 };
        f32::from(rank) / Grade::ALL.len() as f32
    }

    fn landmarks(&self) -> Vec<Landmark> {
        let takes = |step: &Step, rule: &Rule| match step.deduction.evidence_as::<Run>() {
            Some(run) => run.steps.iter().any(|step| step.kind() == rule),
            None => step.kind() == rule,
        };
        let is_whole = !matches!(self.ending, Ending::Excerpt { .. });
        let rules = Rule::all()
            .filter(|rule| is_whole && ![&count_parks::RULE, &tick_off::RULE].contains(rule));
        let landmarks = rules.map(|rule| Landmark {
            title: rule.title(),
            aside: rule.grade.title(),
            steps: (0..self.steps.len()).filter(|&index| takes(&self.steps[index], rule)).collect(),
        });
        let mut landmarks: Vec<_> =
            landmarks.filter(|landmark| !landmark.steps.is_empty()).collect();
        landmarks.reverse();
        landmarks
    }

    fn pace(&self, index: usize) -> Pace {
        let step = &self.steps[index];
        let motion = (0.2 + 0.1 * step.placed().len().max(1) as f32).min(1.5);
        let is_routine = step.is_routine() && step.turn.is_none();
        Pace { motion, rest: if is_routine { ROUTINE_REST } else { self.reading_time(index) } }
    }
}

impl Illustrated for Explanation {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.picture(moment).flat(stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        self.result().flat(stage)
    }

    fn printed_result(&self, room: PrintRoom) -> Scene {
        self.result().printed(room)
    }

    fn printed_step(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        self.printed_picture(index, room)
    }

    fn printed_statements(&self, index: usize) -> Vec<Statement> {
        let step = &self.steps[index];
        match step.deduction.evidence_as::<Run>() {
            Some(run) => run.printed(),
            None => step.statements(),
        }
    }

    fn printed_start(&self, room: PrintRoom) -> Option<Scene> {
        let mut picture = Picture::new(&self.puzzle);
        (picture.numbered, picture.names_regions) = (true, true);
        Some(picture.printed(room))
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        self.steps[moment.step()?].figure(&self.puzzle, stage)
    }

    fn paragraphs(&self, moment: Moment, stage: &Stage) -> Vec<Paragraph> {
        match moment.step() {
            Some(index) => {
                let mut paragraphs = self.steps[index].paragraphs(&self.puzzle, stage);
                if let Some(trail) = Trail::of(&self.steps) {
                    paragraphs[0].statement.note = trail.note(index);
                }
                paragraphs
            }
            None => {
                let is_whole = !matches!(self.ending, Ending::Excerpt { .. });
                let kind = if is_whole { StatementKind::Reminder } else { StatementKind::Plain };
                vec![Paragraph { statement: Statement::new(kind, self.opening()), figure: None }]
            }
        }
    }

    fn unfold(&self, index: usize) -> Option<Box<dyn Illustrated>> {
        Some(Box::new(self.unfolded(index)?))
    }

    fn condensed(&self) -> Option<Box<dyn Illustrated>> {
        Some(Box::new(self.folded()))
    }
}
