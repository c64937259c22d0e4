//! Hint and Check for a prediction. Check tells a wrong one in stages: how much is wrong, then
//! where, and only then does it offer the run that shows the answer.

use egui::{Ui, vec2};

use crate::contract::Puzzle;
use crate::contract::view::{Action, ViewContext};
use crate::engine::{Message, Moment, Tone};
use crate::scene::{Icon, Illustrated};
use crate::ui::tokens::GAP;
use crate::ui::{Room, explained, say, text, tr, widgets};

const CHECK_HEIGHT: f32 = 196.0;

/// What a check has found to be wrong.
pub(super) trait Fault {
    fn how_much(&self) -> Message;

    /// Where it is wrong, in words that do not give the answer.
    fn whereabouts(&self) -> Message;

    /// The first step of the default method that shows the mistake.
    fn step(&self) -> usize;
}

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Hint,
    Check,
}

pub(super) struct Adviser<F> {
    /// How many of the method's steps hints have given.
    hints: usize,
    /// The last check's finding, and the revision of the sheet that it was made on.
    finding: Option<(F, u64)>,
    shows_where: bool,
    /// What was last asked for. A move leaves it open, or a narrow window's board would change its
    /// size under the pointer.
    card: Option<Card>,
}

impl<F> Default for Adviser<F> {
    fn default() -> Self {
        Self { hints: 0, finding: None, shows_where: false, card: None }
    }
}

impl<F: Fault> Adviser<F> {
    pub(super) fn has_card(&self) -> bool {
        self.card.is_some()
    }

    /// The point of the method up to which hints have told it, if any was taken.
    pub(super) fn hinted(&self) -> Option<Moment> {
        (self.hints > 0).then(|| Moment::after(self.hints))
    }

    /// Gives the next of a method's `steps` steps.
    pub(super) fn hint(&mut self, steps: usize) {
        (self.hints, self.card) = ((self.hints + 1).min(steps), Some(Card::Hint));
    }

    /// Answers a press of Check. `find` is asked only about a guess that has not been checked.
    pub(super) fn check<P>(&mut self, tab: &mut ViewContext<P>, find: impl FnOnce() -> Option<F>) {
        self.shows_where = self.fault(tab).is_some();
        if !self.shows_where {
            self.finding = find().map(|fault| (fault, tab.sheet_revision));
            tab.actions.extend(self.finding.is_none().then_some(Action::Won));
        }
        self.card = self.finding.as_ref().map(|_| Card::Check);
    }

    /// The fault of the guess as it stands, once the player has asked where it is.
    pub(super) fn located<P>(&self, tab: &ViewContext<P>) -> Option<&F> {
        self.fault(tab).filter(|_| self.shows_where)
    }

    fn fault<P>(&self, tab: &ViewContext<P>) -> Option<&F> {
        let (fault, revision) = self.finding.as_ref()?;
        (*revision == tab.sheet_revision).then_some(fault)
    }

    /// Shows what was asked for, or else the task and the rules. `method` is the run that hints tell.
    pub(super) fn panel<'r, P: Puzzle>(
        &mut self,
        ui: &mut Ui,
        [task, how]: [Message; 2],
        method: impl FnOnce() -> &'r dyn Illustrated,
        tab: &mut ViewContext<P>,
    ) {
        if tab.progress.solved {
            let outcome = method().outcome();
            return widgets::card(ui, |ui| _ = ui.label(say(&outcome.closing)));
        }
        let introduce = |ui: &mut Ui| {
            text::card_title(ui, &say(&task));
            ui.label(say(&tab.puzzle.rules()));
            text::note(ui, say(&how));
        };
        let close = widgets::button(tr!("close"));
        let is_closed = match (self.card, self.hinted(), self.fault(tab)) {
            (Some(Card::Hint), Some(moment), _) => hint_card(ui, method(), moment, close),
            (Some(Card::Check), _, Some(fault)) if self.shows_where => {
                let watch = widgets::primary(tr!("guess-watch")).icon(Icon::Play);
                let clicked = check_card(ui, vec![watch, close], |ui| {
                    text::verdict(ui, Tone::Bad, &fault.how_much());
                    text::announced(ui, say(&fault.whereabouts()));
                    text::note(ui, tr!("guess-watch-words"));
                });
                let watch = Action::Watch { method: 0, steps: fault.step() + 1 };
                tab.actions.extend((clicked == Some(0)).then_some(watch));
                clicked == Some(1)
            }
            (Some(Card::Check), _, Some(fault)) => check_card(ui, vec![close], |ui| {
                text::verdict(ui, Tone::Bad, &fault.how_much());
                ui.label(tr!("guess-check-again"));
            })
            .is_some(),
            (Some(_), ..) if Room::of(ui.ctx()).is_stacked() => {
                widgets::advice_card(ui, vec![close], |ui, _| introduce(ui)).is_some()
            }
            _ => return widgets::card(ui, introduce),
        };
        self.card = self.card.filter(|_| !is_closed);
    }
}

/// A card of one height in both stages of a check. Returns the index of the button that was clicked.
fn check_card(
    ui: &mut Ui,
    buttons: Vec<widgets::Button>,
    words: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let size = vec2(ui.available_width(), ui.available_height().min(CHECK_HEIGHT));
    ui.allocate_ui(size, |ui| widgets::advice_card(ui, buttons, |ui, _| words(ui))).inner
}

/// Tells the step of the run at `moment`, and returns whether the card was closed.
fn hint_card(ui: &mut Ui, run: &dyn Illustrated, moment: Moment, close: widgets::Button) -> bool {
    let heading = |ui: &mut Ui| {
        text::note(ui, tr!("hint-number", number = moment.begun));
        ui.add_space(-GAP / 2.0);
        text::card_title(ui, &say(&run.heading(moment.begun - 1).title));
    };
    widgets::advice_card(ui, vec![close], |ui, room| {
        explained(ui, room, heading, |stage| run.paragraphs(moment, stage));
    })
    .is_some()
}
