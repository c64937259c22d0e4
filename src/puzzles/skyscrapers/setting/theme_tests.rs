//! Every tool keeps the locks and the symmetry.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::*;
use crate::engine::Control;
use crate::skyscrapers::model::{
    Clue, Constraint, GridTransform, Numbers, Side, Site, Skyscrapers, Symmetry,
};
use crate::skyscrapers::rules::{Grade, Rule};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::testing::{brute_force, drafts};

fn is_symmetric(puzzle: &Skyscrapers) -> bool {
    puzzle.constraints().all(|it| {
        let mut partners = puzzle
            .theme
            .symmetry
            .transforms()
            .map(|transform| transform.of_constraint(it, puzzle.size()));
        partners.all(|partner| puzzle.is_taken(partner) || puzzle.theme.locks(partner))
    })
}

fn keeps_locks(before: &Skyscrapers, after: &Skyscrapers) -> bool {
    let mut locked =
        before.constraints().chain(after.constraints()).filter(|&it| before.theme.locks(it));
    before.theme == after.theme && locked.all(|it| before.value_of(it) == after.value_of(it))
}

fn only_adds(before: &Skyscrapers, after: &Skyscrapers) -> bool {
    before.constraints().all(|it| before.value_of(it) == after.value_of(it))
        && keeps_locks(before, after)
}

fn themed_drafts() -> impl Strategy<Value = Skyscrapers> {
    let locks = subsequence(Vec::from_iter(Site::all(4)), 0..5);
    (drafts(Just(4)), locks, select(&Symmetry::ALL)).prop_map(|(mut draft, locks, symmetry)| {
        (draft.theme.locked, draft.theme.symmetry) = (locks.into_iter().collect(), symmetry);
        draft
    })
}

/// Four 4s that a quarter turn takes into each other, on an edge that is locked.
fn fours() -> Skyscrapers {
    let mut draft = Skyscrapers::new(6, 6).unwrap();
    draft.theme.symmetry = Symmetry::QuarterTurn;
    for transform in draft.theme.symmetry.transforms() {
        draft.put(transform.of_site(Site::Clue(Clue::new(Side::Top, 1)), 6), Some(4));
    }
    draft.theme.locked = Clue::all(6).map(Site::Clue).collect();
    draft
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn each_tool_keeps_the_theme(draft in themed_drafts()) {
        let control = Control::default();
        prop_assert!(keeps_locks(&draft, &draft.cleared()) && draft.cleared().removable().is_empty());
        let Verdict::Multiple(..) = draft.solve(&control).unwrap() else { return Ok(()) };
        let Ok(unique) = make_unique(&draft, &control) else { return Ok(()) };
        let [solution] = &brute_force(&unique)[..] else { panic!("{unique:?}") };
        prop_assert!(only_adds(&draft, &unique) && is_symmetric(&unique));
        for changed in [strip(&unique, Stripping::KeepsGrade, &control).unwrap().unwrap(), unique.with_clues_from(solution)] {
            prop_assert!(keeps_locks(&unique, &changed) && is_symmetric(&changed));
            prop_assert_eq!(brute_force(&changed), [solution.clone()]);
        }
        for transform in [GridTransform::QUARTER_TURN, GridTransform::MIRROR] {
            prop_assert!(is_symmetric(&unique.moved(transform)));
        }
    }

    #[test]
    fn prospects_agree_with_brute_force(draft in drafts(Just(4)), site in select(Vec::from_iter(Site::all(4)))) {
        let draft = draft.without(site);
        let all = brute_force(&draft);
        for (number, prospect) in prospects(&draft, site, &mut Vec::new(), &Control::default()).unwrap() {
            let count = all.iter().filter(|grid| draft.read(site, grid) == number).count();
            prop_assert_eq!(prospect, [Prospect::NoSolution, Prospect::OneSolution, Prospect::Several][count.min(2)]);
        }
    }
}

#[test]
fn a_draft_is_finished_in_several_ways_at_the_grade_or_with_the_rule_asked_for() {
    let (draft, control, set) = (fours(), Control::default(), Rule::named("set").unwrap());
    for goal in [Goal::Grade(Grade::Medium), Goal::Needing(set)] {
        let offers = finish(&draft, goal, Numbers::ANY, 1, &control).unwrap();
        assert!(offers.len() > 1 && offers.is_sorted_by_key(|offer| offer.added.len()));
        for Finished { puzzle, grade, added } in offers {
            let explanation = puzzle.explain(&control).unwrap();
            assert!(only_adds(&draft, &puzzle) && is_symmetric(&puzzle));
            assert!(added.iter().all(|it| matches!(it, Constraint::Given(_))) && added.len() <= 12);
            assert_eq!(explanation.grade(), Some(grade));
            let uses_set = explanation.steps().iter().any(|step| step.kind() == set);
            assert!(if goal == Goal::Needing(set) { uses_set } else { grade == Grade::Medium });
        }
    }
}

#[test]
fn only_the_numbers_that_are_allowed_are_added_even_to_partners() {
    let (threes, control): (Numbers, _) = ("3".parse().unwrap(), Control::default());
    let mut draft = Skyscrapers::new(5, 5).unwrap();
    draft.put(Site::Clue(Clue::new(Side::Top, 1)), Some(4));
    for symmetry in [Symmetry::None, Symmetry::HalfTurn] {
        draft.theme.symmetry = symmetry;
        let offers = finish(&draft, Goal::AnyGrade, threes, 1, &control).unwrap();
        let request = Request { numbers: threes, ..Request::like(&draft, offers[0].grade) };
        let batch = generate_from(&draft, request, 1, 1, 1, &control).unwrap();
        for puzzle in offers.into_iter().map(|offer| offer.puzzle).chain(batch) {
            let mut added = puzzle.constraints().filter(|&it| !draft.is_taken(it));
            assert!(added.all(|it| puzzle.value_of(it) == Some(3)), "{puzzle:?}");
            assert!(only_adds(&draft, &puzzle) && is_symmetric(&puzzle));
            assert!(matches!(puzzle.solve(&control).unwrap(), Verdict::Unique(_)));
        }
    }
    let refusal = finish(&draft, Goal::AnyGrade, "6".parse().unwrap(), 1, &control).unwrap_err();
    assert!(refusal.to_string().contains("None of these numbers"));
}

#[test]
fn a_draft_that_is_locked_throughout_cannot_be_finished() {
    let mut draft = fours();
    draft.theme.locked = Site::all(6).collect();
    assert!(make_unique(&draft, &Control::default()).unwrap_err().to_string().contains("Unlock"));
}

#[test]
fn the_generator_keeps_a_draft_and_a_symmetry() {
    let (draft, control) = (fours(), Control::default());
    for puzzle in
        generate_from(&draft, Request::like(&draft, Grade::Hard), 1, 3, 1, &control).unwrap()
    {
        assert!(only_adds(&draft, &puzzle) && is_symmetric(&puzzle));
    }
    for symmetry in Symmetry::ALL {
        let mut puzzle =
            generate(Request { symmetry, ..Request::new(6, Grade::Hard) }, 1, &control).unwrap();
        puzzle.theme.symmetry = symmetry;
        assert!(is_symmetric(&puzzle));
    }
}

#[test]
fn a_lock_that_bars_the_symmetry_is_named() {
    let (mut draft, control) = (fours(), Control::default());
    draft.put(Site::Clue(Clue::new(Side::Top, 0)), Some(2));
    let request = Request::like(&draft, Grade::Hard);
    for refusal in [
        make_unique(&draft, &control).unwrap_err(),
        finish(&draft, Goal::AnyGrade, Numbers::ANY, 1, &control).unwrap_err(),
        generate_from(&draft, request, 1, 1, 1, &control).unwrap_err(),
    ] {
        assert!(refusal.to_string().contains("pairs top1 with"), "{refusal}");
    }
}
