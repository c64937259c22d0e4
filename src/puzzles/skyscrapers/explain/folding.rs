//! An explanation for watching, in which the steps that only write down the obvious take little room.

use super::{Explanation, Step};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Houses, words};
use crate::skyscrapers::rules::{Deduction, Effect, Evidence, Inside, Passage, Position, Uses};
use crate::skyscrapers::rules::{last_place, single, tick_off};

/// Singles one after another, with the tick-offs among them.
#[derive(Debug)]
pub(super) struct Singles(pub(super) Vec<Deduction>);

fn is_tick(step: &Step) -> bool {
    *step.kind() == tick_off::RULE
}

fn is_single(step: &Step) -> bool {
    [&single::RULE, &last_place::RULE].contains(&step.kind())
}

impl Explanation {
    /// A shorter explanation, in which a run of singles is one step that unfolds, and a tick-off
    /// joins the step before it.
    pub(crate) fn folded(&self) -> Self {
        let mut steps: Vec<Step> = Vec::new();
        let mut rest = self.steps.as_slice();
        while let [first, after @ ..] = rest {
            let run = rest.iter().take_while(|step| is_single(step) || is_tick(step)).count();
            let (run, after_run) = rest.split_at(run);
            rest = match steps.last_mut() {
                Some(last) if is_tick(first) => {
                    last.ticks.push(first.deduction.clone());
                    after
                }
                _ if run.iter().filter(|step| is_single(step)).count() > 1 => {
                    steps.push(Singles::step(run, &first.before));
                    after_run
                }
                _ => {
                    steps.push(first.clone());
                    after
                }
            };
        }
        Self { steps, ..self.clone() }
    }
}

impl Singles {
    fn step(run: &[Step], before: &Position) -> Step {
        let effect = Effect {
            placed: run.iter().flat_map(Step::placed).copied().collect(),
            ticked: run.iter().flat_map(Step::ticked).copied().collect(),
            ..Effect::default()
        };
        let singles = Self(run.iter().map(|step| step.deduction.clone()).collect());
        Step::new(Deduction::new(&single::RULE, singles, effect), before.clone())
    }
}

impl Evidence for Singles {
    fn holds(&self, _: &Effect, position: &Position) -> bool {
        let mut position = position.clone();
        self.0.iter().all(|deduction| {
            let holds = deduction.holds(&position);
            deduction.apply(&mut position);
            holds
        })
    }

    /// No houses and no clues: lighting every house of a run would point nowhere.
    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Houses::NONE.into()
    }

    fn title(&self, _: &Position) -> Option<Message> {
        let count = self.0.iter().map(|deduction| deduction.effect.placed.len()).sum::<usize>();
        Some(msg!("singles-title", count = count))
    }

    fn passages(&self, effect: &Effect, _: &Position) -> Vec<Passage> {
        let claims = Argument::all_of(effect.placed.iter().map(|&it| words::claim(it, true)));
        Passage::only(msg!("why-singles", claims = claims, ticks = effect.ticked.len()))
    }

    fn inside(&self, effect: &Effect, _: &Position) -> Option<Inside> {
        Some(Inside {
            opening: msg!("singles-opening"),
            steps: self.0.clone(),
            closing: msg!("singles-closing", count = effect.placed.len()),
            supposes: false,
            repeats: false,
        })
    }
}
