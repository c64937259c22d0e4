//! Everything that menus, buttons and keys can ask of the shell.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ColorImage, Context, Event, Key, KeyboardShortcut, Modifiers};

use super::library::BundledPuzzle;
use super::tab::{Origin, Tab};
use crate::document::{Bookmark, Format};
use crate::engine::{Message, msg};
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode};
use crate::ui::{Transport, keys};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    New,
    TypeIn,
    Open,
    OpenFile(PathBuf),
    OpenBundled(&'static BundledPuzzle),
    /// By its index in the tab's collection.
    OpenEntry(usize),
    /// To the next puzzle of the tab's collection or of the library, or to the one before.
    Turn {
        forward: bool,
    },
    /// To the next puzzle that is not solved.
    Next,
    Save,
    SaveAs,
    SavePuzzleOnly,
    Export,
    ExportText(Format),
    Booklet,
    Quit,
    Undo,
    Redo,
    Copy(Format),
    /// Asks the system for the clipboard, which comes back as `Pasted`.
    Paste,
    Pasted(String),
    PastedPicture(Arc<ColorImage>),
    Tab(Kind),
    Mode(Mode),
    Library,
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
    Checkpoint,
    Help(HelpTopic),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HelpTopic {
    Rules,
    Tutorial,
    Techniques,
    Keys,
    About,
}

impl HelpTopic {
    pub(super) const ALL: [Self; 5] =
        [Self::Rules, Self::Tutorial, Self::Techniques, Self::Keys, Self::About];

    pub(super) fn title(self) -> Message {
        msg!(
            ["help-rules", "tutorial", "help-techniques", "help-keys", "help-about"][self as usize]
        )
    }
}

/// The commands that one frame gives, to be performed at its end.
pub(super) struct CommandQueue {
    commands: Vec<Command>,
    /// Whether work on files is running.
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

    pub(super) fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    pub(super) fn into_commands(self) -> Vec<Command> {
        self.commands
    }
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

type Shortcut = (Command, Modifiers, Key);

/// In the order in which Help lists them. A menu shows the first of a command's shortcuts.
pub(super) fn shortcuts() -> impl Iterator<Item = Shortcut> {
    let tabs = Kind::ALL.into_iter().zip(&keys::DIGITS[1..]);
    let tabs = tabs.map(|(kind, &digit)| (Command::Tab(kind), CTRL, digit));
    FILE_AND_EDIT_KEYS.iter().cloned().chain(tabs).chain(VIEW_AND_SOLVE_KEYS.iter().cloned())
}

const FILE_AND_EDIT_KEYS: &[Shortcut] = &[
    (Command::New, CTRL, Key::N),
    (Command::TypeIn, CTRL, Key::T),
    (Command::Open, CTRL, Key::O),
    (Command::Turn { forward: false }, CTRL, Key::PageUp),
    (Command::Turn { forward: true }, CTRL, Key::PageDown),
    (Command::Save, CTRL, Key::S),
    (Command::SaveAs, CTRL_SHIFT, Key::S),
    (Command::Export, CTRL, Key::P),
    (Command::Quit, CTRL, Key::Q),
    (Command::Undo, CTRL, Key::Z),
    (Command::Redo, CTRL_SHIFT, Key::Z),
    (Command::Redo, CTRL, Key::Y),
    (Command::Copy(Format::Ron), CTRL, Key::C),
    (Command::Paste, CTRL, Key::V),
];

const VIEW_AND_SOLVE_KEYS: &[Shortcut] = &[
    (Command::Mode(Mode::Watch), PLAIN, Key::F2),
    (Command::Mode(Mode::Play), PLAIN, Key::F3),
    (Command::Mode(Mode::Edit), PLAIN, Key::F4),
    (Command::Library, CTRL, Key::L),
    (Command::ZoomIn, CTRL, Key::Plus),
    (Command::ZoomIn, CTRL, Key::Equals),
    (Command::ZoomOut, CTRL, Key::Minus),
    (Command::ZoomReset, CTRL, Key::Num0),
    (Command::Solve, PLAIN, Key::F5),
    (Command::CopyAnswer, CTRL_SHIFT, Key::A),
    (Command::Ask(Ask::Hint), PLAIN, Key::H),
    (Command::Ask(Ask::Check), PLAIN, Key::K),
    (Command::Transport(Transport::PlayPause), PLAIN, Key::Space),
    (Command::Transport(Transport::Back), PLAIN, Key::ArrowLeft),
    (Command::Transport(Transport::Forward), PLAIN, Key::ArrowRight),
    (Command::Transport(Transport::First), PLAIN, Key::Home),
    (Command::Transport(Transport::Last), PLAIN, Key::End),
    (Command::Transport(Transport::Unfold), PLAIN, Key::U),
    (Command::Transport(Transport::Fold), Modifiers::SHIFT, Key::U),
    (Command::Faster, PLAIN, Key::ArrowUp),
    (Command::Slower, PLAIN, Key::ArrowDown),
    (Command::Help(HelpTopic::Rules), PLAIN, Key::F1),
];

pub(super) fn from_keys(ctx: &Context, mode: Mode) -> Vec<Command> {
    let are_free = keys::are_free(ctx);
    let go_to_board = keys::go_to_board(ctx);
    let applies = |command: &Command| match command {
        Command::Transport(_) | Command::Faster | Command::Slower => {
            mode == Mode::Watch && go_to_board
        }
        Command::Ask(_) => mode != Mode::Edit && are_free,
        Command::Undo | Command::Redo => !ctx.text_edit_focused(),
        // These come as events of their own.
        Command::Copy(_) | Command::Paste => false,
        _ => true,
    };
    let live: Vec<_> = shortcuts().filter(|(command, ..)| applies(command)).collect();
    let meaning = |press: keys::Press| {
        live.iter().find(|&&(_, held, key)| press.is(held, key)).map(|it| it.0.clone())
    };
    let mut commands = keys::take(ctx, meaning);
    let clipboard = |event: &Event| match event {
        Event::Copy => Some(Command::Copy(Format::Ron)),
        Event::Paste(text) => Some(Command::Pasted(text.clone())),
        Event::PasteImage(image) => Some(Command::PastedPicture(Arc::clone(image))),
        _ => None,
    };
    if are_free {
        ctx.input(|input| commands.extend(input.events.iter().filter_map(clipboard)));
    }
    commands
}

impl Command {
    /// `is_busy` while work on files is running.
    pub(super) fn is_enabled(&self, tab: &Tab, is_busy: bool) -> bool {
        match self {
            Self::Open | Self::Save | Self::SaveAs | Self::SavePuzzleOnly => !is_busy,
            Self::New | Self::TypeIn | Self::Export | Self::ExportText(_) | Self::Booklet => {
                !is_busy
            }
            Self::Turn { forward } => Self::turning(tab, *forward).is_some(),
            Self::Undo => tab.can_step(false),
            Self::Redo => tab.can_step(true),
            Self::Transport(Transport::Unfold | Transport::Fold) | Self::CopyAnswer => {
                tab.replay.is_some() && tab.mode == Mode::Watch
            }
            Self::Restart | Self::Checkpoint => {
                tab.mode == Mode::Play && !tab.document().progress.sheet.is_empty()
            }
            _ => true,
        }
    }

    /// What opens the puzzle after the tab's, or the one before it.
    pub(super) fn turning(tab: &Tab, forward: bool) -> Option<Self> {
        if let Origin::Bundled(open) = tab.origin() {
            return open.neighbour(forward).map(Self::OpenBundled);
        }
        let Bookmark { collection, index } = tab.bookmark()?;
        collection.neighbour(*index, forward).map(Self::OpenEntry)
    }

    pub(super) fn shortcut(&self, ctx: &Context) -> Option<String> {
        let (_, modifiers, key) = shortcuts().find(|(command, ..)| command == self)?;
        let words = ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key));
        let signs = [
            ("PageUp", "PgUp"),
            ("PageDown", "PgDn"),
            ("Left", "←"),
            ("Right", "→"),
            ("Up", "↑"),
            ("Down", "↓"),
            ("Plus", "+"),
            ("Minus", "−"),
        ];
        let sign = signs.into_iter().find(|&(name, _)| name == key.name());
        Some(sign.map_or(words.clone(), |(name, sign)| words.replace(name, sign)))
    }

    pub(super) fn label(&self) -> Message {
        msg!(match self {
            Self::New => "command-new",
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
            Self::Booklet => "command-booklet",
            Self::Quit => "command-quit",
            Self::Undo => "command-undo",
            Self::Redo => "command-redo",
            Self::Copy(Format::Ron) => "command-copy",
            Self::Copy(format) | Self::ExportText(format) => return format.title(),
            Self::Paste | Self::Pasted(_) | Self::PastedPicture(_) => "command-paste",
            Self::Tab(kind) => return kind.title(),
            Self::Mode(mode) => ["mode-watch", "mode-play", "mode-edit"][*mode as usize],
            Self::Library => "library",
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
            Self::Checkpoint => "command-checkpoint",
            Self::Help(topic) => return topic.title(),
        })
    }
}
