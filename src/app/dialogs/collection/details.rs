//! The selected puzzle of a collection: its picture, its texts, its method, and buttons to move it.

use egui::{Align, Layout, Sense, Ui, vec2};

use super::draft::{Contents, Draft};
use crate::app::tab::Tab;
use crate::document::Document;
use crate::engine::{Message, Tone};
use crate::library;
use crate::ui::tokens::RADIUS;
use crate::ui::{language, paint, palette, stage, text, tr, widgets};

type Field = (&'static str, fn(&mut Document) -> &mut String);

const FIELDS: [Field; 3] = [
    ("collection-puzzle-title", |it| &mut it.title),
    ("collection-author", |it| &mut it.author),
    ("collection-notes", |it| &mut it.notes),
];

/// Whether the tab seems to hold the selected puzzle with changes: its puzzle is in no entry, and
/// has the same place in a copy of the collection, or the same title.
fn is_edited_in(tab: &Tab, contents: &Contents) -> bool {
    let (open, listed) = (tab.document(), &contents.entries[contents.selected].document);
    let place = tab.bookmark().map(|it| (it.index, it.collection.len()));
    // Untouched games of one size, grade and day share their title.
    let may_be_edited = tab.is_unsaved() || !tab.origin().keeps_progress();
    let is_same = place == Some((contents.selected, contents.entries.len()))
        || may_be_edited
            && !open.title.is_empty()
            && library::title_of(open, language()) == listed.title;
    let is_new = || contents.entries.iter().all(|it| it.document.puzzle != open.puzzle);
    is_same && open.puzzle.kind() == listed.puzzle.kind() && is_new()
}

pub(super) fn show(
    ui: &mut Ui,
    draft: &mut Draft,
    tab: &Tab,
    objections: &[Option<Message>],
    picture_height: f32,
) {
    let (selected, count) = (draft.contents().selected, draft.contents().entries.len());
    let Some(entry) = draft.contents().entries.get(selected).cloned() else { return };
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        let buttons = [
            widgets::button(tr!("collection-up")).keys("Alt+↑").enabled(selected > 0),
            widgets::button(tr!("collection-down")).keys("Alt+↓").enabled(selected + 1 < count),
            widgets::button(tr!("collection-remove")).keys("Delete"),
        ];
        let clicked = widgets::buttons(ui, buttons.map(widgets::Button::small));
        let Document { author, notes, section, puzzle, method, .. } = &*entry.document;
        let title = &library::title_of(&entry.document, language());
        for ((id, part), text) in FIELDS.into_iter().zip([title, author, notes]) {
            let mut text = text.clone();
            let edit =
                widgets::text_field(&mut text, tr!(id), (id == "collection-notes").then_some(1));
            if ui.add(edit).accessible_name(tr!(id)).changed() {
                *part(draft.typed_into(id)) = text;
            }
        }
        let (mut heading, label) = (section.clone(), tr!("collection-section"));
        if widgets::short_text(ui, &label, &mut heading, tr!("collection-section-heading")) {
            draft.typed_into("collection-section").section = heading;
        }
        let (methods, mut method) = (puzzle.as_dyn().methods(), *method);
        let options = [None].into_iter().chain((0..methods.len()).map(Some));
        let label = |it: Option<usize>| it.map_or("collection-any-method", |it| methods[it].label);
        let describe = |it| (tr!(label(it)), true);
        if widgets::choice(ui, &tr!("collection-method"), &mut method, options, describe) {
            draft.set_method(method);
        }
        if let Some(Some(objection)) = objections.get(selected) {
            text::verdict(ui, Tone::Doubtful, objection);
        }
        if is_edited_in(tab, draft.contents())
            && widgets::wide(ui, widgets::button(tr!("collection-replace"))).clicked()
        {
            draft.replace_puzzle(tab.document().puzzle.clone());
        }
        let height = picture_height - ui.min_rect().height();
        if height > 110.0 {
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            paint(ui, rect, &puzzle.as_dyn().scene(&stage(rect.size())));
            widgets::round_corners(ui, rect, RADIUS, palette().panel);
        }
        match clicked {
            Some(0) => draft.move_selected(selected - 1),
            Some(1) => draft.move_selected(selected + 1),
            Some(_) => draft.remove_selected(),
            None => {}
        }
    });
}
