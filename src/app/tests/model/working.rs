//! Each kind of work that the user does, and is then owed.

use egui::{Event, Key, Modifiers, RawInput};

use super::tokens::{COLLECTED, FIRST_CLUE, IN_A_SLOT, Token};
use super::world::{World, entry};
use crate::app::App;
use crate::app::copying::CopyingStage;
use crate::app::tab::IncomingPuzzle;
use crate::document::Document;
use crate::puzzles::skyscrapers::{Clue, Side};
use crate::puzzles::view::{Action, Mode};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::ui::keys::DIGITS;

fn blank(title: &str, kind: Kind, side: usize) -> Document {
    let puzzle = match kind {
        Kind::Skyscrapers => format!("Skyscrapers(size: {side})"),
        Kind::GravityBomb => format!("GravityBomb(board: {:?})", vec![".".repeat(side); side]),
        Kind::Asteroids => format!("Asteroids(asteroids: {:?})", vec![1; 40 * side]),
    };
    Document::from_ron(&entry(title, &puzzle)).unwrap()
}

impl World {
    /// The next number that nothing of this name has had.
    fn number(&mut self, name: &str) -> usize {
        let count = self.counts.entry(name.into()).or_default();
        std::mem::replace(count, *count + 1)
    }

    fn owe(&mut self, token: Token) {
        self.log.push(format!("{token:?}"));
        self.owed.insert(token);
    }

    fn apply(&mut self, mode: Mode, action: Action) {
        let tab = self.copies[0].tabs.front_mut();
        tab.mode = mode;
        tab.apply(action, &self.ctx);
    }

    fn document(&self) -> Document {
        self.copies[0].tabs.front().document().clone()
    }

    pub(super) fn make_move(&mut self) {
        let Document { title, puzzle, progress, .. } = self.document();
        let number = self.number(&title);
        let slot = number / IN_A_SLOT;
        if slot < puzzle.as_dyn().slots() {
            self.owe(Token::Move(title, number));
            let writes = vec![(slot, progress.sheet.get(slot) | 1 << (number % IN_A_SLOT))];
            self.apply(Mode::Play, Action::Write { writes, extends_last: false });
        }
    }

    /// In the last column, which the next smaller size cuts off.
    pub(super) fn set_clue(&mut self) {
        let AnyPuzzle::Skyscrapers(mut grid) = self.document().puzzle else { return };
        let mut places = Side::ALL.into_iter().map(|side| Clue::new(side, grid.size() - 1));
        let Some(place) = places.find(|&it| grid.clue(it).is_none()) else { return };
        let value = FIRST_CLUE + self.number("#clue") as u16;
        grid.set_clue(place, value).unwrap();
        self.owe(Token::Clue(value));
        self.apply(Mode::Edit, Action::Edit { puzzle: grid.into(), extends_last: false });
    }

    pub(super) fn make_stroke(&mut self) {
        let (document, word) = (self.document(), self.number("#stroke"));
        self.owe(Token::Stroke(word.to_string()));
        let unfinished = format!("{} {word}", document.unfinished());
        let puzzle = document.puzzle;
        self.apply(Mode::Edit, Action::EditUnfinished { puzzle, unfinished, extends_last: false });
    }

    /// To another size, and then perhaps back, by Undo or by a second change.
    pub(super) fn resize(&mut self) {
        let before = self.document().puzzle;
        let (side, way_back) = (self.random.usize(3..8), self.random.u8(..3));
        self.log.push(format!("resize to {side}, way back {way_back}"));
        let resized = before.resized_like(&blank("", before.kind(), side).puzzle);
        let has_changed = resized != before;
        self.apply(Mode::Edit, Action::Resize(resized));
        match way_back {
            0 => {
                self.apply(Mode::Edit, Action::Resize(self.document().puzzle.resized_like(&before)))
            }
            1 if has_changed => self.copies[0].tabs.front_mut().step(false),
            _ => {}
        }
    }

    pub(super) fn collect(&mut self) {
        let title = format!("{COLLECTED} {}", self.number(COLLECTED));
        let App { dialogs, storage, .. } = &mut self.copies[0];
        dialogs.builder(storage).add(blank(&title, Kind::GravityBomb, 2)).unwrap();
        self.owe(Token::Collected(title));
    }

    /// More than are kept of those that were never begun.
    pub(super) fn generate_many_games(&mut self) {
        self.log.push("generate many games".into());
        for _ in 0..31 {
            let game = blank(&format!("Seed {}", self.number("#seed")), Kind::Skyscrapers, 3);
            IncomingPuzzle::generated(game, None).keep(&mut self.copies[0].storage);
        }
    }

    /// By real keys, into the first cells of a puzzle that is being copied in and has no work yet.
    pub(super) fn type_or_mend(&mut self) {
        let number = self.counts.get("#copied").copied().unwrap_or(0);
        let Some((copied, CopyingStage::Editing)) = self.copies[0].copying.current() else {
            return;
        };
        if copied.unsaved_work().is_some() {
            return;
        }
        let digits = [number / 16, number / 4, number].map(|it| (it % 4) as u8 + 1);
        let [a, b, c] = digits.map(|digit| DIGITS[usize::from(digit)]);
        let keys = match copied.copying.is_typed() {
            true => vec![Key::ArrowDown, a, b, c],
            false => vec![Key::ArrowRight, a, Key::ArrowRight, b, Key::ArrowRight, c],
        };
        let press = |key| {
            let modifiers = Modifiers::NONE;
            Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
        };
        let input =
            RawInput { events: keys.into_iter().map(press).collect(), ..Default::default() };
        self.ctx.run_ui(input, |ui| _ = copied.copying.show(ui)).textures_delta.clear();
        self.number("#copied");
        self.owe(Token::Copied(digits));
    }
}
