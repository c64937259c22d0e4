//! The pictures of a line from the side that go with a step's words.

use super::Step;
use super::folding::Run;
use crate::scene::{Paragraph, Scene, Stage, vec2};
use crate::skyscrapers::model::{House, Skyscrapers};
use crate::skyscrapers::picture::{Skyline, sketches, skylines};
use crate::skyscrapers::rules::{CaseSketch, Grade, Passage, Sketch};

/// The height that a paragraph's sketches keep, however many paragraphs have some: so much for
/// their caption and counts, and so much for each value.
const SKETCH_HEIGHT: [f32; 2] = [76.0, 16.0];

impl Step {
    /// The step's words as paragraphs, each with its sketches, which share the stage's height. A
    /// step with no sketches shows the line that it is made in.
    pub(crate) fn paragraphs(&self, puzzle: &Skyscrapers, stage: &Stage) -> Vec<Paragraph> {
        let passages = self.listed_passages(true);
        let figures = passages.iter().filter(|it| !it.sketches.is_empty()).count();
        let shares = figures.max(1) + usize::from(!self.proof().is_empty());
        let least = SKETCH_HEIGHT[0] + SKETCH_HEIGHT[1] * puzzle.values().len() as f32;
        // A list is scrolled anyway, so its sketches need not shrink for its words.
        let is_list = passages.iter().any(|it| it.kind().is_numbered());
        let height = (stage.size.y / shares as f32).max(if is_list {
            least
        } else {
            stage.size.y.min(least)
        });
        let share = Stage { size: vec2(stage.size.x, height), ..*stage };
        let mut line = (figures == 0).then(|| self.own_figure(puzzle, stage)).flatten();
        let paragraph = |passage: Passage| {
            let figure =
                sketches(&passage.sketches, &self.before, puzzle, &share).or_else(|| line.take());
            Paragraph { statement: passage.statement, figure }
        };
        passages.into_iter().map(paragraph).collect()
    }

    /// All the step's sketches as one figure, or else the line that it is made in.
    pub(crate) fn figure(&self, puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
        sketches(&self.sketches(), &self.before, puzzle, stage)
            .or_else(|| self.own_figure(puzzle, stage))
    }

    pub(super) fn sketches(&self) -> Vec<Sketch> {
        let passages = self.deduction.passages(&self.before);
        passages.into_iter().flat_map(|passage| passage.sketches).collect()
    }

    /// How one of the struck candidates would fail. It draws on no candidates, if the step does
    /// not.
    pub(super) fn example(&self) -> Option<CaseSketch> {
        let position = if self.holds_on_paper() { &self.before.on_paper() } else { &self.before };
        self.deduction.evidence.example(&self.deduction.effect, position)
    }

    /// The figure of a step whose words bring no sketch.
    fn own_figure(&self, puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
        if let Some(example) = self.example() {
            return sketches(&[Sketch::Case(example)], &self.before, puzzle, stage);
        }
        let (line, clues) = match (self.houses(), self.placed()) {
            _ if self.grade() >= Grade::Expert || self.deduction.is_contradiction() => return None,
            _ if self.deduction.evidence_as::<Run>().is_some() => return None,
            (&[line], _) if !self.clues().is_empty() => (line, self.clues()),
            // The street in which the step builds.
            (&[line @ House::Column(_)], [_]) => (line, &[][..]),
            (_, &[(cell, _)]) => (House::Row(cell.row), &[][..]),
            _ => return None,
        };
        let skyline = Skyline::after_step(puzzle, line, clues, [&self.before, &self.after()]);
        let skyline =
            if self.holds_on_paper() { skyline.without_idle_candidates() } else { skyline };
        Some(skylines(&[skyline], puzzle, stage))
    }
}
