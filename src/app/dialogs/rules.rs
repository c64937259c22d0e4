//! The open puzzle's own rules, and what its setter says of it.

use egui::{Context, Ui};

use super::CommandDialog;
use crate::app::command::CommandQueue;
use crate::app::store::Storage;
use crate::app::tab::{Tab, Tabs};
use crate::ui::dialog::form;
use crate::ui::{say, text, tr, widgets};

/// The most bytes of a text that are shown. More would make the window slow; the rest is kept.
pub(crate) const LONGEST_SHOWN: usize = 200_000;

pub(crate) struct RulesDialog;

impl CommandDialog for RulesDialog {
    fn show(&mut self, ctx: &Context, tabs: &Tabs, _: &Storage, _: &mut CommandQueue) -> bool {
        let title = widgets::title_line(&tabs.front().title());
        form(ctx, &title, &[tr!("close")], |ui| rules_and_notes(ui, tabs.front())).is_none()
    }
}

pub(crate) fn shown_part(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_SHOWN)]
}

pub(crate) fn rules_and_notes(ui: &mut Ui, tab: &Tab) {
    let document = tab.document();
    if !document.author.is_empty() {
        text::note(ui, tr!("panel-author", author = shown_part(&document.author)));
    }
    ui.label(say(&document.puzzle.as_dyn().rules()));
    if !document.notes.is_empty() {
        ui.label(shown_part(&document.notes));
    }
}
