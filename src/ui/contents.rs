//! A table of contents: a quiet list beside its pages, or a menu where there is no room for one.

use egui::{Popup, ScrollArea, Ui};

use super::widgets::{self, MenuItem};

const ROW_HEIGHT: f32 = 30.0;

#[derive(Default)]
pub(crate) struct ContentsRow {
    /// The heading of the section that it is in; empty for none.
    pub(crate) section: String,
    pub(crate) title: String,
    /// A few muted words at the row's end.
    pub(crate) aside: String,
}

impl ContentsRow {
    fn name(&self) -> String {
        format!("{} {}", self.title, self.aside).trim_end().into()
    }
}

/// Adds each row by `add`, under its section's heading. Returns the index of the one that was
/// clicked.
fn in_sections(
    ui: &mut Ui,
    rows: &[ContentsRow],
    open: usize,
    add: impl Fn(&mut Ui, &ContentsRow, bool) -> egui::Response,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (mut section, mut clicked) = ("", None);
    for (index, row) in rows.iter().enumerate() {
        if std::mem::replace(&mut section, &row.section) != row.section {
            widgets::list_heading(ui, section);
        }
        let response = add(ui, row, index == open).accessible_name(row.name());
        if index == open && has_come_into_view(ui, open) {
            response.scroll_to_me(None);
        }
        clicked = clicked.or(response.clicked().then_some(index));
    }
    clicked
}

/// Whether this row was not the open one in the last pass, or its list was not on show.
fn has_come_into_view(ui: &Ui, open: usize) -> bool {
    let (memory, pass) = (ui.scope_id().with("open row"), ui.ctx().cumulative_pass_nr());
    let before = ui.data(|data| data.get_temp::<(usize, u64)>(memory));
    if !ui.is_sizing_pass() {
        ui.data_mut(|data| data.insert_temp(memory, (open, pass + 1)));
    }
    before != Some((open, pass))
}

/// Shows the rows one under another. Returns the index of the one that was clicked.
pub(crate) fn list(ui: &mut Ui, rows: &[ContentsRow], open: usize) -> Option<usize> {
    let add = |ui: &mut Ui, row: &ContentsRow, is_open| {
        widgets::line_item(ui, ROW_HEIGHT, is_open, &row.title, &row.aside)
    };
    ui.scope(|ui| in_sections(ui, rows, open, add)).inner
}

/// Fills the space with a [`list`] that scrolls.
pub(crate) fn side_list(ui: &mut Ui, rows: &[ContentsRow], open: usize) -> Option<usize> {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| list(ui, rows, open)).inner
}

/// Shows the open row's title on a button of this width, which drops the rows down. Returns the
/// index of the one that was clicked.
pub(crate) fn menu(
    ui: &mut Ui,
    name: &str,
    width: f32,
    rows: &[ContentsRow],
    open: usize,
) -> Option<usize> {
    let opener = widgets::drop_down(ui, name, &rows[open].title, width);
    let add = |ui: &mut Ui, row: &ContentsRow, is_open| {
        ui.add(MenuItem::new(row.title.clone()).keys(&row.aside).ticked(Some(is_open)))
    };
    let mut clicked = None;
    widgets::menu_of(Popup::menu(&opener).width(width), |ui| {
        clicked = in_sections(ui, rows, open, add)
    });
    clicked
}
