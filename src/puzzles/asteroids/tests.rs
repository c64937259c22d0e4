use proptest::collection::vec;
use proptest::prelude::*;

use super::Asteroids;
use super::flight::Flight;
use super::guess::Guess;
use super::run::{RowRun, signed};
use super::solve::StackMove;
use super::stack::Stacking;
use crate::contract::Puzzle;
use crate::engine::{Language, Moment, Progress, Random, Trace};
use crate::scene::{
    Illustrated, Palette, Pos2, Rect, Shape, Stage, Text, assert_run_is_legible, vec2,
};
use crate::testing::seeded;

fn row(values: &[i32]) -> Asteroids {
    Asteroids::new(values.to_vec()).unwrap()
}

/// Settles any two neighbours that face each other, until none do.
fn by_neighbours(mut values: Vec<i32>) -> Vec<i32> {
    while let Some(at) = values.windows(2).rposition(|pair| pair[0] > 0 && pair[1] < 0) {
        let balance = i64::from(values[at]) + i64::from(values[at + 1]);
        values.drain(at + usize::from(balance > 0)..at + 2 - usize::from(balance < 0));
    }
    values
}

/// An asteroid's value: mostly a small one, so that there are ties.
fn any_value() -> impl Strategy<Value = i32> {
    prop_oneof![9 => 1..=9, 9 => -9..=-1, 1 => Just(i32::MAX), 1 => Just(i32::MIN)]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_stack_the_flight_and_brute_force_agree(values in vec(any_value(), 0..14)) {
        let row = row(&values);
        let expected = by_neighbours(values);
        assert_eq!(row.solve(), expected);
        assert_eq!(super::analysis::by_rescanning(&row).0, expected);
        assert_eq!(Stacking::of(&row).fates().survivors.values(), expected);
        assert_eq!(Flight::of(&row).fates().survivors.values(), expected);
    }

    #[test]
    fn a_new_row_has_a_chain_and_a_tie(count in 1..30_usize, seed: u64) {
        let row = Asteroids::generate(count, seed);
        let moves: Vec<_> = Stacking::of(&row).steps.iter().map(|step| step.action).collect();
        let has_chain = moves.windows(2).any(|two| two == [StackMove::Pop; 2]);
        assert_eq!(row.len(), count);
        assert!(has_chain && moves.contains(&StackMove::Both) || count < 5, "{row:?}");
    }
}

#[test]
fn two_that_fly_apart_are_said_never_to_meet() {
    let run = Stacking::of(&row(&[-2, -1, 1, 2]));
    assert!(run.sentence(2).to_string().contains("−1 flies left and 1 flies right"));
    assert_eq!(run.answer().unwrap(), "[-2,-1,1,2]");
}

#[test]
fn every_step_is_worded_and_legible() {
    for values in
        [&[][..], &[-3, 9, 4, 6, -6, -7, 2, -5, 8], &[1, -1, 2, -2, 3, -3, 4, -4, i32::MIN]]
    {
        assert_run_is_legible(&Stacking::of(&row(values)));
        assert_run_is_legible(&Flight::of(&row(values)));
    }
}

#[test]
fn a_wrong_pick_shows_when_it_explodes_and_a_missed_one_at_the_end() {
    let (row, mut progress) = (row(&[5, 10, -5, -15]), Progress::default());
    let mut mistake_after_toggling = |index| {
        progress.write(Guess { row: &row, sheet: &progress.sheet }.toggling(index), false);
        let guess = Guess { row: &row, sheet: &progress.sheet };
        Stacking::of(&row).first_mistake(&guess).map(|mistake| (mistake.index, mistake.step))
    };
    assert_eq!(mistake_after_toggling(1), Some((1, 3)));
    assert_eq!(mistake_after_toggling(1), Some((3, 5)));
    assert_eq!(mistake_after_toggling(3), None);
}

#[test]
fn beside_the_code_the_row_counts_from_zero() {
    let (row, stage) =
        (row(&[50, 60, -70]), Stage::new(vec2(900.0, 600.0), &Palette::LIGHT, Language::English));
    for run in [&mut Stacking::of(&row) as &mut dyn Illustrated, &mut Flight::of(&row)] {
        for (is_on, numbers) in [(true, ["0", "1", "2"]), (false, ["1", "2", "3"])] {
            run.count_from_zero(is_on);
            let scene = run.scene(Moment::after(0), &stage);
            assert_eq!(
                Vec::from_iter(scene.texts().into_iter().filter(|it| it.len() == 1)),
                numbers
            );
        }
    }
}

#[test]
fn beside_the_code_the_flight_follows_the_collision_that_the_variables_show() {
    let mut flight = Flight::of(&row(&[&[5, -3][..], &[1; 200], &[2, -9]].concat()));
    assert_eq!(flight.focus(Moment::after(1)), 1.0);
    flight.count_from_zero(true);
    assert_eq!([0, 1].map(|steps| flight.focus(Moment::after(steps))), [1.0, 203.0]);
}

#[test]
fn the_waiting_asteroid_does_not_give_its_step_away() {
    let stage = Stage::new(vec2(900.0, 600.0), &Palette::LIGHT, Language::English);
    let run = Stacking::of(&row(&[3, 8, -8, -2, -5]));
    for (index, step) in run.steps.iter().enumerate() {
        let title = step.action.title().to_string();
        let says_it = |phase| {
            run.scene(Moment { begun: index + 1, phase }, &stage).texts().contains(&&*title)
        };
        assert!(!says_it(super::stack_scene::ARRIVED) && says_it(1.0), "{title}");
    }
}

#[test]
fn a_thumbnail_shows_the_picks_and_at_last_the_survivors() {
    let (row, mut progress) = (row(&[5, 10, -5, -15, 3]), Progress::default());
    let stage = Stage::new(vec2(190.0, 104.0), &Palette::LIGHT, Language::English);
    let new = row.thumbnail(&progress, &stage);
    assert_eq!(new.texts(), ["5", "10", "−5", "−15", "3"]);
    progress.write(Guess { row: &row, sheet: &progress.sheet }.toggling(3), false);
    assert_ne!(row.thumbnail(&progress, &stage), new);
    progress.solved = true;
    assert_eq!(row.thumbnail(&progress, &stage).texts(), ["−15", "3"]);
}

#[test]
fn only_what_is_in_view_is_drawn() {
    let row = Asteroids::random(200_000, &mut Random::new(1));
    let runs: [Box<dyn RowRun>; 2] = [Box::new(Stacking::of(&row)), Box::new(Flight::of(&row))];
    for run in runs {
        let (mut stage, moment) = (
            Stage::new(vec2(900.0, 600.0), &Palette::LIGHT, Language::English),
            Moment::after(run.len() / 2),
        );
        assert!(run.scene(moment, &stage).shapes.len() < 600);
        stage.camera = run.lens(moment, &stage).zoomed(1e-9, None);
        assert!(run.scene(moment, &stage).shapes.len() < 1500);
    }
}

#[test]
fn every_frame_of_an_export_has_each_asteroid_that_still_flies_inside_it() {
    let values = Vec::from_iter((1..=40).map(|at| (1000 + at) * if at % 3 == 0 { -1 } else { 1 }));
    let row = row(&values);
    let window = Stage::new(vec2(100.0, 100.0), &Palette::LIGHT, Language::English);
    let stage = Stage { is_export: true, ..window };
    let runs: [Box<dyn RowRun>; 2] = [Box::new(Stacking::of(&row)), Box::new(Flight::of(&row))];
    for run in runs {
        for begun in 0..=run.len() {
            let scene = run.scene(Moment::after(begun), &stage);
            let edges = Rect::from_min_size(Pos2::ZERO, scene.size).shrink(16.0);
            let is_shown = |value: i32| {
                let is_label = |it: &Text| it.text == signed(value) && edges.contains(it.at);
                scene.shapes.iter().any(|shape| matches!(shape, Shape::Text(it) if is_label(it)))
            };
            let mut fates = values.iter().zip(&run.fates().ends);
            assert!(fates.all(|(&value, &end)| (end as usize) < begun || is_shown(value)));
            scene.assert_legible(stage.palette.canvas);
        }
    }
}
