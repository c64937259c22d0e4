//! The lessons on clues and on parks. The learner rearranges one row until its clues are met.

use egui::{Key, PointerButton, Pos2, Ui};

use super::first_grid::FirstGrid;
use super::layout::{self, LessonFrame, Pressed};
use super::topic::Topic;
use super::{CourseEvent, CourseProgress, Lesson};
use crate::engine::{Tone, msg};
use crate::skyscrapers::model::PARK;
use crate::skyscrapers::picture::Street;
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::setting::Request;
use crate::ui::keys::{Press, Queue};
use crate::ui::{Surface, say, text, tr, widgets};

struct RowTask {
    /// The catalogue entries of what is said before the row's clues are met, and after.
    words: [&'static str; 2],
    start: [u8; 4],
    clues: [Option<usize>; 2],
    /// One order that meets the clues.
    answer: [u8; 4],
}

#[rustfmt::skip]
const CLUE_TASKS: &[RowTask] = &[
    RowTask { words: ["street-all", "street-all-met"], start: [2, 1, 3, 4], clues: [Some(4), None], answer: [1, 2, 3, 4] },
    RowTask { words: ["street-one", "street-one-met"], start: [1, 2, 3, 4], clues: [Some(1), None], answer: [4, 2, 3, 1] },
    RowTask { words: ["street-both", "street-both-met"], start: [4, 2, 3, 1], clues: [Some(3), Some(2)], answer: [1, 2, 4, 3] },
];

#[rustfmt::skip]
const PARK_TASKS: &[RowTask] = &[
    RowTask { words: ["street-park", "street-park-met"], start: [2, PARK, 1, 3], clues: [Some(3), None], answer: [1, PARK, 2, 3] },
    RowTask { words: ["street-park-first", "street-park-first-met"], start: [1, 3, 2, PARK], clues: [Some(1), Some(3)], answer: [PARK, 3, 2, 1] },
];

#[derive(Clone, Copy)]
enum RowInput {
    Step(isize),
    Choose,
}

pub(super) struct OpeningLesson {
    topic: Topic,
    tasks: &'static [RowTask],
    /// How many of the tasks are behind the learner.
    done: usize,
    street: Street,
    cursor: Option<usize>,
    /// The place whose building waits for another to change places with.
    chosen: Option<usize>,
    inputs: Queue<RowInput>,
    /// What follows the rows, in the first lesson.
    grid: Option<FirstGrid>,
    game: Request,
}

impl RowTask {
    fn street(&self) -> Street {
        Street { values: self.start.into(), clues: self.clues }
    }
}

impl OpeningLesson {
    pub(super) fn of_clues() -> Self {
        Self { grid: Some(FirstGrid::new()), ..Self::of(Topic::Clues, CLUE_TASKS, 4) }
    }

    pub(super) fn of_parks() -> Self {
        Self::of(Topic::Parks, PARK_TASKS, 3)
    }

    fn of(topic: Topic, tasks: &'static [RowTask], heights: u8) -> Self {
        let (street, game) =
            (tasks[0].street(), Request { heights, ..Request::new(4, Grade::Easy) });
        Self {
            topic,
            tasks,
            done: 0,
            street,
            cursor: None,
            chosen: None,
            inputs: Queue::default(),
            grid: None,
            game,
        }
    }

    fn row(&mut self, ui: &mut Ui, task: &RowTask) -> Option<Pressed> {
        let is_met = self.street.is_met();
        let onward = if self.is_game_next() { "lesson-game" } else { "lesson-next" };
        let mut frame = LessonFrame::new(ui);
        let pressed = frame.buttons(ui, (onward, is_met), (!is_met).then_some("lesson-show"));
        frame.board(ui, |ui, surface| self.board(ui, surface));
        frame.words(ui, task.words[0], |ui| {
            let caption = tr!("panel-step", number = self.done + 1, total = self.tasks.len());
            layout::heading(ui, &caption, &say(&self.topic.title()));
            text::sentence(ui, &tr!(task.words[0]));
            if is_met {
                return layout::reply(ui, Tone::Good, &msg!(task.words[1]));
            }
            widgets::card(ui, |ui| {
                for (is_right, clue, count) in self.street.readings() {
                    text::announced(
                        ui,
                        tr!("street-reading", is_right = is_right, clue = clue, count = count),
                    );
                }
                text::note(ui, tr!("street-how"));
            });
        });
        pressed
    }

    fn is_game_next(&self) -> bool {
        self.done + 1 == self.tasks.len() && self.grid.is_none()
    }

    fn board(&mut self, ui: &mut Ui, surface: &Surface) {
        let (stage, count) = (surface.stage(Default::default()), self.street.values.len());
        let plots = Vec::from_iter((0..count).map(|place| self.street.plot(place, &stage)));
        let place_at = |point: Pos2| plots.iter().position(|plot| plot.x_range().contains(point.x));
        let dragged = self.drag(surface, &place_at);
        if let Some(place) = surface.clicked(PointerButton::Primary).and_then(place_at) {
            self.cursor = Some(place);
            self.inputs.push(RowInput::Choose);
        }
        let meaning = |press: Press| match press.arrow() {
            Some([step, 0]) => Some(RowInput::Step(step)),
            _ => (press.key == Key::Space).then_some(RowInput::Choose),
        };
        match (self.inputs.next(ui.ctx(), meaning), self.cursor) {
            (Some(RowInput::Step(step)), cursor) => {
                self.cursor =
                    Some(cursor.map_or(0, |it| it.saturating_add_signed(step).min(count - 1)))
            }
            (Some(RowInput::Choose), _) => {
                match (*self.cursor.get_or_insert(0), self.chosen.take()) {
                    (place, Some(other)) => self.street.values.swap(place, other),
                    (place, None) => self.chosen = Some(place),
                }
            }
            _ => {}
        }
        surface.paint(ui, &self.street.scene(dragged.or(self.chosen.map(|it| (it, 0.0))), &stage));
        let words = |place: usize| {
            let (height, is_chosen) = (self.street.values[place], self.chosen == Some(place));
            [
                tr!("street-place", number = place + 1),
                tr!("street-holds", height = height, is_chosen = is_chosen),
            ]
        };
        (0..count).for_each(|place| _ = surface.describe(ui, plots[place], || words(place)));
        self.cursor.into_iter().for_each(|place| surface.cursor(ui, plots[place], || words(place)));
    }

    /// Gives the place whose building is being dragged, and how far. Dropped, it changes places.
    fn drag(
        &mut self,
        surface: &Surface,
        place_at: &dyn Fn(Pos2) -> Option<usize>,
    ) -> Option<(usize, f32)> {
        let [origin, now] = surface.held()?;
        if surface.response.drag_started() {
            (self.chosen, self.cursor) = (place_at(origin), None);
        }
        if surface.response.drag_stopped() {
            self.street.values.swap(self.chosen.take()?, place_at(now)?);
        }
        self.chosen.filter(|_| surface.response.dragged()).map(|place| (place, now.x - origin.x))
    }
}

impl Lesson for OpeningLesson {
    fn show(&mut self, ui: &mut Ui, _: CourseProgress) -> Option<CourseEvent> {
        let Some(task) = self.tasks.get(self.done) else {
            return self.grid.as_mut()?.show(ui).then_some(CourseEvent::Game(self.game));
        };
        match self.row(ui, task)? {
            Pressed::Help => self.street.values = task.answer.into(),
            Pressed::Onward if self.is_game_next() => {
                return Some(CourseEvent::Game(self.game));
            }
            Pressed::Onward => {
                self.done += 1;
                self.tasks.get(self.done).into_iter().for_each(|next| self.street = next.street());
            }
        }
        self.chosen = None;
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_starts_unmet_and_its_answer_meets_it() {
        for task in CLUE_TASKS.iter().chain(PARK_TASKS) {
            assert!(
                !task.street().is_met()
                    && Street { values: task.answer.into(), ..task.street() }.is_met()
            );
        }
    }
}
