//! Picking the survivors, with hints and a check; or the drill.

use egui::Ui;

use super::super::Asteroids;
use super::super::guess::{Guess, Mistake};
use super::super::run::RowRun;
use super::super::stack::Stacking;
use super::drill::Drill;
use crate::contract::view::{Action, Ask, Desk, Mode};
use crate::engine::{Moment, Tone, Trace};
use crate::ui::{palette, say, text, tr, widgets};

#[derive(Default)]
pub(super) struct Play {
    /// Worked out when first needed.
    run: Option<Stacking>,
    puzzle_revision: u64,
    /// How many of the method's steps hints have given.
    hints: usize,
    /// The last check's finding, and the revision of the sheet that it was made on.
    mistake: Option<(Mistake, u64)>,
    drill: Option<Drill>,
}

impl Play {
    pub(super) fn forget_if_stale(&mut self, desk: &Desk<Asteroids>) {
        if self.puzzle_revision != desk.puzzle_revision {
            *self = Self { puzzle_revision: desk.puzzle_revision, ..Self::default() };
        }
    }

    pub(super) fn hints(&self) -> Option<(&Stacking, usize)> {
        Some((self.run.as_ref()?, self.hints))
    }

    pub(super) fn mistake(&self, desk: &Desk<Asteroids>) -> Option<Mistake> {
        self.mistake
            .filter(|&(_, revision)| revision == desk.sheet_revision)
            .map(|(mistake, _)| mistake)
    }

    /// What the board shows while the drill is on.
    pub(super) fn drill(&self, desk: &Desk<Asteroids>) -> Option<(&Stacking, Moment)> {
        let run = self.run.as_ref().filter(|_| self.drill.is_some() && desk.mode == Mode::Play)?;
        Some((run, Drill::moment(run, desk)))
    }

    pub(super) fn answer(&mut self, ask: Ask, desk: &mut Desk<Asteroids>) {
        self.forget_if_stale(desk);
        let run = self.run.get_or_insert_with(|| Stacking::of(desk.puzzle));
        match (ask, &mut self.drill) {
            (_, Some(drill)) => drill.tell(run, desk),
            (Ask::Hint, None) => self.hints = (self.hints + 1).min(run.len()),
            (Ask::Check, None) => {
                let mistake =
                    run.first_mistake(&Guess { row: desk.puzzle, sheet: &desk.progress.sheet });
                self.mistake = mistake.map(|mistake| (mistake, desk.sheet_revision));
                desk.actions.push(
                    mistake
                        .map_or(Action::Won, |it| Action::Watch { method: 0, steps: it.step + 1 }),
                );
            }
        }
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, desk: &mut Desk<Asteroids>) {
        self.forget_if_stale(desk);
        let (mut drilling, games) =
            (self.drill.is_some(), [(false, tr!("rocks-predict")), (true, tr!("rocks-drill"))]);
        if widgets::segmented(ui, ui.available_width(), &mut drilling, &games) {
            self.drill = drilling.then(Drill::default);
        }
        if let Some(drill) = &self.drill {
            return drill.panel(
                ui,
                self.run.get_or_insert_with(|| Stacking::of(desk.puzzle)),
                desk,
            );
        }
        if let Some(mistake) = self.mistake(desk) {
            text::verdict(ui, Tone::Bad, &mistake.sentence(desk.puzzle));
        }
        widgets::card(ui, |ui| match self.hints().filter(|&(_, steps)| steps > 0) {
            Some((run, steps)) => {
                text::caption(ui, &tr!("hint-number", number = steps), palette().accent);
                text::announced(ui, say(&run.sentence(steps - 1)))
            }
            None => ui.label(tr!("rocks-rules")),
        });
    }

    /// Returns whether the drill is on.
    pub(super) fn drill_tray(&mut self, ui: &mut Ui, desk: &mut Desk<Asteroids>) -> bool {
        self.drill
            .as_mut()
            .zip(self.run.as_ref())
            .map(|(drill, run)| drill.tray(ui, run, desk))
            .is_some()
    }
}
