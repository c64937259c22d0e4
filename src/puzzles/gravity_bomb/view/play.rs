//! Hints and the check of a prediction; or the drill.

use std::cell::OnceCell;

use egui::{Context, Ui};

use super::super::counting::Counting;
use super::super::guess::{Guess, Mistake};
use super::super::run::BoardRun;
use super::super::simulation::Simulation;
use super::super::{GravityBomb, guess_scene, layout};
use super::drill::CountingDrill;
use crate::contract::view::{Ask, ViewContext};
use crate::engine::{Message, Trace, msg};
use crate::puzzles::guess_adviser::{Adviser, Fault};
use crate::puzzles::guess_tray;
use crate::scene::{Lens, Scene, Stage};
use crate::ui::tr;

struct WrongBoard {
    first: Mistake,
    columns: Vec<usize>,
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
    /// The counting method's run on the puzzle, worked out when first needed.
    run: OnceCell<Counting>,
    adviser: Adviser<WrongBoard>,
    drill: Option<CountingDrill>,
}

impl Play {
    pub(super) fn is_drilling(&self) -> bool {
        self.drill.is_some()
    }

    pub(super) fn has_card(&self) -> bool {
        self.is_drilling() || self.adviser.has_card()
    }

    /// The first mistake of the guess, once a check has said where it is wrong.
    pub(super) fn mistake(&self, tab: &ViewContext<GravityBomb>) -> Option<Mistake> {
        self.adviser.located(tab).map(|it| it.first)
    }

    pub(super) fn scene(&self, stage: &Stage, tab: &ViewContext<GravityBomb>) -> (Scene, Lens) {
        let lens = layout::lens(tab.puzzle.cells(), None, stage);
        if tab.progress.solved {
            return (guess_scene::solved(tab.puzzle, stage), lens);
        }
        if let Some(drill) = &self.drill {
            return drill.scene(counting(&self.run, tab.puzzle), stage, tab);
        }
        let hints = self.run.get().zip(self.adviser.hinted());
        let wrong_columns = self.adviser.located(tab).map_or(&[][..], |it| &it.columns);
        let guess = Guess { board: tab.puzzle, sheet: &tab.progress.sheet };
        (guess.scene(hints, wrong_columns, stage), lens)
    }

    pub(super) fn answer(&mut self, ask: Ask, tab: &mut ViewContext<GravityBomb>) {
        let (board, guess) = (tab.puzzle, Guess { board: tab.puzzle, sheet: &tab.progress.sheet });
        match (ask, &mut self.drill) {
            (_, Some(it)) => it.drill.tell(counting(&self.run, board), tab),
            (Ask::Hint, None) => self.adviser.hint(counting(&self.run, board).len()),
            (Ask::Check, None) => self.adviser.check(tab, || WrongBoard::of(guess)),
        }
    }

    pub(super) fn take_key(&mut self, ctx: &Context, tab: &mut ViewContext<GravityBomb>) {
        if let Some(drill) = &mut self.drill {
            drill.take_key(ctx, counting(&self.run, tab.puzzle), tab);
        }
    }

    pub(super) fn tray(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        let (has_changed, place) =
            guess_tray::choose_game(ui, tr!("bomb-predict"), self.is_drilling());
        if has_changed {
            self.drill = self.drill.is_none().then(|| CountingDrill::new(tab.puzzle));
        }
        match &mut self.drill {
            Some(drill) => drill.pad(ui, place, counting(&self.run, tab.puzzle), tab),
            None => {
                let meanings = [msg!("bomb-legend-start"), msg!("bomb-legend-painted")];
                guess_tray::legend(ui, place, meanings, |index, stage| {
                    guess_scene::sample(index == 1, stage)
                });
            }
        }
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<GravityBomb>) {
        let (run, board) = (&self.run, tab.puzzle);
        match &mut self.drill {
            Some(drill) => drill.panel(ui, counting(run, board), tab),
            None => {
                let task = [msg!("bomb-task"), msg!("bomb-how-to-play")];
                self.adviser.panel(ui, task, || counting(run, board), tab);
            }
        }
    }
}

fn counting<'r>(run: &'r OnceCell<Counting>, board: &GravityBomb) -> &'r Counting {
    run.get_or_init(|| Counting::of(board))
}
