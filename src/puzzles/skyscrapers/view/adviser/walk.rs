//! Some steps, walked through both ways and unfolded as in Watch.

use egui::{ScrollArea, Ui};

use super::{CardEvent, close_button};
use crate::contract::view::ViewContext;
use crate::engine::{Moment, Trace};
use crate::scene::{Icon, Illustrated};
use crate::skyscrapers::explain::{Explanation, Step};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::view::input::Input;
use crate::ui::{FigureRoom, explained, say, solver_panel, text, tr, widgets};

const ROW_HEIGHT: f32 = 24.0;
const MOST_ROWS: usize = 5;

#[derive(Clone)]
pub(crate) struct Walk {
    outer: Level,
    /// The steps that are unfolded, the innermost last.
    inner: Vec<Level>,
    /// Whether the walk is a single step, such as a hint, which needs no words before or after it.
    is_one_step: bool,
}

#[derive(Clone)]
struct Level {
    steps: Explanation,
    shown: usize,
    /// The step that the list last scrolled to.
    scrolled_to: Option<usize>,
}

impl Level {
    fn new(steps: Explanation) -> Self {
        Self { steps, shown: 0, scrolled_to: None }
    }

    fn step(&self) -> &Step {
        &self.steps.steps()[self.shown]
    }
}

impl Walk {
    pub(crate) fn through(steps: Explanation) -> Self {
        Self { outer: Level::new(steps), inner: Vec::new(), is_one_step: false }
    }

    pub(crate) fn of_step(step: Step, puzzle: &Skyscrapers) -> Self {
        Self { is_one_step: true, ..Self::through(Explanation::of_step(step, puzzle)) }
    }

    fn level(&mut self) -> &mut Level {
        self.inner.last_mut().unwrap_or(&mut self.outer)
    }

    pub(crate) fn picture<'a>(&mut self, puzzle: &'a Skyscrapers) -> Picture<'a> {
        let level = self.level();
        let mut picture = level.steps.picture_of(puzzle, Moment::after(level.shown + 1));
        level.step().reopen_filled(&mut picture);
        picture
    }

    pub(super) fn has_several(&mut self) -> bool {
        self.level().steps.len() > 1
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.outer.shown + 1 == self.outer.steps.len()
    }

    /// Leaves any unfolded steps and moves to the next outer one. Returns whether there was one.
    pub(crate) fn step_on(&mut self) -> bool {
        let has_next = !self.is_at_end();
        self.inner.clear();
        self.move_by(1);
        has_next
    }

    fn move_by(&mut self, steps: isize) {
        let level = self.level();
        level.shown = level.shown.saturating_add_signed(steps).min(level.steps.len() - 1);
    }

    fn unfold(&mut self) {
        let level = self.level();
        let inner = level.steps.unfolded(level.shown);
        self.inner.extend(inner.map(Level::new));
    }

    fn fold(&mut self) {
        self.inner.pop();
        self.level().scrolled_to = None;
    }

    /// Handles the input if it moves through, unfolds or folds the steps. Returns whether it did.
    pub(crate) fn take(&mut self, input: Input) -> bool {
        match input {
            Input::Move([steps, 0]) if self.has_several() => self.move_by(steps),
            Input::Unfold if self.level().step().unfolds() => self.unfold(),
            Input::Unfold | Input::Fold | Input::GoTo(None) if !self.inner.is_empty() => {
                self.fold()
            }
            _ => return false,
        }
        true
    }

    /// The event that makes all of the walk's steps on the player's sheet.
    pub(super) fn applied(&self, tab: &ViewContext<Skyscrapers>) -> CardEvent {
        let mut sheet = tab.progress.sheet.clone();
        for step in self.outer.steps.steps() {
            step.make_on(&mut sheet, tab.puzzle, tab.aids.strike_placed_heights);
        }
        CardEvent::Write(sheet, None)
    }

    /// Shows the walk in a card with Apply and Close, under a caption if it has one.
    pub(super) fn show_with_apply(
        &mut self,
        ui: &mut Ui,
        caption: Option<String>,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        let buttons = vec![widgets::primary(tr!("hint-apply")).keys("Enter"), close_button()];
        let clicked = widgets::advice_card(ui, buttons, |ui, room| self.show_in(ui, room, caption));
        clicked.map(|index| if index == 0 { self.applied(tab) } else { CardEvent::Close })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, room: FigureRoom) {
        self.show_in(ui, room, None);
    }

    fn show_in(&mut self, ui: &mut Ui, mut room: FigureRoom, caption: Option<String>) {
        if self.outer.steps.len() > 1 || self.outer.step().unfolds() {
            self.controls(ui);
            room.is_first = false;
        }
        let is_bare = self.is_one_step && self.inner.is_empty();
        let level = self.level();
        let count = level.steps.len();
        if !is_bare {
            text::note(ui, say(&level.steps.opening()));
        }
        let number = || solver_panel::step_number(&level.steps, level.shown, true);
        let caption = (count > 1).then(number).or(caption);
        let heading = |ui: &mut Ui| {
            if let Some(caption) = caption {
                text::note(ui, caption);
                ui.add_space(-4.0);
            }
            text::card_title(ui, &say(&level.step().title()));
        };
        explained(ui, room, heading, |stage| {
            level.steps.paragraphs(Moment::after(level.shown + 1), stage)
        });
        if !is_bare && level.shown + 1 == count {
            text::conclusion(ui, &say(&level.steps.outcome().closing));
        }
        if count > 1 {
            level.list(ui);
        }
    }

    /// The buttons come before the words, so that they stay where they are from step to step.
    fn controls(&mut self, ui: &mut Ui) {
        let is_inside = !self.inner.is_empty();
        let level = self.level();
        let (shown, count, unfolds) = (level.shown, level.steps.len(), level.step().unfolds());
        ui.horizontal_top(|ui| {
            let mut step = |name, icon, keys, is_enabled| {
                ui.add(
                    widgets::button(tr!(name))
                        .icon_alone(icon)
                        .keys(keys)
                        .small()
                        .enabled(is_enabled),
                )
                .clicked()
            };
            let moves = isize::from(step("timeline-back", Icon::Left, "←", shown > 0));
            self.move_by(
                isize::from(step("timeline-forward", Icon::Right, "→", shown + 1 < count)) - moves,
            );
            let unfold = widgets::button(tr!("panel-unfold"))
                .named(tr!("command-unfold"))
                .icon(Icon::Plus)
                .keys("U")
                .enabled(unfolds);
            let fold = widgets::button(tr!("panel-fold"))
                .named(tr!("command-fold"))
                .icon(Icon::Minus)
                .keys("Shift+U")
                .enabled(is_inside);
            match widgets::buttons(ui, [unfold.small(), fold.small()]) {
                Some(0) => self.unfold(),
                Some(_) => self.fold(),
                None => {}
            }
        });
    }
}

impl Level {
    /// Lists the steps, one to a line, scrolled so that those just before the one on show are in
    /// view.
    fn list(&mut self, ui: &mut Ui) {
        let count = self.steps.len();
        let height = ROW_HEIGHT * count.min(MOST_ROWS) as f32;
        let mut area =
            ScrollArea::vertical().id_salt("walk").max_height(height).min_scrolled_height(height);
        if self.scrolled_to.replace(self.shown) != Some(self.shown) {
            let first = (self.shown + 2).min(count).saturating_sub(MOST_ROWS);
            area = area.vertical_scroll_offset(first as f32 * ROW_HEIGHT);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
                for index in rows {
                    let label = solver_panel::step_label(&self.steps, index);
                    let words = format!("{label}. {}", say(&self.steps.steps()[index].summary()));
                    if widgets::line_item(ui, ROW_HEIGHT, index == self.shown, &words, "").clicked()
                    {
                        self.shown = index;
                        self.scrolled_to = Some(index);
                    }
                }
            });
        });
    }
}
