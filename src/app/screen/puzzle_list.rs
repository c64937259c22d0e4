//! The puzzles of a collection, be it a file's or the library, and how far each is solved.

use egui::{DragValue, Label, Rect, Sense, Ui, UiBuilder, vec2};

use crate::app::buttons::command_row;
use crate::app::command::{Command, CommandQueue};
use crate::app::tab::{Origin, Tab};
use crate::document::{Bookmark, Document, OpenCollection};
use crate::library;
use crate::ui::widgets::{self, LIST_ITEM_HEIGHT};
use crate::ui::{language, say, text, tr};

fn detail(Document { puzzle, progress, .. }: &Document) -> String {
    let summary = say(&puzzle.as_dyn().summary());
    match () {
        () if progress.solved => tr!("library-solved", summary = summary),
        () if !progress.sheet.is_empty() => tr!("library-begun", summary = summary),
        () => summary,
    }
}

pub(super) fn library(
    ui: &mut Ui,
    tab: &Tab,
    played: &OpenCollection,
    commands: &mut CommandQueue,
) {
    let mut section = None;
    for entry in library::entries(tab.kind()) {
        if section.replace(&entry.grade) != Some(&entry.grade) {
            let graded = entry.grade.clone().map(|grade| tr!("library-graded", grade = grade));
            widgets::list_heading(ui, &graded.unwrap_or_else(|| tr!("library")));
        }
        let is_open = matches!(tab.origin(), Origin::Bundled(open) if open.name == entry.name);
        let detail = played.get(entry.index).map(detail).unwrap_or_default();
        let detail =
            if entry.is_classic { tr!("library-classic", detail = detail) } else { detail };
        let item = widgets::list_item(ui, is_open, &entry.title(language()), &detail);
        commands.extend(item.clicked().then_some(Command::OpenBundled(entry)));
    }
}

/// The open puzzle's changes are not in its collection yet.
fn current<'a>(index: usize, tab: &'a Tab, bookmark: &'a Bookmark) -> Option<&'a Document> {
    if index == bookmark.index { Some(tab.document()) } else { bookmark.collection.get(index) }
}

/// What stays above the list of a tab's own collection.
pub(super) fn header(ui: &mut Ui, tab: &Tab, bookmark: &Bookmark, commands: &mut CommandQueue) {
    command_row(
        ui,
        false,
        &[Command::Turn { forward: false }, Command::Turn { forward: true }],
        tab,
        commands,
    );
    let collection = &bookmark.collection;
    let title = &collection.original().title;
    if !title.trim().is_empty() {
        ui.add(Label::new(text::bold(widgets::one_line(title))).truncate());
    }
    let (solved, count) =
        (collection.solved_with(bookmark.index, tab.document()), collection.len());
    text::note(ui, tr!("list-solved", solved = solved, count = count));
    let mut number = bookmark.index + 1;
    // Dragging would open every puzzle on the way.
    let field = DragValue::new(&mut number).range(1..=count).speed(0).update_while_editing(false);
    widgets::field(ui, &tr!("list-go-to"), |ui| ui.add_sized([72.0, 26.0], field));
    commands.extend((number != bookmark.index + 1).then(|| Command::OpenEntry(number - 1)));
}

/// Draws only the rows in view. The Tab key passes them by, since they can be thousands; the
/// keyboard has the controls above them.
pub(super) fn entries(ui: &mut Ui, tab: &Tab, bookmark: &Bookmark, commands: &mut CommandQueue) {
    let count = bookmark.collection.len();
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), count as f32 * LIST_ITEM_HEIGHT));
    let rect_of = |index: usize| {
        let top = all.min + vec2(0.0, index as f32 * LIST_ITEM_HEIGHT);
        Rect::from_min_size(top, vec2(all.width(), LIST_ITEM_HEIGHT))
    };
    let (memory, shown) = (ui.scope_id().with("scrolled to"), (bookmark.index, count));
    if ui.data(|data| data.get_temp(memory)) != Some(shown) {
        ui.data_mut(|data| data.insert_temp(memory, shown));
        ui.scroll_to_rect(rect_of(bookmark.index), None);
    }
    let index_at = |y: f32| ((y - all.top()) / LIST_ITEM_HEIGHT) as usize;
    let (first, last) = (index_at(ui.clip_rect().top()), index_at(ui.clip_rect().bottom()));
    for index in first..count.min(last.saturating_add(1)) {
        let (title, detail) = match current(index, tab, bookmark) {
            Some(document) if document.title.trim().is_empty() => {
                (say(&document.puzzle.kind().title()), detail(document))
            }
            Some(document) => (widgets::one_line(&document.title), detail(document)),
            None => (tr!("list-unreadable"), tr!("list-see-why")),
        };
        let row = &mut ui
            .new_child(UiBuilder::new().max_rect(rect_of(index)).scope_id(memory.with(index)));
        let title = format!("{}. {title}", index + 1);
        let item =
            widgets::list_item_sensing(row, Sense::CLICK, index == bookmark.index, &title, &detail);
        commands.extend(item.clicked().then_some(Command::OpenEntry(index)));
    }
}
