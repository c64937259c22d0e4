//! A program beside its run, a method's or a learner's: the listing, the variables and the counters.

mod editor;
mod highlight;
mod listing;
mod variables;

use egui::{Align, Layout, Rect, Ui, UiBuilder, vec2};

use super::arrange::{scrolled, within};
use super::tokens::{CONTROL_HEIGHT, GAP, HEADER_HEIGHT};
use super::widgets::{self, Segment};
use super::{CodeOptions, Presentation, Replay, palette, tr};
use crate::code::{CodeLanguage, Listing, Snapshot};
use crate::scene::Icon;
pub(crate) use editor::Editor;

/// The usual width of the code pane, which holds all but the longest lines of any listing.
pub(crate) const USUAL_WIDTH: f32 = 450.0;
/// The least width of the variables where they stand beside the listing.
const LEAST_VARIABLES_WIDTH: f32 = 210.0;
/// The most height of the variables where they stand under the listing.
const MOST_VARIABLES_HEIGHT: f32 = 260.0;
/// The height of the counters, a line of single variables and one array.
const LEAST_VARIABLES_HEIGHT: f32 = 112.0;
const ROOMY_LINE: f32 = 27.0;
const PRINTED_LINE: f32 = 15.5;
const LANGUAGES_WIDTH: f32 = 190.0;
const MARGIN: f32 = 2.0 * GAP;

/// Draws the controls that choose the listing's language, and whether to step line by line.
pub(crate) fn choices(ui: &mut Ui, options: &mut CodeOptions) {
    let names = CodeLanguage::ALL.map(|it| Segment::new(it.name().to_owned()));
    let chosen = CodeLanguage::ALL.iter().position(|&it| it == options.language);
    if let Some(index) =
        widgets::segments(ui, vec2(LANGUAGES_WIDTH, CONTROL_HEIGHT), chosen, &names)
    {
        options.language = CodeLanguage::ALL[index];
    }
    let label = tr!("code-by-line");
    let shown = if ui.available_width() < 190.0 { "" } else { &label };
    widgets::switch(ui, &mut options.by_line, shown)
        .accessible_name(&label)
        .on_hover_text(format!("{label} · L"));
}

/// Fills the available space with the code pane, unless the run has no program. With `options`, the
/// pane has a row of controls that set them. Returns the program's text if the user copies it.
pub(crate) fn show(
    ui: &mut Ui,
    replay: &Replay,
    options: Option<&mut CodeOptions>,
) -> Option<String> {
    let listing = replay.trace().code()?.listings().get(Presentation::current().code.language);
    let snapshot = replay.snapshot()?;
    let (mut rest, hairline, mut is_copied) = (ui.max_rect(), (1.0, palette().border), false);
    ui.take_available_space();
    if let Some(options) = options {
        let height = if rest.height() < 300.0 { CONTROL_HEIGHT + GAP } else { HEADER_HEIGHT };
        let header;
        (header, rest) = rest.split_top_bottom_at_y(rest.top() + height);
        is_copied = self::header(ui, header, options);
        ui.painter().hline(rest.x_range(), rest.top(), hairline);
    }
    within(ui, "program", rest, |ui| program(ui, &listing, &snapshot, false));
    is_copied.then(|| listing.text())
}

/// Fills the available space with a listing and its variables. If it `is_clickable`, gives the
/// line, from 0, that the user clicks.
pub(crate) fn program(
    ui: &mut Ui,
    listing: &Listing,
    snapshot: &Snapshot,
    is_clickable: bool,
) -> Option<usize> {
    let (rest, hairline) = (ui.max_rect(), (1.0, palette().border));
    let is_wide = rest.width() >= USUAL_WIDTH + LEAST_VARIABLES_WIDTH || rest.height() < 160.0;
    let (code, mut state) = if is_wide {
        let (code, state) = rest.split_left_right_at_x((rest.left() + rest.width() * 0.62).round());
        ui.painter().vline(state.left(), state.y_range(), hairline);
        (code, state)
    } else {
        let least = LEAST_VARIABLES_HEIGHT.min(rest.height() / 2.0);
        let usual = (rest.height() * 0.36).max(least).min(MOST_VARIABLES_HEIGHT);
        // A short program leaves its room to the variables.
        let spare = rest.height() - (listing.lines.len() + 3) as f32 * ROOMY_LINE;
        let height = spare.min(rest.height() * 0.6).max(usual).round();
        let (code, state) = rest.split_top_bottom_at_y(rest.bottom() - height);
        ui.painter().hline(state.x_range(), state.top(), hairline);
        (code, state)
    };
    let clicked = scrolled(ui, "listing", code.shrink(0.5), vec2(0.0, GAP), |ui| {
        listing::show(ui, listing, snapshot, code.height() - 2.0 * GAP - 2.0, is_clickable)
    });
    if !snapshot.printed.is_empty() {
        let lines = snapshot.printed.lines().take(3).count() as f32;
        let height = (lines * PRINTED_LINE + 2.0 * GAP).min(state.height() / 2.0).round();
        let foot;
        (state, foot) = state.split_top_bottom_at_y(state.bottom() - height);
        ui.painter().hline(foot.x_range(), foot.top(), hairline);
        variables::printed(ui, foot.shrink2(vec2(MARGIN, GAP - 1.0)), snapshot.printed);
    }
    scrolled(ui, "variables", state.shrink(0.5), vec2(MARGIN, GAP), |ui| {
        variables::show(ui, snapshot)
    });
    clicked
}

/// Draws the row of controls, and returns whether Copy was clicked.
fn header(ui: &mut Ui, rect: Rect, options: &mut CodeOptions) -> bool {
    let row = UiBuilder::new().id_salt("header").max_rect(rect.shrink2(vec2(MARGIN - 4.0, 0.0)));
    let ui = &mut ui.new_child(row.layout(Layout::left_to_right(Align::Center)));
    choices(ui, options);
    let copy = widgets::quiet(tr!("code-copy")).icon_alone(Icon::Copy);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(copy)).inner.clicked()
}
