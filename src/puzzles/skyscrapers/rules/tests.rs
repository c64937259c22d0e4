//! Each rule by itself against brute force, on positions that no solver would lead it to.

use super::frame::{Deduction, Findings};
use super::tactics::TACTICS;
use super::*;
use crate::engine::{Control, Random};
use crate::puzzles::skyscrapers::search::tests::brute_force;
use crate::puzzles::skyscrapers::{Clue, Skyscrapers, Solution, Values};

/// What each rule strikes in this position, as pairs of a rule and a candidate.
fn strikes(position: &Position) -> Vec<(Rule, Candidate)> {
    let mut all = Vec::new();
    for (tactic, line) in
        TACTICS.iter().flat_map(|tactic| position.lines().iter().map(move |line| (tactic, line)))
    {
        for view in tactic.views(line, position) {
            let sight = tactic.sight(position, view);
            for (finding, place) in Findings::of(tactic.find, &sight)
                .flat_map(|it| (0..sight.size).map(move |at| (it, at)))
            {
                let struck = (sight.cells[place] - finding.left[place]).iter();
                all.extend(
                    struck.map(|value| (tactic.rule, (view.cell(place, position.size()), value))),
                );
            }
        }
    }
    let patterns =
        [crossing::find, fish::find, chain::find, locked_sets::find].map(|find| find(position));
    let what_if = what_if::find(position, &Control::default()).unwrap();
    let struck = |step: Deduction| {
        let rule = step.rule();
        step.removed.into_iter().map(move |candidate| (rule, candidate))
    };
    all.extend(patterns.into_iter().chain([what_if]).flatten().flat_map(struck));
    all
}

/// Some clues of the grid, and some candidates struck that it does not use.
fn around(rules: &Skyscrapers, grid: &Solution, random: &mut Random) -> (Skyscrapers, Position) {
    let mut puzzle = rules.with_clues_from(grid);
    for clue in Clue::all(rules.size()).filter(|_| random.percent(40)) {
        puzzle.set_clue(clue, 0).unwrap();
    }
    let (mut position, share) = (Position::new(&puzzle), random.below(70));
    for cell in puzzle.cells() {
        let struck =
            puzzle.values().iter().filter(|&value| value != grid[cell] && random.percent(share));
        position.strike(cell, struck.collect::<Values>());
    }
    while let Some(cell) = position.narrow_cell() {
        position.place(cell, grid[cell]);
    }
    (puzzle, position)
}

#[test]
fn no_rule_strikes_what_a_solution_uses_with_no_park_one_or_two() {
    let mut random = Random::new(1);
    for (size, parks) in [(4, 0), (4, 1), (5, 2)] {
        let mut met = Vec::new();
        for diagonals in [false, true] {
            let mut rules = Skyscrapers::new(size, size - parks).unwrap();
            rules.set_diagonals(diagonals);
            let grids = brute_force(&rules);
            for round in 0..300 {
                rules.set_sums(round % 3 == 0);
                let (puzzle, position) =
                    around(&rules, &grids[random.below(grids.len())], &mut random);
                let fits = |grid: &&Solution| {
                    puzzle.cells().all(|cell| position.candidates(cell).contains(grid[cell]))
                };
                let solutions: Vec<_> =
                    grids.iter().filter(fits).filter(|grid| puzzle.is_solved_by(grid)).collect();
                for (rule, (cell, value)) in strikes(&position) {
                    assert!(
                        solutions.iter().all(|grid| grid[cell] != value),
                        "{rule:?} at {cell} in {puzzle:?}"
                    );
                    met.push(rule);
                }
            }
        }
        let strikes_nothing = [Rule::CountParks, Rule::Single, Rule::TickOff, Rule::Search];
        let is_due =
            |rule: &Rule| !strikes_nothing.contains(rule) && (parks > 0 || *rule != Rule::FindPark);
        assert_eq!(
            Rule::ALL.into_iter().filter(is_due).find(|rule| !met.contains(rule)),
            None,
            "{parks} parks"
        );
    }
}
