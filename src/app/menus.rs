//! What the menus hold. The list of all commands is made from the same entries.

use egui::{Context, Ui};

use super::command::{Command, CommandQueue, HelpTopic};
use super::files::file_name;
use super::store::{Settings, ThemeChoice};
use super::tab::Tab;
use crate::document::Format;
use crate::engine::Language;
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, BoardCommand, Mode};
use crate::ui::widgets::{self, MenuItem};
use crate::ui::{Transport, say, tr};

/// How many checkpoints a menu lists, from the latest.
const MOST_CHECKPOINTS: usize = 20;

pub(super) enum Entry {
    Item(Item),
    Gap,
    /// A further menu, under the title with this catalogue entry.
    Submenu(&'static str, Vec<Entry>),
}

/// A command as a menu shows it.
pub(super) struct Item {
    pub(super) command: Command,
    pub(super) label: String,
    pub(super) keys: String,
    pub(super) is_on: Option<bool>,
    /// False where a board cannot carry out its own command now.
    pub(super) is_offered: bool,
}

/// The menus of the tab in front.
pub(super) struct Menus<'a> {
    pub(super) ctx: Context,
    pub(super) tab: &'a Tab,
    pub(super) settings: &'a Settings,
}

impl Item {
    /// Why the format that it names cannot hold the tab's puzzle, if it cannot.
    pub(super) fn refusal(&self, tab: &Tab) -> Option<String> {
        let (Command::Copy(format) | Command::ExportText(format)) = self.command else {
            return None;
        };
        tab.refusal(format).map(say)
    }
}

/// The commands of these entries and of their further menus.
pub(super) fn commands_in(entries: Vec<Entry>) -> Vec<Command> {
    let commands = |entry| match entry {
        Entry::Item(item) => vec![item.command],
        Entry::Submenu(_, inner) => commands_in(inner),
        Entry::Gap => Vec::new(),
    };
    entries.into_iter().flat_map(commands).collect()
}

/// Joins groups of entries, with a gap between each two.
fn grouped(groups: impl IntoIterator<Item = Vec<Entry>>) -> Vec<Entry> {
    let filled = groups.into_iter().filter(|group| !group.is_empty());
    filled.flat_map(|group| std::iter::once(Entry::Gap).chain(group)).skip(1).collect()
}

impl Menus<'_> {
    /// The menu behind the header's button.
    pub(super) fn main(&self) -> Vec<Entry> {
        use Command::*;
        let menus = vec![
            Entry::Submenu("menu-file", self.file()),
            Entry::Submenu("menu-clipboard", self.copying()),
            Entry::Submenu("menu-view", self.view()),
            Entry::Submenu("menu-solve", self.solve()),
            Entry::Submenu("menu-learn", self.items([Course, Daily, Record])),
            Entry::Submenu("menu-help", self.items(HelpTopic::ALL.map(Help))),
        ];
        grouped([self.items([Home, Search]), self.items([Undo, Redo]), menus, self.items([Quit])])
    }

    /// The menu in the panel of Play.
    pub(super) fn play(&self) -> Vec<Entry> {
        use Command::*;
        let checker = self.tab.kind().judge().map(|_| CheckProgram);
        let moves = if self.tab.is_won() { vec![Undo, Restart] } else { vec![Restart] };
        let rest = moves.into_iter().chain([Rules]).chain(self.sharing()).chain(checker);
        let is_switch = |entry: &Entry| matches!(entry, Entry::Item(Item { is_on: Some(_), .. }));
        let (mut switches, actions): (Vec<_>, _) = self.of_board().into_iter().partition(is_switch);
        switches.extend(self.items([Timer]));
        let under_way = [actions, self.trial()].into_iter().filter(|_| !self.tab.is_won());
        grouped(under_way.chain([switches, self.items(rest)]))
    }

    /// The commands that only this kind's board has.
    pub(super) fn of_board(&self) -> Vec<Entry> {
        let own = self.tab.view().commands(self.tab.mode, &self.settings.aids);
        let item = |it: BoardCommand| {
            let command = Command::Board(it.title);
            Entry::Item(Item {
                command,
                label: tr!(it.title),
                keys: it.keys.into(),
                is_on: it.is_on,
                is_offered: it.is_enabled,
            })
        };
        own.into_iter().filter(|_| !self.tab.is_at_home).map(item).collect()
    }

    pub(super) fn trial(&self) -> Vec<Entry> {
        use Command::*;
        let ends = [KeepTrial, DropTrial].into_iter().filter(|_| self.tab.trial().is_some());
        let mut entries = self.items(ends.chain([Trial]));
        let latest =
            (0..self.tab.document().progress.checkpoints.len()).rev().take(MOST_CHECKPOINTS);
        if latest.len() > 0 {
            let both = [
                self.items(latest.clone().map(ReturnTo)),
                self.items(latest.map(ForgetCheckpoint)),
            ];
            entries.push(Entry::Submenu("menu-checkpoints", grouped(both)));
        }
        entries
    }

    fn items(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Entry> {
        let item = |command: Command| {
            let label = match &command {
                Command::OpenFile(path) => file_name(path),
                other => say(&other.label()),
            };
            let keys = command.shortcut(&self.ctx);
            Entry::Item(Item {
                is_on: command.is_on(self.tab, self.settings),
                is_offered: true,
                command,
                label,
                keys,
            })
        };
        commands.into_iter().map(item).collect()
    }

    fn formats(&self, title: &'static str, command: fn(Format) -> Command) -> Entry {
        let is_offered = |&format: &Format| {
            format != Format::Ron && !format.is_playable() && format.holds(self.tab.kind())
        };
        Entry::Submenu(
            title,
            self.items(Format::ALL.iter().copied().filter(is_offered).map(command)),
        )
    }

    /// Share, if some site plays the tab's kind.
    fn sharing(&self) -> impl Iterator<Item = Command> {
        [Command::Share].into_iter().filter(|it| it.is_enabled(self.tab, false))
    }

    fn copying(&self) -> Vec<Entry> {
        let mut entries = self.items([Command::Copy(Format::Ron), Command::Paste]);
        entries.insert(1, self.formats("menu-copy-as", Command::Copy));
        entries
    }

    fn file(&self) -> Vec<Entry> {
        use Command::*;
        let mut opening = self.items([New, Another, TypeIn, Open]);
        let recent = self.settings.recent.iter().map(|(_, path)| OpenFile(path.clone()));
        opening.push(Entry::Submenu("recent", self.items(recent)));
        opening.extend(self.items([false, true].map(|forward| Turn { forward })));
        let mut exports = self.items(self.sharing().chain([Export]));
        exports.push(self.formats("menu-export-text", ExportText));
        grouped([
            opening,
            self.items([Save, SaveAs, SavePuzzleOnly]),
            exports,
            self.items([Collection, Collect]),
        ])
    }

    fn view(&self) -> Vec<Entry> {
        let themes = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];
        let languages = [None].into_iter().chain(Language::ALL.map(Some));
        let mut looks = vec![
            Entry::Submenu("menu-theme", self.items(themes.map(Command::Theme))),
            Entry::Submenu("menu-language", self.items(languages.map(Command::Language))),
        ];
        looks.extend(self.items([Command::PlainLook, Command::Motion, Command::Timer]));
        grouped([
            self.items(Kind::ALL.map(Command::Tab)),
            self.items(Mode::ALL.map(Command::Mode)),
            self.items([Command::Presenter, Command::ShowCode, Command::ByLine]),
            self.items([Command::ZoomIn, Command::ZoomOut, Command::ZoomReset]),
            looks,
        ])
    }

    fn solve(&self) -> Vec<Entry> {
        use Transport::{Back, First, Fold, Forward, Last, PlayPause, Unfold};
        let moves = [PlayPause, Back, Forward, First, Last, Unfold, Fold].map(Command::Transport);
        let mut playing = self.items([Command::Ask(Ask::Hint), Command::Ask(Ask::Check)]);
        playing.extend(self.trial());
        playing.extend(self.items([Command::Restart, Command::Rules]));
        grouped([
            self.items([Command::Solve, Command::CopyAnswer]),
            self.items(moves.into_iter().chain([Command::Faster, Command::Slower])),
            playing,
            self.items([Command::WriteProgram, Command::CheckProgram]),
        ])
    }
}

/// Draws the rows of a menu. Returns the first, which a key that opens the menu gives the focus to.
pub(super) fn show(
    ui: &mut Ui,
    entries: Vec<Entry>,
    tab: &Tab,
    commands: &mut CommandQueue,
) -> Option<egui::Response> {
    let mut first = None;
    for entry in entries {
        let row = match entry {
            Entry::Gap => {
                widgets::menu_gap(ui);
                continue;
            }
            Entry::Submenu(title, entries) => {
                let is_empty = entries.is_empty();
                let opener = |ui: &mut Ui| {
                    widgets::submenu(ui, tr!(title), |ui| drop(show(ui, entries, tab, commands)))
                };
                ui.add_enabled(!is_empty, opener)
            }
            Entry::Item(item) => {
                let refusal = item.refusal(tab);
                let Item { command, label, keys, is_on, is_offered } = item;
                let row = MenuItem::new(label).keys(keys).ticked(is_on).refused(refusal);
                let mut row = ui.add_enabled(is_offered && commands.accepts(&command, tab), row);
                if let Command::OpenFile(path) = &command {
                    row = row.on_hover_text(path.display().to_string());
                }
                commands.extend(row.clicked().then_some(command));
                row
            }
        };
        first.get_or_insert(row);
    }
    first
}
