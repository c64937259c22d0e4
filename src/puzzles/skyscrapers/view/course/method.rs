//! The nine moves of the beginner's method, on its own example.

use egui::Ui;

use super::super::adviser::Walk;
use super::super::show_flat;
use super::exercise::{Exercise, Help, walk_board};
use super::layout::{self, Pressed};
use super::{CourseEvent, CourseProgress, Lesson};
use crate::engine::{Argument, Trace};
use crate::skyscrapers::explain::{TaughtMove, nine_moves};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::setting::Request;
use crate::ui::{say, text, tr, widgets};

enum Stage {
    /// The opening page, which explains the terms that the moves use.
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
        let moves = nine_moves(puzzle).expect("a test holds the script to the bundled example");
        Self { puzzle: puzzle.clone(), moves, index: 0, stage: Stage::Words }
    }

    fn words(&self, ui: &mut Ui) -> Option<Pressed> {
        let pressed = layout::words(ui, |ui| {
            let pressed = layout::buttons(ui, ("lesson-next", true), None);
            text::sentence(ui, &tr!("nine-words"));
            pressed
        });
        let start = self.moves[0].practice.step.position();
        let mut picture = Picture::of_position(&self.puzzle, start);
        picture.show_candidates(start);
        layout::board(ui, |ui, surface| show_flat(ui, surface, &picture, Default::default()));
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
        let rule = taught.practice.step.kind();
        let caption = tr!("nine-move", number = self.index + 1, title = rule.title());
        let mut goes_back = false;
        let pressed = match &mut self.stage {
            Stage::Words => self.words(ui),
            Stage::Task(exercise) => {
                let pressed = layout::words(ui, |ui| {
                    let pressed = layout::buttons(
                        ui,
                        ("lesson-next", exercise.is_over()),
                        exercise.help_label(),
                    );
                    text::card_title(ui, &caption);
                    ui.label(say(&rule.help()));
                    if !taught.before.is_empty() {
                        let made =
                            Argument::all_of(taught.before.iter().map(|step| step.summary()));
                        text::sentence(ui, &tr!("nine-before", made = made));
                    }
                    exercise.card(ui, &taught.task);
                    goes_back = self.index > 0 && widgets::link(ui, &tr!("nine-back")).clicked();
                    pressed
                });
                exercise.board(ui);
                if pressed == Some(Pressed::Help) {
                    exercise.help_more();
                }
                pressed
            }
            Stage::Sequel(walk) => {
                let is_last = self.index + 1 == total && walk.is_at_end();
                let pressed = layout::words(ui, |ui| {
                    let pressed = layout::buttons(
                        ui,
                        (if is_last { "lesson-game" } else { "lesson-next" }, true),
                        None,
                    );
                    text::card_title(ui, &caption);
                    widgets::card(ui, |ui| walk.show(ui, &self.puzzle));
                    pressed
                });
                walk_board(ui, walk, &self.puzzle);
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
