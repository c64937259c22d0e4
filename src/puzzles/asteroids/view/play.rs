//! Picking the survivors, with hints and a check; or the drill.

use std::cell::OnceCell;

use egui::Ui;

use super::super::guess::{Guess, Mistake};
use super::super::run::RowRun;
use super::super::stack::Stacking;
use super::super::{Asteroids, guess_scene};
use super::drill::StackDrill;
use crate::contract::view::{Ask, Mode, ViewContext};
use crate::engine::{Message, Moment, Trace, msg};
use crate::puzzles::guess_adviser::{Adviser, Fault};
use crate::puzzles::guess_tray;
use crate::scene::{Scene, Stage};
use crate::ui::tr;

struct WrongPicks {
    first: Mistake,
    count: usize,
}

impl Fault for WrongPicks {
    fn how_much(&self) -> Message {
        msg!("rocks-wrong-count", count = self.count)
    }

    fn whereabouts(&self) -> Message {
        msg!("rocks-wrong-where", number = self.first.index + 1)
    }

    fn step(&self) -> usize {
        self.first.step
    }
}

#[derive(Default)]
pub(super) struct Play {
    /// The stack method's run on the puzzle, worked out when first needed.
    run: OnceCell<Stacking>,
    adviser: Adviser<WrongPicks>,
    drill: Option<StackDrill>,
}

impl Play {
    pub(super) fn has_card(&self) -> bool {
        self.drill.is_some() || self.adviser.has_card()
    }

    /// The first mistake of the guess, once a check has said where it is wrong.
    pub(super) fn mistake(&self, tab: &ViewContext<Asteroids>) -> Option<Mistake> {
        self.adviser.located(tab).map(|it| it.first)
    }

    /// The row with the player's picks, or with the survivors once it is solved.
    pub(super) fn scene(&self, stage: &Stage, tab: &ViewContext<Asteroids>) -> Scene {
        if tab.progress.solved {
            return guess_scene::solved(stacking(&self.run, tab.puzzle).fates(), stage);
        }
        let hints = self.run.get().zip(self.adviser.hinted().and_then(Moment::step));
        let wrong = self.mistake(tab).map(|it| it.index);
        Guess { row: tab.puzzle, sheet: &tab.progress.sheet }.scene(hints, wrong, stage)
    }

    /// What the board shows while the drill is on.
    pub(super) fn drill(&self, tab: &ViewContext<Asteroids>) -> Option<(&Stacking, Moment)> {
        let drill = self.drill.as_ref().filter(|_| tab.mode == Mode::Play)?;
        let run = stacking(&self.run, tab.puzzle);
        Some((run, drill.moment(run, tab)))
    }

    pub(super) fn answer(&mut self, ask: Ask, tab: &mut ViewContext<Asteroids>) {
        let run = stacking(&self.run, tab.puzzle);
        let guess = Guess { row: tab.puzzle, sheet: &tab.progress.sheet };
        match (ask, &mut self.drill) {
            (_, Some(it)) => it.drill.tell(run, tab),
            (Ask::Hint, None) => self.adviser.hint(run.len()),
            (Ask::Check, None) => self.adviser.check(tab, || {
                let count = run.fates().misjudged(&guess).count();
                Some(WrongPicks { first: run.first_mistake(&guess)?, count })
            }),
        }
    }

    pub(super) fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        let (has_changed, place) =
            guess_tray::choose_game(ui, tr!("rocks-predict"), self.drill.is_some());
        if has_changed {
            self.drill = self.drill.is_none().then(StackDrill::new);
        }
        match &mut self.drill {
            Some(drill) => drill.keys(ui, place, stacking(&self.run, tab.puzzle), tab),
            None => {
                let meanings = [msg!("rocks-legend-right"), msg!("rocks-legend-left")];
                guess_tray::legend(ui, place, meanings, |index, stage| {
                    guess_scene::sample(index == 0, stage)
                });
            }
        }
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Asteroids>) {
        let (run, row) = (&self.run, tab.puzzle);
        match &self.drill {
            Some(drill) => drill.panel(ui, stacking(run, row), tab),
            None => {
                let task = [msg!("rocks-task"), msg!("rocks-how-to-play")];
                self.adviser.panel(ui, task, || stacking(run, row), tab);
            }
        }
    }
}

fn stacking<'r>(run: &'r OnceCell<Stacking>, row: &Asteroids) -> &'r Stacking {
    run.get_or_init(|| Stacking::of(row))
}
