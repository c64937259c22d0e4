//! Arrangements that several screens share.

use egui::{Align, FocusDirection, Frame, Layout, Margin, ScrollArea, Ui, vec2};

use super::palette;
use super::theme::{CONTROL_HEIGHT, GAP};
use crate::scene::Color;

/// A panel's background, and its margins across and down.
pub(crate) fn frame(fill: Color, x: i8, y: i8) -> Frame {
    Frame::new().fill(fill.into()).inner_margin(Margin::symmetric(x, y))
}

/// Wraps the contents of a scroll area so that a control is scrolled into view when Tab reaches it.
pub(crate) fn following_focus<R>(contents: impl FnOnce(&mut Ui) -> R) -> impl FnOnce(&mut Ui) -> R {
    |ui| {
        let inner = contents(ui);
        if let Some(id) = ui.memory(|memory| memory.focused())
            && let Some(control) = ui.ctx().read_response(id)
            && control.gained_focus()
            && control.focused_via() != Some(FocusDirection::None)
            && control.layer_id == ui.layer_id()
            && ui.min_rect().contains(control.rect.center())
            && !control.interact_rect.contains_rect(control.rect)
        {
            control.scroll_to_me(None);
        }
        inner
    }
}

/// Fills the space with a board on the left, and words that scroll beside it.
pub(crate) fn illustrated(ui: &mut Ui, board: impl FnOnce(&mut Ui), words: impl FnOnce(&mut Ui)) {
    ui.columns_const(|[left, right]| {
        Frame::new().fill(palette().canvas.into()).corner_radius(12).show(left, board);
        right.with_layout(Layout::top_down(Align::Min), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, following_focus(words))
        });
    });
}

/// The tools under a board: in the middle if they fit in a line, else on several.
pub(crate) fn tray(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let memory = ui.scope_id().with("tray width");
    let known: f32 = ui.data(|data| data.get_temp(memory)).unwrap_or(f32::INFINITY);
    let (left, margin) =
        (ui.cursor().left(), ((ui.available_width() - known) / 2.0 - 2.0).floor().max(0.0));
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP / 2.0, GAP / 2.0);
        ui.add_space(margin);
        contents(ui);
    });
    let rect = row.response.rect;
    let width = if rect.height() > 1.6 * CONTROL_HEIGHT {
        f32::INFINITY
    } else {
        rect.right() - left - margin
    };
    if (width.min(1e6) - known.min(1e6)).abs() >= 1.0 {
        ui.data_mut(|data| data.insert_temp(memory, width));
        ui.ctx().request_repaint();
    }
}
