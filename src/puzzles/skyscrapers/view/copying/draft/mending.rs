//! What each key and click does to a draft.

use egui::Key;

use super::{Draft, DraftPen};
use crate::skyscrapers::model::{Cell, Constraint, Site, Skyscrapers};
use crate::skyscrapers::play::Symbol;
use crate::skyscrapers::view::editor::pens;
use crate::skyscrapers::view::input::{self, EditPen, Input};
use crate::ui::keys::Press;

pub(in crate::puzzles::skyscrapers::view::copying) enum Keystroke {
    Board(Input),
    Pass,
    RubOut,
    /// Swaps an entry and a given. Where there is no digit, takes up the pen for marks or puts it
    /// down, as in Play.
    SwapOwnerOrPen,
}

pub(in crate::puzzles::skyscrapers::view::copying) fn meaning(
    press: Press,
    puzzle: &Skyscrapers,
) -> Option<Keystroke> {
    let as_in_edit =
        || input::meaning_in_edit(press, puzzle, EditPen::Numbers).map(Keystroke::Board);
    match press.key {
        // On a French keyboard, these share their keys with digits.
        _ if press.digit.is_some() => as_in_edit(),
        Key::Space | Key::Comma => Some(Keystroke::Pass),
        Key::Period | Key::Minus => {
            Some(Keystroke::Board(Input::Put { symbol: Symbol::Erase, other: false }))
        }
        Key::Backspace => Some(Keystroke::RubOut),
        Key::M => Some(Keystroke::SwapOwnerOrPen),
        Key::Enter | Key::Escape => None,
        _ => as_in_edit(),
    }
}

impl Draft {
    pub(in crate::puzzles::skyscrapers::view::copying) fn apply(&mut self, stroke: Keystroke) {
        let cell = self.cursor.and_then(Site::cell);
        match stroke {
            Keystroke::Pass => self.pass(),
            Keystroke::RubOut => self.rub_out(),
            Keystroke::SwapOwnerOrPen => match cell {
                Some(cell) if self.is_filled(cell) || !self.has_pens => self.swap_owner(cell),
                _ if !self.has_pens => {}
                _ if self.pen() == DraftPen::Marks => self.take_up(DraftPen::Digits),
                _ => self.take_up(DraftPen::Marks),
            },
            Keystroke::Board(input) => self.take(input, cell),
        }
    }

    fn take(&mut self, input: Input, cell: Option<Cell>) {
        let is_marking = self.pen() == DraftPen::Marks;
        // Shift swaps digits and marks, but the right button marks whatever the pen. Typed digits
        // stay digits, since a French keyboard needs Shift for them.
        let as_mark = match input {
            _ if !self.has_pens => false,
            Input::Digit { other, .. } | Input::Put { other, .. } => is_marking != other,
            Input::Pad { other, .. } => is_marking || other,
            _ => false,
        };
        match (input, cell.filter(|_| as_mark)) {
            (Input::Move(step), _) => {
                self.go_to(input::moved(self.cursor, step, &self.whole(), true))
            }
            (Input::Digit { digit: digit @ 1.., .. }, Some(cell)) => self.toggle_mark(cell, digit),
            (Input::Digit { digit, .. }, _) => self.type_digit(digit),
            (Input::Put { symbol, .. } | Input::Pad { symbol, .. }, marked) => {
                match (symbol, marked) {
                    (Symbol::Value(value), Some(cell)) => self.toggle_mark(cell, value),
                    (Symbol::Value(value), None) => self.put(Some(value)),
                    (Symbol::Erase, Some(_)) => self.rub_out(),
                    (Symbol::Erase, None) => self.put(None),
                    (Symbol::Building, _) => {}
                }
            }
            (Input::NextParity | Input::NextSign(_), _) => self.draw(EditPen::Numbers, input),
            _ => {}
        }
    }

    /// A click on the board. `is_on_sign` says that it hit the place of a sign, and not only the
    /// cell beside that.
    pub(in crate::puzzles::skyscrapers::view::copying) fn click(
        &mut self,
        click: Input,
        is_on_sign: bool,
    ) {
        let Input::Click { site: Some(site), mark, beside, other } = click else { return };
        self.go_to(Some(site));
        let Site::Cell(cell) = site else { return };
        let hits_sign =
            is_on_sign && beside.is_some_and(|it| self.is_known(Constraint::Less(cell, it)));
        match self.pen() {
            pen if hits_sign || pen == DraftPen::Signs => self.draw(EditPen::Signs, click),
            DraftPen::Parity => self.draw(EditPen::Parity, click),
            _ if !other => {}
            _ if self.is_filled(cell) || !self.has_pens => self.swap_owner(cell),
            _ => {
                mark.filter(|&it| self.marks_in(cell).contains(it))
                    .inspect(|&it| self.toggle_mark(cell, it));
                self.lend_pen_for_marks();
            }
        }
    }

    /// Changes a sign, or an odd or even mark, as Edit would.
    fn draw(&mut self, pen: EditPen, input: Input) {
        let before = self.whole();
        let Some(after) = pens::edited(pen, input, self.cursor, &before) else { return };
        for (one, other) in [(&before, &after), (&after, &before)] {
            for changed in one.constraints().filter(|&it| other.value_of(it).is_none()) {
                self.annotate(changed, after.value_of(changed).is_some());
            }
        }
    }

    fn swap_owner(&mut self, cell: Cell) {
        self.set_entry(cell, !self.is_entry(cell));
    }
}
