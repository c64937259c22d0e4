use super::{Move, Practice, Ruling, nine_moves};
use crate::engine::Control;
use crate::skyscrapers::model::{Cell, PARK, Skyscrapers};
use crate::skyscrapers::rules::{Finder, Rule, Stepper, ladder};
use crate::skyscrapers::setting::{Request, generate_batch};
use crate::{Document, Language};

fn is_right(practice: &Practice, made: Move) -> bool {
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

#[test]
fn the_nine_moves_come_in_the_order_of_the_method_and_finish_its_example() {
    let text = include_str!("../../../../puzzles/skyscrapers/03-nine-moves.ron");
    let document = Document::from_ron(text).unwrap();
    let puzzle: &Skyscrapers = document.puzzle.downcast().unwrap();
    let moves = nine_moves(puzzle).unwrap();
    let all = moves.iter().flat_map(|it| it.before.iter().chain(it.sequel.steps()));
    let told = Vec::from_iter(all.clone().map(|it| Language::English.say(&it.sentence())));
    let rules = Vec::from_iter(moves.iter().map(|it| it.practice.step.rule()));
    let method = "count-parks edge room rising order second-tallest tick-off last-place find-park";
    assert_eq!(rules.join(" "), method, "{told:#?}");
    assert!(all.clone().all(|step| step.deduction.holds(step.position())));
    assert!(moves[8].sequel.end.is_full());
    let at = |row: u8, column: u8| Cell::new(row - 1, column - 1);
    // What the tasks' words ask for.
    let asked = [1, 2, 3, 4, 5, 7, 8].map(|index| moves[index].practice.model_move());
    let (fill, strike) = (Move::Fill, Move::Strike);
    let expected = [
        strike((at(5, 2), 1)),
        strike((at(1, 4), PARK)),
        fill((at(1, 5), 1)),
        strike((at(2, 3), 2)),
        strike((at(1, 4), 3)),
        fill((at(4, 3), 2)),
        strike((at(4, 1), PARK)),
    ];
    assert_eq!(asked, expected, "{told:#?}");
    assert_eq!(moves[6].practice.step.position().placed(at(2, 4)), None);
    assert!(matches!(moves[1].practice.ruling(Move::Fill((at(3, 3), 1))), Ruling::Unproved));
}
