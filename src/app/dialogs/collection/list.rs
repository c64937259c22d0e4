//! A collection's puzzles as a list that the mouse and the keys can reorder.

use egui::{Key, Modifiers, Rect, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::draft::{Draft, Entry};
use crate::engine::Message;
use crate::library;
use crate::scene::Icon;
use crate::ui::tokens::{GAP, RADIUS};
use crate::ui::widgets::{self, LIST_ITEM_HEIGHT};
use crate::ui::{keys, language, palette, say, tr};

/// What a row carries while it is dragged.
struct Dragged;

#[derive(Clone, Copy)]
enum Move {
    Select(isize),
    Shift(isize),
    Remove,
}

/// The puzzle's number and title, after the heading of a section that begins with it.
fn title(index: usize, entry: &Entry) -> String {
    let title = match library::title_of(&entry.document, language()).trim() {
        "" => say(&entry.document.puzzle.kind().title()),
        title => widgets::one_line(title),
    };
    match entry.document.section.trim() {
        "" => format!("{}. {title}", index + 1),
        heading => format!("{} › {}. {title}", widgets::one_line(heading), index + 1),
    }
}

fn detail(entry: &Entry) -> String {
    let grade = entry.appraisal.get().and_then(|it| it.grade.as_ref());
    let parts = [entry.document.puzzle.as_dyn().summary()].into_iter().chain(grade.cloned());
    let author = Some(widgets::one_line(entry.document.author.trim())).filter(|it| !it.is_empty());
    Vec::from_iter(parts.map(|part| say(&part)).chain(author)).join(" · ")
}

/// Draws the list of puzzles, which is one stop of the Tab key however long it is.
pub(super) fn show(ui: &mut Ui, draft: &mut Draft, objections: &[Option<Message>], height: f32) {
    let frame = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
    let list = ui.interact(frame, ui.scope_id().with("list"), Sense::focusable_noninteractive());
    let (count, selected) = (draft.contents().entries.len(), draft.contents().selected);
    let name = tr!("collection-list", number = selected + 1, count = count);
    list.widget_info(|| WidgetInfo::labeled(Role::List, true, &name));
    keys::keep_arrows(&list);
    let is_new = ui.data_mut(|data| {
        let shown = data.get_temp_mut_or_default::<(usize, usize)>(list.id);
        std::mem::replace(shown, (selected, count)) != (selected, count)
    });
    let area =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, LIST_ITEM_HEIGHT, count, |ui, rows| {
            let top = ui.cursor().top() + (selected as f32 - rows.start as f32) * LIST_ITEM_HEIGHT;
            if is_new {
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(frame.x_range(), top..=top + LIST_ITEM_HEIGHT),
                    None,
                );
            }
            for index in rows {
                if row(ui, draft, index, objections[index].is_some()) {
                    list.request_focus();
                }
            }
        });
    });
    ui.painter().rect_stroke(
        frame,
        RADIUS - 2,
        Stroke::new(1.0, palette().border),
        egui::StrokeKind::Inside,
    );
    widgets::focus_ring(ui, &list, frame.expand(2.0));
    if keys::is_no_control_focused(ui.ctx()) && !egui::Popup::is_any_open(ui.ctx()) {
        keys::take(ui.ctx(), meaning).into_iter().for_each(|it| make(it, draft));
    }
}

/// Draws the row of the puzzle at `index`, and returns whether the mouse has selected it.
fn row(ui: &mut Ui, draft: &mut Draft, index: usize, is_doubted: bool) -> bool {
    let (entry, selected) = (&draft.contents().entries[index], draft.contents().selected);
    let (title, detail) = (title(index, entry), detail(entry));
    let row = widgets::list_item_sensing(
        ui,
        Sense::CLICK | Sense::DRAG,
        index == selected,
        &title,
        &detail,
    );
    if index > 0 && entry.document.begins_section() {
        ui.painter().hline(
            row.rect.x_range(),
            row.rect.top() + 0.5,
            Stroke::new(1.0, palette().muted),
        );
    }
    if is_doubted {
        let place = row.rect.right_center() - vec2(2.5 * GAP, 0.0);
        widgets::paint_icon(ui, Icon::Warning, place, 18.0, palette().used.ink);
    }
    let is_chosen = row.clicked() || row.drag_started();
    if is_chosen {
        draft.select(index);
    }
    row.dnd_set_drag_payload(Dragged);
    if row.dnd_hover_payload::<Dragged>().is_some() && index != selected {
        let y = if index < selected { row.rect.top() + 1.0 } else { row.rect.bottom() - 1.0 };
        ui.painter().hline(row.rect.x_range(), y, Stroke::new(2.0, palette().entry.ink));
    }
    if row.dnd_release_payload::<Dragged>().is_some() {
        draft.move_selected(index);
    }
    is_chosen
}

fn meaning(press: keys::Press) -> Option<Move> {
    let all = [
        (Modifiers::NONE, Key::ArrowUp, Move::Select(-1)),
        (Modifiers::NONE, Key::ArrowDown, Move::Select(1)),
        (Modifiers::NONE, Key::Home, Move::Select(isize::MIN)),
        (Modifiers::NONE, Key::End, Move::Select(isize::MAX)),
        (Modifiers::ALT, Key::ArrowUp, Move::Shift(-1)),
        (Modifiers::ALT, Key::ArrowDown, Move::Shift(1)),
        (Modifiers::NONE, Key::Delete, Move::Remove),
    ];
    all.into_iter().find(|&(held, key, _)| press.is(held, key)).map(|(.., it)| it)
}

fn make(asked: Move, draft: &mut Draft) {
    let selected = draft.contents().selected;
    match asked {
        Move::Select(by) => draft.select(selected.saturating_add_signed(by)),
        Move::Shift(by) => draft.move_selected(selected.saturating_add_signed(by)),
        Move::Remove => draft.remove_selected(),
    }
}
