//! The verdict at the top of Edit's panel. It keeps its height, so that Finish and the pens never move.

use egui::{Align, Label, Layout, Rect, Sense, Ui, Vec2, vec2};

use super::assistant::Assistant;
use crate::contract::view::ViewContext;
use crate::engine::Tone;
use crate::scene::{Icon, Weight};
use crate::skyscrapers::model::Skyscrapers;
use crate::ui::arrange::scrolled;
use crate::ui::tokens::{CONTROL_HEIGHT, GAP, MAIN_BUTTON_HEIGHT, REASON, SMALL, TITLE};
use crate::ui::{Room, jobs, palette, say, screen_reader, text, tr, widgets};

/// The most cells that have a bead each. Those of a larger grid share them.
const MOST_BEADS: usize = 49;

/// Whether the panel has the height for captions, and for the pens in two rows.
pub(super) fn is_roomy(ui: &Ui) -> bool {
    Room::of(ui.ctx()).has_tall_panel()
}

fn findings_height(ui: &Ui) -> f32 {
    if is_roomy(ui) { 42.0 } else { 36.0 }
}

/// Gives `contents` the room of the verdict and of the button under it.
pub(super) fn in_its_place(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let button = if Room::of(ui.ctx()).is_low() { CONTROL_HEIGHT } else { MAIN_BUTTON_HEIGHT };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height(ui) + GAP + button));
    scrolled(ui, "verdict", rect, Vec2::ZERO, contents);
}

fn height(ui: &Ui) -> f32 {
    findings_height(ui) + if is_roomy(ui) { 74.0 } else { 48.0 }
}

/// Shows the verdict and the findings. While the board `has_cursor`, Esc is left for that.
pub(super) fn show(
    ui: &mut Ui,
    assistant: &mut Assistant,
    has_cursor: bool,
    tab: &mut ViewContext<Skyscrapers>,
) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height(ui)));
    let (top, findings) = whole.split_top_bottom_at_y(whole.bottom() - findings_height(ui));
    let (head, beads) = top.split_top_bottom_at_y(top.bottom() - 16.0);
    let row = |ui: &mut Ui, rect, layout| {
        ui.new_child(egui::UiBuilder::new().max_rect(rect).layout(layout))
    };

    let (caption, head) =
        head.split_top_bottom_at_y(head.bottom() - if is_roomy(ui) { 34.0 } else { 32.0 });
    let (switch, label) =
        if is_roomy(ui) { (caption, tr!("assistant-show")) } else { (head, String::new()) };
    let switch = widgets::switch(
        &mut row(ui, switch, Layout::right_to_left(Align::Center)),
        &mut tab.aids.show_forced_cells,
        &label,
    );
    let eye = switch.rect.left_center() - vec2(GAP / 2.0, 0.0);
    let head = if is_roomy(ui) { head } else { head.with_max_x(eye.x - 1.5 * GAP) };
    if !is_roomy(ui) {
        widgets::paint_icon(ui, Icon::Eye, eye, 16.0, palette().muted);
    }
    switch
        .accessible_name(tr!("assistant-show-forced"))
        .on_hover_text(tr!("assistant-show-forced"));
    if is_roomy(ui) {
        text::note(
            &mut row(ui, caption, Layout::left_to_right(Align::Center)),
            tr!("assistant-verdict"),
        );
    }
    headline(&mut row(ui, head, Layout::left_to_right(Align::Center)), assistant);
    paint_beads(
        ui,
        beads.shrink2(vec2(0.0, 4.0)),
        assistant.settled_cells(tab.puzzle),
        tab.puzzle.cells().count(),
    );
    scrolled(ui, "findings", findings, Vec2::ZERO, |ui| {
        let has_progress = match has_cursor {
            true => jobs::without_escape(ui, |ui| assistant.progress(ui)),
            false => assistant.progress(ui),
        };
        if !has_progress && let Some(findings) = assistant.findings(tab.puzzle) {
            let size = if is_roomy(ui) { SMALL + 1.0 } else { SMALL };
            text::announced(
                ui,
                egui::RichText::new(say(&findings)).size(size).color(palette().muted),
            );
        }
    });
}

fn headline(ui: &mut Ui, assistant: &Assistant) {
    let (tone, words) = assistant.headline();
    let (icon, color) = match tone {
        Some(Tone::Good) => (Icon::Check, palette().concluded.ink),
        Some(Tone::Doubtful) => (Icon::Copy, palette().supposed.ink),
        Some(Tone::Bad) => (Icon::Cross, palette().wrong.ink),
        None => (Icon::More, palette().muted),
    };
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(24.0), Sense::hover());
    widgets::paint_icon(ui, icon, rect.center(), 22.0, color);
    let (words, ink) = (say(&words), if tone.is_some() { palette().text } else { palette().muted });
    let fits = |&size: &f32| {
        !widgets::line_of(ui, &words, (size, Weight::Bold), ink, ui.available_width()).elided
    };
    let size = [TITLE, REASON].into_iter().find(fits).unwrap_or(SMALL);
    let label = ui.add(Label::new(text::bold(words).size(size).color(ink)).wrap());
    screen_reader::announce_changes(&label);
}

/// A bead for each cell: dark for those that all solutions agree on.
fn paint_beads(ui: &Ui, rect: Rect, settled: Option<usize>, cells: usize) {
    let count = cells.min(MOST_BEADS);
    let pitch = (rect.width() + 2.0) / count as f32;
    for bead in 0..count {
        let color = match settled {
            None => palette().border,
            Some(settled) if settled == cells => palette().concluded.ink,
            Some(settled) if (bead + 1) * cells <= settled * count => palette().text,
            Some(_) => palette().supposed.ink.mix(palette().panel, 0.7),
        };
        let corner = rect.min + vec2(pitch * bead as f32, 0.0);
        ui.painter().rect_filled(
            Rect::from_min_size(corner, vec2(pitch - 2.0, rect.height())),
            2,
            color,
        );
    }
}
