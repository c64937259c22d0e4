//! A program's variables and counters.

use egui::{
    Align2, FontId, Label, Rect, RichText, Role, ScrollArea, Sense, Slider, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::listing::LETTER;
use crate::code::{Array, Snapshot, Value};
use crate::ui::arrange::within;
use crate::ui::tokens::{GAP, SMALL};
use crate::ui::{palette, say, text, tr};

const SIZE: f32 = 13.0;
const INDEX_SIZE: f32 = 10.0;
const LINE_HEIGHT: f32 = 38.0;
const CHIP_HEIGHT: f32 = 23.0;
const CHIP_RADIUS: u8 = 6;
const LONGEST_NAME: usize = 14;
const MOST_PRINTED_BYTES: usize = 4000;

/// Draws the counters, the single variables and the arrays.
pub(super) fn show(ui: &mut Ui, snapshot: &Snapshot) {
    ui.spacing_mut().item_spacing = vec2(1.5 * GAP, GAP / 4.0);
    ui.spacing_mut().interact_size.y = 16.0;
    let counters = |ui: &mut Ui| {
        for &(counter, count) in &snapshot.counts.0 {
            let words = RichText::new(format!("{}: {count}", say(&counter.title()))).size(SMALL);
            ui.add(Label::new(words.color(palette().muted)).extend())
                .on_hover_text(tr!("code-counted"));
        }
    };
    if !snapshot.counts.0.is_empty() {
        ui.horizontal_wrapped(counters);
    }
    ui.add_space(GAP / 2.0);
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(CHIP_HEIGHT);
        for variable in &snapshot.variables {
            if let Value::Single(value) = &variable.value {
                chip(ui, &variable.name, &value.to_string());
            }
        }
    });
    let arrays = snapshot.variables.iter().filter_map(|variable| match &variable.value {
        Value::Array(array) => Some((variable.name.as_str(), array)),
        Value::Single(_) => None,
    });
    let longest = arrays.clone().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    arrays.for_each(|(name, array)| cells(ui, name, longest.clamp(5, LONGEST_NAME), array));
}

/// Fills `rect` with the end of what a program has printed.
pub(super) fn printed(ui: &mut Ui, rect: Rect, printed: &str) {
    let printed = printed.trim_end_matches('\n');
    let start = printed.ceil_char_boundary(printed.len().saturating_sub(MOST_PRINTED_BYTES));
    within(ui, "printed", rect, |ui| {
        ui.horizontal_top(|ui| {
            text::note(ui, tr!("own-printed"));
            let area = ScrollArea::vertical()
                .stick_to_bottom(true)
                .auto_shrink(false)
                .min_scrolled_height(0.0);
            area.show(ui, |ui| ui.vertical(|ui| text::verbatim(ui, &printed[start..])));
        })
    });
}

/// Draws a variable's name, and its value on a tint.
fn chip(ui: &mut Ui, name: &str, value: &str) {
    let width_of = |text: &str| text.chars().count() as f32 * SIZE * LETTER;
    let (name_width, value_width) = (width_of(name) + GAP / 2.0, width_of(value) + 2.0 * GAP);
    let (rect, response) =
        ui.allocate_exact_size(vec2(name_width + value_width, CHIP_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} = {value}")));
    let (tint, font) = (rect.with_min_x(rect.left() + name_width), FontId::monospace(SIZE));
    ui.painter().rect_filled(tint, CHIP_RADIUS, palette().keys);
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        name,
        font.clone(),
        palette().muted.into(),
    );
    ui.painter().text(tint.center(), Align2::CENTER_CENTER, value, font, palette().text.into());
}

/// Draws an array's items under their indices, on one line or two. If not all fit, they follow the
/// focus, and a slider moves them.
fn cells(ui: &mut Ui, name: &str, name_length: usize, array: &Array) {
    let name_width = name_length as f32 * SIZE * LETTER + GAP;
    let room = ui.available_width() - name_width;
    let index_width = array.len.to_string().len() as f32 * INDEX_SIZE;
    let width = (array.widest as f32 * SIZE).max(index_width) * LETTER + 13.0;
    let in_line = ((room / width) as usize).max(1);
    let lines = if (in_line + 1..=2 * in_line).contains(&array.len) { 2 } else { 1 };
    let count = array.len.min(in_line * lines);
    let size = vec2(ui.available_width(), LINE_HEIGHT * lines as f32);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());

    let (memory, place) = (ui.scope_id().with(name), (array.focus, array.len, count));
    let (mut first, followed): (usize, _) =
        ui.data(|data| data.get_temp(memory)).unwrap_or((0, (None, 0, 0)));
    if let Some(focus) = array.focus.filter(|_| place != followed) {
        first = first.clamp((focus + 1).saturating_sub(count), focus);
    }
    first = first.min(array.len - count);
    if count < array.len {
        ui.horizontal(|ui| {
            ui.add_space(name_width);
            ui.visuals_mut().widgets.inactive.bg_fill = palette().border.into();
            ui.spacing_mut().slider_width = room - GAP;
            let slider = Slider::new(&mut first, 0..=array.len - count).show_value(false);
            ui.add(slider.smart_aim(false)).accessible_name(tr!("code-scroll", name = name));
        });
    }
    ui.data_mut(|data| data.insert_temp(memory, (first, place)));

    let items = (array.items)(first..first + count);
    let words = || format!("{name}[{first}:{}] = [{}]", first + count, items.join(", "));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
    let write = |at, align, text: &str, size, color: crate::scene::Color| {
        ui.painter().text(at, align, text, FontId::monospace(size), color.into());
    };
    let cell = |at: usize| {
        let place = vec2((at % in_line) as f32 * width, (at / in_line) as f32 * LINE_HEIGHT);
        Rect::from_min_size(
            rect.min + vec2(name_width, 14.0) + place,
            vec2(width - 3.0, CHIP_HEIGHT),
        )
    };
    let middle = egui::pos2(rect.left(), cell(0).center().y);
    write(
        middle,
        Align2::LEFT_CENTER,
        &crate::text::excerpt_of(name, LONGEST_NAME - 1),
        SIZE,
        palette().muted,
    );
    if items.is_empty() {
        write(cell(0).left_center(), Align2::LEFT_CENTER, "[]", SIZE, palette().muted);
    }
    for (at, item) in items.iter().enumerate() {
        let (rect, index) = (cell(at), first + at);
        let (fill, edge) = match array.focus == Some(index) {
            true => (palette().used.tint, (1.5, palette().disc)),
            false => (palette().keys, (0.0, palette().keys)),
        };
        ui.painter().rect(rect, CHIP_RADIUS, fill, edge, StrokeKind::Inside);
        write(rect.center(), Align2::CENTER_CENTER, item, SIZE, palette().text);
        write(
            rect.center_top(),
            Align2::CENTER_BOTTOM,
            &index.to_string(),
            INDEX_SIZE,
            palette().muted,
        );
    }
}
