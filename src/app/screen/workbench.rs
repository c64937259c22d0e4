//! The workbench's place in the window and in the presenter.

use egui::{Rect, TextStyle, Ui, vec2};

use super::{board, presenter};
use crate::app::checking::Workbench;
use crate::app::command::CommandQueue;
use crate::app::tab::Tab;
use crate::scene::Weight;
use crate::ui::arrange::{hairline, scrolled, within};
use crate::ui::{palette, theme};

/// The least width of a stage that has a margin round the code and the board.
const LEAST_FOR_CARDS: f32 = 860.0;
const CODE_SHARE: f32 = 0.54;
const CAPTION_HEIGHT: f32 = 92.0;

/// Fills the stage with the code and the board.
pub(super) fn stage(
    ui: &mut Ui,
    workbench: &mut Workbench,
    tab: &Tab,
    commands: &mut CommandQueue,
) {
    let (whole, open) = (ui.max_rect(), &tab.document().puzzle);
    let mut show = |ui: &mut Ui, code: Rect, board: Rect| {
        within(ui, "code", code, |ui| workbench.show_pane(ui, commands));
        within(ui, "board", board, |ui| workbench.show_board(ui, open));
    };
    if whole.width() >= LEAST_FOR_CARDS {
        return board::as_cards(ui, (whole.width() * CODE_SHARE - 28.0).min(760.0).round(), show);
    }
    let (code, board) = split(whole);
    show(ui, code, board);
}

/// The places of the code and of the board: side by side, or in a tall room one over the other.
fn split(whole: Rect) -> (Rect, Rect) {
    match whole.width() > 1.15 * whole.height() {
        true => whole.split_left_right_at_x((whole.left() + whole.width() * CODE_SHARE).round()),
        false => whole.split_top_bottom_at_y((whole.top() + whole.height() * CODE_SHARE).round()),
    }
}

pub(crate) fn present(
    ui: &mut Ui,
    workbench: &mut Workbench,
    tab: &Tab,
    speed: f32,
    commands: &mut CommandQueue,
) {
    workbench.advance_replay(ui.ctx(), speed);
    presenter::bar(ui, workbench.replay(), [false; 2], commands, |ui, _| {
        _ = ui.add(egui::Label::new(crate::ui::text::bold(workbench.name())).truncate())
    });
    let whole = ui.available_rect_before_wrap();
    ui.painter().rect_filled(whole, 0, palette().panel);
    let (stage, caption) = whole.split_top_bottom_at_y(whole.bottom() - CAPTION_HEIGHT);
    let (code, board) = split(stage);
    within(ui, "code", code, |ui| workbench.show_lines(ui));
    within(ui, "board", board, |ui| workbench.show_board(ui, &tab.document().puzzle));
    hairline(ui, caption, true);
    scrolled(ui, "caption", caption, vec2(16.0, 8.0), |ui| {
        ui.style_mut()
            .text_styles
            .insert(TextStyle::Body, theme::font(presenter::SENTENCE_SIZE, Weight::Regular));
        ui.spacing_mut().item_spacing.y = 2.0;
        workbench.show_caption(ui);
    });
}
