//! To see `n` buildings, `n - 1` must stand in front of the tallest.

use super::frame::{Findings, Places, Sight, Why};

pub(super) fn find(sight: &Sight, out: &mut Findings) {
    let in_front = sight.fewest_visible() - 1;
    if in_front == 0 {
        return;
    }
    let nearest = sight.may_build.iter().nth(in_front).unwrap_or(sight.size);
    out.strike_all(sight.tallest_places & Places::before(nearest), sight.tallest());
    out.because(Why::TooLittleRoom { in_front });

    if sight.tallest_places.single() == Some(nearest) {
        let run = sight.room(nearest);
        out.strike_parks(run);
        out.because(Why::JustEnoughRoom(run));
        if in_front > 1 && (run - sight.buildings).is_empty() {
            out.keep_all(&sight.ascending(run));
            out.because(Why::RisesToTallest(run));
        }
    }
}
