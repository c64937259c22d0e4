//! "What else is there?": the steps that can be made now, by rule.

use egui::{ScrollArea, Ui};

use super::walk::Walk;
use super::{CardEvent, close_button};
use crate::contract::view::ViewContext;
use crate::engine::Message;
use crate::skyscrapers::explain::Step;
use crate::skyscrapers::model::Skyscrapers;
use crate::ui::{FigureRoom, say, text, tr, widgets};

const ROW_HEIGHT: f32 = 24.0;
/// The height of the list while a step is explained under it.
const LIST_HEIGHT: f32 = 130.0;

pub(super) struct OptionsCard {
    /// The steps with their summaries. Steps of one rule stand together.
    steps: Vec<(Step, Message)>,
    chosen: Option<(usize, Box<Walk>)>,
    has_moved: bool,
}

impl OptionsCard {
    pub(super) fn new(steps: Vec<Step>) -> Self {
        let summed_up = |step: Step| {
            let summary = step.summary();
            (step, summary)
        };
        Self { steps: steps.into_iter().map(summed_up).collect(), chosen: None, has_moved: false }
    }

    pub(super) fn walk(&mut self) -> Option<&mut Walk> {
        self.chosen.as_mut().map(|(_, walk)| &mut **walk)
    }

    fn choose(&mut self, index: usize, puzzle: &Skyscrapers) {
        let (step, _) = &self.steps[index];
        self.chosen = Some((index, Box::new(Walk::of_step(step.clone(), puzzle))));
        self.has_moved = true;
    }

    pub(super) fn move_by(&mut self, rows: isize, puzzle: &Skyscrapers) {
        let next = self.chosen.as_ref().map_or(0, |(index, _)| index.saturating_add_signed(rows));
        self.choose(next.min(self.steps.len() - 1), puzzle);
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        let apply =
            widgets::primary(tr!("hint-apply")).keys("Enter").enabled(self.chosen.is_some());
        let clicked = widgets::advice_card(ui, vec![apply, close_button()], |ui, room| {
            text::announced(ui, tr!("options-count", count = self.steps.len()));
            let rest = room.page - 2.0 * room.bleed - (ui.cursor().top() - ui.min_rect().top());
            let height = if self.chosen.is_some() { LIST_HEIGHT } else { rest.max(LIST_HEIGHT) };
            let area = ScrollArea::vertical().id_salt("options").max_height(height.floor());
            if let Some(index) =
                area.min_scrolled_height(height.floor()).show(ui, |ui| self.list(ui)).inner
            {
                self.choose(index, tab.puzzle);
            }
            if let Some(walk) = self.walk() {
                walk.show(ui, FigureRoom { is_first: false, ..room });
            }
        });
        if clicked? == 0 { Some(self.walk()?.applied(tab)) } else { Some(CardEvent::Close) }
    }

    /// Lists the steps by rule, and returns the index of the one that was clicked.
    fn list(&mut self, ui: &mut Ui) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let has_moved = std::mem::take(&mut self.has_moved);
        let (mut index, mut clicked) = (0, None);
        for group in self.steps.chunk_by(|(a, _), (b, _)| a.kind() == b.kind()) {
            let rule = group[0].0.kind();
            let heading = tr!("options-rule", title = rule.title(), grade = rule.grade.title());
            text::note(ui, &heading);
            for (_, summary) in group {
                let is_chosen = self.chosen.as_ref().is_some_and(|(chosen, _)| *chosen == index);
                let row = widgets::line_item(ui, ROW_HEIGHT, is_chosen, &say(summary), "");
                if is_chosen && has_moved {
                    row.scroll_to_me(None);
                }
                clicked = clicked.or(row.clicked().then_some(index));
                index += 1;
            }
        }
        clicked
    }
}
