//! Arguments in one line against every order of that line.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::engine::Language;
use crate::skyscrapers::model::{Cell, Clue, Side, Skyscrapers, Variant, visible};
use crate::skyscrapers::rules::state::{Case, Culprit, Failure, Passage};

const ROW: House = House::Row(0);

/// A first row whose clues, and most of whose candidates, fit some order. Now and then a clue is off.
fn rows() -> impl Strategy<Value = Position> {
    (4..=7_u8, 0..=2_u8, any::<bool>(), 0.0..0.5).prop_flat_map(|(size, parks, sums, share)| {
        let order =
            Just(Vec::from_iter((1..=size).map(|it| it.saturating_sub(parks)))).prop_shuffle();
        let struck =
            vec(vec(prop::bool::weighted(share), usize::from(size) + 1), usize::from(size));
        let clue = || prop::option::weighted(0.8, prop::bool::weighted(0.1));
        (order, struck, [clue(), clue()]).prop_map(move |(order, struck, clues)| {
            let mut puzzle = Skyscrapers::new(size.into(), (size - parks).into()).unwrap();
            puzzle.set_variants(Variant::Sums.when(sums));
            for (side, is_off) in [Side::Left, Side::Right].into_iter().zip(clues) {
                let clue = Clue::new(side, 0);
                let reading = puzzle.reading(from(clue, &order));
                puzzle.set_clue(clue, is_off.map_or(0, |it| reading + u16::from(it))).unwrap();
            }
            let mut position = Position::new(&puzzle);
            for (column, flags) in struck.into_iter().enumerate() {
                let values: Values =
                    (0..).zip(flags).filter_map(|(it, is)| is.then_some(it)).collect();
                position.strike(Cell::new(0, column as u8), values - Values::only(order[column]));
            }
            while let Some(cell) = position.narrow_cell() {
                position.place(cell, position.candidates(cell).first().unwrap());
            }
            position
        })
    })
}

fn from(clue: Clue, order: &[u8]) -> Vec<u8> {
    if clue.side.is_end() { order.iter().rev().copied().collect() } else { order.to_vec() }
}

/// Every order that the candidates allow, whatever the clues.
fn orders(position: &Position) -> Vec<Vec<u8>> {
    let mut all = vec![Vec::new()];
    for cell in position.cells_of(ROW) {
        let longer = |start: &Vec<u8>| {
            let has_room = |value: &u8| {
                start.iter().filter(|&it| it == value).count() < position.quota(*value)
            };
            let values = position.candidates(cell).iter().filter(has_room);
            values.map(|value| [start.as_slice(), &[value]].concat()).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all
}

fn falls_under(order: &[u8], case: &Case, position: &Position) -> bool {
    case.assumed(position)
        .iter()
        .all(|(cell, values)| values.contains(order[usize::from(cell.column)]))
}

/// Whether what the case's sentence says is true of an order that falls under it.
fn is_true_of(order: &[u8], case: &Case, position: &Position) -> bool {
    let Some(clue) = case.clue() else { return false };
    let seen: Vec<Option<u8>> = visible(from(clue, order)).collect();
    let reading = position.ruleset().measure().reading(from(clue, order));
    let needs = position.clue(clue);
    match case.failure(position) {
        Some(Failure::OnlySeen { heights, cells, most }) => {
            let is_listed = |(place, seen): (usize, &Option<u8>)| {
                seen.is_none_or(|height| heights.contains(height) || cells.contains(place))
            };
            let fits = heights.len() + cells.len() <= order.len();
            fits && seen.iter().enumerate().all(is_listed) && reading <= most && most < needs
        }
        Some(Failure::BestRun { most, .. }) => reading <= most && most < needs,
        Some(Failure::AllSeen { heights, cells, least }) => {
            heights.iter().all(|height| seen.contains(&Some(height)))
                && cells.iter().all(|place| seen[place].is_some_and(|it| !heights.contains(it)))
                && (needs + 1..=reading).contains(&least)
        }
        _ => false,
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn every_case_is_true_as_worded_and_none_is_missing(mut position in rows()) {
        let meets_clues = |order: &Vec<u8>, position: &Position| {
            let reads = |clue| position.ruleset().measure().reading(from(clue, order));
            position.clues_of(ROW).all(|clue| reads(clue) == position.clue(clue))
        };
        let fitting: Vec<_> = orders(&position).into_iter().filter(|it| meets_clues(it, &position)).collect();
        loop {
            let techniques = [BY_COUNTS, BY_ONE_SPLIT, BY_TWO_SPLITS, AT_ANY_LENGTH];
            let offers = techniques.iter().flat_map(|finder| match finder {
                Finder::Argued { find, .. } => find(ROW, &position),
                _ => Vec::new(),
            });
            let offers: Vec<Offer> = offers.collect();
            let all = orders(&position);
            for Offer { deduction, .. } in &offers {
                let cases = deduction.evidence_as::<Cases>().unwrap().list();
                prop_assert!(deduction.holds(&position) && !cases.is_empty());
                for case in &cases {
                    prop_assert!(case.failure(&position).is_some());
                    let mut under = all.iter().filter(|order| falls_under(order, case, &position));
                    let words = Passage::joined(case.passages(&position));
                    prop_assert!(under.all(|order| is_true_of(order, case, &position)), "{words}");
                    prop_assert!(!Language::Russian.say(&words).is_empty());
                }
                let at = |order: &[u8], cell: Cell| order[usize::from(cell.column)];
                for order in &all {
                    let is_against = deduction.is_contradiction()
                        || deduction.effect.removed.iter().any(|&(cell, value)| at(order, cell) == value)
                        || deduction.effect.placed.iter().any(|&(cell, value)| at(order, cell) != value);
                    prop_assert!(!is_against || cases.iter().any(|it| falls_under(order, it, &position)));
                }
            }
            match offers.first() {
                Some(offer) if offer.deduction.is_contradiction() => return Ok(()),
                Some(offer) => offer.deduction.apply(&mut position),
                None => break,
            }
        }
        // The arguments strike all that trying every order does, so a puzzle keeps its grade.
        for cell in position.cells_of(ROW) {
            let used: Values = fitting.iter().map(|order| order[usize::from(cell.column)]).collect();
            prop_assert_eq!(position.candidates(cell), used);
        }
    }
}

#[test]
fn a_count_names_what_could_be_seen() {
    let mut puzzle = Skyscrapers::new(7, 7).unwrap();
    puzzle.set_clue(Clue::new(Side::Left, 0), 5).unwrap();
    puzzle.set_given(Cell::new(0, 1), Some(6)).unwrap();
    let position = Position::new(&puzzle);
    let case =
        Case { house: ROW, suppositions: vec![Supposition::of(0, 3)], culprit: Culprit::NearClue };
    let words = "Suppose r1c1 is 3. But the 5 on the left could see only 3, 6 and 7.";
    assert_eq!(Passage::joined(case.passages(&position)).to_string(), words);
}

#[test]
fn two_heights_with_one_place_between_them_are_not_counted_as_seen() {
    let mut puzzle = Skyscrapers::new(5, 5).unwrap();
    puzzle.set_clue(Clue::new(Side::Left, 0), 2).unwrap();
    let mut position = Position::new(&puzzle);
    (0..4).for_each(|column| position.strike(Cell::new(0, column), Values::above(3)));
    let case =
        Case { house: ROW, suppositions: vec![Supposition::of(0, 3)], culprit: Culprit::NearClue };
    let words = "Suppose r1c1 is 3. Then 5 fits only in r1c5. But no place is left for 4 in row 1.";
    assert_eq!(Passage::joined(case.passages(&position)).to_string(), words);
}

#[test]
fn a_sum_shows_its_terms_and_the_single_that_it_rests_on() {
    let mut puzzle = Skyscrapers::new(5, 5).unwrap();
    puzzle.set_variants([Variant::Sums]);
    puzzle.set_clue(Clue::new(Side::Left, 0), 7).unwrap();
    puzzle.set_given(Cell::new(0, 2), Some(5)).unwrap();
    let mut position = Position::new(&puzzle);
    position.strike(Cell::new(0, 1), Values::from_iter([1, 4]));
    let case =
        Case { house: ROW, suppositions: vec![Supposition::of(0, 2)], culprit: Culprit::NearClue };
    let words = Passage::joined(case.passages(&position)).to_string();
    assert!(words.contains("r1c2 is 3") && words.contains("2+3+5 = 10"), "{words}");
}
