//! The simplest next step: the best finding of the first technique that has any.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{House, Houses, Solution};
use crate::skyscrapers::rules::state::Technique;
use crate::skyscrapers::rules::state::{Contradiction, Deduction, Finder, Findings, Ladder};
use crate::skyscrapers::rules::state::{LineCells, LineEvidence, LineFinder, Position, Rule};

pub(crate) enum Next {
    Deduction(Deduction),
    Contradiction(Contradiction),
    /// The grid is full, or no technique does anything.
    Nothing,
}

pub(crate) struct Stepper {
    pub(crate) position: Position,
    ladder: Ladder,
    /// For each technique of the ladder, the houses in which it may still find something.
    unread: Vec<Houses>,
}

impl Stepper {
    pub(crate) fn new(position: Position, ladder: Ladder) -> Self {
        let unread = ladder.techniques().map(|_| position.houses()).collect();
        Self { position, ladder, unread }
    }

    /// Leaves it to the caller to apply the step.
    pub(crate) fn next(&mut self, control: &Control) -> Result<Next, Stopped> {
        control.check()?;
        let changed = self.position.take_changed();
        let position = &self.position;
        self.unread.iter_mut().for_each(|unread| *unread |= changed);
        if let Some(contradiction) = Contradiction::among(changed, position) {
            return Ok(Next::Contradiction(contradiction));
        }
        let mut patterns: Vec<Deduction> = Vec::new();
        for (technique, unread) in self.ladder.techniques().zip(&mut self.unread) {
            if patterns.first().is_some_and(|found| !competes(technique, found.rule)) {
                break;
            }
            let deduction = match &technique.finder {
                Finder::Cell(find) => position.narrow_cell().and_then(|cell| find(cell, position)),
                Finder::Line(finder) => {
                    let found = unread.iter().filter_map(|it| best_in_house(finder, it, position));
                    let found: Vec<LineFinding> = found.collect();
                    *unread = found.iter().map(|found| found.evidence.line.house).collect();
                    if let Some(best) = found.into_iter().min_by_key(|found| found.effort) {
                        return Ok(best.into_next(technique.rule, position));
                    }
                    None
                }
                Finder::Pattern { find, .. } => {
                    patterns.extend(find(position));
                    None
                }
                Finder::Trial { find, .. } => find(position, self.ladder, control)?,
                Finder::Opening(_) | Finder::Afterwards(_) | Finder::Solution(_) => None,
            };
            if let Some(deduction) = deduction {
                return Ok(Next::Deduction(deduction));
            }
        }
        let best = patterns.into_iter().min_by_key(|found| found.uses(position).houses.len());
        Ok(best.map_or(Next::Nothing, Next::Deduction))
    }

    /// The step to take when [`Stepper::next`] has none, unless the grid is full.
    pub(crate) fn last_resort(&self, solution: &Solution) -> Option<Deduction> {
        self.ladder.techniques().find_map(|technique| match technique.finder {
            Finder::Solution(find) => find(&self.position, solution),
            _ => None,
        })
    }
}

/// Whether the technique may still be preferred to a pattern that has been found for this rule.
fn competes(technique: &Technique, rule: &Rule) -> bool {
    matches!(technique.finder, Finder::Pattern { .. }) && technique.rule.grade == rule.grade
}

/// The simplest step that this house gives by itself.
pub(crate) fn simplest_in_house(house: House, position: &Position, ladder: Ladder) -> Next {
    let found = ladder.techniques().find_map(|technique| match &technique.finder {
        Finder::Cell(find) => {
            position.cells_of(house).find_map(|cell| find(cell, position)).map(Next::Deduction)
        }
        Finder::Line(finder) => {
            best_in_house(finder, house, position).map(|it| it.into_next(technique.rule, position))
        }
        _ => None,
    });
    found.unwrap_or(Next::Nothing)
}

struct LineFinding {
    evidence: LineEvidence,
    left: LineCells,
    /// Among the findings of one technique, the lowest is the easiest to follow or the most useful.
    effort: u64,
}

fn best_in_house(
    finder: &'static LineFinder,
    house: House,
    position: &Position,
) -> Option<LineFinding> {
    let found = finder.lines(house, position).flat_map(|line| {
        let state = finder.read(line, position);
        Findings::of(finder.find, &state).map(move |finding| {
            let mut cells = finding.left.iter().zip(state.cells);
            let fills = cells.any(|(&left, had)| left != had && left.len() == 1);
            LineFinding {
                evidence: LineEvidence { finder, line, reason: finding.reason },
                left: finding.left,
                effort: finding.reason.effort.unwrap_or(u64::from(!fills)),
            }
        })
    });
    found.min_by_key(|found| found.effort)
}

impl LineFinding {
    fn into_next(self, rule: &'static Rule, position: &Position) -> Next {
        let left = &self.left[..usize::from(position.size())];
        if let Some(place) = left.iter().position(|left| left.is_empty()) {
            let cell = position.cell_at(place, self.evidence.line);
            return Next::Contradiction(Contradiction::RuledOut(self.evidence, cell));
        }
        Next::Deduction(self.evidence.narrowing(rule, &self.left, position))
    }
}
