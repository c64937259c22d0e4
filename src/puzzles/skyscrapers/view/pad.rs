//! The number pad under the board.

use egui::{Button, Ui, vec2};

use super::input::{Input, Pen};
use super::player::Player;
use crate::skyscrapers::model::{Measure, PARK, Site, Skyscrapers, symbol_of};
use crate::skyscrapers::play::Symbol;
use crate::ui::{arrange, text, tr, widgets};

fn symbols(puzzle: &Skyscrapers, with_plus: bool) -> impl Iterator<Item = Symbol> {
    let parks = [(true, Symbol::Value(PARK)), (with_plus, Symbol::Building)];
    let parks = parks
        .into_iter()
        .filter(|&(wanted, _)| wanted && puzzle.parks() > 0)
        .map(|(_, symbol)| symbol);
    (1..=puzzle.heights()).map(Symbol::Value).chain(parks).chain([Symbol::Erase])
}

/// Shrinks the keys so that `count` of them fit in one line, as long as they stay easy to hit.
fn fit_keys(ui: &mut Ui, count: usize) {
    let largest = if ui.ctx().content_rect().height() < 500.0 { 28.0 } else { 38.0 };
    ui.spacing_mut().interact_size.y =
        (ui.max_rect().width() / count as f32 - 5.0).clamp(26.0, largest).floor();
}

fn key(ui: &mut Ui, sign: String, name: String, selected: bool) -> egui::Response {
    key_if(ui, true, sign, name, selected)
}

fn key_if(
    ui: &mut Ui,
    is_enabled: bool,
    sign: String,
    name: String,
    selected: bool,
) -> egui::Response {
    let side = ui.spacing().interact_size.y;
    ui.spacing_mut().button_padding = vec2(2.0, 2.0);
    let button =
        Button::new(text::bold(sign).size(16.0)).min_size(vec2(side, side)).selected(selected);
    ui.add_enabled(is_enabled, button).accessible_name(&name).on_hover_text(name)
}

fn symbol_key(ui: &mut Ui, symbol: Symbol, selected: bool) -> Option<Input> {
    let (sign, name) = match symbol {
        Symbol::Value(PARK) => (symbol_of(PARK), tr!("pad-park")),
        Symbol::Value(height) => (height.to_string(), tr!("pad-number", number = height)),
        Symbol::Building => ("+".into(), tr!("pad-building")),
        Symbol::Erase => ("⌫".into(), tr!("pad-erase")),
    };
    let key = key(ui, sign, name, selected);
    (key.clicked() || key.secondary_clicked())
        .then(|| Input::Pad { symbol, other: key.secondary_clicked() })
}

pub(super) fn for_play(ui: &mut Ui, puzzle: &Skyscrapers, player: &Player) -> Option<Input> {
    let mut clicked = None;
    arrange::tray(ui, |ui| {
        fit_keys(ui, symbols(puzzle, true).count() + 5);
        for symbol in symbols(puzzle, true) {
            clicked = symbol_key(ui, symbol, player.brush == Some(symbol)).or(clicked);
        }
        ui.spacing_mut().button_padding.x = 8.0;
        for (pen, label, help) in
            [(Pen::Mark, "pad-marks", "pad-marks-help"), (Pen::Spot, "pad-spots", "pad-spots-help")]
        {
            let button = Button::new(tr!(label)).selected(player.pen == pen);
            if ui.add(button).on_hover_text(tr!(help)).clicked() {
                clicked = Some(Input::Toggle(pen));
            }
        }
    });
    clicked
}

/// Shows a lesson's pad: the values alone, and if `strikes` is given, the choice between writing
/// and striking.
pub(super) fn for_lesson(
    ui: &mut Ui,
    puzzle: &Skyscrapers,
    strikes: Option<&mut bool>,
) -> Option<Input> {
    let mut clicked = None;
    arrange::tray(ui, |ui| {
        fit_keys(ui, symbols(puzzle, false).count() + 5);
        for symbol in symbols(puzzle, false).filter(|&symbol| symbol != Symbol::Erase) {
            clicked = symbol_key(ui, symbol, false).or(clicked);
        }
        if let Some(strikes) = strikes {
            widgets::segmented(
                ui,
                210.0,
                strikes,
                &[(false, tr!("pad-write")), (true, tr!("pad-strike"))],
            );
        }
    });
    clicked
}

/// Shows the pad for Edit. On a clue that is a sum it has digits, since a sum is typed digit by
/// digit.
pub(super) fn for_edit(ui: &mut Ui, puzzle: &Skyscrapers, cursor: Option<Site>) -> Option<Input> {
    let (mut clicked, on_clue) = (None, matches!(cursor, Some(Site::Clue(_))));
    arrange::tray(ui, |ui| {
        if cursor.is_none_or(|site| puzzle.theme.locks(site)) {
            ui.disable();
        }
        let by_digits = on_clue && puzzle.ruleset().measure() != Measure::Count;
        fit_keys(ui, if by_digits { 12 } else { symbols(puzzle, false).count() });
        for digit in (1..=9).chain([0]).filter(|_| by_digits) {
            if key(ui, digit.to_string(), tr!("pad-number", number = digit), false).clicked() {
                clicked = Some(Input::Digit { digit, other: false });
            }
        }
        let fits = |&symbol: &Symbol| {
            symbol == Symbol::Erase || !(by_digits || on_clue && symbol == Symbol::Value(PARK))
        };
        for symbol in symbols(puzzle, false).filter(fits) {
            clicked = symbol_key(ui, symbol, false).or(clicked);
        }
    });
    clicked
}

/// A key for each region, to be followed by two buttons.
pub(super) fn region_numbers(ui: &mut Ui, size: u8, is_enabled: bool) -> Option<Input> {
    let (mut clicked, padding) = (None, ui.spacing().button_padding);
    fit_keys(ui, usize::from(size) + 6);
    for number in 1..=size {
        let name = tr!("pad-region", number = number);
        if key_if(ui, is_enabled, number.to_string(), name, false).clicked() {
            clicked = Some(Input::Pad { symbol: Symbol::Value(number), other: false });
        }
    }
    ui.spacing_mut().button_padding = padding;
    clicked
}
