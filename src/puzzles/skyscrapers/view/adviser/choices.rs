//! Choosing a question, and what it is about.

use egui::{Ui, vec2};

use super::{CardEvent, close_button};
use crate::skyscrapers::model::{Cell, Site, Skyscrapers, Values, symbol_of, words};
use crate::skyscrapers::play::{PlayerGrid, Symbol};
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::view::input::{Input, Question};
use crate::ui::{say, text, tr, widgets};

/// The grades up to which steps can be made for the player. Making a master's steps too would be
/// solving the puzzle.
const LIMITS: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// What a key or a click says while "Why not this?" waits, with the cursor on `cell`.
pub(super) fn picked(input: Input, cell: Option<Cell>, player: PlayerGrid) -> Option<CardEvent> {
    let value = match input {
        Input::Click { site: Some(Site::Cell(cell)), mark: Some(mark), .. } => {
            let is_shown =
                player.value(cell).is_none() && player.written(cell).marks.contains(mark);
            return is_shown.then_some(CardEvent::WhyNot(cell, Some(mark)));
        }
        Input::Tick | Input::Ask(Question::WhyNot) => return Some(CardEvent::WhyNot(cell?, None)),
        Input::Digit { digit, .. } => digit,
        Input::Put { symbol: Symbol::Value(value), .. }
        | Input::Pad { symbol: Symbol::Value(value), .. } => value,
        _ => return None,
    };
    player.puzzle.values().contains(value).then_some(CardEvent::WhyNot(cell?, Some(value)))
}

pub(super) fn pick(ui: &mut Ui, cell: Option<Cell>, puzzle: &Skyscrapers) -> Option<CardEvent> {
    let whole = widgets::primary(tr!("ask-whole-cell")).keys("Enter").enabled(cell.is_some());
    let mut event = None;
    let clicked = widgets::advice_card(ui, vec![whole, close_button()], |ui, _| {
        text::card_title(ui, &tr!("ask-why-not"));
        let Some(cell) = cell else { return text::sentence(ui, &tr!("ask-pick-cell")) };
        text::sentence(ui, &tr!("ask-pick-value", cell = cell.to_string()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let parks = puzzle.values() & Values::PARK;
            for value in (puzzle.values() - parks).iter().chain(parks.iter()) {
                let name = tr!("ask-why-not-value", value = words::value(value));
                if ui
                    .add(widgets::button(symbol_of(value)).named(name).sized(vec2(36.0, 32.0)))
                    .clicked()
                {
                    event = Some(CardEvent::WhyNot(cell, Some(value)));
                }
            }
        });
    });
    event.or(clicked.map(|index| match cell {
        Some(cell) if index == 0 => CardEvent::WhyNot(cell, None),
        _ => CardEvent::Close,
    }))
}

/// What a key says while "Where am I really stuck?" waits.
pub(super) fn graded(input: Input) -> Option<Grade> {
    match input {
        Input::Tick | Input::Ask(Question::Stuck) => Some(LIMITS[0]),
        Input::Digit { digit, .. } => LIMITS.get(usize::from(digit).checked_sub(1)?).copied(),
        _ => None,
    }
}

pub(super) fn grade(ui: &mut Ui) -> Option<CardEvent> {
    let mut event = None;
    let closed = widgets::advice_card(ui, vec![close_button()], |ui, _| {
        text::card_title(ui, &tr!("ask-stuck"));
        text::announced(ui, tr!("stuck-choose"));
        let grades = (1..).zip(LIMITS).map(|(key, limit): (u8, _)| {
            widgets::button(say(&limit.title())).keys(key.to_string())
        });
        event = widgets::buttons(ui, grades).map(|index| CardEvent::Advance(LIMITS[index]));
    });
    event.or(closed.map(|_| CardEvent::Close))
}
