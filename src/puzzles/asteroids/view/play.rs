//! Picking the survivors, with hints and a check; or the drill.

use egui::Ui;

use super::super::Asteroids;
use super::super::guess::{Guess, Mistake};
use super::super::run::RowRun;
use super::super::stack::Stacking;
use super::drill::StackDrill;
use crate::contract::view::{Action, Ask, Mode, ViewContext};
use crate::engine::{Moment, Tone, Trace};
use crate::puzzles::drill;
use crate::ui::{say, text, tr, widgets};

#[derive(Default)]
pub(super) struct Play {
    /// The stack method's run on the puzzle, worked out when first needed.
    run: Option<Stacking>,
    /// How many of the method's steps hints have given.
    hints: usize,
    /// The last check's finding, and the revision of the sheet that it was made on.
    mistake: Option<(Mistake, u64)>,
    drill: Option<StackDrill>,
}

impl Play {
    pub(super) fn hints(&self) -> Option<(&Stacking, usize)> {
        Some((self.run.as_ref()?, self.hints))
    }

    pub(super) fn mistake(&self, tab: &ViewContext<Asteroids>) -> Option<Mistake> {
        self.mistake
            .filter(|&(_, revision)| revision == tab.sheet_revision)
            .map(|(mistake, _)| mistake)
    }

    /// What the board shows while the drill is on.
    pub(super) fn drill(&self, tab: &ViewContext<Asteroids>) -> Option<(&Stacking, Moment)> {
        let run = self.run.as_ref().filter(|_| tab.mode == Mode::Play)?;
        Some((run, self.drill.as_ref()?.moment(run, tab)))
    }

    pub(super) fn answer(&mut self, ask: Ask, tab: &mut ViewContext<Asteroids>) {
        let run = self.run.get_or_insert_with(|| Stacking::of(tab.puzzle));
        match (ask, &mut self.drill) {
            (_, Some(it)) => it.drill.tell(run, tab),
            (Ask::Hint, None) => self.hints = (self.hints + 1).min(run.len()),
            (Ask::Check, None) => {
                let mistake =
                    run.first_mistake(&Guess { row: tab.puzzle, sheet: &tab.progress.sheet });
                self.mistake = mistake.map(|mistake| (mistake, tab.sheet_revision));
                tab.actions.push(
                    mistake
                        .map_or(Action::Won, |it| Action::Watch { method: 0, steps: it.step + 1 }),
                );
            }
        }
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        if drill::choice(ui, tr!("rocks-predict"), self.drill.is_some()) {
            self.drill = self.drill.is_none().then(StackDrill::new);
        }
        if let Some(it) = &self.drill {
            let run = self.run.get_or_insert_with(|| Stacking::of(tab.puzzle));
            return it.drill.panel(ui, run, |step| run.question(step), tab);
        }
        if let Some(mistake) = self.mistake(tab) {
            text::verdict(ui, Tone::Bad, &mistake.sentence(tab.puzzle));
        }
        widgets::card(ui, |ui| match self.hints().filter(|&(_, steps)| steps > 0) {
            Some((run, steps)) => {
                text::card_title(ui, &tr!("hint-number", number = steps));
                text::announced(ui, say(&run.sentence(steps - 1)))
            }
            None => ui.label(tr!("rocks-rules")),
        });
    }

    /// Draws the drill's buttons if the drill is on, and returns whether it is.
    pub(super) fn drill_tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) -> bool {
        self.drill
            .as_mut()
            .zip(self.run.as_ref())
            .map(|(drill, run)| drill.tray(ui, run, tab))
            .is_some()
    }
}
