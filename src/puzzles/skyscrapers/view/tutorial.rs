//! The beginner's moves on one puzzle. The learner makes each kind of move the first time it comes.

use std::cell::{Cell, RefCell};

use egui::{PointerButton, Ui};

use super::input::{self, Input};
use super::{constraint_at, names, show_flat};
use crate::contract::view::Page;
use crate::engine::{Control, Message, Moment, Tone, msg};
use crate::skyscrapers::explain::{Explanation, Step};
use crate::skyscrapers::model::{Constraint, PARK, Skyscrapers, words};
use crate::skyscrapers::picture::{Picture, sketches};
use crate::skyscrapers::rules::Rule;
use crate::ui::{Surface, arrange, figure, keys, palette, say, text, tr, widgets};

#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    Awaited,
    Wrong,
    Made,
}

pub(super) struct Tutorial {
    puzzle: Skyscrapers,
    explanation: Option<Explanation>,
    /// The first step of each rule.
    lessons: Vec<usize>,
    lesson: usize,
    attempt: Attempt,
    cursor: Cell<Option<Constraint>>,
}

/// What the learner is asked, and the parts of the board that answer it.
fn task(step: &Step) -> (Message, Vec<Constraint>) {
    let (id, changes) = match (step.placed(), step.removed()) {
        ([], []) if step.ticked().is_empty() => return (msg!("tutorial-count"), Vec::new()),
        ([], []) => {
            return (
                msg!("tutorial-tick"),
                step.ticked().iter().copied().map(Constraint::Clue).collect(),
            );
        }
        ([], struck @ [(_, PARK), ..]) => ("tutorial-plus", struck),
        ([], struck) => ("tutorial-strike", struck),
        (placed, _) => ("tutorial-place", placed),
    };
    let value = changes
        .iter()
        .map(|change| change.1)
        .max()
        .filter(|_| id != "tutorial-plus")
        .unwrap_or(PARK);
    let cells =
        changes.iter().filter(|change| change.1 == value).map(|change| Constraint::Given(change.0));
    (msg!(id, value = words::value(value)), cells.collect())
}

impl Tutorial {
    pub(super) fn new(puzzle: &Skyscrapers) -> Self {
        let explanation = puzzle.explain(&Control::default()).ok();
        let steps = explanation.as_ref().map_or(&[][..], Explanation::steps);
        let first = |rule: &Rule| steps.iter().position(|step| step.kind() == rule);
        let mut lessons: Vec<usize> = Rule::all().filter_map(first).collect();
        lessons.sort();
        Self {
            puzzle: puzzle.clone(),
            explanation,
            lessons,
            lesson: 0,
            attempt: Attempt::Awaited,
            cursor: Cell::new(None),
        }
    }

    fn step(&self) -> Option<&Step> {
        Some(&self.explanation.as_ref()?.steps()[*self.lessons.get(self.lesson)?])
    }

    /// Returns whether a click was right, if there was one.
    fn board(&self, ui: &mut Ui) -> Option<bool> {
        let (puzzle, surface) = (&self.puzzle, Surface::new(ui));
        let Some(step) = self.step() else {
            let end = self.explanation.as_ref()?;
            show_flat(
                ui,
                &surface,
                &end.picture(Moment::after(end.steps().len())),
                Default::default(),
            );
            return None;
        };
        let picture = match self.attempt {
            Attempt::Made => step.picture(puzzle, 1.0),
            // Lighting these would be the answer.
            Attempt::Awaited if step.is_routine() => Picture::of_position(puzzle, step.position()),
            _ => step.question(puzzle),
        };
        let layout = show_flat(ui, &surface, &picture, Default::default());
        let pressed = self.steer(ui, &surface);
        if let Some(cursor) = self.cursor.get().filter(|_| surface.response.has_focus()) {
            surface.cursor(ui, layout.constraint(cursor), || names::of(cursor, &picture));
        }
        let clicked =
            constraint_at(surface.clicked(PointerButton::Primary), &layout, puzzle).or(pressed)?;
        let is_single = |constraint| {
            matches!((constraint, step.placed()), (Constraint::Given(cell), [(_, value)])
            if step.position().placed(cell).is_none() && step.position().candidates(cell).single() == Some(*value))
        };
        Some(task(step).1.contains(&clicked) || is_single(clicked))
    }

    /// While the board has the keyboard, arrows move a cursor. Returns what Enter or Space chose.
    fn steer(&self, ui: &Ui, surface: &Surface) -> Option<Constraint> {
        let meaning = |press| {
            input::meaning(press, &self.puzzle)
                .filter(|it| matches!(it, Input::Move(_) | Input::Tick))
        };
        let (mut chosen, has_focus) = (None, surface.response.has_focus());
        for input in keys::take(ui.ctx(), |press| meaning(press).filter(|_| has_focus)) {
            match input {
                Input::Move(step) => {
                    self.cursor.set(input::moved(self.cursor.get(), step, &self.puzzle, false))
                }
                _ => chosen = self.cursor.get(),
            }
        }
        chosen
    }

    fn judge(&mut self, is_right: bool) {
        if self.attempt != Attempt::Made {
            self.attempt = if is_right { Attempt::Made } else { Attempt::Wrong };
        }
    }

    fn words(&mut self, ui: &mut Ui) {
        let Some(step) = self.step().cloned() else {
            text::verdict(ui, Tone::Good, &msg!("tutorial-done"));
            if widgets::wide(ui, true, widgets::button(tr!("tutorial-again"))).clicked() {
                self.lesson = 0;
            }
            return;
        };
        let (number, title) = (self.lesson + 1, step.kind().title());
        text::caption(
            ui,
            &tr!("tutorial-lesson", number = number, total = self.lessons.len(), title = title),
            palette().accent,
        );
        let skipped = self
            .lesson
            .checked_sub(1)
            .map_or(0, |last| self.lessons[self.lesson] - self.lessons[last] - 1);
        if skipped > 0 {
            text::note(ui, tr!("tutorial-skipped", count = skipped));
        }
        ui.label(say(&step.kind().help()));
        widgets::card(ui, |ui| self.exercise(ui, &step));
        let is_made = self.attempt == Attempt::Made;
        let forward = if is_made { tr!("tutorial-next") } else { tr!("tutorial-show") };
        match widgets::button_row(
            ui,
            is_made,
            &[(forward, true), (tr!("tutorial-back"), self.lesson > 0)],
        ) {
            Some(0) if is_made => (self.lesson, self.attempt) = (self.lesson + 1, Attempt::Awaited),
            Some(0) => self.attempt = Attempt::Made,
            Some(_) => (self.lesson, self.attempt) = (self.lesson - 1, Attempt::Awaited),
            None => {}
        }
    }

    fn exercise(&mut self, ui: &mut Ui, step: &Step) {
        if self.attempt == Attempt::Made {
            text::verdict(ui, Tone::Good, &step.sentence());
            let passages = step.passages().into_iter();
            let drawn = Vec::from_iter(passages.flat_map(|passage| passage.sketches));
            return figure(ui, |stage| sketches(&drawn, &self.puzzle, stage));
        }
        let (question, targets) = task(step);
        text::announced(ui, text::bold(say(&question)));
        if targets.is_empty() {
            let counts: Vec<_> = (0..4).map(|count| (count.to_string(), true)).collect();
            let chosen = widgets::button_row(ui, false, &counts);
            chosen
                .into_iter()
                .for_each(|count| self.judge(count == usize::from(self.puzzle.parks())));
        }
        if self.attempt == Attempt::Wrong {
            text::verdict(ui, Tone::Bad, &msg!("tutorial-wrong"));
        }
    }
}

impl Page for Tutorial {
    fn title(&self) -> Message {
        msg!("tutorial")
    }

    fn show(&mut self, ui: &mut Ui) {
        let this = RefCell::new(self);
        let board = |ui: &mut Ui| {
            let verdict = this.borrow().board(ui);
            verdict.into_iter().for_each(|is_right| this.borrow_mut().judge(is_right));
        };
        arrange::illustrated(ui, board, |ui| this.borrow_mut().words(ui));
    }
}
