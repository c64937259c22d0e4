//! The colours of buildings and parks.

use super::Palette;
use crate::scene::Color;

#[derive(Debug, PartialEq)]
pub(crate) struct CityColors {
    pub(crate) lawn: Color,
    pub(crate) leaves: Color,
    pub(crate) trunk: Color,
    /// The colour of the lowest building's walls; the others lie between it and `tall`.
    pub(crate) low: Color,
    pub(crate) tall: Color,
    /// What a wall tends to as it turns from the light.
    pub(crate) shadow: Color,
    pub(crate) roof: Color,
    /// A window with no light in it.
    pub(crate) window: Color,
    /// The slab that the city stands on, which shows as its streets.
    pub(crate) plinth: Color,
    /// The ground of one cell.
    pub(crate) plot: Color,
    /// A line of sight from a clue.
    pub(crate) sight: Color,
}

impl CityColors {
    pub(super) const LIGHT: Self = Self {
        lawn: Color::hex(0xdcefcd),
        leaves: Color::hex(0x4b9a47),
        trunk: Color::hex(0x7d5638),
        low: Color::hex(0xb9d0f8),
        tall: Color::hex(0x6497ee),
        shadow: Color::hex(0x1b45ab),
        roof: Color::hex(0xfff6e3),
        window: Color::hex(0xe9f1ff),
        plinth: Color::hex(0xfbfcfe),
        plot: Color::hex(0xe3e8f3),
        sight: Color::hex(0xc98200),
    };

    pub(super) const DARK: Self = Self {
        lawn: Color::hex(0x25402b),
        leaves: Color::hex(0x5fb25a),
        trunk: Color::hex(0xa87c56),
        low: Color::hex(0x7d97d8),
        tall: Color::hex(0x5279d8),
        shadow: Color::hex(0x172258),
        roof: Color::hex(0xd5defa),
        window: Color::hex(0x24357a),
        plinth: Color::hex(0x2c3668),
        plot: Color::hex(0x3d4982),
        sight: Color::hex(0xffc43a),
    };

    pub(super) const PRINT: Self = Self {
        lawn: Color::hex(0xf2f2f2),
        leaves: Color::hex(0x707070),
        trunk: Color::hex(0x303030),
        low: Color::hex(0xb8b8b8),
        tall: Color::hex(0x787878),
        shadow: Color::hex(0x303030),
        roof: Color::hex(0xf2f2f2),
        window: Color::hex(0xffffff),
        plinth: Color::hex(0xf2f2f2),
        plot: Color::hex(0xdddddd),
        sight: Color::hex(0x303030),
    };
}

impl Palette {
    /// The night in which a solved city lights up, in either theme.
    pub(crate) const NIGHT: Self = Self {
        sky: [Color::hex(0x080c20), Color::hex(0x3d3272)],
        horizon: Color::hex(0x191a43),
        text: Color::hex(0xcdd5f8),
        city: CityColors {
            lawn: Color::hex(0x2f5d4a),
            low: Color::hex(0x333f8a),
            tall: Color::hex(0x4555b0),
            shadow: Color::hex(0x12173f),
            roof: Color::hex(0xb1bdf5),
            window: Color::hex(0x1b2258),
            plinth: Color::hex(0x272f68),
            plot: Color::hex(0x353f84),
            ..CityColors::DARK
        },
        ..Self::DARK
    };
}
