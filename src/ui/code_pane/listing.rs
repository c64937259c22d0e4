//! The lines of a program. The one that has just run is lit, and the others of its step have a bar.

use egui::{
    Align2, CursorIcon, FontId, Painter, Pos2, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2,
};

use super::highlight::{Highlighted, monospace};
use crate::code::{Listing, Snapshot};
use crate::ui::tokens::{BODY, GAP, SMALL};
use crate::ui::{palette, say, theme, tr};

/// The room for the pointer and the number of a line.
pub(super) const GUTTER: f32 = 48.0;
/// The width of a letter, as a share of the text's size.
pub(super) const LETTER: f32 = 0.605;

/// Draws the listing, with its lines spread out to fill `room` points of height if they are few.
/// If it `is_clickable`, gives the line that the user clicks.
pub(super) fn show(
    ui: &mut Ui,
    listing: &Listing,
    snapshot: &Snapshot,
    room: f32,
    is_clickable: bool,
) -> Option<usize> {
    let width = ui.available_width();
    let longest = listing.lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
    let fitting = (width - GUTTER - GAP) / (longest as f32 * LETTER);
    let size = ((fitting * 2.0).floor() / 2.0).clamp(SMALL + 0.5, BODY);
    let leading = (room / (listing.lines.len() + 2) as f32 - 1.2 * size).clamp(3.0, 12.0).floor();
    let memory = ui.scope_id().with("shown line");
    let shown = (snapshot.line, listing.lines.len(), ui.clip_rect().size().round());
    let has_moved = ui.data(|data| data.get_temp(memory)) != Some(shown);
    ui.data_mut(|data| data.insert_temp(memory, shown));
    let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
    let (text, mut start, mut clicked) = (listing.text(), 0, None);
    let highlighted = Highlighted::of(ui, &text, listing.language);
    for (index, line) in listing.lines.iter().enumerate() {
        let words = line.trim_start();
        let indent = &line[..line.len() - words.len()];
        let letters = indent.len() + 3 * indent.matches('\t').count();
        let left = (GUTTER + letters as f32 * size * LETTER).min(width * 0.6);
        let mut job = highlighted.part(start + indent.len()..start + line.len(), &monospace(size));
        (job.wrap.max_width, start) = (width - left - GAP / 2.0, start + line.len() + 1);
        let galley = ui.painter().layout_job(job);
        let fault = snapshot.fault.as_ref().filter(|it| it.0 == index).map(|it| say(&it.1));
        let note = fault.clone().map(|it| {
            ui.painter().layout(
                it,
                theme::font(size, crate::scene::Weight::Bold),
                palette().wrong.ink.into(),
                width - left - GAP,
            )
        });
        let own_height = galley.size().y.max(size) + leading;
        let height = own_height + note.as_ref().map_or(0.0, |it| it.size().y + GAP);
        let sense = if is_clickable { Sense::CLICK } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), sense);
        let is_lit = Some(index) == snapshot.line;
        let name = || {
            let line = if is_lit { tr!("code-current-line", line = words) } else { words.into() };
            fault.as_ref().map_or(line.clone(), |fault| format!("{line} · {fault}"))
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name()));
        if is_clickable && response.on_hover_cursor(CursorIcon::Text).clicked() {
            clicked = Some(index);
        }
        let first_row = rect.left_top() + vec2(0.0, leading / 2.0 + 0.6 * size);
        if is_lit && has_moved {
            let margin = ((ui.clip_rect().height() - height) / 2.0).clamp(0.0, 3.0 * size);
            let at_once = egui::style::ScrollAnimation::none();
            ui.scroll_to_rect_animation(rect.expand2(vec2(0.0, margin)), None, at_once);
            ui.ctx().request_repaint();
        }
        if let Some(note) = note {
            ui.painter().rect_filled(rect, 0, palette().wrong.tint);
            paint_cross(ui.painter(), first_row + vec2(12.0, 0.0));
            ui.painter().galley(
                rect.min + vec2(left, own_height),
                note,
                palette().wrong.ink.into(),
            );
        } else if is_lit {
            ui.painter().rect_filled(rect, 0, palette().used.tint);
            let corners = [vec2(8.0, -5.0), vec2(17.0, 0.0), vec2(8.0, 5.0)];
            let pointer = corners.map(|it| first_row + it).to_vec();
            ui.painter().add(Shape::convex_polygon(pointer, palette().used.ink, Stroke::NONE));
        } else if snapshot.passed.contains(&index) {
            ui.painter().vline(rect.left() + 11.0, rect.y_range(), (3.0, palette().disc));
        }
        let (at, font) = (first_row + vec2(GUTTER - 12.0, 0.0), FontId::proportional(SMALL - 1.0));
        ui.painter().text(at, Align2::RIGHT_CENTER, index + 1, font, palette().muted.into());
        ui.painter().galley(rect.min + vec2(left, leading / 2.0), galley, palette().text.into());
    }
    ui.spacing_mut().item_spacing.y = spacing;
    clicked
}

/// Paints the badge of a line that is wrong.
pub(super) fn paint_cross(painter: &Painter, center: Pos2) {
    painter.circle_filled(center, 7.5, palette().wrong.ink);
    for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
        painter.line_segment([center - arm, center + arm], (1.6, palette().panel));
    }
}
