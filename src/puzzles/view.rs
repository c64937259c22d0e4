//! The view and the form of any kind, as the one generic tab holds them.

use egui::Ui;

use super::{AnyPuzzle, Puzzle};
pub(crate) use crate::contract::form::{Choices, Preset};
use crate::contract::form::{Form, Maker};
use crate::contract::view::{self, View};
pub(crate) use crate::contract::view::{Aids, Ask, BoardCommand, Fold, Mode, Page, ViewContext};
use crate::engine::{Message, Problem, Tone};
use crate::scene::Stage;
use crate::ui::{figure, text};

pub(crate) type Action = view::Action<AnyPuzzle>;

/// The part of the tab that a view is asked for.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Board,
    Panel,
    Tray,
    /// The fold of Edit that has this title.
    Fold(&'static str),
    Remark,
    Answer(Ask),
}

/// A [`View`] of any kind.
pub(crate) trait AnyView {
    fn show(&mut self, part: Part, ui: &mut Ui, any_tab: ViewContext<AnyPuzzle>);
    fn puzzle_changed(&mut self);
    fn has_card(&self, mode: Mode) -> bool;
    fn folds(&self, puzzle: &AnyPuzzle) -> Vec<Fold>;
    fn commands(&self, mode: Mode, aids: &Aids) -> Vec<BoardCommand>;
    fn perform(&mut self, title: &str, aids: &mut Aids);
    fn least_width(&self) -> f32;
    fn keys(&self, mode: Mode) -> Message;
}

impl<V: View> AnyView for V
where
    AnyPuzzle: From<V::Puzzle>,
{
    fn show(&mut self, part: Part, ui: &mut Ui, tab: ViewContext<AnyPuzzle>) {
        let Some(puzzle) = tab.puzzle.downcast() else { return };
        let mut actions = Vec::new();
        let mut any_tab = ViewContext {
            mode: tab.mode,
            puzzle,
            unfinished: tab.unfinished,
            has_parts_aside: tab.has_parts_aside,
            progress: tab.progress,
            trial: tab.trial,
            run: tab.run,
            mismatched: tab.mismatched,
            puzzle_revision: tab.puzzle_revision,
            sheet_revision: tab.sheet_revision,
            aids: tab.aids,
            actions: &mut actions,
        };
        match part {
            Part::Board => self.board(ui, &mut any_tab),
            Part::Panel => self.panel(ui, &mut any_tab),
            Part::Tray => self.tray(ui, &mut any_tab),
            Part::Fold(title) => self.fold(title, ui, &mut any_tab),
            Part::Remark => {
                if let Some(remark) = self.remark(&any_tab) {
                    text::verdict(ui, Tone::Bad, &remark);
                }
            }
            Part::Answer(ask) => self.ask(ask, ui.ctx(), &mut any_tab),
        }
        tab.actions.extend(actions.into_iter().map(view::Action::convert));
    }

    fn puzzle_changed(&mut self) {
        View::puzzle_changed(self);
    }

    fn has_card(&self, mode: Mode) -> bool {
        View::has_card(self, mode)
    }

    fn folds(&self, puzzle: &AnyPuzzle) -> Vec<Fold> {
        puzzle.downcast().map(|puzzle| View::folds(self, puzzle)).unwrap_or_default()
    }

    fn commands(&self, mode: Mode, aids: &Aids) -> Vec<BoardCommand> {
        View::commands(self, mode, aids)
    }

    fn perform(&mut self, title: &str, aids: &mut Aids) {
        View::perform(self, title, aids);
    }

    fn least_width(&self) -> f32 {
        View::least_width(self)
    }

    fn keys(&self, mode: Mode) -> Message {
        View::keys(self, mode)
    }
}

/// A [`Form`] of any kind.
pub(crate) trait AnyForm {
    fn show(&mut self, ui: &mut Ui);
    fn choices(&self) -> Choices;
    fn choose(&mut self, choices: &Choices);
    fn presets(&self) -> Vec<Preset>;
    fn can_make(&self) -> bool;
    fn blank(&self) -> Result<AnyPuzzle, Problem>;
    fn maker(&self) -> Maker<AnyPuzzle>;
}

impl<F: Form<Puzzle: Into<AnyPuzzle> + 'static>> AnyForm for F {
    fn show(&mut self, ui: &mut Ui) {
        Form::show(self, ui);
    }

    fn choices(&self) -> Choices {
        Form::choices(self)
    }

    fn choose(&mut self, choices: &Choices) {
        Form::choose(self, choices);
    }

    fn presets(&self) -> Vec<Preset> {
        Form::presets(self)
    }

    fn can_make(&self) -> bool {
        Form::can_make(self)
    }

    fn blank(&self) -> Result<AnyPuzzle, Problem> {
        Form::blank(self).map(Into::into)
    }

    fn maker(&self) -> Maker<AnyPuzzle> {
        let make = Form::maker(self);
        Box::new(move |seed, count, control| {
            Ok(make(seed, count, control)?.into_iter().map(Into::into).collect())
        })
    }
}

/// A small picture of the puzzle as it is set, across the available width.
pub(crate) fn preview(ui: &mut Ui, puzzle: &dyn Puzzle) {
    figure(ui, |stage| {
        Some(puzzle.scene(&Stage { size: egui::vec2(stage.size.x, 170.0), ..*stage }))
    });
}
