//! The queue that runs the filters over the lines that have changed.

use super::board::PackedBoard;
use super::clue_filter::ClueFilter;
use super::exact::ExactFilter;
use super::lanes::{LANES, NONE, invert, occupied};
use super::packed_rules::{FIRST_FURTHER, PackedRules};
use super::{matching, singles};
use crate::skyscrapers::model::{Cell, MAX_SIZE, Measure, ones};

/// The number of the cheapest filter. Filters are numbered by cost, and each runs only when the
/// cheaper ones are done.
const SINGLES: usize = 0;
const BY_PLACE: usize = 1;
const BY_HEIGHT: usize = BY_PLACE + 1;
/// The number of the first expensive filter.
const MATCHING: usize = BY_HEIGHT + 1;
const EXACT: usize = MATCHING + 1;
const ACROSS: usize = EXACT + 1;
const FILTERS: usize = ACROSS + 1;

/// The exact filter gives up on a line that has more states than this.
const EXACT_STEPS: u32 = 600;

/// The lines of all further houses. Any change counts as touching them, which is cheaper than
/// finding out.
const FURTHER_LINES: u64 = u64::MAX << FIRST_FURTHER;
/// Stands for the whole board, in the queue of a filter that looks at all of it.
const BOARD: usize = 63;

pub(super) struct Filters<'a> {
    rules: &'a PackedRules<'a>,
    /// For each filter, the set of lines that it is for.
    wanted: [u64; FILTERS],
    /// For each filter, the set of lines that changed since it saw them.
    waiting: [u64; FILTERS],
    clue_filter: ClueFilter,
    exact: Option<Box<ExactFilter<'a>>>,
}

impl<'a> Filters<'a> {
    pub(super) fn new(rules: &'a PackedRules<'a>) -> Self {
        let clued = rules.clued_lines;
        let counted = if rules.measure == Measure::Count { clued } else { 0 };
        let signs = u64::from(!rules.signs.is_empty()) << BOARD;
        let wanted = [rules.all_lines | signs, counted, clued, 0, 0, 0];
        Self { rules, wanted, waiting: wanted, clue_filter: ClueFilter::default(), exact: None }
    }

    /// Filters with no line waiting, for a board that they have already settled.
    pub(super) fn settled(rules: &'a PackedRules<'a>) -> Self {
        Self { waiting: [0; FILTERS], ..Self::new(rules) }
    }

    /// Switches on the expensive filters.
    pub(super) fn be_thorough(&mut self) {
        let PackedRules { all_lines, clued_lines, .. } = *self.rules;
        for (filter, lines) in [(MATCHING, all_lines), (EXACT, clued_lines), (ACROSS, 1 << BOARD)] {
            (self.wanted[filter], self.waiting[filter]) = (lines, lines);
        }
    }

    pub(super) fn set(&mut self, board: &mut PackedBoard, cell: Cell, values: u16) {
        self.touch(board.set(cell, values));
    }

    fn touch(&mut self, lines: u64) {
        for (waiting, wanted) in self.waiting.iter_mut().zip(self.wanted) {
            *waiting |= (lines | FURTHER_LINES) & wanted;
        }
    }

    /// Runs the filters until none strikes anything more. The expensive ones run only if
    /// `with_dear` is true. The error is the set of lines that cannot be filled.
    pub(super) fn settle(&mut self, board: &mut PackedBoard, with_dear: bool) -> Result<(), u64> {
        let count = if with_dear { FILTERS } else { MATCHING };
        while let Some(filter) = self.waiting[..count].iter().position(|&lines| lines != 0) {
            let line = self.waiting[filter].trailing_zeros() as usize;
            let outcome = match (filter, line) {
                (EXACT, _) => self.filter_exactly(board, line),
                (MATCHING, _) => self.match_values(board, line),
                (ACROSS, _) => self.match_rows(board),
                (_, BOARD) => self.filter_signs(board),
                (_, FIRST_FURTHER..) => self.filter_further(board, line / LANES),
                _ => self.filter_bundle(board, filter, line / LANES),
            };
            outcome.inspect_err(|_| self.waiting = [0; FILTERS])?;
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

    /// Runs the singles filter on one bundle of further houses. The board has no bundles for them,
    /// so their cells are gathered into one.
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

    fn filter_signs(&mut self, board: &mut PackedBoard) -> Result<(), u64> {
        self.waiting[SINGLES] &= !(1 << BOARD);
        for sign in self.rules.signs {
            let (lower, higher) = (board.get(sign.lower), board.get(sign.higher));
            let below = lower & ((1 << (higher | 1).ilog2()) - 1);
            if below == 0 {
                return Err(1 << sign.house().number());
            }
            let above = higher & (lower ^ lower.wrapping_neg());
            for (cell, old, new) in [(sign.lower, lower, below), (sign.higher, higher, above)] {
                if new != old {
                    self.set(board, cell, new);
                }
            }
        }
        Ok(())
    }

    /// Pairs the cells of a line with its values.
    fn match_values(&mut self, board: &mut PackedBoard, line: usize) -> Result<(), u64> {
        let rules = self.rules;
        let mut old = [0; MAX_SIZE];
        for (place, partners) in old[..rules.size].iter_mut().enumerate() {
            *partners = rules.with_each_park(board.get(rules.cell(line, place)));
        }
        let mut new = old;
        if !matching::narrow(&mut new[..rules.size]) {
            return Err(1 << line);
        }
        for place in (0..rules.size).filter(|&place| old[place] != new[place]) {
            self.set(board, rules.cell(line, place), rules.with_one_park(new[place]));
        }
        self.waiting[MATCHING] &= !(1 << line);
        Ok(())
    }

    /// For each height, pairs the rows with the columns in which they hold it.
    fn match_rows(&mut self, board: &mut PackedBoard) -> Result<(), u64> {
        let size = self.rules.size;
        self.waiting[ACROSS] = 0;
        let mut columns = [board.bundles[0], board.bundles[1]];
        columns.iter_mut().for_each(|bundle| invert(bundle, size));
        for value in ones(self.rules.buildings()) {
            let old: [u16; MAX_SIZE] =
                std::array::from_fn(|row| columns[row / LANES][value].as_array()[row % LANES]);
            let mut new = old;
            if !matching::narrow(&mut new[..size]) {
                return Err(0);
            }
            for row in 0..size {
                for column in ones(old[row] ^ new[row]) {
                    let cell = Cell::new(row as u8, column as u8);
                    self.set(board, cell, board.get(cell) & !(1 << value));
                }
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
