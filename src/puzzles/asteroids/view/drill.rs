//! The drill: the player makes each step of the stack method.

use egui::{Modifiers, Ui};

use super::super::Asteroids;
use super::super::guess::{DRILL_SLIPS, DRILL_STEP};
use super::super::solve::StackMove;
use super::super::stack::Stacking;
use crate::contract::view::{self, ViewContext};
use crate::engine::{Message, Moment, Tone, Trace, msg};
use crate::ui::keys::{Press, Queue};
use crate::ui::{arrange, palette, say, text, tr, widgets};

#[derive(Default)]
pub(super) struct Drill {
    answers: Queue<StackMove>,
    feedback: Option<(Tone, Message)>,
}

fn done(run: &Stacking, tab: &ViewContext<Asteroids>) -> usize {
    (tab.progress.sheet.get(DRILL_STEP) as usize).min(run.len())
}

impl Drill {
    /// The very start of the step that is asked about, or the end of the run.
    pub(super) fn moment(run: &Stacking, tab: &ViewContext<Asteroids>) -> Moment {
        match done(run, tab) {
            all if all == run.len() => Moment::after(all),
            done => Moment { begun: done + 1, phase: 0.0 },
        }
    }

    /// Gives away the step that is asked about.
    pub(super) fn tell(&mut self, run: &Stacking, tab: &ViewContext<Asteroids>) {
        let step = done(run, tab);
        self.feedback = (step < run.len()).then(|| (Tone::Doubtful, run.sentence(step)));
    }

    pub(super) fn panel(&self, ui: &mut Ui, run: &Stacking, tab: &ViewContext<Asteroids>) {
        let (step, slips) = (done(run, tab), tab.progress.sheet.get(DRILL_SLIPS));
        widgets::card(ui, |ui| {
            let score = tr!("rocks-drill-score", done = step, total = run.len(), slips = slips);
            text::caption(ui, &score, palette().accent);
            text::announced(
                ui,
                say(&if step < run.len() { run.question(step) } else { run.outcome().closing }),
            );
        });
        if let Some((tone, words)) = &self.feedback {
            text::verdict(ui, *tone, words);
        }
    }

    pub(super) fn tray(&mut self, ui: &mut Ui, run: &Stacking, tab: &mut ViewContext<Asteroids>) {
        let step = done(run, tab);
        arrange::tray(ui, |ui| {
            for (number, action) in (1..).zip(StackMove::ALL) {
                let button =
                    widgets::button(say(&action.title())).shortcut_text(format!("{number}"));
                if ui
                    .add_enabled(step < run.len(), button)
                    .accessible_name(say(&action.title()))
                    .clicked()
                {
                    self.answers.push(action);
                }
            }
        });
        let by_digit = |press: Press| {
            let index =
                press.digit.filter(|_| press.modifiers == Modifiers::NONE)?.checked_sub(1)?;
            StackMove::ALL.get(usize::from(index)).copied()
        };
        let Some(answer) = self.answers.next(ui.ctx(), by_digit).filter(|_| step < run.len())
        else {
            return;
        };
        if answer == run.steps[step].action {
            self.feedback = Some((Tone::Good, run.sentence(step)));
            tab.write(vec![(DRILL_STEP, step as u32 + 1)], false);
            tab.actions.extend((step + 1 == run.len()).then_some(view::Action::Won));
        } else {
            let is_alone = run.steps[step].depth == 0;
            let words = msg!("rocks-drill-wrong", action = answer.title(), is_alone = is_alone);
            self.feedback = Some((Tone::Bad, words));
            tab.write(
                vec![(DRILL_SLIPS, tab.progress.sheet.get(DRILL_SLIPS).saturating_add(1))],
                false,
            );
        }
    }
}
