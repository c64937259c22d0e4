//! The candidates of every cell, and the queue that runs the filters over changed lines.

use super::exact::Exact;
use super::layout::{Layout, MAX_CELLS, MAX_SIZE};
use super::{sight, singles};

const EXACT_STEPS: u32 = 600;

/// The filters, from the cheapest. A dearer one runs only when the cheaper ones are done.
const SINGLES: usize = 0;
const SIGHT: usize = 1;
const EXACT: usize = 2;

pub(super) struct Board<'a> {
    layout: &'a Layout,
    /// Bit 0 is the park and bit `h` the height `h`.
    pub(super) cells: [u32; MAX_CELLS],
    /// For each filter, the set of lines that changed since it saw them.
    waiting: [u64; 3],
    exact: Exact<'a>,
}

impl<'a> Board<'a> {
    pub(super) fn new(layout: &'a Layout, cells: [u32; MAX_CELLS]) -> Self {
        Self { layout, cells, waiting: [layout.all_lines; 3], exact: Exact::new(layout) }
    }

    pub(super) fn set(&mut self, cell: usize, values: u32) {
        self.cells[cell] = values;
        self.waiting = self.waiting.map(|lines| lines | self.layout.through[cell]);
    }

    /// Runs the filters until none has more to say. Fails with a line that cannot be filled.
    pub(super) fn settle(&mut self) -> Result<(), usize> {
        loop {
            self.waiting[SIGHT] &= self.layout.clued_lines;
            self.waiting[EXACT] &= self.layout.clued_lines;
            let Some(filter) = self.waiting.iter().position(|&lines| lines != 0) else {
                return Ok(());
            };
            let line = self.waiting[filter].trailing_zeros() as usize;
            if !self.filter(filter, line) {
                self.waiting = [0; 3];
                return Err(line);
            }
        }
    }

    fn filter(&mut self, filter: usize, number: usize) -> bool {
        let layout = self.layout;
        let rule = &layout.lines[number];
        let mut buffer = [0; MAX_SIZE];
        let line = &mut buffer[..layout.size];
        for (values, &cell) in line.iter_mut().zip(&rule.cells) {
            *values = self.cells[usize::from(cell)];
        }
        let fillable = match filter {
            SINGLES => singles::narrow(layout, line),
            SIGHT => rule.clues.iter().all(|&clue| {
                let met = clue == 0 || sight::narrow(layout, line, clue.into());
                line.reverse();
                met
            }),
            _ => self.exact.narrow(line, rule.clues, EXACT_STEPS),
        };
        if !fillable {
            return false;
        }
        let mut touched = 0;
        for (&values, &cell) in line.iter().zip(&rule.cells) {
            let old = std::mem::replace(&mut self.cells[usize::from(cell)], values);
            touched |= if old == values { 0 } else { layout.through[usize::from(cell)] };
        }
        self.waiting = self.waiting.map(|lines| lines | touched);
        // The pass for the second clue can leave work for the first.
        if filter != SIGHT || touched == 0 || rule.clues.contains(&0) {
            self.waiting[filter] &= !(1 << number);
        }
        if filter == EXACT {
            self.waiting[SINGLES] &= !(1 << number);
            self.waiting[SIGHT] &= !(1 << number);
        }
        true
    }
}
