use proptest::prelude::*;

use super::explanation::Ending;
use super::*;
use crate::engine::{Control, Language, Trace};
use crate::scene::assert_run_is_legible;
use crate::skyscrapers::model::{Cell, Clue, Grid, Side, Skyscrapers, Values, Variant, Variants};
use crate::skyscrapers::rules::{Deduction, Grade, Position, Purpose, Rule, Stepper};
use crate::skyscrapers::rules::{grade_within, ladder, prune};
use crate::skyscrapers::search;
use crate::skyscrapers::setting::{Request, generate};
use crate::skyscrapers::testing::{brute_force, drafts};

pub(super) fn explained(puzzle: &Skyscrapers) -> Explanation {
    puzzle.explain(&Control::default()).unwrap()
}

pub(super) fn generated(size: u8, parks: u8, variant: u64, grade: Grade) -> Option<Skyscrapers> {
    let mut request = Request::new(size, grade);
    request.heights = size - parks;
    // Each mix of the first two, and by turns none, one or all of the other three.
    let further = [0, 0, 0b001, 0b010, 0b100, 0b111, 0b100][variant as usize % 7];
    let variants = Variants::from_bits(variant as u32 & 3 | further << 2);
    generate(request.with_variants(variants), variant, &Control::default()).ok()
}

/// The puzzle with only the clues and signs that the step names.
fn as_used(puzzle: &Skyscrapers, step: &Step) -> Skyscrapers {
    let mut used = puzzle.clone();
    for (clue, _) in puzzle.clues().filter(|(clue, _)| !step.clues().contains(clue)) {
        used.set_clue(clue, 0).unwrap();
    }
    for &sign in puzzle.ruleset().inequalities().iter().filter(|it| !step.signs.contains(it)) {
        used.put(sign, None);
    }
    used
}

proptest! {
    #![proptest_config(crate::testing::seeded(400))]

    #[test]
    fn no_step_loses_a_solution_that_brute_force_finds(puzzle in drafts(Just(4))) {
        let solutions = brute_force(&puzzle);
        let by_moves = puzzle.explain_by_nine_moves(&Control::default()).unwrap();
        prop_assert_eq!(by_moves.grade(), explained(&puzzle).grade());
        for explanation in [explained(&puzzle), by_moves] {
            for grid in &solutions {
                let kept = |cell| explanation.end.candidates(cell).contains(grid[cell]);
                prop_assert!(puzzle.cells().all(kept));
            }
            prop_assert_eq!(explanation.grade().is_some(), solutions.len() == 1);
            let impossible =
                matches!(explanation.ending, Ending::Contradiction(_) | Ending::Refuted);
            prop_assert_eq!(impossible, solutions.is_empty());
            prop_assert!(!Language::Russian.say(&explanation.outcome().closing).is_empty());
        }
    }
}

/// Checks each step by the search, which can reach these sizes and has its own tests against brute
/// force.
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
                assert!(step.deduction.holds(&step.before), "{}", step.sentence());
                assert_eq!(step.cases().is_empty(), step.rule() != "line");
                for inner in step.proof() {
                    assert!(inner.deduction.holds(&inner.before));
                    assert!(inner.rule() != "line" || !inner.cases().is_empty());
                    assert!(inner.clues().iter().all(|clue| step.clues().contains(clue)));
                }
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
                for words in Language::ALL.map(|language| language.say(&step.sentence())) {
                    assert!(
                        words.split_whitespace().filter(|&it| it != "—").count() <= 60,
                        "{words}"
                    );
                }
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
fn a_long_conclusion_is_counted_in_the_sentence_and_listed_beside_it() {
    let mut puzzle = Skyscrapers::new(14, 11).unwrap();
    puzzle.set_clue(crate::skyscrapers::Clue::all(14).next().unwrap(), 11).unwrap();
    let explanation = explained(&puzzle);
    for (step, language) in explanation.steps().iter().flat_map(|it| Language::ALL.map(|l| (it, l)))
    {
        assert!(language.word_count(&step.sentence()) <= 60, "{}", step.sentence());
    }
    let is_brief = |step: &&Step| Language::English.say(&step.sentence()).ends_with(" cells.");
    let step = explanation.steps().iter().find(is_brief).unwrap();
    let conclusion = Language::English.say(&step.statements().pop().unwrap().words);
    assert!(step.removed().iter().all(|(cell, _)| conclusion.contains(&cell.to_string())));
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

/// Asserts that the run, and all that unfolds from it, is legible. Returns the rules of the steps
/// that unfold.
fn assert_all_is_legible(run: &Explanation) -> Vec<&'static str> {
    assert_run_is_legible(run);
    let inner =
        run.steps.iter().enumerate().filter_map(|(at, step)| Some((step, run.unfolded(at)?)));
    inner
        .flat_map(|(step, inner)| [vec![step.rule()], assert_all_is_legible(&inner)].concat())
        .collect()
}

#[test]
fn every_step_proof_chain_and_run_of_singles_is_worded_and_legible() {
    let runs = [(Grade::Master, 0), (Grade::Expert, 2)].map(|(grade, variant)| {
        assert_all_is_legible(&explained(&generated(5, 1, variant, grade).unwrap()).folded())
    });
    assert!(["what-if", "chain", "single"].iter().all(|rule| runs.concat().contains(rule)));
}

#[test]
fn folding_keeps_every_move_and_leaves_no_tick_off_or_run_of_singles() {
    let whole = explained(&generated(6, 1, 0, Grade::Hard).unwrap());
    let folded = whole.folded();
    let placed =
        |run: &Explanation| Vec::from_iter(run.steps.iter().flat_map(Step::placed).copied());
    assert_eq!((placed(&folded), folded.grade()), (placed(&whole), whole.grade()));
    let end = folded.steps.last().unwrap().after();
    assert!(whole.puzzle.clues().all(|(clue, _)| end.is_ticked(clue)));
    let rules: Vec<_> = folded.steps.iter().map(Step::rule).collect();
    let is_single = |rule: &&str| ["single", "last-place"].contains(rule);
    assert!(!rules.contains(&"tick-off") && !rules.windows(2).any(|two| two.iter().all(is_single)));

    let hardest = &folded.landmarks()[0];
    assert_eq!(folded.steps[hardest.steps[0]].grade(), Grade::Hard);
    assert_eq!(hardest.title, folded.steps[hardest.steps[0]].kind().title());
}

#[test]
fn the_short_way_has_less_to_read_than_the_simplest_and_is_always_the_same() {
    let (control, mut efforts) = (Control::default(), [0, 0]);
    for puzzle in (0..6).filter_map(|variant| generated(6, 0, variant, Grade::Master)) {
        let (start, short) = (Position::new(&puzzle), explained(&puzzle));
        let simplest = Stepper::new(start.clone(), ladder(puzzle.ruleset())).run(&control).unwrap();
        let simplest = prune(&start, simplest, Purpose::Cells, &control).unwrap();
        let is_hard = |step: &&Deduction| step.rule.grade >= Grade::Hard;
        let effort = |steps: Vec<&Deduction>| -> usize {
            steps.into_iter().filter(is_hard).map(Deduction::effort).sum()
        };
        efforts[0] += effort(short.steps.iter().map(|step| &step.deduction).collect());
        efforts[1] += effort(simplest.iter().collect());
        let words = |run: &Explanation| Vec::from_iter(run.steps.iter().map(Step::sentence));
        assert_eq!(words(&short), words(&explained(&puzzle)));
    }
    assert!(10 * efforts[0] < 9 * efforts[1], "{efforts:?}");
}

#[test]
fn a_solve_has_chapters_without_gaps_and_up_to_three_keys_of_its_hardest_grade() {
    for grade in Grade::ALL {
        let whole = explained(&generated(6, 1, 0, grade).unwrap());
        for run in [whole.folded(), whole] {
            let outline = run.outline();
            assert!(outline.chapters().iter().flat_map(|it| it.steps.clone()).eq(0..run.len()));
            assert!(outline.chapters().len() > 1 && (1..=3).contains(&outline.keys.len()));
            assert!(outline.keys.iter().all(|&key| run.steps[key].grade() == grade));
            assert!(outline.summary.unwrap().to_string().starts_with("The puzzle hinges on"));
        }
    }
}

#[test]
fn a_beginner_is_reminded_twice_and_a_master_never() {
    let times = |grade| {
        let run = explained(&generated(6, 0, 0, grade).unwrap());
        run.steps
            .iter()
            .filter(|it| it.sentence().to_string().contains("The tallest hides"))
            .count()
    };
    assert_eq!([Grade::Easy, Grade::Master].map(times), [2, 0]);
}

#[test]
fn the_ways_to_make_a_sum_have_no_more_buildings_than_there_are_cells() {
    let mut puzzle = Skyscrapers::new(7, 7).unwrap();
    puzzle.set_variants([Variant::Sums]);
    puzzle.set_clue(Clue::new(Side::Left, 0), 17).unwrap();
    puzzle.set_given(Cell::new(0, 3), Some(7)).unwrap();
    let (start, ladder) = (Position::new(&puzzle), ladder(puzzle.ruleset()));
    let steps = ladder.techniques_of("clue-bound").flat_map(|it| it.all_in(start.houses(), &start));
    let words = Vec::from_iter(steps.map(|it| Step::new(it, start.clone()).sentence().to_string()))
        .concat();
    assert!(words.contains("1+3+6") && !words.contains("1+2+3+4"), "{words}");
}
