//! What a heap held at any time, for a heap whose entries are all popped in the end.

use std::ops::Range;

/// About the square root of the most entries, so that a search takes as few blocks as entries.
const BLOCK: usize = 1024;

pub(super) struct HeapLog {
    /// For each entry, in the order of popping, how many were pushed before it.
    serials: Vec<u32>,
    /// The serials sorted within each block, which tells at once how many of it had been pushed.
    sorted: Vec<u32>,
}

impl HeapLog {
    pub(super) fn new(serials: Vec<u32>) -> Self {
        let mut sorted = serials.clone();
        sorted.chunks_mut(BLOCK).for_each(<[u32]>::sort_unstable);
        Self { serials, sorted }
    }

    /// The `wanted` part of the entries that wait after so many `pushes` and `pops`. Each is given
    /// as its number in the order of popping, and they come in that order.
    pub(super) fn waiting(&self, pushes: usize, pops: usize, wanted: Range<usize>) -> Vec<usize> {
        let is_pushed = |serial: &u32| (*serial as usize) < pushes;
        // Of the entries that have been pushed, the popped ones come first.
        let (mut to_skip, mut found) = (pops + wanted.start, Vec::new());
        for (first, block) in (0..).step_by(BLOCK).zip(self.sorted.chunks(BLOCK)) {
            if found.len() == wanted.len() {
                break;
            }
            let count =
                if first + BLOCK <= pops { BLOCK } else { block.partition_point(is_pushed) };
            if count > to_skip {
                let pushed =
                    (first..first + block.len()).filter(|&at| is_pushed(&self.serials[at]));
                found.extend(pushed.skip(to_skip).take(wanted.len() - found.len()));
            }
            to_skip = to_skip.saturating_sub(count);
        }
        found
    }
}
