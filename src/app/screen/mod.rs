//! The main window's parts, and how they share its space.

mod board;
mod confetti;
mod finish;
mod menus;
mod play_panel;
pub(super) mod presenter;
mod puzzle_list;
mod side_panel;
mod sidebar;
mod status_bar;
mod tab_bar;

use egui::{CentralPanel, Panel, Ui, UiBuilder};

use super::command::CommandQueue;
use super::store::Storage;
use super::tab::Tabs;
use super::window;
use crate::ui::arrange::frame;
use crate::ui::palette;
pub(super) use sidebar::LibraryDialog;

/// Under a narrower board, the timeline takes the whole width of the window.
const LEAST_TIMELINE_WIDTH: f32 = 350.0;

pub(super) fn show(
    ui: &mut Ui,
    tabs: &mut Tabs,
    storage: &mut Storage,
    commands: &mut CommandQueue,
) {
    let size = ui.ctx().content_rect().size();
    let panel = palette().panel;
    let is_low = size.y < 500.0;
    Panel::top("menus")
        .frame(frame(panel, 8, if is_low { 0 } else { 3 }))
        .show(ui, |ui| menus::show(ui, tabs.front(), storage.settings_mut(), commands));
    Panel::top("tabs")
        .exact_size(if is_low { 36.0 } else { 46.0 })
        .frame(frame(panel, 12, 0))
        .show(ui, |ui| tab_bar::show(ui, tabs, commands));
    let tab = tabs.front_mut();
    if !is_low {
        Panel::bottom("status")
            .exact_size(28.0)
            .frame(frame(panel, 14, 0))
            .show(ui, |ui| status_bar::show(ui, tab));
    }
    if storage.settings().show_library && window::is_wide(ui.ctx()) {
        let left = Panel::left("library").exact_size(216.0).resizable(false);
        left.frame(frame(panel, 8, 12)).show(ui, |ui| sidebar::show(ui, tab, storage, commands));
    }
    // The keyboard goes through the board and its tools before the side panel, so that is added last.
    let side_width = (size.x * 0.36).clamp(180.0, 360.0).round();
    let spans_timeline = size.x - side_width < LEAST_TIMELINE_WIDTH;
    if spans_timeline {
        board::timeline(ui, tab, &mut storage.settings_mut().speed, commands);
    }
    let (middle, side) = ui.available_rect_before_wrap().split_left_right_at_x(size.x - side_width);
    let side_scope = (tab.kind(), tab.mode as usize);
    ui.scope_builder(UiBuilder::new().max_rect(middle).id_salt(tab.kind()), |ui| {
        if !spans_timeline {
            board::timeline(ui, tab, &mut storage.settings_mut().speed, commands);
        }
        board::show(ui, tab, storage.settings_mut(), commands)
    });
    ui.scope_builder(UiBuilder::new().max_rect(side).id_salt(side_scope), |ui| {
        let margin = if side_width < 300.0 { 10 } else { 16 };
        CentralPanel::default()
            .frame(frame(panel, margin, margin))
            .show(ui, |ui| side_panel::show(ui, tab, storage, commands));
        ui.painter().vline(side.left(), side.y_range(), ui.visuals().window_stroke);
    });
}
