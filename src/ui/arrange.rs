//! Arrangements that several screens share.

use egui::{
    Align, FocusDirection, Frame, Layout, Margin, Rect, ScrollArea, Sense, Ui, UiBuilder, Vec2,
    vec2,
};

use super::tokens::{CARD_RADIUS, GAP, PANEL_WIDTH};
use super::{Room, palette, widgets};
use crate::scene::Color;

const LEAST_PICTURE_HEIGHT: f32 = 240.0;

/// A panel's background, and its margins across and down.
pub(crate) fn frame(fill: Color, x: i8, y: i8) -> Frame {
    Frame::new().fill(fill.into()).inner_margin(Margin::symmetric(x, y))
}

/// Draws a line along the top of the rectangle, or else along its left side.
pub(crate) fn hairline(ui: &Ui, rect: Rect, is_on_top: bool) {
    let end = if is_on_top { rect.right_top() } else { rect.left_bottom() };
    ui.painter()
        .line_segment([rect.min, end].map(|it| it + Vec2::splat(0.5)), (1.0, palette().border));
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

/// Draws `contents` from the top of `rect`, whatever the layout around it.
pub(crate) fn within<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let part = UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min));
    contents(&mut ui.new_child(part.scope_id(ui.scope_id().with(name))))
}

/// Fills `rect` with contents that scroll, inside a margin that scrolls with them.
pub(crate) fn scrolled<R>(
    ui: &mut Ui,
    name: &str,
    rect: Rect,
    margin: Vec2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    within(ui, name, rect, |ui| {
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let frame = Frame::new().inner_margin(margin);
        area.show(ui, |ui| frame.show(ui, following_focus(contents)).inner).inner
    })
}

/// Fills the space with a picture and words that scroll: side by side, or in a tall window one under
/// the other.
pub(crate) fn illustrated(ui: &mut Ui, picture: impl FnOnce(&mut Ui), words: impl FnOnce(&mut Ui)) {
    let (whole, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    // The words have a margin, so that their scroll bar is clear of them.
    let margin = vec2(GAP, 0.0);
    let framed = |ui: &mut Ui, rect: Rect| {
        within(ui, "picture", rect, picture);
        widgets::round_corners(ui, rect, CARD_RADIUS, palette().panel);
    };
    if Room::of(ui.ctx()).is_stacked() {
        let size = vec2(whole.width(), (whole.height() * 0.56).round().max(LEAST_PICTURE_HEIGHT));
        return scrolled(ui, "page", whole.expand2(margin), margin, |ui| {
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            framed(ui, rect);
            ui.add_space(GAP / 2.0);
            words(ui);
        });
    }
    let column = (whole.width() / 2.0).min(PANEL_WIDTH).round();
    let (left, right) = whole.split_left_right_at_x(whole.right() - column);
    framed(ui, left.with_max_x(left.right() - GAP));
    scrolled(ui, "words", right.with_max_x(right.right() + GAP), margin, words);
}
