//! Controls with a label beside them.

use std::ops::RangeInclusive;

use egui::{Align, DragValue, Layout, Popup, Response, Role, TextEdit, Ui, vec2};

use super::{MenuItem, button, menu_of};
use crate::scene::Icon;
use crate::ui::tokens::{CONTROL_HEIGHT, GAP};
use crate::ui::tr;

/// A label on the left and its controls on the right, added from right to left.
pub(crate) fn field<R>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let result = ui.name_inputs(label, controls);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(egui::Label::new(label).truncate());
        });
        result
    });
    row.inner
}

/// The width of a menu or a text field beside its label.
fn control_width(ui: &Ui) -> f32 {
    (ui.available_width() * 0.6).min(220.0)
}

/// A text field as wide as its place, which shows `hint` while it is empty. With a number of `rows`
/// it takes line breaks.
pub(crate) fn text_field(text: &mut String, hint: String, rows: Option<usize>) -> TextEdit<'_> {
    let field = match rows {
        None => TextEdit::singleline(text),
        Some(rows) => TextEdit::multiline(text).desired_rows(rows),
    };
    field.hint_text(hint).margin(vec2(10.0, 7.0)).desired_width(f32::INFINITY)
}

/// A labelled line of text, which shows `hint` while it is empty. Returns whether it changed.
pub(crate) fn short_text(ui: &mut Ui, label: &str, text: &mut String, hint: String) -> bool {
    field(ui, label, |ui| {
        let edit = text_field(text, hint, None);
        ui.add(edit.desired_width(control_width(ui))).accessible_name(label).changed()
    })
}

/// The button of a list that drops down, which shows what is `chosen`.
pub(crate) fn drop_down(ui: &mut Ui, name: &str, chosen: &str, width: f32) -> Response {
    let opener = ui.add(button(chosen).named(name).drop_down().sized(vec2(width, CONTROL_HEIGHT)));
    ui.ctx().accesskit_node_builder(opener.id, |node| {
        node.set_role(Role::ComboBox);
        node.set_value(chosen);
    });
    opener
}

/// A labelled menu. `describe` gives an option's title, and whether it can be chosen. Returns
/// whether the choice changed.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut T,
    options: impl IntoIterator<Item = T>,
    describe: impl Fn(T) -> (String, bool),
) -> bool {
    let (before, title) = (*chosen, describe(*chosen).0);
    field(ui, label, |ui| {
        let width = control_width(ui);
        let opener = drop_down(ui, label, &title, width);
        menu_of(Popup::menu(&opener).width(width), |ui| {
            ui.set_min_width(width - 2.0 * GAP);
            for option in options {
                let (title, is_enabled) = describe(option);
                let item = MenuItem::new(title).ticked(Some(option == before));
                if ui.add_enabled(is_enabled, item).clicked() {
                    *chosen = option;
                }
            }
        });
    });
    *chosen != before
}

/// A labelled number that can be typed, dragged or stepped. Returns whether it changed.
pub(crate) fn stepper(
    ui: &mut Ui,
    label: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
) -> bool {
    let before = *value;
    let digits = range.end().to_string().len() as f32;
    let box_size = vec2(22.0 + 9.0 * digits.max(3.0), CONTROL_HEIGHT);
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let step = |ui: &mut Ui, icon: Icon, enabled: bool, name: String| {
            ui.add_enabled(enabled, button(name).icon_alone(icon).small()).clicked()
        };
        if step(ui, Icon::Minus, *value > *range.start(), tr!("less-of", what = label)) {
            *value -= 1;
        }
        let number = DragValue::new(value).range(range.clone()).update_while_editing(false);
        ui.add_sized(box_size, number.speed(0.1));
        if step(ui, Icon::Plus, *value < *range.end(), tr!("more-of", what = label)) {
            *value += 1;
        }
    };
    // Left to right inside, so that Tab goes the way that the eye does.
    let size = box_size + vec2(2.0 * CONTROL_HEIGHT + GAP, 0.0);
    field(ui, label, |ui| {
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), controls);
    });
    *value != before
}

/// Whether a text field has just been left by Enter.
pub(crate) fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}
