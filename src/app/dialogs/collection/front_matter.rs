//! The fields for what a collection says of itself: its title, its editor and its introduction.

use egui::Ui;

use super::draft::Draft;
use crate::app::dialogs::LONGEST_SHOWN;
use crate::ui::dialog::contents_height;
use crate::ui::tokens::GAP;
use crate::ui::{text, tr, widgets};

/// The catalogue entries that name the fields, in the order of `FrontMatter::texts`.
const FIELDS: [&str; 3] = ["collection-name", "collection-editor", "collection-introduction"];
const TITLE: usize = 0;
const EDITOR: usize = 1;
const INTRODUCTION: usize = 2;

/// Draws the title's field, and a button beside it. Returns whether that asks for the other fields.
pub(super) fn show_title(ui: &mut Ui, draft: &mut Draft) -> bool {
    let button = widgets::quiet(tr!("collection-introduce") + "…");
    let row = ui.horizontal(|ui| {
        let width = ui.available_width() - button.natural_width(ui) - GAP;
        field(ui, draft, TITLE, width, None);
        ui.add(button).clicked()
    });
    row.inner
}

pub(super) fn show_introduction(ui: &mut Ui, draft: &mut Draft) {
    let rows = ((contents_height(ui.ctx()) - 110.0) / 20.0).clamp(2.0, 14.0) as usize;
    text::note(ui, tr!("collection-introduce-note"));
    field(ui, draft, EDITOR, f32::INFINITY, None);
    field(ui, draft, INTRODUCTION, f32::INFINITY, Some(rows));
}

fn field(ui: &mut Ui, draft: &mut Draft, index: usize, width: f32, rows: Option<usize>) {
    let (id, kept) = (FIELDS[index], draft.contents().front.texts()[index]);
    if kept.len() > LONGEST_SHOWN {
        return drop(text::note(ui, tr!("edit-too-long", field = tr!(id))));
    }
    let mut text = kept.clone();
    let edit = widgets::text_field(&mut text, tr!(id), rows).desired_width(width);
    if ui.add(edit).accessible_name(tr!(id)).changed() {
        *draft.typed_into_front(id).texts_mut()[index] = text;
    }
}
