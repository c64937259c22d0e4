//! What passes between a tab and its kind's view.

use egui::{Context, Ui};

use super::Tab;
use super::recap::Recap;
use crate::puzzles::view::{Action, Aids, Ask, Mode, Part, ViewContext};

impl Tab {
    /// Lets the view show a part of itself, and does what it asks.
    pub(crate) fn show(&mut self, part: Part, ui: &mut Ui, aids: &mut Aids) {
        if self.mode == Mode::Edit && aids.show_forced_cells {
            self.note_help();
        }
        let mut actions = Vec::new();
        let replay = self.replay.as_ref().filter(|_| self.mode == Mode::Watch);
        let divergence = self.mismatch.as_ref().map(|it| &it.divergence).filter(|divergence| {
            self.method == 0 && replay.is_some_and(|it| it.playback().begun() > divergence.step)
        });
        let recapped = self.recap.as_ref().filter(|_| self.mode == Mode::Play).map(Recap::progress);
        let context = ViewContext {
            mode: self.mode,
            puzzle: &self.document.puzzle,
            unfinished: self.document.unfinished(),
            has_parts_aside: !self.document.set_aside.sizes.is_empty(),
            progress: recapped.unwrap_or(&self.document.progress),
            trial: self
                .trials
                .first()
                .map(|&it| &self.document.progress.checkpoints[it].0)
                .filter(|_| !self.document.progress.solved),
            run: replay.map(|replay| (replay.trace(), replay.moment())),
            mismatched: divergence.and_then(|it| it.place),
            puzzle_revision: self.puzzle_revision,
            sheet_revision: self.sheet_revision,
            aids,
            actions: &mut actions,
        };
        self.view.show(part, ui, context);
        if recapped.is_none() {
            actions.into_iter().for_each(|action| self.apply(action, ui.ctx()));
        }
    }

    /// Has the view carry out one of its own commands.
    pub(crate) fn perform(&mut self, title: &str, aids: &mut Aids) {
        self.clock.is_paused = false;
        let command = self.view.commands(self.mode, aids).into_iter().find(|it| it.title == title);
        self.open_fold = command.and_then(|it| it.fold).or(self.open_fold);
        self.view.perform(title, aids);
    }

    /// Goes to Play, where the view will answer.
    pub(crate) fn ask(&mut self, ask: Ask) {
        self.enter(Mode::Play);
        self.clock.is_paused = false;
        self.asked = Some(ask);
    }

    pub(crate) fn answer_if_asked(&mut self, ui: &mut Ui, aids: &mut Aids) {
        if let Some(ask) = self.asked.take() {
            self.show(Part::Answer(ask), ui, aids);
        }
    }

    pub(crate) fn apply(&mut self, action: Action, ctx: &Context) {
        let progress = &mut self.document.progress;
        match action {
            Action::Edit { puzzle, extends_last } => {
                self.edit(extends_last, |document| document.edit(puzzle, None))
            }
            Action::EditUnfinished { puzzle, unfinished, extends_last } => {
                self.edit(extends_last, |document| document.edit(puzzle, Some(unfinished)))
            }
            Action::Resize(puzzle) => self.edit(false, |document| document.resize(puzzle)),
            Action::Write { writes, extends_last } => {
                if progress.write(writes, extends_last) {
                    self.sheet_changed();
                }
            }
            Action::Rewind(steps) => {
                (0..steps).for_each(|_| _ = progress.undo());
                self.sheet_changed();
            }
            Action::Won => {
                self.note_win();
                self.won_at = Some(ctx.input(|input| (input.time, input.pointer.latest_pos())));
                self.touch();
            }
            Action::Play => self.mode = Mode::Play,
            Action::Hinted(rule) => self.note_hint(rule),
            Action::Helped => self.note_help(),
            Action::Watch { method, steps } => {
                self.mismatch = None;
                self.watch(method, steps, ctx);
            }
        }
        ctx.request_repaint();
    }
}
