//! All that the techniques for one line can do, with no reasons kept.
//!
//! No technique finds less when there are fewer candidates, so applying them until none does
//! anything ends in the same position whatever their order. That leaves the order free to be the
//! quickest, which the generator and what-ifs need, since they do this thousands of times:
//!
//! 1. A cell with one candidate is filled at once.
//! 2. Each changed house is counted: it gets the easy techniques that need none of its clues.
//! 3. Only when nothing is left to count is one changed house read, by all the others.
//!
//! Where a technique that tries every order applies, it alone reads the house, since the rest
//! could find nothing more.

use crate::skyscrapers::model::{House, Houses, Values};
use crate::skyscrapers::rules::state::{DirectedLine, Findings, Grade, Impossible, Ladder};
use crate::skyscrapers::rules::state::{LineFinder, LineState, Position, Scope};

/// A ladder's techniques for one line, up to some grade, sorted by when they are run.
#[derive(Default)]
pub(crate) struct LinePlan {
    counting: Vec<&'static LineFinder>,
    signed: Vec<&'static LineFinder>,
    unclued: Vec<&'static LineFinder>,
    clued: Vec<&'static LineFinder>,
    /// For a house with no clue, one and two: the last technique that tries every order.
    exhaustive: [Option<&'static LineFinder>; 3],
}

/// A position, and the houses that have yet to be counted and read.
pub(crate) struct Propagator {
    pub(crate) position: Position,
    to_count: Houses,
    to_read: Houses,
}

impl Propagator {
    /// A propagator that will look only at the houses that `position` marks as changed.
    pub(crate) fn new(position: Position) -> Self {
        Self { position, to_count: Houses::NONE, to_read: Houses::NONE }
    }

    /// A propagator that will look at every house.
    pub(crate) fn anew(position: Position) -> Self {
        Self::new(position.all_changed())
    }

    /// Marks every house to be read again, which a plan with more techniques needs.
    pub(super) fn reread(&mut self) {
        self.to_read = self.position.houses();
    }

    /// Applies the plan until it does nothing more.
    pub(crate) fn settle(&mut self, plan: &LinePlan) -> Result<(), Impossible> {
        let position = &mut self.position;
        let mut wave = Houses::NONE;
        loop {
            while let Some(cell) = position.narrow_cell() {
                position.place(cell, position.candidates(cell).single().ok_or(Impossible)?);
            }
            let changed = position.take_changed();
            self.to_count |= changed;
            self.to_read |= changed;
            if let Some(house) = self.to_count.pop() {
                plan.count(house, position)?;
                continue;
            }
            // Each waiting house has its turn before any has a second.
            if wave.is_empty() {
                wave = self.to_read;
            }
            let Some(house) = wave.pop() else { return Ok(()) };
            self.to_read -= Houses::only(house);
            if !plan.exhaust(house, position)? {
                plan.read(house, position)?;
            }
        }
    }
}

impl LinePlan {
    pub(crate) fn new(ladder: Ladder, limit: Grade) -> Self {
        let mut plan = Self::default();
        for (rule, finder) in ladder.line_finders().filter(|(rule, _)| rule.grade <= limit) {
            let clues = finder.scope.clues();
            if finder.exhaustive.is_some() {
                let most = if finder.scope == Scope::AnyClues { 2 } else { clues };
                plan.exhaustive[clues..=most].fill(Some(finder));
            }
            match clues {
                // Trying the orders of a line does not cover the clues beside it.
                0 if finder.scope == Scope::Border => plan.counting.push(finder),
                0 if finder.scope == Scope::Signs => plan.signed.push(finder),
                0 if rule.grade == Grade::Easy => plan.counting.push(finder),
                0 => plan.unclued.push(finder),
                _ => plan.clued.push(finder),
            }
        }
        plan
    }

    /// Whether it has a technique that a plan for a lower grade lacks.
    pub(super) fn adds_to(&self, lower: &Self) -> bool {
        let count = |plan: &Self| {
            [&plan.counting, &plan.signed, &plan.unclued, &plan.clued]
                .map(Vec::len)
                .iter()
                .sum::<usize>()
        };
        count(self) > count(lower)
    }

    /// One pass of the plan over one house.
    pub(crate) fn narrow(&self, house: House, position: &mut Position) -> Result<(), Impossible> {
        if self.exhaust(house, position)? {
            return self.compare(house, position);
        }
        self.count(house, position)?;
        self.read(house, position)
    }

    /// Runs the techniques for signs on the house. Trying the orders of a line does not cover them.
    fn compare(&self, house: House, position: &mut Position) -> Result<(), Impossible> {
        for &finder in &self.signed {
            for line in finder.lines(house, position) {
                apply([finder], line, &finder.read(line, position), position)?;
            }
        }
        Ok(())
    }

    fn count(&self, house: House, position: &mut Position) -> Result<(), Impossible> {
        self.compare(house, position)?;
        let mut state = position.read_along(house);
        let present: Values = state.cells[..state.size].iter().copied().collect();
        if !Values::up_to(state.heights).is_within(present) {
            return Err(Impossible);
        }
        if state.open.is_empty() {
            return Ok(());
        }
        if self.counting.iter().any(|finder| finder.scope == Scope::Border) {
            state.by_ones = position.by_ones(house);
        }
        apply(self.counting.iter().copied(), house.into(), &state, position)
    }

    /// Tries every order of the house, if the plan has a technique for that. Says whether it did.
    fn exhaust(&self, house: House, position: &mut Position) -> Result<bool, Impossible> {
        let mut clues = position.clues_of(house);
        let Some(finder) = self.exhaustive[clues.clone().count()] else { return Ok(false) };
        let line = clues.next().map_or(house.into(), DirectedLine::of);
        let state = position.read(line);
        let applies = finder.exhaustive.as_ref().is_some_and(|it| (it.applies)(&state));
        if applies {
            apply([finder], line, &state, position)?;
        }
        Ok(applies)
    }

    fn read(&self, house: House, position: &mut Position) -> Result<(), Impossible> {
        if !self.unclued.is_empty() {
            let state = position.read_along(house);
            apply(self.unclued.iter().copied(), house.into(), &state, position)?;
        }
        for line in position.clues_of(house).map(DirectedLine::of) {
            let state = position.read(line);
            let has_clues = |finder: &&LineFinder| finder.scope == Scope::Clue || state.facing != 0;
            apply(self.clued.iter().copied().filter(has_clues), line, &state, position)?;
        }
        Ok(())
    }
}

/// Strikes all that these techniques find in the line, as `state` has it.
fn apply(
    finders: impl IntoIterator<Item = &'static LineFinder>,
    line: DirectedLine,
    state: &LineState,
    position: &mut Position,
) -> Result<(), Impossible> {
    let mut findings = Findings::without_reasons();
    finders.into_iter().for_each(|finder| (finder.find)(state, &mut findings));
    for (place, (&had, &struck)) in
        state.cells[..state.size].iter().zip(findings.struck()).enumerate()
    {
        if had.is_within(struck) {
            return Err(Impossible);
        }
        if had.meets(struck) {
            position.set(position.cell_at(place, line), had - struck);
        }
    }
    Ok(())
}
