//! The keys that give commands.

use std::sync::Arc;

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::command::{Command, HelpTopic};
use super::tab::Tab;
use crate::document::Format;
use crate::puzzles::Kind;
use crate::puzzles::view::{Ask, Mode};
use crate::ui::{Transport, keys};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

type Shortcut = (Command, Modifiers, Key);

/// Every shortcut, in the order in which Help lists them. A menu shows a command's first. One that
/// opens something to type in belongs in `ui/type_ahead.rs` too.
pub(super) fn shortcuts() -> impl Iterator<Item = Shortcut> {
    let tabs = Kind::ALL.into_iter().zip(&keys::DIGITS[1..]);
    let tabs = tabs.map(|(kind, &digit)| (Command::Tab(kind), CTRL, digit));
    FILE_AND_EDIT_KEYS.iter().cloned().chain(tabs).chain(VIEW_AND_SOLVE_KEYS.iter().cloned())
}

const FILE_AND_EDIT_KEYS: &[Shortcut] = &[
    (Command::New, CTRL, Key::N),
    (Command::Another, PLAIN, Key::N),
    (Command::Daily, CTRL, Key::D),
    (Command::TypeIn, CTRL, Key::T),
    (Command::Open, CTRL, Key::O),
    (Command::Turn { forward: false }, CTRL, Key::PageUp),
    (Command::Turn { forward: true }, CTRL, Key::PageDown),
    (Command::Save, CTRL, Key::S),
    (Command::SaveAs, CTRL_SHIFT, Key::S),
    (Command::Share, CTRL_SHIFT, Key::L),
    (Command::Export, CTRL, Key::P),
    (Command::Collection, CTRL, Key::B),
    (Command::Collect, CTRL_SHIFT, Key::B),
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
    (Command::Home, CTRL, Key::L),
    (Command::Menu, PLAIN, Key::F10),
    (Command::Search, CTRL, Key::K),
    (Command::Presenter, PLAIN, Key::F11),
    (Command::ShowCode, PLAIN, Key::C),
    (Command::ByLine, PLAIN, Key::L),
    (Command::ZoomIn, CTRL, Key::Plus),
    (Command::ZoomIn, CTRL, Key::Equals),
    (Command::ZoomOut, CTRL, Key::Minus),
    (Command::ZoomReset, CTRL, Key::Num0),
    (Command::Solve, PLAIN, Key::F5),
    (Command::CopyAnswer, CTRL_SHIFT, Key::A),
    (Command::WriteProgram, CTRL, Key::E),
    (Command::CheckProgram, CTRL, Key::J),
    (Command::Ask(Ask::Hint), PLAIN, Key::H),
    (Command::Ask(Ask::Check), PLAIN, Key::K),
    (Command::Trial, PLAIN, Key::T),
    (Command::KeepTrial, PLAIN, Key::Y),
    (Command::DropTrial, Modifiers::SHIFT, Key::T),
    (Command::Transport(Transport::PlayPause), PLAIN, Key::Space),
    (Command::Transport(Transport::Back), PLAIN, Key::ArrowLeft),
    (Command::Transport(Transport::Forward), PLAIN, Key::ArrowRight),
    (Command::Transport(Transport::First), PLAIN, Key::Home),
    (Command::Transport(Transport::Last), PLAIN, Key::End),
    (Command::Transport(Transport::Unfold), PLAIN, Key::U),
    (Command::Transport(Transport::Fold), Modifiers::SHIFT, Key::U),
    (Command::Faster, PLAIN, Key::ArrowUp),
    (Command::Slower, PLAIN, Key::ArrowDown),
    (Command::Course, PLAIN, Key::F6),
    (Command::Help(HelpTopic::Rules), PLAIN, Key::F1),
];

/// What a clicker sends, and the way out.
const PRESENTER_KEYS: &[Shortcut] = &[
    (Command::Transport(Transport::Back), PLAIN, Key::PageUp),
    (Command::Transport(Transport::Forward), PLAIN, Key::PageDown),
    (Command::Presenter, PLAIN, Key::Escape),
];

/// What fills the window.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    Tabs,
    Workbench,
    Home,
    Presenter,
    Course,
}

impl Screen {
    pub(super) fn has_header(self) -> bool {
        matches!(self, Self::Tabs | Self::Workbench | Self::Home)
    }

    fn takes(self, command: &Command) -> bool {
        use Command::*;
        match self {
            Self::Tabs => true,
            // A learner who takes the lines of a run for the editor may type any letter.
            Self::Workbench => {
                !matches!(command, Ask(_) | Another | ShowCode | ByLine | CopyAnswer | Undo | Redo)
            }
            // The arrows and Space are for the tiles.
            Self::Home => !matches!(command, Transport(_) | Faster | Slower | ShowCode | ByLine),
            // A clicker may send F5 too, which must not play the run to its end.
            Self::Presenter => {
                matches!(command, Transport(_) | Faster | Slower | ShowCode | ByLine)
                    || matches!(command, Presenter | Tab(_) | Turn { .. } | Quit)
            }
            Self::Course => {
                matches!(command, Course | Help(_) | ZoomIn | ZoomOut | ZoomReset | Quit)
            }
        }
    }

    fn own_keys(self) -> &'static [Shortcut] {
        match self {
            Self::Tabs | Self::Workbench | Self::Home => &[],
            Self::Presenter => PRESENTER_KEYS,
            Self::Course => &[(Command::Course, PLAIN, Key::Escape)],
        }
    }
}

pub(super) fn from_keys(ctx: &Context, tab: &Tab, screen: Screen) -> Vec<Command> {
    let mode = tab.mode;
    let are_free = keys::are_free(ctx);
    let go_to_board = keys::go_to_board(ctx);
    let applies = |command: &Command| match command {
        _ if !screen.takes(command) => false,
        Command::ShowCode | Command::ByLine => tab.has_code() && are_free,
        Command::Transport(_) | Command::Faster | Command::Slower => {
            mode == Mode::Watch && go_to_board
        }
        Command::Ask(_) | Command::Another => (mode != Mode::Edit || tab.is_at_home) && are_free,
        Command::Trial | Command::KeepTrial | Command::DropTrial => mode == Mode::Play && are_free,
        Command::Undo | Command::Redo => !ctx.text_edit_focused(),
        // These come as events of their own.
        Command::Copy(_) | Command::Paste => false,
        _ => true,
    };
    let mut live: Vec<_> = shortcuts().filter(|(command, ..)| applies(command)).collect();
    if are_free {
        live.extend_from_slice(screen.own_keys());
    }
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
    if are_free && screen.has_header() {
        ctx.input(|input| commands.extend(input.events.iter().filter_map(clipboard)));
    }
    commands
}

/// Takes the keys of the one command that works while a dialog is open, which is Quit.
pub(super) fn over_dialog(ctx: &Context) -> Vec<Command> {
    keys::take(ctx, |press| {
        let (command, ..) = shortcuts().find(|&(_, held, key)| press.is(held, key))?;
        (command == Command::Quit).then_some(command)
    })
}

impl Command {
    /// Its keys as a menu shows them; empty if it has none.
    pub(super) fn shortcut(&self, ctx: &Context) -> String {
        let Some((_, modifiers, key)) = shortcuts().find(|(command, ..)| command == self) else {
            return String::new();
        };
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
        sign.map_or(words.clone(), |(name, sign)| words.replace(name, sign))
    }
}
