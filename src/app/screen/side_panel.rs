//! The panel beside the board, in Watch and Edit.

use egui::{ScrollArea, TextEdit, Ui};

use crate::app::dialogs::HelpTopic;
use crate::app::{App, Command};
use crate::engine::Tone;
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode, Part};
use crate::ui::{jobs, palette, say, solver_panel, text, tr, widgets};

/// A longer text would make its field slow, so it is kept but not shown.
const LONGEST_SHOWN: usize = 20_000;
const LEAST_CARD_HEIGHT: f32 = 120.0;

/// Returns the height of the contents.
fn scrolled(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui)) -> f32 {
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show(ui, contents)
        .content_size
        .y
}

impl App {
    pub(super) fn side_panel(&mut self, ui: &mut Ui) {
        let height = ui.available_height();
        match self.tab().mode {
            Mode::Watch => self.watch_panel(ui),
            Mode::Play => _ = scrolled(ui, height, |ui| self.play_panel(ui)),
            Mode::Edit => _ = scrolled(ui, height, |ui| self.edit_panel(ui)),
        }
    }

    pub(super) fn show_part(&mut self, part: Part, ui: &mut Ui) {
        self.tabs[self.settings.tab as usize].show(part, ui, &mut self.settings.aids);
    }

    fn watch_panel(&mut self, ui: &mut Ui) {
        self.command_row(ui, true, &[Command::Solve, Command::Ask(Ask::Hint)]);
        let (methods, mut method) =
            (self.tab().document.puzzle.shared().methods(), self.tab().method);
        let choices: Vec<_> = methods.iter().map(|method| tr!(method.label)).enumerate().collect();
        if choices.len() > 1 && widgets::segmented(ui, ui.available_width(), &mut method, &choices)
        {
            self.commands.push(Command::Method(method));
        }
        jobs::progress(ui, &mut self.tab_mut().solving, &tr!("work-solving"));
        self.show_part(Part::Remark, ui);
        let Some(run) = &self.tabs[self.settings.tab as usize].run else {
            scrolled(ui, ui.available_height(), |ui| self.introduction(ui));
            return;
        };
        solver_panel::verdict(ui, run.trace());
        let has_list = ui.available_height() > 300.0;
        let room = ui.available_height() - if has_list { 124.0 } else { 24.0 };
        // The card grows and does not shrink within a run, so that the list stays under the pointer.
        let memory = ui.scope_id().with(("card height", run.trace().len()));
        let tallest = ui.data(|data| data.get_temp(memory)).unwrap_or(LEAST_CARD_HEIGHT);
        let mut asked = None;
        let needed = widgets::card(ui, |ui| {
            scrolled(ui, tallest.min(room).min(360.0), |ui| {
                asked = solver_panel::current_step(ui, run)
            })
        });
        if needed > tallest {
            ui.data_mut(|data| data.insert_temp(memory, needed.ceil()));
            ui.ctx().request_repaint();
        }
        if has_list {
            let has_answer = run.whole_trace().outcome().tone != Tone::Bad;
            let label = say(&Command::CopyAnswer.label());
            let copy = widgets::field(ui, &tr!("panel-steps"), |ui| {
                ui.add_enabled(has_answer, egui::Button::new(label).small())
            });
            self.commands.extend(copy.clicked().then_some(Command::CopyAnswer));
            asked = solver_panel::steps(ui, run).or(asked);
        }
        self.commands.extend(asked.map(Command::Transport));
    }

    fn introduction(&mut self, ui: &mut Ui) {
        let (tab, title) = (self.tab(), self.tab().title(self.language()));
        let shown = |text: &str| text[..text.floor_char_boundary(LONGEST_SHOWN)].to_owned();
        widgets::card(ui, |ui| {
            text::caption(ui, &say(&tab.kind().title()), palette().accent);
            if !title.is_empty() {
                ui.heading(shown(&title));
            }
            if !tab.document.author.is_empty() {
                text::note(ui, tr!("panel-author", author = shown(&tab.document.author)));
            }
            ui.label(say(&tab.document.puzzle.shared().rules()));
            if !tab.document.notes.is_empty() {
                ui.label(shown(&tab.document.notes));
            }
        });
        text::note(ui, tr!("help-modes"));
        if self.settings.tab == Kind::Skyscrapers {
            self.command_row(ui, false, &[Command::Help(HelpTopic::Tutorial)]);
        }
    }

    fn edit_panel(&mut self, ui: &mut Ui) {
        self.command_row(ui, false, &[Command::Undo, Command::Redo]);
        self.show_part(Part::Panel, ui);
        text::section(ui, &tr!("edit-about"));
        let tab = self.tab_mut();
        let (document, mut changed) = (&mut tab.document, false);
        for (text, id, rows) in [
            (&mut document.title, "edit-title", 1),
            (&mut document.author, "edit-author", 1),
            (&mut document.notes, "edit-notes", 2),
        ] {
            if text.len() <= LONGEST_SHOWN {
                let field =
                    if rows > 1 { TextEdit::multiline(text) } else { TextEdit::singleline(text) };
                let field = field
                    .desired_rows(rows)
                    .hint_text(tr!(id))
                    .char_limit(LONGEST_SHOWN / 4)
                    .margin(6);
                changed |=
                    ui.add(field.desired_width(f32::INFINITY)).accessible_name(tr!(id)).changed();
            }
        }
        if changed {
            tab.touch();
        }
    }
}
