//! The bundled puzzles and recent files of the open tab's kind.

use egui::{ScrollArea, Ui};

use crate::app::files::file_name;
use crate::app::tab::Origin;
use crate::app::{App, Command, library};
use crate::engine::msg;
use crate::ui::theme::GAP;
use crate::ui::{palette, say, text, tr, widgets};

/// The File menu has them all.
const MOST_RECENT_SHOWN: usize = 5;

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.horizontal(|ui| {
        ui.add_space(GAP);
        text::caption(ui, title, palette().muted);
    });
}

impl App {
    pub(super) fn sidebar(&mut self, ui: &mut Ui) {
        self.command_row(ui, false, &[Command::New]);
        ScrollArea::vertical()
            .id_salt(self.settings.tab)
            .auto_shrink(false)
            .show(ui, |ui| self.library_list(ui));
    }

    pub(crate) fn library_list(&mut self, ui: &mut Ui) {
        let (kind, origin) = (self.settings.tab, self.tab().origin.clone());
        ui.spacing_mut().item_spacing.y = 0.0;
        let recent =
            self.settings.recent.iter().filter(|(of, _)| *of == kind).take(MOST_RECENT_SHOWN);
        for (index, (_, path)) in recent.enumerate() {
            if index == 0 {
                heading(ui, &tr!("recent"));
            }
            let item = widgets::list_item(ui, origin.path() == Some(path), &file_name(path), "");
            self.commands.extend(item.clicked().then(|| Command::OpenFile(path.clone())));
        }
        let mut section = None;
        for entry in library::entries(kind) {
            if section.replace(entry.grade) != Some(entry.grade) {
                heading(
                    ui,
                    &say(&entry.grade.map_or(msg!("library"), |grade| {
                        msg!("library-graded", grade = grade.title())
                    })),
                );
            }
            let (title, summary) = (entry.title(self.language()), say(&entry.summary));
            let detail = match self.shelf.progress(entry) {
                Some(progress) if progress.solved => tr!("library-solved", summary = summary),
                Some(progress) if !progress.sheet.is_empty() => {
                    tr!("library-begun", summary = summary)
                }
                _ => summary,
            };
            let is_open = matches!(origin, Origin::Bundled(open) if open.name == entry.name);
            self.commands.extend(
                widgets::list_item(ui, is_open, &title, &detail)
                    .clicked()
                    .then_some(Command::OpenBundled(entry)),
            );
        }
    }
}
