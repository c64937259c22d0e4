//! A method's program beside its run: the listing, the variables and the counters.

mod listing;
mod variables;

use egui::{Align, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::tokens::GAP;
use super::{CodeOptions, Presentation, Replay, tr, widgets};
use crate::code::CodeLanguage;

/// The usual width of the code pane, which holds the longest line of any listing.
pub(crate) const USUAL_WIDTH: f32 = 450.0;
const LEAST_VARIABLES: egui::Vec2 = vec2(210.0, 110.0);

pub(crate) enum CodeRequest {
    Copy(String),
    /// Open the method's page of Help.
    Analysis,
}

/// Draws the controls that choose the listing's language, and whether to step line by line.
pub(crate) fn choices(ui: &mut Ui, options: &mut CodeOptions) {
    let languages = CodeLanguage::ALL.map(|it| (it, it.name().to_owned()));
    widgets::segmented(ui, 170.0, &mut options.language, &languages);
    ui.checkbox(&mut options.by_line, tr!("code-by-line"));
}

/// Fills the available space with the code pane, unless the run has no program. With `options`, the
/// pane has a row of controls that set them.
pub(crate) fn show(
    ui: &mut Ui,
    replay: &Replay,
    options: Option<&mut CodeOptions>,
) -> Option<CodeRequest> {
    let listing = replay.trace().code()?.listings().get(Presentation::current().code.language);
    let snapshot = replay.snapshot()?;
    let mut request = None;
    if let Some(options) = options {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 0.0);
            ui.spacing_mut().button_padding.x = GAP / 2.0;
            choices(ui, options);
            if widgets::link(ui, &tr!("panel-copy")).accessible_name(tr!("code-copy")).clicked() {
                request = Some(CodeRequest::Copy(listing.text()));
            }
        });
    }
    let all = ui.available_rect_before_wrap();
    let [code, state] = if all.width() >= USUAL_WIDTH - 2.0 * GAP + LEAST_VARIABLES.x {
        let width = (all.width() * 0.58).max(USUAL_WIDTH - 2.0 * GAP);
        let (left, right) = all.split_left_right_at_x(all.left() + width);
        [left, right.with_min_x(right.left() + 1.5 * GAP)]
    } else {
        let (top, bottom) = all.split_top_bottom_at_fraction(0.6);
        [top, bottom.with_min_y(bottom.top() + GAP / 2.0)]
    };
    scrolled(ui, "listing", code, |ui| listing::show(ui, &listing, &snapshot));
    scrolled(ui, "variables", state, |ui| {
        if variables::show(ui, &snapshot, state.height() < LEAST_VARIABLES.y) {
            request = Some(CodeRequest::Analysis);
        }
    });
    request
}

fn scrolled(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let part = UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min));
    ui.scope_builder(part, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, contents)
    });
}
