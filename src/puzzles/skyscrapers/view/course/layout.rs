//! The parts of a lesson, as in a tab: words at the right, tools below, and the board. Add them in
//! that order.

use egui::{CentralPanel, Key, Modifiers, Panel, ScrollArea, Ui};

use crate::ui::arrange::{following_focus, frame};
use crate::ui::{Surface, keys, palette, tr, widgets};

pub(super) fn words<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let width = (ui.available_width() * 0.42).clamp(200.0, 400.0).round();
    let panel = Panel::right("lesson words").exact_size(width).resizable(false);
    let scrolled = |ui: &mut Ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, following_focus(contents)).inner
    };
    panel.frame(frame(palette().panel, 16, 12)).show(ui, scrolled).inner
}

pub(super) fn tray<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::bottom("lesson tray").resizable(false);
    panel.frame(frame(palette().panel, 12, 10)).show(ui, contents).inner
}

pub(super) fn board<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui, &Surface) -> R) -> R {
    let with_surface = |ui: &mut Ui| {
        let surface = Surface::new(ui);
        contents(ui, &surface)
    };
    CentralPanel::default().frame(frame(palette().canvas, 6, 6)).show(ui, with_surface).inner
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pressed {
    Onward,
    Help,
}

/// A lesson's two buttons, which stand first so that they never move. Enter and H press them.
pub(super) fn buttons(
    ui: &mut Ui,
    onward: (&'static str, bool),
    help: Option<&'static str>,
) -> Option<Pressed> {
    let row = [(tr!(onward.0), onward.1), (tr!(help.unwrap_or("lesson-help")), help.is_some())];
    let clicked = widgets::button_row(ui, onward.1, &row);
    let is_enter_free = keys::is_no_control_focused(ui.ctx());
    let meaning = |press: keys::Press| {
        let index = [Key::Enter, Key::H].iter().position(|&key| press.is(Modifiers::NONE, key));
        index.filter(|&index| row[index].1 && (index == 1 || is_enter_free))
    };
    let pressed = keys::are_free(ui.ctx()).then(|| keys::take(ui.ctx(), meaning).pop()).flatten();
    clicked.or(pressed).map(|index| [Pressed::Onward, Pressed::Help][index])
}

/// Shows a lesson's onward button by itself. Returns whether a click or Enter pressed it.
pub(super) fn onward(ui: &mut Ui, label: &'static str) -> bool {
    let clicked = widgets::wide(ui, true, widgets::primary(tr!(label))).clicked();
    let enter = |press: keys::Press| press.is(Modifiers::NONE, Key::Enter).then_some(());
    clicked || keys::go_to_board(ui.ctx()) && !keys::take(ui.ctx(), enter).is_empty()
}
