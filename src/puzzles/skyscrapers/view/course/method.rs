//! The nine moves of the beginner's method, on its own example.

use egui::Ui;

use super::super::adviser::Walk;
use super::super::show_flat;
use super::exercise::{Exercise, Help, walk_board};
use super::layout::{self, LessonFrame, Pressed};
use super::topic::{Section, Topic};
use super::{CourseEvent, CourseProgress, Lesson};
use crate::engine::{Argument, Control, Trace, msg};
use crate::scene::Icon;
use crate::skyscrapers::explain::TaughtMove;
use crate::skyscrapers::model::{Skyscrapers, words};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::setting::Request;
use crate::ui::{say, text, tr, widgets};

enum Stage {
    /// The opening page, which introduces the example.
    Words,
    Task(Box<Exercise>),
    Sequel(Box<Walk>),
}

pub(super) struct MethodLesson {
    puzzle: Skyscrapers,
    moves: Vec<TaughtMove>,
    index: usize,
    stage: Stage,
}

impl MethodLesson {
    pub(super) fn new(puzzle: &Skyscrapers) -> Self {
        let moves = puzzle.taught_moves(&Control::default()).expect("the example has one solution");
        Self { puzzle: puzzle.clone(), moves, index: 0, stage: Stage::Words }
    }

    fn words(&self, ui: &mut Ui, mut frame: LessonFrame) -> Option<Pressed> {
        let pressed = frame.buttons(ui, ("lesson-next", true), None);
        let start = self.moves[0].practice.step.position();
        let mut picture = Picture::of_position(&self.puzzle, start);
        picture.list_all_candidates();
        frame.board(ui, |ui, surface| show_flat(ui, surface, &picture, Default::default()));
        frame.words(ui, "opening", |ui| {
            layout::heading(ui, &say(&Section::Parks.title()), &say(&Topic::Method.title()));
            text::sentence(ui, &tr!("nine-words"));
        });
        pressed
    }

    fn go_on(&mut self) -> Option<CourseEvent> {
        let sequel = &self.moves[self.index].sequel;
        match self.stage {
            Stage::Words => {}
            Stage::Task(_) if sequel.len() > 1 => {
                let mut walk = Box::new(Walk::through(sequel.clone()));
                // The first step was the learner's own.
                walk.step_on();
                self.stage = Stage::Sequel(walk);
                return None;
            }
            _ if self.index + 1 == self.moves.len() => {
                return Some(CourseEvent::Game(Request {
                    heights: 4,
                    ..Request::new(5, Grade::Easy)
                }));
            }
            _ => self.index += 1,
        }
        self.set_task();
        None
    }

    fn set_task(&mut self) {
        let practice = self.moves[self.index].practice.clone();
        let help = if practice.step.houses().is_empty() { Help::None } else { Help::Line };
        self.stage = Stage::Task(Box::new(Exercise::new(practice, help)));
    }
}

impl Lesson for MethodLesson {
    fn show(&mut self, ui: &mut Ui, _: CourseProgress) -> Option<CourseEvent> {
        let (taught, total) = (&self.moves[self.index], self.moves.len());
        let saying = taught.turn.saying(taught.practice.step.position());
        let caption = tr!("nine-move", number = self.index + 1, total = total);
        let (mut frame, mut goes_back) = (LessonFrame::new(ui), false);
        let pressed = match &mut self.stage {
            Stage::Words => self.words(ui, frame),
            Stage::Task(exercise) => {
                let pressed =
                    frame.buttons(ui, ("lesson-next", exercise.is_over()), exercise.help_label());
                if pressed == Some(Pressed::Help) {
                    exercise.help_more();
                }
                exercise.board(ui, &mut frame);
                frame.words(ui, &format!("{caption} {}", exercise.is_over()), |ui| {
                    let filled = taught.before.iter().flat_map(|step| step.placed());
                    let made = Argument::all_of(filled.map(|&it| words::claim(it, true)));
                    let preface =
                        (!taught.before.is_empty()).then(|| tr!("nine-before", made = made));
                    let task = msg!("nine-task", saying = saying, task = exercise.task());
                    let task = if self.index == 0 { exercise.task() } else { task };
                    exercise.words(ui, &caption, preface, &task);
                    let back = widgets::quiet(tr!("nine-back")).icon(Icon::Left);
                    goes_back = self.index > 0 && ui.add(back).clicked();
                });
                pressed
            }
            Stage::Sequel(walk) => {
                let is_last = self.index + 1 == total && walk.is_at_end();
                let onward = if is_last { "lesson-game" } else { "lesson-next" };
                let pressed = frame.buttons(ui, (onward, true), None);
                walk_board(ui, &frame, walk, &self.puzzle);
                frame.words(ui, &caption, |ui| {
                    text::note(ui, format!("{caption} · {}", say(&taught.turn.name())));
                    walk.show(ui, layout::figure_room(ui));
                });
                pressed.filter(|_| !walk.step_on())
            }
        };
        if goes_back {
            self.index -= 1;
            self.set_task();
        }
        pressed.filter(|&it| it == Pressed::Onward).and_then(|_| self.go_on())
    }
}
