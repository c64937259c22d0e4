//! Check, for the kinds in which the player predicts the end. It tells a wrong guess in stages: how
//! much is wrong, then where, and only then offers the run that shows the answer.

use egui::Ui;

use crate::contract::view::{Action, ViewContext};
use crate::engine::{Message, Tone};
use crate::ui::{text, tr, widgets};

/// What a check has found to be wrong.
pub(super) trait Fault {
    fn how_much(&self) -> Message;

    /// Where it is wrong, in words that do not give the answer.
    fn whereabouts(&self) -> Message;

    /// The first step of the default method that shows it.
    fn step(&self) -> usize;
}

pub(super) struct GuessCheck<F> {
    /// The last check's finding, and the revision of the sheet that it was made on.
    finding: Option<(F, u64)>,
    shows_where: bool,
}

impl<F> Default for GuessCheck<F> {
    fn default() -> Self {
        Self { finding: None, shows_where: false }
    }
}

impl<F: Fault> GuessCheck<F> {
    /// Answers a press of Check. `find` is asked only about a guess that has not been checked.
    pub(super) fn press<P>(&mut self, tab: &mut ViewContext<P>, find: impl FnOnce() -> Option<F>) {
        self.shows_where = self.fault(tab).is_some();
        if !self.shows_where {
            self.finding = find().map(|fault| (fault, tab.sheet_revision));
            tab.actions.extend(self.finding.is_none().then_some(Action::Won));
        }
    }

    fn fault<P>(&self, tab: &ViewContext<P>) -> Option<&F> {
        let (fault, revision) = self.finding.as_ref()?;
        (*revision == tab.sheet_revision).then_some(fault)
    }

    /// The fault of the guess as it stands, once the player has asked where it is.
    pub(super) fn located<P>(&self, tab: &ViewContext<P>) -> Option<&F> {
        self.fault(tab).filter(|_| self.shows_where)
    }

    pub(super) fn panel<P>(&self, ui: &mut Ui, tab: &mut ViewContext<P>) {
        let Some(fault) = self.fault(tab) else { return };
        text::verdict(ui, Tone::Bad, &fault.how_much());
        if !self.shows_where {
            text::note(ui, tr!("guess-check-again"));
            return;
        }
        text::announced(ui, crate::ui::say(&fault.whereabouts()));
        if widgets::wide(ui, true, widgets::button(tr!("guess-watch"))).clicked() {
            tab.actions.push(Action::Watch { method: 0, steps: fault.step() + 1 });
        }
    }
}
