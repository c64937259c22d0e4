//! The one table of formats.

use super::format_row::FormatRow;
use super::{json, picture, ron};
use crate::engine::{Message, msg};
use crate::puzzles::{self, Kind};

macro_rules! formats {
    ($($(#[$doc:meta])* $format:ident => $row:expr,)*) => {
        /// A way in which a file holds a puzzle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $format,)*
        }

        impl Format {
            /// Every format, Gridfall's own first.
            pub const ALL: &[Self] = &[$(Self::$format),*];
        }

        const FORMATS: &[FormatRow] = &[$($row),*];
    };
}

// In the order of the menus.
formats! {
    /// Gridfall's own file, which holds everything.
    Ron => ron::ROW,
    /// A JSON object for each puzzle.
    Json => json::ROW,
    /// A game ID of Simon Tatham's Towers; its links and save files are read too.
    Towers => FormatRow::of::<puzzles::skyscrapers::formats::towers::Towers>(),
    /// A puzz.link address.
    Puzzlink => FormatRow::of::<puzzles::skyscrapers::formats::puzzlink::Puzzlink>(),
    /// The file of puzz.link's editor.
    Pzprv3 => FormatRow::of::<puzzles::skyscrapers::formats::pzprv3::Pzprv3>(),
    /// The text of janko.at, or its short dump.
    Janko => FormatRow::of::<puzzles::skyscrapers::formats::janko::Janko>(),
    /// Clues listed clockwise, as on Codewars.
    Codewars => FormatRow::of::<puzzles::skyscrapers::formats::clue_list::Codewars>(),
    /// Clues listed top, bottom, left, right, as in school 42's rush01.
    Rush01 => FormatRow::of::<puzzles::skyscrapers::formats::clue_list::Rush01>(),
    /// A Gravity Bomb board as on TopCoder.
    Topcoder => FormatRow::of::<puzzles::gravity_bomb::formats::topcoder::Topcoder>(),
    /// A list of asteroids as on LeetCode.
    Leetcode => FormatRow::of::<puzzles::asteroids::formats::list::Leetcode>(),
    /// A grid framed by its clues, typed or copied from a spreadsheet.
    Grid => FormatRow::of::<puzzles::skyscrapers::formats::grid::FramedGrid>(),
    /// The four sides' clues, each after its name, as programs and JSON give them.
    Sides => FormatRow::of::<puzzles::skyscrapers::formats::sides::NamedSides>(),
    /// A link of Penpa+, with the rules in words and an answer check.
    Penpa => FormatRow::of::<puzzles::skyscrapers::formats::penpa::Penpa>(),
    /// A link of SudokuPad, with the rules in words and an answer check.
    Sudokupad => FormatRow::of::<puzzles::skyscrapers::formats::sudokupad::Sudokupad>(),
    /// A PNG, JPEG or WebP of a Skyscrapers grid. It is read, but not written.
    Picture => picture::ROW,
}

impl Format {
    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// The name in a menu.
    pub(crate) fn title(self) -> Message {
        msg!(self.row().title)
    }

    /// How the name of a file in this format ends, without the dot.
    pub(crate) fn extension(self) -> &'static str {
        self.row().extension
    }

    /// Whether it is written for this kind; it may still lack a feature that a puzzle has.
    pub(crate) fn holds(self, kind: Kind) -> bool {
        (self.row().is_for)(kind)
    }

    /// Whether it is a link that a site lets anyone play.
    pub(crate) fn is_playable(self) -> bool {
        self.row().is_playable
    }

    /// The formats of the links at which this kind can be played.
    pub(crate) fn playable(kind: Kind) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |it| it.is_playable() && it.holds(kind))
    }

    /// Whether some site plays this kind.
    pub(crate) fn any_plays(kind: Kind) -> bool {
        Self::playable(kind).next().is_some()
    }

    pub(super) fn row(self) -> &'static FormatRow {
        &FORMATS[self as usize]
    }
}
