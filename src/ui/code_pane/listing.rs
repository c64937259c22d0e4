//! The lines of a program. The one that has just run is lit, and the others of its step have a bar.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use crate::code::{Listing, Snapshot};
use crate::ui::{palette, tr};

const GUTTER: f32 = 16.0;
/// The width of a letter, as a share of the text's size.
pub(super) const LETTER: f32 = 0.605;
const KEYWORDS: &str = "and auto char class const continue def elif else for from if import in \
    include int namespace new not or pass public return using var void while";

pub(super) fn show(ui: &mut Ui, listing: &Listing, snapshot: &Snapshot) {
    let width = ui.available_width();
    let longest = listing.lines.iter().map(|line| line.len()).max().unwrap_or(1);
    let fitting = (width - GUTTER) / (longest as f32 * LETTER);
    let size = ((fitting * 2.0).floor() / 2.0).clamp(11.0, 14.0);
    let memory = ui.scope_id().with("shown line");
    let shown = (snapshot.line, listing.lines.len(), ui.clip_rect().size().round());
    let has_moved = ui.data(|data| data.get_temp(memory)) != Some(shown);
    ui.data_mut(|data| data.insert_temp(memory, shown));
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    for (index, line) in listing.lines.iter().enumerate() {
        let words = line.trim_start();
        let left = GUTTER + (line.len() - words.len()) as f32 * size * LETTER;
        let galley = ui.painter().layout_job(coloured(words, size, width - left + 1.0));
        let height = if words.is_empty() { size / 2.0 } else { galley.size().y + 2.0 };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        let is_lit = index == snapshot.line;
        let name = || if is_lit { tr!("code-current-line", line = words) } else { words.into() };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
        if is_lit {
            ui.painter().rect_filled(rect, 4, palette().used.tint);
            let corners = [vec2(4.0, -4.5), vec2(12.0, 0.0), vec2(4.0, 4.5)];
            let pointer = corners.map(|it| rect.left_center() + it).to_vec();
            ui.painter().add(Shape::convex_polygon(pointer, palette().text, Stroke::NONE));
            if has_moved {
                let margin = ((ui.clip_rect().height() - height) / 2.0).clamp(0.0, 3.0 * size);
                let at_once = egui::style::ScrollAnimation::none();
                ui.scroll_to_rect_animation(rect.expand2(vec2(0.0, margin)), None, at_once);
            }
        } else if snapshot.passed.contains(&index) {
            ui.painter().vline(rect.left() + 6.0, rect.y_range(), (3.0, palette().bodies.ember));
        }
        ui.painter().galley(rect.min + vec2(left, 1.0), galley, palette().text.into());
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
