//! Eight bit sets in one vector register, so that eight parallel lines are filtered at once.

use crate::skyscrapers::model::MAX_SIZE;

pub(super) type Lanes = wide::u16x8;
pub(super) const LANES: usize = 8;
pub(super) const NONE: Lanes = Lanes::splat(0);
pub(super) const ONE: Lanes = Lanes::splat(1);

/// Up to eight lines, one in each lane: for each place, the candidates there.
pub(super) type LineBundle = [Lanes; MAX_SIZE];

/// The lanes that are not empty, as a bit set.
#[inline]
pub(super) fn occupied(sets: Lanes) -> u64 {
    u64::from(sets.simd_eq(NONE).to_bitmask() ^ 0xFF)
}

#[inline]
pub(super) fn without_lowest(sets: Lanes) -> Lanes {
    sets & (sets - ONE)
}

#[inline]
pub(super) fn above_lowest(sets: Lanes) -> Lanes {
    sets ^ (NONE - sets)
}

#[inline]
pub(super) fn below_highest(sets: Lanes) -> Lanes {
    let mut below: Lanes = sets >> 1;
    below |= below >> 1;
    below |= below >> 2;
    below |= below >> 4;
    below | below >> 8
}

#[inline]
pub(super) fn sizes(sets: Lanes) -> Lanes {
    let twos: Lanes = sets - (sets >> 1 & Lanes::splat(0x5555));
    let fours: Lanes = (twos & Lanes::splat(0x3333)) + (twos >> 2 & Lanes::splat(0x3333));
    let eights: Lanes = (fours + (fours >> 4)) & Lanes::splat(0x0F0F);
    (eights * Lanes::splat(0x0101)) >> 8
}

/// Turns the values of each place into the places of each value, and back.
#[inline]
pub(super) fn invert(bundle: &mut LineBundle, size: usize) {
    if size > 8 {
        swap_corners::<8>(bundle, 0x00FF);
    }
    for half in bundle.as_chunks_mut::<8>().0.iter_mut().take(size.div_ceil(8)) {
        swap_corners::<4>(half, 0x0F0F);
        swap_corners::<2>(half, 0x3333);
        swap_corners::<1>(half, 0x5555);
    }
}

/// One round of transposing a matrix of bits: blocks of `SIDE` by `SIDE` bits change places.
#[inline]
fn swap_corners<const SIDE: usize>(rows: &mut [Lanes], low_bits: u16) {
    for row in (0..rows.len()).filter(|row| row & SIDE == 0) {
        let differing = (rows[row] >> SIDE as u32 ^ rows[row + SIDE]) & Lanes::splat(low_bits);
        rows[row + SIDE] ^= differing;
        rows[row] ^= differing << SIDE as u32;
    }
}
