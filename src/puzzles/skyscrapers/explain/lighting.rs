//! What a step lights and marks on the board.

use super::Step;
use super::folding::Run;
use super::trail::Trail;
use crate::skyscrapers::model::{PARK, Skyscrapers, Values};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::skyscrapers::rules::{CaseSketch, Grade, Highlights, Sketch, line, order};

impl Step {
    /// The board once the step is made, with only the candidates that it needs. `growth` runs from
    /// 0 to 1 as its buildings rise in turn.
    pub(crate) fn picture<'a>(&self, puzzle: &'a Skyscrapers, growth: f32) -> Picture<'a> {
        let mut picture = Picture::of_position(puzzle, &self.before);
        if self.deduction.is_contradiction() {
            self.mark_contradiction(&mut picture);
            return picture;
        }
        self.mark_effect(&mut picture);
        if let Some(trail) = Trail::of(self.proof()) {
            trail.draw(&mut picture);
            return picture;
        }
        self.light(&mut picture);
        if self.grade() == Grade::Hard {
            self.reopen_filled(&mut picture);
        }
        self.mark_evidence(&mut picture);
        // In an argument, a large digit is what is supposed. What it proves is the candidate that
        // is left.
        if *self.kind() == line::RULE {
            return picture;
        }
        let count = self.placed().len() as f32;
        for (turn, &(cell, value)) in self.placed().iter().enumerate() {
            let look = &mut picture.cells[cell];
            look.growth = (growth * count - turn as f32).clamp(0.0, 1.0);
            look.value = Some(value).filter(|_| look.growth > 0.0 || turn == 0);
        }
        picture
    }

    /// The board with every candidate, and with what the step changes but nothing that it supposes.
    pub(super) fn plain_picture<'a>(&self, puzzle: &'a Skyscrapers) -> Picture<'a> {
        let mut picture = Picture::of_position(puzzle, &self.before);
        self.mark_effect(&mut picture);
        self.light(&mut picture);
        picture.list_all_candidates();
        for (cell, values) in self.highlights().rings {
            picture.cells[cell].ringed = values & picture.cells[cell].marks;
        }
        self.reopen_filled(&mut picture);
        picture
    }

    /// Lists the candidates of each cell that the step fills, so that the reader sees what else
    /// could have stood there.
    pub(crate) fn reopen_filled(&self, picture: &mut Picture) {
        // All that a what-if fills is its assumption, which has no reason to check.
        for &(cell, value) in self.placed().iter().filter(|_| self.grade() < Grade::Master) {
            let (look, kept) = (&mut picture.cells[cell], Values::only(value));
            (look.lists_marks, look.marks, look.ringed) =
                (true, look.marks & look.denied | kept, kept);
            look.struck = self.before.candidates(cell) - kept;
        }
    }

    /// The board before the step, with every candidate, lit where the step is about to be made.
    pub(crate) fn question<'a>(&self, puzzle: &'a Skyscrapers) -> Picture<'a> {
        let mut picture = Picture::of_position(puzzle, &self.before);
        if self.reads_candidates() {
            picture.list_all_candidates();
        }
        self.light(&mut picture);
        picture
    }

    /// Shows where to look, and nothing of what is found there.
    pub(crate) fn light(&self, picture: &mut Picture) {
        // A what-if or a chain uses so much of the grid that lighting it all would point nowhere.
        let is_pointless = self.grade() == Grade::Master || !self.proof().is_empty();
        if is_pointless || self.houses().is_empty() && self.clues().is_empty() {
            self.deduction.effect.cells().for_each(|cell| picture.cells[cell].lit = true);
            return;
        }
        picture.lit_houses = self.houses().iter().copied().collect();
        self.clues().iter().for_each(|&clue| picture.clue(clue).state = ClueState::Used);
        self.signs.iter().for_each(|&sign| picture.flag(sign.into(), ClueState::Used));
    }

    /// Whether the step cannot be checked without candidates.
    pub(super) fn reads_candidates(&self) -> bool {
        self.grade() >= Grade::Hard || *self.kind() == order::RULE || !self.holds_on_paper()
    }

    pub(super) fn highlights(&self) -> Highlights {
        self.deduction.evidence.highlights(&self.deduction.effect, &self.before)
    }

    /// Shows the strikes, the cells that change, and the clues that are ticked off.
    fn mark_effect(&self, picture: &mut Picture) {
        for &(cell, value) in self.removed() {
            let look = &mut picture.cells[cell];
            look.struck |= Values::only(value);
            look.building |= value == PARK;
        }
        for cell in self.deduction.effect.cells() {
            let look = &mut picture.cells[cell];
            look.changed = true;
            // With several gone, the words speak of those that are left.
            if look.struck.has_several() {
                picture.list_candidates(cell);
            }
        }
        let ticks = self.ticks.iter().flat_map(|tick| &tick.effect.ticked);
        for &clue in self.ticked().iter().chain(ticks) {
            let is_own = self.ticked().contains(&clue) && (self.is_tick() || self.turn.is_some());
            let look = picture.clue(clue);
            (look.ticked, look.changed) = (true, is_own);
        }
    }

    /// Shows the candidates that the step reasons from, and what it supposes.
    fn mark_evidence(&self, picture: &mut Picture) {
        if self.deduction.evidence_as::<Run>().is_some() {
            return;
        }
        if self.reads_candidates() {
            let line = if let &[house] = self.houses() { Some(house) } else { None };
            let cells = line.into_iter().flat_map(|house| self.before.cells_of(house));
            cells
                .chain(self.removed().iter().map(|it| it.0))
                .for_each(|it| picture.list_candidates(it));
        }
        self.highlight(picture);
        let only_case = match &self.sketches()[..] {
            [Sketch::Case(case)] => Some(case.clone()),
            [] if self.turn.is_none() => self.example(),
            _ => None,
        };
        only_case.inspect(|case| self.draw_case(case, picture));
    }

    /// Marks the place of the contradiction that the step is.
    pub(super) fn mark_contradiction(&self, picture: &mut Picture) {
        self.highlight(picture);
        picture.broken_houses = self.houses().iter().copied().collect();
        self.clues().iter().for_each(|&clue| picture.clue(clue).state = ClueState::Broken);
        self.signs.iter().for_each(|&sign| picture.flag(sign.into(), ClueState::Broken));
        for &house in self.houses() {
            self.before.cells_of(house).for_each(|cell| picture.list_candidates(cell));
        }
        if let [Sketch::Case(case)] = &self.sketches()[..] {
            self.draw_case(case, picture);
        }
    }

    /// Writes in all that a case forces in its line, and counts what its clue would see.
    fn draw_case(&self, case: &CaseSketch, picture: &mut Picture) {
        case.clue.inspect(|&clue| picture.count_along(clue, case.counted.clone()));
        if let Some(candidate) = case.example {
            return picture.suppose(candidate);
        }
        let cells = self.before.cells_of(case.house).zip(case.forced.iter().copied());
        for ((cell, forced), (&left, &stressed)) in cells.zip(case.cells.iter().zip(&case.stressed))
        {
            let look = &mut picture.cells[cell];
            match forced {
                _ if self.before.placed(cell).is_some() => {}
                Some(value) => picture.suppose((cell, value)),
                None if look.lists_marks => {}
                // A cell with both kinds of strike would seem to have nothing left.
                None if !look.struck.is_empty() => look.ringed |= stressed & left,
                None => {
                    look.denied |= look.marks - left;
                    look.ringed |= stressed & left;
                }
            }
        }
    }

    fn highlight(&self, picture: &mut Picture) {
        let highlights = self.highlights();
        let are_groups = !highlights.squares.is_empty();
        for (cell, values) in highlights.rings {
            if self.reads_candidates() || !values.is_empty() {
                picture.list_candidates(cell);
            }
            let look = &mut picture.cells[cell];
            look.ringed |= if look.lists_marks { Values::NONE } else { values & look.marks };
            look.lit |= are_groups;
        }
        for (cell, values) in highlights.squares {
            picture.list_candidates(cell);
            let look = &mut picture.cells[cell];
            look.ringed |= values & look.marks;
            look.is_second = true;
        }
        highlights.denied.into_iter().for_each(|candidate| picture.deny(candidate));
        highlights.supposed.into_iter().for_each(|candidate| picture.suppose(candidate));
        highlights.labels.into_iter().for_each(|(cell, kind)| picture.label(cell, kind));
        picture.lit_houses = highlights.lit.unwrap_or(picture.lit_houses);
        picture.second_houses = highlights.second_houses;
        picture.broken_houses = highlights.broken_houses;
        if let Some(cell) = highlights.broken_cell {
            picture.list_candidates(cell);
            picture.cells[cell].broken = true;
        }
    }
}
