//! The colours, language and motion of the frame being drawn.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::code::CodeLanguage;
use crate::engine::{Language, Message};
use crate::scene::{Palette, Stage, Vec2};

#[derive(Clone, Copy)]
pub(crate) struct Presentation {
    pub(crate) palette: &'static Palette,
    pub(crate) language: Language,
    /// Whether things are animated; off when the user wants no animation.
    pub(crate) motion: bool,
    /// Whether boards have plain digits and no buildings.
    pub(crate) is_plain: bool,
    /// The presenter view is on show, from which Play cannot be reached.
    pub(crate) is_presenting: bool,
    /// Whether explanations include their reminders for beginners.
    pub(crate) reminds: bool,
    pub(crate) code: CodeOptions,
}

/// How a method's program is shown beside its run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CodeOptions {
    pub(crate) is_shown: bool,
    pub(crate) language: CodeLanguage,
    /// Whether a step forward or back is one line of the program, rather than one step of the run.
    pub(crate) by_line: bool,
}

impl Default for CodeOptions {
    fn default() -> Self {
        Self { is_shown: false, language: CodeLanguage::Python, by_line: false }
    }
}

thread_local! {
    // Nearly every widget needs these, and they cannot change within a frame.
    static CURRENT: Cell<Presentation> = Cell::new(Presentation {
        palette: &Palette::LIGHT,
        language: Language::English,
        motion: true,
        is_plain: false,
        is_presenting: false,
        reminds: true,
        code: CodeOptions::default(),
    });
}

impl Presentation {
    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// Draws a part of the window in other colours, as a card that is night in either theme.
    pub(crate) fn with_palette<R>(palette: &'static Palette, draw: impl FnOnce() -> R) -> R {
        let outer = CURRENT.replace(Self { palette, ..Self::current() });
        let drawn = draw();
        outer.make_current();
        drawn
    }
}

pub(crate) fn palette() -> &'static Palette {
    Presentation::current().palette
}

pub(crate) fn language() -> Language {
    Presentation::current().language
}

pub(crate) fn say(message: &Message) -> String {
    language().say(message)
}

/// A stage of this size in the window's colours and language.
pub(crate) fn stage(size: Vec2) -> Stage {
    Stage::new(size, palette(), language())
}

/// Like `msg!`, but worded at once in the window's language.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::ui::say(&$crate::engine::msg!($($message)*))
    };
}
pub(crate) use tr;
