//! Making one move on a lesson's board, as in Play: choose a cell, and then a value.

use egui::Ui;

use super::super::input::{self, Input, Pen};
use super::super::{names, pad, show_flat};
use super::layout::LessonFrame;
use crate::skyscrapers::explain::Move;
use crate::skyscrapers::model::{PARK, Site, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::Symbol;
use crate::ui::keys::Queue;

#[derive(Default)]
pub(super) struct Answering {
    pub(super) cursor: Option<Site>,
    /// Whether a value is struck rather than written; `None` where nothing can be struck.
    pub(super) strikes: Option<bool>,
    inputs: Queue<Input>,
    /// Whether a value was given before any cell was chosen.
    pub(super) lacks_cell: bool,
}

impl Answering {
    pub(super) fn pad(&mut self, ui: &mut Ui, frame: &mut LessonFrame, puzzle: &Skyscrapers) {
        let clicked =
            frame.keys(ui, self.strikes.as_mut(), |ui, keys| pad::for_lesson(ui, keys, puzzle));
        clicked.into_iter().for_each(|input| self.inputs.push(input));
    }

    pub(super) fn board(
        &mut self,
        ui: &mut Ui,
        frame: &LessonFrame,
        picture: &Picture,
    ) -> Option<Move> {
        let puzzle = picture.puzzle;
        let input = frame.board(ui, |ui, surface| {
            let layout = show_flat(ui, surface, picture, Default::default());
            if let Some(cursor) = self.cursor {
                surface.cursor(ui, layout.site(cursor), || names::of(cursor, picture));
            }
            input::click(surface, &layout, puzzle).into_iter().for_each(|it| self.inputs.push(it));
            let is_ours = |input: &Input| !matches!(input, Input::GoTo(_) | Input::Ask(_));
            self.inputs.next(ui.ctx(), |press| input::meaning(press, puzzle).filter(is_ours))
        });
        self.take(input?, puzzle)
    }

    fn take(&mut self, input: Input, puzzle: &Skyscrapers) -> Option<Move> {
        self.lacks_cell = false;
        let (value, other) = match input {
            Input::Move(step) | Input::Stretch(step) => {
                self.cursor = input::moved(self.cursor, step, puzzle, false);
                return None;
            }
            Input::Toggle(Pen::Mark) => {
                self.strikes = self.strikes.map(|strikes| !strikes);
                return None;
            }
            Input::Click { site, mark, other, .. } => {
                self.cursor =
                    site.filter(|&it| it.cell().is_some() || puzzle.value_of(it).is_some());
                // The right button strikes a candidate at once.
                let struck =
                    self.cursor?.cell().zip(mark).filter(|_| other && self.strikes.is_some());
                return struck.map(Move::Strike).or(self.take(Input::Tick, puzzle));
            }
            Input::Tick => {
                let Site::Clue(clue) = self.cursor? else { return None };
                return Some(Move::Tick(clue));
            }
            Input::Put { symbol: Symbol::Building, .. } => (PARK, self.strikes == Some(false)),
            Input::Digit { digit, other } => (digit, other),
            Input::Put { symbol: Symbol::Value(value), other }
            | Input::Pad { symbol: Symbol::Value(value), other } => (value, other),
            _ => return None,
        };
        let cell = self.cursor.and_then(Site::cell);
        self.lacks_cell = cell.is_none();
        let strikes = self.strikes.is_some_and(|strikes| strikes != other);
        let candidate = Some((cell?, value)).filter(|_| puzzle.values().contains(value));
        candidate.map(if strikes { Move::Strike } else { Move::Fill })
    }
}
