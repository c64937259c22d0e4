//! The controls that all panels and dialogs are built from.

use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Button, ComboBox, DragValue, Frame, Galley, Layout, Rect, Response, Role, Sense, Stroke,
    StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::theme::{BODY, CONTROL_HEIGHT, GAP, RADIUS, SMALL, font};
use super::{palette, text, tr};
use crate::scene::{Color, Weight};

/// The one button of a panel or dialog that is most likely wanted.
pub(crate) fn primary(label: impl Into<String>) -> impl egui::Widget {
    let label = text::bold(label).color(palette().panel);
    move |ui: &mut Ui| {
        let button = Button::new(label).fill(palette().entry.ink).stroke(Stroke::NONE);
        let response = ui.add(button.min_size(vec2(0.0, CONTROL_HEIGHT)));
        focus_ring(ui, &response, response.rect.expand(2.0));
        response
    }
}

pub(crate) fn button(label: impl Into<String>) -> Button<'static> {
    Button::new(label.into()).min_size(vec2(0.0, CONTROL_HEIGHT))
}

/// A quiet button, for what is seldom wanted.
pub(crate) fn link(ui: &mut Ui, label: &str) -> Response {
    let words = egui::RichText::new(label).size(SMALL + 1.0).color(palette().entry.ink);
    ui.add(
        Button::new(words).small().frame_when_inactive(false).wrap_mode(egui::TextWrapMode::Extend),
    )
}

/// Adds a button as wide as the panel or column, with its label in the middle.
pub(crate) fn wide(ui: &mut Ui, enabled: bool, button: impl egui::Widget) -> Response {
    ui.vertical_centered_justified(|ui| ui.add_enabled(enabled, button)).inner
}

/// Buttons side by side in equal columns, or stacked where a label would not fit. Each has its
/// label and whether it is enabled. Returns the index of the one that was clicked.
pub(crate) fn button_row(
    ui: &mut Ui,
    first_is_primary: bool,
    buttons: &[(String, bool)],
) -> Option<usize> {
    let mut clicked = None;
    let mut add = |ui: &mut Ui, index: usize| {
        let (label, enabled) = buttons[index].clone();
        let response = match index {
            0 if first_is_primary => wide(ui, enabled, primary(label)),
            _ => wide(ui, enabled, button(label)),
        };
        clicked = clicked.or(response.clicked().then_some(index));
    };
    let fit_in = |columns: usize| {
        let room = (ui.available_width() + GAP) / columns as f32 - GAP - 22.0;
        let fits = |label| !line_of(ui, label, (BODY, Weight::Bold), palette().text, room).elided;
        buttons.iter().all(|(label, _)| fits(label))
    };
    let mut counts = (1..buttons.len()).map(|rows| buttons.len().div_ceil(rows));
    let columns = counts.find(|&columns| fit_in(columns)).unwrap_or(1);
    for first in (0..buttons.len()).step_by(columns) {
        ui.columns(columns.min(buttons.len() - first), |row| {
            (first..).zip(row).for_each(|(index, ui)| add(ui, index))
        });
    }
    clicked
}

/// Shows where the keyboard is, on a control that is painted by hand.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette().text);
        ui.painter().rect_stroke(rect, RADIUS, stroke, StrokeKind::Inside);
    }
}

/// A tinted box around what is being explained.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(palette().canvas.into()).corner_radius(12).inner_margin(12);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, filled).inner
}

/// One line of text, cut with an ellipsis where it is wider than `width`.
pub(crate) fn line_of(
    ui: &Ui,
    words: &str,
    (size, weight): (f32, Weight),
    color: Color,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font(size, weight), color.into());
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// Paints a line with its start, middle or end at `x`, in the middle of the rectangle's height.
pub(crate) fn put_line(ui: &Ui, line: Arc<Galley>, rect: Rect, x: f32, align: Align) {
    let corner = pos2(x - line.size().x * align.to_factor(), rect.center().y - line.size().y / 2.0);
    ui.painter().galley(corner, line, palette().text.into());
}

/// Draws a few choices side by side across `width`, and returns whether `chosen` changed.
pub(crate) fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    width: f32,
    chosen: &mut T,
    choices: &[(T, String)],
) -> bool {
    let (whole, frame) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT + 2.0), Sense::hover());
    ui.painter().rect_filled(whole, RADIUS, palette().canvas);
    let style = (13.0, Weight::Bold);
    let natural = |label| line_of(ui, label, style, palette().text, f32::INFINITY).size().x;
    let spare = width - 6.0 - choices.iter().map(|(_, label)| natural(label)).sum::<f32>();
    let (mut left, before) = (whole.left() + 3.0, *chosen);
    for (index, (choice, label)) in choices.iter().enumerate() {
        let right = left + natural(label) + spare / choices.len() as f32;
        let rect = Rect::from_x_y_ranges(left..=right, whole.shrink(3.0).y_range());
        left = right;
        let response = ui.interact(rect, frame.id.with(index), Sense::click());
        if response.clicked() {
            *chosen = *choice;
        }
        let selected = *chosen == *choice;
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, selected, label));
        if selected {
            let edge = Stroke::new(1.0, palette().border.mix(palette().muted, 0.4));
            ui.painter().rect(rect, 6, palette().cell, edge, StrokeKind::Inside);
        }
        let color = if selected || response.hovered() { palette().text } else { palette().muted };
        let weight = if selected { Weight::Bold } else { Weight::Regular };
        let line = line_of(ui, label, (style.0, weight), color, rect.width());
        put_line(ui, line, rect, rect.center().x, Align::Center);
        focus_ring(ui, &response, rect);
    }
    *chosen != before
}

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

/// A labelled menu. `describe` gives an option's title, and whether it can be chosen. Returns
/// whether the choice changed.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut T,
    options: impl IntoIterator<Item = T>,
    describe: impl Fn(T) -> (String, bool),
) -> bool {
    let before = *chosen;
    field(ui, label, |ui| {
        let width = (ui.available_width() * 0.6).min(200.0);
        let menu = ComboBox::from_id_salt(label).selected_text(describe(before).0).truncate();
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            menu.width(width).height(400.0).show_ui(ui, |ui| {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                for option in options {
                    let (title, is_enabled) = describe(option);
                    if ui
                        .add_enabled(is_enabled, Button::selectable(option == before, title))
                        .clicked()
                    {
                        *chosen = option;
                        ui.close();
                    }
                }
            });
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
    let box_size = vec2(20.0 + 9.0 * digits.max(3.0), 26.0);
    let controls = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let step = |ui: &mut Ui, sign: &str, enabled: bool, name: String| {
            let button = Button::new(sign).min_size(vec2(28.0, 26.0));
            ui.add_enabled(enabled, button).accessible_name(name).clicked()
        };
        if step(ui, "−", *value > *range.start(), tr!("less-of", what = label)) {
            *value -= 1;
        }
        let number = DragValue::new(value).range(range.clone()).update_while_editing(false);
        ui.add_sized(box_size, number.speed(0.1));
        if step(ui, "+", *value < *range.end(), tr!("more-of", what = label)) {
            *value += 1;
        }
    };
    // Left to right inside, so that Tab goes the way that the eye does.
    let size = box_size + vec2(2.0 * 30.0 + GAP, 0.0);
    field(ui, label, |ui| {
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), controls);
    });
    *value != before
}

/// A row of a list, with its background. The caller paints the words.
pub(crate) fn row(ui: &mut Ui, height: f32, selected: bool, name: &str) -> Response {
    row_sensing(ui, Sense::click(), height, selected, name)
}

fn row_sensing(ui: &mut Ui, sense: Sense, height: f32, selected: bool, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, name));
    if selected || response.hovered() {
        let fill = if selected { palette().entry.tint } else { palette().canvas };
        ui.painter().rect_filled(rect, RADIUS, fill);
    }
    // `following_focus` follows only the Tab key, but a row is also given the focus by its list.
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    focus_ring(ui, &response, rect);
    response
}

/// A row of one line, with a few muted words at its end.
pub(crate) fn line_item(
    ui: &mut Ui,
    height: f32,
    selected: bool,
    words: &str,
    aside: &str,
) -> Response {
    let response = row(ui, height, selected, words);
    let rect = response.rect.shrink2(vec2(GAP, 0.0));
    let aside = line_of(ui, aside, (SMALL, Weight::Regular), palette().muted, rect.width() / 2.0);
    let weight = if selected { Weight::Bold } else { Weight::Regular };
    let line = line_of(
        ui,
        words,
        (BODY - 1.0, weight),
        palette().text,
        rect.width() - aside.size().x - GAP / 2.0,
    );
    let is_cut = line.elided;
    put_line(ui, line, rect, rect.left(), Align::Min);
    put_line(ui, aside, rect, rect.right(), Align::Max);
    if is_cut { response.on_hover_text(words) } else { response }
}

/// A heading over some rows of a list, in line with their words.
pub(crate) fn list_heading(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.horizontal(|ui| {
        ui.add_space(GAP);
        text::caption(ui, title, palette().muted);
    });
}

/// The height of a list item that has a line of detail.
pub(crate) const LIST_ITEM_HEIGHT: f32 = 46.0;

/// The start of a user's text, fit to stand in one line.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).take(80).collect()
}

/// A user's title in one line, or "Untitled" if it is blank.
pub(crate) fn title_line(title: &str) -> String {
    if title.trim().is_empty() { tr!("untitled") } else { one_line(title) }
}

/// A row with a title and, unless it is empty, a line of detail.
pub(crate) fn list_item(ui: &mut Ui, selected: bool, title: &str, detail: &str) -> Response {
    list_item_sensing(ui, Sense::click(), selected, title, detail)
}

pub(crate) fn list_item_sensing(
    ui: &mut Ui,
    sense: Sense,
    selected: bool,
    title: &str,
    detail: &str,
) -> Response {
    let name = if detail.is_empty() { title.to_owned() } else { format!("{title}, {detail}") };
    let height = if detail.is_empty() { 28.0 } else { LIST_ITEM_HEIGHT };
    let response = row_sensing(ui, sense, height, selected, &name);
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let inner = response.rect.shrink2(vec2(GAP, 5.0));
    let (top, bottom) = inner.split_top_bottom_at_y(inner.top() + 18.0);
    let weight = if selected { Weight::Bold } else { Weight::Regular };
    let title = line_of(ui, title, (BODY, weight), palette().text, inner.width());
    let detail = line_of(ui, detail, (SMALL, Weight::Regular), palette().muted, inner.width());
    let is_cut = title.elided || detail.elided;
    put_line(ui, title, top, inner.left(), Align::Min);
    put_line(ui, detail, bottom, inner.left(), Align::Min);
    if is_cut { response.on_hover_text(name) } else { response }
}

/// Whether a text field has just been left by Enter.
pub(crate) fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}
