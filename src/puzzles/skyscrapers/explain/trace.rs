//! An explanation as the solver panel, the command line and export read it.

use serde_json::{Value, json};

use super::explanation::Ending;
use super::{Explanation, lighting};
use crate::engine::{Heading, Message, Moment, Outcome, Pace, Tone, Trace, msg};
use crate::scene::{Illustrated, Scene, Stage};
use crate::skyscrapers::model::{Cell, PARK, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Contradiction, Grade};

impl Explanation {
    pub(crate) fn picture(&self, moment: Moment) -> Picture<'_> {
        self.picture_of(&self.puzzle, moment)
    }

    /// The same, to outlive the explanation: `puzzle` is the one that it explains.
    pub(crate) fn picture_of<'a>(&self, puzzle: &'a Skyscrapers, moment: Moment) -> Picture<'a> {
        let start = self.steps.first().map_or(&self.end, |step| &step.before);
        let mut picture = match moment.step() {
            Some(index) => self.steps[index].picture(puzzle, moment.eased()),
            None => Picture::of_position(puzzle, start),
        };
        if let Ending::Contradiction(found) | Ending::Disproved(found) = self.ending
            && moment.begun == self.steps.len()
        {
            lighting::mark_contradiction(found, &self.end, &mut picture);
        }
        if matches!(self.ending, Ending::Disproved(_)) {
            let open = self.puzzle.cells().filter(|&cell| start.placed(cell).is_none());
            open.for_each(|cell| picture.cells[cell].supposed = true);
        }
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
        match self.ending {
            Ending::Disproved(_) => msg!("sky-proof-opening"),
            _ => msg!("sky-opening", parks = self.puzzle.parks()),
        }
    }

    fn outcome(&self) -> Outcome {
        let worded = |found: Contradiction| found.sentence(&self.end);
        let (tone, verdict, closing) = match self.ending {
            Ending::Solved => (Tone::Good, "sky-one-solution", msg!("sky-closing-solved")),
            Ending::Open => {
                let open = self.puzzle.cells().count() - self.end.placed_count();
                (Tone::Doubtful, "sky-several-solutions", msg!("sky-closing-open", count = open))
            }
            Ending::Contradiction(found) => {
                (Tone::Bad, "sky-no-solution", msg!("sky-closing-flaw", flaw = worded(found)))
            }
            Ending::Refuted => (Tone::Bad, "sky-no-solution", msg!("sky-closing-refuted")),
            Ending::Disproved(found) => {
                (Tone::Bad, "sky-contradiction", msg!("sky-closing-proof", flaw = worded(found)))
            }
        };
        let aside = self.grade().map(|grade| grade.title());
        Outcome { tone, verdict: msg!(verdict), aside, closing }
    }

    fn answer(&self) -> Option<String> {
        let (size, end) = (self.puzzle.size(), &self.end);
        let word = |cell| match end.placed(cell) {
            Some(PARK) => "P".to_owned(),
            value => value.map_or(".".to_owned(), |height| height.to_string()),
        };
        let words: Vec<String> = end.cells().map(word).collect();
        let rows: Vec<String> = words.chunks(size.into()).map(|row| row.join(" ")).collect();
        matches!(self.ending, Ending::Solved | Ending::Open).then(|| rows.join("\n"))
    }

    fn add_json(&self, object: &mut Value) {
        object["grade"] = self.grade().map(Grade::name).into();
    }

    fn add_step_json(&self, index: usize, object: &mut Value) {
        let step = &self.steps[index];
        let triple = |&(cell, value): &(Cell, u8)| json!([cell.row + 1, cell.column + 1, value]);
        object["place"] = step.placed().iter().map(triple).collect();
        object["remove"] = step.removed().iter().map(triple).collect();
        object["uses"] = step.uses().into();
    }

    fn pace(&self, index: usize) -> Pace {
        let rest = if self.steps[index].is_routine() { 0.7 } else { 1.6 };
        Pace { motion: 0.3, rest }
    }
}

impl Illustrated for Explanation {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.picture(moment).flat(stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        let mut picture = Picture::new(&self.puzzle);
        self.puzzle.cells().for_each(|cell| picture.cells[cell].value = self.end.placed(cell));
        picture.flat(stage)
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        self.steps[moment.step()?].figure(&self.puzzle, stage)
    }

    fn unfold(&self, index: usize) -> Option<Box<dyn Illustrated>> {
        Some(Box::new(self.steps[index].proof(&self.puzzle)?))
    }
}
