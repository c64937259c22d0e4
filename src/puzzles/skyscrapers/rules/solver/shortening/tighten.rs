//! Makes a list of steps shorter to read, one change at a time.
//!
//! A change leaves a step out, or makes one step of two in the same house. The steps after it are
//! checked again, and one that no longer holds may get another reason. The change stays if there is
//! then less to read.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::Houses;
use crate::skyscrapers::rules::state::{Deduction, Effect, Finder, Grade, Ladder, Position};

/// How many later steps may get another reason for the sake of one change.
const MOST_REPAIRS: usize = 2;
/// How many steps may be checked again in all. Only the largest grids come to it.
const MOST_CHECKS: usize = 1_000_000;

/// What the steps must come to.
#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// The steps must fill every cell that they fill now.
    Cells,
    /// The last step is a contradiction. The function finds another where that no longer holds.
    Contradiction(&'a dyn Fn(&Position) -> Option<Deduction>),
}

struct Tightener<'a> {
    steps: Vec<Deduction>,
    /// The position before each step, and after the last.
    positions: Vec<Position>,
    goal: Goal<'a>,
    ladder: Ladder,
    checks: usize,
}

pub(crate) fn tighten(
    start: &Position,
    steps: Vec<Deduction>,
    goal: Goal,
    ladder: Ladder,
    control: &Control,
) -> Result<Vec<Deduction>, Stopped> {
    let mut list =
        Tightener { steps: Vec::new(), positions: vec![start.clone()], goal, ladder, checks: 0 };
    list.replace_from(0, steps);
    for change in [Tightener::merge, Tightener::leave_out] {
        for index in (0..list.steps.len()).rev() {
            control.check()?;
            while index < list.steps.len() && list.checks < MOST_CHECKS && change(&mut list, index)
            {
            }
        }
    }
    Ok(list.steps)
}

impl Tightener<'_> {
    fn replace_from(&mut self, index: usize, steps: Vec<Deduction>) {
        self.steps.truncate(index);
        self.positions.truncate(index + 1);
        for step in steps {
            let mut position = self.positions[self.steps.len()].clone();
            step.apply(&mut position);
            self.positions.push(position);
            self.steps.push(step);
        }
    }

    fn leave_out(&mut self, index: usize) -> bool {
        let step = &self.steps[index];
        let is_spare = match self.goal {
            Goal::Cells => step.effect.placed.is_empty(),
            Goal::Contradiction(_) => !step.is_contradiction(),
        };
        is_spare && self.try_from(index, self.steps[index + 1..].to_vec())
    }

    /// Makes one step of this and a later one, in the place of either.
    fn merge(&mut self, index: usize) -> bool {
        let first = self.steps[index].clone();
        let houses = self.houses_of(&first.effect);
        for later in index + 1..self.steps.len() {
            let second = &self.steps[later];
            let shares_house = houses.meets(self.houses_of(&second.effect));
            if first.effect.removed.is_empty() || second.effect.is_empty() || !shares_house {
                continue;
            }
            let (both, second) = (first.effect.and(&second.effect), second.clone());
            self.checks += self.steps.len() - index;
            for place in [0, later - index - 1] {
                let mut rest = self.steps[index + 1..].to_vec();
                rest.remove(later - index - 1);
                let mut position = self.positions[index].clone();
                rest[..place].iter().for_each(|step| step.apply(&mut position));
                let widened = [&second, &first].into_iter().find_map(|step| {
                    let wider =
                        Deduction { effect: both.clone(), ..step.clone() }.remaining(&position)?;
                    wider.evidence.says(&wider.effect, &position).then_some(wider)
                });
                let is_hard = first.rule.grade.max(second.rule.grade) == Grade::Hard;
                let Some(merged) =
                    widened.or_else(|| is_hard.then(|| self.reason_for(&both, &position))?)
                else {
                    continue;
                };
                rest.insert(place, merged);
                if self.try_from(index, rest) {
                    return true;
                }
            }
        }
        false
    }

    /// Puts these steps in place of all from `index` on, if they reach the goal with less to read.
    fn try_from(&mut self, index: usize, steps: Vec<Deduction>) -> bool {
        let effort = |steps: &[Deduction]| steps.iter().map(Deduction::effort).sum::<usize>();
        let (mut position, mut checked) = (self.positions[index].clone(), Vec::new());
        let mut repairs = MOST_REPAIRS;
        for step in steps {
            self.checks += 1;
            let is_last = step.is_contradiction();
            let Some(step) = (if is_last { Some(step) } else { step.remaining(&position) }) else {
                continue;
            };
            let step = match self.goal {
                _ if step.holds(&position) && !step.is_idle(&position) => Some(step),
                _ if repairs == 0 => None,
                Goal::Contradiction(find) if is_last => find(&position),
                _ => {
                    repairs -= 1;
                    self.reason_for(&step.effect, &position)
                }
            };
            let Some(step) = step else { return false };
            step.apply(&mut position);
            checked.push(step);
        }
        let is_shorter = effort(&checked) < effort(&self.steps[index..]);
        if is_shorter {
            self.replace_from(index, checked);
        }
        is_shorter
    }

    /// The houses that hold every cell which the effect changes.
    fn houses_of(&self, effect: &Effect) -> Houses {
        let start = &self.positions[0];
        effect.cells().fold(start.houses(), |all, cell| all & start.houses_through(cell))
    }

    /// The simplest step in one house that has this effect.
    fn reason_for(&self, effect: &Effect, position: &Position) -> Option<Deduction> {
        let (effect, houses) = (effect.remaining(position), self.houses_of(effect));
        let mut has_argued = false;
        self.ladder.techniques().find_map(|technique| match technique.finder {
            Finder::Cell(find) => {
                find(effect.cells().next()?, position).filter(|it| it.effect == effect)
            }
            Finder::Line(_) => {
                let offers = houses.iter().flat_map(|house| technique.offers_in(house, position));
                let mut steps = offers.map(|it| it.deduction).filter(|it| !it.is_contradiction());
                let step = steps.find(|step| step.evidence.says(&effect, position))?;
                Some(Deduction { effect: effect.clone(), ..step })
            }
            Finder::Argued { proving, .. } if !std::mem::replace(&mut has_argued, true) => {
                let steps = houses.iter().filter_map(|house| proving(&effect, house, position));
                steps.min_by_key(Deduction::effort)
            }
            _ => None,
        })
    }
}
