//! The view and the form of any kind, as the one generic tab holds them.

use egui::Ui;

use super::{AnyPuzzle, Puzzle};
use crate::contract::view::{self, Form, Maker, View};
pub(crate) use crate::contract::view::{Aids, Ask, Mode, Page, ViewContext};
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
    Remark,
    Answer(Ask),
}

/// A [`View`] of any kind.
pub(crate) trait AnyView {
    fn show(&mut self, part: Part, ui: &mut Ui, any_tab: ViewContext<AnyPuzzle>);
    fn puzzle_changed(&mut self);
    fn states_rules(&self) -> bool;
    fn least_width(&self) -> f32;
    fn check_label(&self) -> Message;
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
            progress: tab.progress,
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

    fn states_rules(&self) -> bool {
        View::states_rules(self)
    }

    fn least_width(&self) -> f32 {
        View::least_width(self)
    }

    fn check_label(&self) -> Message {
        View::check_label(self)
    }

    fn keys(&self, mode: Mode) -> Message {
        View::keys(self, mode)
    }
}

/// A [`Form`] of any kind.
pub(crate) trait AnyForm {
    fn show(&mut self, ui: &mut Ui);
    fn can_make(&self) -> bool;
    fn blank(&self) -> Result<AnyPuzzle, Problem>;
    fn maker(&self) -> Maker<AnyPuzzle>;
}

impl<F: Form<Puzzle: Into<AnyPuzzle> + 'static>> AnyForm for F {
    fn show(&mut self, ui: &mut Ui) {
        Form::show(self, ui);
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
