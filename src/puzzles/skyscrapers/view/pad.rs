//! The number pads of Play, Edit and the lessons.

use egui::{Ui, vec2};

use super::input::{Input, Pen};
use super::player::Player;
use crate::skyscrapers::model::{Measure, PARK, Site, Skyscrapers, symbol_of};
use crate::skyscrapers::play::{CellColour, PlayerGrid, Symbol};
use crate::ui::tokens::GAP;
use crate::ui::widgets::{self, KeyLook, Keypad, PadKey, Segment};
use crate::ui::{Room, palette, tr};

/// The heights, and the park if the puzzle has parks.
fn values(puzzle: &Skyscrapers) -> impl Iterator<Item = u8> {
    (1..=puzzle.heights()).chain((puzzle.parks() > 0).then_some(PARK))
}

fn value_key(value: u8) -> PadKey {
    PadKey::new(
        symbol_of(value),
        if value == PARK { tr!("pad-park") } else { tr!("pad-number", number = value) },
    )
}

/// Shows the keys, and gives the symbol of the one that was clicked.
fn press(ui: &mut Ui, pad: Keypad, keys: Vec<(Symbol, PadKey)>) -> Option<Input> {
    let (symbols, keys): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
    let (index, other) = pad.show(ui, &keys)?;
    Some(Input::Pad { symbol: symbols.get(index).copied().unwrap_or(Symbol::Erase), other })
}

/// A key for each value, with how many cells are still to hold it.
fn counted_keys(grid: PlayerGrid) -> Vec<(Symbol, PadKey)> {
    let counted = |value| {
        let (captions, look) = match grid.left_to_place(value) {
            0 => (vec![tr!("pad-done"), "✓".into()], KeyLook::Spent),
            left @ 1.. => (
                vec![tr!("pad-left", count = left.unsigned_abs()), left.to_string()],
                KeyLook::Plain,
            ),
            over => (
                vec![tr!("pad-over", count = over.unsigned_abs()), format!("+{}", -over)],
                KeyLook::Spent,
            ),
        };
        (Symbol::Value(value), PadKey { captions, look, ..value_key(value) })
    };
    let plus = PadKey {
        captions: vec![tr!("pad-building-short")],
        ..PadKey::new("+".into(), tr!("pad-building"))
    };
    let plus = (grid.puzzle.parks() > 0).then_some((Symbol::Building, plus));
    values(grid.puzzle).map(counted).chain(plus).collect()
}

fn colour_keys() -> Vec<(Symbol, PadKey)> {
    let looks = [("●", palette().pink), ("■", palette().teal)];
    let key = |(colour, (sign, meaning)): (CellColour, (&str, _))| {
        let name = tr!("pad-colour", colour = colour.name());
        let key = PadKey {
            captions: vec![name.clone()],
            look: KeyLook::Tinted(meaning),
            ..PadKey::new(sign.into(), name)
        };
        (Symbol::Value(colour as u8 + 1), key)
    };
    CellColour::ALL.into_iter().zip(looks).map(key).collect()
}

/// Shows the way of writing and the pad: one over the other, or side by side under the board.
pub(super) fn for_play(ui: &mut Ui, grid: PlayerGrid, player: &mut Player) -> Option<Input> {
    let mut keys = if player.pen == Pen::Colour { colour_keys() } else { counted_keys(grid) };
    keys.iter_mut()
        .filter(|(symbol, _)| player.brush == Some(*symbol))
        .for_each(|(_, key)| key.look = KeyLook::Chosen);
    let (room, pad) = (Room::of(ui.ctx()), Keypad::in_panel(ui));
    if !room.is_stacked() {
        pens(ui, vec2(pad.size.x, room.button_height() - 2.0), player);
        return press(ui, pad, keys);
    }
    let pens_size = vec2((pad.size.x * 0.33).round(), pad.size.y);
    let pad = Keypad { size: pad.size - vec2(pens_size.x + 1.5 * GAP, 0.0), ..pad };
    let row = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 1.5 * GAP;
        let pressed = press(ui, pad, keys);
        pens(ui, pens_size, player);
        pressed
    });
    row.inner
}

/// The ways of writing. Spots are a kind of mark, and take its place while they are in hand.
fn pens(ui: &mut Ui, size: egui::Vec2, player: &mut Player) {
    let marks = match player.pen {
        Pen::Spot => (Pen::Spot, "pad-spots", tr!("pad-spots-help")),
        _ => (Pen::Mark, "pad-marks", tr!("pad-marks-help")),
    };
    let pens = [
        (Pen::Entry, "pad-digit", String::new()),
        marks,
        (Pen::Colour, "pad-colours", tr!("pad-colours-help")),
    ];
    let chosen = pens.iter().position(|it| it.0 == player.pen);
    let segments = pens.clone().map(|(_, label, tip)| Segment { tip, ..Segment::new(tr!(label)) });
    if let Some(index) = widgets::segments(ui, size, chosen, &segments) {
        player.take_up(pens[index].0);
    }
}

/// A pad of one row, as under the board of a dialog.
pub(super) fn strip(width: f32, has_erase: bool) -> Keypad {
    Keypad { size: vec2(width, 40.0), has_erase }
}

/// Shows a lesson's pad, which has the values alone.
pub(super) fn for_lesson(ui: &mut Ui, pad: Keypad, puzzle: &Skyscrapers) -> Option<Input> {
    press(ui, pad, values(puzzle).map(|value| (Symbol::Value(value), value_key(value))).collect())
}

/// Shows the pad for Edit. On a clue that is a sum it has digits, since a sum is typed digit by
/// digit. `dress` may say on a key what its number would do.
pub(super) fn for_edit(
    ui: &mut Ui,
    pad: Keypad,
    puzzle: &Skyscrapers,
    cursor: Option<Site>,
    dress: impl Fn(u8, PadKey) -> PadKey,
) -> Option<Input> {
    let on_clue = matches!(cursor, Some(Site::Clue(_)));
    let by_digits = on_clue && puzzle.ruleset().measure() != Measure::Count;
    let digit_key = |digit: u8| PadKey::new(digit.to_string(), tr!("pad-number", number = digit));
    let keys = match by_digits {
        true => (1..=9).chain([0]).map(|it| (Symbol::Value(it), digit_key(it))).collect(),
        false => values(puzzle)
            .filter(|&it| !on_clue || it != PARK)
            .map(|it| (Symbol::Value(it), dress(it, value_key(it))))
            .collect(),
    };
    let is_open = cursor.is_some_and(|site| !puzzle.theme.locks(site));
    match ui.add_enabled_ui(is_open, |ui| press(ui, pad, keys)).inner? {
        Input::Pad { symbol: Symbol::Value(digit), .. } if by_digits => {
            Some(Input::Digit { digit, other: false })
        }
        input => Some(input),
    }
}

/// A key for each region.
pub(super) fn region_numbers(ui: &mut Ui, size: u8, is_enabled: bool) -> Option<Input> {
    let key = |number: u8| {
        (Symbol::Value(number), PadKey::new(number.to_string(), tr!("pad-region", number = number)))
    };
    ui.add_enabled_ui(is_enabled, |ui| {
        press(ui, strip(ui.available_width(), false), (1..=size).map(key).collect())
    })
    .inner
}
