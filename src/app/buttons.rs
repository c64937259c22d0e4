//! Buttons that give commands.

use egui::{Context, Ui};

use crate::app::command::{Command, CommandQueue};
use crate::app::tab::Tab;
use crate::puzzles::view::Ask;
use crate::scene::Icon;
use crate::ui::say;
use crate::ui::widgets::{self, Button};

impl Command {
    fn icon(&self) -> Option<Icon> {
        Some(match self {
            Self::Undo => Icon::Undo,
            Self::Redo => Icon::Redo,
            Self::Ask(Ask::Hint) => Icon::Bulb,
            Self::Ask(Ask::Check) => Icon::Check,
            Self::CheckProgram | Self::WriteProgram | Self::ShowCode => Icon::Code,
            Self::CopyResult | Self::CopyAnswer => Icon::Copy,
            Self::Recap => Icon::Play,
            _ => return None,
        })
    }

    /// A button under the command's own label, with its icon and its keys.
    pub(super) fn button(&self, ctx: &Context) -> Button {
        let button = widgets::button(say(&self.label())).keys(self.shortcut(ctx));
        match self.icon() {
            Some(icon) => button.icon(icon),
            None => button,
        }
    }
}

/// A row of buttons, each of which gives its command.
pub(super) fn button_row(
    ui: &mut Ui,
    row: Vec<(Command, Button)>,
    tab: &Tab,
    commands: &mut CommandQueue,
) {
    let enable = |(command, button): (Command, Button)| {
        let button = button.enabled(commands.accepts(&command, tab));
        (command, button)
    };
    let (mut row, buttons): (Vec<_>, Vec<_>) = row.into_iter().map(enable).unzip();
    commands.extend(widgets::buttons(ui, buttons).map(|index| row.swap_remove(index)));
}

/// A row of buttons for commands, under their own labels.
pub(super) fn command_row(ui: &mut Ui, row: &[Command], tab: &Tab, commands: &mut CommandQueue) {
    let row = Vec::from_iter(row.iter().map(|it| (it.clone(), it.button(ui.ctx()))));
    button_row(ui, row, tab, commands);
}
