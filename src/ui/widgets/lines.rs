//! What a control that is painted by hand is made of: a line of text, an icon and a ring.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Galley, Pos2, Rect, Response, Stroke, StrokeKind, Ui, Vec2, pos2};

use crate::scene::{Color, Icon, Scene, Weight};
use crate::ui::theme::font;
use crate::ui::tokens::{RADIUS, SMALL};
use crate::ui::{paint, palette, tr};

/// One line of text, cut with an ellipsis where it is wider than `width`.
pub(crate) fn line_of(
    ui: &Ui,
    words: &str,
    (size, weight): (f32, Weight),
    color: Color,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font(size, weight), color.into());
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// A small line of parts with " · " between them. Where it is wider than `width`, it loses whole
/// parts from its end before any word is cut.
pub(crate) fn parts_of(ui: &Ui, parts: &str, width: f32) -> Arc<Galley> {
    let line =
        |end: usize| line_of(ui, &parts[..end], (SMALL, Weight::Regular), palette().muted, width);
    let ends = [parts.len()].into_iter().chain(parts.rmatch_indices(" · ").map(|(end, _)| end));
    ends.map(line).find(|it| !it.elided).unwrap_or_else(|| line(parts.len()))
}

/// Paints a line with its start, middle or end at `x`, in the middle of the rectangle's height.
pub(crate) fn put_line(ui: &Ui, line: Arc<Galley>, rect: Rect, x: f32, align: Align) {
    let corner = pos2(x - line.size().x * align.to_factor(), rect.center().y - line.size().y / 2.0);
    ui.painter().galley(corner, line, palette().text.into());
}

pub(crate) fn paint_icon(ui: &Ui, icon: Icon, center: Pos2, side: f32, color: Color) {
    let rect = Rect::from_center_size(center, Vec2::splat(side + 4.0));
    let mut scene = Scene::new(rect.size());
    scene.icon(icon, (rect.size() / 2.0).to_pos2(), side, color);
    paint(ui, rect, &scene);
}

/// Shows where the keyboard is, on a control that is painted by hand.
pub(crate) fn focus_ring(ui: &Ui, response: &Response, rect: Rect) {
    if response.has_focus() {
        let stroke = Stroke::new(2.0, palette().entry.ink);
        ui.painter().rect_stroke(rect, RADIUS, stroke, StrokeKind::Inside);
    }
}

/// The start of a user's text, fit to stand in one line.
pub(crate) fn one_line(text: &str) -> String {
    text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }).take(80).collect()
}

/// A user's title in one line, or "Untitled" if it is blank.
pub(crate) fn title_line(title: &str) -> String {
    if title.trim().is_empty() { tr!("untitled") } else { one_line(title) }
}
