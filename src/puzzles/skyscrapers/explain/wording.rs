//! What is said of a step: its own sentence, and the fuller list that stands beside the board.

use super::Step;
use super::trail::Trail;
use crate::engine::{Language, Message, Statement, StatementKind, msg};
use crate::skyscrapers::rules::{Need, Passage};

/// The most words of a step's own sentence, in any language.
const MOST_WORDS: usize = 60;

/// The most consequences that leave room in a panel for a sketch of their ending.
const MOST_WITH_SKETCH: usize = 3;

impl Step {
    /// Why it is made, in the terms of this board. It has at most 60 words, so it names no more
    /// than the end of a what-if, may leave out the cases of a long argument, and at the last only
    /// counts the cells that change.
    pub fn sentence(&self) -> Message {
        let fitting = |passages: &[Passage]| {
            let words = Passage::joined(passages.iter().cloned());
            Language::ALL.iter().all(|it| it.word_count(&words) <= MOST_WORDS).then_some(words)
        };
        let mut passages = self.passages();
        if let Some(whole) = fitting(&passages) {
            return whole;
        }
        passages.retain(|it| it.need != Need::Detail && it.kind() != StatementKind::Reminder);
        fitting(&passages).unwrap_or_else(|| {
            let count = self.deduction.effect.changed_cells(&self.before);
            let conclusion = passages.iter_mut().rfind(|it| it.kind() == StatementKind::Conclusion);
            if let Some(conclusion) = conclusion.filter(|_| count > 0) {
                conclusion.statement.words = msg!("sky-so-in-brief", count = count);
            }
            Passage::joined(passages)
        })
    }

    /// The passages of the step's own sentence, with every detail.
    pub(crate) fn passages(&self) -> Vec<Passage> {
        let mut passages = self.deduction.passages(&self.before);
        if let Some(reminder) = self.kind().reminder().filter(|_| self.reminds) {
            passages.insert(1, Passage::new(StatementKind::Reminder, reminder));
        }
        if self.follows_moves {
            passages.insert(0, msg!("moves-run-out").into());
        }
        passages
    }

    /// The passages with the consequences of a what-if or a chain listed among them. With
    /// `can_unfold`, the reader can step through a long list, and so gets it in brief.
    pub(super) fn listed_passages(&self, can_unfold: bool) -> Vec<Passage> {
        let mut passages = self.passages();
        let Some(trail) = Trail::of(self.proof()) else { return passages };
        // A long list on a screen comes after the ending that it leads to, which would else be out
        // of sight.
        let comes_last = can_unfold && trail.is_long();
        passages.retain(|passage| comes_last || passage.need != Need::InPlaceOfList);
        let place = |kind| passages.iter().position(|it: &Passage| it.kind() == kind).unwrap_or(0);
        let breach = place(StatementKind::Breach);
        let at = if comes_last {
            place(StatementKind::Conclusion)
        } else {
            place(StatementKind::Supposition) + 1
        };
        passages[breach].statement.note = trail.breach_note();
        // The board draws the ending too.
        if trail.len() > MOST_WITH_SKETCH {
            passages.iter_mut().for_each(|passage| passage.sketches.clear());
        }
        let listed = trail.consequences(can_unfold && trail.is_involved());
        passages.splice(
            at..at,
            listed.map(|statement| Passage { statement, sketches: Vec::new(), need: Need::Always }),
        );
        passages
    }

    pub(super) fn statements(&self) -> Vec<Statement> {
        self.listed_passages(false).into_iter().map(|passage| passage.statement).collect()
    }

    /// Its reason in full, without the conclusion.
    pub(super) fn reason(&self) -> Message {
        let passages = self.deduction.passages(&self.before).into_iter();
        Passage::joined(passages.filter(|it| it.kind() != StatementKind::Conclusion))
    }

    pub(crate) fn title(&self) -> Message {
        let own =
            || self.deduction.evidence.title(&self.before).unwrap_or_else(|| self.kind().title());
        self.turn.map_or_else(own, |turn| turn.title())
    }

    /// What it changes, in a few words; or its title, if it changes no cell.
    pub(crate) fn summary(&self) -> Message {
        let effect = &self.deduction.effect;
        if effect.is_empty() {
            self.title()
        } else {
            msg!("verbatim", text = effect.clauses(&self.before))
        }
    }
}
