//! Working out the answer to a player's question, off the window's thread.

use super::hint_card::HintCard;
use super::mistake_card::MistakeCard;
use super::options_card::OptionsCard;
use super::{Advice, Reply, Walk};
use crate::engine::{Control, Progress, Stopped, Tone, msg};
use crate::skyscrapers::explain::{
    Hint, WhyNotAnswer, advance, available, hint, is_sound, why_not,
};
use crate::skyscrapers::model::{Cell, Skyscrapers};
use crate::skyscrapers::play::PlayerGrid;
use crate::skyscrapers::rules::Grade;

/// A job's own copy of what it is asked about.
pub(super) struct Asked {
    pub(super) puzzle: Skyscrapers,
    pub(super) progress: Progress,
}

impl Asked {
    pub(super) fn player(&self) -> PlayerGrid<'_> {
        PlayerGrid { puzzle: &self.puzzle, sheet: &self.progress.sheet }
    }

    fn advice_for(&self, found: Hint, control: &Control) -> Result<Advice, Stopped> {
        let unsolvable = || Advice::Remark(Tone::Bad, msg!("hint-unsolvable"));
        Ok(match found {
            Hint::Step(step) => Advice::Hint(HintCard::new(*step, &self.puzzle)),
            Hint::Astray => {
                MistakeCard::find(self, control)?.map_or_else(unsolvable, Advice::Mistakes)
            }
            Hint::Unsolvable => unsolvable(),
            Hint::Open => Advice::Remark(Tone::Doubtful, msg!("hint-open")),
            Hint::Finished => Advice::Remark(Tone::Good, msg!("hint-finished")),
        })
    }

    pub(super) fn hint(&self, control: &Control) -> Result<Advice, Stopped> {
        self.advice_for(hint(self.player(), control)?, control)
    }

    pub(super) fn check(&self, control: &Control) -> Result<Advice, Stopped> {
        if is_sound(self.player(), control)? {
            return Ok(Advice::Remark(Tone::Good, msg!("hint-sound")));
        }
        self.advice_for(Hint::Astray, control)
    }

    pub(super) fn why_not(
        &self,
        cell: Cell,
        value: Option<u8>,
        control: &Control,
    ) -> Result<Advice, Stopped> {
        Ok(match why_not(self.player(), cell, value, control)? {
            WhyNotAnswer::Steps(steps) => Advice::Answer(Box::new(Walk::through(*steps))),
            WhyNotAnswer::Plain(words) => Advice::Remark(Tone::Good, words),
            WhyNotAnswer::Unsettled(Hint::Open) => {
                Advice::Remark(Tone::Doubtful, msg!("ask-unsettled"))
            }
            WhyNotAnswer::Unsettled(trouble) => self.advice_for(trouble, control)?,
        })
    }

    pub(super) fn options(&self, control: &Control) -> Result<Advice, Stopped> {
        match available(self.player(), control)? {
            Ok(steps) if steps.is_empty() => self.hint(control),
            Ok(steps) => Ok(Advice::Options(OptionsCard::new(steps))),
            Err(trouble) => self.advice_for(trouble, control),
        }
    }

    pub(super) fn advance(mut self, limit: Grade, control: &Control) -> Result<Reply, Stopped> {
        let made = match advance(self.player(), limit, control)? {
            Ok(made) => made,
            Err(trouble) => {
                return Ok(Reply { advice: self.advice_for(trouble, control)?, sheet: None });
            }
        };
        self.progress.sheet = made.sheet;
        let mut advice = self.hint(control)?;
        if let Advice::Hint(card) = &mut advice {
            card.preface = Some(msg!(
                if made.filled + made.narrowed == 0 { "stuck-already" } else { "stuck-made" },
                limit = limit.title(),
                filled = made.filled,
                narrowed = made.narrowed,
                next = card.grade().title(),
            ));
        }
        Ok(Reply { advice, sheet: Some(self.progress.sheet) })
    }
}
