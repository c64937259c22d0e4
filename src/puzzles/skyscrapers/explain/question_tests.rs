//! A player's questions, asked all along generated puzzles.

use super::*;
use crate::engine::{Control, Language, PlayerSheet, Trace};
use crate::scene::assert_run_is_legible;
use crate::skyscrapers::model::{Cell, Skyscrapers, Solution, Values, Variant};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid, Symbol};
use crate::skyscrapers::rules::Grade;
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Request, generate};

/// A 6×6 with one park, with sums for every other grade.
fn solved(grade: Grade) -> (Skyscrapers, Solution) {
    let request = Request {
        heights: 5,
        variants: Variant::Sums.when(grade as u8 % 2 == 1),
        ..Request::new(6, grade)
    };
    let puzzle = generate(request, 2, &Control::default()).unwrap();
    let Ok(Verdict::Unique(solution)) = puzzle.solve(&Control::default()) else { panic!() };
    (puzzle, solution)
}

/// Each sheet on the way of a player who applies every hint, with the hint there.
fn by_hints(puzzle: &Skyscrapers) -> Vec<(PlayerSheet, Step)> {
    let (mut sheet, mut way) = (PlayerSheet::default(), Vec::new());
    while let Ok(Hint::Step(step)) = hint(PlayerGrid { puzzle, sheet: &sheet }, &Control::default())
    {
        way.push((sheet.clone(), (*step).clone()));
        step.make_on(&mut sheet, puzzle, true);
        assert_ne!(Some(&sheet), way.last().map(|(before, _)| before));
    }
    assert!(PlayerGrid { puzzle, sheet: &sheet }.is_solved());
    way
}

fn open_cells(player: PlayerGrid) -> Vec<Cell> {
    player.puzzle.cells().filter(|&cell| player.value(cell).is_none()).collect()
}

#[test]
fn hints_solve_every_grade_and_none_gives_the_reason_of_the_one_before() {
    for grade in Grade::ALL {
        let way = by_hints(&solved(grade).0);
        assert_eq!(way.iter().map(|(_, step)| step.grade()).max(), Some(grade));
        let reason =
            |step: &Step| step.sentence().to_string().rsplit_once(" So ").map(|it| it.0.to_owned());
        for [(_, first), (_, second)] in way.array_windows() {
            assert!(
                reason(first).is_none() || reason(first) != reason(second),
                "{}",
                first.sentence()
            );
        }
    }
}

#[test]
fn why_not_settles_every_cell_and_candidate_rightly_by_steps_that_hold() {
    let control = Control::default();
    for grade in [Grade::Easy, Grade::Hard, Grade::Master] {
        let (puzzle, solution) = solved(grade);
        for (number, (sheet, _)) in by_hints(&puzzle).iter().enumerate().step_by(9) {
            let player = PlayerGrid { puzzle: &puzzle, sheet };
            let open = open_cells(player);
            let cell = open[number % open.len()];
            for value in puzzle.values().iter().map(Some).chain([None]) {
                let is_right = value.is_none_or(|value| value == solution[cell]);
                let answer = match why_not(player, cell, value, &control).unwrap() {
                    WhyNotAnswer::Steps(answer) => answer,
                    WhyNotAnswer::Plain(_) if !is_right => continue,
                    _ => panic!("{cell} {value:?}"),
                };
                for step in answer.steps() {
                    assert!(step.deduction.holds(&step.before), "{:?}", step.deduction);
                }
                match value.filter(|_| !is_right) {
                    Some(value) => assert!(!answer.end.candidates(cell).contains(value)),
                    None => assert_eq!(answer.end.placed(cell), Some(solution[cell])),
                }
                assert!(!Language::Russian.say(&answer.opening()).is_empty());
            }
        }
    }
}

#[test]
fn what_one_hint_strikes_takes_one_step_to_answer() {
    let (puzzle, _) = solved(Grade::Hard);
    for (sheet, step) in by_hints(&puzzle) {
        let Some(&(cell, value)) = step.removed().first() else { continue };
        let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
        let Ok(WhyNotAnswer::Steps(answer)) =
            why_not(player, cell, Some(value), &Control::default())
        else {
            panic!("{}", step.sentence());
        };
        assert_eq!(answer.steps().len(), 1, "{}", step.sentence());
    }
}

#[test]
fn advancing_stops_just_before_the_first_harder_step() {
    let (puzzle, control) = (solved(Grade::Master).0, Control::default());
    for limit in &Grade::ALL[..4] {
        let start = PlayerGrid { puzzle: &puzzle, sheet: &PlayerSheet::default() };
        let made = advance(start, *limit, &control).unwrap().ok().unwrap();
        let player = PlayerGrid { puzzle: &puzzle, sheet: &made.sheet };
        assert_eq!(made.filled, open_cells(start).len() - open_cells(player).len());
        assert!(matches!(hint(player, &control), Ok(Hint::Step(next)) if next.grade() > *limit));
        let again = advance(player, *limit, &control).unwrap().ok().unwrap();
        assert!(again.filled + again.narrowed == 0 && again.sheet == made.sheet);
    }
}

#[test]
fn the_available_steps_are_sound_sorted_and_begin_no_harder_than_the_hint() {
    let (puzzle, solution) = solved(Grade::Expert);
    let mut most = 0;
    for (sheet, hinted) in by_hints(&puzzle) {
        let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
        let steps = available(player, &Control::default()).unwrap().ok().unwrap();
        assert!(steps.is_sorted_by_key(Step::grade) && steps[0].grade() <= hinted.grade());
        for step in &steps {
            let is_true = |&(cell, value): &(Cell, u8)| solution[cell] == value;
            let is_sound = step.placed().iter().all(is_true) && !step.removed().iter().any(is_true);
            assert!(is_sound, "{}", step.sentence());
        }
        most = most.max(steps.chunk_by(|a, b| a.rule() == b.rule()).count());
    }
    assert!(most > 2);
}

#[test]
fn each_mistake_is_found_explained_and_mended_alone() {
    let (control, (puzzle, solution)) = (Control::default(), solved(Grade::Medium));
    let mut sheet = PlayerSheet::default();
    sheet.set_all(PlayerGrid { puzzle: &puzzle, sheet: &sheet }.fill_marks());
    let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
    let open = open_cells(player);
    let (entered, right, marked) = (open[0], open[open.len() / 2], open[open.len() - 1]);
    let wrong = (player.allowed(entered) - Values::only(solution[entered])).last().unwrap();
    let marks = puzzle.values() - Values::only(solution[marked]);
    // The wrong entry takes its height from the marks of its houses too, which is no second mistake.
    let mut writes = player.put(entered, Symbol::Value(wrong), false, true);
    writes.extend(player.put(right, Symbol::Value(solution[right]), false, false));
    writes.push(player.write(marked, PlayerCell { marks, ..PlayerCell::default() }));
    sheet.set_all(writes);

    let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
    let all = mistakes(player, &control).unwrap().unwrap();
    let found: Vec<_> = all.iter().map(|mistake| (mistake.cell, mistake.entry)).collect();
    assert_eq!(found, [(entered, Some(wrong)), (marked, None)]);
    for mistake in &all {
        let Ok(WhyNotAnswer::Steps(why)) = mistake.why(&all, player, &control) else { panic!() };
        assert_run_is_legible(&*why);
    }
    for (done, mistake) in all.iter().enumerate() {
        mistake.mend(&mut sheet, &puzzle);
        let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
        assert_eq!(mistakes(player, &control).unwrap().unwrap(), all[done + 1..]);
        assert_eq!((player.value(entered), player.value(right)), (None, Some(solution[right])));
    }
}

#[test]
fn mending_an_entry_does_not_tell_where_its_height_belongs() {
    let (puzzle, solution) = solved(Grade::Medium);
    let mut marked = PlayerSheet::default();
    marked.set_all(PlayerGrid { puzzle: &puzzle, sheet: &marked }.fill_marks());
    let before = PlayerGrid { puzzle: &puzzle, sheet: &marked };
    let cell = open_cells(before)[0];
    let wrong = (before.allowed(cell) - Values::only(solution[cell])).last().unwrap();
    let mut sheet = marked.clone();
    sheet.set_all(before.put(cell, Symbol::Value(wrong), false, true));
    let all = mistakes(PlayerGrid { puzzle: &puzzle, sheet: &sheet }, &Control::default());
    all.unwrap().unwrap()[0].mend(&mut sheet, &puzzle);
    let after = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
    for other in puzzle.cells().filter(|&other| other != cell) {
        assert_eq!(after.allowed(other), before.allowed(other), "{other}");
    }
}

#[test]
fn of_several_solutions_the_players_own_is_taken() {
    let puzzle = Skyscrapers::new(4, 4).unwrap();
    let mut sheet = PlayerSheet::default();
    for (row, column, value) in [(0, 0, 2), (1, 1, 3), (0, 3, 2), (3, 3, 1)] {
        let player = PlayerGrid { puzzle: &puzzle, sheet: &sheet };
        sheet.set_all(player.put(Cell::new(row, column), Symbol::Value(value), false, true));
    }
    let all = mistakes(PlayerGrid { puzzle: &puzzle, sheet: &sheet }, &Control::default());
    let cells: Vec<_> = all.unwrap().unwrap().iter().map(|mistake| mistake.cell).collect();
    assert_eq!(cells, [Cell::new(0, 3)]);
}
