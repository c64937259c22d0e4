//! Setting a puzzle: its size, rules, clues and givens.

use egui::{Context, Ui};

use super::assistant::Assistant;
use super::form::RuleFields;
use super::input::{Input, NUMBER_TIME};
use crate::contract::view::ViewContext;
use crate::skyscrapers::model::{Constraint, PARK, Skyscrapers};
use crate::skyscrapers::play::Symbol;

#[derive(Default)]
pub(super) struct Editor {
    /// The number being typed: where, when its last digit came, and whether that changed the puzzle.
    typing: Option<(Constraint, f64, bool)>,
    pub(super) assistant: Assistant,
}

impl Editor {
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        input: Option<Input>,
        cursor: &mut Option<Constraint>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        self.assistant.update(ctx, tab);
        let Some(input) = input else { return };
        let (puzzle, now, typing) = (tab.puzzle, ctx.input(|input| input.time), self.typing.take());
        let (constraint, value, extends_last) = match (input, *cursor) {
            (Input::Click { constraint: Some(constraint), other: true, .. }, _) => {
                (constraint, None, false)
            }
            (Input::GoTo(constraint) | Input::Click { constraint, .. }, _) => {
                return *cursor = constraint;
            }
            (Input::Digit { digit, .. }, Some(constraint)) => {
                let most = match constraint {
                    Constraint::Clue(_) => *puzzle.ruleset().readings().end(),
                    Constraint::Given(_) => puzzle.heights().into(),
                };
                let earlier =
                    typing.filter(|&(at, since, _)| at == constraint && now - since < NUMBER_TIME);
                let longer = earlier
                    .and(puzzle.value_of(constraint))
                    .map(|old| old.saturating_mul(10).saturating_add(digit.into()));
                let longer = longer.filter(|value| (10..=most).contains(value));
                let value = Some(longer.unwrap_or(digit.into())).filter(|&value| value > 0);
                self.typing = Some((constraint, now, value != puzzle.value_of(constraint)));
                (
                    constraint,
                    value,
                    longer.is_some() && earlier.is_some_and(|(.., changed)| changed),
                )
            }
            (Input::Put { symbol, .. } | Input::Pad { symbol, .. }, Some(constraint)) => {
                match symbol {
                    Symbol::Value(PARK)
                        if puzzle.parks() == 0 || matches!(constraint, Constraint::Clue(_)) =>
                    {
                        return;
                    }
                    Symbol::Value(value) => (constraint, Some(value.into()), false),
                    Symbol::Building => return,
                    Symbol::Erase => (constraint, None, false),
                }
            }
            _ => return,
        };
        let mut edited = puzzle.clone();
        edited.put(constraint, value);
        tab.edit(edited, extends_last);
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, tab: &mut ViewContext<Skyscrapers>) {
        let mut rules = RuleFields::of(tab.puzzle);
        if rules.show(ui, 1)
            && let Ok(mut edited) = tab.puzzle.resized(rules.size, rules.heights)
        {
            if (edited.size(), edited.heights()) == (tab.puzzle.size(), tab.puzzle.heights()) {
                edited = tab.puzzle.clone();
            }
            edited.set_variants(rules.variants);
            tab.edit(edited, false);
        }
        self.assistant.panel(ui, tab);
    }
}
