//! The search behind sets, fish and almost locked sets.

use crate::skyscrapers::model::{BitSet, Member};

/// Visits each choice of 2 to `most` keys out of `among` whose sets have at most `most` members
/// between them, with that union. `sets` has a set for each key.
pub(crate) fn subsets<Key: Member, T: Member>(
    sets: &[BitSet<T>],
    among: BitSet<Key>,
    most: usize,
    visit: &mut impl FnMut(BitSet<Key>, BitSet<T>),
) {
    extend(sets, among, Choice { keys: BitSet::NONE, count: 0, union: BitSet::NONE }, most, visit);
}

#[derive(Clone, Copy)]
struct Choice<Key: Member, T: Member> {
    keys: BitSet<Key>,
    count: usize,
    union: BitSet<T>,
}

fn extend<Key: Member, T: Member>(
    sets: &[BitSet<T>],
    mut rest: BitSet<Key>,
    chosen: Choice<Key, T>,
    most: usize,
    visit: &mut impl FnMut(BitSet<Key>, BitSet<T>),
) {
    while let Some(key) = rest.pop() {
        let union = chosen.union | sets[key.bit()];
        if union.len() > most {
            continue;
        }
        let longer =
            Choice { keys: chosen.keys | BitSet::only(key), count: chosen.count + 1, union };
        if longer.count > 1 {
            visit(longer.keys, union);
        }
        if longer.count < most {
            extend(sets, rest, longer, most, visit);
        }
    }
}
