//! Every colour of the window and of exported pictures.

use super::Color;

#[derive(Debug, PartialEq)]
pub(crate) struct Palette {
    pub(crate) dark: bool,
    /// The background behind the board.
    pub(crate) canvas: Color,
    /// The background of panels and dialogs.
    pub(crate) panel: Color,
    pub(crate) cell: Color,
    /// The background of a cell that holds a given.
    pub(crate) given: Color,
    pub(crate) border: Color,
    pub(crate) text: Color,
    pub(crate) muted: Color,
    pub(crate) accent: Color,
    pub(crate) on_accent: Color,
    /// The background of what is selected.
    pub(crate) accent_soft: Color,
    /// The background of what a step uses.
    pub(crate) lit: Color,
    pub(crate) good: Color,
    pub(crate) doubtful: Color,
    pub(crate) bad: Color,
    pub(crate) bad_soft: Color,
    pub(crate) lawn: Color,
    pub(crate) leaves: Color,
    pub(crate) trunk: Color,
    /// The colour of the lowest building; the others lie between it and `tall`.
    pub(crate) low: Color,
    pub(crate) tall: Color,
    pub(crate) window: Color,
    /// The colour of blocks that are about to vanish.
    pub(crate) ember: Color,
    /// The colour of explosions.
    pub(crate) flash: Color,
    /// The background behind the asteroids.
    pub(crate) space: Color,
    /// The colours of an asteroid that flies right, and of one that flies left.
    pub(crate) rocks: [Color; 2],
}

impl Palette {
    pub(crate) const LIGHT: Self = Self {
        dark: false,
        canvas: Color::hex(0xf4f3ee),
        panel: Color::hex(0xffffff),
        cell: Color::hex(0xffffff),
        given: Color::hex(0xe4e2da),
        border: Color::hex(0xd9d7cf),
        text: Color::hex(0x1e2432),
        muted: Color::hex(0x565e73),
        accent: Color::hex(0x2154d4),
        on_accent: Color::hex(0xffffff),
        accent_soft: Color::hex(0xe4ebfc),
        lit: Color::hex(0xfdedb7),
        good: Color::hex(0x276b27),
        doubtful: Color::hex(0x855400),
        bad: Color::hex(0xb8281f),
        bad_soft: Color::hex(0xfce6e3),
        lawn: Color::hex(0xd0e8c5),
        leaves: Color::hex(0x4b9a47),
        trunk: Color::hex(0x7d5638),
        low: Color::hex(0xaec5f2),
        tall: Color::hex(0x294a9b),
        window: Color::hex(0xf2f6ff),
        ember: Color::hex(0xf2a25c),
        flash: Color::hex(0xffd04d),
        space: Color::hex(0x1b2340),
        rocks: [Color::hex(0x8fb4fa), Color::hex(0xf5a866)],
    };

    pub(crate) const DARK: Self = Self {
        dark: true,
        canvas: Color::hex(0x14171e),
        panel: Color::hex(0x1d212b),
        cell: Color::hex(0x252a37),
        given: Color::hex(0x383e4e),
        border: Color::hex(0x394052),
        text: Color::hex(0xeceff5),
        muted: Color::hex(0xaab2c5),
        accent: Color::hex(0x86adff),
        on_accent: Color::hex(0x0d1530),
        accent_soft: Color::hex(0x273659),
        lit: Color::hex(0x3f3268),
        good: Color::hex(0x84d184),
        doubtful: Color::hex(0xf0bf5a),
        bad: Color::hex(0xff968c),
        bad_soft: Color::hex(0x4b2528),
        lawn: Color::hex(0x25402b),
        leaves: Color::hex(0x5fb25a),
        trunk: Color::hex(0xa87c56),
        low: Color::hex(0xa9c1f0),
        tall: Color::hex(0x3f69d4),
        window: Color::hex(0xfff1bd),
        ember: Color::hex(0xf0a35e),
        flash: Color::hex(0xffd75e),
        space: Color::hex(0x0c0f1c),
        rocks: [Color::hex(0x8fb4fa), Color::hex(0xf5a866)],
    };

    /// Black, white and greys that any printer keeps apart.
    pub(crate) const PRINT: Self = Self {
        dark: false,
        canvas: Color::hex(0xffffff),
        panel: Color::hex(0xffffff),
        cell: Color::hex(0xffffff),
        given: Color::hex(0xe6e6e6),
        border: Color::hex(0x303030),
        text: Color::hex(0x000000),
        muted: Color::hex(0x404040),
        accent: Color::hex(0x000000),
        on_accent: Color::hex(0xffffff),
        accent_soft: Color::hex(0xededed),
        lit: Color::hex(0xd4d4d4),
        good: Color::hex(0x000000),
        doubtful: Color::hex(0x000000),
        bad: Color::hex(0x000000),
        bad_soft: Color::hex(0xdddddd),
        lawn: Color::hex(0xf2f2f2),
        leaves: Color::hex(0x707070),
        trunk: Color::hex(0x303030),
        low: Color::hex(0xb8b8b8),
        tall: Color::hex(0x484848),
        window: Color::hex(0xffffff),
        ember: Color::hex(0x707070),
        flash: Color::hex(0xd4d4d4),
        space: Color::hex(0xffffff),
        rocks: [Color::hex(0xdcdcdc), Color::hex(0xa8a8a8)],
    };
}
