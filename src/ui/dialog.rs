//! What surrounds every dialog's contents.

use egui::{Align, Context, Frame, Id, Layout, Modal, Order, Role, ScrollArea, Ui};

use super::arrange::following_focus;
use super::tokens::{GAP, PANEL_MARGIN};
use super::{Room, keys, screen_reader, text, tr, widgets};

const FORM_WIDTH: f32 = 440.0;
/// The least width of a button at the foot of a wide dialog.
const LEAST_BUTTON_WIDTH: f32 = 120.0;

fn margin(ctx: &Context) -> f32 {
    if Room::of(ctx).is_low() { 12.0 } else { PANEL_MARGIN }
}

/// The height that the window leaves to a dialog's contents, between its title and a row of buttons.
pub(crate) fn contents_height(ctx: &Context) -> f32 {
    let room = Room::of(ctx);
    room.size.y - room.button_height() - if room.is_low() { 92.0 } else { 150.0 }
}

/// Draws a dialog over the window, and returns whether Escape was pressed. A click outside does
/// nothing, so that no answer is a slip.
pub(crate) fn modal(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let margin = margin(ctx);
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let had_popup = egui::Popup::is_any_open(ctx);
    // In the foreground, it would compete with its own drop-down lists for the top.
    let area = Modal::default_area(Id::unique(title)).order(Order::Middle);
    // The area's own node is out of reach, so the dialog's is the one inside it.
    let area = area.role(Role::GenericContainer);
    let shown = Modal::new(Id::unique(title)).area(area).frame(frame).show(ctx, |ui| {
        ctx.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(title);
            node.set_modal();
        });
        screen_reader::rest_on(ctx, ui.unique_id());
        ui.set_width(width.min(ctx.content_rect().width() - 24.0 - 2.0 * margin));
        contents(ui);
    });
    // A dialog is centred by its size in the frame before, and an idle window draws no further one.
    let size = shown.response.rect.size().round();
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique(title), size), size))
        != size
    {
        ctx.request_repaint();
    }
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
        let (room, gap) = (Room::of(ctx), (margin(ctx) - 12.0) / 2.0);
        text::title(ui, title);
        ui.add_space(gap);
        // Buttons that take several rows leave less to the contents.
        let memory = ui.scope_id().with("buttons");
        let further_rows: f32 = ui.data(|data| data.get_temp(memory)).unwrap_or_default();
        let height = contents_height(ctx) - further_rows;
        // The scroll bar lies in the dialog's margin, clear of the contents.
        let usual = std::mem::replace(&mut ui.spacing_mut().scroll.bar_outer_margin, -GAP);
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.auto_shrink([false, true]).show(ui, |ui| {
            ui.spacing_mut().scroll.bar_outer_margin = usual;
            ui.with_layout(Layout::top_down(Align::Min), following_focus(contents))
        });
        ui.add_space(gap + GAP / 2.0);
        let row = ui.scope(|ui| foot(ui, buttons));
        let further_rows = row.response.rect.height() - room.button_height();
        ui.data_mut(|data| data.insert_temp(memory, further_rows));
        chosen = row.inner;
    });
    let entered = is_enter_free
        && buttons[0].1
        && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Enter));
    let cancel =
        || buttons.iter().position(|it| it.0 == tr!("cancel")).unwrap_or(buttons.len() - 1);
    chosen.or(escaped.then(cancel)).or(entered.then_some(0))
}

/// Adds a dialog's buttons, the first of them primary: across a narrow dialog, and at the right of a
/// wide one. Returns the index of the one that was clicked.
fn foot(ui: &mut Ui, labels: &[(String, bool)]) -> Option<usize> {
    let buttons = Vec::from_iter(labels.iter().enumerate().map(|(index, (label, is_enabled))| {
        widgets::button(label).primary_if(index == 0).enabled(*is_enabled)
    }));
    let widest = buttons.iter().map(|it| it.natural_width(ui)).fold(LEAST_BUTTON_WIDTH, f32::max);
    let (whole, needed) = (ui.available_width(), (widest + GAP) * buttons.len() as f32 - GAP);
    let fills = needed > whole || whole <= FORM_WIDTH && buttons.len() > 1;
    let row = ui.horizontal_top(|ui| {
        ui.add_space(if fills { 0.0 } else { whole - needed });
        ui.vertical(|ui| widgets::buttons(ui, buttons)).inner
    });
    row.inner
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
