//! What every drill shares: the player makes each step of a method, and the sheet keeps the score.

use egui::Ui;

use crate::contract::view::{Action, ViewContext};
use crate::engine::{Message, Tone, Trace};
use crate::ui::{say, text, tr, widgets};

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

    pub(super) fn panel<P>(
        &self,
        ui: &mut Ui,
        run: &dyn Trace,
        question: impl FnOnce(usize) -> Message,
        tab: &ViewContext<P>,
    ) {
        let (asked, slips) = (self.asked(run, tab), tab.progress.sheet.get(self.slots[1]));
        widgets::card(ui, |ui| {
            let done = asked.unwrap_or(run.len());
            let score = tr!("drill-score", done = done, total = run.len(), slips = slips);
            text::card_title(ui, &score);
            text::announced(ui, say(&asked.map_or_else(|| run.outcome().closing, question)));
        });
        if let Some((tone, words)) = &self.feedback {
            text::verdict(ui, *tone, words);
        }
    }
}

/// Draws the choice between a kind's own game and its drill, and returns whether it changed.
pub(super) fn choice(ui: &mut Ui, game: String, mut is_drilling: bool) -> bool {
    let games = [(false, game), (true, tr!("drill"))];
    widgets::segmented(ui, ui.available_width(), &mut is_drilling, &games)
}
