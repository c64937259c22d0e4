//! The cheapest filter: a line holds each height once, and so many parks.

use super::layout::Layout;

/// Narrows a line's candidates until singles give no more. False if it cannot be filled.
pub(super) fn narrow(layout: &Layout, line: &mut [u32]) -> bool {
    let (buildings, parks) = (layout.buildings(), layout.parks());
    loop {
        let (mut once, mut twice, mut placed, mut clash) = (0, 0, 0, 0);
        let (mut sure_parks, mut possible_parks) = (0, 0);
        for &values in &*line {
            let single = if values & values.wrapping_sub(1) == 0 { values } else { 0 };
            clash |= placed & single;
            placed |= single;
            twice |= once & values;
            once |= values;
            sure_parks += usize::from(values == 1);
            possible_parks += (values & 1) as usize;
        }
        let lacks_room = once & buildings != buildings || possible_parks < parks;
        if lacks_room || clash & buildings != 0 || sure_parks > parks {
            return false;
        }
        let used_up = placed & buildings | u32::from(sure_parks == parks);
        let needed = buildings & !twice | u32::from(possible_parks == parks);
        let mut changed = 0;
        for values in &mut *line {
            let old = *values;
            if old & old.wrapping_sub(1) != 0 {
                let must = old & needed;
                *values = if must == 0 { old & !used_up } else { must };
                if *values == 0 || must & must.wrapping_sub(1) != 0 {
                    return false;
                }
                changed |= old ^ *values;
            }
        }
        if changed == 0 {
            return true;
        }
    }
}
