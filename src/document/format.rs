//! The list of formats.

use crate::engine::{Message, msg};
use crate::puzzles::Kind;

/// A way to write a puzzle as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Gridfall's own file, which holds everything.
    Ron,
    /// One JSON object.
    Json,
    /// A game ID of Simon Tatham's Towers; its links and save files are read too.
    Towers,
    /// A puzz.link address.
    Puzzlink,
    /// The file of puzz.link's editor.
    Pzprv3,
    /// The text of janko.at, or its short dump.
    Janko,
    /// Clues listed clockwise, as on Codewars.
    Codewars,
    /// Clues listed top, bottom, left, right, as in school 42's rush01.
    Rush01,
    /// A Gravity Bomb board as on TopCoder.
    Topcoder,
    /// A list of asteroids as on LeetCode.
    Leetcode,
    /// A grid framed by its clues, typed or copied from a spreadsheet.
    Grid,
}

impl Format {
    /// Every format, Gridfall's own first.
    pub const ALL: &[Self] = &[
        Self::Ron,
        Self::Json,
        Self::Towers,
        Self::Puzzlink,
        Self::Pzprv3,
        Self::Janko,
        Self::Codewars,
        Self::Rush01,
        Self::Topcoder,
        Self::Leetcode,
        Self::Grid,
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Json => "json",
            Self::Towers => "towers",
            Self::Puzzlink => "puzzlink",
            Self::Pzprv3 => "pzprv3",
            Self::Janko => "janko",
            Self::Codewars => "codewars",
            Self::Rush01 => "rush01",
            Self::Topcoder => "topcoder",
            Self::Leetcode => "leetcode",
            Self::Grid => "grid",
        }
    }

    /// The name in a menu.
    pub fn title(self) -> Message {
        match self {
            Self::Ron => msg!("format-ron"),
            Self::Json => msg!("format-json"),
            Self::Towers => msg!("format-towers"),
            Self::Puzzlink => msg!("format-puzzlink"),
            Self::Pzprv3 => msg!("format-pzprv3"),
            Self::Janko => msg!("format-janko"),
            Self::Codewars => msg!("format-codewars"),
            Self::Rush01 => msg!("format-rush01"),
            Self::Topcoder => msg!("format-topcoder"),
            Self::Leetcode => msg!("format-leetcode"),
            Self::Grid => msg!("format-grid"),
        }
    }

    /// How the name of a file in this format ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron | Self::Json => self.name(),
            _ => "txt",
        }
    }

    /// Whether it is a format for this kind; it may still lack a rule that a puzzle has.
    pub(crate) fn holds(self, kind: Kind) -> bool {
        match self {
            Self::Ron | Self::Json => true,
            Self::Topcoder => kind == Kind::GravityBomb,
            Self::Leetcode => kind == Kind::Asteroids,
            _ => kind == Kind::Skyscrapers,
        }
    }
}
