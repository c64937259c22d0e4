//! The lesson on the words that all later ones use: lines, the names of cells, and candidates.

use egui::Ui;

use super::super::show_flat;
use super::layout::{self, LessonFrame};
use super::topic::Topic;
use super::{CourseEvent, CourseProgress, Lesson};
use crate::skyscrapers::model::{Cell, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Grade, Position};
use crate::skyscrapers::setting::Request;
use crate::ui::{say, text, tr};

/// The row, column and height of each building that the example has from the start.
const GIVENS: [(u8, u8, u8); 3] = [(0, 2, 3), (1, 0, 4), (3, 1, 2)];
/// The catalogue entries of the pages.
const PAGES: [&str; 3] = ["candidates-names", "candidates-small", "candidates-marks"];

pub(super) struct CandidatesLesson {
    puzzle: Skyscrapers,
    page: usize,
}

impl CandidatesLesson {
    pub(super) fn new() -> Self {
        let mut puzzle = Skyscrapers::new(4, 4).expect("the size is within the limits");
        for (row, column, height) in GIVENS {
            puzzle.set_given(Cell::new(row, column), Some(height)).expect("it fits");
        }
        Self { puzzle, page: 0 }
    }

    fn picture(&self) -> Picture<'_> {
        let position = Position::new(&self.puzzle);
        let mut picture = Picture::of_position(&self.puzzle, &position);
        if self.page > 0 {
            picture.list_all_candidates();
        }

        for cell in self.puzzle.cells() {
            picture.cells[cell].lit = self.page < 2 && (cell.row == 1 || cell.column == 2);
        }
        picture
    }
}

impl Lesson for CandidatesLesson {
    fn show(&mut self, ui: &mut Ui, _: CourseProgress) -> Option<CourseEvent> {
        let (mut frame, is_last) = (LessonFrame::new(ui), self.page + 1 == PAGES.len());
        let onward = if is_last { "lesson-game" } else { "lesson-next" };
        let pressed = frame.buttons(ui, (onward, true), None);
        frame.board(ui, |ui, surface| show_flat(ui, surface, &self.picture(), Default::default()));
        frame.words(ui, PAGES[self.page], |ui| {
            let caption = tr!("panel-step", number = self.page + 1, total = PAGES.len());
            layout::heading(ui, &caption, &say(&Topic::Candidates.title()));
            text::sentence(ui, &tr!(PAGES[self.page]));
        });
        pressed?;
        self.page += usize::from(!is_last);
        is_last.then(|| CourseEvent::Game(Request::new(5, Grade::Easy)))
    }
}
