//! The panel of Play. Its controls come first and keep their places; what changes is under them.

use egui::{Align, Layout, Popup, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::finish;
use crate::app::buttons::{button_row, command_row};
use crate::app::command::{Command, CommandQueue};
use crate::app::menus::{self, Menus};
use crate::app::store::Settings;
use crate::app::tab::Tab;
use crate::puzzles::view::{Aids, Ask, Mode, Part};
use crate::scene::{Icon, Weight};
use crate::ui::arrange::{following_focus, scrolled, within};
use crate::ui::tokens::{CONTROL_HEIGHT, GAP, TITLE};
use crate::ui::{Room, palette, text, tr, widgets};

const HISTORY: [Command; 2] = [Command::Undo, Command::Redo];
const HELP: [Command; 2] = [Command::Ask(Ask::Hint), Command::Ask(Ask::Check)];
/// The width of the clock with its two buttons, in a row with the other controls.
const CLOCK_WIDTH: f32 = 140.0;

const STACKED_CARD_HEIGHT: f32 = 168.0;

fn tray_height(room: Room) -> f32 {
    if room.is_low() { 48.0 } else { 54.0 }
}

fn controls_height(room: Room) -> f32 {
    tray_height(room) + GAP + room.button_height() + 2.0 * room.panel_margin()
}

/// The panel's height when it is under the board.
pub(super) fn stacked_height(room: Room, tab: &Tab) -> f32 {
    let has_advice = tab.view().has_card(Mode::Play) || tab.other_position().is_some();
    let has_card = has_advice && !tab.clock.is_paused || tab.is_won();
    controls_height(room) + if has_card { STACKED_CARD_HEIGHT } else { 0.0 }
}

pub(super) fn show(
    ui: &mut Ui,
    tab: &mut Tab,
    aids: &mut Aids,
    settings: &Settings,
    commands: &mut CommandQueue,
) {
    let (room, whole) = (Room::of(ui.ctx()), ui.max_rect());
    let margin = room.panel_margin();
    if room.is_stacked() {
        let (card, controls) = whole.split_top_bottom_at_y(whole.bottom() - controls_height(room));
        let controls = controls.shrink(margin);
        within(ui, "tray", controls.with_max_y(controls.top() + tray_height(room)), |ui| {
            tray(ui, tab, aids)
        });
        let row = controls.with_min_y(controls.bottom() - room.button_height());
        let (buttons, clock_row) = row.split_left_right_at_x(row.right() - CLOCK_WIDTH);
        let buttons = buttons.with_max_x(buttons.right() - (row.width() * 0.25 - 100.0).max(GAP));
        within(ui, "buttons", buttons, |ui| {
            command_row(ui, &[HISTORY, HELP].concat(), tab, commands)
        });
        within(ui, "clock", clock_row, |ui| clock(ui, row.height(), tab, settings, commands));
        if card.height() > 0.0 {
            let card = card.with_min_y(card.top() + margin - 2.0);
            scrolled(ui, "card", card, vec2(margin, 0.0), |ui| advice(ui, tab, aids, commands));
        }
        return;
    }
    let top = if room.is_low() { GAP / 2.0 } else { 1.75 * GAP };
    let area = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| {
        let inner = ui.max_rect().shrink2(vec2(margin, 0.0)).with_min_y(ui.max_rect().top() + top);
        let inner = inner.with_max_y(ui.max_rect().top() + whole.height() - margin);
        ui.scope_builder(
            egui::UiBuilder::new().max_rect(inner),
            following_focus(|ui| {
                clock(ui, CONTROL_HEIGHT, tab, settings, commands);
                tray(ui, tab, aids);
                if !room.has_tall_panel() {
                    one_row(ui, tab, commands);
                } else {
                    command_row(ui, &HISTORY, tab, commands);
                    command_row(ui, &HELP, tab, commands);
                    ui.add_space(GAP);
                }
                advice(ui, tab, aids, commands);
            }),
        );
    });
}

/// Undo and Redo as icons, with Hint and Check beside them.
fn one_row(ui: &mut Ui, tab: &Tab, commands: &mut CommandQueue) {
    ui.horizontal_top(|ui| {
        for (command, icon) in HISTORY.into_iter().zip([Icon::Undo, Icon::Redo]) {
            let button =
                command.button(ui.ctx()).icon_alone(icon).enabled(commands.accepts(&command, tab));
            commands.extend(ui.add(button).clicked().then_some(command));
        }
        command_row(ui, &HELP, tab, commands);
    });
}

fn tray(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids) {
    ui.add_enabled_ui(!tab.clock.is_paused, |ui| tab.show(Part::Tray, ui, aids));
}

fn advice(ui: &mut Ui, tab: &mut Tab, aids: &mut Aids, commands: &mut CommandQueue) {
    if tab.clock.is_paused {
        return;
    }
    if tab.is_won() {
        finish::brief(ui, tab, commands);
    }
    if let Some(index) = tab.other_position() {
        widgets::card(ui, |ui| {
            text::card_title(ui, &tr!("position-title"));
            text::note(ui, tr!("position-words"));
            let row = vec![
                (Command::ReturnTo(index), widgets::button(tr!("position-go"))),
                (Command::ForgetCheckpoint(index), widgets::button(tr!("position-forget"))),
            ];
            button_row(ui, row, tab, commands);
        });
    }
    tab.show(Part::Panel, ui, aids);
    if tab.trial().is_some() && !tab.view().has_card(Mode::Play) {
        widgets::card(ui, |ui| {
            text::card_title(ui, &tr!("trial-title", depth = tab.trial_depth()));
            text::note(ui, tr!("trial-words"));
            command_row(ui, &[Command::KeepTrial, Command::DropTrial], tab, commands);
        });
    }
}

/// The time, the button that pauses it, and at the far end the menu.
fn clock(ui: &mut Ui, height: f32, tab: &Tab, settings: &Settings, commands: &mut CommandQueue) {
    let size = vec2(ui.available_width(), height);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if settings.aids.show_timer {
            let time = text::clock_face(tab.document().progress.seconds);
            let line = |words: &str| {
                widgets::line_of(ui, words, (TITLE, Weight::Bold), palette().text, f32::INFINITY)
            };
            // Its width does not depend on its digits, or the button beside it would shake.
            let (widest, face) =
                (line(&time.replace(|it: char| it.is_ascii_digit(), "0")).size().x, line(&time));
            let (rect, label): (Rect, _) =
                ui.allocate_exact_size(vec2(widest, height), Sense::hover());
            label.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, tr!("play-time", time = time.as_str()))
            });
            widgets::put_line(ui, face, rect, rect.left(), Align::Min);
        }
        let (label, icon) = if tab.clock.is_paused {
            ("play-go-on", Icon::Play)
        } else {
            ("play-pause", Icon::Pause)
        };
        let pause = widgets::quiet(tr!(label))
            .icon_alone(icon)
            .enabled(commands.accepts(&Command::Pause, tab));
        commands.extend(ui.add(pause).clicked().then_some(Command::Pause));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            more(ui, tab, settings, commands)
        });
    });
}

/// The button that opens what a player needs only now and then.
pub(super) fn more(ui: &mut Ui, tab: &Tab, settings: &Settings, commands: &mut CommandQueue) {
    let opener = ui.add(widgets::quiet(tr!("play-more")).icon_alone(Icon::More));
    let menus = Menus { ctx: ui.ctx().clone(), tab, settings };
    let popup = Popup::menu(&opener).align(egui::RectAlign::BOTTOM_END);
    widgets::menu_of(popup, |ui| drop(menus::show(ui, menus.play(), tab, commands)));
}
