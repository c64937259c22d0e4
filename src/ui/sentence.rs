//! A sentence whose names of cells, such as "r5c3", can be pointed at to light them on the board.

use std::ops::Range;

use egui::text::{CCursor, LayoutJob, TextFormat};
use egui::{Align, Context, EventFilter, Id, Label, Rect, Response, Sense, TextStyle, Ui};

use super::theme::font;
use super::tokens::LINE_SPACING;
use super::{keys, palette, widgets};
use crate::scene::{Color, Weight};
use crate::text::offset_of;

/// The name that was pointed at, and in which pass.
#[derive(Clone)]
struct Pointed(String, u64);

/// The name of a cell that the pointer or the keyboard is on, in any sentence.
pub(crate) fn pointed_name(ctx: &Context) -> Option<String> {
    let Pointed(name, pass) = ctx.data(|data| data.get_temp(Id::NULL))?;
    let age = ctx.cumulative_pass_nr() - pass;
    if age == 1 {
        // The board was drawn before the sentence, or the pointer has just left.
        ctx.request_repaint();
    }
    (age <= 1).then_some(name)
}

/// The height under which a panel scrolls by itself.
const LOW_PANEL: f32 = 330.0;

/// Scrolls to the first new sentence of a frame if it is out of sight, as when the buttons above it
/// fill a low panel.
fn bring_into_sight(ui: &Ui, sentence: &Response, words: &str) {
    let (pass, last_scroll) = (ui.ctx().cumulative_pass_nr(), Id::unique("sentence in sight"));
    let is_first_new = ui.data_mut(|data| {
        let (memory, words) = (sentence.id.with("words"), Id::unique(words));
        let is_new = std::mem::replace(data.get_temp_mut_or(memory, Id::NULL), words) != words;
        is_new && std::mem::replace(data.get_temp_mut_or(last_scroll, 0), pass) != pass
    });
    let (top, sight) = (sentence.rect.top(), ui.clip_rect());
    if is_first_new && sight.height() < LOW_PANEL && top + 60.0 > sight.bottom() {
        ui.scroll_to_rect(sentence.rect, Some(Align::Min));
    }
}

/// Draws a sentence, which screen readers speak whenever it changes. While it has the focus, the
/// arrow keys go through its names of cells.
pub(super) fn show(ui: &mut Ui, words: &str, weight: Weight, ink: Color) {
    let names = cell_names(words);
    let size = TextStyle::Body.resolve(ui.style()).size;
    let line_height = Some((size * LINE_SPACING).round());
    let format =
        |weight| TextFormat { line_height, ..TextFormat::simple(font(size, weight), ink.into()) };
    let mut job = LayoutJob::default();
    let mut done = 0;
    for name in &names {
        job.append(&words[done..name.start], 0.0, format(weight));
        job.append(&words[name.clone()], 0.0, format(Weight::Bold));
        done = name.end;
    }
    job.append(&words[done..], 0.0, format(weight));
    job.wrap.max_width = ui.available_width();
    let galley = ui.painter().layout_job(job);
    let sense = if names.is_empty() { Sense::hover() } else { Sense::focusable_noninteractive() };
    let response = ui.add(Label::new(galley.clone()).sense(sense));
    super::screen_reader::announce_changes(&response);
    bring_into_sight(ui, &response, words);

    let rect_of = |name: &Range<usize>| {
        let caret =
            |byte: usize| galley.pos_from_cursor(CCursor::new(words[..byte].chars().count()));
        // The caret before a name that begins a row may lie at the end of the row above.
        let (second, end) = (caret(name.start + 1), caret(name.end - 1));
        let rect = Rect::from_min_max(second.min, end.max).expand2(egui::vec2(size * 0.55, 0.0));
        rect.translate(response.rect.min.to_vec2())
    };
    let hovered =
        response.hover_pos().and_then(|at| names.iter().find(|it| rect_of(it).contains(at)));
    if let Some(name) = hovered.or_else(|| names.get(focused(&response, names.len())?)) {
        let rect = rect_of(name);
        ui.painter().hline(rect.x_range(), rect.bottom(), (2.0, palette().used.ink));
        let pointed = Pointed(words[name.clone()].to_owned(), ui.ctx().cumulative_pass_nr());
        ui.data_mut(|data| data.insert_temp(Id::NULL, pointed));
    }
    widgets::focus_ring(ui, &response, response.rect.expand(3.0));
}

/// Which of the sentence's `count` names the keyboard is on, while the sentence has the focus.
fn focused(response: &Response, count: usize) -> Option<usize> {
    if !response.has_focus() || count == 0 {
        return None;
    }
    let ctx = &response.ctx;
    let filter = EventFilter { horizontal_arrows: true, ..Default::default() };
    ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let moves = keys::take(ctx, |press| press.arrow().filter(|&[_, down]| down == 0));
    Some(ctx.data_mut(|data| {
        let index: &mut usize = data.get_temp_mut_or_default(response.id);
        let moved = *index as isize + moves.iter().map(|[right, _]| right).sum::<isize>();
        *index = moved.rem_euclid(count as isize) as usize;
        *index
    }))
}

fn cell_names(words: &str) -> Vec<Range<usize>> {
    let is_name = |word: &&str| {
        let numbers = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
        numbers
            .is_some_and(|(row, column)| row.parse::<u8>().is_ok() && column.parse::<u8>().is_ok())
    };
    let names = words.split(|symbol: char| !symbol.is_alphanumeric()).filter(is_name);
    let range = |name: &str| {
        let start = offset_of(words, name);
        start..start + name.len()
    };
    names.map(range).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_names_of_cells_are_found() {
        let words = "Если r5c3 — 4, arc r2 rc r12c16.";
        let names: Vec<_> = super::cell_names(words).into_iter().map(|it| &words[it]).collect();
        assert_eq!(names, ["r5c3", "r12c16"]);
    }
}
