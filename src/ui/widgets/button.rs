//! The three kinds of button, and rows of them.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align, Color32, Galley, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, pos2, vec2,
};

use super::{focus_ring, line_of, paint_icon};
use crate::scene::{Color, Icon, Weight};
use crate::ui::theme::font;
use crate::ui::tokens::{BODY, CONTROL_HEIGHT, GAP, ICON_SIDE, MAIN_BUTTON_HEIGHT, RADIUS, REASON};
use crate::ui::{Room, palette};

/// The width that an icon adds to a label.
const ICON_WIDTH: f32 = ICON_SIDE + 7.0;
/// The least room between a button's edge and its label.
const LEAST_PADDING: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
enum Emphasis {
    Primary,
    Secondary,
    Quiet,
}

#[derive(Clone, Copy, PartialEq)]
enum IconPlace {
    Before,
    After,
    /// At the right edge, with the label at the left.
    Edge,
    Alone,
}

/// A button. Where its icon and label do not both fit, it shows the label, or else the icon.
pub(crate) struct Button {
    label: String,
    emphasis: Emphasis,
    icon: Option<(Icon, IconPlace)>,
    /// Whether it is on, if it is a button that stays on.
    is_on: Option<bool>,
    is_enabled: bool,
    is_main: bool,
    /// Its name for screen readers and tooltips, where that is not its label.
    name: Option<String>,
    keys: Option<String>,
    width: Option<f32>,
    height: Option<f32>,
}

/// The one button of a view or dialog that is most likely wanted.
pub(crate) fn primary(label: impl Into<String>) -> Button {
    button(label).primary_if(true)
}

pub(crate) fn button(label: impl Into<String>) -> Button {
    Button {
        label: label.into(),
        emphasis: Emphasis::Secondary,
        icon: None,
        is_on: None,
        is_enabled: true,
        is_main: false,
        name: None,
        keys: None,
        width: None,
        height: None,
    }
}

/// A button with no border, for the header and for what is seldom wanted.
pub(crate) fn quiet(label: impl Into<String>) -> Button {
    Button { emphasis: Emphasis::Quiet, ..button(label) }.small()
}

/// Adds a quiet button among words.
pub(crate) fn link(ui: &mut Ui, label: &str) -> Response {
    ui.add(quiet(label).icon_after(Icon::Right))
}

impl Button {
    pub(crate) fn primary_if(self, is_primary: bool) -> Self {
        Self { emphasis: if is_primary { Emphasis::Primary } else { self.emphasis }, ..self }
    }

    /// Makes it the view's main action, which is larger.
    pub(crate) fn main(self) -> Self {
        Self { is_main: true, ..self }
    }

    pub(crate) fn small(self) -> Self {
        Self { height: Some(CONTROL_HEIGHT), ..self }
    }

    pub(crate) fn sized(self, size: Vec2) -> Self {
        Self { width: Some(size.x), height: Some(size.y), ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some((icon, IconPlace::Before)), ..self }
    }

    pub(crate) fn icon_after(self, icon: Icon) -> Self {
        Self { icon: Some((icon, IconPlace::After)), ..self }
    }

    /// Shows only the icon. The label becomes the tooltip.
    pub(crate) fn icon_alone(self, icon: Icon) -> Self {
        Self { icon: Some((icon, IconPlace::Alone)), ..self }
    }

    /// Gives it the look of a list that drops down.
    pub(super) fn drop_down(self) -> Self {
        Self { icon: Some((Icon::Down, IconPlace::Edge)), ..self }
    }

    pub(crate) fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub(crate) fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Names the keys that do the same, for its tooltip.
    pub(crate) fn keys(self, keys: impl Into<String>) -> Self {
        Self { keys: Some(keys.into()).filter(|it: &String| !it.is_empty()), ..self }
    }

    /// The width at which it shows all that it has.
    pub(crate) fn natural_width(&self, ui: &Ui) -> f32 {
        let padding = if self.emphasis == Emphasis::Quiet { 20.0 } else { 32.0 };
        match self.icon {
            Some((_, IconPlace::Alone)) => self.height(ui),
            Some(_) => self.label_width(ui) + ICON_WIDTH + padding,
            None => self.label_width(ui) + padding,
        }
    }

    fn is_large(&self, ui: &Ui) -> bool {
        self.is_main && !Room::of(ui.ctx()).is_low()
    }

    fn height(&self, ui: &Ui) -> f32 {
        let usual = Room::of(ui.ctx()).button_height();
        self.height.unwrap_or(if self.is_large(ui) { MAIN_BUTTON_HEIGHT } else { usual })
    }

    fn style(&self, ui: &Ui) -> (f32, Weight) {
        let is_bold = self.emphasis == Emphasis::Primary || self.is_on == Some(true);
        let weight = if is_bold { Weight::Bold } else { Weight::Regular };
        (if self.is_large(ui) { REASON } else { BODY }, weight)
    }

    fn label_width(&self, ui: &Ui) -> f32 {
        let (size, weight) = self.style(ui);
        // A button that stays on must not change its width when it turns bold.
        let weight = if self.is_on.is_some() { Weight::Bold } else { weight };
        line_of(ui, &self.label, (size, weight), self.ink(), f32::INFINITY).size().x.ceil()
    }

    fn ink(&self) -> Color {
        if self.emphasis == Emphasis::Primary { palette().panel } else { palette().text }
    }

    /// The label and the icon that fit in this width.
    fn contents(&self, ui: &Ui, width: f32) -> (Option<Arc<Galley>>, Option<(Icon, IconPlace)>) {
        let (room, needed) = (width - 2.0 * LEAST_PADDING, self.label_width(ui));
        let line = |room| Some(line_of(ui, &self.label, self.style(ui), self.ink(), room));
        match self.icon {
            Some((_, IconPlace::Alone)) => (None, self.icon),
            Some((_, IconPlace::Edge)) => (line(room - ICON_WIDTH - GAP), self.icon),
            Some(_) if needed + ICON_WIDTH <= room => (line(f32::INFINITY), self.icon),
            Some((icon, IconPlace::Before)) if needed > room => {
                (None, Some((icon, IconPlace::Alone)))
            }
            _ if self.width.is_some() || needed <= room => {
                (line(room.max(needed.min(width))), None)
            }
            _ => {
                let (size, weight) = self.style(ui);
                let ink = self.ink().into();
                let mut job = LayoutJob::simple(self.label.clone(), font(size, weight), ink, room);
                job.halign = Align::Center;
                (Some(ui.painter().layout_job(job)), None)
            }
        }
    }

    fn paint_background(&self, ui: &Ui, rect: Rect, response: &Response) {
        let colors = palette();
        let pressure = match response.is_pointer_button_down_on() {
            true => 2.0,
            false => f32::from(response.hovered()),
        };
        let pressed = |fill: Color| Color32::from(fill.mix(colors.text, 0.05 * pressure));
        let (fill, stroke) = match (self.emphasis, self.is_on == Some(true)) {
            (Emphasis::Primary, _) => {
                (colors.text.mix(colors.panel, 0.12 * pressure).into(), Stroke::NONE)
            }
            (Emphasis::Secondary, true) => (pressed(colors.keys), Stroke::new(1.5, colors.text)),
            (Emphasis::Secondary, false) => {
                (pressed(colors.panel), Stroke::new(1.0, colors.border))
            }
            (Emphasis::Quiet, is_on) => {
                (colors.text.faded(0.06 * (pressure + f32::from(is_on))).into(), Stroke::NONE)
            }
        };
        ui.painter().rect(rect, RADIUS, fill, stroke, StrokeKind::Inside);
    }

    fn show(self, ui: &mut Ui) -> Response {
        let (layout, natural) = (*ui.layout(), self.natural_width(ui));
        let width = self.width.unwrap_or_else(|| match layout.horizontal_justify() {
            true => ui.available_width(),
            // In a row it is the row that wraps, and not the label.
            false if layout.is_horizontal() => natural,
            false => natural.min(ui.available_width()),
        });
        let (label, icon) = self.contents(ui, width);
        let height = label.as_ref().map_or(0.0, |it| it.size().y + GAP).max(self.height(ui));
        let (_, response) = ui.allocate_at_least(vec2(width, height), Sense::click());
        let (rect, name) = (response.rect, self.name.as_ref().unwrap_or(&self.label));
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name),
            None => WidgetInfo::labeled(Role::Button, ui.is_enabled(), name),
        });
        self.paint_background(ui, rect, &response);
        let is_whole = label.as_ref().is_some_and(|it| !it.elided);
        paint_contents(ui, rect, label, icon, self.ink());
        focus_ring(ui, &response, rect.expand(f32::from(self.emphasis == Emphasis::Primary) * 3.0));
        match &self.keys {
            Some(keys) => response.on_hover_text(format!("{name} · {keys}")),
            None if is_whole => response,
            None => response.on_hover_text(name),
        }
    }
}

fn paint_contents(
    ui: &Ui,
    rect: Rect,
    label: Option<Arc<Galley>>,
    icon: Option<(Icon, IconPlace)>,
    ink: Color,
) {
    let (middle, width) = (rect.center().x, label.as_ref().map_or(0.0, |it| it.size().x));
    let half = (width + ICON_WIDTH) / 2.0;
    let (label_left, icon_middle) = match icon.map(|(_, place)| place) {
        Some(IconPlace::Before) => (middle - half + ICON_WIDTH, middle - half + ICON_SIDE / 2.0),
        Some(IconPlace::After) => (middle - half, middle + half - ICON_SIDE / 2.0),
        Some(IconPlace::Edge) => (rect.left() + 12.0, rect.right() - 16.0),
        Some(IconPlace::Alone) | None => (middle - width / 2.0, middle),
    };
    if let Some((icon, _)) = icon {
        paint_icon(ui, icon, pos2(icon_middle.round(), rect.center().y), ICON_SIDE, ink);
    }
    if let Some(label) = label {
        let corner = pos2(label_left - label.rect.left(), rect.center().y - label.size().y / 2.0);
        ui.painter().galley(corner, label, ink.into());
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.is_enabled, |ui: &mut Ui| self.show(ui))
    }
}

/// Adds a button as wide as the panel or column.
pub(crate) fn wide(ui: &mut Ui, button: Button) -> Response {
    ui.vertical_centered_justified(|ui| ui.add(button)).inner
}

/// Buttons side by side in equal columns. They take more rows where a label would not fit and
/// has no icon to stand for it. Returns the index of the one that was clicked.
pub(crate) fn buttons(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Option<usize> {
    let (buttons, whole) = (Vec::from_iter(buttons), ui.available_width());
    let width_in = |columns: usize| (whole + GAP) / columns as f32 - GAP;
    let fits = |button: &Button, columns| {
        matches!(button.icon, Some((_, IconPlace::Before | IconPlace::Alone)))
            || button.label_width(ui) + 2.0 * LEAST_PADDING <= width_in(columns)
    };
    let mut counts = (1..buttons.len()).map(|rows| buttons.len().div_ceil(rows));
    let columns = counts.find(|&count| buttons.iter().all(|it| fits(it, count))).unwrap_or(1);
    let (mut left, mut clicked) = (buttons.into_iter().enumerate(), None);
    while left.len() > 0 {
        let count = columns.min(left.len());
        ui.allocate_ui_with_layout(vec2(whole, 0.0), Layout::left_to_right(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (index, button) in left.by_ref().take(count) {
                let size = vec2(width_in(count), 0.0);
                let layout = Layout::top_down_justified(Align::Center);
                let added = ui.allocate_ui_with_layout(size, layout, |ui| ui.add(button));
                clicked = clicked.or(added.inner.clicked().then_some(index));
            }
        });
    }
    clicked
}
