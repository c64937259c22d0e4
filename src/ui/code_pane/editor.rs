//! The text of a learner's program, to be typed in.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange, CharIndex};
use egui::{
    Align, Align2, FontId, Frame, Id, Key, Margin, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    Ui, pos2,
};

use super::highlight::{Highlighted, monospace};
use super::listing::GUTTER;
use crate::code::CodeLanguage;
use crate::ui::tokens::{GAP, SMALL};
use crate::ui::{keys, palette, tr};

const SIZE: f32 = 13.0;
const LINE_HEIGHT: f32 = 21.0;
/// A paste that would make the text longer is left out, since no such file is checked.
const MOST_BYTES: usize = 1 << 20;
const INDENT: &str = "    ";

pub(crate) struct Editor<'a> {
    /// Tells one program from another, so that each has its own cursor and its own undo.
    pub(crate) name: &'a str,
    pub(crate) text: &'a mut String,
    pub(crate) language: Option<CodeLanguage>,
    /// The line, from 0, that is marked as wrong.
    pub(crate) fault: Option<usize>,
    /// A line, from 0, at whose end the keyboard is to be put.
    pub(crate) go_to: Option<usize>,
}

impl Editor<'_> {
    /// Fills the available space.
    pub(crate) fn show(self, ui: &mut Ui) -> egui::Response {
        let Self { name, text, language, fault, go_to } = self;
        let (id, whole) = (Id::unique(("editor", name)), ui.max_rect());
        let place = go_to.map(|line| {
            let through =
                text.split('\n').take(line + 1).map(|it| it.chars().count() + 1).sum::<usize>();
            CCursor::new(CharIndex(through - 1))
        });
        if let Some(place) = place {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(place)));
            state.store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        indent_selection(ui, id, text);
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let (text, mut format) = (text.as_str(), monospace(SIZE));
            (format.line_height, format.valign) = (Some(LINE_HEIGHT), Align::Center);
            let mut job = Highlighted::of(ui, text, language).part(0..text.len(), &format);
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let (gutter, page) = whole.split_left_right_at_x(whole.left() + GUTTER - 2.0);
        let (painter, behind) = (ui.painter_at(whole), ui.painter_at(whole).add(Shape::Noop));
        let output = crate::ui::arrange::within(ui, "text", page, |ui| {
            let area =
                ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0);
            let shown = area.show(ui, |ui| {
                let margin = Margin { left: 2, right: 16, top: GAP as i8, bottom: GAP as i8 };
                let output = TextEdit::multiline(&mut Indenting(text))
                    .id(id)
                    .code_editor()
                    .frame(Frame::new().inner_margin(margin))
                    .desired_width(f32::INFINITY)
                    .min_size(page.size() - egui::Vec2::splat(1.0))
                    .layouter(&mut layouter)
                    .show(ui);
                if let Some(place) = place {
                    let cursor =
                        output.galley.pos_from_cursor(place).translate(output.galley_pos.to_vec2());
                    ui.scroll_to_rect(cursor.expand(2.0 * LINE_HEIGHT), None);
                }
                output
            });
            shown.inner
        });
        // A long line wraps into several rows.
        for (index, rows) in
            output.galley.rows.split_inclusive(|it| it.ends_with_newline).enumerate()
        {
            let [top, bottom] = [rows[0].rect().top(), rows[rows.len() - 1].rect().bottom()]
                .map(|y| y + output.galley_pos.y);
            let (line, middle) =
                (Rect::from_x_y_ranges(whole.x_range(), top..=bottom), top + LINE_HEIGHT / 2.0);
            if fault == Some(index) {
                painter.set(behind, Shape::rect_filled(line, 0, palette().wrong.tint));
                super::listing::paint_cross(&painter, pos2(gutter.left() + 12.0, middle));
            }
            if line.intersects(whole) {
                let (at, font) =
                    (pos2(gutter.right() - 10.0, middle), FontId::proportional(SMALL - 1.0));
                painter.text(at, Align2::RIGHT_CENTER, index + 1, font, palette().muted.into());
            }
        }
        output.response.response.accessible_name(tr!("own-editor"))
    }
}

/// Has Tab indent the lines that are selected, and Shift+Tab take an indent from them. The text
/// field would delete them.
fn indent_selection(ui: &Ui, id: Id, text: &mut String) {
    let state = TextEdit::load_state(ui.ctx(), id).filter(|_| ui.memory(|it| it.has_focus(id)));
    let Some((mut state, range)) = state.and_then(|it| Some((it.clone(), it.cursor.char_range()?)))
    else {
        return;
    };
    let is_tab = |press: keys::Press| {
        (press.key == Key::Tab && !range.is_empty()).then_some(press.modifiers.shift)
    };
    let mut lines = range
        .sorted_cursors()
        .map(|it| text.chars().take(it.index.0).filter(|&it| it == '\n').count());
    // A selection that ends at the start of a line leaves that line alone.
    let [start, end] = range.sorted_cursors().map(|it| it.index.0);
    lines[1] -= usize::from(end > start && text.chars().nth(end - 1) == Some('\n'));
    for is_back in keys::take(ui.ctx(), is_tab) {
        let step = indent_step(text);
        let mut all = Vec::from_iter(text.split('\n').map(String::from));
        for line in &mut all[lines[0]..=lines[1]] {
            *line = if is_back {
                line.strip_prefix(step).unwrap_or(line).into()
            } else {
                format!("{step}{line}")
            };
        }
        let before =
            |line: usize| all[..line].iter().map(|it| it.chars().count() + 1).sum::<usize>();
        let ends =
            [before(lines[0]), before(lines[1] + 1) - 1].map(|it| CCursor::new(CharIndex(it)));
        state.cursor.set_char_range(Some(CCursorRange::two(ends[0], ends[1])));
        state.clone().store(ui.ctx(), id);
        *text = all.join("\n");
    }
}

/// One indent, of the kind that the text has.
fn indent_step(text: &str) -> &'static str {
    if text.contains("\n\t") { "\t" } else { INDENT }
}

/// A text in which a new line keeps the indent, and Tab and Backspace go by whole indents.
struct Indenting<'a>(&'a mut String);

impl Indenting<'_> {
    /// The line that has this place, up to it.
    fn line_before(&self, place: CharIndex) -> &str {
        self.char_range(CharIndex(0)..place).rsplit('\n').next().unwrap_or_default()
    }
}

impl TextBuffer for Indenting<'_> {
    fn is_mutable(&self) -> bool {
        true
    }

    fn as_str(&self) -> &str {
        self.0
    }

    fn insert_text(&mut self, text: &str, place: CharIndex) -> usize {
        let (line, step) = (self.line_before(place), indent_step(self.0));
        let indent = &line[..line.len() - line.trim_start().len()];
        let text = match text {
            "\n" if line.trim_end().ends_with([':', '{']) => format!("\n{indent}{step}"),
            "\n" => format!("\n{indent}"),
            "\t" => step.into(),
            _ => text.replace("\r\n", "\n"),
        };
        self.0.insert_text(&text, place)
    }

    fn insert_text_at(&mut self, cursor: &mut CCursor, text: &str, _: usize) {
        let line = self.line_before(cursor.index);
        if text == "}" && !line.is_empty() && line.trim().is_empty() {
            *cursor = self.delete_previous_char(*cursor);
        }
        if self.0.len() + text.len() <= MOST_BYTES {
            cursor.index += self.insert_text(text, cursor.index);
        }
    }

    fn delete_char_range(&mut self, range: Range<CharIndex>) {
        self.0.delete_char_range(range);
    }

    fn delete_previous_char(&mut self, cursor: CCursor) -> CCursor {
        let line = self.line_before(cursor.index);
        let is_indent = !line.is_empty() && line.bytes().all(|it| it == b' ');
        let count =
            if is_indent { (line.len() - 1) % INDENT.len() + 1 } else { cursor.index.0.min(1) };
        self.delete_selected_ccursor_range([cursor - count, cursor])
    }

    fn type_id(&self) -> std::any::TypeId {
        std::any::TypeId::of::<Indenting<'static>>()
    }
}

#[test]
fn a_new_line_is_indented_and_a_brace_or_backspace_goes_back_by_an_indent() {
    let mut text = String::new();
    let (mut buffer, mut cursor) = (Indenting(&mut text), CCursor::default());
    for typed in ["if я:", "\n", "\t", "b {", "\n", "}", "\n"] {
        buffer.insert_text_at(&mut cursor, typed, usize::MAX);
    }
    cursor = buffer.delete_previous_char(cursor);
    buffer.insert_text_at(&mut cursor, "c\r\nd", usize::MAX);
    assert_eq!(text, "if я:\n        b {\n        }\n    c\nd");
}
