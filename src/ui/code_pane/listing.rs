//! The lines of a program. The one that has just run is lit, and the others of its step have a bar.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, FontId, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use crate::code::{Listing, Snapshot};
use crate::ui::tokens::{BODY, GAP, SMALL};
use crate::ui::{palette, tr};

/// The room for the pointer and the number of a line.
const GUTTER: f32 = 48.0;
/// The width of a letter, as a share of the text's size.
pub(super) const LETTER: f32 = 0.605;
const KEYWORDS: &str = "and auto char class const continue def elif else for from if import in \
    include int namespace new not or pass public return using var void while";

/// Draws the listing, with its lines spread out to fill `room` points of height if they are few.
pub(super) fn show(ui: &mut Ui, listing: &Listing, snapshot: &Snapshot, room: f32) {
    let width = ui.available_width();
    let longest = listing.lines.iter().map(|line| line.len()).max().unwrap_or(1);
    let fitting = (width - GUTTER - GAP) / (longest as f32 * LETTER);
    let size = ((fitting * 2.0).floor() / 2.0).clamp(SMALL + 0.5, BODY);
    let leading = (room / (listing.lines.len() + 2) as f32 - 1.2 * size).clamp(3.0, 12.0).floor();
    let memory = ui.scope_id().with("shown line");
    let shown = (snapshot.line, listing.lines.len(), ui.clip_rect().size().round());
    let has_moved = ui.data(|data| data.get_temp(memory)) != Some(shown);
    ui.data_mut(|data| data.insert_temp(memory, shown));
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    for (index, line) in listing.lines.iter().enumerate() {
        let words = line.trim_start();
        let left = GUTTER + (line.len() - words.len()) as f32 * size * LETTER;
        let galley = ui.painter().layout_job(coloured(words, size, width - left - GAP / 2.0));
        let height = galley.size().y.max(size) + leading;
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let is_lit = index == snapshot.line;
        let name = || if is_lit { tr!("code-current-line", line = words) } else { words.into() };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
        let first_row = rect.left_top() + vec2(0.0, leading / 2.0 + 0.6 * size);
        if is_lit {
            ui.painter().rect_filled(rect, 0, palette().used.tint);
            let corners = [vec2(8.0, -5.0), vec2(17.0, 0.0), vec2(8.0, 5.0)];
            let pointer = corners.map(|it| first_row + it).to_vec();
            ui.painter().add(Shape::convex_polygon(pointer, palette().used.ink, Stroke::NONE));
            if has_moved {
                let margin = ((ui.clip_rect().height() - height) / 2.0).clamp(0.0, 3.0 * size);
                let at_once = egui::style::ScrollAnimation::none();
                ui.scroll_to_rect_animation(rect.expand2(vec2(0.0, margin)), None, at_once);
            }
        } else if snapshot.passed.contains(&index) {
            ui.painter().vline(rect.left() + 11.0, rect.y_range(), (3.0, palette().disc));
        }
        let (at, font) = (first_row + vec2(GUTTER - 12.0, 0.0), FontId::proportional(SMALL - 1.0));
        ui.painter().text(at, Align2::RIGHT_CENTER, index + 1, font, palette().muted.into());
        ui.painter().galley(rect.min + vec2(left, leading / 2.0), galley, palette().text.into());
    }
    ui.spacing_mut().item_spacing.y = spacing;
}

/// Lays out a line of code with its keywords coloured. A line that is wider than `width` wraps.
fn coloured(line: &str, size: f32, width: f32) -> LayoutJob {
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    let mut job = LayoutJob::default();
    for piece in line.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        let is_keyword = KEYWORDS.split(' ').any(|it| it == word);
        let color = if is_keyword { palette().entry.ink } else { palette().text };
        for (text, color) in [(word, color), (&piece[word.len()..], palette().text)] {
            job.append(text, 0.0, TextFormat::simple(FontId::monospace(size), color.into()));
        }
    }
    job.wrap.max_width = width;
    job
}
