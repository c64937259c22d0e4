//! The menu bar.

use egui::{Button, MenuBar, Ui};

use crate::app::command::{Command, CommandQueue, HelpTopic};
use crate::app::files::file_name;
use crate::app::store::{Settings, ThemeChoice};
use crate::app::tab::Tab;
use crate::document::Format;
use crate::engine::{Language, msg};
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode};
use crate::ui::arrange::following_focus;
use crate::ui::{Transport, say, tr};

fn menu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    boxed_menu(ui, title, Box::new(contents));
}

/// egui's code for a menu is large, and would be compiled anew for every type of closure.
fn boxed_menu(ui: &mut Ui, title: String, contents: Box<dyn FnOnce(&mut Ui) + '_>) {
    ui.menu_button(title, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = egui::vec2(8.0, 4.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let height = ui.ctx().content_rect().height() - 50.0;
        egui::ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, following_focus(contents));
    });
}

fn gap(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(9.0));
}

pub(super) fn show(ui: &mut Ui, tab: &Tab, settings: &mut Settings, commands: &mut CommandQueue) {
    Menus { tab, settings, commands }.bar(ui);
}

struct Menus<'a> {
    tab: &'a Tab,
    settings: &'a mut Settings,
    commands: &'a mut CommandQueue,
}

impl Menus<'_> {
    fn bar(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().item_spacing.x = 0.0;
            menu(ui, tr!("menu-file"), |ui| self.file_menu(ui));
            menu(ui, tr!("menu-edit"), |ui| {
                self.items(ui, [Command::Undo, Command::Redo]);
                gap(ui);
                self.items(ui, [Command::Copy(Format::Ron)]);
                menu(ui, tr!("menu-copy-as"), |ui| self.format_items(ui, Command::Copy));
                self.items(ui, [Command::Paste]);
            });
            menu(ui, tr!("menu-view"), |ui| self.view_menu(ui));
            menu(ui, tr!("menu-solve"), |ui| {
                self.items(ui, [Command::Solve, Command::CopyAnswer]);
                gap(ui);
                let moves = [
                    Transport::PlayPause,
                    Transport::Back,
                    Transport::Forward,
                    Transport::First,
                    Transport::Last,
                ];
                self.items(ui, moves.map(Command::Transport));
                gap(ui);
                self.items(
                    ui,
                    [
                        Command::Ask(Ask::Hint),
                        Command::Ask(Ask::Check),
                        Command::Checkpoint,
                        Command::Restart,
                    ],
                );
                gap(ui);
                self.items(ui, [Command::CheckProgram]);
            });
            menu(ui, tr!("menu-learn"), |ui| {
                self.items(ui, [Command::Course, Command::Daily, Command::Record])
            });
            menu(ui, tr!("menu-help"), |ui| self.items(ui, HelpTopic::ALL.map(Command::Help)));
        });
    }

    fn items(&mut self, ui: &mut Ui, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            let label = say(&command.label());
            let button = Button::new(&label).shortcut_text(
                command.shortcut(ui.ctx()).map(|keys| format!("    {keys}")).unwrap_or_default(),
            );
            if ui
                .add_enabled(self.commands.accepts(&command, self.tab), button)
                .accessible_name(label)
                .clicked()
            {
                self.commands.push(command);
            }
        }
    }

    fn format_items(&mut self, ui: &mut Ui, command: fn(Format) -> Command) {
        let kind = self.tab.kind();
        let formats = Format::ALL
            .iter()
            .copied()
            .filter(|&format| format != Format::Ron && format.holds(kind));
        self.items(ui, formats.map(command));
    }

    fn file_menu(&mut self, ui: &mut Ui) {
        self.items(ui, [Command::New, Command::Another, Command::TypeIn, Command::Open]);
        ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
            menu(ui, tr!("recent"), |ui| {
                for (_, path) in &self.settings.recent {
                    if ui
                        .button(file_name(path))
                        .on_hover_text(path.display().to_string())
                        .clicked()
                    {
                        self.commands.push(Command::OpenFile(path.clone()));
                    }
                }
            });
        });
        self.items(ui, [false, true].map(|forward| Command::Turn { forward }));
        gap(ui);
        self.items(ui, [Command::Save, Command::SaveAs, Command::SavePuzzleOnly]);
        gap(ui);
        self.items(ui, [Command::Export]);
        menu(ui, tr!("menu-export-text"), |ui| self.format_items(ui, Command::ExportText));
        gap(ui);
        self.items(ui, [Command::Collection, Command::Collect]);
        gap(ui);
        self.items(ui, [Command::Quit]);
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        self.items(ui, Kind::ALL.map(Command::Tab));
        gap(ui);
        self.items(ui, [Mode::Watch, Mode::Play, Mode::Edit].map(Command::Mode));
        gap(ui);
        self.items(ui, [Command::Presenter, Command::ShowCode, Command::ByLine]);
        gap(ui);
        self.items(ui, [Command::Library, Command::ZoomIn, Command::ZoomOut, Command::ZoomReset]);
        gap(ui);
        let settings = &mut *self.settings;
        menu(ui, tr!("menu-theme"), |ui| {
            let themes = [
                (ThemeChoice::System, "as-the-system"),
                (ThemeChoice::Light, "theme-light"),
                (ThemeChoice::Dark, "theme-dark"),
            ];
            themes
                .into_iter()
                .for_each(|(theme, id)| _ = ui.radio_value(&mut settings.theme, theme, tr!(id)));
        });
        menu(ui, tr!("menu-language"), |ui| {
            ui.radio_value(&mut settings.language, None, tr!("as-the-system"));
            for language in Language::ALL {
                ui.radio_value(
                    &mut settings.language,
                    Some(language),
                    language.say(&msg!("own-name")),
                );
            }
        });
        ui.checkbox(&mut settings.aids.plain_look, tr!("sky-plain-look"));
        ui.checkbox(&mut settings.motion, tr!("menu-motion"));
        ui.checkbox(&mut settings.aids.show_timer, tr!("menu-timer"));
    }
}
