//! What every drill shares: the player makes each step of a method, and the sheet keeps the score.

use egui::{Sense, Ui, vec2};

use crate::contract::view::{Action, ViewContext};
use crate::engine::{Message, Tone, Trace};
use crate::ui::widgets::{self, Button};
use crate::ui::{palette, say, text, tr};

pub(super) struct Drill {
    /// The sheet's slots that count the steps done and the wrong answers.
    slots: [usize; 2],
    feedback: Option<(Tone, Message)>,
}

impl Drill {
    pub(super) fn new(slots: [usize; 2]) -> Self {
        Self { slots, feedback: None }
    }

    /// The step that is asked about, until all are done.
    pub(super) fn asked<P>(&self, run: &dyn Trace, tab: &ViewContext<P>) -> Option<usize> {
        Some(tab.progress.sheet.get(self.slots[0]) as usize).filter(|&step| step < run.len())
    }

    /// Gives away the step that is asked about.
    pub(super) fn tell<P>(&mut self, run: &dyn Trace, tab: &ViewContext<P>) {
        self.feedback = self.asked(run, tab).map(|step| (Tone::Doubtful, run.sentence(step)));
    }

    /// Scores an answer for the step that is asked about. `objection` is what to say about a wrong
    /// answer, and `None` for a right one.
    pub(super) fn answer<P>(
        &mut self,
        objection: Option<Message>,
        run: &dyn Trace,
        tab: &mut ViewContext<P>,
    ) {
        let Some(step) = self.asked(run, tab) else { return };
        let slot = self.slots[usize::from(objection.is_some())];
        tab.write(vec![(slot, tab.progress.sheet.get(slot).saturating_add(1))], false);
        if objection.is_none() && step + 1 == run.len() {
            tab.actions.push(Action::Won);
        }
        self.feedback =
            Some(objection.map_or((Tone::Good, run.sentence(step)), |it| (Tone::Bad, it)));
    }

    /// Shows the score, the question that `ask` draws for a step, and how the last answer fared.
    /// Returns whether `button` was clicked.
    pub(super) fn panel<P>(
        &self,
        ui: &mut Ui,
        run: &dyn Trace,
        button: Option<Button>,
        ask: impl FnOnce(&mut Ui, usize),
        tab: &ViewContext<P>,
    ) -> bool {
        let (asked, slips) = (self.asked(run, tab), tab.progress.sheet.get(self.slots[1]));
        let contents = |ui: &mut Ui| {
            let done = asked.unwrap_or(run.len());
            text::note(ui, tr!("drill-score", done = done, total = run.len(), slips = slips));
            let (track, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 4.0), Sense::hover());
            let filled =
                track.with_max_x(track.lerp_inside([done as f32 / run.len().max(1) as f32, 0.0]).x);
            ui.painter().rect_filled(track, 2, palette().border);
            ui.painter().rect_filled(filled, 2, palette().text);
            match asked {
                Some(step) => ask(ui, step),
                None => _ = text::announced(ui, say(&run.outcome().closing)),
            }
            if let Some((tone, words)) = &self.feedback {
                text::verdict(ui, *tone, words);
            }
        };
        match button.filter(|_| asked.is_some()) {
            Some(button) => widgets::advice_card(ui, vec![button], |ui, _| contents(ui)).is_some(),
            None => {
                widgets::card(ui, contents);
                false
            }
        }
    }
}
