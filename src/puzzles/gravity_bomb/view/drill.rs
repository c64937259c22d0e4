//! The drill: the player gives the number that each step of the counting method finds.

use egui::{Key, Modifiers, Ui, vec2};

use super::super::GravityBomb;
use super::super::counting::Counting;
use super::super::guess::drill_slots;
use super::super::run::BoardRun;
use crate::contract::view::ViewContext;
use crate::engine::{Moment, Trace, msg};
use crate::puzzles::drill::Drill;
use crate::scene::{Lens, Scene, Stage};
use crate::ui::keys::{Press, Queue};
use crate::ui::{arrange, text, tr, widgets};

/// The most digits that can be typed. No answer is longer, even on the largest board.
const MOST_DIGITS: usize = 7;

#[derive(Clone, Copy)]
enum Keystroke {
    Digit(u8),
    Erase,
    Answer,
}

pub(super) struct CountingDrill {
    pub(super) drill: Drill,
    pub(super) run: Counting,
    keystrokes: Queue<Keystroke>,
    typed: String,
}

impl CountingDrill {
    pub(super) fn new(board: &GravityBomb) -> Self {
        let (drill, run) = (Drill::new(drill_slots(board)), Counting::of(board));
        Self { drill, run, keystrokes: Queue::default(), typed: String::new() }
    }

    pub(super) fn scene(&self, stage: &Stage, tab: &ViewContext<GravityBomb>) -> (Scene, Lens) {
        let asked = self.drill.asked(&self.run, tab);
        let done = asked.unwrap_or(self.run.len());
        let lens = self.run.lens(Moment::after(done + usize::from(asked.is_some())), stage);
        (self.run.draw(Moment::after(done), asked.is_some(), stage), lens)
    }

    pub(super) fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        let asked = self.drill.asked(&self.run, tab);
        ui.add_enabled_ui(asked.is_some(), |ui| arrange::tray(ui, |ui| self.keypad(ui)));
        let meaning = |press: Press| match press.digit {
            _ if press.modifiers != Modifiers::NONE => None,
            Some(digit) => Some(Keystroke::Digit(digit)),
            None if press.key == Key::Backspace => Some(Keystroke::Erase),
            None => (press.key == Key::Enter).then_some(Keystroke::Answer),
        };
        match self.keystrokes.next(ui.ctx(), meaning).zip(asked) {
            Some((Keystroke::Digit(digit), _)) if self.typed.len() < MOST_DIGITS => {
                self.typed.push(char::from(b'0' + digit))
            }
            Some((Keystroke::Erase, _)) => _ = self.typed.pop(),
            Some((Keystroke::Answer, step)) => self.answer(step, tab),
            _ => {}
        }
    }

    fn keypad(&mut self, ui: &mut Ui) {
        let shown = if self.typed.is_empty() { "?" } else { &self.typed };
        let typed = egui::Label::new(text::bold(shown).size(18.0));
        ui.add_sized(vec2(72.0, 30.0), typed).accessible_name(tr!("bomb-typed", typed = shown));
        for digit in 0..10 {
            if ui.add(widgets::button(digit.to_string())).clicked() {
                self.keystrokes.push(Keystroke::Digit(digit));
            }
        }
        let erase = ui.add(widgets::button("←")).accessible_name(tr!("bomb-erase"));
        if erase.on_hover_text(tr!("bomb-erase")).clicked() {
            self.keystrokes.push(Keystroke::Erase);
        }
        if ui.add(widgets::primary(tr!("bomb-answer"))).clicked() {
            self.keystrokes.push(Keystroke::Answer);
        }
    }

    fn answer(&mut self, step: usize, tab: &mut ViewContext<GravityBomb>) {
        let Ok(answer) = std::mem::take(&mut self.typed).parse::<usize>() else { return };
        let objection =
            msg!("bomb-drill-wrong", answer = answer, rule = self.run.heading(step).rule);
        let is_wrong = answer != self.run.question(step).1;
        self.drill.answer(is_wrong.then_some(objection), &self.run, tab);
    }
}
