//! The panel beside the board in Play.

use egui::{Button, Ui};

use crate::app::{App, Command};
use crate::engine::{Tone, msg};
use crate::puzzles::view::{Ask, Part};
use crate::ui::{text, tr, widgets};

fn clock_face(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

impl App {
    pub(super) fn play_panel(&mut self, ui: &mut Ui) {
        let progress = &self.tab().document.progress;
        if progress.solved {
            let won = msg!(
                "play-won",
                timed = self.settings.aids.show_timer,
                time = clock_face(progress.seconds)
            );
            widgets::card(ui, |ui| {
                text::verdict(ui, Tone::Good, &won);
                self.command_row(ui, true, &[Command::Next]);
            });
        } else {
            self.command_row(ui, true, &[Command::Ask(Ask::Hint), Command::Ask(Ask::Check)]);
        }
        if self.tab().clock.is_paused {
            return;
        }
        self.show_part(Part::Panel, ui);
        text::section(ui, &tr!("play-moves"));
        self.command_row(ui, false, &[Command::Undo, Command::Redo]);
        self.command_row(ui, false, &[Command::Checkpoint, Command::Restart]);
        self.checkpoints(ui);
        self.timer(ui);
    }

    fn checkpoints(&mut self, ui: &mut Ui) {
        const MOST_SHOWN: usize = 20;
        let tab = self.tab_mut();
        for index in (0..tab.document.progress.checkpoints.len()).rev().take(MOST_SHOWN) {
            widgets::field(ui, &tr!("play-checkpoint", number = index + 1), |ui| {
                let mut clicked = |sign: String, name: String| {
                    ui.add(Button::new(sign)).accessible_name(&name).on_hover_text(name).clicked()
                };
                if clicked("✗".into(), tr!("play-forget", number = index + 1)) {
                    tab.document.progress.checkpoints.remove(index);
                    tab.touch();
                } else if clicked(tr!("play-return"), tr!("play-return-to", number = index + 1)) {
                    tab.go_back_to(Some(index));
                }
            });
        }
    }

    fn timer(&mut self, ui: &mut Ui) {
        let (tab, shown) =
            (&mut self.tabs[self.settings.tab as usize], &mut self.settings.aids.show_timer);
        let progress = &tab.document.progress;
        let label = if *shown {
            tr!("play-time", time = clock_face(progress.seconds))
        } else {
            tr!("play-time-hidden")
        };
        widgets::field(ui, &label, |ui| {
            *shown ^= ui.button(if *shown { tr!("play-hide") } else { tr!("play-show") }).clicked();
            tab.clock.is_paused |=
                ui.add_enabled(!progress.solved, Button::new(tr!("play-pause"))).clicked();
        });
    }
}
