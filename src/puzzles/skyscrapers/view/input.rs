//! What keys, clicks and the pad ask for.

use egui::{Key, Modifiers};

use crate::skyscrapers::model::{Cell, Constraint, PARK, Skyscrapers};
use crate::skyscrapers::play::Symbol;
use crate::ui::keys::Press;

/// Two digits this close together, in seconds, are one number.
pub(super) const NUMBER_TIME: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Input {
    Move([isize; 2]),
    GoTo(Option<Constraint>),
    /// `other` is the right button.
    Click {
        constraint: Option<Constraint>,
        /// The candidate whose place in the cell was hit.
        mark: Option<u8>,
        other: bool,
    },
    /// A digit key, which may be half of a number. `other` swaps entries and pencil marks.
    Digit {
        digit: u8,
        other: bool,
    },
    Put {
        symbol: Symbol,
        other: bool,
    },
    /// The same from the pad, where it may choose a symbol for later clicks.
    Pad {
        symbol: Symbol,
        other: bool,
    },
    Tick,
    ToggleMarks,
    FillMarks,
    Ask(Question),
    /// Goes into the step on show, or out of it if it has no more inside.
    Unfold,
    Fold,
}

/// What a player can ask beside a hint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Question {
    WhyNot,
    Stuck,
    Options,
    Mistakes,
}

pub(super) fn meaning(press: Press, puzzle: &Skyscrapers) -> Option<Input> {
    const ABOVE_NINE: [Key; 7] = [Key::A, Key::B, Key::C, Key::D, Key::E, Key::F, Key::G];
    if press.modifiers.command || press.modifiers.ctrl {
        return None;
    }
    let other = press.modifiers != Modifiers::NONE;
    let put = |symbol| Some(Input::Put { symbol, other });
    match press.key {
        Key::Plus | Key::Equals => put(Symbol::Building),
        Key::Delete | Key::Backspace => put(Symbol::Erase),
        Key::P => put(Symbol::Value(PARK)),
        Key::Space | Key::Enter => Some(Input::Tick),
        Key::Escape => Some(Input::GoTo(None)),
        Key::W => Some(Input::Ask(Question::WhyNot)),
        Key::S => Some(Input::Ask(Question::Stuck)),
        Key::L => Some(Input::Ask(Question::Options)),
        Key::U => Some(if other { Input::Fold } else { Input::Unfold }),
        Key::M => Some(if other { Input::FillMarks } else { Input::ToggleMarks }),
        key => match (10..=puzzle.heights()).zip(ABOVE_NINE).find(|&(_, letter)| letter == key) {
            Some((height, _)) => put(Symbol::Value(height)),
            None => press
                .arrow()
                .map(Input::Move)
                .or(press.digit.map(|digit| Input::Digit { digit, other })),
        },
    }
}

/// The cursor after an arrow key. It goes on to the clues, and with `to_empty` to their empty places.
pub(super) fn moved(
    cursor: Option<Constraint>,
    [right, down]: [isize; 2],
    puzzle: &Skyscrapers,
    to_empty: bool,
) -> Option<Constraint> {
    let (size, side) = (puzzle.size(), usize::from(puzzle.size()) + 2);
    let Some(start) = cursor.map(|constraint| constraint.place_in_frame(size)) else {
        return Some(Constraint::Given(Cell::new(0, 0)));
    };
    let next = |&(row, column): &(usize, usize)| {
        Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
            .filter(|it| it.0.max(it.1) < side)
    };
    let mut ahead = std::iter::successors(next(&start), next)
        .filter_map(|(row, column)| Constraint::in_frame(row, column, size));
    ahead
        .find(|&constraint| {
            to_empty
                || matches!(constraint, Constraint::Given(_))
                || puzzle.value_of(constraint).is_some()
        })
        .or(cursor)
}
