use super::practice_tests::is_right;
use super::tests::generated;
use super::{Explanation, Move, Ruling};
use crate::Document;
use crate::engine::{Control, Trace};
use crate::scene::assert_run_is_legible;
use crate::skyscrapers::model::{Cell, Skyscrapers};
use crate::skyscrapers::rules::Grade;

fn example() -> Skyscrapers {
    let text = include_str!("../../../../puzzles/skyscrapers/03-nine-moves.ron");
    Document::from_ron(text).unwrap().puzzle.downcast::<Skyscrapers>().unwrap().clone()
}

fn by_moves(puzzle: &Skyscrapers) -> Explanation {
    let run = puzzle.explain_by_nine_moves(&Control::default()).unwrap();
    assert!(run.end.is_full() && run.steps.iter().all(|step| step.deduction.holds(&step.before)));
    run
}

#[test]
fn the_example_takes_the_nine_moves_in_their_order() {
    assert!(example().is_nine_moves_example());
    let watched = by_moves(&example()).folded();
    let numbers = watched.steps.iter().map(|step| step.turn.map(|turn| turn.number));
    assert!(numbers.eq((1..=9).map(Some)));
    assert_eq!(watched.heading(1).title.to_string(), "Move 2 · Look along the edges");
    assert_run_is_legible(&watched);
}

#[test]
fn the_moves_solve_every_easy_puzzle_alone_and_in_order() {
    for (variant, parks) in (0..28).flat_map(|variant| (0..=2).map(move |parks| (variant, parks))) {
        let Some(puzzle) = generated(5 + variant as u8 % 3, parks, variant, Grade::Easy) else {
            continue;
        };
        let turns: Option<Vec<_>> = by_moves(&puzzle).steps.iter().map(|step| step.turn).collect();
        assert!(turns.is_some_and(|turns| turns.is_sorted()), "{puzzle:?}");
        assert!(!puzzle.is_nine_moves_example());
    }
}

#[test]
fn where_the_moves_run_out_it_is_said_and_the_ladder_goes_on() {
    for grade in &Grade::ALL[1..] {
        let run = by_moves(&generated(6, 1, 0, *grade).unwrap());
        let first = run.steps.iter().position(|step| step.turn.is_none()).unwrap();
        assert!(first > 0 && run.steps[first..].iter().all(|step| step.turn.is_none()));
        assert_eq!(run.grade(), Some(*grade));
        for run in [run.folded(), run] {
            let says_so =
                |index: &usize| run.sentence(*index).to_string().contains("go no further");
            assert_eq!((0..run.len()).filter(says_so).count(), 1);
        }
    }
}

#[test]
fn the_lesson_asks_for_each_move_and_finishes_the_example() {
    let moves = example().taught_moves(&Control::default()).unwrap();
    assert!(moves.iter().map(|it| it.turn.number).eq(1..=9));
    assert!(moves.iter().all(|it| is_right(&it.practice, it.practice.model_move())));
    assert!(
        matches!(moves[6].practice.model_move(), Move::Tick(_)) && moves[8].sequel.end.is_full()
    );
    // The clue on the left of row 4 is a 3, which the ladder would leave to the rule of room.
    assert!(is_right(&moves[1].practice, Move::Strike((Cell::new(3, 0), 4))));
    assert!(matches!(moves[1].practice.ruling(Move::Fill((Cell::new(2, 2), 1))), Ruling::Unproved));
}
