//! The main window's parts, and how they share its space.

mod board;
mod edit_panel;
mod finish;
mod header;
mod home;
mod play_panel;
pub(super) mod presenter;
mod watch_panel;
mod workbench;

use egui::Ui;

use super::checking::Workbench;
use super::command::CommandQueue;
use super::store::Storage;
use super::tab::{Tab, Tabs};
use crate::puzzles::view::Mode;
use crate::ui::arrange::{hairline, within};
use crate::ui::tokens::{HEADER_HEIGHT, TIMELINE_HEIGHT};
use crate::ui::{Room, palette};
pub(super) use finish::result_to_share;
pub(super) use header::toggle_menu;
pub(super) use home::Home;
pub(super) use workbench::present as present_workbench;

/// Under a narrower board, the timeline takes the whole width of the window.
const LEAST_TIMELINE_WIDTH: f32 = 350.0;

pub(super) fn show(
    ui: &mut Ui,
    tabs: &mut Tabs,
    home: &mut Home,
    workbench: Option<&mut Workbench>,
    storage: &mut Storage,
    commands: &mut CommandQueue,
) {
    let (room, whole) = (Room::of(ui.ctx()), ui.max_rect());
    let header_height = if room.size.y < 400.0 { 38.0 } else { HEADER_HEIGHT };
    let (top, body) = whole.split_top_bottom_at_y(whole.top() + header_height);
    ui.painter().rect_filled(whole, 0, palette().panel);
    ui.painter().hline(top.x_range(), top.bottom() - 0.5, (1.0, palette().border));
    within(ui, "header", top, |ui| header::show(ui, tabs, storage.settings(), commands));
    let tab = tabs.front_mut();
    tab.advance_recap(ui.ctx());
    within(ui, tab.kind().name(), body, |ui| match tab.is_at_home {
        true => home.show(ui, tab, storage, commands),
        false => puzzle(ui, tab, workbench, storage, commands),
    });
}

/// The height of the panel in a window that has it under the board.
fn stacked_panel_height(room: Room, tab: &Tab) -> f32 {
    let share = |share: f32| (room.size.y * share).round();
    match tab.mode {
        Mode::Watch => share(if room.is_low() { 0.35 } else { 0.31 }),
        Mode::Play if finish::takes_panel(tab) => share(0.3),
        Mode::Play => play_panel::stacked_height(room, tab),
        Mode::Edit => share(0.4),
    }
}

fn puzzle(
    ui: &mut Ui,
    tab: &mut Tab,
    mut workbench: Option<&mut Workbench>,
    storage: &mut Storage,
    commands: &mut CommandQueue,
) {
    let (room, body) = (Room::of(ui.ctx()), ui.max_rect());
    tab.answer_if_asked(ui, &mut storage.settings_mut().aids);
    let (mut stage, mut panel) = match room.is_stacked() {
        true => body.split_top_bottom_at_y(body.bottom() - stacked_panel_height(room, tab)),
        false => body.split_left_right_at_x(body.right() - room.panel_width()),
    };
    let mut timeline = None;
    if tab.mode == Mode::Watch {
        let height = if room.is_low() {
            44.0
        } else if room.is_stacked() {
            60.0
        } else {
            TIMELINE_HEIGHT
        };
        let foot = timeline.insert(stage.with_min_y(stage.bottom() - height));
        stage.max.y = foot.top();
        if stage.width() < LEAST_TIMELINE_WIDTH && !room.is_stacked() {
            (foot.max.x, panel.max.y) = (body.right(), foot.top());
        }
    }
    // The keyboard goes through the board, the timeline and the panel in this order.
    within(ui, "stage", stage, |ui| match &mut workbench {
        Some(workbench) => {
            workbench.advance_replay(ui.ctx(), storage.settings().speed);
            workbench::stage(ui, workbench, tab, commands)
        }
        None => board::show(ui, tab, storage.settings_mut(), commands),
    });
    if let Some(rect) = timeline {
        hairline(ui, rect, true);
        let speed = &mut storage.settings_mut().speed;
        let replay = workbench.as_ref().map_or(tab.replay.as_ref(), |it| it.replay());
        within(ui, "timeline", rect, |ui| board::timeline(ui, replay, speed, commands));
    }
    let mut aids = storage.settings().aids;
    within(ui, ["watch", "play", "edit"][tab.mode as usize], panel, |ui| {
        ui.set_clip_rect(panel);
        if let Some(workbench) = workbench {
            return workbench.show_panel(ui, tab, commands);
        }
        match tab.mode {
            Mode::Watch => watch_panel::show(ui, tab, &mut aids, commands),
            Mode::Play if finish::takes_panel(tab) => finish::show(ui, tab, storage, commands),
            Mode::Play => play_panel::show(ui, tab, &mut aids, storage.settings(), commands),
            Mode::Edit => edit_panel::show(ui, tab, &mut aids, commands),
        }
    });
    storage.settings_mut().aids = aids;
    hairline(ui, panel, room.is_stacked());
}
