//! Choosing one of a few, and turning something on or off.

use egui::{
    Align, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::{focus_ring, line_of, paint_icon, put_line};
use crate::scene::{Icon, Weight};
use crate::ui::theme::font;
use crate::ui::tokens::{BODY, GAP, RADIUS, SLIDE_SECONDS, SMALL};
use crate::ui::{Presentation, Room, palette};

/// The gap between a segmented control's edge and its raised choice.
const RIM: f32 = 2.0;
const ICON_WIDTH: f32 = 21.0;
const SWITCH_SIZE: Vec2 = vec2(34.0, 20.0);

/// One choice of a segmented control.
pub(crate) struct Segment {
    pub(crate) label: String,
    pub(crate) icon: Option<Icon>,
    /// Its tooltip, which gives its key; empty for none.
    pub(crate) tip: String,
}

impl Segment {
    pub(crate) fn new(label: String) -> Self {
        Self { label, icon: None, tip: String::new() }
    }

    pub(crate) fn with_keys(label: String, keys: &str) -> Self {
        Self { tip: format!("{label} · {keys}"), ..Self::new(label) }
    }

    /// The width of what it shows, in type of this size.
    pub(crate) fn width(&self, ui: &Ui, size: f32) -> f32 {
        let label = line_of(ui, &self.label, (size, Weight::Bold), palette().text, f32::INFINITY);
        label.size().x + self.icon.map_or(0.0, |_| ICON_WIDTH)
    }
}

fn sliding(ui: &Ui, id: Id, goal: f32) -> f32 {
    match Presentation::current().motion {
        true => ui.ctx().animate_value_with_time(id, goal, SLIDE_SECONDS),
        false => goal,
    }
}

/// Draws a few choices side by side across `width`, and returns whether `chosen` changed.
pub(crate) fn segmented<T: PartialEq + Copy>(
    ui: &mut Ui,
    width: f32,
    chosen: &mut T,
    choices: &[(T, String)],
) -> bool {
    let size = vec2(width, Room::of(ui.ctx()).button_height() - 2.0);
    let index = choices.iter().position(|(choice, _)| choice == chosen);
    let labels = Vec::from_iter(choices.iter().map(|(_, label)| Segment::new(label.clone())));
    let clicked = segments(ui, size, index, &labels).filter(|&it| Some(it) != index);
    clicked.inspect(|&index| *chosen = choices[index].0).is_some()
}

/// Draws a segmented control of this size, and returns the index of the choice that was clicked.
pub(crate) fn segments(
    ui: &mut Ui,
    size: Vec2,
    chosen: Option<usize>,
    choices: &[Segment],
) -> Option<usize> {
    let (whole, frame) = ui.allocate_exact_size(size, Sense::hover());
    let (inner, count) = (whole.shrink(RIM), choices.len() as f32);
    let spare_at = |size| inner.width() - choices.iter().map(|it| it.width(ui, size)).sum::<f32>();
    let type_size = if spare_at(BODY) < GAP * count { SMALL } else { BODY };
    let are_equal =
        choices.iter().all(|it| it.width(ui, type_size) + 2.0 * GAP < inner.width() / count);
    let mut left = inner.left();
    let rects = Vec::from_iter(choices.iter().map(|choice| {
        let own = choice.width(ui, type_size) + spare_at(type_size) / count;
        let start = left;
        left += if are_equal { inner.width() / count } else { own };
        Rect::from_x_y_ranges(start..=left, inner.y_range())
    }));
    ui.painter().rect_filled(whole, RADIUS, palette().keys);
    if let Some(index) = chosen {
        let place = sliding(ui, frame.id.with(choices.len()), index as f32).clamp(0.0, count - 1.0);
        let raised =
            rects[place as usize].lerp_towards(&rects[place.ceil() as usize], place.fract());
        let edge = Stroke::new(1.0, palette().border);
        ui.painter().rect(raised, RADIUS - 2, palette().raised, edge, StrokeKind::Inside);
    }
    let mut clicked = None;
    for (index, (choice, rect)) in choices.iter().zip(rects).enumerate() {
        let response = ui.interact(rect, frame.id.with(index), Sense::click());
        let is_chosen = chosen == Some(index);
        response.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), is_chosen, &choice.label)
        });
        let ink = if is_chosen || response.hovered() { palette().text } else { palette().muted };
        let weight = if is_chosen { Weight::Bold } else { Weight::Regular };
        let line = line_of(ui, &choice.label, (type_size, weight), ink, rect.width());
        let indent = choice.icon.map_or(0.0, |_| ICON_WIDTH);
        let start = rect.center().x - (line.size().x + indent) / 2.0;
        if let Some(icon) = choice.icon {
            paint_icon(ui, icon, pos2(start + 7.0, rect.center().y), 15.0, ink);
        }
        put_line(ui, line, rect, start + indent, Align::Min);
        focus_ring(ui, &response, rect);
        clicked = clicked.or(response.clicked().then_some(index));
        if !choice.tip.is_empty() {
            response.on_hover_text(&choice.tip);
        }
    }
    clicked
}

/// A label with a switch after it. In a column it takes the whole width.
pub(crate) fn switch(ui: &mut Ui, is_on: &mut bool, label: &str) -> Response {
    let (taken, fills) = (SWITCH_SIZE.x + GAP, ui.layout().is_vertical());
    let room = if fills { ui.available_width() - taken } else { f32::INFINITY };
    let words =
        ui.painter().layout(label.into(), font(BODY, Weight::Regular), palette().text.into(), room);
    let width = if fills { ui.available_width() } else { words.size().x + taken };
    let (rect, mut response) =
        ui.allocate_exact_size(vec2(width, words.size().y.max(24.0)), Sense::click());
    if response.clicked() {
        *is_on ^= true;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *is_on, label));
    put_line(ui, words, rect, rect.left(), Align::Min);
    let track =
        Rect::from_center_size(rect.right_center() - vec2(SWITCH_SIZE.x / 2.0, 0.0), SWITCH_SIZE);
    let share = sliding(ui, response.id, f32::from(*is_on));
    let off = palette().border.mix(palette().muted, 0.45);
    ui.painter().rect_filled(track, RADIUS, off.mix(palette().text, share));
    let knob = pos2(track.left() + 10.0 + 14.0 * share, track.center().y);
    ui.painter().circle_filled(knob, 7.0, palette().panel);
    focus_ring(ui, &response, track.expand(3.0));
    response
}
