//! The design's colours, for the window and for exported pictures.

mod bodies;
mod city;

use super::Color;
use bodies::BodyColors;
use city::CityColors;

/// The two colours of one meaning: an ink for text and lines, and a tint that the ink reads on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Meaning {
    pub(crate) ink: Color,
    pub(crate) tint: Color,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    pub(crate) dark: bool,
    /// The sky behind a board, at its top and at the horizon.
    pub(crate) sky: [Color; 2],
    /// The far buildings on the horizon.
    pub(crate) horizon: Color,
    /// The background of Home and of an exported page.
    pub(crate) canvas: Color,
    /// The background of panels, cards and dialogs.
    pub(crate) panel: Color,
    pub(crate) cell: Color,
    /// The background of keys, fields and switches.
    pub(crate) keys: Color,
    /// The chosen part of a switch.
    pub(crate) raised: Color,
    pub(crate) border: Color,
    pub(crate) text: Color,
    pub(crate) muted: Color,
    /// The disc behind a number that a step uses.
    pub(crate) disc: Color,
    /// What the setter has given: semibold, with a folded corner.
    pub(crate) given: Meaning,
    /// What the player has entered.
    pub(crate) entry: Meaning,
    /// What a step uses: a band, a sight line or a disc.
    pub(crate) used: Meaning,
    /// What a step concludes: a solid frame.
    pub(crate) concluded: Meaning,
    /// What is supposed or on trial: a dashed outline.
    pub(crate) supposed: Meaning,
    /// What breaks a rule: a badge with a cross.
    pub(crate) wrong: Meaning,
    /// The player's first colour for a cell: a dot.
    pub(crate) pink: Meaning,
    /// The player's second colour for a cell: a square.
    pub(crate) teal: Meaning,
    pub(crate) city: CityColors,
    pub(crate) bodies: BodyColors,
}

impl Meaning {
    const fn hex(ink: u32, tint: u32) -> Self {
        Self { ink: Color::hex(ink), tint: Color::hex(tint) }
    }
}

impl Palette {
    pub(crate) const LIGHT: Self = Self {
        dark: false,
        sky: [Color::hex(0xd6e7fa), Color::hex(0xfdf2ec)],
        horizon: Color::hex(0xe4e0ea),
        canvas: Color::hex(0xf7f8fb),
        panel: Color::hex(0xffffff),
        cell: Color::hex(0xffffff),
        keys: Color::hex(0xf1f3f8),
        raised: Color::hex(0xffffff),
        border: Color::hex(0xd8dde8),
        text: Color::hex(0x18223a),
        muted: Color::hex(0x535d75),
        disc: Color::hex(0xffc43a),
        given: Meaning::hex(0x18223a, 0xdfe2ea),
        entry: Meaning::hex(0x1b53c6, 0xe1ebfc),
        used: Meaning::hex(0x855200, 0xfff3cf),
        concluded: Meaning::hex(0x0a6f4d, 0xddf4e8),
        supposed: Meaning::hex(0x6b32c7, 0xf2ebfd),
        wrong: Meaning::hex(0xbc222b, 0xfde8e7),
        pink: Meaning::hex(0xb83c7a, 0xfce3ef),
        teal: Meaning::hex(0x17798a, 0xd7f1f5),
        city: CityColors::LIGHT,
        bodies: BodyColors::LIGHT,
    };

    pub(crate) const DARK: Self = Self {
        dark: true,
        sky: [Color::hex(0x090e24), Color::hex(0x262b58)],
        horizon: Color::hex(0x181a3e),
        canvas: Color::hex(0x0b1026),
        panel: Color::hex(0x121932),
        cell: Color::hex(0x161e3b),
        keys: Color::hex(0x1e2747),
        raised: Color::hex(0x3a4570),
        border: Color::hex(0x313c62),
        text: Color::hex(0xeef1fa),
        muted: Color::hex(0xa7b1ce),
        disc: Color::hex(0xffc43a),
        given: Meaning::hex(0xeef1fa, 0x384160),
        entry: Meaning::hex(0x9cc0ff, 0x27396b),
        used: Meaning::hex(0xffd06a, 0x3a3320),
        concluded: Meaning::hex(0x62ddaa, 0x14392f),
        supposed: Meaning::hex(0xcdaeff, 0x2f2558),
        wrong: Meaning::hex(0xff9590, 0x43203a),
        pink: Meaning::hex(0xf5a3cb, 0x45264a),
        teal: Meaning::hex(0x7fd8e6, 0x153c4c),
        city: CityColors::DARK,
        bodies: BodyColors::DARK,
    };

    /// Black, white and greys that any printer keeps apart.
    pub(crate) const PRINT: Self = Self {
        dark: false,
        sky: [Color::hex(0xffffff), Color::hex(0xffffff)],
        horizon: Color::hex(0xffffff),
        canvas: Color::hex(0xffffff),
        panel: Color::hex(0xffffff),
        cell: Color::hex(0xffffff),
        keys: Color::hex(0xf2f2f2),
        raised: Color::hex(0xffffff),
        border: Color::hex(0x303030),
        text: Color::hex(0x000000),
        muted: Color::hex(0x404040),
        disc: Color::hex(0xd4d4d4),
        given: Meaning::hex(0x000000, 0xe6e6e6),
        entry: Meaning::hex(0x000000, 0xededed),
        used: Meaning::hex(0x000000, 0xd4d4d4),
        concluded: Meaning::hex(0x000000, 0xededed),
        supposed: Meaning::hex(0x404040, 0xf2f2f2),
        wrong: Meaning::hex(0x000000, 0xdddddd),
        pink: Meaning::hex(0x000000, 0xededed),
        teal: Meaning::hex(0x000000, 0xededed),
        city: CityColors::PRINT,
        bodies: BodyColors::PRINT,
    };

    /// Whether it is for paper, which has no sky and no shadows.
    pub(crate) fn is_print(&self) -> bool {
        *self == Self::PRINT
    }
}
