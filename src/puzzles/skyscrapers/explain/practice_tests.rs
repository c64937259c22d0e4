use super::{Move, Practice, Ruling};
use crate::engine::Control;

use crate::skyscrapers::rules::{Finder, Rule, Stepper, ladder};
use crate::skyscrapers::setting::{Request, generate_batch};

pub(super) fn is_right(practice: &Practice, made: Move) -> bool {
    match practice.ruling(made) {
        Ruling::Right(step) => {
            assert_eq!(step.kind(), practice.step.kind());
            assert!(step.deduction.holds(step.position()));
            true
        }
        _ => false,
    }
}

#[test]
fn in_an_exercise_no_simpler_rule_has_a_step_and_every_move_of_its_own_counts() {
    let control = &Control::default();
    for (rule, seed) in Rule::all().flat_map(|rule| (0..4).map(move |seed| (rule, seed))) {
        let practice = Practice::find(rule, seed % 2 == 1, seed, control).unwrap();
        let (position, ladder) = (practice.step.position(), ladder(practice.puzzle.ruleset()));
        assert!(is_right(&practice, practice.model_move()), "{} {seed}", rule.name);
        let own = Vec::from_iter(ladder.techniques().filter(|it| it.rule == rule));
        if matches!(own[0].finder, Finder::Opening(_) | Finder::Afterwards(_) | Finder::Solution(_))
        {
            continue;
        }
        assert_eq!(
            Stepper::new(position.clone(), ladder).next(control).unwrap().unwrap().rule,
            rule
        );
        for step in own.iter().flat_map(|it| it.all_in(position.houses(), position)) {
            let step = step.whole(position);
            assert!(
                step.gone(position).into_iter().all(|it| is_right(&practice, Move::Strike(it)))
            );
            assert!(step.effect.placed.iter().all(|&it| is_right(&practice, Move::Fill(it))));
        }
        let solution = practice.puzzle.explain(control).unwrap().end;
        for cell in position.cells().filter(|&cell| position.placed(cell).is_none()) {
            for value in position.candidates(cell).iter() {
                let is_true = solution.placed(cell) == Some(value);
                let false_move = if is_true { Move::Strike } else { Move::Fill };
                assert!(matches!(practice.ruling(false_move((cell, value))), Ruling::Wrong));
            }
        }
    }
}

#[test]
fn a_puzzle_that_is_made_to_need_a_rule_has_it_in_its_explanation() {
    let control = &Control::default();
    for rule in Rule::all().filter(|rule| rule.name != "search") {
        for puzzle in generate_batch(Request::plainest_for(rule, false), 1, 2, 1, control).unwrap()
        {
            let explanation = puzzle.explain(control).unwrap();
            assert_eq!(explanation.grade(), Some(rule.grade));
            assert!(explanation.steps().iter().any(|step| step.kind() == rule), "{}", rule.name);
        }
    }
}
