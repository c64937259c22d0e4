//! The rows of lists.

use egui::{Align, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::{focus_ring, line_of, paint_icon, put_line};
use crate::scene::{Icon, Weight};
use crate::ui::tokens::{BODY, GAP, RADIUS, SMALL};
use crate::ui::{Room, palette, text};

/// The height of a list item that has a line of detail.
pub(crate) const LIST_ITEM_HEIGHT: f32 = 48.0;

/// A row of a list, with its background. The caller paints the words.
pub(crate) fn row(ui: &mut Ui, height: f32, selected: bool, name: &str) -> Response {
    row_sensing(ui, Sense::click(), height, selected, name)
}

fn row_sensing(ui: &mut Ui, sense: Sense, height: f32, selected: bool, name: &str) -> Response {
    let size = vec2(ui.available_width(), height);
    let (rect, response) = ui.allocate_exact_size(size, sense);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, name));
    if selected || response.hovered() {
        let fill = if selected { palette().entry.tint } else { palette().keys };
        ui.painter().rect_filled(rect, RADIUS - 2, fill);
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
    let height = if detail.is_empty() { 30.0 } else { LIST_ITEM_HEIGHT };
    let response = row_sensing(ui, sense, height, selected, &name);
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let inner = response.rect.shrink2(vec2(GAP, 6.0));
    let (top, bottom) = inner.split_top_bottom_at_y(inner.top() + 18.0);
    let weight = if selected { Weight::Bold } else { Weight::Regular };
    let title = line_of(ui, title, (BODY, weight), palette().text, inner.width());
    let detail = line_of(ui, detail, (SMALL, Weight::Regular), palette().muted, inner.width());
    let is_cut = title.elided || detail.elided;
    put_line(ui, title, top, inner.left(), Align::Min);
    put_line(ui, detail, bottom, inner.left(), Align::Min);
    if is_cut { response.on_hover_text(name) } else { response }
}

/// A heading over some rows of a list, in line with their words.
pub(crate) fn list_heading(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.horizontal(|ui| {
        ui.add_space(GAP);
        ui.label(text::bold(title).size(SMALL).color(palette().muted));
    });
}

/// A row under a hairline, which opens a part of a panel. `aside` says what that part is set to.
pub(crate) fn fold_row(ui: &mut Ui, is_open: bool, title: &str, aside: &str) -> Response {
    let size = vec2(ui.available_width(), Room::of(ui.ctx()).button_height());
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, title));
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette().border));
    let weight = if is_open { Weight::Bold } else { Weight::Regular };
    let ink = if response.hovered() { palette().entry.ink } else { palette().text };
    let title = line_of(ui, title, (BODY, weight), ink, rect.width() - 24.0);
    let room = rect.width() - title.size().x - 24.0 - GAP;
    put_line(ui, title, rect, rect.left(), Align::Min);
    if room > 40.0 {
        let aside = line_of(ui, aside, (SMALL, Weight::Regular), palette().muted, room);
        put_line(ui, aside, rect, rect.right() - 22.0, Align::Max);
    }
    let icon = if is_open { Icon::Cross } else { Icon::Right };
    paint_icon(ui, icon, rect.right_center() - vec2(GAP, 0.0), 15.0, ink);
    focus_ring(ui, &response, rect.expand2(vec2(GAP / 2.0, 0.0)));
    response
}
