//! All that the rules for one line can do, with no reasons kept.

use crate::puzzles::skyscrapers::Line;
use crate::puzzles::skyscrapers::rules::frame::{Cells, Findings, Lines, Position, View};
use crate::puzzles::skyscrapers::rules::tactics::{Scope, TACTICS};
use crate::puzzles::skyscrapers::rules::{Grade, Rule, edge, find_park, last_place, line, order};

/// The position has no solution.
pub(crate) struct Broken;

/// A position, and the lines that each kind of rule has yet to look at, the cheapest kind first.
#[derive(Clone)]
pub(crate) struct Closure {
    pub(crate) position: Position,
    to_count: Lines,
    to_read: Lines,
}

impl Closure {
    /// Only the lines that the position marks as changed will be looked at.
    pub(crate) fn new(position: Position) -> Self {
        Self { position, to_count: Lines::NONE, to_read: Lines::NONE }
    }

    /// Has every line read again, as a higher grade needs.
    pub(super) fn reread(&mut self) {
        self.to_read = self.position.lines();
    }

    /// Applies the rules for one line, up to this grade, until none does anything.
    pub(crate) fn settle(&mut self, grade: Grade) -> Result<(), Broken> {
        let position = &mut self.position;
        let mut wave = Lines::NONE;
        loop {
            while let Some(cell) = position.narrow_cell() {
                position.place(cell, position.candidates(cell).single().ok_or(Broken)?);
            }
            let changed = position.take_changed();
            self.to_count |= changed;
            self.to_read |= changed;
            if let Some(line) = self.to_count.pop() {
                count(line, position)?;
                continue;
            }
            // Each waiting line has its turn before any has a second.
            if wave.is_empty() {
                wave = self.to_read;
            }
            let Some(line) = wave.pop() else { return Ok(()) };
            self.to_read = self.to_read - Lines::only(line);
            if grade >= Grade::Hard {
                narrow_fully(line, position)?;
            } else {
                read(line, grade, position)?;
            }
        }
    }
}

/// All that the rules for one line can strike in it.
pub(crate) fn narrow_fully(line: Line, position: &mut Position) -> Result<(), Broken> {
    let view = View::along(line);
    let sight = position.sight(view);
    if !line::applies(&sight) {
        count(line, position)?;
        return read(line, Grade::Hard, position);
    }
    // Trying every order finds whatever the other rules would.
    let mut findings = Findings::without_reasons();
    line::by_all_clues(&sight, &mut findings);
    strike(view, findings.struck(), position)
}

/// The rules that need no clue.
fn count(line: Line, position: &mut Position) -> Result<(), Broken> {
    let view = View::along(line);
    let sight = position.sight(view);
    let present = sight.cells[..sight.size].iter().fold(1, |all, values| all | values.0);
    if present + 1 != 2 << sight.heights {
        return Err(Broken);
    }
    if sight.open.is_empty() {
        return Ok(());
    }
    let mut findings = Findings::without_reasons();
    last_place::find(&sight, &mut findings);
    find_park::by_count(&sight, &mut findings);
    strike(view, findings.struck(), position)
}

/// The other rules, up to this grade.
fn read(line: Line, grade: Grade, position: &mut Position) -> Result<(), Broken> {
    let view = View::along(line);
    let mut sight = position.sight(view);
    let mut findings = Findings::without_reasons();
    let has_clue = sight.clue + sight.facing > 0;
    if has_clue && order::applies(&sight) {
        order::by_all_clues(&sight, &mut findings);
        return strike(view, findings.struck(), position);
    }
    if sight.parks() > 0 {
        sight.by_ones = edge::by_ones(line, position);
        edge::several_ones(&sight, &mut findings);
    }
    if grade >= Grade::Hard {
        crate::puzzles::skyscrapers::rules::set::find(&sight, &mut findings);
    }
    strike(view, findings.struck(), position)?;

    for view in position.clues_of(line).map(View::of) {
        let (sight, mut findings) = (position.sight(view), Findings::without_reasons());
        for tactic in TACTICS.iter().take_while(|tactic| tactic.rule.grade() <= grade) {
            let has_clues = match tactic.scope {
                Scope::Clue => true,
                Scope::ClueAndFacing => sight.facing != 0,
                Scope::Line | Scope::Border | Scope::BothClues => false,
            };
            if has_clues && !matches!(tactic.rule, Rule::Order | Rule::Line) {
                (tactic.find)(&sight, &mut findings);
            }
        }
        strike(view, findings.struck(), position)?;
    }
    Ok(())
}

fn strike(view: View, struck: &Cells, position: &mut Position) -> Result<(), Broken> {
    let size = position.size();
    for (place, &values) in struck[..usize::from(size)].iter().enumerate() {
        let cell = view.cell(place, size);
        if (position.candidates(cell) - values).is_empty() {
            return Err(Broken);
        }
        position.strike(cell, values);
    }
    Ok(())
}
