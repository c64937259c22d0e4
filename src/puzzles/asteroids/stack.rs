//! The stack method, step by step.

use super::Asteroids;
use super::run::{Fates, NEVER, Run, signed};
use super::solve::{Action, run_stack};
use super::{picture, stack_scene};
use crate::engine::{Heading, Message, Moment, Outcome, Pace, Trace, msg};
use crate::scene::{Illustrated, Lens, Rect, Scene, Stage};

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) action: Action,
    /// The asteroid in hand.
    pub(super) index: u32,
    /// The top of the stack before the step, or [`NEVER`].
    top: u32,
    pub(super) depth: u32,
}

pub(super) struct Stacking {
    pub(super) steps: Vec<Step>,
    /// For each asteroid that is pushed, the one under it. Any step's stack is read from its top.
    under: Vec<u32>,
    fates: Fates,
}

impl Action {
    pub(super) const ALL: [Self; 4] = [Self::Push, Self::Pop, Self::Drop, Self::Both];

    pub(super) fn title(self) -> Message {
        msg!(["rocks-push", "rocks-pop", "rocks-drop", "rocks-both"][self as usize])
    }
}

impl Stacking {
    pub(super) fn of(row: &Asteroids) -> Self {
        let (mut steps, mut under, mut ends) =
            (Vec::new(), vec![NEVER; row.len()], vec![NEVER; row.len()]);
        run_stack(row.values(), |action, index, stack| {
            let (top, number) = (stack.last().copied().unwrap_or(NEVER), steps.len() as u32);
            under[index] = top;
            if matches!(action, Action::Drop | Action::Both) {
                ends[index] = number;
            }
            if matches!(action, Action::Pop | Action::Both) {
                ends[top as usize] = number;
            }
            steps.push(Step { action, index: index as u32, top, depth: stack.len() as u32 });
        });
        Self { steps, under, fates: Fates::new(row, ends) }
    }

    /// The stack before the step, from its top down.
    pub(super) fn stack(&self, step: Step) -> impl Iterator<Item = usize> {
        let present = |index: u32| (index != NEVER).then_some(index as usize);
        std::iter::successors(present(step.top), move |&index| present(self.under[index]))
    }

    /// The values in hand and on top of the stack.
    fn pair(&self, step: Step) -> (i32, Option<i32>) {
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

impl Trace for Stacking {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn heading(&self, index: usize) -> Heading {
        let step = self.steps[index];
        let rule = ["push", "pop", "drop", "both"][step.action as usize];
        Heading { rule, title: step.action.title(), place: signed(self.pair(step).0) }
    }

    fn sentence(&self, index: usize) -> Message {
        let step = self.steps[index];
        let (value, top) = self.pair(step);
        let id = match (step.action, top) {
            (Action::Push, None) => "rocks-why-empty",
            (Action::Push, Some(..0)) if value > 0 => "rocks-why-apart",
            (Action::Push, _) => "rocks-why-same-way",
            (Action::Pop, _) => "rocks-why-pop",
            (Action::Drop, _) => "rocks-why-drop",
            (Action::Both, _) => "rocks-why-both",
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

    fn pace(&self, _: usize) -> Pace {
        Pace { motion: 0.3, rest: 1.1 }
    }
}

impl Illustrated for Stacking {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.draw(moment, stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        picture::still(&self.fates.survivors, stage)
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        let line = moment.step().map(|index| match self.steps[index].action {
            Action::Pop => 2,
            Action::Both => 3,
            Action::Drop => 4,
            Action::Push => 5,
        });
        Some(Scene::listing(&msg!("rocks-stack-code"), line, stage))
    }
}

impl Run for Stacking {
    fn fates(&self) -> &Fates {
        &self.fates
    }

    fn lens(&self, moment: Moment, stage: &Stage) -> Lens {
        let index =
            |begun: usize| begun.checked_sub(1).map_or(0.0, |step| self.steps[step].index.into());
        let [from, to] = [moment.begun.saturating_sub(1), moment.begun].map(index);
        let focus = emath::lerp(from..=to, f64::from(moment.eased())) + 0.5;
        picture::lens(self.fates.row.len(), focus, stack_scene::strips(stage)[0], stage)
    }

    fn place(&self, index: usize, moment: Moment, stage: &Stage) -> Rect {
        self.lens(moment, stage).cell_rect([index, 0])
    }
}
