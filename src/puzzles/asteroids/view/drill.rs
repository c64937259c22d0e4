//! The drill: the player makes each step of the stack method.

use egui::{Modifiers, Rect, Ui, Vec2, vec2};

use super::super::Asteroids;
use super::super::guess::DRILL_SLOTS;
use super::super::solve::StackMove;
use super::super::stack::Stacking;
use super::super::stack_scene::ARRIVED;
use crate::contract::view::ViewContext;
use crate::engine::{Moment, Trace, msg};
use crate::puzzles::drill::Drill;
use crate::ui::arrange::within;
use crate::ui::keys::{Press, Queue};
use crate::ui::tokens::{GAP, REASON};
use crate::ui::{say, text, widgets};

/// The least width in which the four answers stand in one row.
const ONE_ROW: f32 = 400.0;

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

    pub(super) fn panel(&self, ui: &mut Ui, run: &Stacking, tab: &ViewContext<Asteroids>) {
        let ask = |ui: &mut Ui, step| {
            _ = text::announced(ui, text::bold(say(&run.question(step))).size(REASON))
        };
        self.drill.panel(ui, run, None, ask, tab);
    }

    /// Draws the four answers in `place`, and takes the next from them or from the keyboard.
    pub(super) fn keys(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        run: &Stacking,
        tab: &mut ViewContext<Asteroids>,
    ) {
        let asked = self.drill.asked(run, tab);
        let columns = if place.width() >= ONE_ROW { 4 } else { 2 };
        let gap = Vec2::splat(if columns == 2 && place.height() < 80.0 { 2.0 } else { GAP });
        let pitch = (place.size() + gap) / vec2(columns as f32, (4 / columns) as f32);
        for (index, action) in StackMove::ALL.into_iter().enumerate() {
            let corner =
                place.min + pitch * vec2((index % columns) as f32, (index / columns) as f32);
            let (rect, key) = (Rect::from_min_size(corner, pitch - gap), (index + 1).to_string());
            let title = say(&action.title());
            let label = if columns == 2 { format!("{key} · {title}") } else { title.clone() };
            let button = widgets::button(label).named(title).keys(&key).sized(rect.size());
            if within(ui, &key, rect, |ui| ui.add(button.enabled(asked.is_some())).clicked()) {
                self.answers.push(action);
            }
        }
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
