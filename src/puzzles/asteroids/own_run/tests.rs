use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::code::testing::{any_record, assert_draws_every_step};
use crate::contract::CodingTask;

/// The record of a stack program that spoils the turn of one asteroid by `slip`, with its answer
/// and the steps of the first turn that ends with a wrong stack.
fn run_with_slip(
    row: &Asteroids,
    spoilt: usize,
    slip: u8,
) -> (Record, Vec<i32>, Option<std::ops::Range<usize>>) {
    let (mut events, mut stack, mut first_wrong) = (Vec::new(), Vec::<i32>::new(), None);
    let mut next = |line: usize, hand: Option<i32>, stack: &[i32]| {
        events.push(json!({ "line": line, "depth": 1, "variables": { "z": row.values(), "q": stack, "v": hand } }).to_string());
        events.len() - 1
    };
    let mut hand = None;
    for (index, &value) in row.values().iter().enumerate() {
        let start = next(1, hand, &stack);
        hand = Some(value);
        next(2, hand, &stack);
        let prefix = |end: usize| Asteroids::new(row.values()[..end].into()).unwrap().solve();
        let mut after = Asteroids::new([&stack[..], &[value]].concat()).unwrap().solve();
        match slip {
            _ if index != spoilt => {}
            0 => after = [&stack[..], &[value]].concat(),
            1 => after.clone_from(&stack),
            _ => _ = after.pop(),
        }
        stack = after;
        let end = next(3, hand, &stack) + 1;
        first_wrong = first_wrong.or((stack != prefix(index + 1)).then_some(start..end));
    }
    next(1, hand, &stack);
    next(0, hand, &stack);
    (Record::of_events("for v in z:\n    meet\n    keep\n", &events.join("\n")), stack, first_wrong)
}

fn any_row() -> impl Strategy<Value = Asteroids> {
    prop::collection::vec(prop::sample::select(&[-3, -2, -1, 1, 2, 3][..]), 2..9)
        .prop_map(|it| Asteroids::new(it).unwrap())
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn a_wrong_answer_parts_in_the_first_wrong_turn_and_a_right_one_never(row in any_row(), spoilt in 0..9_usize, slip in 0..3_u8) {
        let (record, answer, first_wrong) = run_with_slip(&row, spoilt, slip);
        let words = Vec::from_iter(answer.iter().map(i32::to_string));
        let drawn = row.drawn_variables(&Arc::new(record), Some(&words));
        let parts = drawn[0].comparison.difference().map(|it| it.step);
        match first_wrong.filter(|_| answer != row.solve()) {
            Some(turn) => prop_assert!(drawn[0].name == "q" && parts.is_some_and(|it| turn.contains(&it)), "{} {parts:?}", drawn[0].name),
            None => prop_assert!(drawn.iter().all(|it| it.comparison.difference().is_none())),
        }
    }

    #[test]
    fn any_record_is_drawn(row in any_row(), record in any_record(), got in any_row()) {
        assert_draws_every_step(&row, record, &got.words());
    }
}
