//! The bundled puzzles and recent files of the open tab's kind.

use egui::{ScrollArea, Ui};

use super::buttons::command_row;
use crate::app::command::{Command, CommandQueue};
use crate::app::files::file_name;
use crate::app::library;
use crate::app::store::Storage;
use crate::app::tab::{Origin, Tab};
use crate::ui::theme::GAP;
use crate::ui::{language, palette, say, text, tr, widgets};

/// The File menu has them all.
const MOST_RECENT_SHOWN: usize = 5;

fn heading(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.horizontal(|ui| {
        ui.add_space(GAP);
        text::caption(ui, title, palette().muted);
    });
}

pub(super) fn show(ui: &mut Ui, tab: &Tab, storage: &Storage, commands: &mut CommandQueue) {
    command_row(ui, false, &[Command::New], tab, commands);
    ScrollArea::vertical()
        .id_salt(tab.kind())
        .auto_shrink(false)
        .show(ui, |ui| library_list(ui, tab, storage, commands));
}

pub(crate) fn library_list(ui: &mut Ui, tab: &Tab, storage: &Storage, commands: &mut CommandQueue) {
    let kind = tab.kind();
    let origin = tab.origin();
    ui.spacing_mut().item_spacing.y = 0.0;
    let recent =
        storage.settings().recent.iter().filter(|(of, _)| *of == kind).take(MOST_RECENT_SHOWN);
    for (index, (_, path)) in recent.enumerate() {
        if index == 0 {
            heading(ui, &tr!("recent"));
        }
        let item = widgets::list_item(ui, origin.path() == Some(path), &file_name(path), "");
        commands.extend(item.clicked().then(|| Command::OpenFile(path.clone())));
    }
    let mut section = None;
    for entry in library::entries(kind) {
        if section.replace(&entry.grade) != Some(&entry.grade) {
            let graded = entry.grade.clone().map(|grade| tr!("library-graded", grade = grade));
            heading(ui, &graded.unwrap_or_else(|| tr!("library")));
        }
        let title = entry.title(language());
        let summary = say(&entry.summary);
        let detail = match storage.library_progress().of(entry) {
            Some(progress) if progress.solved => tr!("library-solved", summary = summary),
            Some(progress) if !progress.sheet.is_empty() => {
                tr!("library-begun", summary = summary)
            }
            _ => summary,
        };
        let is_open = matches!(origin, Origin::Bundled(open) if open.name == entry.name);
        commands.extend(
            widgets::list_item(ui, is_open, &title, &detail)
                .clicked()
                .then_some(Command::OpenBundled(entry)),
        );
    }
}
