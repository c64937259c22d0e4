//! The colours, language and motion of the frame being drawn.

use std::cell::Cell;

use crate::engine::{Language, Message};
use crate::scene::{Palette, Stage, Vec2};

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) palette: &'static Palette,
    pub(crate) language: Language,
    /// Off when the user wants no animation.
    pub(crate) motion: bool,
}

thread_local! {
    // Nearly every widget needs these, and they cannot change within a frame.
    static CURRENT: Cell<Look> = const {
        Cell::new(Look { palette: &Palette::LIGHT, language: Language::English, motion: true })
    };
}

impl Look {
    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }
}

pub(crate) fn palette() -> &'static Palette {
    Look::current().palette
}

pub(crate) fn say(message: &Message) -> String {
    Look::current().language.say(message)
}

/// A stage of this size in the window's colours and language.
pub(crate) fn stage(size: Vec2) -> Stage {
    Stage::new(size, palette(), Look::current().language)
}

/// Like `msg!`, but worded at once in the window's language.
macro_rules! tr {
    ($($message:tt)*) => {
        $crate::ui::say(&$crate::engine::msg!($($message)*))
    };
}
pub(crate) use tr;
