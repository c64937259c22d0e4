//! Hints and the check of a prediction; or the drill.

use egui::Ui;

use super::super::GravityBomb;
use super::super::counting::Counting;
use super::super::guess::{Guess, Mistake};
use super::super::run::BoardRun;
use super::super::simulation::Simulation;
use super::drill::CountingDrill;
use crate::contract::view::{Ask, ViewContext};
use crate::engine::{Message, Moment, Trace, msg};
use crate::puzzles::drill;
use crate::puzzles::guess_check::{Fault, GuessCheck};
use crate::ui::{palette, say, text, tr, widgets};

pub(super) struct WrongBoard {
    pub(super) first: Mistake,
    pub(super) columns: Vec<usize>,
}

impl WrongBoard {
    fn of(guess: Guess) -> Option<Self> {
        let run = Simulation::of(guess.board);
        Some(Self {
            first: run.first_mistake(&guess)?,
            columns: guess.wrong_columns(&run.end.board),
        })
    }
}

impl Fault for WrongBoard {
    fn how_much(&self) -> Message {
        msg!("bomb-wrong-count", count = self.columns.len())
    }

    fn whereabouts(&self) -> Message {
        msg!("bomb-wrong-where", count = self.columns.len(), column = self.columns[0] + 1)
    }

    fn step(&self) -> usize {
        self.first.step
    }
}

#[derive(Default)]
pub(super) struct Play {
    /// The counting method, and how many of its steps hints have given.
    hints: Option<(Counting, usize)>,
    pub(super) check: GuessCheck<WrongBoard>,
    pub(super) drill: Option<CountingDrill>,
}

impl Play {
    pub(super) fn hints(&self) -> Option<(&Counting, Moment)> {
        self.hints.as_ref().map(|(run, steps)| (run, Moment::after(*steps)))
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
        self.check.press(tab, || WrongBoard::of(guess));
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        if drill::choice(ui, tr!("bomb-predict"), self.drill.is_some()) {
            self.drill = self.drill.is_none().then(|| CountingDrill::new(tab.puzzle));
        }
        if let Some(it) = &self.drill {
            return it.drill.panel(ui, &it.run, |step| it.run.question(step).0, tab);
        }
        self.check.panel(ui, tab);
        widgets::card(ui, |ui| match &self.hints {
            Some((run, steps)) => {
                text::caption(ui, &tr!("hint-number", number = *steps), palette().entry.ink);
                text::announced(ui, say(&run.sentence(steps - 1)))
            }
            None => ui.label(tr!("bomb-rules")),
        });
    }
}
