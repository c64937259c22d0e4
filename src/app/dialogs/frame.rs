//! What surrounds every dialog's contents.

use egui::{Align, Context, Frame, Id, Layout, Modal, ScrollArea, Ui};

use crate::ui::theme::GAP;
use crate::ui::{keys, tr, widgets};

const FORM_WIDTH: f32 = 440.0;

/// Returns whether Escape was pressed. A click outside does nothing, so that no answer is a slip.
pub(super) fn modal(
    ctx: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let margin = if ctx.content_rect().height() < 500.0 { 10 } else { 20 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let had_popup = ctx.any_popup_open();
    Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 24.0 - 2.0 * f32::from(margin)));
        contents(ui);
    });
    !had_popup && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Escape))
}

/// A title, contents that scroll, and buttons. Returns the button that was chosen: Enter is the
/// first unless a control has the keyboard, and Escape is Cancel, or else the last.
pub(super) fn form(
    ctx: &Context,
    title: &str,
    buttons: &[String],
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    form_of_width(ctx, title, FORM_WIDTH, buttons, contents)
}

/// A form whose first button is greyed out unless `is_ready`.
pub(super) fn guarded_form(
    ctx: &Context,
    title: &str,
    buttons: &[String],
    is_ready: bool,
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    show_form(ctx, title, FORM_WIDTH, buttons, is_ready, contents)
}

pub(super) fn form_of_width(
    ctx: &Context,
    title: &str,
    width: f32,
    buttons: &[String],
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    show_form(ctx, title, width, buttons, true, contents)
}

fn show_form(
    ctx: &Context,
    title: &str,
    width: f32,
    buttons: &[String],
    is_ready: bool,
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let mut chosen = None;
    let is_enter_free = keys::is_no_control_focused(ctx) && !ctx.any_popup_open();
    let escaped = modal(ctx, title, width, |ui| {
        ui.heading(title);
        let height = ctx.content_rect().height() - 170.0;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_max_width(ui.available_width() - GAP / 2.0);
                ui.with_layout(Layout::top_down(Align::Min), contents);
            });
        ui.add_space(GAP / 2.0);
        let is_enabled = (0..).map(|index| is_ready || index > 0);
        let buttons: Vec<_> = buttons.iter().cloned().zip(is_enabled).collect();
        chosen = widgets::button_row(ui, true, &buttons);
    });
    let entered = is_enter_free
        && is_ready
        && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Enter));
    let cancel = || buttons.iter().position(|it| *it == tr!("cancel")).unwrap_or(buttons.len() - 1);
    chosen.or(escaped.then(cancel)).or(entered.then_some(0))
}
