//! The colours of falling blocks and of asteroids.

use crate::scene::Color;

#[derive(Debug, PartialEq)]
pub(crate) struct BodyColors {
    /// The colour of blocks that are about to vanish.
    pub(crate) ember: Color,
    /// The colour of explosions.
    pub(crate) flash: Color,
    /// The background behind the asteroids.
    pub(crate) space: Color,
    /// The colours of an asteroid that flies right, and of one that flies left.
    pub(crate) rocks: [Color; 2],
}

impl BodyColors {
    pub(super) const LIGHT: Self = Self {
        ember: Color::hex(0xf2a25c),
        flash: Color::hex(0xffd04d),
        space: Color::hex(0x1b2340),
        rocks: [Color::hex(0x8fb4fa), Color::hex(0xf5a866)],
    };

    pub(super) const DARK: Self = Self {
        ember: Color::hex(0xf0a35e),
        flash: Color::hex(0xffd75e),
        space: Color::hex(0x0c0f1c),
        rocks: [Color::hex(0x8fb4fa), Color::hex(0xf5a866)],
    };

    pub(super) const PRINT: Self = Self {
        ember: Color::hex(0x707070),
        flash: Color::hex(0xd4d4d4),
        space: Color::hex(0xffffff),
        rocks: [Color::hex(0xdcdcdc), Color::hex(0xa8a8a8)],
    };
}
