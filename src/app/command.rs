//! Everything that menus, buttons and keys can ask of the shell.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::NaiveDate;
use egui::ColorImage;

use super::store::{GameName, Settings, ThemeChoice};
use super::tab::{Origin, Tab};
use crate::document::{Bookmark, Format};
use crate::engine::{Language, Message, msg};
use crate::library::BundledPuzzle;
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode};
use crate::ui::Transport;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    New,
    /// A new game from the preset at this index of the tab's kind.
    Preset(usize),
    /// A new game of the size, rules and grade of the open puzzle.
    Another,
    TypeIn,
    OpenGame(GameName),
    ForgetGame(GameName),
    /// Enters the course, or leaves it.
    Course,
    /// Opens the course at the exercises of the rule with this name.
    Practise(&'static str),
    /// Opens the calendar of daily puzzles.
    Daily,
    PlayDaily(NaiveDate),
    Record,
    ClearRecord,
    Open,
    OpenFile(PathBuf),
    OpenBundled(&'static BundledPuzzle),
    /// Opens the puzzle at this index of the tab's collection.
    OpenEntry(usize),
    /// Goes to the next puzzle of the tab's collection or of the library, or to the one before.
    Turn {
        forward: bool,
    },
    /// Goes to the next puzzle that is not solved.
    Next,
    Save,
    SaveAs,
    SavePuzzleOnly,
    Export,
    ExportText(Format),
    /// Opens the dialog with the links at which the puzzle can be played.
    Share,
    CopyLink(Format, String),
    /// Opens the collection that is being built.
    Collection,
    /// Adds the open puzzle to the collection that is being built.
    Collect,
    Quit,
    Undo,
    Redo,
    Copy(Format),
    /// Asks the system for the clipboard, which comes back as `Pasted`.
    Paste,
    Pasted(String),
    PastedPicture(Arc<ColorImage>),
    /// The clipboard is empty, or cannot be read.
    PastedNothing,
    Tab(Kind),
    Mode(Mode),
    /// Goes to the tab's Home, or back from there to its puzzle.
    Home,
    /// Opens the menu, or closes it.
    Menu,
    /// Opens the list of all commands.
    Search,
    Theme(ThemeChoice),
    /// Chooses a language; `None` follows the system's.
    Language(Option<Language>),
    PlainLook,
    Motion,
    Timer,
    /// The command of the tab's board that has this title.
    Board(&'static str),
    /// Enters the presenter view, or leaves it.
    Presenter,
    /// Shows or hides the method's program.
    ShowCode,
    /// Switches between stepping by a line of code and by an event.
    ByLine,
    CopyCode(String),
    CheckProgram,
    /// Opens the workbench, or leaves it.
    WriteProgram,
    /// Opens a file on the workbench.
    OpenProgram,
    /// Leaves the workbench for the method's run, with its program.
    ShowRightProgram,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Solve,
    Method(usize),
    Transport(Transport),
    Faster,
    Slower,
    CopyAnswer,
    Ask(Ask),
    Restart,
    Pause,
    /// Sets a checkpoint. The entries after it are on trial.
    Trial,
    KeepTrial,
    DropTrial,
    ReturnTo(usize),
    ForgetCheckpoint(usize),
    /// Plays the player's own moves again, or stops doing so.
    Recap,
    CopyResult,
    /// Shows the open puzzle's own rules and notes.
    Rules,
    Help(HelpTopic),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HelpTopic {
    Rules,
    Techniques,
    Method,
    Keys,
    About,
}

impl HelpTopic {
    pub(super) const ALL: [Self; 5] =
        [Self::Rules, Self::Techniques, Self::Method, Self::Keys, Self::About];

    pub(super) fn title(self) -> Message {
        msg!(
            ["help-rules", "help-techniques", "help-methods", "help-keys", "help-about"]
                [self as usize]
        )
    }
}

/// The commands that one frame gives, to be performed at its end.
pub(super) struct CommandQueue {
    commands: Vec<Command>,
    /// Whether a file is being read or written, or a puzzle is being made for a tab.
    is_busy: bool,
}

impl CommandQueue {
    pub(super) fn new(is_busy: bool) -> Self {
        Self { commands: Vec::new(), is_busy }
    }

    pub(super) fn accepts(&self, command: &Command, tab: &Tab) -> bool {
        command.is_enabled(tab, self.is_busy)
    }

    pub(super) fn push(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub(super) fn extend(&mut self, commands: impl IntoIterator<Item = Command>) {
        self.commands.extend(commands);
    }

    pub(super) fn into_commands(self) -> Vec<Command> {
        self.commands
    }
}

impl Command {
    /// Whether it can be performed now. `is_busy` while a file is being read or written, or a puzzle
    /// is being made for a tab.
    pub(super) fn is_enabled(&self, tab: &Tab, is_busy: bool) -> bool {
        match self {
            Self::Save => !is_busy || matches!(tab.origin(), Origin::File(..)),
            Self::Open | Self::SaveAs | Self::SavePuzzleOnly => !is_busy,
            Self::New | Self::TypeIn | Self::Export | Self::ExportText(_) | Self::Collection => {
                !is_busy
            }
            Self::Another | Self::Preset(_) => !is_busy,
            Self::Turn { forward } => Self::turning(tab, *forward).is_some(),
            Self::ShowCode | Self::ByLine => tab.has_code(),
            Self::CheckProgram => tab.kind().judge().is_some() && !is_busy,
            Self::WriteProgram => tab.kind().judge().is_some(),
            Self::Share => Format::any_plays(tab.kind()),
            Self::Undo => tab.can_step(false) && !tab.is_at_home,
            Self::Redo => tab.can_step(true) && !tab.is_at_home,
            Self::Transport(Transport::Unfold | Transport::Fold) | Self::CopyAnswer => {
                tab.replay.is_some() && tab.mode == Mode::Watch
            }
            Self::Restart => tab.is_in_play() && !tab.document().progress.sheet.is_empty(),
            Self::Trial | Self::Pause => tab.is_in_play() && !tab.is_won(),
            Self::KeepTrial | Self::DropTrial => tab.is_in_play() && tab.trial().is_some(),
            Self::ReturnTo(index) | Self::ForgetCheckpoint(index) => {
                tab.is_in_play() && *index < tab.document().progress.checkpoints.len()
            }
            Self::Recap => tab.is_in_play() && tab.is_won() && tab.can_step(false),
            Self::CopyResult => tab.is_won(),
            _ => true,
        }
    }

    /// Whether it is on, if it is a switch or one of several choices.
    pub(super) fn is_on(&self, tab: &Tab, settings: &Settings) -> Option<bool> {
        Some(match *self {
            Self::Theme(theme) => settings.theme == theme,
            Self::Language(language) => settings.language == language,
            Self::PlainLook => settings.aids.plain_look,
            Self::Motion => settings.motion,
            Self::Timer => settings.aids.show_timer,
            Self::ShowCode => settings.code.is_shown,
            Self::ByLine => settings.code.by_line,
            Self::Mode(mode) => tab.mode == mode && !tab.is_at_home,
            Self::Tab(kind) => tab.kind() == kind,
            _ => return None,
        })
    }

    /// What opens the puzzle after the tab's, or the one before it.
    pub(super) fn turning(tab: &Tab, forward: bool) -> Option<Self> {
        if let Origin::Bundled(open) = tab.origin() {
            return open.neighbour(forward).map(Self::OpenBundled);
        }
        let Bookmark { collection, index } = tab.bookmark()?;
        collection.neighbour(*index, forward).map(Self::OpenEntry)
    }

    pub(super) fn label(&self) -> Message {
        msg!(match self {
            Self::New | Self::Preset(_) => "command-new",
            Self::Another => "command-another",
            Self::OpenGame(_) => "play-go-on",
            Self::ForgetGame(_) => "record-forget",
            Self::Course => "command-course",
            Self::Practise(_) => "record-practise",
            Self::Daily | Self::PlayDaily(_) => "command-daily",
            Self::Record => "command-record",
            Self::ClearRecord => "record-clear",
            Self::TypeIn => "command-type-in",
            Self::Open | Self::OpenFile(_) | Self::OpenBundled(_) | Self::OpenEntry(_) =>
                "command-open",
            Self::Turn { forward: false } => "command-turn-back",
            Self::Turn { forward: true } => "command-turn-forward",
            Self::Next => "command-next",
            Self::Save => "command-save",
            Self::SaveAs => "command-save-as",
            Self::SavePuzzleOnly => "command-save-puzzle-only",
            Self::Export => "command-export",
            Self::Share => "command-share",
            Self::CopyLink(..) => "share-copy",
            Self::Collection => "command-collection",
            Self::Collect => "command-collect",
            Self::Quit => "command-quit",
            Self::Undo => "command-undo",
            Self::Redo => "command-redo",
            Self::Copy(Format::Ron) => "command-copy",
            Self::Copy(format) | Self::ExportText(format) => return format.title(),
            Self::Paste | Self::Pasted(_) | Self::PastedPicture(_) | Self::PastedNothing =>
                "command-paste",
            Self::Tab(kind) => return kind.title(),
            Self::Mode(mode) => ["mode-watch", "mode-play", "mode-edit"][*mode as usize],
            Self::Home => "home",
            Self::Menu => "menu",
            Self::Search => "command-search",
            Self::Theme(ThemeChoice::Light) => "theme-light",
            Self::Theme(ThemeChoice::Dark) => "theme-dark",
            Self::Theme(ThemeChoice::System) | Self::Language(None) => "as-the-system",
            Self::Language(Some(language)) =>
                return msg!("verbatim", text = language.say(&msg!("own-name"))),
            Self::PlainLook => "sky-plain-look",
            Self::Motion => "menu-motion",
            Self::Timer => "menu-timer",
            Self::Board(title) => *title,
            Self::Presenter => "command-presenter",
            Self::ShowCode => "command-show-code",
            Self::ByLine => "command-by-line",
            Self::CopyCode(_) => "code-copy",
            Self::CheckProgram => "command-check-program",
            Self::WriteProgram => "command-write-program",
            Self::OpenProgram => "own-open",
            Self::ShowRightProgram => "own-show-right",
            Self::ZoomIn => "command-zoom-in",
            Self::ZoomOut => "command-zoom-out",
            Self::ZoomReset => "command-zoom-reset",
            Self::Solve | Self::Method(_) => "command-solve",
            Self::Transport(Transport::First) => "timeline-first",
            Self::Transport(Transport::Back) => "timeline-back",
            Self::Transport(Transport::Forward) => "timeline-forward",
            Self::Transport(Transport::Last) => "timeline-last",
            Self::Transport(Transport::Unfold) => "command-unfold",
            Self::Transport(Transport::Fold) => "command-fold",
            Self::Transport(_) => "command-play-pause",
            Self::Faster => "command-faster",
            Self::Slower => "command-slower",
            Self::CopyAnswer => "command-copy-answer",
            Self::Ask(Ask::Hint) => "command-hint",
            Self::Ask(Ask::Check) => "command-check",
            Self::Restart => "command-restart",
            Self::Pause => "play-pause",
            Self::Trial => "command-trial",
            Self::KeepTrial => "command-keep-trial",
            Self::DropTrial => "command-drop-trial",
            Self::ReturnTo(index) => return msg!("play-return-to", number = index + 1),
            Self::ForgetCheckpoint(index) => return msg!("play-forget", number = index + 1),
            Self::Recap => "command-recap",
            Self::CopyResult => "command-copy-result",
            Self::Rules => "command-rules",
            Self::Help(topic) => return topic.title(),
        })
    }
}
