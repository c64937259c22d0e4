//! Random puzzles of every kind.

use gridfall::AnyPuzzle;
use gridfall::asteroids::Asteroids;
use gridfall::gravity_bomb::GravityBomb;
use gridfall::skyscrapers::{Cell, Clue, Side, Skyscrapers, Variant};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub fn any_puzzle() -> impl Strategy<Value = AnyPuzzle> {
    prop_oneof![2 => grid(), 1 => board(), 1 => row()]
}

/// An empty grid: mostly a plain one, since few formats hold the others.
fn empty_grid() -> impl Strategy<Value = Skyscrapers> {
    let parks = prop_oneof![3 => Just(0), 1 => 0..16_usize];
    (1..=16_usize, parks, weighted(0.125), weighted(0.125)).prop_map(
        |(size, parks, diagonals, sums)| {
            let mut puzzle = Skyscrapers::new(size, size - parks % size).unwrap();
            let variants = [diagonals.then_some(Variant::Diagonals), sums.then_some(Variant::Sums)];
            puzzle.set_variants(variants.into_iter().flatten());
            puzzle
        },
    )
}

/// `count` slots, of which about `share` hold a value.
fn slots(
    count: u16,
    share: f64,
    value: impl Strategy<Value = u8>,
) -> impl Strategy<Value = Vec<Option<u8>>> {
    let slot = (weighted(share), value).prop_map(|(is_set, value)| is_set.then_some(value));
    vec(slot, usize::from(count))
}

fn grid() -> impl Strategy<Value = AnyPuzzle> {
    let shares = (select(&[0.0, 0.5, 1.0]), select(&[0.0, 0.0, 0.3]));
    (empty_grid(), shares).prop_flat_map(|(empty, (clue_share, given_share))| {
        let size = empty.size();
        let largest_clue = if empty.has(Variant::Sums) { 4 * size } else { size };
        let least_given = u8::from(empty.heights() == size);
        let clues = slots(4 * u16::from(size), clue_share, 1..=largest_clue);
        let givens = slots(u16::from(size).pow(2), given_share, least_given..=empty.heights());
        (clues, givens).prop_map(move |(clues, givens)| filled(empty.clone(), clues, givens))
    })
}

fn filled(mut puzzle: Skyscrapers, clues: Vec<Option<u8>>, givens: Vec<Option<u8>>) -> AnyPuzzle {
    let size = puzzle.size();
    let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
    let places = (0..size).flat_map(|index| sides.map(|side| Clue::new(side, index)));
    for (clue, value) in places.zip(clues) {
        puzzle.set_clue(clue, value.unwrap_or(0).into()).unwrap();
    }
    let cells = (0..size).flat_map(|row| (0..size).map(move |column| Cell::new(row, column)));
    for (cell, value) in cells.zip(givens) {
        puzzle.set_given(cell, value).unwrap();
    }
    puzzle.into()
}

fn board() -> impl Strategy<Value = AnyPuzzle> {
    let rows = |columns| vec(vec(select(&['.', 'X']), columns).prop_map(String::from_iter), 1..6);
    (1..6_usize).prop_flat_map(rows).prop_map(|rows| GravityBomb::from_rows(&rows).unwrap().into())
}

fn row() -> impl Strategy<Value = AnyPuzzle> {
    let values = select(vec![1..=3, -9..=9, i32::MIN..=i32::MAX]);
    values.prop_flat_map(|value| vec(value, 0..20)).prop_map(|mut values| {
        values.retain(|&value| value != 0);
        Asteroids::new(values).unwrap().into()
    })
}
