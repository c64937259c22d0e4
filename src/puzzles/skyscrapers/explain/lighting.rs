//! What a step lights and marks on the board.

use super::Step;
use crate::scene::{Paragraph, Scene, Stage, vec2};
use crate::skyscrapers::model::{House, PARK, Skyscrapers, Values};
use crate::skyscrapers::picture::{ClueState, Picture, Skyline, sketches, skylines};
use crate::skyscrapers::rules::what_if::Proof;
use crate::skyscrapers::rules::{Deduction, Grade, Passage, Position, Sketch};

/// The height that a paragraph's sketches keep, however many paragraphs have some.
const SKETCH_HEIGHT: f32 = 150.0;

impl Step {
    /// The board once the step is made. `growth` runs from 0 to 1 as its buildings rise in turn.
    pub(crate) fn picture<'a>(&self, puzzle: &'a Skyscrapers, growth: f32) -> Picture<'a> {
        // The other cells keep the candidates that the step reasons from.
        let mut picture = Picture::of_position(puzzle, &self.before);
        if self.deduction.is_contradiction() {
            mark_contradiction(&self.deduction, &self.before, &mut picture);
            return picture;
        }
        if !self.removed().is_empty() || self.grade() > Grade::Easy {
            puzzle
                .cells()
                .for_each(|cell| picture.cells[cell].marks = self.before.candidates(cell));
        }
        self.light(&mut picture);
        self.mark(&mut picture);
        let count = self.placed().len() as f32;
        for (turn, &(cell, value)) in self.placed().iter().enumerate() {
            let look = &mut picture.cells[cell];
            look.growth = (growth * count - turn as f32).clamp(0.0, 1.0);
            look.value = Some(value).filter(|_| look.growth > 0.0 || turn == 0);
        }
        picture
    }

    /// Lists the candidates of each cell that the step fills, for a step that a player
    /// has yet to make. The reader must see what else could have stood there.
    pub(crate) fn reopen_filled(&self, picture: &mut Picture) {
        // All that a what-if fills is its assumption, which has no reason to check.
        for &(cell, value) in self.placed().iter().filter(|_| self.grade() < Grade::Master) {
            let (look, kept) = (&mut picture.cells[cell], Values::only(value));
            (look.lists_marks, look.marks, look.ringed) = (true, kept, kept);
            look.struck = self.before.candidates(cell) - kept;
        }
    }

    /// Writes on the board what the step supposes, if it strikes by refuting one supposition: a
    /// what-if's assumption and where that breaks, or all that a single case forces in its line.
    pub(super) fn suppose(&self, picture: &mut Picture) {
        if !self.placed().is_empty() || self.deduction.is_contradiction() {
            return;
        }
        let sketches = || Vec::from_iter(self.passages().into_iter().flat_map(|it| it.sketches));
        let supposed = match (self.deduction.evidence_as::<Proof>(), self.removed()) {
            (Some(proof), &[assumption]) => {
                let broken = proof.breaks(&self.before);
                picture.broken_houses = std::mem::take(&mut picture.lit_houses);
                broken
                    .clues
                    .into_iter()
                    .for_each(|clue| picture.clue(clue).state = ClueState::Broken);
                vec![assumption]
            }
            (None, _) if let [case @ Sketch::Case { house, .. }] = &sketches()[..] => {
                let forced = picture.puzzle.ruleset().cells(*house).zip(case.forced());
                forced.filter_map(|(cell, value)| Some((cell, value?))).collect()
            }
            _ => return,
        };
        for (cell, value) in supposed.into_iter().filter(|it| self.before.placed(it.0).is_none()) {
            let look = &mut picture.cells[cell];
            (look.value, look.supposed, look.lists_marks) = (Some(value), true, true);
        }
    }

    /// The board before the step, lit where it is about to be made.
    pub(crate) fn question<'a>(&self, puzzle: &'a Skyscrapers) -> Picture<'a> {
        let mut picture = Picture::of_position(puzzle, &self.before);
        self.light(&mut picture);
        picture
    }

    /// Shows where to look, and nothing of what is found there.
    pub(crate) fn light(&self, picture: &mut Picture) {
        // A master's step uses so much of the grid that lighting it all would point nowhere.
        if self.grade() == Grade::Master || self.houses().is_empty() {
            self.deduction.effect.cells().for_each(|cell| picture.cells[cell].lit = true);
            return;
        }
        picture.lit_houses = self.houses().iter().copied().collect();
        self.clues().iter().for_each(|&clue| picture.clue(clue).state = ClueState::Used);
        self.signs.iter().for_each(|&sign| picture.flag(sign.into(), ClueState::Used));
    }

    /// Shows the evidence and the strikes.
    fn mark(&self, picture: &mut Picture) {
        for &(cell, value) in self.removed() {
            let look = &mut picture.cells[cell];
            look.struck |= Values::only(value);
            look.marks = self.before.candidates(cell) - look.struck;
            look.building |= value == PARK;
        }
        self.deduction.effect.cells().for_each(|cell| picture.cells[cell].changed = true);
        let ticks = self.ticks.iter().flat_map(|tick| &tick.effect.ticked);
        for &clue in self.ticked().iter().chain(ticks) {
            let is_own = self.ticked().contains(&clue);
            let look = picture.clue(clue);
            look.ticked = true;
            look.changed = is_own;
        }
        highlight(&self.deduction, &self.before, picture);
        if let Some(proof) = self.deduction.evidence_as::<Proof>() {
            let broken = proof.breaks(&self.before);
            picture.lit_houses = broken.houses;
            broken.signs.into_iter().for_each(|sign| picture.flag(sign.into(), ClueState::Used));
            broken.clues.into_iter().for_each(|clue| picture.clue(clue).state = ClueState::Used);
        }
    }

    /// The step's words as paragraphs, each with its sketches, which share the stage's height. A
    /// step with no sketches shows the line that it is made in.
    pub(crate) fn paragraphs(&self, puzzle: &Skyscrapers, stage: &Stage) -> Vec<Paragraph> {
        let passages = self.passages();
        let figures = passages.iter().filter(|it| !it.sketches.is_empty()).count();
        let height = (stage.size.y / figures.max(1) as f32).max(stage.size.y.min(SKETCH_HEIGHT));
        let share = Stage { size: vec2(stage.size.x, height), ..*stage };
        let mut line = (figures == 0)
            .then(|| self.line_figure(puzzle, stage).or_else(|| self.new_building(puzzle, stage)))
            .flatten();
        let paragraph = |passage: Passage| {
            let figure =
                sketches(&passage.sketches, &self.before, puzzle, &share).or_else(|| line.take());
            Paragraph { words: passage.words, figure }
        };
        passages.into_iter().map(paragraph).collect()
    }

    /// All the step's sketches as one figure, or else the line that it is made in.
    pub(crate) fn figure(&self, puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
        let all = Vec::from_iter(self.passages().into_iter().flat_map(|it| it.sketches));
        sketches(&all, &self.before, puzzle, stage).or_else(|| self.line_figure(puzzle, stage))
    }

    /// The street in which the step builds, if it fills just one cell and is no what-if.
    fn new_building(&self, puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
        let (&[(cell, _)], true) = (self.placed(), self.grade() < Grade::Master) else {
            return None;
        };
        let is_by_column = self.houses() == [House::Column(cell.column)];
        let line = if is_by_column { House::Column(cell.column) } else { House::Row(cell.row) };
        Some(skylines(
            &[Skyline::after_step(puzzle, line, &[], [&self.before, &self.after()])],
            puzzle,
            stage,
        ))
    }

    /// The line from the side, if the step reasons from the clues of one line alone.
    fn line_figure(&self, puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
        let &[line] = self.houses() else { return None };
        if self.clues().is_empty()
            || self.grade() == Grade::Master
            || self.deduction.is_contradiction()
        {
            return None;
        }
        let skyline =
            Skyline::after_step(puzzle, line, self.clues(), [&self.before, &self.after()]);
        Some(skylines(&[skyline], puzzle, stage))
    }
}

fn highlight(deduction: &Deduction, position: &Position, picture: &mut Picture) {
    let highlights = deduction.evidence.highlights(position);
    for (cell, values) in highlights.rings {
        let look = &mut picture.cells[cell];
        look.marks = position.candidates(cell) - look.struck;
        look.ringed |= values & look.marks;
    }
    for (cell, value) in highlights.denied {
        let look = &mut picture.cells[cell];
        look.marks = position.candidates(cell) - look.struck;
        look.denied |= Values::only(value);
    }
    highlights.broken_cell.into_iter().for_each(|cell| picture.cells[cell].broken = true);
    picture.links = highlights.links;
}

/// Marks the place of a contradiction.
pub(super) fn mark_contradiction(found: &Deduction, position: &Position, picture: &mut Picture) {
    let uses = found.uses(position);
    picture.broken_houses = uses.houses;
    uses.clues.into_iter().for_each(|clue| picture.clue(clue).state = ClueState::Broken);
    uses.signs.into_iter().for_each(|sign| picture.flag(sign.into(), ClueState::Broken));
    highlight(found, position, picture);
}
