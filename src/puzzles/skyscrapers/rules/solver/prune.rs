//! Leaves out what nothing later needs.
//!
//! From the last step back, each step that stays is tried with earlier strikes undone, the latest
//! first. The strikes that it cannot do without make their own steps stay. Strikes are undone in
//! halves, so a step that needs few of many costs few tries.
//!
//! A strike that stays for one step can spoil the reason of another, as when it changes which
//! building is the first. Such a step is pinned to its houses as they were, and all is done again.

use crate::engine::{Control, Order, Stopped};
use crate::skyscrapers::model::{Candidate, Cell, Grid, Houses, Values};
use crate::skyscrapers::rules::state::{Deduction, Effect, Grade, Position};

/// What the steps are for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    /// The steps must still fill every cell that they fill now.
    Cells,
    /// The steps must still fill every cell that they fill now, and make every + mark.
    CellsAndMarks,
    /// The steps must lead to this contradiction.
    Contradiction(&'a Deduction),
    /// The steps must fill this cell.
    Filling(Cell),
    /// The steps must remove this candidate.
    Striking(Candidate),
}

pub(crate) fn prune(
    start: &Position,
    deductions: Vec<Deduction>,
    purpose: Purpose,
    control: &Control,
) -> Result<Vec<Deduction>, Stopped> {
    let kept = prune_numbered(start, deductions, purpose, control)?;
    Ok(kept.into_iter().map(|(_, deduction)| deduction).collect())
}

/// The steps that [`prune`] keeps, each with its index among all.
pub(crate) fn prune_numbered(
    start: &Position,
    deductions: Vec<Deduction>,
    purpose: Purpose,
    control: &Control,
) -> Result<Vec<(usize, Deduction)>, Stopped> {
    let mut pinned = Vec::new();
    loop {
        let (kept, mut position) =
            (needed(start, deductions.clone(), purpose, &pinned, control)?, start.clone());
        let spoilt = kept.iter().find(|(index, deduction)| {
            let is_spoilt = !pinned.contains(index) && !deduction.holds(&position);
            deduction.apply(&mut position);
            is_spoilt
        });
        match spoilt {
            Some(&(index, _)) => pinned.push(index),
            None => return Ok(kept),
        }
    }
}

/// The steps that stay, each with its index among all.
fn needed(
    start: &Position,
    mut deductions: Vec<Deduction>,
    purpose: Purpose,
    pinned: &[usize],
    control: &Control,
) -> Result<Vec<(usize, Deduction)>, Stopped> {
    let mut positions = vec![start.clone()];
    for deduction in &deductions {
        let mut position = positions[positions.len() - 1].clone();
        deduction.apply(&mut position);
        positions.push(position);
    }
    let mut needs = Needs {
        positions: &positions,
        strikes: Grid::from_fn(start.size(), |_| Values::NONE),
        cells: Grid::from_fn(start.size(), |_| {
            matches!(purpose, Purpose::Cells | Purpose::CellsAndMarks)
        }),
    };
    match purpose {
        Purpose::Cells => {}
        Purpose::CellsAndMarks => needs.strikes = Grid::from_fn(start.size(), |_| Values::PARK),
        Purpose::Contradiction(found) => {
            let houses = found.evidence.reads(&found.effect, start);
            needs.add(&deductions, houses, |position| found.holds(position));
        }
        Purpose::Filling(cell) => needs.cells[cell] = true,
        Purpose::Striking((cell, value)) => {
            let is_gone = |position: &Position| !position.allows((cell, value));
            needs.add(&deductions, start.houses_through(cell), is_gone);
        }
    }
    let mut kept = Vec::new();
    while let Some(mut deduction) = deductions.pop() {
        let position = &positions[deductions.len()];
        if !needs.trim(&mut deduction) {
            continue;
        }
        control.check()?;
        let houses = deduction.evidence.reads(&deduction.effect, position);
        let is_as_it_was = |other: &Position| {
            let mut cells = houses.iter().flat_map(|house| position.cells_of(house));
            cells.all(|cell| other.candidates(cell) == position.candidates(cell))
        };
        let is_pinned = pinned.contains(&deductions.len());
        needs.add(&deductions, houses, |it| {
            if is_pinned { is_as_it_was(it) } else { deduction.holds(it) }
        });
        kept.push((deductions.len(), deduction));
    }
    kept.reverse();
    Ok(kept)
}

/// The effects that later steps have been found to need.
struct Needs<'a> {
    /// The position before each step, and after the last, with no step left out.
    positions: &'a [Position],
    strikes: Grid<Values>,
    cells: Grid<bool>,
}

impl Needs<'_> {
    /// Cuts the step down to what is needed, and returns whether it stays.
    fn trim(&self, deduction: &mut Deduction) -> bool {
        // A beginner's move says all that it knows of a cell, or its sentence would not fit.
        let whole_cells = deduction.rule.grade == Grade::Easy;
        let is_needed = |&(cell, value): &Candidate| self.strikes[cell].contains(value);
        let needed: Vec<_> = deduction.effect.removed.iter().copied().filter(is_needed).collect();
        deduction.effect.removed.retain(|strike| {
            is_needed(strike) || whole_cells && needed.iter().any(|&(cell, _)| cell == strike.0)
        });
        deduction.effect.placed.retain(|&(cell, _)| self.cells[cell]);
        !deduction.effect.is_empty()
    }

    /// Records the effects of the `earlier` steps that `holds` needs to be true. `holds` must read
    /// only cells of `houses`.
    fn add(&mut self, earlier: &[Deduction], houses: Houses, holds: impl Fn(&Position) -> bool) {
        let mut least = self.positions[0].clone();
        for deduction in earlier {
            for &(cell, value) in &deduction.effect.removed {
                least.strike(cell, self.strikes[cell] & Values::only(value));
            }
            for &(cell, value) in
                deduction.effect.placed.iter().filter(|&&(cell, _)| self.cells[cell])
            {
                least.place(cell, value);
            }
        }
        if holds(&least) {
            return;
        }
        let mut trial = self.positions[earlier.len()].clone();
        let mut spare = Vec::new();
        for cell in trial.cells().filter(|&cell| trial.houses_through(cell).meets(houses)) {
            for value in (least.candidates(cell) - trial.candidates(cell)).iter() {
                let had = |position: &Position| position.allows((cell, value));
                spare.push((self.positions.partition_point(had) - 1, (cell, value)));
            }
        }
        spare.order_by_key(|&(step, _)| std::cmp::Reverse(step));
        let mut needed = Vec::new();
        undo(&spare, &mut trial, &holds, &mut needed);
        for (step, strike) in needed {
            self.need(&earlier[step].effect, &self.positions[step + 1], strike);
        }
    }

    /// Records the effect of this step that took the candidate away.
    fn need(&mut self, effect: &Effect, after: &Position, (cell, value): Candidate) {
        if effect.removed.contains(&(cell, value)) {
            self.strikes[cell] |= Values::only(value);
        } else if effect.placed.iter().any(|&(filled, _)| filled == cell) {
            self.cells[cell] = true;
        } else {
            let houses = after.houses_through(cell).iter();
            let mut placed =
                houses.map(|house| after.placed_in(house, value).collect::<Vec<Cell>>());
            let enough = placed.find(|cells| cells.len() >= after.quota(value));
            enough.into_iter().flatten().for_each(|cell| self.cells[cell] = true);
        }
    }
}

/// Undoes all of these strikes if it can, else each half in turn; lists those that must stay.
fn undo(
    strikes: &[(usize, Candidate)],
    trial: &mut Position,
    holds: &impl Fn(&Position) -> bool,
    needed: &mut Vec<(usize, Candidate)>,
) {
    for &(_, (cell, value)) in strikes {
        trial.set(cell, trial.candidates(cell) | Values::only(value));
    }
    if strikes.is_empty() || holds(trial) {
        return;
    }
    strikes.iter().for_each(|&(_, (cell, value))| trial.strike(cell, Values::only(value)));
    if let [strike] = strikes {
        return needed.push(*strike);
    }
    let (later, earlier) = strikes.split_at(strikes.len() / 2);
    undo(later, trial, holds, needed);
    undo(earlier, trial, holds, needed);
}
