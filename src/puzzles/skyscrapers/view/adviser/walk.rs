//! Some steps, walked through both ways and unfolded as in Watch.

use egui::{Button, ScrollArea, Ui, vec2};

use super::CardEvent;
use crate::contract::view::ViewContext;
use crate::engine::{Moment, Trace};
use crate::skyscrapers::explain::{Explanation, Step};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::view::input::Input;
use crate::ui::{palette, paragraphs, say, text, tr, widgets};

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

    /// Shows the walk with Apply and Close buttons. They come first, so that they stay where they
    /// are however long the words.
    pub(super) fn show_with_apply(
        &mut self,
        ui: &mut Ui,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        let clicked =
            widgets::button_row(ui, false, &[(tr!("hint-apply"), true), (tr!("close"), true)]);
        self.show(ui, tab.puzzle);
        clicked.map(|index| if index == 0 { self.applied(tab) } else { CardEvent::Close })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, puzzle: &Skyscrapers) {
        if self.outer.steps.len() > 1 || self.outer.step().unfolds() {
            self.controls(ui);
        }
        let is_bare = self.is_one_step && self.inner.is_empty();
        let level = self.level();
        let (count, title) = (level.steps.len(), level.step().title());
        if !is_bare {
            text::note(ui, say(&level.steps.opening()));
        }
        let mut caption = say(&title);
        if count > 1 {
            level.list(ui);
            caption = tr!("walk-step", number = level.shown + 1, total = count, title = title);
        }
        text::caption(ui, &caption, palette().entry.ink);
        paragraphs(ui, |stage| level.step().paragraphs(puzzle, stage));
        if !is_bare && level.shown + 1 == count {
            text::conclusion(ui, &say(&level.steps.outcome().closing));
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let is_inside = !self.inner.is_empty();
        let level = self.level();
        let (shown, count, unfolds) = (level.shown, level.steps.len(), level.step().unfolds());
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 2.0;
            let wide = (ui.available_width() - 2.0 * 32.0 - 3.0 * 4.0) / 2.0;
            let mut button = |label: String, name: String, width: f32, enabled: bool| {
                let button = Button::new(label).truncate().min_size(vec2(width, 28.0));
                let sized = |ui: &mut Ui| ui.add_sized([width, 28.0], button);
                ui.add_enabled_ui(enabled, sized)
                    .inner
                    .accessible_name(&name)
                    .on_hover_text(name)
                    .clicked()
            };
            if button("←".into(), tr!("timeline-back"), 32.0, shown > 0) {
                self.move_by(-1);
            }
            if button("→".into(), tr!("timeline-forward"), 32.0, shown + 1 < count) {
                self.move_by(1);
            }
            if button(tr!("panel-unfold"), tr!("command-unfold"), wide, unfolds) {
                self.unfold();
            }
            if button(tr!("panel-fold"), tr!("command-fold"), wide, is_inside) {
                self.fold();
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
                    let words =
                        format!("{}. {}", index + 1, say(&self.steps.steps()[index].summary()));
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
