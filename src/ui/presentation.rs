//! The colours, language and motion of the frame being drawn.

use std::cell::Cell;

use crate::engine::{Language, Message};
use crate::scene::{Palette, Stage, Vec2};

#[derive(Clone, Copy)]
pub(crate) struct Presentation {
    pub(crate) palette: &'static Palette,
    pub(crate) language: Language,
    /// Off when the user wants no animation.
    pub(crate) motion: bool,
}

thread_local! {
    // Nearly every widget needs these, and they cannot change within a frame.
    static CURRENT: Cell<Presentation> = const {
        let palette = &Palette::LIGHT;
        Cell::new(Presentation { palette, language: Language::English, motion: true })
    };
}

impl Presentation {
    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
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
