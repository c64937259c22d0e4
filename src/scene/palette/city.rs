//! The colours of buildings and parks.

use crate::scene::Color;

#[derive(Debug, PartialEq)]
pub(crate) struct CityColors {
    pub(crate) lawn: Color,
    pub(crate) leaves: Color,
    pub(crate) trunk: Color,
    /// The colour of the lowest building; the others lie between it and `tall`.
    pub(crate) low: Color,
    pub(crate) tall: Color,
    pub(crate) window: Color,
}

impl CityColors {
    pub(super) const LIGHT: Self = Self {
        lawn: Color::hex(0xd0e8c5),
        leaves: Color::hex(0x4b9a47),
        trunk: Color::hex(0x7d5638),
        low: Color::hex(0xaec5f2),
        tall: Color::hex(0x294a9b),
        window: Color::hex(0xf2f6ff),
    };

    pub(super) const DARK: Self = Self {
        lawn: Color::hex(0x25402b),
        leaves: Color::hex(0x5fb25a),
        trunk: Color::hex(0xa87c56),
        low: Color::hex(0xa9c1f0),
        tall: Color::hex(0x3f69d4),
        window: Color::hex(0xfff1bd),
    };

    pub(super) const PRINT: Self = Self {
        lawn: Color::hex(0xf2f2f2),
        leaves: Color::hex(0x707070),
        trunk: Color::hex(0x303030),
        low: Color::hex(0xb8b8b8),
        tall: Color::hex(0x484848),
        window: Color::hex(0xffffff),
    };
}
