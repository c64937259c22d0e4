//! The drill: the player gives the number that each step of the counting method finds.

use egui::{Align, Context, Key, Layout, Modifiers, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::super::GravityBomb;
use super::super::counting::Counting;
use super::super::guess::drill_slots;
use super::super::run::BoardRun;
use crate::contract::view::ViewContext;
use crate::engine::{Moment, Trace, msg};
use crate::puzzles::drill::Drill;
use crate::scene::{Lens, Scene, Stage, Weight};
use crate::ui::arrange::within;
use crate::ui::keys::{Press, Queue};
use crate::ui::tokens::{BUTTON_HEIGHT, GAP, RADIUS, REASON, TITLE};
use crate::ui::widgets::{self, Keypad, PadKey};
use crate::ui::{palette, say, text, tr};

/// The most digits that can be typed. No answer is longer, even on the largest board.
const MOST_DIGITS: usize = 7;
const PAD: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

#[derive(Clone, Copy)]
enum Keystroke {
    Digit(u8),
    Erase,
    Answer,
}

pub(super) struct CountingDrill {
    pub(super) drill: Drill,
    keystrokes: Queue<Keystroke>,
    typed: String,
}

impl CountingDrill {
    pub(super) fn new(board: &GravityBomb) -> Self {
        Self {
            drill: Drill::new(drill_slots(board)),
            keystrokes: Queue::default(),
            typed: String::new(),
        }
    }

    pub(super) fn scene(
        &self,
        run: &Counting,
        stage: &Stage,
        tab: &ViewContext<GravityBomb>,
    ) -> (Scene, Lens) {
        let asked = self.drill.asked(run, tab);
        let done = asked.unwrap_or(run.len());
        let lens = run.lens(Moment::after(done + usize::from(asked.is_some())), stage);
        (run.draw(Moment::after(done), asked.is_some(), stage), lens)
    }

    pub(super) fn pad(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        run: &Counting,
        tab: &ViewContext<GravityBomb>,
    ) {
        let asked = self.drill.asked(run, tab);
        let keys = PAD.map(|digit| PadKey::new(digit.to_string(), digit.to_string()));
        let pressed = within(ui, "pad", place, |ui| {
            let pad = Keypad { size: place.size(), has_erase: true };
            ui.add_enabled_ui(asked.is_some(), |ui| pad.show(ui, &keys)).inner
        });
        if let Some((index, _)) = pressed {
            self.keystrokes
                .push(PAD.get(index).map_or(Keystroke::Erase, |&it| Keystroke::Digit(it)));
            ui.ctx().request_repaint();
        }
    }

    /// Carries out the next keystroke, from the pad or from the keyboard.
    pub(super) fn take_key(
        &mut self,
        ctx: &Context,
        run: &Counting,
        tab: &mut ViewContext<GravityBomb>,
    ) {
        let meaning = |press: Press| match press.digit {
            _ if press.modifiers != Modifiers::NONE => None,
            Some(digit) => Some(Keystroke::Digit(digit)),
            None if matches!(press.key, Key::Backspace | Key::Delete) => Some(Keystroke::Erase),
            None => (press.key == Key::Enter).then_some(Keystroke::Answer),
        };
        match self.keystrokes.next(ctx, meaning).zip(self.drill.asked(run, tab)) {
            Some((Keystroke::Digit(digit), _)) if self.typed.len() < MOST_DIGITS => {
                self.typed.push(char::from(b'0' + digit))
            }
            Some((Keystroke::Erase, _)) => _ = self.typed.pop(),
            Some((Keystroke::Answer, step)) => self.answer(step, run, tab),
            _ => {}
        }
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        run: &Counting,
        tab: &mut ViewContext<GravityBomb>,
    ) {
        let button =
            widgets::primary(tr!("bomb-answer")).keys("Enter").enabled(!self.typed.is_empty());
        let ask = |ui: &mut Ui, step| {
            let size = vec2(ui.available_width(), BUTTON_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Min), |ui| {
                self.show_typed(ui);
                let question = text::bold(say(&run.question(step).0)).size(REASON);
                ui.with_layout(Layout::top_down(Align::Min), |ui| text::announced(ui, question));
            });
        };
        if self.drill.panel(ui, run, Some(button), ask, tab) {
            self.keystrokes.push(Keystroke::Answer);
            ui.ctx().request_repaint();
        }
    }

    fn show_typed(&self, ui: &mut Ui) {
        let shown = if self.typed.is_empty() { "?" } else { &self.typed };
        let ink = palette().entry.ink;
        let line = widgets::line_of(ui, shown, (TITLE, Weight::Bold), ink, f32::INFINITY);
        let size = vec2((line.size().x + 2.0 * GAP).max(56.0), BUTTON_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, tr!("bomb-typed", typed = shown))
        });
        ui.painter().rect_filled(rect, RADIUS, palette().entry.tint);
        widgets::put_line(ui, line, rect, rect.center().x, Align::Center);
    }

    fn answer(&mut self, step: usize, run: &Counting, tab: &mut ViewContext<GravityBomb>) {
        let Ok(answer) = std::mem::take(&mut self.typed).parse::<usize>() else { return };
        let objection = msg!("bomb-drill-wrong", answer = answer, rule = run.heading(step).rule);
        let is_wrong = answer != run.question(step).1;
        self.drill.answer(is_wrong.then_some(objection), run, tab);
    }
}
