//! The panel of the first start: three ways in.

use egui::Ui;

use super::TAUGHT;
use crate::app::command::{Command, CommandQueue};
use crate::app::store::Storage;
use crate::app::tab::{Origin, Tab};
use crate::library;
use crate::puzzles::view::Mode;
use crate::ui::{text, tr, widgets};

/// Whether the panel is to be shown beside this tab. Once the user has done anything with the first
/// puzzle, it never is again.
pub(crate) fn is_due(tab: &Tab, storage: &mut Storage) -> bool {
    storage.is_first_start &= tab.kind() != TAUGHT || is_untouched(tab);
    storage.is_first_start && tab.kind() == TAUGHT
}

/// Whether the tab is still as the first start leaves it.
fn is_untouched(tab: &Tab) -> bool {
    let is_first = matches!(tab.origin(), Origin::Bundled(it) if *it == library::first(TAUGHT));
    is_first && tab.mode == Mode::Watch && tab.replay.is_none() && tab.solving.is_none()
}

pub(crate) fn show(ui: &mut Ui, commands: &mut CommandQueue) {
    ui.heading(tr!("welcome-title"));
    ui.label(tr!("welcome-words"));
    let easiest = library::first(TAUGHT).neighbour(true).map(Command::OpenBundled);
    let ways = [
        ("welcome-learn", "welcome-learn-note", vec![Command::Course]),
        (
            "welcome-play",
            "welcome-play-note",
            easiest.into_iter().chain([Command::Mode(Mode::Play)]).collect(),
        ),
        ("welcome-watch", "welcome-watch-note", vec![Command::Solve]),
    ];
    for (index, (label, note, way)) in ways.into_iter().enumerate() {
        widgets::card(ui, |ui| {
            if widgets::button_row(ui, index == 0, &[(tr!(label), true)]).is_some() {
                commands.extend(way);
            }
            text::note(ui, tr!(note));
        });
    }
}
