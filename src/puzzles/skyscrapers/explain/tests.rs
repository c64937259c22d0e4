use proptest::prelude::*;

use super::explanation::Ending;
use super::*;
use crate::engine::{Control, Language, Progress, Trace};
use crate::scene::{Illustrated, assert_run_is_legible};
use crate::skyscrapers::model::{Grid, Skyscrapers, Values};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::rules::{Grade, Rule, grade_within};
use crate::skyscrapers::search;
use crate::skyscrapers::setting::{Request, generate};
use crate::skyscrapers::testing::{brute_force, drafts};

fn explained(puzzle: &Skyscrapers) -> Explanation {
    puzzle.explain(&Control::default()).unwrap()
}

fn generated(size: u8, parks: u8, variant: u64, grade: Grade) -> Option<Skyscrapers> {
    let mut request = Request::new(size, grade);
    (request.heights, request.diagonals, request.sums) =
        (size - parks, variant & 1 == 1, variant & 2 == 2);
    generate(request, variant, &Control::default()).ok()
}

/// The puzzle with only the clues that the step names.
fn as_used(puzzle: &Skyscrapers, step: &Step) -> Skyscrapers {
    let mut used = puzzle.clone();
    for (clue, _) in puzzle.clues().filter(|(clue, _)| !step.clues().contains(clue)) {
        used.set_clue(clue, 0).unwrap();
    }
    used
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn no_step_loses_a_solution_that_brute_force_finds(puzzle in drafts(Just(4))) {
        let (solutions, explanation) = (brute_force(&puzzle), explained(&puzzle));
        for grid in &solutions {
            let kept = |cell| explanation.end.candidates(cell).contains(grid[cell]);
            prop_assert!(puzzle.cells().all(kept));
        }
        prop_assert_eq!(explanation.grade().is_some(), solutions.len() == 1);
        let impossible = matches!(explanation.ending, Ending::Contradiction(_) | Ending::Refuted);
        prop_assert_eq!(impossible, solutions.is_empty());
        prop_assert!(!Language::Russian.say(&explanation.outcome().closing).is_empty());
    }
}

/// The search is checked against brute force by its own tests, and can reach these sizes.
#[test]
fn every_rule_follows_from_its_clues_with_no_park_one_and_two() {
    for parks in 0..=2 {
        let mut met = Vec::new();
        for (variant, grade) in (0..16).flat_map(|variant| Grade::ALL.map(|grade| (variant, grade)))
        {
            let size = 6 - variant as u8 / 8;
            let Some(puzzle) = generated(size, parks, variant, grade) else { continue };
            let explanation = explained(&puzzle);
            assert_eq!(explanation.grade(), Some(grade), "{puzzle:?}");
            for step in explanation.steps() {
                met.push(step.rule());
                let struck =
                    step.removed().iter().map(|&(cell, value)| (cell, Values::only(value)));
                let others = step.placed().iter().map(|&(cell, value)| {
                    (cell, step.before.candidates(cell) - Values::only(value))
                });
                for (cell, denied) in struck.chain(others) {
                    let mut allowed = Grid::from_fn(size, |cell| step.before.candidates(cell));
                    allowed[cell] = denied;
                    let found =
                        search::find(&as_used(&puzzle, step), &allowed, &Control::default());
                    assert_eq!(found, Ok(None), "{} in {puzzle:?}", step.sentence());
                }
                Language::Russian.say(&step.sentence());
            }
        }
        // With no parks, the rule of room settles a rising line first.
        let for_parks = ["count-parks", "find-park", "rising"];
        let is_due = |name: &&str| *name != "search" && (parks > 0 || !for_parks.contains(name));
        let mut due = Rule::all().map(|rule| rule.name).filter(is_due);
        assert_eq!(due.find(|name| !met.contains(name)), None, "{parks} parks");
    }
}

#[test]
fn large_grids_are_explained_to_the_end() {
    for (size, parks) in [(12, 2), (16, 0)] {
        let puzzle = generated(size, parks, 0, Grade::Medium).unwrap();
        let explanation = explained(&puzzle);
        let grid = Grid::from_fn(size, |cell| explanation.end.placed(cell).unwrap());
        assert!(puzzle.is_solved_by(&grid));
        assert_eq!(
            Ok(explanation.grade()),
            grade_within(&puzzle, Grade::Master, &Control::default())
        );
    }
}

#[test]
fn every_step_and_proof_is_worded_and_legible() {
    let explanation = explained(&generated(5, 1, 0, Grade::Master).unwrap());
    assert_run_is_legible(&explanation);
    let is_what_if = |step: &Step| step.rule() == "what-if";
    let what_if = explanation.steps.iter().position(is_what_if).unwrap();
    assert_run_is_legible(&*explanation.unfold(what_if).unwrap());
}

#[test]
fn applying_hints_solves_the_puzzle_and_a_wrong_entry_is_noticed() {
    for grade in [Grade::Easy, Grade::Hard, Grade::Master] {
        let (puzzle, control) = (generated(5, 1, 0, grade).unwrap(), Control::default());
        let mut progress = Progress::default();
        loop {
            let player = PlayerGrid { puzzle: &puzzle, sheet: &progress.sheet };
            match hint(player, &control).unwrap() {
                Hint::Step(step) => assert!(progress.write(step.writes(player), false)),
                Hint::Finished => break,
                other => panic!("{other:?}"),
            }
        }
        let player = PlayerGrid { puzzle: &puzzle, sheet: &progress.sheet };
        let cell = puzzle.cells().find(|&cell| puzzle.given(cell).is_none()).unwrap();
        let wrong = player.value(cell).map(|value| (value + 1) % 5);
        progress
            .write([player.write(cell, PlayerCell { entry: wrong, ..Default::default() })], false);
        let player = PlayerGrid { puzzle: &puzzle, sheet: &progress.sheet };
        assert!(matches!(hint(player, &control), Ok(Hint::Astray)));
    }
}
