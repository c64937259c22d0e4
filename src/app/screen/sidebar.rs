//! What the open tab can go to: the other puzzles of its file, games, recent files and the library.

use egui::{Context, ScrollArea, Ui};

use super::puzzle_list;
use crate::app::buttons::command_row;
use crate::app::command::{Command, CommandQueue};
use crate::app::dialogs::CommandDialog;
use crate::app::files::file_name;
use crate::app::learning;
use crate::app::store::Storage;
use crate::app::tab::{Origin, Tab, Tabs};
use crate::document::Bookmark;
use crate::ui::dialog::form;
use crate::ui::{say, tr, widgets};

/// The File menu has them all.
const MOST_RECENT_SHOWN: usize = 5;

pub(super) fn show(ui: &mut Ui, tab: &Tab, storage: &Storage, commands: &mut CommandQueue) {
    command_row(ui, false, &[Command::New], tab, commands);
    if learning::teaches(tab.kind()) {
        let ways = [(tr!("command-course"), true), (tr!("daily-short"), true)];
        commands.extend(
            widgets::button_row(ui, false, &ways)
                .map(|index| [Command::Course, Command::Daily][index].clone()),
        );
    }
    let own = choose_list(ui, tab, commands);
    ScrollArea::vertical()
        .id_salt((tab.kind(), own.is_some()))
        .auto_shrink(false)
        .show(ui, |ui| list(ui, own, tab, storage, commands));
}

/// The sidebar's lists, in a window too narrow to have them at the side.
pub(crate) struct LibraryDialog;

impl CommandDialog for LibraryDialog {
    fn show(
        &mut self,
        ctx: &Context,
        tabs: &Tabs,
        storage: &Storage,
        commands: &mut CommandQueue,
    ) -> bool {
        let answer = form(ctx, &tr!("library"), &[tr!("close")], |ui| {
            let own = choose_list(ui, tabs.front(), commands);
            list(ui, own, tabs.front(), storage, commands);
        });
        answer.is_none() && commands.is_empty()
    }
}

/// Gives the tab's own collection, if it has one and that is to be listed.
fn choose_list<'a>(ui: &mut Ui, tab: &'a Tab, commands: &mut CommandQueue) -> Option<&'a Bookmark> {
    let bookmark = tab.bookmark()?;
    // A collection that has just been opened comes up by itself.
    let (memory, shown) = (ui.scope_id().with("library over"), (tab.name(), bookmark.index));
    let mut lists_own = ui.data(|data| data.get_temp(memory)) != Some(Some(shown.clone()));
    let lists = [(true, tr!("list-own")), (false, tr!("library"))];
    widgets::segmented(ui, ui.available_width(), &mut lists_own, &lists);
    ui.data_mut(|data| data.insert_temp(memory, Some(shown).filter(|_| !lists_own)));
    if lists_own {
        puzzle_list::header(ui, tab, bookmark, commands);
    }
    lists_own.then_some(bookmark)
}

fn list(
    ui: &mut Ui,
    own: Option<&Bookmark>,
    tab: &Tab,
    storage: &Storage,
    commands: &mut CommandQueue,
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    if let Some(bookmark) = own {
        return puzzle_list::entries(ui, tab, bookmark, commands);
    }
    games(ui, tab, storage, commands);
    let recent = storage.settings().recent.iter().filter(|(kind, _)| *kind == tab.kind());
    for (index, (_, path)) in recent.take(MOST_RECENT_SHOWN).enumerate() {
        if index == 0 {
            widgets::list_heading(ui, &tr!("recent"));
        }
        let item = widgets::list_item(ui, tab.origin().path() == Some(path), &file_name(path), "");
        commands.extend(item.clicked().then(|| Command::OpenFile(path.clone())));
    }
    puzzle_list::library(ui, tab, storage.library(), commands);
}

/// Lists the latest unsolved games among those that are kept for good; the record has them all. The
/// very last game is listed in any case, since its player may only have read hints.
fn games(ui: &mut Ui, tab: &Tab, storage: &Storage, commands: &mut CommandQueue) {
    let of_kind = storage.games().iter().filter(|game| game.document.puzzle.kind() == tab.kind());
    let (mut listed, mut has_more) = (Vec::new(), false);
    for (index, game) in of_kind.enumerate() {
        let is_due = !game.document.progress.solved && (index == 0 || game.is_lasting());
        match is_due && listed.len() < MOST_RECENT_SHOWN {
            true => listed.push(game),
            false => has_more |= game.is_lasting(),
        }
    }
    if has_more || !listed.is_empty() {
        widgets::list_heading(ui, &tr!("games"));
    }
    for game in listed {
        let is_open = matches!(tab.origin(), Origin::Game(open) if *open == game.name);
        let summary = say(&game.document.puzzle.as_dyn().summary());
        let item =
            widgets::list_item(ui, is_open, &widgets::title_line(&game.document.title), &summary);
        commands.extend((item.clicked() && !is_open).then(|| Command::OpenGame(game.name.clone())));
    }
    if has_more && widgets::link(ui, &tr!("games-all")).clicked() {
        commands.push(Command::Record);
    }
}
