//! Menus that drop down, and their rows.

use egui::containers::menu::SubMenu;
use egui::{
    Align, Popup, Response, Role, ScrollArea, Sense, Separator, Ui, Widget, WidgetInfo, vec2,
};

use super::{line_of, paint_icon, put_line};
use crate::scene::{Icon, Weight};
use crate::ui::arrange::following_focus;
use crate::ui::palette;
use crate::ui::theme::font;
use crate::ui::tokens::{BODY, CONTROL_HEIGHT, GAP, RADIUS, SMALL};

/// The room at the left of a row, for its tick.
const INDENT: f32 = 28.0;
const NOTE_WIDTH: f32 = 340.0;

/// A row of a menu.
#[derive(Default)]
pub(crate) struct MenuItem {
    label: String,
    keys: String,
    /// Whether it is on, if it is a switch or one of several choices.
    is_ticked: Option<bool>,
    /// Small words under the label, such as why it is greyed.
    note: Option<String>,
    opens_menu: bool,
}

impl MenuItem {
    pub(crate) fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub(crate) fn keys(self, keys: impl Into<String>) -> Self {
        Self { keys: keys.into(), ..self }
    }

    pub(crate) fn ticked(self, is_ticked: Option<bool>) -> Self {
        Self { is_ticked, ..self }
    }

    /// Greys the row, and says why under its label.
    pub(crate) fn refused(self, reason: Option<String>) -> Self {
        Self { note: reason, ..self }
    }
}

impl Widget for MenuItem {
    fn ui(self, ui: &mut Ui) -> Response {
        let (colors, most) = (palette(), (ui.ctx().content_rect().width() - 60.0).min(460.0));
        let keys = line_of(ui, &self.keys, (SMALL, Weight::Regular), colors.muted, most);
        let end =
            keys.size().x + if self.keys.is_empty() && !self.opens_menu { 12.0 } else { 36.0 };
        let is_enabled = ui.is_enabled() && self.note.is_none();
        let ink = if self.note.is_some() { colors.text.faded(0.45) } else { colors.text };
        let label = line_of(ui, &self.label, (BODY, Weight::Regular), ink, most - INDENT - end);
        let small = font(SMALL, Weight::Regular);
        let note = self.note.clone().map(|it| {
            ui.painter().layout(it, small, colors.muted.into(), NOTE_WIDTH.min(most - 2.0 * INDENT))
        });
        let note_size = note.as_ref().map_or_else(Default::default, |it| it.size());
        let size =
            vec2(INDENT + label.size().x.max(note_size.x) + end, CONTROL_HEIGHT + note_size.y);
        let sense = if is_enabled { Sense::click() } else { Sense::hover() };
        let (_, response) = ui.allocate_at_least(size, sense);
        response.widget_info(|| match (self.is_ticked, &self.note) {
            (_, Some(note)) => {
                WidgetInfo::labeled(Role::Button, false, format!("{}. {note}", self.label))
            }
            (Some(is_on), _) => WidgetInfo::selected(Role::Button, is_enabled, is_on, &self.label),
            (None, _) => WidgetInfo::labeled(Role::Button, is_enabled, &self.label),
        });
        let row = response.rect.with_max_y(response.rect.top() + CONTROL_HEIGHT);
        if is_enabled && (response.hovered() || response.has_focus()) {
            let fill = if response.has_focus() { colors.entry.tint } else { colors.keys };
            ui.painter().rect_filled(row, RADIUS - 2, fill);
        }
        if self.is_ticked == Some(true) {
            paint_icon(ui, Icon::Tick, row.left_center() + vec2(INDENT / 2.0, 0.0), 14.0, ink);
        }
        if self.opens_menu {
            paint_icon(ui, Icon::Right, row.right_center() - vec2(14.0, 0.0), 14.0, colors.muted);
        }
        put_line(ui, label, row, row.left() + INDENT, Align::Min);
        put_line(ui, keys, row, row.right() - 12.0, Align::Max);
        if let Some(note) = note {
            ui.painter().galley(row.left_bottom() + vec2(INDENT, -6.0), note, colors.muted.into());
        }
        if response.clicked() && !self.opens_menu {
            ui.close();
        }
        response
    }
}

/// The contents are boxed because egui's code for a menu is large, and would be compiled anew for
/// every type of closure.
type Contents<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

fn rows(contents: Contents) -> Contents {
    Box::new(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = ui.ctx().content_rect().height() - 70.0;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.show(ui, following_focus(contents));
    })
}

/// Shows the rows of a menu, if it is open.
pub(crate) fn menu_of(popup: Popup, contents: impl FnOnce(&mut Ui)) {
    popup.gap(GAP / 2.0).show(rows(Box::new(contents)));
}

/// A row that opens a further menu.
pub(crate) fn submenu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) -> Response {
    let row = ui.add(MenuItem { opens_menu: true, ..MenuItem::new(title) });
    SubMenu::new().show(ui, &row, rows(Box::new(contents)));
    row
}

pub(crate) fn menu_gap(ui: &mut Ui) {
    ui.add(Separator::default().spacing(9.0));
}
