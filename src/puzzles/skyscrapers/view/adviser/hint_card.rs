//! A hint in three stages: where to look, which rule, and the whole step.

use egui::Ui;

use super::walk::Walk;
use super::{CardEvent, close_button};
use crate::contract::view::ViewContext;
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::explain::Step;
use crate::skyscrapers::model::{Skyscrapers, Variant, symbol_of};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::PlayerGrid;
use crate::skyscrapers::rules::{Grade, Rule};
use crate::ui::{Presentation, say, text, tr, widgets};

#[derive(Clone, Copy, PartialEq)]
enum HintStage {
    Where,
    Which,
    Whole,
}

pub(super) struct HintCard {
    step: Box<Step>,
    walk: Box<Walk>,
    stage: HintStage,
    /// Words before the hint that say which steps were made for the player to get here.
    pub(super) preface: Option<Message>,
}

impl HintCard {
    pub(super) fn new(step: Step, puzzle: &Skyscrapers) -> Self {
        let walk = Box::new(Walk::of_step(step.clone(), puzzle));
        Self { step: Box::new(step), walk, stage: HintStage::Where, preface: None }
    }

    pub(super) fn grade(&self) -> Grade {
        self.step.grade()
    }

    pub(super) fn rule(&self) -> &'static Rule {
        self.step.kind()
    }

    pub(super) fn walk(&mut self) -> Option<&mut Walk> {
        Some(&mut *self.walk).filter(|_| self.stage == HintStage::Whole)
    }

    pub(super) fn light(&self, picture: &mut Picture) {
        self.step.light(picture);
    }

    pub(super) fn go_on(&mut self, tab: &ViewContext<Skyscrapers>) -> Option<CardEvent> {
        self.preface = None;
        self.stage = match self.stage {
            HintStage::Where => HintStage::Which,
            HintStage::Which => HintStage::Whole,
            HintStage::Whole => return Some(self.walk.applied(tab)),
        };
        None
    }

    /// Names the player's marks, in the cell that the step fills, that a filled cell rules out. The
    /// step takes those for granted, and other programs do not strike them.
    fn stale_marks(&self, tab: &ViewContext<Skyscrapers>) -> Option<Message> {
        let player = PlayerGrid { puzzle: tab.puzzle, sheet: &tab.progress.sheet };
        let &(cell, _) = self.step.placed().first()?;
        let stale = player.written(cell).marks.iter().filter(|&it| !player.has_room(cell, it));
        let marks = Vec::from_iter(stale.map(symbol_of));
        let count = marks.len();
        (count > 0).then(|| {
            msg!(
                "hint-stale-marks",
                cell = cell.to_string(),
                count = count,
                marks = Argument::all_of(marks)
            )
        })
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        let (rule, stage) = (self.step.kind(), tr!("hint-stage", number = self.stage as usize + 1));
        let (caption, words, next) = match self.stage {
            HintStage::Where => (msg!("hint-where"), self.step.pointer(), tr!("hint-which")),
            HintStage::Which => {
                (rule.title(), rule.help_for(tab.puzzle.parks()), tr!("hint-whole"))
            }
            HintStage::Whole => return self.walk.show_with_apply(ui, Some(stage), tab),
        };
        let buttons = vec![widgets::primary(next).keys("H"), close_button()];
        let clicked = widgets::advice_card(ui, buttons, |ui, _| {
            text::note(ui, stage);
            text::card_title(ui, &say(&caption));
            self.preface.iter().for_each(|preface| text::sentence(ui, &say(preface)));
            text::sentence(ui, &say(&words));
            let reads_sum = tab.puzzle.has(Variant::Sums) && !self.step.clues().is_empty();
            if self.stage == HintStage::Which && reads_sum && rule.grade == Grade::Easy {
                text::sentence(ui, &tr!("hint-with-sums"));
            }
            if let Some(stale) = self.stale_marks(tab).filter(|_| self.stage == HintStage::Which) {
                text::sentence(ui, &say(&stale));
            }
            if self.stage == HintStage::Where && Presentation::current().reminds {
                text::note(ui, tr!("hint-legend"));
            }
        });
        if clicked? == 0 { self.go_on(tab) } else { Some(CardEvent::Close) }
    }
}
