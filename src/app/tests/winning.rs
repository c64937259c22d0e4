//! When a puzzle is said to be solved, and which times are compared.

use super::super::store::TimeClass;
use super::*;

const SMALL: &str = "(puzzle: Skyscrapers(size: 2, top: [2, 0]))";

fn playing_small() -> User {
    let mut user = User::new();
    user.paste(SMALL).keys("F3");
    user
}

impl User {
    fn fill_in_small(&mut self) -> &mut Self {
        self.click("r1c1").keys("1 Right 2 Down 1").wait(2.0);
        self.keys("Left 2").sees("✓ Solved")
    }

    /// For each solved puzzle, whether it is recorded as helped.
    fn recorded(&mut self) -> Vec<bool> {
        let each = |(class, times): (&TimeClass, &Vec<u32>)| vec![class.helped; times.len()];
        self.app().storage.record().times.iter().flat_map(each).collect()
    }
}

#[test]
fn any_help_sets_the_time_apart_even_after_a_restart() {
    assert_eq!(playing_small().fill_in_small().sees("with no help").recorded(), [false]);
    for help in ["H", "K", "L", "Right W Enter", "F5 F3", "F4 Right 1 ^Z F3"] {
        let mut user = playing_small();
        user.keys(help);
        let mut user = user.restarted();
        assert_eq!(user.fill_in_small().sees("kept apart").recorded(), [true], "{help}");
    }
}

#[test]
fn a_grid_that_the_question_finishes_sets_no_best_time() {
    let mut user = playing_small();
    user.keys("S 4").sees("✓ Solved").sees("kept apart");
    user.menu(&["Learn", "Your record…"]).sees("2×2 · easy · with help");
}

#[test]
fn entries_that_were_made_elsewhere_are_a_head_start() {
    let mut user = User::new();
    user.paste(&SMALL.replace("))", r#"), progress: (sheet: "0:524288 786432 3:524288"))"#));
    assert_eq!(user.click("r2c1").keys("2").sees("✓ Solved").recorded(), [true]);
}

#[test]
fn solved_goes_with_the_winning_move_and_counts_once() {
    let mut user = playing_small();
    user.fill_in_small().click("Clue above column 1").sees("✓ Solved in");
    assert!(!user.keys("^Z ^Z 1").sees("more than once").shows("Solved"));
    let mut user = user.restarted();
    assert!(!user.shows("Solved"));
    user.click("r2c1").keys("2").sees("only the first time counts");
    user.clicks(&["Restart", "Undo"]).sees("✓ Solved!");
    assert_eq!(user.recorded(), [false]);
}

#[test]
fn a_prediction_that_is_changed_is_no_longer_solved() {
    let mut user = User::new();
    user.paste("[5, -3]").keys("F3").click("Asteroid 1").keys("K").sees("✓ Solved");
    assert!(!user.click("Asteroid 2").shows("Solved"));
    user.keys("^Z").sees("✓ Solved");
}

#[test]
fn restart_does_not_stop_the_clock_of_an_unsolved_puzzle() {
    let mut user = playing_small();
    user.click("r1c1").keys("1").wait(2.0);
    user.clicks(&["Restart", "Undo"]).sees("Time 0:02");
}
