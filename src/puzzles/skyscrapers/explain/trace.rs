//! An explanation as the solver panel, the command line and export read it.

use serde_json::Value;

use super::explanation::Ending;
use super::folding::Singles;
use super::{Explanation, Step, json, lighting};
use crate::engine::{
    Heading, Landmark, Language, Message, Moment, Outcome, Pace, Tone, Trace, msg,
};
use crate::scene::{Illustrated, Paragraph, PrintRoom, Scene, Stage};
use crate::skyscrapers::model::{Skyscrapers, symbol_or_dot};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Grade, Passage, Rule, count_parks, order, tick_off};

/// The number of steps from one printed picture of the whole grid to the next. The pictures are for
/// a reader who has lost track of the candidates.
const STEPS_TO_A_GRID: usize = 12;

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
        moment.step().into_iter().for_each(|index| self.steps[index].suppose(&mut picture));
        if let Ending::Contradiction(found) = &self.ending
            && moment.begun == self.steps.len()
        {
            lighting::mark_contradiction(found, &self.end, &mut picture);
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
        let takes = |step: &Step, rule: &Rule| match step.deduction.evidence_as::<Singles>() {
            Some(Singles(run)) => run.iter().any(|deduction| deduction.rule == rule),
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
        Pace { motion, rest: if step.is_routine() { 0.7 } else { 1.6 } }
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

    /// The picture to print with a step, if any. A hard step gets one because it argues from
    /// candidates, which the reader cannot be expected to have kept.
    fn printed_step(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        let step = &self.steps[index];
        let picture = step.picture(&self.puzzle, 1.0);
        let is_due = (index + 1).is_multiple_of(STEPS_TO_A_GRID) && index + 3 < self.steps.len();
        let grid = is_due.then(|| picture.printed(room)).filter(|grid| room.holds(grid));
        let reads_candidates = step.grade() >= Grade::Hard || *step.kind() == order::RULE;
        grid.or_else(|| match step.houses() {
            _ if !reads_candidates => None,
            &[house] => Some(picture.printed_house(house, room)),
            _ => Some(picture.printed(room)),
        })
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
            Some(index) => self.steps[index].paragraphs(&self.puzzle, stage),
            None => vec![Paragraph { words: self.opening(), figure: None }],
        }
    }

    fn unfold(&self, index: usize) -> Option<Box<dyn Illustrated>> {
        Some(Box::new(self.unfolded(index)?))
    }

    fn says_all(&self, index: usize) -> bool {
        let step = &self.steps[index];
        step.deduction.evidence_as::<Singles>().is_some()
            || step.inside().is_none_or(|inside| inside.repeats)
    }

    fn condensed(&self) -> Option<Box<dyn Illustrated>> {
        Some(Box::new(self.folded()))
    }
}
