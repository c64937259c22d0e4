//! Picking the survivors, with hints and a check; or the drill.

use egui::Ui;

use super::super::guess::{Guess, Mistake};
use super::super::run::RowRun;
use super::super::stack::Stacking;
use super::super::{Asteroids, guess_scene};
use super::drill::StackDrill;
use crate::contract::view::{Ask, Mode, ViewContext};
use crate::engine::{Message, Moment, Trace, msg};
use crate::puzzles::drill;
use crate::puzzles::guess_check::{Fault, GuessCheck};
use crate::scene::{Scene, Stage};
use crate::ui::{palette, say, text, tr, widgets};

pub(super) struct WrongPicks {
    pub(super) first: Mistake,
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
    run: Option<Stacking>,
    /// How many of the method's steps hints have given.
    hints: usize,
    pub(super) check: GuessCheck<WrongPicks>,
    drill: Option<StackDrill>,
}

impl Play {
    fn hints(&self) -> Option<(&Stacking, usize)> {
        Some((self.run.as_ref()?, self.hints))
    }

    /// The row with the player's picks, or with the survivors once it is solved.
    pub(super) fn scene(&mut self, stage: &Stage, tab: &ViewContext<Asteroids>) -> Scene {
        if tab.progress.solved {
            let run = self.run.get_or_insert_with(|| Stacking::of(tab.puzzle));
            return guess_scene::solved(run.fates(), stage);
        }
        let hints = self.hints().map(|(run, steps)| (run.fates(), steps));
        let wrong = self.check.located(tab).map(|it| it.first.index);
        Guess { row: tab.puzzle, sheet: &tab.progress.sheet }.scene(hints, wrong, stage)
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
                let guess = Guess { row: tab.puzzle, sheet: &tab.progress.sheet };
                self.check.press(tab, || {
                    let count = run.fates().misjudged(&guess).count();
                    Some(WrongPicks { first: run.first_mistake(&guess)?, count })
                });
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
        self.check.panel(ui, tab);
        widgets::card(ui, |ui| match self.hints().filter(|&(_, steps)| steps > 0) {
            Some((run, steps)) => {
                text::caption(ui, &tr!("hint-number", number = steps), palette().entry.ink);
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
