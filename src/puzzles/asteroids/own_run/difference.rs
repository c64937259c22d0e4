//! What has happened to a stack that has gone wrong, in words.

use crate::contract::Difference;
use crate::engine::msg;
use crate::puzzles::asteroids::run::signed;

/// The difference with this name in the catalogue, about the asteroid in hand and one other.
pub(super) fn worded(step: usize, kind: &str, hand: i32, other: i32) -> Difference {
    let words = |id| msg!(id, kind = kind, hand = signed(hand), other = signed(other));
    Difference {
        step,
        title: words("rocks-own-title"),
        sentence: words("rocks-own-sentence"),
        is_omission: false,
    }
}

/// The asteroid of this stack that destroys the one in hand, if any does.
pub(super) fn destroyer(stack: &[i32], hand: i32) -> Option<i32> {
    let met = stack.iter().rev().take_while(|&&it| it > 0 && hand < 0);
    met.copied().find(|it| it.unsigned_abs() >= hand.unsigned_abs())
}

/// The difference of a turn that has taken the stack from `before` to `own`, and not to `right`.
/// `is_replaced` if the top of `own` is the asteroid in hand, though an equal one lay there before.
pub(super) fn of_turn(
    step: usize,
    hand: i32,
    [before, own, right]: [&[i32]; 3],
    is_replaced: bool,
) -> Difference {
    let ends_in_hand = |stack: &[i32]| {
        stack.strip_suffix(&[hand]).is_some_and(|it| before.starts_with(it))
            && !before.starts_with(stack)
    };
    let is_pushed = is_replaced || ends_in_hand(own);
    let (own_kept, right_kept) =
        (own.len() - usize::from(is_pushed), right.len() - usize::from(ends_in_hand(right)));
    let (kind, other) = if !before.starts_with(&own[..own_kept]) {
        ("strange", 0)
    } else if own_kept < right_kept {
        let lost = before[right_kept - 1];
        let why = if lost > 0 && hand < 0 {
            "larger-lost"
        } else if lost < 0 && hand > 0 {
            "apart"
        } else {
            "same-way"
        };
        // After a tie the asteroid in hand is gone, and meets nothing more.
        (
            if destroyer(before, hand).is_some_and(|it| it == hand.saturating_neg()) {
                "after-tie"
            } else {
                why
            },
            lost,
        )
    } else if own_kept > right_kept {
        let top = before[own_kept - 1];
        let kind = match (is_pushed, own_kept < before.len()) {
            _ if top == hand.saturating_neg() => "tie-kept",
            (true, true) => "past-next",
            (true, false) => "past-top",
            (false, _) => "smaller-kept",
        };
        (kind, top)
    } else if let Some(destroyer) = destroyer(before, hand) {
        let kind = match own_kept < before.len() {
            _ if destroyer == hand.saturating_neg() => "tie-pushed",
            true => "past-next",
            false => "past-top",
        };
        (kind, destroyer)
    } else {
        (if own_kept < before.len() { "winner-lost" } else { "not-pushed" }, 0)
    };
    worded(step, kind, hand, other)
}

#[test]
fn each_way_to_spoil_a_turn_has_its_own_words() {
    for (before, hand, own, title) in [
        (&[9, 4][..], -7, &[9, -7][..], "−7 got past the 9"),
        (&[1, 1], -2, &[1, -2], "−2 got past the 1"),
        (&[1, 1], -2, &[1], "The 1 should be gone"),
        (&[3], -3, &[3], "The 3 survived a tie"),
        (&[3], -3, &[-3], "−3 survived a tie"),
        (&[3, 3], -3, &[], "The 3 should have stayed"),
        (&[-1], 1, &[], "The −1 should have stayed"),
        (&[1], -2, &[], "−2 is missing"),
        (&[], -2, &[], "−2 is missing"),
        (&[1], 2, &[1, 7], "The stack has something else"),
    ] {
        let right = super::Asteroids::new([before, &[hand]].concat()).unwrap().solve();
        assert_eq!(of_turn(0, hand, [before, own, &right], false).title.to_string(), title);
    }
}
