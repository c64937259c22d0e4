//! The colours of falling blocks and of asteroids. A pair of shades goes from top to bottom.

use crate::scene::Color;

#[derive(Debug, PartialEq)]
pub(crate) struct BodyColors {
    /// The shades of a block that has yet to fall.
    pub(crate) hanging: [Color; 2],
    /// The shades of a block that has landed.
    pub(crate) landed: [Color; 2],
    /// A landed block's window when it is dark, and when it is lit.
    pub(crate) panes: [Color; 2],
    /// The rim of an explosion.
    pub(crate) ember: Color,
    /// The heart of an explosion.
    pub(crate) flash: Color,
    /// The shades of the sky behind the asteroids, which is dark by day too.
    pub(crate) space: [Color; 2],
    /// The shades of the planet under the asteroids.
    pub(crate) planet: [Color; 2],
    /// The shades of an asteroid that flies right, and of one that flies left.
    pub(crate) rocks: [[Color; 2]; 2],
}

const fn pair(first: u32, second: u32) -> [Color; 2] {
    [Color::hex(first), Color::hex(second)]
}

impl BodyColors {
    pub(super) const LIGHT: Self = Self {
        hanging: pair(0x7ea5ee, 0x5a87e0),
        landed: pair(0x3a5eb2, 0x26458f),
        panes: pair(0x6d90d8, 0xfff0c8),
        ember: Color::hex(0xff9a4d),
        flash: Color::hex(0xffdf7e),
        space: pair(0x0e1533, 0x2f3468),
        planet: pair(0x34509f, 0x1c2758),
        rocks: [pair(0xbcd2fd, 0x82a5e9), pair(0xecd5c0, 0xc9a281)],
    };

    pub(super) const DARK: Self = Self {
        hanging: pair(0x8db1f7, 0x6590e6),
        landed: pair(0x475bb8, 0x324294),
        panes: pair(0x232d69, 0xffd682),
        space: pair(0x060a1c, 0x1f2450),
        planet: pair(0x253673, 0x111838),
        ..Self::LIGHT
    };

    pub(super) const PRINT: Self = Self {
        hanging: pair(0x909090, 0x909090),
        landed: pair(0x484848, 0x484848),
        panes: pair(0x909090, 0xffffff),
        ember: Color::hex(0x707070),
        flash: Color::hex(0xd4d4d4),
        space: pair(0xffffff, 0xffffff),
        planet: pair(0xffffff, 0xffffff),
        rocks: [pair(0xdcdcdc, 0xdcdcdc), pair(0xa8a8a8, 0xa8a8a8)],
    };
}
