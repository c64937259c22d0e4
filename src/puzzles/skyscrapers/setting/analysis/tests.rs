use proptest::prelude::*;

use super::*;
use crate::skyscrapers::model::{Site, Variant};
use crate::skyscrapers::setting::make_unique;
use crate::skyscrapers::testing::{brute_force, drafts};
use crate::testing::seeded;

fn small_drafts() -> impl Strategy<Value = Skyscrapers> {
    drafts(prop_oneof![1 => Just(3), 3 => Just(4)])
}

fn spare_by_brute_force(puzzle: &Skyscrapers) -> Vec<Constraint> {
    puzzle
        .constraints()
        .filter(|&constraint| brute_force(&puzzle.without(constraint)).len() == 1)
        .collect()
}

#[test]
fn rules_with_no_grid_have_an_empty_conflict() {
    let mut puzzle = Skyscrapers::new(3, 3).unwrap();
    puzzle.set_variants([Variant::Diagonals]);
    puzzle.put(Site::all(3).next().unwrap(), Some(2));
    assert_eq!(puzzle.analyse(&Control::default()), Ok(Analysis::None { conflict: vec![] }));
}

#[test]
fn what_is_spare_among_enough_constraints_for_several_threads_is_found_in_order() {
    use crate::skyscrapers::rules::Grade;
    use crate::skyscrapers::setting::{Request, generate};

    let control = &Control::default();
    let is_unique = |puzzle: &Skyscrapers| matches!(puzzle.solve(control), Ok(Verdict::Unique(_)));
    let puzzle = generate(Request::new(13, Grade::Medium), 1, control).unwrap();
    let Ok(Analysis::Unique { spare, .. }) = puzzle.analyse(control) else { panic!() };
    let all = Vec::from_iter(puzzle.constraints());
    let expected = Vec::from_iter(all.iter().copied().filter(|&it| is_unique(&puzzle.without(it))));
    assert!(all.len() >= 64 && (1..all.len()).contains(&expected.len()), "{all:?}");
    assert_eq!(spare, expected);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn analyses_agree_with_brute_force(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        match puzzle.analyse(&Control::default()).unwrap() {
            Analysis::Unique { solution, spare } => {
                prop_assert_eq!(all, [solution]);
                prop_assert_eq!(spare, spare_by_brute_force(&puzzle));
            }
            Analysis::Multiple { forced, .. } => {
                for cell in puzzle.cells() {
                    let agreed = all.iter().all(|grid| grid[cell] == all[0][cell]);
                    prop_assert_eq!(forced[cell], agreed.then_some(all[0][cell]));
                }
            }
            Analysis::None { conflict } => {
                let others = puzzle.constraints().filter(|constraint| !conflict.contains(constraint));
                let core = others.fold(puzzle.clone(), |core, constraint| core.without(constraint));
                prop_assert!(brute_force(&core).is_empty());
                for constraint in conflict {
                    prop_assert!(!brute_force(&core.without(constraint)).is_empty());
                }
            }
        }
    }

    #[test]
    fn make_unique_only_adds_and_adds_one_where_one_is_enough(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        let Ok(unique) = make_unique(&puzzle, &Control::default()) else {
            prop_assert!(all.is_empty());
            return Ok(());
        };
        prop_assert_eq!(brute_force(&unique).len(), 1);
        prop_assert!(puzzle.constraints().all(|constraint| unique.value_of(constraint) == puzzle.value_of(constraint)));
        let singles_out = |constraint| {
            let readings: Vec<_> = all.iter().map(|grid| puzzle.read(constraint, grid)).collect();
            readings.iter().any(|a| readings.iter().filter(|&b| a == b).count() == 1)
        };
        if Site::all(puzzle.size()).any(singles_out) {
            let added = unique.constraints().count() - puzzle.constraints().count();
            prop_assert_eq!(added, usize::from(all.len() > 1));
        }
    }

    #[test]
    fn a_stripped_puzzle_keeps_its_solution_and_spares_nothing(puzzle in small_drafts()) {
        let all = brute_force(&puzzle);
        let stripped = strip(&puzzle, Stripping::AnyGrade, &Control::default()).unwrap();
        prop_assert_eq!(stripped.is_some(), all.len() == 1);
        if let Some(stripped) = stripped {
            prop_assert_eq!(brute_force(&stripped), all);
            prop_assert_eq!(spare_by_brute_force(&stripped), []);
        }
    }
}

#[test]
fn stripping_keeps_the_grade_unless_any_will_do() {
    use crate::skyscrapers::rules::{Grade, grade_within};
    use crate::skyscrapers::setting::{Request, generate};

    let control = &Control::default();
    let grade_of = |puzzle: &Skyscrapers| grade_within(puzzle, Grade::Master, control).unwrap();
    let mut has_risen = false;
    for (seed, grade) in (1..).zip(Grade::ALL) {
        let puzzle = generate(Request::new(6, grade), seed, control).unwrap();
        let Ok(Verdict::Unique(solution)) = puzzle.solve(control) else { panic!() };
        let full = puzzle.with_clues_from(&solution);
        for start in [puzzle, full] {
            let [kept, any] = [Stripping::KeepsGrade, Stripping::AnyGrade]
                .map(|stripping| strip(&start, stripping, control).unwrap().unwrap());
            let limit = grade_of(&start).unwrap();
            assert_eq!(grade_of(&kept), Some(limit));
            for constraint in kept.constraints() {
                assert_eq!(grade_within(&kept.without(constraint), limit, control), Ok(None));
            }
            has_risen |= grade_of(&any) != Some(limit);
        }
    }
    assert!(has_risen);
}

#[test]
fn an_analysis_names_what_is_forced_and_what_conflicts() {
    use crate::skyscrapers::model::{Cell, Clue, Constraint, Side};
    let (mut puzzle, control) = (Skyscrapers::new(4, 4).unwrap(), Control::default());
    let (clue, corner) = (Clue::new(Side::Top, 0), Cell::new(0, 0));
    puzzle.set_clue(clue, 1).unwrap();
    let Ok(Analysis::Multiple { forced, .. }) = puzzle.analyse(&control) else { panic!() };
    assert_eq!([forced[corner], forced[Cell::new(1, 1)]], [Some(4), None]);

    puzzle.set_given(corner, Some(3)).unwrap();
    let Ok(Analysis::None { conflict, .. }) = puzzle.analyse(&control) else { panic!() };
    assert_eq!(conflict, [Constraint::Clue(clue), Constraint::Given(corner)]);
}
