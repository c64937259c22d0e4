//! The queue that runs the filters over the lines that have changed.

use super::super::Cell;
use super::board::Board;
use super::exact::Exact;
use super::lanes::{LANES, NONE, occupied};
use super::layout::{FIRST_DIAGONAL, Layout, MAX_SIZE};
use super::sight::Sight;
use super::{bits, singles};

/// The filters, from the cheapest. A dearer one runs only when the cheaper ones are done.
const SINGLES: usize = 0;
const BY_PLACE: usize = 1;
const BY_HEIGHT: usize = BY_PLACE + 1;
const EXACT: usize = BY_HEIGHT + 1;

/// The exact filter gives up on a line that has more states than this.
const EXACT_STEPS: u32 = 600;

const DIAGONALS: u64 = 0b11 << FIRST_DIAGONAL;

pub(super) struct Filters<'a> {
    layout: &'a Layout,
    /// For each filter, the set of lines that it is for.
    wanted: [u64; 4],
    /// For each filter, the set of lines that changed since it saw them.
    waiting: [u64; 4],
    sight: Sight,
    exact: Option<Box<Exact<'a>>>,
}

impl<'a> Filters<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        let clued = layout.clued_lines;
        let wanted = [layout.all_lines, if layout.sums { 0 } else { clued }, clued, 0];
        Self { layout, wanted, waiting: wanted, sight: Sight::default(), exact: None }
    }

    /// From now on, these lines get the exact filter too.
    pub(super) fn be_exact(&mut self, lines: u64) {
        self.waiting[EXACT] = lines & !self.wanted[EXACT];
        self.wanted[EXACT] = lines;
    }

    pub(super) fn set(&mut self, board: &mut Board, cell: Cell, values: u16) {
        self.touch(board.set(cell, values));
    }

    fn touch(&mut self, lines: u64) {
        for (waiting, wanted) in self.waiting.iter_mut().zip(self.wanted) {
            *waiting |= (lines | DIAGONALS) & wanted;
        }
    }

    /// Runs the filters until none has more to say. Fails with lines that cannot be filled.
    pub(super) fn settle(&mut self, board: &mut Board) -> Result<(), u64> {
        while let Some(filter) = self.waiting.iter().position(|&lines| lines != 0) {
            let line = self.waiting[filter].trailing_zeros() as usize;
            let outcome = match (filter, line) {
                (EXACT, _) => self.filter_exactly(board, line),
                (_, FIRST_DIAGONAL..) => self.filter_diagonals(board),
                _ => self.filter_bundle(board, filter, line / LANES),
            };
            outcome.inspect_err(|_| self.waiting = [0; 4])?;
        }
        Ok(())
    }

    fn filter_bundle(
        &mut self,
        board: &mut Board,
        filter: usize,
        bundle: usize,
    ) -> Result<(), u64> {
        let (layout, size, first) = (self.layout, self.layout.size, LANES * bundle);
        let (lines, clues) = (&mut board.bundles[bundle], layout.clues[bundle]);
        let old = *lines;
        match filter {
            SINGLES => singles::narrow(layout, &mut lines[..size]),
            BY_PLACE => self.sight.by_place(layout, &mut lines[..size], clues),
            _ => self.sight.by_height(layout, lines, clues),
        }
        let (mut changed, mut empty) = (NONE, NONE);
        for (&old, &new) in old.iter().zip(&lines[..size]) {
            changed |= old ^ new;
            empty |= new.simd_eq(NONE);
        }
        let broken = occupied(empty) << first & layout.all_lines;
        if broken != 0 {
            return Err(broken);
        }
        let changed = occupied(changed) << first;
        if changed != 0 {
            self.touch(changed | board.spread(bundle, size));
        }
        // The pass for the second clue can leave work for the first. With counts, the other filter
        // for clues does that work next; sums have only this one.
        if filter == SINGLES || changed == 0 || !layout.sums {
            self.waiting[filter] &= !(0xFF << first);
        }
        Ok(())
    }

    fn filter_diagonals(&mut self, board: &mut Board) -> Result<(), u64> {
        let layout = self.layout;
        let cell = |lane: usize, place| layout.cell(FIRST_DIAGONAL + lane, place);
        let mut old = [NONE; MAX_SIZE];
        for (place, values) in old[..layout.size].iter_mut().enumerate() {
            (0..2).for_each(|lane| values.as_mut_array()[lane] = board.get(cell(lane, place)));
        }
        let mut new = old;
        singles::narrow(layout, &mut new[..layout.size]);
        self.waiting[SINGLES] &= !DIAGONALS;
        for place in 0..layout.size {
            for lane in bits(occupied(old[place] ^ new[place])) {
                let left = board.get(cell(lane, place)) & new[place].as_array()[lane];
                if left == 0 {
                    return Err(1 << (FIRST_DIAGONAL + lane));
                }
                self.set(board, cell(lane, place), left);
            }
        }
        Ok(())
    }

    fn filter_exactly(&mut self, board: &mut Board, line: usize) -> Result<(), u64> {
        let layout = self.layout;
        let exact = self.exact.get_or_insert_with(|| Box::new(Exact::new(layout)));
        let least = layout.least_value();
        let old = board.bundles[line / LANES]
            .map(|values| u32::from(values.as_array()[line % LANES]) << least);
        let (mut new, clues) = (old, layout.clues_of(line).map(|clue| clue as u8));
        if !exact.narrow(&mut new[..layout.size], clues, EXACT_STEPS) {
            return Err(1 << line);
        }
        for place in (0..layout.size).filter(|&place| old[place] != new[place]) {
            self.set(board, layout.cell(line, place), (new[place] >> least) as u16);
        }
        self.waiting = self.waiting.map(|lines| lines & !(1 << line));
        Ok(())
    }
}
