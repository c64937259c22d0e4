//! The filter for one clue: a pass forwards and a pass backwards over (place, tallest so far).
//!
//! It forgets that hidden buildings differ, which keeps it cheap at any size.

use super::layout::{Layout, MAX_SIZE};

/// Narrows the candidates of a line, the nearest cell first. False if the clue cannot be met.
pub(super) fn narrow(layout: &Layout, line: &mut [u32], clue: usize) -> bool {
    if layout.sums { by_sum(layout, line, clue) } else { by_count(layout, line, clue) }
}

/// The values above the lowest of the set.
fn above_lowest(set: u32) -> u32 {
    set ^ set.wrapping_neg()
}

/// The values below the highest of the set.
fn below_highest(set: u32) -> u32 {
    (1 << (set | 1).ilog2()) - 1
}

/// The heights (0 for none yet) behind which a cell with these candidates can hide.
fn hiding(values: u32) -> u32 {
    above_lowest(values) | values & 1
}

fn by_count(layout: &Layout, line: &mut [u32], clue: usize) -> bool {
    // Before each place, for each count so far: what the tallest so far can be.
    let mut reached = [[0u32; MAX_SIZE + 1]; MAX_SIZE + 1];
    reached[0][0] = 1;
    for (place, &values) in line.iter().enumerate() {
        let (hides, mut risen) = (hiding(values), 0);
        for count in 0..=clue.min(place + 1) {
            let before = reached[place][count];
            reached[place + 1][count] = before & hides | risen;
            risen = values & above_lowest(before);
        }
    }
    let mut alive = [0u32; MAX_SIZE + 2];
    alive[clue] = reached[line.len()][clue] & 1 << layout.heights;
    if alive[clue] == 0 {
        return false;
    }
    for (place, values) in line.iter_mut().enumerate().rev() {
        let (hides, mut covers, mut seen) = (hiding(*values), 0, 0);
        for count in 0..=clue.min(place) {
            let before = reached[place][count];
            let stays = before & hides & alive[count];
            let rises = *values & alive[count + 1] & above_lowest(before);
            covers |= stays;
            seen |= rises;
            alive[count] = stays | before & below_highest(rises);
        }
        *values &= seen | below_highest(covers) | covers & 1;
    }
    true
}

fn by_sum(layout: &Layout, line: &mut [u32], clue: usize) -> bool {
    // The tallest is always seen. Leaving it out keeps every sum below 128.
    let weight = |height: usize| if height == layout.heights { 0 } else { height };
    // Before each place, for each tallest so far: the sums that can have been seen.
    let mut reached = [[0u128; MAX_SIZE + 1]; MAX_SIZE + 1];
    reached[0][0] = 1;
    for (place, &values) in line.iter().enumerate() {
        let (hides, mut lower) = (hiding(values), 0);
        for height in 0..=layout.heights {
            let before = reached[place][height];
            let stays = if hides >> height & 1 == 1 { before } else { 0 };
            let rises = if values >> height & 1 == 1 { lower << weight(height) } else { 0 };
            reached[place + 1][height] = stays | rises;
            lower |= before;
        }
    }
    let mut alive = [0u128; MAX_SIZE + 1];
    alive[layout.heights] = reached[line.len()][layout.heights] & 1 << (clue - layout.heights);
    if alive[layout.heights] == 0 {
        return false;
    }
    for (place, values) in line.iter_mut().enumerate().rev() {
        let (hides, mut covers, mut seen) = (hiding(*values), 0, 0);
        let mut lower = 0;
        let mut entries = [0u128; MAX_SIZE + 1];
        for height in 0..=layout.heights {
            if *values >> height & 1 == 1 {
                entries[height] = alive[height] >> weight(height) & lower;
                seen |= u32::from(entries[height] != 0) << height;
            }
            lower |= reached[place][height];
        }
        let mut higher = 0;
        for height in (0..=layout.heights).rev() {
            let before = reached[place][height];
            let stays = if hides >> height & 1 == 1 { before & alive[height] } else { 0 };
            covers |= u32::from(stays != 0) << height;
            alive[height] = stays | before & higher;
            higher |= entries[height];
        }
        *values &= seen | below_highest(covers) | covers & 1;
    }
    true
}
