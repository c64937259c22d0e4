use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::code::testing::{any_record, assert_draws_every_step};
use crate::contract::CodingTask;
use crate::scene::{Palette, Shape, Stage, vec2};

fn any_board() -> impl Strategy<Value = GravityBomb> {
    (1..5_usize, 1..4_usize).prop_flat_map(|(rows, columns)| {
        let row = prop::collection::vec(prop::sample::select(&['X', '.'][..]), columns)
            .prop_map(String::from_iter);
        prop::collection::vec(row, rows).prop_map(|rows| GravityBomb::from_rows(&rows).unwrap())
    })
}

#[test]
fn a_count_that_the_loop_has_yet_to_lower_is_not_marked() {
    let input = GravityBomb::from_rows(&["XXX", "XX."]).unwrap();
    let counts = [[2, 2, 1], [2, 2, 1], [0, 2, 1], [0, 0, 1], [0, 0, 0]];
    let event = |(at, counts)| {
        json!({ "line": 1 + usize::from(at > 0), "depth": 1, "variables": { "n": counts } })
            .to_string()
    };
    let events = Vec::from_iter(counts.iter().enumerate().map(event)).join("\n");
    let record = Record::of_events("count\nlower\n", &events);
    let drawn = input.drawn_variables(&Arc::new(record), Some(&["...".into(), "...".into()]));
    let stage = Stage::new(vec2(900.0, 600.0), &Palette::LIGHT, Default::default());
    let is_marked = |it: &&Shape| matches!(it, Shape::Text(it) if it.color == stage.palette.wrong.ink && it.text.parse::<u8>().is_ok());
    let marked = |steps| (drawn[0].scene)(steps, &stage).shapes.iter().filter(is_marked).count();
    assert_eq!([1, 2, 5].map(marked), [0, 1, 2]);
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    /// The program puts the blocks of `answer` on an empty board, one a step.
    #[test]
    fn a_board_that_is_built_parts_at_its_first_block_too_many(input in any_board(), seed in any::<u64>()) {
        let (right, mut board) = (input.solve(), GravityBomb::empty(input.rows(), input.columns()).unwrap());
        let answer = if seed % 4 == 0 { right.clone() } else { board.filled(40, &mut crate::engine::Random::new(seed)) };
        let event = |board: &GravityBomb| json!({ "line": 1, "depth": 1, "variables": { "w": board.to_rows() } }).to_string();
        let (mut events, mut first_extra) = (vec![event(&board), event(&board)], None);
        for (row, column) in (0..input.size()).map(|at| (at / input.columns(), at % input.columns())) {
            board.set_block(row, column, answer.has_block(row, column));
            first_extra = first_extra.or((board.has_block(row, column) && !right.has_block(row, column)).then_some(events.len() - 1));
            events.push(event(&board));
            // On its way, a board that is built may be just the one that was given.
            prop_assume!(board != input && input.block_count() > 0);
        }
        let drawn = input.drawn_variables(&Arc::new(Record::of_events("1\n", &events.join("\n"))), Some(&answer.to_rows()));
        let parts = drawn[0].comparison.difference().map(|it| it.step);
        prop_assert_eq!(parts.is_some(), answer != right);
        prop_assert!(first_extra.is_none() || parts == first_extra, "{parts:?} {first_extra:?}");
    }

    #[test]
    fn any_record_is_drawn(input in any_board(), record in any_record(), got in any_board()) {
        assert_draws_every_step(&input, record, &got.words());
    }
}
