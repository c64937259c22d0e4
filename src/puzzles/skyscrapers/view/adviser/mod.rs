//! The player's questions, and the card that answers them.

mod asked;
mod choices;
mod hint_card;
mod mistake_card;
mod options_card;
mod walk;

use egui::{Context, Ui};

use super::input::{Input, Question};
use super::player::player;
use crate::contract::view::{Action, Ask, ViewContext};
use crate::engine::{Control, Job, Message, PlayerSheet, Stopped, Tone};
use crate::skyscrapers::model::{Cell, Site, Skyscrapers};
use crate::skyscrapers::picture::Picture;
use crate::skyscrapers::play::Symbol;
use crate::skyscrapers::rules::Grade;
use crate::ui::{jobs, text, tr, widgets};
use asked::Asked;
use hint_card::HintCard;
use mistake_card::MistakeCard;
use options_card::OptionsCard;
pub(super) use walk::Walk;

enum Advice {
    Remark(Tone, Message),
    Hint(HintCard),
    /// "Why not this?" waits for its cell or candidate.
    Picking,
    Answer(Box<Walk>),
    /// "Where am I really stuck?" waits for its grade.
    ChoosingGrade,
    Options(OptionsCard),
    Mistakes(MistakeCard),
}

/// What a job comes back with: a card, and perhaps first a move to make.
struct Reply {
    advice: Advice,
    sheet: Option<PlayerSheet>,
}

/// What a card's button or key asks of the adviser.
enum CardEvent {
    Close,
    /// Makes the move that gives this sheet, and shows the advice, if any, in the card's place.
    Write(PlayerSheet, Option<Advice>),
    Rewind(usize),
    WhyNot(Cell, Option<u8>),
    Advance(Grade),
    WhyWrong,
}

fn close_button() -> widgets::Button {
    widgets::button(tr!("close")).keys("Esc")
}

#[derive(Default)]
pub(super) struct Adviser {
    job: Option<Job<Result<Reply, Stopped>>>,
    advice: Option<Advice>,
    /// The sheet that the advice is for. Any other makes it stale.
    sheet: PlayerSheet,
    puzzle_revision: u64,
    sheet_revision: u64,
    /// The revision of the sheet on which a hint was last given, so that asking again counts once.
    hinted: Option<u64>,
}

impl Adviser {
    /// Drops advice that the player has moved on from, and takes what has arrived.
    pub(super) fn update(&mut self, tab: &mut ViewContext<Skyscrapers>) {
        if self.sheet_revision != tab.sheet_revision {
            if self.puzzle_revision != tab.puzzle_revision || self.sheet != tab.progress.sheet {
                self.job = None;
                self.advice = None;
            }
            self.puzzle_revision = tab.puzzle_revision;
            self.sheet_revision = tab.sheet_revision;
        }
        let reply = Job::finish(&mut self.job);
        if let Some(Ok(Reply { advice: Advice::Hint(card), .. })) = &reply
            && self.hinted.replace(tab.sheet_revision) != Some(tab.sheet_revision)
        {
            tab.actions.push(Action::Hinted(card.rule().name));
        }
        tab.actions.extend(matches!(reply, Some(Ok(_))).then_some(Action::Helped));
        match reply {
            Some(Ok(Reply { advice, sheet: Some(sheet) })) => self.write(sheet, Some(advice), tab),
            Some(Ok(Reply { advice, sheet: None })) => self.advice = Some(advice),
            _ => {}
        }
    }

    /// Asks for a hint or a check. Asking again takes a hint or a mistake to its next stage, and at
    /// last acts on it.
    pub(super) fn ask(&mut self, ask: Ask, ctx: &Context, tab: &mut ViewContext<Skyscrapers>) {
        self.update(tab);
        let event = match (&mut self.advice, ask) {
            (Some(Advice::Hint(card)), Ask::Hint) => card.go_on(tab),
            (Some(Advice::Mistakes(card)), _) => card.go_on(tab),
            (_, Ask::Hint) => return self.consult(ctx, tab, Asked::hint),
            (_, Ask::Check) => return self.consult(ctx, tab, Asked::check),
        };
        self.handle(event, ctx, tab);
    }

    fn question(&mut self, question: Question, ctx: &Context, tab: &ViewContext<Skyscrapers>) {
        match question {
            Question::WhyNot => self.show(Advice::Picking, tab),
            Question::Stuck => self.show(Advice::ChoosingGrade, tab),
            Question::Options => self.consult(ctx, tab, Asked::options),
        }
    }

    fn show(&mut self, advice: Advice, tab: &ViewContext<Skyscrapers>) {
        self.job = None;
        self.advice = Some(advice);
        self.sheet = tab.progress.sheet.clone();
    }

    fn consult(
        &mut self,
        ctx: &Context,
        tab: &ViewContext<Skyscrapers>,
        work: impl FnOnce(&Asked, &Control) -> Result<Advice, Stopped> + Send + 'static,
    ) {
        self.advice = None;
        self.start(ctx, tab, |asked, control| {
            Ok(Reply { advice: work(&asked, control)?, sheet: None })
        });
    }

    fn start(
        &mut self,
        ctx: &Context,
        tab: &ViewContext<Skyscrapers>,
        work: impl FnOnce(Asked, &Control) -> Result<Reply, Stopped> + Send + 'static,
    ) {
        let asked = Asked { puzzle: tab.puzzle.clone(), progress: tab.progress.clone() };
        self.sheet = tab.progress.sheet.clone();
        self.job = Some(jobs::spawn(ctx, move |control| work(asked, control)));
    }

    /// Changes the player's sheet to `sheet` in one undo step, and shows `advice`, which that
    /// change does not make stale.
    fn write(
        &mut self,
        sheet: PlayerSheet,
        advice: Option<Advice>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        tab.write(tab.progress.sheet.writes_towards(&sheet), false);
        self.sheet = sheet;
        self.advice = advice;
    }

    fn handle(
        &mut self,
        event: Option<CardEvent>,
        ctx: &Context,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        match event {
            None => {}
            Some(CardEvent::Close) => self.advice = None,
            Some(CardEvent::Write(sheet, advice)) => self.write(sheet, advice, tab),
            Some(CardEvent::Rewind(steps)) => tab.actions.push(Action::Rewind(steps)),
            Some(CardEvent::WhyNot(cell, value)) => {
                self.consult(ctx, tab, move |asked, control| asked.why_not(cell, value, control));
            }
            Some(CardEvent::Advance(limit)) => {
                self.advice = None;
                self.start(ctx, tab, move |asked, control| asked.advance(limit, control));
            }
            Some(CardEvent::WhyWrong) => {
                let Some(Advice::Mistakes(card)) = &self.advice else { return };
                let card = card.clone();
                self.start(ctx, tab, move |asked, control| {
                    Ok(Reply {
                        advice: Advice::Mistakes(card.explained(&asked, control)?),
                        sheet: None,
                    })
                });
            }
        }
    }

    fn walk(&mut self) -> Option<&mut Walk> {
        match self.advice.as_mut()? {
            Advice::Hint(card) => card.walk(),
            Advice::Answer(walk) => Some(walk),
            Advice::Options(card) => card.walk(),
            Advice::Mistakes(card) => card.walk(),
            _ => None,
        }
    }

    /// Takes the input if it is meant for the card, and else gives it back.
    pub(super) fn take(
        &mut self,
        input: Input,
        cursor: Option<Site>,
        ctx: &Context,
        tab: &mut ViewContext<Skyscrapers>,
    ) -> Option<Input> {
        if self.walk().is_some_and(|walk| walk.take(input)) {
            return None;
        }
        let cell = cursor.and_then(Site::cell);
        let is_step = !matches!(self.advice, Some(Advice::Mistakes(_)));
        let applied =
            self.walk().filter(|_| is_step && input == Input::Tick).map(|it| it.applied(tab));
        let event = match (&mut self.advice, input) {
            _ if applied.is_some() => applied,
            (Some(_), Input::GoTo(None)) => Some(CardEvent::Close),
            (Some(Advice::Picking), _)
                if let Some(event) = choices::picked(input, cell, player(tab)) =>
            {
                Some(event)
            }
            (Some(Advice::ChoosingGrade), _) if let Some(limit) = choices::graded(input) => {
                Some(CardEvent::Advance(limit))
            }
            // Nothing is written while a question waits for its answer.
            (
                Some(Advice::Picking | Advice::ChoosingGrade),
                Input::Digit { .. } | Input::Put { .. } | Input::Pad { .. },
            ) => None,
            (Some(Advice::Options(card)), Input::Move([0, down])) => {
                card.move_by(down, tab.puzzle);
                None
            }
            (Some(Advice::Mistakes(card)), Input::Put { symbol: Symbol::Erase, .. })
                if card.points_at_one() =>
            {
                Some(card.mend(tab))
            }
            // The finish has no room for an answer.
            (_, Input::Ask(_)) if tab.progress.solved => None,
            (_, Input::Ask(question)) => {
                self.question(question, ctx, tab);
                None
            }
            _ => return Some(input),
        };
        self.handle(event, ctx, tab);
        None
    }

    /// Whether there is advice on show, or a wait for it that is long enough to be shown.
    pub(super) fn has_card(&self) -> bool {
        self.advice.is_some() || self.job.as_ref().is_some_and(Job::is_slow)
    }

    pub(super) fn is_picking(&self) -> bool {
        matches!(self.advice, Some(Advice::Picking))
    }

    /// Whether this arrow key is the card's, and not the cursor's.
    pub(super) fn steers(&mut self, [_, down]: [isize; 2]) -> bool {
        match down {
            0 => self.walk().is_some_and(|walk| walk.has_several()),
            _ => matches!(self.advice, Some(Advice::Options(_))),
        }
    }

    /// Shows where to look, on the player's own board.
    pub(super) fn light(&self, picture: &mut Picture) {
        match &self.advice {
            Some(Advice::Hint(card)) => card.light(picture),
            Some(Advice::Mistakes(card)) => card.light(picture),
            _ => {}
        }
    }

    /// The board for the step on show, if there is one, with the candidates that it reasons from.
    pub(super) fn step_picture<'a>(&mut self, puzzle: &'a Skyscrapers) -> Option<Picture<'a>> {
        Some(self.walk()?.picture(puzzle))
    }

    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        self.update(tab);
        if self.advice.is_none() {
            return jobs::progress(ui, &mut self.job, &tr!("hint-thinking"));
        }
        let event = self.advice.as_mut().and_then(|advice| match advice {
            Advice::Remark(tone, words) => widgets::card(ui, |ui| {
                text::verdict(ui, *tone, words);
                widgets::wide(ui, close_button()).clicked().then_some(CardEvent::Close)
            }),
            Advice::Hint(card) => card.show(ui, tab),
            Advice::Picking => choices::pick(ui, cursor.and_then(Site::cell), tab.puzzle),
            Advice::Answer(walk) => walk.show_with_apply(ui, None, tab),
            Advice::ChoosingGrade => choices::grade(ui),
            Advice::Options(card) => card.show(ui, tab),
            Advice::Mistakes(card) => card.show(ui, &mut self.job, tab),
        });
        self.handle(event, ui.ctx(), tab);
    }
}
