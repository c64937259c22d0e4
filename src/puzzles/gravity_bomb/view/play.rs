//! Hints and the check of a prediction; or the drill.

use egui::Ui;

use super::super::GravityBomb;
use super::super::counting::Counting;
use super::super::guess::{Guess, Mistake};
use super::super::run::BoardRun;
use super::super::simulation::Simulation;
use super::drill::CountingDrill;
use crate::contract::view::{Action, Ask, ViewContext};
use crate::engine::{Moment, Tone, Trace};
use crate::puzzles::drill;
use crate::ui::{say, text, tr, widgets};

#[derive(Default)]
pub(super) struct Play {
    /// The counting method, and how many of its steps hints have given.
    hints: Option<(Counting, usize)>,
    /// The last check's finding, and the revision of the sheet that it was made on.
    mistake: Option<(Mistake, u64)>,
    pub(super) drill: Option<CountingDrill>,
}

impl Play {
    pub(super) fn hints(&self) -> Option<(&Counting, Moment)> {
        self.hints.as_ref().map(|(run, steps)| (run, Moment::after(*steps)))
    }

    pub(super) fn mistake(&self, tab: &ViewContext<GravityBomb>) -> Option<Mistake> {
        self.mistake
            .filter(|&(_, revision)| revision == tab.sheet_revision)
            .map(|(mistake, _)| mistake)
    }

    pub(super) fn answer(&mut self, ask: Ask, tab: &mut ViewContext<GravityBomb>) {
        if let Some(it) = &mut self.drill {
            return it.drill.tell(&it.run, tab);
        }
        if ask == Ask::Hint {
            let (run, steps) = self.hints.get_or_insert_with(|| (Counting::of(tab.puzzle), 0));
            *steps = (*steps + 1).min(run.len());
            return;
        }
        let guess = Guess { board: tab.puzzle, sheet: &tab.progress.sheet };
        let mistake = Simulation::of(tab.puzzle).first_mistake(&guess);
        self.mistake = mistake.map(|mistake| (mistake, tab.sheet_revision));
        tab.actions.push(
            mistake.map_or(Action::Won, |it| Action::Watch { method: 0, steps: it.step + 1 }),
        );
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &ViewContext<GravityBomb>) {
        if drill::choice(ui, tr!("bomb-predict"), self.drill.is_some()) {
            self.drill = self.drill.is_none().then(|| CountingDrill::new(tab.puzzle));
        }
        if let Some(it) = &self.drill {
            return it.drill.panel(ui, &it.run, |step| it.run.question(step).0, tab);
        }
        if let Some(mistake) = self.mistake(tab) {
            text::verdict(ui, Tone::Bad, &mistake.sentence());
        }
        widgets::card(ui, |ui| match &self.hints {
            Some((run, steps)) => {
                text::card_title(ui, &tr!("hint-number", number = *steps));
                text::announced(ui, say(&run.sentence(steps - 1)))
            }
            None => ui.label(tr!("bomb-rules")),
        });
    }
}
