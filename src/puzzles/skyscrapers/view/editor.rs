//! Setting a puzzle: its size, rules, clues and givens.

use egui::{Context, Ui};

use super::super::play::Symbol;
use super::super::{PARK, Piece, Skyscrapers};
use super::assistant::Assistant;
use super::form::Shape;
use super::input::{Input, NUMBER_TIME};
use crate::contract::view::Desk;

#[derive(Default)]
pub(super) struct Editor {
    /// The number being typed: where, when its last digit came, and whether that changed the puzzle.
    typing: Option<(Piece, f64, bool)>,
    pub(super) assistant: Assistant,
}

impl Editor {
    pub(super) fn update(
        &mut self,
        ctx: &Context,
        input: Option<Input>,
        cursor: &mut Option<Piece>,
        desk: &mut Desk<Skyscrapers>,
    ) {
        self.assistant.update(ctx, desk);
        let Some(input) = input else { return };
        let (puzzle, now, typing) =
            (desk.puzzle, ctx.input(|input| input.time), self.typing.take());
        let (piece, value, extends_last) = match (input, *cursor) {
            (Input::Click { piece: Some(piece), other: true }, _) => (piece, None, false),
            (Input::GoTo(piece) | Input::Click { piece, .. }, _) => return *cursor = piece,
            (Input::Digit { digit, .. }, Some(piece)) => {
                let most = match piece {
                    Piece::Clue(_) => *puzzle.ruleset().readings().end(),
                    Piece::Given(_) => puzzle.heights().into(),
                };
                let earlier =
                    typing.filter(|&(at, since, _)| at == piece && now - since < NUMBER_TIME);
                let longer = earlier
                    .and(puzzle.piece(piece))
                    .map(|old| old.saturating_mul(10).saturating_add(digit.into()));
                let longer = longer.filter(|value| (10..=most).contains(value));
                let value = Some(longer.unwrap_or(digit.into())).filter(|&value| value > 0);
                self.typing = Some((piece, now, value != puzzle.piece(piece)));
                (piece, value, longer.is_some() && earlier.is_some_and(|(.., changed)| changed))
            }
            (Input::Put { symbol, .. } | Input::Pad { symbol, .. }, Some(piece)) => match symbol {
                Symbol::Value(PARK) if puzzle.parks() == 0 || matches!(piece, Piece::Clue(_)) => {
                    return;
                }
                Symbol::Value(value) => (piece, Some(value.into()), false),
                Symbol::Building => return,
                Symbol::Erase => (piece, None, false),
            },
            _ => return,
        };
        let mut edited = puzzle.clone();
        edited.put(piece, value);
        desk.edit(edited, extends_last);
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, desk: &mut Desk<Skyscrapers>) {
        let mut shape = Shape::of(desk.puzzle);
        if shape.fields(ui, 1)
            && let Ok(mut edited) = desk.puzzle.resized(shape.size, shape.heights)
        {
            if (edited.size(), edited.heights()) == (desk.puzzle.size(), desk.puzzle.heights()) {
                edited = desk.puzzle.clone();
            }
            edited.set_diagonals(shape.diagonals);
            edited.set_sums(shape.sums);
            desk.edit(edited, false);
        }
        self.assistant.panel(ui, desk);
    }
}
