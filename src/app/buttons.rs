//! Buttons that give commands.

use egui::Ui;

use crate::app::command::{Command, CommandQueue};
use crate::app::tab::Tab;
use crate::engine::msg;
use crate::puzzles::view::Ask;
use crate::ui::{say, widgets};

/// A row of buttons for commands, under their own labels.
pub(super) fn command_row(
    ui: &mut Ui,
    first_is_primary: bool,
    row: &[Command],
    tab: &Tab,
    commands: &mut CommandQueue,
) {
    let label = |command: &Command| match command {
        Command::Ask(Ask::Check) => tab.view().check_label(),
        Command::Turn { forward } => msg!(if *forward { "list-next" } else { "list-previous" }),
        other => other.label(),
    };
    let buttons: Vec<_> =
        row.iter().map(|it| (say(&label(it)), commands.accepts(it, tab))).collect();
    let clicked = widgets::button_row(ui, first_is_primary, &buttons);
    commands.extend(clicked.map(|index| row[index].clone()));
}
