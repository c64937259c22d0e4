//! The queue that runs the filters over the lines that have changed.

use super::board::PackedBoard;
use super::clue_filter::ClueFilter;
use super::exact::ExactFilter;
use super::lanes::{LANES, NONE, occupied};
use super::packed_rules::{FIRST_FURTHER, PackedRules};
use super::singles;
use crate::skyscrapers::model::{Cell, MAX_SIZE, Measure, ones};

/// The filters, from the cheapest. A dearer one runs only when the cheaper ones are done.
const SINGLES: usize = 0;
const BY_PLACE: usize = 1;
const BY_HEIGHT: usize = BY_PLACE + 1;
const EXACT: usize = BY_HEIGHT + 1;

/// The exact filter gives up on a line that has more states than this.
const EXACT_STEPS: u32 = 600;

/// Any change counts as touching these, which is cheaper than finding out.
const FURTHER_LINES: u64 = u64::MAX << FIRST_FURTHER;

pub(super) struct Filters<'a> {
    rules: &'a PackedRules<'a>,
    /// For each filter, the set of lines that it is for.
    wanted: [u64; 4],
    /// For each filter, the set of lines that changed since it saw them.
    waiting: [u64; 4],
    clue_filter: ClueFilter,
    exact: Option<Box<ExactFilter<'a>>>,
}

impl<'a> Filters<'a> {
    pub(super) fn new(rules: &'a PackedRules<'a>) -> Self {
        let clued = rules.clued_lines;
        let counted = if rules.measure == Measure::Count { clued } else { 0 };
        let wanted = [rules.all_lines, counted, clued, 0];
        Self { rules, wanted, waiting: wanted, clue_filter: ClueFilter::default(), exact: None }
    }

    /// From now on, these lines get the exact filter too.
    pub(super) fn be_exact(&mut self, lines: u64) {
        self.waiting[EXACT] = lines & !self.wanted[EXACT];
        self.wanted[EXACT] = lines;
    }

    pub(super) fn set(&mut self, board: &mut PackedBoard, cell: Cell, values: u16) {
        self.touch(board.set(cell, values));
    }

    fn touch(&mut self, lines: u64) {
        for (waiting, wanted) in self.waiting.iter_mut().zip(self.wanted) {
            *waiting |= (lines | FURTHER_LINES) & wanted;
        }
    }

    /// Runs the filters until none has more to say. Fails with lines that cannot be filled.
    pub(super) fn settle(&mut self, board: &mut PackedBoard) -> Result<(), u64> {
        while let Some(filter) = self.waiting.iter().position(|&lines| lines != 0) {
            let line = self.waiting[filter].trailing_zeros() as usize;
            let outcome = match (filter, line) {
                (EXACT, _) => self.filter_exactly(board, line),
                (_, FIRST_FURTHER..) => self.filter_further(board, line / LANES),
                _ => self.filter_bundle(board, filter, line / LANES),
            };
            outcome.inspect_err(|_| self.waiting = [0; 4])?;
        }
        Ok(())
    }

    fn filter_bundle(
        &mut self,
        board: &mut PackedBoard,
        filter: usize,
        bundle: usize,
    ) -> Result<(), u64> {
        let (rules, size, first) = (self.rules, self.rules.size, LANES * bundle);
        let (lines, clues) = (&mut board.bundles[bundle], rules.clues[bundle]);
        let old = *lines;
        match filter {
            SINGLES => singles::narrow(rules, &mut lines[..size]),
            BY_PLACE => self.clue_filter.by_place(rules, &mut lines[..size], clues),
            _ => self.clue_filter.by_height(rules, lines, clues),
        }
        let (mut changed, mut empty) = (NONE, NONE);
        for (&old, &new) in old.iter().zip(&lines[..size]) {
            changed |= old ^ new;
            empty |= new.simd_eq(NONE);
        }
        let broken = occupied(empty) << first & rules.all_lines;
        if broken != 0 {
            return Err(broken);
        }
        let changed = occupied(changed) << first;
        if changed != 0 {
            self.touch(changed | board.spread(bundle, size));
        }
        // The pass for the second clue can leave work for the first. With counts, the other filter
        // for clues does that work next; sums have only this one.
        if filter == SINGLES || changed == 0 || rules.measure == Measure::Count {
            self.waiting[filter] &= !(0xFF << first);
        }
        Ok(())
    }

    /// The board has no bundles for further houses, so their cells are gathered into one.
    fn filter_further(&mut self, board: &mut PackedBoard, bundle: usize) -> Result<(), u64> {
        let (rules, first) = (self.rules, LANES * bundle);
        let cell = |lane: usize, place| rules.cell(first + lane, place);
        let mut old = [NONE; MAX_SIZE];
        for (lane, house) in rules.further[first - FIRST_FURTHER..].iter().take(LANES).enumerate() {
            for (values, &cell) in old.iter_mut().zip(&house.cells) {
                values.as_mut_array()[lane] = board.get(cell);
            }
        }
        let mut new = old;
        singles::narrow(rules, &mut new[..rules.size]);
        self.waiting[SINGLES] &= !(0xFF << first);
        for place in 0..rules.size {
            for lane in ones(occupied(old[place] ^ new[place])) {
                let left = board.get(cell(lane, place)) & new[place].as_array()[lane];
                if left == 0 {
                    return Err(1 << (first + lane));
                }
                self.set(board, cell(lane, place), left);
            }
        }
        Ok(())
    }

    fn filter_exactly(&mut self, board: &mut PackedBoard, line: usize) -> Result<(), u64> {
        let rules = self.rules;
        let exact = self.exact.get_or_insert_with(|| Box::new(ExactFilter::new(rules)));
        let least = rules.least_value();
        let old = board.bundles[line / LANES]
            .map(|values| u32::from(values.as_array()[line % LANES]) << least);
        let (mut new, clues) = (old, rules.clues_of(line).map(|clue| clue as u8));
        if !exact.narrow(&mut new[..rules.size], clues, EXACT_STEPS) {
            return Err(1 << line);
        }
        for place in (0..rules.size).filter(|&place| old[place] != new[place]) {
            self.set(board, rules.cell(line, place), (new[place] >> least) as u16);
        }
        self.waiting = self.waiting.map(|lines| lines & !(1 << line));
        Ok(())
    }
}
