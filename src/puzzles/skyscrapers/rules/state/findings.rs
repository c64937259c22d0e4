//! Where a technique for one line writes what it finds.

use super::{LineCells, LineState, RisingSum};
use crate::skyscrapers::model::{MAX_SIZE, Places, Values};

/// The strikes that a technique finds in one line. The technique closes each batch of strikes with
/// [`Findings::because`].
pub(crate) struct Findings {
    struck: LineCells,
    /// The closed batches, each with its reason. `None` when only the union of all strikes matters,
    /// as in grading.
    batches: Option<Vec<(LineReason, LineCells)>>,
}

/// One reason, and the candidates that it leaves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finding {
    pub(crate) reason: LineReason,
    pub(crate) left: LineCells,
}

/// Why a batch is struck. Places count from the end that the line is read from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineReason {
    /// The catalogue entry. [`LineEvidence`](super::LineEvidence) lists what every entry is given.
    pub(super) message: &'static str,
    /// Named numbers for the catalogue entry, beyond the arguments that every entry is given.
    pub(super) numbers: [Option<(&'static str, usize)>; 3],
    pub(super) cells: Places,
    pub(super) values: Values,
    /// A sum that the reason is about, and how many cells there are for its terms.
    pub(super) sum: Option<(RisingSum, usize)>,
    pub(super) fills: bool,
    pub(crate) effort: Option<u64>,
}

impl LineReason {
    /// A reason that says what cells are not, and leaves filling a cell to a step of its own.
    pub(crate) fn striking(message: &'static str) -> Self {
        Self {
            message,
            numbers: [None; 3],
            cells: Places::NONE,
            values: Values::NONE,
            sum: None,
            fills: false,
            effort: None,
        }
    }

    /// A reason that says what cells are, and so fills any cell that it leaves one candidate.
    pub(crate) fn filling(message: &'static str) -> Self {
        Self { fills: true, ..Self::striking(message) }
    }

    pub(crate) fn with(mut self, name: &'static str, number: usize) -> Self {
        self.numbers.rotate_right(1);
        debug_assert!(self.numbers[0].is_none(), "{} has too many numbers", self.message);
        self.numbers[0] = Some((name, number));
        self
    }

    /// Sets the cells that the reason rests on, apart from those that it changes.
    pub(crate) fn resting_on(self, cells: Places) -> Self {
        Self { cells, ..self }
    }

    /// Sets the values that the reason speaks of. They are ringed in the cells that it rests on.
    pub(crate) fn about(self, values: Values) -> Self {
        Self { values, ..self }
    }

    /// Sets the sum that the reason is about. Its words list the ways to make it in these `cells`,
    /// if they are few.
    pub(crate) fn making(self, sum: RisingSum, cells: Places) -> Self {
        Self { sum: Some((sum, cells.len())), ..self }
    }

    /// Sets the finding's effort. Of one technique's findings, the one with the least effort makes
    /// the step. Where none is set, a finding that leaves some cell a single candidate goes first.
    pub(crate) fn taking(self, effort: u64) -> Self {
        Self { effort: Some(effort), ..self }
    }
}

impl Findings {
    pub(crate) fn without_reasons() -> Self {
        Self { struck: [Values::NONE; MAX_SIZE], batches: None }
    }

    /// Each finding of the technique that strikes a candidate.
    pub(crate) fn of(
        find: fn(&LineState, &mut Self),
        line: &LineState,
    ) -> impl Iterator<Item = Finding> + use<> {
        let mut findings = Self { batches: Some(Vec::new()), ..Self::without_reasons() };
        find(line, &mut findings);
        let cells = line.cells;
        let leave = move |struck: LineCells| std::array::from_fn(|at| cells[at] - struck[at]);
        let batches = findings.batches.into_iter().flatten();
        batches
            .map(move |(reason, struck)| Finding { reason, left: leave(struck) })
            .filter(move |finding| finding.left != cells)
    }

    pub(crate) fn struck(&self) -> &LineCells {
        &self.struck
    }

    pub(crate) fn strike(&mut self, place: usize, values: Values) {
        self.struck[place] |= values;
    }

    pub(crate) fn strike_all(&mut self, places: Places, values: Values) {
        places.iter().for_each(|place| self.strike(place, values));
    }

    /// Strikes the park from these cells, which the board then marks with a +.
    pub(crate) fn strike_parks(&mut self, places: Places) {
        self.strike_all(places, Values::PARK);
    }

    pub(crate) fn keep(&mut self, place: usize, values: Values) {
        self.strike(place, Values::ANY - values);
    }

    pub(crate) fn keep_all(&mut self, left: &LineCells) {
        left.iter().enumerate().for_each(|(place, &values)| self.keep(place, values));
    }

    /// Closes a batch: records the reason for the strikes since the last call. `reason` is not
    /// called during grading.
    #[inline]
    pub(crate) fn because(&mut self, reason: impl FnOnce() -> LineReason) {
        if let Some(batches) = &mut self.batches {
            batches.push((reason(), std::mem::take(&mut self.struck)));
        }
    }
}
