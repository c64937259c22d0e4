//! The main window's parts, and how they share its space.

mod board;
mod confetti;
mod menus;
mod play_panel;
mod side_panel;
mod sidebar;
mod status;
mod tab_bar;

use egui::{CentralPanel, Context, Frame, Margin, Panel, Ui};

use super::{App, Command};
use crate::puzzles::view::{Ask, Mode};
use crate::scene::Color;
use crate::ui::{palette, say, widgets};

/// In a narrower window the library is a dialog.
pub(super) fn has_room_for_library(ctx: &Context) -> bool {
    ctx.content_rect().width() >= 1000.0
}

fn frame(fill: Color, x: i8, y: i8) -> Frame {
    Frame::new().fill(fill.into()).inner_margin(Margin::symmetric(x, y))
}

impl App {
    pub(super) fn show_screen(&mut self, ui: &mut Ui) {
        let (size, panel) = (ui.ctx().content_rect().size(), palette().panel);
        let is_low = size.y < 500.0;
        self.advance_clocks(ui.ctx());
        Panel::top("menus")
            .frame(frame(panel, 8, if is_low { 0 } else { 3 }))
            .show(ui, |ui| self.menus(ui));
        Panel::top("tabs")
            .exact_size(if is_low { 36.0 } else { 46.0 })
            .frame(frame(panel, 12, 0))
            .show(ui, |ui| self.tab_bar(ui));
        if !is_low {
            Panel::bottom("status")
                .exact_size(28.0)
                .frame(frame(panel, 14, 0))
                .show(ui, |ui| self.status_bar(ui));
        }
        if self.settings.show_library && has_room_for_library(ui.ctx()) {
            let sidebar = Panel::left("library").exact_size(216.0).resizable(false);
            sidebar.frame(frame(panel, 8, 12)).show(ui, |ui| self.sidebar(ui));
        }
        // The keyboard goes through the board and its tools before the side panel, so that is added last.
        let side_width = (size.x * 0.36).clamp(180.0, 360.0).round();
        let (middle, side) =
            ui.available_rect_before_wrap().split_left_right_at_x(size.x - side_width);
        let scope = (self.settings.tab, self.tab().mode as usize);
        ui.scope_builder(
            egui::UiBuilder::new().max_rect(middle).id_salt(self.settings.tab),
            |ui| self.middle(ui),
        );
        ui.scope_builder(egui::UiBuilder::new().max_rect(side).id_salt(scope), |ui| {
            let margin = if side_width < 300.0 { 10 } else { 16 };
            CentralPanel::default()
                .frame(frame(panel, margin, margin))
                .show(ui, |ui| self.side_panel(ui));
            ui.painter().vline(side.left(), side.y_range(), ui.visuals().window_stroke);
        });
        self.floating_notes(ui);
    }

    /// The time runs from a player's first move, while the puzzle is in front of them.
    fn advance_clocks(&mut self, ctx: &Context) {
        let (now, is_focused) = ctx.input(|input| (input.time, input.focused));
        for tab in &mut self.tabs {
            let is_played = tab.kind() == self.settings.tab && tab.mode == Mode::Play;
            let progress = &mut tab.document.progress;
            let is_under_way = !progress.solved && !progress.sheet.is_empty();
            let passed = tab
                .clock
                .advance(now, is_played && is_under_way && is_focused && self.dialog.is_none());
            progress.seconds = progress.seconds.saturating_add(passed);
            if let Some(wait) =
                tab.clock.until_next_second(now).filter(|_| self.settings.aids.show_timer)
            {
                ctx.request_repaint_after_secs(wait);
            }
        }
    }

    /// A row of buttons for commands, under their own labels.
    fn command_row(&mut self, ui: &mut Ui, first_is_primary: bool, commands: &[Command]) {
        let label = |command: &Command| match command {
            Command::Ask(Ask::Check) => self.tab().view.check_label(),
            other => other.label(),
        };
        let buttons: Vec<_> =
            commands.iter().map(|it| (say(&label(it)), self.is_enabled(it))).collect();
        self.commands.extend(
            widgets::button_row(ui, first_is_primary, &buttons)
                .map(|index| commands[index].clone()),
        );
    }
}
