//! The hard steps of a short way: built greedily, and then tried without each in turn.

use super::choices::{Choices, Taste};
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::Solution;
use crate::skyscrapers::rules::state::{Deduction, Effect, Ladder, Position};

/// The work after which no other plan is tried, and that after which the first is filtered no
/// further.
const SEARCH_WORK: usize = 12_000;
const MOST_WORK: usize = 400_000;
/// How much longer than the best a plan may grow, since filtering may yet make it shorter.
const SLACK: usize = 100;

/// The tastes with which plans are built. The first two also mend a plan that has lost a step.
const TASTES: [Taste; 4] = [
    Taste { by_height: 5, likes_patterns: true, likes_cases: false },
    Taste { by_height: 0, likes_patterns: false, likes_cases: true },
    Taste { by_height: 20, likes_patterns: true, likes_cases: true },
    Taste { by_height: 5, likes_patterns: false, likes_cases: false },
];

/// Hard steps, each made once the plain rules are stuck.
#[derive(Clone)]
struct Plan {
    steps: Vec<Deduction>,
    /// The position before each step, and after the last.
    positions: Vec<Position>,
}

pub(super) struct Planner<'a> {
    choices: Choices<'a>,
    control: &'a Control,
    /// The most cells that any plan has filled, which is the progress that is reported.
    furthest: usize,
}

impl Plan {
    fn end(&self) -> &Position {
        &self.positions[self.steps.len()]
    }

    fn effort(&self) -> usize {
        self.steps.iter().map(Deduction::effort).sum()
    }

    fn before(&self, index: usize) -> Self {
        Self { steps: self.steps[..index].to_vec(), positions: self.positions[..=index].to_vec() }
    }
}

impl<'a> Planner<'a> {
    pub(super) fn new(ladder: Ladder, solution: &'a Solution, control: &'a Control) -> Self {
        Self { choices: Choices::new(ladder, solution, control), control, furthest: 0 }
    }

    /// The best plan found: of those built with each taste, and then of those that go another way
    /// at one of its steps.
    pub(super) fn plan(mut self, start: &Position) -> Result<Vec<Deduction>, Stopped> {
        let settled = self.choices.after(&Effect::default(), &start.all_changed());
        let mut best = Plan { steps: Vec::new(), positions: vec![settled] };
        self.finish(&mut best, TASTES[0], None, usize::MAX)?;
        best = self.filtered(best)?;
        for &taste in &TASTES[1..] {
            self.improve(best.before(0), taste, None, usize::MAX, &mut best)?;
        }
        for &taste in &TASTES[..2] {
            for index in (0..best.steps.len()).rev() {
                let Some(barred) = best.steps.get(index).cloned().filter(|_| self.may_search())
                else {
                    continue;
                };
                let plan = self.without(&best, index);
                self.improve(plan, taste, Some(&barred), best.effort() + SLACK, &mut best)?;
            }
        }
        Ok(best.steps)
    }

    fn may_search(&self) -> bool {
        self.choices.work < SEARCH_WORK
    }

    /// Finishes and filters the plan, and makes it the best if it is.
    fn improve(
        &mut self,
        mut plan: Plan,
        taste: Taste,
        barred: Option<&Deduction>,
        most_effort: usize,
        best: &mut Plan,
    ) -> Result<(), Stopped> {
        if self.may_search() && self.finish(&mut plan, taste, barred, most_effort)? {
            let plan = self.filtered(plan)?;
            if plan.effort() < best.effort() {
                *best = plan;
            }
        }
        Ok(())
    }

    fn push(&mut self, plan: &mut Plan, step: Deduction) {
        plan.positions.push(self.choices.after(&step.effect, plan.end()));
        plan.steps.push(step);
    }

    /// Adds the best step again and again. Returns whether the grid fills within `most_effort`.
    fn finish(
        &mut self,
        plan: &mut Plan,
        taste: Taste,
        barred: Option<&Deduction>,
        most_effort: usize,
    ) -> Result<bool, Stopped> {
        let is_barred = |step: &Deduction| barred.is_some_and(|it| it.effect == step.effect);
        while !plan.end().is_full() && plan.effort() < most_effort {
            let Some(step) = self.choices.best(plan.end(), taste, &is_barred)? else { break };
            self.push(plan, step);
            self.furthest = self.furthest.max(plan.end().placed_count());
            self.control.report(self.furthest, plan.end().cells().count());
        }
        Ok(plan.end().is_full())
    }

    /// The plan less every step that the rest can do without.
    fn filtered(&mut self, mut plan: Plan) -> Result<Plan, Stopped> {
        let mut index = plan.steps.len();
        while index > 0 && self.choices.work < MOST_WORK {
            self.control.check()?;
            index -= 1;
            let shorter = self.without(&plan, index);
            if shorter.end().is_full() {
                plan = shorter;
            }
        }
        Ok(plan)
    }

    /// The plan with a step left out, as far as it then goes. A step that no longer holds waits
    /// until it does.
    fn without(&mut self, plan: &Plan, index: usize) -> Plan {
        let (mut shorter, mut waiting) = (plan.before(index), plan.steps[index + 1..].to_vec());
        loop {
            let count = waiting.len();
            waiting.retain(|step| {
                let Some(step) = step.remaining(shorter.end()) else { return false };
                let holds = step.holds(shorter.end());
                if holds {
                    self.push(&mut shorter, step);
                }
                !holds
            });
            if waiting.len() == count {
                return shorter;
            }
        }
    }
}
