//! The dialogs that the window draws itself. One shows at a time.

mod export;
mod help;
mod new_puzzle;
mod questions;

use egui::{Align, Context, Frame, Id, Layout, Modal, ScrollArea, Ui};

use super::App;
use crate::ui::theme::GAP;
use crate::ui::{tr, widgets};
pub(super) use export::ExportDialog;
pub(super) use help::{Help, HelpTopic};
pub(super) use new_puzzle::{GeneratorForm, NewPuzzle};
pub(super) use questions::Question;

pub(super) enum Dialog {
    Question(Question),
    New(NewPuzzle),
    Export(ExportDialog),
    Help(Help),
    /// The library, in a window too narrow to have it at the side.
    Library,
}

impl App {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let Some(dialog) = self.dialog.take() else { return };
        let still_open = match dialog {
            Dialog::Question(question) => self.show_question(question, ctx).map(Dialog::Question),
            Dialog::New(dialog) => self.show_new_puzzle(dialog, ctx).map(Dialog::New),
            Dialog::Export(dialog) => self.show_export(dialog, ctx).map(Dialog::Export),
            Dialog::Help(mut help) => help.show(ctx).then_some(Dialog::Help(help)),
            Dialog::Library => {
                let closed =
                    form(ctx, &tr!("library"), &[tr!("close")], |ui| self.library_list(ui))
                        .is_some();
                (!closed && self.commands.is_empty()).then_some(Dialog::Library)
            }
        };
        if still_open.is_none() {
            ctx.request_repaint();
        }
        // An answer may have opened the next dialog.
        self.dialog = self.dialog.take().or(still_open);
    }
}

/// Returns whether Escape was pressed. A click outside does nothing, so that no answer is a slip.
fn modal(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let margin = if ctx.content_rect().height() < 500.0 { 10 } else { 20 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let had_popup = ctx.any_popup_open();
    Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 24.0 - 2.0 * f32::from(margin)));
        contents(ui);
    });
    !had_popup && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Escape))
}

/// A title, contents that scroll, and buttons. Returns the button that was chosen: Enter is the
/// first unless a control has the keyboard, and Escape is the last.
fn form(
    ctx: &Context,
    title: &str,
    buttons: &[String],
    contents: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let mut chosen = None;
    let is_enter_free = ctx.memory(|memory| memory.focused().is_none()) && !ctx.any_popup_open();
    let escaped = modal(ctx, title, 440.0, |ui| {
        ui.heading(title);
        let height = ctx.content_rect().height() - 170.0;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                ui.set_max_width(ui.available_width() - GAP / 2.0);
                ui.with_layout(Layout::top_down(Align::Min), contents);
            });
        ui.add_space(GAP / 2.0);
        let buttons: Vec<_> = buttons.iter().map(|label| (label.clone(), true)).collect();
        chosen = widgets::button_row(ui, true, &buttons);
    });
    let entered = is_enter_free
        && ctx.input_mut(|input| input.consume_key(Default::default(), egui::Key::Enter));
    chosen.or(escaped.then(|| buttons.len() - 1)).or(entered.then_some(0))
}
