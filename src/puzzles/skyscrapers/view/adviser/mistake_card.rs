//! "Where did I go wrong?", in stages: that something is, how much, where, and why.

use egui::Ui;

use super::walk::Walk;
use super::{Advice, Asked, CardEvent, Reply, close_button};
use crate::contract::view::ViewContext;
use crate::engine::{Control, Job, Message, PlayerSheet, Stopped, Tone, msg};
use crate::skyscrapers::explain::{Mistake, WhyNotAnswer, is_sound, mistakes};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::PlayerGrid;
use crate::ui::{FigureRoom, jobs, say, text, tr, widgets};

#[derive(Clone)]
enum MistakeStage {
    Something,
    HowMany,
    Which,
    WhyPlainly(Message),
    WhyInSteps(Box<Walk>),
}

#[derive(Clone)]
pub(super) struct MistakeCard {
    /// The player's mistakes, of which there is at least one. The card is about the first.
    mistakes: Vec<Mistake>,
    stage: MistakeStage,
    /// How many moves back the last sound position lies, if the history reaches one.
    moves_back: Option<usize>,
}

impl MistakeCard {
    /// The card for the player's mistakes. `None` if there are none, or the puzzle has no solution.
    pub(super) fn find(asked: &Asked, control: &Control) -> Result<Option<Self>, Stopped> {
        let found = mistakes(asked.player(), control)?.filter(|all| !all.is_empty());
        let Some(mistakes) = found else { return Ok(None) };
        let (mut earlier, mut moves) = (asked.progress.clone(), 0);
        let moves_back = loop {
            if !earlier.undo() {
                break None;
            }
            moves += 1;
            if is_sound(PlayerGrid { puzzle: &asked.puzzle, sheet: &earlier.sheet }, control)? {
                break Some(moves);
            }
        };
        Ok(Some(Self { mistakes, stage: MistakeStage::Something, moves_back }))
    }

    pub(super) fn explained(self, asked: &Asked, control: &Control) -> Result<Self, Stopped> {
        let stage = match self.mistakes[0].why(&self.mistakes, asked.player(), control)? {
            WhyNotAnswer::Steps(steps) => MistakeStage::WhyInSteps(Box::new(Walk::through(*steps))),
            WhyNotAnswer::Plain(words) => MistakeStage::WhyPlainly(words),
            WhyNotAnswer::Unsettled(_) => MistakeStage::WhyPlainly(msg!("mistake-by-search")),
        };
        Ok(Self { stage, ..self })
    }

    pub(super) fn points_at_one(&self) -> bool {
        !matches!(self.stage, MistakeStage::Something | MistakeStage::HowMany)
    }

    pub(super) fn walk(&mut self) -> Option<&mut Walk> {
        if let MistakeStage::WhyInSteps(walk) = &mut self.stage { Some(walk) } else { None }
    }

    pub(super) fn light(&self, picture: &mut Picture) {
        picture.cells[self.mistakes[0].cell].broken |= self.points_at_one();
    }

    pub(super) fn go_on(&mut self, tab: &ViewContext<Skyscrapers>) -> Option<CardEvent> {
        self.stage = match self.stage {
            MistakeStage::Something => MistakeStage::HowMany,
            MistakeStage::HowMany => MistakeStage::Which,
            MistakeStage::Which => return Some(CardEvent::WhyWrong),
            _ => return Some(self.mend(tab)),
        };
        None
    }

    /// The event that mends the first mistake, and goes on to count the rest.
    pub(super) fn mend(&self, tab: &ViewContext<Skyscrapers>) -> CardEvent {
        let mut sheet = tab.progress.sheet.clone();
        self.mistakes[0].mend(&mut sheet, tab.puzzle);
        let advice = match &self.mistakes[1..] {
            [] => Advice::Remark(Tone::Good, msg!("mistake-mended")),
            rest => Advice::Mistakes(Self {
                mistakes: rest.to_vec(),
                stage: MistakeStage::HowMany,
                moves_back: self.moves_back.map(|moves| moves + 1),
            }),
        };
        CardEvent::Write(sheet, Some(advice))
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        job: &mut Option<Job<Result<Reply, Stopped>>>,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        let next = match self.stage {
            MistakeStage::Something => tr!("mistake-how-many"),
            MistakeStage::HowMany => tr!("mistake-which"),
            MistakeStage::Which => tr!("mistake-why"),
            _ => tr!("mistake-mend"),
        };
        let mut event = None;
        let buttons = vec![widgets::primary(next).keys("K"), close_button()];
        let clicked = widgets::advice_card(ui, buttons, |ui, room| {
            jobs::progress(ui, job, &tr!("hint-thinking"));
            event = self.findings(ui, room, tab);
        });
        event.or(clicked
            .and_then(|index| if index == 0 { self.go_on(tab) } else { Some(CardEvent::Close) }))
    }

    /// Says as much as this stage tells. How far back the mistake lies would give its place away, so
    /// going back is offered only once the place is shown.
    fn findings(
        &mut self,
        ui: &mut Ui,
        room: FigureRoom,
        tab: &ViewContext<Skyscrapers>,
    ) -> Option<CardEvent> {
        if !self.points_at_one() {
            text::verdict(ui, Tone::Bad, &msg!("hint-astray"));
        }
        if matches!(self.stage, MistakeStage::HowMany | MistakeStage::Which) {
            let entries = self.mistakes.iter().filter(|mistake| mistake.entry.is_some()).count();
            text::announced(
                ui,
                tr!("mistake-count", entries = entries, marks = self.mistakes.len() - entries),
            );
        }
        if !self.points_at_one() {
            return None;
        }
        text::stressed(ui, Tone::Bad, &say(&self.mistakes[0].words()));
        let mut event = None;
        match &mut self.stage {
            MistakeStage::WhyPlainly(words) => text::sentence(ui, &say(words)),
            MistakeStage::WhyInSteps(walk) => walk.show(ui, room),
            _ => {
                event = widgets::wide(ui, widgets::button(tr!("mistake-mend")).keys("Delete"))
                    .clicked()
                    .then(|| self.mend(tab))
            }
        }
        let back = self
            .moves_back
            .map_or(tr!("hint-start-again"), |count| tr!("hint-go-back", count = count));
        let goes_back = widgets::wide(ui, widgets::button(back)).clicked();
        event.or(goes_back.then(|| {
            self.moves_back
                .map_or(CardEvent::Write(PlayerSheet::default(), None), CardEvent::Rewind)
        }))
    }
}
