//! The simplest next step.

use crate::engine::{Control, Stopped};
use crate::puzzles::skyscrapers::Line;
use crate::puzzles::skyscrapers::rules::frame::{Deduction, Finding, Findings, Flaw, Lines, Local};
use crate::puzzles::skyscrapers::rules::frame::{Position, Reason, Why, fillings};
use crate::puzzles::skyscrapers::rules::tactics::{TACTICS, Tactic};
use crate::puzzles::skyscrapers::rules::{Rule, chain, crossing, fish, line, locked_sets};
use crate::puzzles::skyscrapers::rules::{single, what_if};

pub(crate) enum Next {
    Deduction(Deduction),
    Flaw(Flaw),
    /// The grid is full, or no rule does anything.
    Nothing,
}

/// A position, and the lines in which each tactic may still find something.
pub(crate) struct Solver {
    pub(crate) position: Position,
    unread: [Lines; TACTICS.len()],
}

impl Solver {
    pub(crate) fn new(position: Position) -> Self {
        Self { unread: [position.lines(); TACTICS.len()], position }
    }

    /// Leaves it to the caller to apply the step.
    pub(crate) fn next(&mut self, control: &Control) -> Result<Next, Stopped> {
        control.check()?;
        let changed = self.position.take_changed();
        let position = &self.position;
        self.unread.iter_mut().for_each(|unread| *unread |= changed);
        if let Some(flaw) = Flaw::among(changed, position) {
            return Ok(Next::Flaw(flaw));
        }
        if let Some(single) = position.narrow_cell().and_then(|cell| single::at(cell, position)) {
            return Ok(Next::Deduction(single));
        }
        let mut crossings_tried = false;
        for (tactic, unread) in TACTICS.iter().zip(&mut self.unread) {
            if tactic.rule > Rule::Crossing
                && !std::mem::replace(&mut crossings_tried, true)
                && let Some(crossing) = crossing::find(position)
            {
                return Ok(Next::Deduction(crossing));
            }
            let found = unread.iter().filter_map(|line| best_in_line(tactic, line, position));
            let found: Vec<Found> = found.collect();
            *unread = found.iter().map(|found| found.local.view.line).collect();
            if let Some(found) = found.into_iter().min_by_key(|found| found.effort) {
                return Ok(found.into_next(position));
            }
        }
        if position.is_full() {
            return Ok(Next::Nothing);
        }
        let patterns = [fish::find, chain::find, locked_sets::find];
        let patterns = patterns.into_iter().filter_map(|find| find(position));
        let found = match patterns.min_by_key(|deduction| deduction.uses(position).0.len()) {
            None => what_if::find(position, control)?,
            found => found,
        };
        Ok(found.map_or(Next::Nothing, Next::Deduction))
    }
}

/// The simplest step that this line gives by itself.
pub(crate) fn simplest_in_line(line: Line, position: &Position) -> Next {
    if let Some(single) = line.cells(position.size()).find_map(|cell| single::at(cell, position)) {
        return Next::Deduction(single);
    }
    let found = TACTICS.iter().find_map(|tactic| best_in_line(tactic, line, position));
    found.map_or(Next::Nothing, |found| found.into_next(position))
}

struct Found {
    local: Local,
    finding: Finding,
    /// Among the findings of one tactic, the lowest is the easiest to follow or the most useful.
    effort: u64,
}

fn best_in_line(tactic: &'static Tactic, line: Line, position: &Position) -> Option<Found> {
    let found = tactic.views(line, position).flat_map(|view| {
        let sight = tactic.sight(position, view);
        Findings::of(tactic.find, &sight).map(move |finding| {
            let left = finding.left[..sight.size].iter();
            let fills =
                left.clone().zip(sight.cells).any(|(&left, had)| left != had && left.len() == 1);
            let effort = match finding.why {
                // Stands in for the number of orders that fit.
                Why::Orders => left.fold(1, |all: u64, left| all.saturating_mul(left.len() as u64)),
                Why::NakedSet(cells, _) => 2 * cells.len() as u64,
                Why::HiddenSet(cells, _) => 2 * cells.len() as u64 + 1,
                _ => u64::from(!fills),
            };
            Found { local: Local { tactic, view, why: finding.why, listed: None }, finding, effort }
        })
    });
    found.min_by_key(|found| found.effort)
}

impl Found {
    fn into_next(self, position: &Position) -> Next {
        let (local, left, size) = (self.local, self.finding.left, position.size());
        if let Some(place) = left[..usize::from(size)].iter().position(|left| left.is_empty()) {
            return Next::Flaw(Flaw::RuledOut(local, local.view.cell(place, size)));
        }
        Next::Deduction(Deduction::narrowing(local, &left, position))
    }
}

impl Deduction {
    /// Has a step that can list its orders keep the earlier strikes that make the list short.
    pub(crate) fn keep_list_short(&mut self, position: &Position) {
        let Reason::Local(local) = &mut self.reason else { return };
        if local.tactic.rule != Rule::Line {
            return;
        }
        let (sight, count) = (position.sight(local.view), local.clues().len());
        let clues = [sight.clue * usize::from(count > 0), sight.facing * usize::from(count > 1)];
        if fillings(&sight, clues, line::MOST_LISTED + 1).len() <= line::MOST_LISTED {
            local.listed = local.findings(position).next().map(|finding| finding.left);
        }
    }
}
