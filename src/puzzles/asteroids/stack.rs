//! The stack method, step by step.
//!
//! A copy of the stack for each step would take quadratic memory. But what lies under an asteroid
//! never changes while it is on the stack, so a step keeps only its top, and all share the links.

use super::Asteroids;
use super::run::{Fates, MOST_NAMED, NEVER, RowRun, signed};
use super::solve::{StackMove, run_stack};
use super::write_log::WriteLog;
use super::{figure, layout, outline, picture, print};
use crate::code::Listed;
use crate::engine::{Heading, Message, Moment, Outcome, Outline, Pace, Stops, Trace, msg};
use crate::scene::{Illustrated, Lens, PrintRoom, Rect, Scene, Stage};

/// How many steps wait to be read. Later ones say the same of other numbers.
const STEPS_READ: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct StackStep {
    pub(super) action: StackMove,
    /// The index of the asteroid in hand.
    pub(super) index: u32,
    /// The top of the stack before the step, or [`NEVER`].
    top: u32,
    pub(super) depth: u32,
    /// How many pushes came before the step.
    pub(super) pushes: u32,
}

pub(super) struct Stacking {
    pub(super) steps: Vec<StackStep>,
    /// For each asteroid that is pushed, the one under it. Any step's stack is read from its top.
    under: Vec<u32>,
    /// Which steps pushed an asteroid to each place of the stack, counted from its bottom.
    pub(super) pushed: WriteLog,
    /// The greatest depth of the stack before a step.
    pub(super) deepest: usize,
    fates: Fates,
    outline: Outline,
    first_number: usize,
}

impl StackMove {
    pub(super) const ALL: [Self; 4] = [Self::Push, Self::Pop, Self::Drop, Self::Both];

    pub(super) fn title(self) -> Message {
        msg!(["rocks-push", "rocks-pop", "rocks-drop", "rocks-both"][self as usize])
    }
}

impl Stacking {
    pub(super) fn of(row: &Asteroids) -> Self {
        let mut steps = Vec::new();
        let mut under = vec![NEVER; row.len()];
        let mut ends = vec![NEVER; row.len()];
        let mut pushes = 0;
        run_stack(row.values(), |action, index, stack| {
            let top = stack.last().copied().unwrap_or(NEVER);
            let number = steps.len() as u32;
            under[index] = top;
            if matches!(action, StackMove::Drop | StackMove::Both) {
                ends[index] = number;
            }
            if matches!(action, StackMove::Pop | StackMove::Both) {
                ends[top as usize] = number;
            }
            let depth = stack.len() as u32;
            steps.push(StackStep { action, index: index as u32, top, depth, pushes });
            pushes += u32::from(action == StackMove::Push);
        });
        let deepest = steps.iter().map(|step| step.depth as usize).max().unwrap_or(0);
        let outline = outline_of(row, &steps);
        let place =
            |step: &StackStep| (step.action == StackMove::Push).then_some(step.depth as usize);
        let pushed = WriteLog::new(deepest + 1, steps.len(), &|number| place(&steps[number]));
        Self {
            steps,
            under,
            pushed,
            deepest,
            outline,
            fates: Fates::new(row, ends),
            first_number: 1,
        }
    }

    /// The stack before the step, from its top down.
    pub(super) fn stack(&self, step: StackStep) -> impl Iterator<Item = usize> {
        let present = |index: u32| (index != NEVER).then_some(index as usize);
        std::iter::successors(present(step.top), move |&index| present(self.under[index]))
    }

    /// The values on the stack after `steps` steps, from the bottom, if they are few.
    pub(super) fn short_stack(&self, steps: usize) -> Option<Vec<i32>> {
        let Some(&step) = self.steps.get(steps) else {
            return Some(self.fates.survivors.values())
                .filter(|it| it.len() <= MOST_NAMED)
                .map(Vec::from);
        };
        (step.depth as usize <= MOST_NAMED).then(|| {
            let mut values = Vec::from_iter(self.stack(step).map(|at| self.fates.row.values()[at]));
            values.reverse();
            values
        })
    }

    /// The values in hand and on top of the stack.
    fn pair(&self, step: StackStep) -> (i32, Option<i32>) {
        let values = self.fates.row.values();
        (values[step.index as usize], self.stack(step).next().map(|top| values[top]))
    }

    /// What the drill asks before this step.
    pub(super) fn question(&self, index: usize) -> Message {
        match self.pair(self.steps[index]) {
            (value, Some(top)) => msg!("rocks-question", value = signed(value), top = signed(top)),
            (value, None) => msg!("rocks-question-empty", value = signed(value)),
        }
    }
}

fn outline_of(row: &Asteroids, steps: &[StackStep]) -> Outline {
    let collides = |step: &StackStep| step.action != StackMove::Push;
    let first = steps.iter().position(collides).unwrap_or(steps.len());
    let after_last = steps.iter().rposition(collides).map_or(steps.len(), |last| last + 1);
    let starts = [
        (0, msg!("rocks-chapter-piling")),
        (first, msg!("rocks-chapter-collisions")),
        (after_last, msg!("rocks-chapter-clear")),
    ];
    let collisions = steps.iter().enumerate().filter(|(_, step)| collides(step));
    outline::of_run(row, steps.len(), starts, collisions.map(|(at, it)| (at, [it.top, it.index])))
}

impl Trace for Stacking {
    fn outline(&self) -> Outline {
        self.outline.clone()
    }

    fn len(&self) -> usize {
        self.steps.len()
    }

    fn heading(&self, index: usize) -> Heading {
        let step = self.steps[index];
        let rule = ["push", "pop", "drop", "both"][step.action as usize];
        let (value, top) = self.pair(step);
        let place = match top.filter(|_| step.action != StackMove::Push) {
            Some(top) => format!("{} → ← {}", signed(top), signed(value)),
            None if value > 0 => format!("{} →", signed(value)),
            None => format!("← {}", signed(value)),
        };
        Heading { rule, title: step.action.title(), place }
    }

    fn sentence(&self, index: usize) -> Message {
        let step = self.steps[index];
        let (value, top) = self.pair(step);
        let id = match (step.action, top) {
            (StackMove::Push, None) => "rocks-why-empty",
            (StackMove::Push, Some(..0)) if value > 0 => "rocks-why-apart",
            (StackMove::Push, _) => "rocks-why-same-way",
            (StackMove::Pop, _) => "rocks-why-pop",
            (StackMove::Drop, _) => "rocks-why-drop",
            (StackMove::Both, _) => "rocks-why-both",
        };
        msg!(id, value = signed(value), top = signed(top.unwrap_or(0)))
    }

    fn opening(&self) -> Message {
        msg!("rocks-stack-opening")
    }

    fn outcome(&self) -> Outcome {
        self.fates.outcome(Some(msg!("rocks-linear")))
    }

    fn answer(&self) -> Option<String> {
        Some(self.fates.answer())
    }

    fn stops(&self) -> Option<Stops> {
        Some(self.fates.stops())
    }

    /// The first step in which the asteroid at `index` is in hand.
    fn step_of_stop(&self, index: usize) -> usize {
        self.steps.partition_point(|step| (step.index as usize) < index)
    }

    fn weight(&self, index: usize) -> f32 {
        match self.steps[index].action {
            StackMove::Push => 0.1,
            StackMove::Pop | StackMove::Drop => 0.6,
            StackMove::Both => 1.0,
        }
    }

    fn pace(&self, index: usize) -> Pace {
        let is_push = self.steps[index].action == StackMove::Push;
        let rest = if index < STEPS_READ { self.reading_time(index) } else { 0.6 };
        Pace { motion: if is_push { 0.8 } else { 1.1 }, rest }
    }
}

impl Illustrated for Stacking {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.draw(moment, stage)
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        let step = self.steps[moment.step()?];
        figure::pair(&self.fates.row, self.stack(step).next(), step.index as usize, stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        picture::still(&self.fates.survivors, stage)
    }

    fn printed_result(&self, room: PrintRoom) -> Scene {
        print::row(self.fates.survivors.values(), room)
    }

    /// The stack that a collision leaves.
    fn printed_step(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        let next =
            *self.steps.get(index + 1).filter(|_| self.steps[index].action != StackMove::Push)?;
        let mut stack = Vec::from_iter(self.stack(next).map(|at| self.fates.row.values()[at]));
        stack.reverse();
        print::short_row(&stack, room)
    }

    fn code(&self) -> Option<&dyn Listed> {
        Some(self)
    }

    fn count_from_zero(&mut self, is_on: bool) {
        self.first_number = usize::from(!is_on);
    }
}

impl RowRun for Stacking {
    fn fates(&self) -> &Fates {
        &self.fates
    }

    fn lens(&self, moment: Moment, stage: &Stage) -> Lens {
        let index =
            |begun: usize| begun.checked_sub(1).map_or(0.0, |step| self.steps[step].index.into());
        let [from, to] = [moment.begun.saturating_sub(1), moment.begun].map(index);
        let focus = emath::lerp(from..=to, f64::from(moment.eased())) + 0.5;
        layout::strip_lens(self.fates.row.len(), focus, stage)
    }

    fn first_number(&self) -> usize {
        self.first_number
    }

    fn place(&self, index: usize, moment: Moment, stage: &Stage) -> Rect {
        self.lens(moment, stage).cell_rect([index, 0])
    }
}
