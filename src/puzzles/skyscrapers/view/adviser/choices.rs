//! Choosing a question, and what it is about.

use egui::{Button, Popup, Ui, vec2};

use super::CardEvent;
use crate::skyscrapers::model::{Cell, Site, Skyscrapers, Values, symbol_of, words};
use crate::skyscrapers::play::{PlayerGrid, Symbol};
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::view::input::{Input, Question};
use crate::ui::{palette, say, text, tr, widgets};

/// The grades up to which steps can be made for the player. Making a master's steps too would be
/// solving the puzzle.
const LIMITS: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

pub(super) fn menu(ui: &mut Ui) -> Option<Question> {
    let button = widgets::wide(ui, true, widgets::button(tr!("ask-menu")));
    let questions = [
        (Question::WhyNot, tr!("ask-why-not"), "W"),
        (Question::Stuck, tr!("ask-stuck"), "S"),
        (Question::Options, tr!("ask-options"), "L"),
        (Question::Mistakes, tr!("ask-mistakes"), "K"),
    ];
    let items = |ui: &mut Ui| {
        let clicked = questions.into_iter().filter(|(_, label, key)| {
            ui.add(Button::new(label).shortcut_text(*key)).accessible_name(label).clicked()
        });
        clicked.map(|(question, ..)| question).fold(None, |_, question| Some(question))
    };
    Popup::menu(&button).width(button.rect.width()).show(items)?.inner
}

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
    let buttons = [(tr!("ask-whole-cell"), cell.is_some()), (tr!("close"), true)];
    let clicked = widgets::button_row(ui, false, &buttons);
    let mut event = clicked.map(|index| match cell {
        Some(cell) if index == 0 => CardEvent::WhyNot(cell, None),
        _ => CardEvent::Close,
    });
    text::caption(ui, &tr!("ask-why-not"), palette().entry.ink);
    let Some(cell) = cell else {
        text::sentence(ui, &tr!("ask-pick-cell"));
        return event;
    };
    text::sentence(ui, &tr!("ask-pick-value", cell = cell.to_string()));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let parks = puzzle.values() & Values::PARK;
        for value in (puzzle.values() - parks).iter().chain(parks.iter()) {
            let sign = symbol_of(value);
            let name = tr!("ask-why-not-value", value = words::value(value));
            if ui.add(Button::new(sign).min_size(vec2(30.0, 28.0))).accessible_name(name).clicked()
            {
                event = Some(CardEvent::WhyNot(cell, Some(value)));
            }
        }
    });
    event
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
    text::caption(ui, &tr!("ask-stuck"), palette().entry.ink);
    text::announced(ui, tr!("stuck-choose"));
    let mut event = None;
    for (key, limit) in (1..).zip(LIMITS) {
        let label = say(&limit.title());
        let button = widgets::button(&label).shortcut_text(key.to_string());
        if widgets::wide(ui, true, button).accessible_name(label).clicked() {
            event = Some(CardEvent::Advance(limit));
        }
    }
    let is_closed = widgets::wide(ui, true, widgets::button(tr!("close"))).clicked();
    event.or(is_closed.then_some(CardEvent::Close))
}
