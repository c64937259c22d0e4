//! A draft on screen: its board and pens, its rules, and what the solver says of it.

use egui::{Context, PointerButton, Ui, vec2};

use super::draft::mending::{Keystroke, meaning};
use super::draft::{Draft, DraftPen};
use crate::engine::{Job, Stopped, Tone, msg};
use crate::scene::{Camera, Rect, Scene, Stroke, Text};
use crate::skyscrapers::model::{Cell, Constraint, Inequality, Site, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::PlayerGrid;
use crate::skyscrapers::scan::{Doubt, Solutions};
use crate::skyscrapers::view::input::{self, EditPen};
use crate::skyscrapers::view::{names, pad, show_flat};
use crate::ui::tokens::{CONTROL_HEIGHT, RADIUS};
use crate::ui::widgets::Segment;
use crate::ui::{Surface, jobs, keys, palette, say, text, tr, widgets};

/// Dead ends that the live check may take.
const EFFORT: u64 = 300_000;
const LEAST_SIZE: usize = 3;

pub(super) struct DraftBoard {
    pub(super) draft: Draft,
    /// The draft as the last frame left it.
    shown: Option<Draft>,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
    /// The puzzle that was last sent to the solver.
    checked: Option<Skyscrapers>,
    checking: Option<Job<Result<Solutions, Stopped>>>,
    solutions: Option<Solutions>,
}

/// Lights a place that is in doubt, by more than its colour.
pub(super) fn light(scene: &mut Scene, place: Rect) {
    let (colour, radius) = (palette().used.ink, (place.width() * 0.16).clamp(6.0, 9.0));
    scene.outline_rect(place, 4.0, Stroke::new(2.5, colour));
    scene.fill_circle(place.left_top(), radius, colour);
    scene.text(Text::new("?", place.left_top(), radius * 1.5, colour.ink()).bold());
}

impl DraftBoard {
    pub(super) fn new(draft: Draft) -> Self {
        let (undo, redo) = Default::default();
        Self { draft, shown: None, undo, redo, checked: None, checking: None, solutions: None }
    }

    /// Makes what this frame has changed an undo step, and takes the keys for Undo and Redo. Call it
    /// after every part of the board is shown.
    pub(super) fn keep_history(&mut self, ctx: &Context) {
        if let Some(before) = self.shown.replace(self.draft.clone())
            && !before.holds_same_as(&self.draft)
        {
            self.undo.push(before);
            self.redo.clear();
        }
        for forward in keys::take_undo_and_redo(ctx) {
            self.step(forward);
            ctx.request_repaint();
        }
    }

    /// Undoes, or with `forward` redoes.
    fn step(&mut self, forward: bool) {
        let Self { draft, shown, undo, redo, .. } = self;
        let (from, to) = if forward { (redo, undo) } else { (undo, redo) };
        if let Some(next) = from.pop() {
            to.push(std::mem::replace(draft, next));
            *shown = Some(draft.clone());
        }
    }

    /// Shows the board, at most `height` tall, and the pad under it.
    pub(super) fn show(&mut self, ui: &mut Ui, height: f32) {
        let size = vec2(ui.available_width(), height.min(ui.available_width()));
        ui.allocate_ui(size, |ui| self.show_board(ui));
        // With no cursor, the editor's pad would give way to the editor's advice.
        let place = self.draft.cursor.unwrap_or(Site::Cell(Cell::new(0, 0)));
        let clicked = ui.allocate_ui(vec2(size.x, 40.0), |ui| {
            if self.draft.cursor.is_none() {
                ui.disable();
            }
            pad::for_edit(
                ui,
                pad::strip(size.x, true),
                &self.draft.whole(),
                Some(place),
                |_, key| key,
            )
        });
        clicked.inner.into_iter().for_each(|input| self.draft.apply(Keystroke::Board(input)));
    }

    fn show_board(&mut self, ui: &mut Ui) {
        let surface = Surface::new(ui);
        // A button or a box has no use for a digit, so that takes the keyboard back from it.
        if !ui.ctx().text_edit_focused() && keys::has_digit(ui.ctx()) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if keys::is_no_control_focused(ui.ctx()) {
            let whole = self.draft.whole();
            keys::take(ui.ctx(), |press| meaning(press, &whole))
                .into_iter()
                .for_each(|stroke| self.draft.apply(stroke));
        }
        let (puzzle, sheet) = self.draft.as_played();
        let mut picture = Picture::of_player(PlayerGrid { puzzle: &puzzle, sheet: &sheet });
        picture.is_edited = true;
        let layout = show_flat(ui, &surface, &picture, Camera::default());
        if let Some(cursor) = self.draft.cursor {
            surface.cursor(ui, layout.site(cursor), || names::of(cursor, &picture));
        }
        let mut lights = Scene::new(surface.response.rect.size());
        for doubted in self.draft.doubts().into_keys() {
            let area = match doubted {
                Constraint::Less(lower, higher) => {
                    layout.sign(Inequality { lower, higher }).expand(3.0)
                }
                _ => layout.site(doubted.sites()[0]).shrink(2.0),
            };
            light(&mut lights, area);
        }
        surface.paint(ui, &lights);
        widgets::round_corners(ui, surface.response.rect, RADIUS, palette().panel);
        if let Some(click) = input::click(&surface, &layout, &puzzle) {
            let point = [PointerButton::Primary, PointerButton::Secondary]
                .into_iter()
                .find_map(|it| surface.clicked(it));
            let is_hit = |sign| point.is_some_and(|it| layout.sign(sign).expand(3.0).contains(it));
            self.draft.click(click, Inequality::all(puzzle.size()).any(is_hit));
            ui.ctx().request_repaint();
        }
    }

    /// Shows the choice between digits, pencil marks, odd and even marks, and signs.
    pub(super) fn show_pens(&mut self, ui: &mut Ui) {
        if !self.draft.has_pens {
            return;
        }
        let pens = [DraftPen::Digits, DraftPen::Marks, DraftPen::Parity, DraftPen::Signs];
        let segments = pens.map(|pen| {
            let label = match pen {
                DraftPen::Digits => tr!("pad-digit"),
                DraftPen::Marks => tr!("pad-marks"),
                DraftPen::Parity => tr!("pen-title", pen = EditPen::Parity.name()),
                DraftPen::Signs => tr!("pen-title", pen = EditPen::Signs.name()),
            };
            Segment { tip: help_for(pen).unwrap_or_default(), ..Segment::new(label) }
        });
        let (size, chosen) =
            (vec2(ui.available_width(), CONTROL_HEIGHT), self.draft.pen() as usize);
        if let Some(index) = widgets::segments(ui, size, Some(chosen), &segments) {
            self.draft.take_up(pens[index]);
        }
    }

    pub(super) fn show_rules(&mut self, ui: &mut Ui, with_size: bool) {
        let draft = &mut self.draft;
        let has_changed = match with_size {
            true => draft.rules.show(ui, LEAST_SIZE),
            false => draft.rules.show_without_size(ui),
        };
        if has_changed {
            draft.has_mended_rules = true;
            draft.doubts_of_rules.clear();
            let mut places = Site::all(draft.rules.size as u8);
            let first = places.clone().next();
            draft.go_to(draft.cursor.and_then(|cursor| places.find(|&it| it == cursor).or(first)));
            // The next key is a clue, even after a click on a box or a button.
            if ui.input(|input| input.pointer.any_released()) {
                ui.memory_mut(|memory| memory.stop_text_input());
            }
        }
    }

    /// Shows the Clear button, which turns into Undo once the draft has been emptied.
    pub(super) fn show_clear(&mut self, ui: &mut Ui) {
        let may_undo = self.draft.is_empty() && !self.undo.is_empty();
        let button = widgets::button(tr!(if may_undo { "command-undo" } else { "clear-all" }));
        if ui.add(button.small().enabled(may_undo || !self.draft.is_empty())).clicked() {
            if may_undo { self.step(false) } else { self.draft.clear() }
        }
    }

    /// Shows the controls for saying which digits in the grid are the player's own.
    pub(super) fn show_ownership(&mut self, ui: &mut Ui) {
        let draft = &mut self.draft;
        let filled = Vec::from_iter(draft.filled());
        let cell = draft.cursor.and_then(Site::cell).filter(|cell| filled.contains(cell));
        let mut is_entry = cell.is_some_and(|cell| draft.is_entry(cell));
        let switch = |ui: &mut Ui| widgets::switch(ui, &mut is_entry, &tr!("copying-own"));
        if ui.add_enabled(cell.is_some(), switch).changed() {
            cell.into_iter().for_each(|cell| draft.set_entry(cell, is_entry));
        }
        let any = |is_entry: bool| filled.iter().any(|&cell| draft.is_entry(cell) == is_entry);
        let buttons = [("copying-all-given", true), ("copying-all-own", false)]
            .map(|(id, is_entry)| widgets::button(tr!(id)).small().enabled(any(is_entry)));
        if let Some(index) = widgets::buttons(ui, buttons) {
            filled.into_iter().for_each(|cell| draft.set_entry(cell, index == 1));
        }
    }

    /// Shows how many solutions the draft has, and never what they hold.
    pub(super) fn show_verdict(&mut self, ui: &mut Ui) {
        let (puzzle, _) = self.draft.as_played();
        if self.checked.as_ref() != Some(&puzzle) {
            self.checked = Some(puzzle.clone());
            self.checking =
                Some(jobs::spawn(ui.ctx(), move |control| Solutions::of(&puzzle, EFFORT, control)));
        }
        if let Some(solutions) = Job::finish(&mut self.checking) {
            self.solutions = solutions.ok();
        }
        let is_slow = self.checking.as_ref().is_some_and(Job::is_slow);
        widgets::card(ui, |ui| {
            if self.draft.is_empty() {
                return drop(text::announced(
                    ui,
                    tr!("copying-empty", is_typed = self.draft.is_typed),
                ));
            }
            match self.solutions.filter(|_| !is_slow) {
                None => text::note(ui, tr!("assistant-checking")),
                Some(Solutions::One) => text::verdict(ui, Tone::Good, &msg!("sky-one-solution")),
                Some(Solutions::Several) => {
                    text::verdict(ui, Tone::Doubtful, &msg!("copying-several"))
                }
                Some(Solutions::None) => text::verdict(
                    ui,
                    Tone::Bad,
                    &msg!("copying-none", is_typed = self.draft.is_typed),
                ),
                Some(Solutions::Unknown) => {
                    text::verdict(ui, Tone::Doubtful, &msg!("copying-unknown"))
                }
            };
            if !self.draft.is_typed {
                text::announced(ui, self.advice());
            }
        });
    }

    fn advice(&self) -> String {
        let doubts = self.draft.doubts();
        let of_rules = &self.draft.doubts_of_rules;
        let count = doubts.len();
        match self.draft.doubt_at_cursor() {
            Some((place, doubt)) => {
                let words = match place {
                    _ if doubt == Doubt::Marks => tr!("copying-doubt-marks"),
                    Constraint::Clue(_) | Constraint::Given(_) => {
                        tr!("copying-doubt", doubt = doubt.name())
                    }
                    _ => {
                        let is_sign = matches!(place, Constraint::Less(..));
                        tr!("copying-doubt-annotation", doubt = doubt.name(), is_sign = is_sign)
                    }
                };
                match count {
                    1 => words,
                    _ => format!("{words} {}", tr!("copying-left", count = count)),
                }
            }
            None if let Some(help) = help_for(self.draft.pen()) => help,
            None if doubts.is_empty() && !of_rules.is_empty() => {
                Vec::from_iter(of_rules.iter().map(say)).join(" ")
            }
            None => tr!("copying-doubts", count = count),
        }
    }
}

/// How to use the pen, unless it is the one for digits.
fn help_for(pen: DraftPen) -> Option<String> {
    match pen {
        DraftPen::Digits => None,
        DraftPen::Marks => Some(tr!("copying-marks-help")),
        DraftPen::Parity => Some(tr!("pen-help", pen = EditPen::Parity.name())),
        DraftPen::Signs => Some(tr!("pen-help", pen = EditPen::Signs.name())),
    }
}
