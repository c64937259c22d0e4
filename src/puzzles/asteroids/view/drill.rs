//! The drill: the player makes each step of the stack method.

use egui::{Modifiers, Ui};

use super::super::Asteroids;
use super::super::guess::DRILL_SLOTS;
use super::super::solve::StackMove;
use super::super::stack::Stacking;
use super::super::stack_scene::ARRIVED;
use crate::contract::view::ViewContext;
use crate::engine::{Moment, Trace, msg};
use crate::puzzles::drill::Drill;
use crate::ui::keys::{Press, Queue};
use crate::ui::{arrange, say, widgets};

pub(super) struct StackDrill {
    pub(super) drill: Drill,
    answers: Queue<StackMove>,
}

impl StackDrill {
    pub(super) fn new() -> Self {
        Self { drill: Drill::new(DRILL_SLOTS), answers: Queue::default() }
    }

    /// The step that is asked about before it shows its end, or the end of the run.
    pub(super) fn moment(&self, run: &Stacking, tab: &ViewContext<Asteroids>) -> Moment {
        let start = |step| Moment { begun: step + 1, phase: ARRIVED };
        self.drill.asked(run, tab).map_or(Moment::after(run.len()), start)
    }

    pub(super) fn tray(&mut self, ui: &mut Ui, run: &Stacking, tab: &mut ViewContext<Asteroids>) {
        let asked = self.drill.asked(run, tab);
        arrange::tray(ui, |ui| {
            for (number, action) in (1..).zip(StackMove::ALL) {
                let title = say(&action.title());
                let button = widgets::button(&title).shortcut_text(format!("{number}"));
                if ui.add_enabled(asked.is_some(), button).accessible_name(title).clicked() {
                    self.answers.push(action);
                }
            }
        });
        let by_digit = |press: Press| {
            let index =
                press.digit.filter(|_| press.modifiers == Modifiers::NONE)?.checked_sub(1)?;
            StackMove::ALL.get(usize::from(index)).copied()
        };
        if let Some((answer, step)) = self.answers.next(ui.ctx(), by_digit).zip(asked) {
            let step = run.steps[step];
            let objection =
                msg!("rocks-drill-wrong", action = answer.title(), is_alone = step.depth == 0);
            self.drill.answer((answer != step.action).then_some(objection), run, tab);
        }
    }
}
