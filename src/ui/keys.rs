//! Keys that work the same on English, Russian and French layouts.

use std::collections::VecDeque;

use egui::{Context, Event, EventFilter, FocusDirection, Id, Key, Modifiers, Response};

pub(crate) const DIGITS: [Key; 10] = {
    use Key::*;
    [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
};

/// The navigation keys that share the number pad's digit keys. Its 5 has no such key, and comes as
/// a digit.
const PAD_NAVIGATION: [Key; 9] = {
    use Key::*;
    [Insert, End, ArrowDown, PageDown, ArrowLeft, ArrowRight, Home, ArrowUp, PageUp]
};

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Press {
    pub(crate) key: Key,
    /// The digit on the key's cap, even where the layout needs Shift to type it.
    pub(crate) digit: Option<u8>,
    /// The modifiers that are held, less any Shift that the layout needs to type a digit.
    pub(crate) modifiers: Modifiers,
}

impl Press {
    /// The press that `event` is, if any. `before` are this frame's earlier events, and `next` is
    /// the one that follows.
    fn of(before: &[Event], event: &Event, next: Option<&Event>) -> Option<Self> {
        let &Event::Key { mut key, physical_key, pressed: true, mut modifiers, .. } = event else {
            return None;
        };
        let digit_of = |key| DIGITS.iter().position(|&digit| digit == key).map(|digit| digit as u8);
        // With Shift, the number pad sends arrows and the like. Windows first feigns Shift's
        // release.
        let is_shift_release = |event: &Event| {
            matches!(
                event,
                Event::Key { key: Key::ShiftLeft | Key::ShiftRight, pressed: false, .. }
            )
        };
        if let Some(cap) = physical_key.filter(|it| DIGITS.contains(it))
            && PAD_NAVIGATION.contains(&key)
            && (modifiers.shift || before.iter().any(is_shift_release))
        {
            (key, modifiers.shift) = (cap, true);
        }
        if matches!(next, Some(Event::Text(text)) if text.parse::<u8>().is_ok()) {
            modifiers.shift = false;
        }
        Some(Self { key, digit: digit_of(key).or(physical_key.and_then(digit_of)), modifiers })
    }

    /// The step that an arrow key stands for: columns to the right, and rows down.
    pub(crate) fn arrow(self) -> Option<[isize; 2]> {
        match self.key {
            Key::ArrowLeft => Some([-1, 0]),
            Key::ArrowRight => Some([1, 0]),
            Key::ArrowUp => Some([0, -1]),
            Key::ArrowDown => Some([0, 1]),
            _ => None,
        }
    }

    /// Whether this press is `key` with exactly these `modifiers`. Unlike in egui's own test,
    /// Ctrl+S is not Ctrl+Shift+S.
    pub(crate) fn is(self, modifiers: Modifiers, key: Key) -> bool {
        let same_key = self.key == key || self.digit.is_some_and(|d| DIGITS[usize::from(d)] == key);
        let needs_shift_somewhere = key == Key::Plus || DIGITS.contains(&key);
        let held =
            Modifiers { shift: self.modifiers.shift && !needs_shift_somewhere, ..self.modifiers };
        same_key && held.matches_exact(modifiers)
    }
}

/// Takes, in order, the presses that mean something, so that no widget sees them as well.
pub(crate) fn take<T>(ctx: &Context, mut meaning: impl FnMut(Press) -> Option<T>) -> Vec<T> {
    let mut taken = Vec::new();
    ctx.input_mut(|input| {
        let mut events = std::mem::take(&mut input.events).into_iter().peekable();
        while let Some(event) = events.next() {
            match Press::of(&input.events, &event, events.peek()).and_then(&mut meaning) {
                Some(meant) => taken.push(meant),
                None => input.events.push(event),
            }
        }
    });
    if !taken.is_empty() {
        // egui has already planned to move the focus for an arrow key.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    taken
}

/// Takes every press of this one key, and returns whether there was any.
pub(crate) fn take_key(ctx: &Context, modifiers: Modifiers, key: Key) -> bool {
    !take(ctx, |press| press.is(modifiers, key).then_some(())).is_empty()
}

/// Takes the presses of Undo, as `false`, and of Redo, as `true`, unless a text field needs them.
pub(crate) fn take_undo_and_redo(ctx: &Context) -> Vec<bool> {
    let (plain, shifted) = (Modifiers::COMMAND, Modifiers::COMMAND.plus(Modifiers::SHIFT));
    let all = [(plain, Key::Z, false), (shifted, Key::Z, true), (plain, Key::Y, true)];
    let meaning = |press: Press| Some(all.iter().find(|it| press.is(it.0, it.1))?.2);
    if ctx.text_edit_focused() { Vec::new() } else { take(ctx, meaning) }
}

pub(crate) fn has_digit(ctx: &Context) -> bool {
    let is_digit = |event: &Event| Press::of(&[], event, None).is_some_and(|it| it.digit.is_some());
    ctx.input(|input| input.events.iter().any(is_digit))
}

/// A board's presses, given out one a frame so that each sees what the one before has done.
pub(crate) struct Queue<T>(VecDeque<T>);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Queue<T> {
    pub(crate) fn push(&mut self, input: T) {
        self.0.push_back(input);
    }

    /// Adds this frame's presses that mean something, and gives the oldest input.
    pub(crate) fn next(
        &mut self,
        ctx: &Context,
        meaning: impl FnMut(Press) -> Option<T>,
    ) -> Option<T> {
        if go_to_board(ctx) {
            self.0.extend(take(ctx, meaning));
        }
        self.0.pop_front().inspect(|_| ctx.request_repaint())
    }
}

/// Makes this widget a board: while it has the focus it keeps the arrow keys, and Tab leaves it.
pub(crate) fn keep_arrows(board: &Response) {
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    board.ctx.memory_mut(|memory| memory.set_focus_lock_filter(board.id, filter));
    // The board behind a dialog is shown every frame too, and must not take its place.
    if board.ctx.memory(|memory| memory.is_above_modal_layer(board.layer_id)) {
        board.ctx.data_mut(|data| data.insert_temp(Id::NULL, BoardId(board.id)));
    }
}

#[derive(Clone, Copy, PartialEq)]
struct BoardId(Id);

/// Whether plain keys are the board's: no dialog or menu is open, and no control has the focus.
pub(crate) fn go_to_board(ctx: &Context) -> bool {
    are_free(ctx) && is_no_control_focused(ctx)
}

/// Whether no control has the keyboard's focus. The board that was last shown does not count as a
/// control.
pub(crate) fn is_no_control_focused(ctx: &Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused());
    let board = ctx.data(|data| data.get_temp::<BoardId>(Id::NULL));
    focused.is_none_or(|id| board == Some(BoardId(id)))
}

/// Whether keys are free for shortcuts: no dialog or menu is open, and no text field has the focus.
pub(crate) fn are_free(ctx: &Context) -> bool {
    let in_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
    !in_dialog && !egui::Popup::is_any_open(ctx) && !ctx.text_edit_focused()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key, physical: Key, modifiers: Modifiers, text: &str) -> Press {
        let event = Event::Key {
            key,
            physical_key: Some(physical),
            pressed: true,
            repeat: false,
            modifiers,
        };
        Press::of(&[], &event, Some(&Event::Text(text.to_owned()))).unwrap()
    }

    #[test]
    fn a_french_digit_key_is_its_digit_with_or_without_shift() {
        let plain = press(Key::Quote, Key::Num4, Modifiers::NONE, "'");
        let shifted = press(Key::Num4, Key::Num4, Modifiers::SHIFT, "4");
        assert_eq!((plain.digit, plain.modifiers), (Some(4), Modifiers::NONE));
        assert_eq!((shifted.digit, shifted.modifiers), (Some(4), Modifiers::NONE));
    }

    #[test]
    fn shift_stays_where_it_does_not_type_the_digit() {
        let press = press(Key::Exclamationmark, Key::Num1, Modifiers::SHIFT, "!");
        assert_eq!((press.digit, press.modifiers), (Some(1), Modifiers::SHIFT));
    }

    #[test]
    fn shift_with_the_number_pad_is_shift_with_its_digit() {
        let shifted_two = Press { key: Key::Num2, digit: Some(2), modifiers: Modifiers::SHIFT };
        assert_eq!(press(Key::ArrowDown, Key::Num2, Modifiers::SHIFT, ""), shifted_two);
        assert_eq!(press(Key::ArrowDown, Key::Num2, Modifiers::NONE, "").arrow(), Some([0, 1]));
        let event = |key, physical, pressed| {
            let (physical_key, modifiers) = (Some(physical), Modifiers::NONE);
            Event::Key { key, physical_key, pressed, repeat: false, modifiers }
        };
        let feigned = [event(Key::ShiftLeft, Key::ShiftLeft, false)];
        assert_eq!(
            Press::of(&feigned, &event(Key::ArrowDown, Key::Num2, true), None),
            Some(shifted_two)
        );
    }

    #[test]
    fn a_longer_shortcut_is_not_the_shorter_one() {
        let save_as = press(Key::S, Key::S, Modifiers::COMMAND | Modifiers::SHIFT, "");
        assert!(save_as.is(Modifiers::COMMAND | Modifiers::SHIFT, Key::S));
        assert!(!save_as.is(Modifiers::COMMAND, Key::S));
    }
}
