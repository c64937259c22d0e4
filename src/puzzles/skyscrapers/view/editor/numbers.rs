//! Typing clues and givens.

use egui::Context;

use crate::contract::view::ViewContext;
use crate::skyscrapers::model::{PARK, Site, Skyscrapers};
use crate::skyscrapers::play::Symbol;
use crate::skyscrapers::view::input::{Input, NUMBER_TIME};

#[derive(Default)]
pub(super) struct Numbers {
    /// The number being typed: where, when its last digit came, and whether that changed the puzzle.
    typing: Option<(Site, f64, bool)>,
}

impl Numbers {
    pub(super) fn take(
        &mut self,
        ctx: &Context,
        input: Input,
        cursor: Option<Site>,
        tab: &mut ViewContext<Skyscrapers>,
    ) {
        let (puzzle, now, typing) = (tab.puzzle, ctx.input(|input| input.time), self.typing.take());
        let (site, value, extends_last) = match (input, cursor) {
            (Input::Click { site: Some(site), other: true, .. }, _) => (site, None, false),
            (Input::Digit { digit, .. }, Some(site)) => {
                let most = puzzle.numbers_for(site).pop().unwrap_or_default();
                let earlier =
                    typing.filter(|&(at, since, _)| at == site && now - since < NUMBER_TIME);
                let longer = earlier
                    .and(puzzle.value_of(site))
                    .map(|old| old.saturating_mul(10).saturating_add(digit.into()));
                let longer = longer.filter(|value| (10..=most).contains(value));
                let value = Some(longer.unwrap_or(digit.into())).filter(|&value| value > 0);
                self.typing = Some((site, now, value != puzzle.value_of(site)));
                (site, value, longer.is_some() && earlier.is_some_and(|(.., changed)| changed))
            }
            (Input::Put { symbol, .. } | Input::Pad { symbol, .. }, Some(site)) => match symbol {
                Symbol::Value(PARK) if puzzle.parks() == 0 || site.cell().is_none() => return,
                Symbol::Value(value) => (site, Some(value.into()), false),
                Symbol::Building => return,
                Symbol::Erase => (site, None, false),
            },
            _ => return,
        };
        if !puzzle.theme.locks(site) {
            let mut edited = puzzle.clone();
            edited.put(site, value);
            tab.edit(edited, extends_last);
        }
    }
}
