//! The filter that counts: nine cells cannot share eight heights, nor eight rows seven columns.
//!
//! Each of some items needs a partner of its own. One way to pair them all is found by augmenting
//! paths. An item can have another's partner only if that one can move on in turn, round a cycle
//! that ends at the partner which the first gave up (Régin, 1994).

use crate::skyscrapers::model::{MAX_SIZE, ones};

const UNPAIRED: usize = usize::MAX;

/// Narrows each item's partners to those that it has in some complete pairing. Returns false if
/// there is no such pairing. There must be as many partners as items.
pub(super) fn narrow(partners: &mut [u16]) -> bool {
    let mut owners = [UNPAIRED; MAX_SIZE];
    let mut free = u16::MAX;
    if !(0..partners.len()).all(|item| pair(item, partners, &mut owners, &mut free, &mut 0)) {
        return false;
    }
    // For each partner, those that its owner can move to, and then all that can be reached so.
    let mut reach = [0_u16; MAX_SIZE];
    for (reach, &owner) in reach.iter_mut().zip(&owners[..partners.len()]) {
        *reach = partners[owner];
    }
    for via in 0..partners.len() {
        let onward = reach[via];
        reach = reach.map(|set| set | onward & 0_u16.wrapping_sub(set >> via & 1));
    }
    // Partners that reach each other have the same reach, so each cycle is found once.
    let mut left = !free;
    while let Some(first) = ones(left).next() {
        let in_cycle = ones(reach[first]).filter(|&other| reach[other] == reach[first]);
        let cycle = in_cycle.fold(0, |cycle, other| cycle | 1 << other);
        ones(cycle).for_each(|partner| partners[owners[partner]] &= cycle);
        left &= !cycle;
    }
    true
}

/// Gives the item a partner, moving others on if need be.
fn pair(
    item: usize,
    partners: &[u16],
    owners: &mut [usize; MAX_SIZE],
    free: &mut u16,
    tried: &mut u16,
) -> bool {
    if let Some(partner) = ones(partners[item] & *free).next() {
        *free ^= 1 << partner;
        owners[partner] = item;
        return true;
    }
    while let Some(partner) = ones(partners[item] & !*tried).next() {
        *tried |= 1 << partner;
        if pair(owners[partner], partners, owners, free, tried) {
            owners[partner] = item;
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    /// Notes each partner that is taken on the way to a whole pairing.
    fn pair_all(partners: &[u16], taken: u16, used: &mut [u16]) -> bool {
        let Some((&own, rest)) = partners.split_first() else { return true };
        let options = super::ones(own & !taken).map(|partner| 1 << partner);
        let good = options.filter(|option| pair_all(rest, taken | option, &mut used[1..]));
        let good: u16 = good.sum();
        used[0] |= good;
        good != 0
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn it_keeps_exactly_what_some_pairing_uses(mut partners in prop::array::uniform6(0..64_u16)) {
            let mut used = [0; 6];
            let is_possible = pair_all(&partners, 0, &mut used);
            prop_assert_eq!(super::narrow(&mut partners), is_possible);
            prop_assert!(!is_possible || partners == used);
        }
    }
}
