//! A hint in three stages: where to look, which rule, and the whole step.

use egui::Ui;

use super::CardEvent;
use super::walk::Walk;
use crate::contract::view::ViewContext;
use crate::engine::{Message, msg};
use crate::skyscrapers::explain::Step;
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::rules::{Grade, Rule};
use crate::ui::{palette, say, text, tr, widgets};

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

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        let rule = self.step.kind();
        let (caption, words, next) = match self.stage {
            HintStage::Where => (msg!("hint-where"), self.step.pointer(), tr!("hint-which")),
            HintStage::Which => {
                (rule.title(), rule.help_for(tab.puzzle.parks()), tr!("hint-whole"))
            }
            HintStage::Whole => {
                let event = self.walk.show_with_apply(ui, tab);
                text::note(ui, tr!("hint-legend"));
                return event;
            }
        };
        let clicked = widgets::button_row(ui, false, &[(next, true), (tr!("close"), true)]);
        if let Some(preface) = &self.preface {
            text::sentence(ui, &say(preface));
        }
        text::caption(ui, &say(&caption), palette().entry.ink);
        text::sentence(ui, &say(&words));
        if clicked? == 0 { self.go_on(tab) } else { Some(CardEvent::Close) }
    }
}
