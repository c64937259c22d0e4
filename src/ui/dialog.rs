//! What surrounds every dialog's contents.

use egui::{Align, Context, Frame, Id, Layout, Modal, Order, Role, ScrollArea, Ui};

use super::arrange::following_focus;
use super::tokens::{BUTTON_HEIGHT, GAP};
use super::{keys, screen_reader, text, tr, widgets};

const FORM_WIDTH: f32 = 440.0;

/// Draws a dialog over the window, and returns whether Escape was pressed. A click outside does
/// nothing, so that no answer is a slip.
pub(crate) fn modal(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let margin = if ctx.content_rect().height() < 500.0 { 10 } else { 20 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let had_popup = egui::Popup::is_any_open(ctx);
    // In the foreground, it would compete with its own drop-down lists for the top.
    let area = Modal::default_area(Id::unique(title)).order(Order::Middle);
    // The area's own node is out of reach, so the dialog's is the one inside it.
    let area = area.role(Role::GenericContainer);
    Modal::new(Id::unique(title)).area(area).frame(frame).show(ctx, |ui| {
        ctx.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(title);
            node.set_modal();
        });
        screen_reader::rest_on(ctx, ui.unique_id());
        ui.set_width(width.min(ctx.content_rect().width() - 24.0 - 2.0 * f32::from(margin)));
        contents(ui);
    });
    !had_popup && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Escape))
}

/// A title, contents that scroll, and buttons. Returns the button that was chosen: Enter is the
/// first unless a control has the keyboard, and Escape is Cancel, or else the last.
pub(crate) fn form(
    ctx: &Context,
    title: &str,
    buttons: &[String],
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    form_of_width(ctx, title, FORM_WIDTH, buttons, contents)
}

/// A form whose first button is greyed out unless `is_ready`.
pub(crate) fn guarded_form(
    ctx: &Context,
    title: &str,
    buttons: &[String],
    is_ready: bool,
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let is_enabled = (0..).map(|index| is_ready || index > 0);
    form_with(
        ctx,
        title,
        FORM_WIDTH,
        &Vec::from_iter(buttons.iter().cloned().zip(is_enabled)),
        contents,
    )
}

pub(crate) fn form_of_width(
    ctx: &Context,
    title: &str,
    width: f32,
    buttons: &[String],
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let buttons = Vec::from_iter(buttons.iter().map(|label| (label.clone(), true)));
    form_with(ctx, title, width, &buttons, contents)
}

/// A form whose buttons are given as a label and whether it is enabled.
pub(crate) fn form_with(
    ctx: &Context,
    title: &str,
    width: f32,
    buttons: &[(String, bool)],
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let mut chosen = None;
    let is_enter_free = keys::is_no_control_focused(ctx) && !egui::Popup::is_any_open(ctx);
    let escaped = modal(ctx, title, width, |ui| {
        text::title(ui, title);
        // Buttons that take several rows leave less to the contents.
        let memory = ui.scope_id().with("buttons");
        let of_buttons = ui.data(|data| data.get_temp(memory)).unwrap_or(BUTTON_HEIGHT);
        let window = ctx.content_rect().height();
        let height = window - of_buttons - if window < 500.0 { 90.0 } else { 140.0 };
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_max_width(ui.available_width() - GAP / 2.0);
                ui.with_layout(Layout::top_down(Align::Min), following_focus(contents));
            });
        ui.add_space(GAP / 2.0);
        let row = ui.scope(|ui| widgets::button_row(ui, true, buttons));
        ui.data_mut(|data| data.insert_temp(memory, row.response.rect.height()));
        chosen = row.inner;
    });
    let entered = is_enter_free
        && buttons[0].1
        && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Enter));
    let cancel =
        || buttons.iter().position(|it| it.0 == tr!("cancel")).unwrap_or(buttons.len() - 1);
    chosen.or(escaped.then(cancel)).or(entered.then_some(0))
}

/// A form whose buttons are given as a catalogue entry and an answer. Returns the chosen answer.
pub(crate) fn choose<A: Copy>(
    ctx: &Context,
    title: &str,
    choices: &[(&'static str, A)],
    contents: impl FnOnce(&mut Ui),
) -> Option<A> {
    let labels: Vec<String> = choices.iter().map(|&(id, _)| tr!(id)).collect();
    form(ctx, title, &labels, contents).map(|index| choices[index].1)
}

/// A question in one paragraph, which a screen reader announces. Returns the chosen answer.
pub(crate) fn ask<A: Copy>(
    ctx: &Context,
    title: String,
    words: String,
    choices: &[(&'static str, A)],
) -> Option<A> {
    choose(ctx, &title, choices, |ui| drop(text::announced(ui, words)))
}
