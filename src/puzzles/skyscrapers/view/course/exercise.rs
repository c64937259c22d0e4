//! One exercise on screen: the learner finds a move, with help in stages.

use egui::{Modifiers, Ui};

use super::super::adviser::Walk;
use super::super::input;
use super::super::show_flat;
use super::answering::Answering;
use super::layout::{self, LessonFrame};
use crate::engine::{Message, Tone, msg};
use crate::skyscrapers::explain::{Move, Practice, Ruling};
use crate::skyscrapers::model::{Site, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::ui::widgets::{self, Keypad, PadKey};
use crate::ui::{keys, say, text};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Help {
    None,
    Line,
    Cell,
    Shown,
}

pub(super) struct Exercise {
    practice: Practice,
    answering: Answering,
    help: Help,
    objection: Option<Message>,
    /// The step that was found or shown.
    made: Option<Walk>,
}

impl Exercise {
    pub(super) fn new(practice: Practice, help: Help) -> Self {
        let mut answering = Answering::default();
        answering.strikes = Some(matches!(practice.model_move(), Move::Strike(_)));
        Self { practice, answering, help, objection: None, made: None }
    }

    pub(super) fn is_over(&self) -> bool {
        self.made.is_some()
    }

    /// The catalogue entry of the button for more help, while there is any.
    pub(super) fn help_label(&self) -> Option<&'static str> {
        (!self.is_over()).then_some(if self.help == Help::Cell {
            "lesson-show"
        } else {
            "lesson-help"
        })
    }

    pub(super) fn help_more(&mut self) {
        let has_place = !matches!(self.practice.model_move(), Move::CountParks(_));
        self.objection = None;
        self.help = match self.help {
            Help::None if has_place && !self.practice.step.houses().is_empty() => Help::Line,
            Help::None | Help::Line if has_place => Help::Cell,
            _ => Help::Shown,
        };
        if self.help == Help::Shown {
            self.made = Some(Walk::of_step(self.practice.step.clone(), &self.practice.puzzle));
        }
    }

    /// What a rule's exercise asks for.
    pub(super) fn task(&self) -> Message {
        match self.practice.model_move() {
            Move::Fill(_) => msg!("exercise-fill", rule = self.practice.step.rule()),
            Move::Strike(_) => msg!("exercise-strike"),
            Move::Tick(_) => msg!("exercise-tick"),
            Move::CountParks(_) => {
                let puzzle = &self.practice.puzzle;
                msg!("exercise-count", size = puzzle.size(), heights = puzzle.heights())
            }
        }
    }

    fn place(&self) -> Option<Site> {
        match self.practice.model_move() {
            Move::Fill((cell, _)) | Move::Strike((cell, _)) => Some(Site::Cell(cell)),
            Move::Tick(clue) => Some(Site::Clue(clue)),
            Move::CountParks(_) => None,
        }
    }

    /// Shows the task with any help and objection, or once it is over, the step that was made.
    /// `preface` is what was done before the task.
    pub(super) fn words(
        &mut self,
        ui: &mut Ui,
        caption: &str,
        preface: Option<String>,
        task: &Message,
    ) {
        if let Some(walk) = &mut self.made {
            // The step brings its own title.
            text::note(ui, caption);
            if self.help != Help::Shown {
                layout::reply(ui, Tone::Good, &msg!("exercise-right"));
            }
            return walk.show(ui, layout::figure_room(ui));
        }
        layout::heading(ui, caption, &say(&self.practice.step.kind().title()));
        preface.iter().for_each(|words| text::sentence(ui, words));
        let help = match (self.help, self.place()) {
            (Help::Cell, Some(Site::Cell(cell))) => {
                Some(msg!("exercise-at-cell", cell = cell.to_string()))
            }
            (Help::Cell, _) => Some(msg!("exercise-at-clue")),
            (Help::Line, _) => Some(msg!("exercise-lit")),
            _ => None,
        };
        // As one paragraph, so that a low panel does not scroll the task away to show the help.
        let words = Vec::from_iter([task].into_iter().chain(&help).map(say)).join("\n");
        widgets::card(ui, |ui| text::sentence(ui, &words));
        let no_cell = self.answering.lacks_cell.then(|| msg!("exercise-no-cell"));
        if let Some(objection) = no_cell.as_ref().or(self.objection.as_ref()) {
            layout::reply(ui, Tone::Doubtful, objection);
        }
    }

    /// Shows the keys and the board. Returns whether the learner has just found a move.
    pub(super) fn board(&mut self, ui: &mut Ui, frame: &mut LessonFrame) -> bool {
        let (puzzle, step) = (&self.practice.puzzle, &self.practice.step);
        if let Some(walk) = &mut self.made {
            walk_board(ui, frame, walk, puzzle);
            return false;
        }
        let mut made = None;
        match self.practice.model_move() {
            Move::CountParks(_) => made = frame.keys(ui, None, |ui, pad| count(ui, pad, puzzle)),
            Move::Tick(_) => {}
            _ => self.answering.pad(ui, frame, puzzle),
        }
        let mut picture = Picture::of_position(puzzle, step.position());
        if self.place().is_some() {
            picture.list_all_candidates();
        }
        if self.help >= Help::Line {
            step.light(&mut picture);
        }
        match self.place().filter(|_| self.help == Help::Cell) {
            Some(Site::Cell(cell)) => picture.cells[cell].changed = true,
            Some(Site::Clue(clue)) => picture.clue(clue).changed = true,
            None => {}
        }
        made.or(self.answering.board(ui, frame, &picture)).is_some_and(|made| self.judge(made))
    }

    fn judge(&mut self, made: Move) -> bool {
        let position = self.practice.step.position();
        let objection = match (made, self.practice.model_move()) {
            (Move::Tick(_), Move::Tick(_)) | (Move::CountParks(_), _) => None,
            (Move::Tick(_), _) | (_, Move::Tick(_) | Move::CountParks(_)) => return false,
            (Move::Fill(candidate) | Move::Strike(candidate), _) => {
                (!position.is_open(candidate)).then(|| msg!("exercise-no-candidate"))
            }
        };
        self.objection = objection.or_else(|| match self.practice.ruling(made) {
            Ruling::Right(step) => {
                self.made = Some(Walk::of_step(*step, &self.practice.puzzle));
                None
            }
            Ruling::Unproved => Some(msg!("exercise-unproved")),
            Ruling::Wrong => Some(match made {
                Move::Fill(_) => msg!("exercise-wrong-fill"),
                Move::Strike(_) => msg!("exercise-wrong-strike"),
                Move::Tick(_) => msg!("exercise-wrong-tick"),
                Move::CountParks(_) => msg!("exercise-wrong-count"),
            }),
        });
        self.is_over()
    }
}

/// Draws the board for the walk's current step. The arrow keys go through the steps, and U unfolds
/// one.
pub(super) fn walk_board(ui: &mut Ui, frame: &LessonFrame, walk: &mut Walk, puzzle: &Skyscrapers) {
    frame
        .board(ui, |ui, surface| show_flat(ui, surface, &walk.picture(puzzle), Default::default()));
    if keys::go_to_board(ui.ctx()) {
        let taken = |press| input::meaning(press, puzzle).filter(|&input| walk.take(input));
        keys::take(ui.ctx(), taken);
    }
}

fn count(ui: &mut Ui, pad: Keypad, puzzle: &Skyscrapers) -> Option<Move> {
    let key = |count: u8| PadKey::new(count.to_string(), count.to_string());
    let chosen =
        pad.show(ui, &Vec::from_iter((0..=puzzle.size()).map(key))).map(|(index, _)| index as u8);
    let digit = |press: keys::Press| press.digit.filter(|_| press.modifiers == Modifiers::NONE);
    let typed = keys::are_free(ui.ctx()).then(|| keys::take(ui.ctx(), digit).pop()).flatten();
    chosen.or(typed).map(Move::CountParks)
}
