//! A first 4×4, filled in a few lit cells at a time.

use egui::Ui;

use super::answering::Answering;
use super::layout::{self, LessonFrame, Pressed};
use crate::engine::{Message, Tone, msg};
use crate::skyscrapers::explain::Move;
use crate::skyscrapers::model::{Cell, Clue, Grid, Side, Skyscrapers};
use crate::skyscrapers::picture::{ClueState, Picture};
use crate::ui::{text, tr, widgets};

const SOLUTION: [[u8; 4]; 4] = [[1, 2, 3, 4], [4, 3, 2, 1], [3, 1, 4, 2], [2, 4, 1, 3]];
const CLUES: [(Clue, u16); 4] = [
    (Clue::new(Side::Left, 0), 4),
    (Clue::new(Side::Left, 1), 1),
    (Clue::new(Side::Bottom, 1), 1),
    (Clue::new(Side::Bottom, 0), 3),
];

struct Part {
    /// The catalogue entry of the part's instructions.
    words: &'static str,
    /// The row and column of each cell to fill.
    cells: &'static [(u8, u8)],
    /// The clues to light, as indices into `CLUES`.
    clues: &'static [usize],
}

#[rustfmt::skip]
const PARTS: [Part; 6] = [
    Part { words: "grid-rising", cells: &[(0, 0), (0, 1), (0, 2), (0, 3)], clues: &[0] },
    Part { words: "grid-ones", cells: &[(1, 0), (3, 1)], clues: &[1, 2] },
    Part { words: "grid-last-four", cells: &[(2, 2)], clues: &[] },
    Part { words: "grid-order", cells: &[(2, 0), (3, 0)], clues: &[3] },
    Part { words: "grid-once", cells: &[(1, 1), (2, 1), (2, 3)], clues: &[] },
    Part { words: "grid-rest", cells: &[(1, 2), (1, 3), (3, 2), (3, 3)], clues: &[] },
];

pub(super) struct FirstGrid {
    puzzle: Skyscrapers,
    filled: Grid<bool>,
    answering: Answering,
    /// Why the last value was not taken.
    refusal: Option<Message>,
}

fn height(cell: Cell) -> u8 {
    SOLUTION[usize::from(cell.row)][usize::from(cell.column)]
}

impl Part {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(|&(row, column)| Cell::new(row, column))
    }
}

impl FirstGrid {
    pub(super) fn new() -> Self {
        let mut puzzle = Skyscrapers::new(4, 4).expect("the size is within the limits");
        CLUES.into_iter().for_each(|(clue, value)| puzzle.set_clue(clue, value).expect("it fits"));
        Self {
            puzzle,
            filled: Grid::from_fn(4, |_| false),
            answering: Answering::default(),
            refusal: None,
        }
    }

    /// Shows the grid and its words. Returns whether the learner goes on to a game.
    pub(super) fn show(&mut self, ui: &mut Ui) -> bool {
        let open_cell = |part: &Part| part.cells().find(|&cell| !self.filled[cell]);
        let done = PARTS.iter().take_while(|part| open_cell(part).is_none()).count();
        let next = PARTS.get(done).and_then(|part| Some((part, open_cell(part)?)));
        let mut frame = LessonFrame::new(ui);
        let pressed =
            frame.buttons(ui, ("lesson-game", next.is_none()), next.map(|_| "lesson-show"));
        if next.is_some() {
            self.answering.pad(ui, &mut frame, &self.puzzle);
        }
        let mut picture = Picture::new(&self.puzzle);
        self.puzzle
            .cells()
            .for_each(|cell| picture.cells[cell].value = self.filled[cell].then(|| height(cell)));
        if let Some((part, _)) = next {
            part.cells().for_each(|cell| picture.cells[cell].lit = true);
            part.clues
                .iter()
                .for_each(|&index| picture.clue(CLUES[index].0).state = ClueState::Used);
        }
        let shown = next
            .filter(|_| pressed == Some(Pressed::Help))
            .map(|(_, cell)| Move::Fill((cell, height(cell))));
        if let Some(Move::Fill((cell, value))) =
            self.answering.board(ui, &frame, &picture).or(shown)
        {
            self.filled[cell] |= value == height(cell);
            let mut neighbours = self.puzzle.ruleset().neighbours(cell);
            let is_twice = neighbours.any(|other| self.filled[other] && height(other) == value);
            self.refusal = (!self.filled[cell])
                .then(|| msg!("grid-wrong", value = value, is_twice = is_twice));
        }
        frame
            .words(ui, next.map_or("grid-done", |(part, _)| part.words), |ui| self.words(ui, done));
        pressed == Some(Pressed::Onward)
    }

    /// Shows what is to be done after `done` parts.
    fn words(&self, ui: &mut Ui, done: usize) {
        let caption = tr!("panel-step", number = PARTS.len().min(done + 1), total = PARTS.len());
        layout::heading(ui, &caption, &tr!("grid-title"));
        let Some(part) = PARTS.get(done) else {
            return layout::reply(ui, Tone::Good, &msg!("grid-done"));
        };
        if done == 0 {
            text::sentence(ui, &tr!("grid-rules"));
        }
        widgets::card(ui, |ui| text::sentence(ui, &tr!(part.words)));
        let no_cell = self.answering.lacks_cell.then(|| msg!("exercise-no-cell"));
        if let Some(objection) = no_cell.as_ref().or(self.refusal.as_ref()) {
            layout::reply(ui, Tone::Doubtful, objection);
        }
        if done > 0 {
            text::note(ui, tr!("grid-rules"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Control;
    use crate::skyscrapers::search::Verdict;

    #[test]
    fn the_parts_fill_the_only_solution() {
        let verdict = FirstGrid::new().puzzle.solve(&Control::default());
        assert_eq!(verdict, Ok(Verdict::Unique(Grid::from_fn(4, height))));
        let mut cells = Vec::from_iter(PARTS.iter().flat_map(Part::cells));
        cells.sort();
        assert!(cells.into_iter().eq(Cell::all(4)));
    }
}
