//! The cheapest filter: a line holds each height once, and a fixed number of parks.

use super::lanes::{Lanes, NONE, without_lowest};
use super::packed_rules::PackedRules;

/// Narrows lines until singles give no more. A line that cannot be filled is left with an empty
/// cell.
pub(super) fn narrow(rules: &PackedRules, lines: &mut [Lanes]) {
    if rules.parks() == 0 {
        narrow_with::<false>(rules, lines);
    } else {
        narrow_with::<true>(rules, lines);
    }
}

fn narrow_with<const PARKS: bool>(rules: &PackedRules, lines: &mut [Lanes]) {
    let [buildings, park, parks] =
        [rules.buildings(), rules.park(), rules.parks() as u16].map(Lanes::splat);
    loop {
        let [mut once, mut twice, mut placed, mut clash] = [NONE; 4];
        let [mut sure_parks, mut possible_parks] = [NONE; 2];
        for &values in &*lines {
            let single = values & without_lowest(values).simd_eq(NONE);
            clash |= placed & single;
            placed |= single;
            twice |= once & values;
            once |= values;
            if PARKS {
                sure_parks += single & park;
                possible_parks += values & park;
            }
        }
        let mut faults = (clash | !once) & buildings;
        let (mut used_up, mut needed) = (placed & buildings, buildings & !twice);
        if PARKS {
            faults |= sure_parks.saturating_sub(parks) | parks.saturating_sub(possible_parks);
            used_up |= sure_parks.simd_eq(parks) & park;
            needed |= possible_parks.simd_eq(parks) & park;
        }
        let mut changed = NONE;
        for values in &mut *lines {
            let left = *values & (!used_up | without_lowest(*values).simd_eq(NONE));
            let must = left & needed;
            let left = must | left & must.simd_eq(NONE);
            faults |= without_lowest(must);
            changed |= *values ^ left;
            *values = left;
        }
        let sound = faults.simd_eq(NONE);
        lines[0] &= sound;
        if (changed & sound).simd_eq(NONE).all() {
            return;
        }
    }
}
