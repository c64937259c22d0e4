//! When each item of an array was written, so that any item can be looked up at any time.

pub(super) struct WriteLog {
    /// The index in `times` at which each item's writes begin, and then their number.
    starts: Vec<u32>,
    /// The times of the first item's writes, in order, then of the second's, and so on.
    times: Vec<u32>,
}

impl WriteLog {
    /// The log of an array of `len` items. `written` gives the item, if any, that is written at
    /// each time before `end`.
    pub(super) fn new(len: usize, end: usize, written: &dyn Fn(usize) -> Option<usize>) -> Self {
        let mut starts = vec![0; len + 1];
        (0..end).filter_map(written).for_each(|item| starts[item] += 1);
        for item in 0..len {
            starts[item + 1] += starts[item];
        }
        // Each item's part is filled from its end, which leaves its start in `starts`.
        let mut times = vec![0; starts[len] as usize];
        for (time, item) in (0..end).rev().filter_map(|time| Some((time, written(time)?))) {
            starts[item] -= 1;
            times[starts[item] as usize] = time as u32;
        }
        Self { starts, times }
    }

    /// The time of the last write to `item` before `time`.
    pub(super) fn last_before(&self, item: usize, time: usize) -> Option<usize> {
        let times = &self.times[self.starts[item] as usize..self.starts[item + 1] as usize];
        times[..times.partition_point(|&it| (it as usize) < time)].last().map(|&it| it as usize)
    }
}
