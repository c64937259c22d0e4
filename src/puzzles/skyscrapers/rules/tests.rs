//! Each technique by itself, on positions that no solver would lead it to.

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::solver::{Propagator, grade_by};
use super::state::{Findings, Technique};
use super::techniques::TECHNIQUES;
use super::*;
use crate::skyscrapers::model::{Candidate, Clue, Solution, Values, Variant, Variants};
use crate::skyscrapers::testing::{annotate, brute_force};
use crate::testing::seeded;

/// What the technique strikes in this position; `None` if it is of a kind that strikes nothing.
fn strikes(technique: &'static Technique, position: &Position) -> Option<Vec<Candidate>> {
    let deduction = match &technique.finder {
        Finder::Line(finder) => {
            let mut all = Vec::new();
            for line in position.houses().iter().flat_map(|house| finder.lines(house, position)) {
                let state = finder.read(line, position);
                for finding in Findings::of(finder.find, &state) {
                    for place in 0..state.size {
                        let struck = (state.cells[place] - finding.left[place]).iter();
                        all.extend(struck.map(|value| (position.cell_at(place, line), value)));
                    }
                }
            }
            return Some(all);
        }
        Finder::Argued { find, .. } => {
            let offers = position.houses().iter().flat_map(|house| find(house, position));
            return Some(offers.flat_map(|offer| offer.deduction.gone(position)).collect());
        }
        Finder::Pattern { find, .. } => find(position, None),
        Finder::Trial { find, .. } => {
            find(position, ladder(position.ruleset()), &Control::default()).unwrap()
        }
        _ => return None,
    };
    let is_own = |it: &Deduction| it.rule == technique.rule && it.holds(position);
    assert!(deduction.iter().all(is_own), "{deduction:?}");
    Some(deduction.map_or(Vec::new(), |deduction| deduction.whole(position).effect.removed))
}

/// Puzzles with some clues of one of `grids`, each with a position that lacks some candidates which
/// that grid does not use. As with a player, last candidates are not always filled in.
fn positions(
    rules: Skyscrapers,
    grids: Vec<Solution>,
) -> impl Strategy<Value = (Skyscrapers, Position)> {
    let size = usize::from(rules.size());
    let struck = (0.0..0.7)
        .prop_flat_map(move |share| vec(vec(prop::bool::weighted(share), size + 1), size * size));
    (select(grids), vec(prop::bool::weighted(0.6), 4 * size), struck, any::<(bool, u64)>())
        .prop_map(move |(grid, clued, struck, (fills, seed))| {
            let mut puzzle = rules.with_clues_from(&grid);
            for (clue, _) in Clue::all(rules.size()).zip(clued).filter(|&(_, is_kept)| !is_kept) {
                puzzle.set_clue(clue, 0).unwrap();
            }
            let stated = [Variant::Parity, Variant::Signs].into_iter().filter(|_| seed % 3 == 0);
            annotate(&mut puzzle, &grid, stated.collect(), 0, seed);
            let mut position = Position::new(&puzzle);
            for (cell, flags) in puzzle.cells().zip(struck) {
                let values: Values =
                    (0..).zip(flags).filter_map(|(it, flag)| flag.then_some(it)).collect();
                position.strike(cell, values - Values::only(grid[cell]));
            }
            while let Some(cell) = position.narrow_cell().filter(|_| fills) {
                position.place(cell, grid[cell]);
            }
            (puzzle, position)
        })
}

/// Checks each technique that applies, with no park, one and two, under every mix of variants.
/// Each must have struck something by the end.
fn for_each_technique(
    cases: u32,
    check: impl Fn(&'static Technique, &Position, &[Candidate], &[&Solution]) -> bool,
) {
    let unmet = RefCell::new(Vec::from_iter(0..TECHNIQUES.len()));
    for (size, parks) in [(4, 0), (4, 1), (5, 2)] {
        // `positions` adds the marks and signs.
        let mixes = (0..1 << Variant::ALL.len()).map(Variants::from_bits);
        for mix in mixes.filter(|&mix| (mix - Variants::switches()).is_empty()) {
            let mut rules = Skyscrapers::new(size, size - parks).unwrap();
            rules.set_variants(mix);
            let grids = brute_force(&rules);
            // Further houses may leave no grid at so small a size.
            if grids.is_empty() {
                continue;
            }
            let property = |(puzzle, position): (Skyscrapers, Position)| {
                let fits = |grid: &&Solution| {
                    puzzle.cells().all(|cell| position.candidates(cell).contains(grid[cell]))
                        && puzzle.is_solved_by(grid)
                };
                let solutions: Vec<_> = grids.iter().filter(fits).collect();
                for (row, technique) in TECHNIQUES.iter().enumerate() {
                    if !(technique.applies)(puzzle.ruleset()) {
                        continue;
                    }
                    let struck = strikes(technique, &position);
                    if struck.as_ref().is_none_or(|struck| !struck.is_empty()) {
                        unmet.borrow_mut().retain(|&other| other != row);
                    }
                    let holds =
                        struck.is_none_or(|it| check(technique, &position, &it, &solutions));
                    prop_assert!(holds, "row {row}, of {}", technique.rule.name);
                }
                Ok(())
            };
            let inputs = positions(rules, grids.clone());
            TestRunner::new(seeded(cases)).run(&inputs, property).unwrap();
        }
    }
    assert_eq!(unmet.into_inner(), [0; 0], "rows of the table that never struck anything");
}

#[test]
fn no_technique_strikes_what_a_solution_uses() {
    for_each_technique(150, |_, _, struck, solutions| {
        struck.iter().all(|&(cell, value)| solutions.iter().all(|grid| grid[cell] != value))
    });
}

/// Each technique is tested alone in a ladder, since others often cover for one that is skipped.
#[test]
fn the_grader_runs_every_technique_that_the_explainer_does() {
    for_each_technique(40, |technique, position, struck, _| {
        let alone = match technique.finder {
            Finder::Trial { .. } => ladder(position.ruleset()),
            _ => Ladder::new(std::slice::from_ref(technique), position.ruleset()),
        };
        let mut propagator = Propagator::new(position.clone());
        grade_by(alone, &mut propagator, technique.rule.grade, &Control::default()).unwrap();
        let is_gone =
            |&(cell, value): &Candidate| !propagator.position.candidates(cell).contains(value);
        struck.is_empty() || struck.iter().any(is_gone)
    });
}

#[test]
fn the_table_never_goes_down_a_grade_and_has_the_promised_rules_in_order() {
    assert!(TECHNIQUES.is_sorted_by_key(|technique| technique.rule.grade));
    let mut names = Rule::all().map(|rule| rule.name);
    let promised = "count-parks single last-place edge room rising second-tallest find-park inequality order \
                    tick-off clue-bound set crossing line fish chain what-if search";
    assert_eq!(promised.split(' ').find(|&name| !names.any(|it| it == name)), None);
}
