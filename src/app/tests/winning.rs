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
        self.keys("Left 2").sees("Solved")
    }

    /// For each solved puzzle, whether it is recorded as helped.
    fn recorded(&mut self) -> Vec<bool> {
        let each = |(class, times): (&TimeClass, &Vec<u32>)| vec![class.helped; times.len()];
        self.app().storage.record().times.iter().flat_map(each).collect()
    }
}

#[test]
fn any_help_sets_the_time_apart_even_after_a_restart() {
    assert_eq!(playing_small().fill_in_small().sees("Your first").recorded(), [false]);
    for help in ["H", "K", "L", "Right W Enter", "F5 F3", "F4 Right 1 ^Z F3"] {
        let mut user = playing_small();
        user.keys(help);
        let mut user = user.restarted();
        assert_eq!(user.fill_in_small().sees("counted separately").recorded(), [true], "{help}");
    }
}

#[test]
fn a_grid_that_the_question_finishes_sets_no_best_time() {
    let mut user = playing_small();
    user.keys("S 4").sees("Solved").sees("counted separately");
    user.menu(&["Learn", "Your record…"]).sees("2×2 · easy · with help");
}

#[test]
fn entries_that_were_made_elsewhere_are_a_head_start() {
    let mut user = User::new();
    user.paste(&SMALL.replace("))", r#"), progress: (sheet: "0:524288 786432 3:524288"))"#));
    assert_eq!(user.click("r2c1").keys("2").sees("Solved").recorded(), [true]);
}

#[test]
fn solved_goes_with_the_winning_move_and_counts_once() {
    let mut user = playing_small();
    user.fill_in_small().clicks(&["Grid", "Clue above column 1"]).sees("Your time");
    assert!(!user.keys("^Z ^Z 1").sees("more than once").shows("Solved"));
    let mut user = user.restarted();
    assert!(!user.shows("Solved"));
    user.click("r2c1").keys("2").sees("only the first time counts");
    user.more("Restart").click("Undo").sees("Solved");
    assert_eq!(user.recorded(), [false]);
}

#[test]
fn a_prediction_that_is_changed_is_no_longer_solved() {
    let mut user = User::new();
    user.paste("[5, -3]").keys("F3").click("Asteroid 1").keys("K").sees("Solved");
    assert!(!user.click("Asteroid 2").shows("Solved"));
    user.keys("^Z").sees("Solved");
}

#[test]
fn the_finish_plays_the_moves_again_and_gives_a_result_to_copy() {
    let mut user = playing_small();
    let won = user.fill_in_small().tab().document().clone();
    user.click("Replay").sees_in("r1c1", "empty").wait(0.7);
    user.sees_in("r1c2", "2").sees_in("r2c1", "empty").keys("1").wait(2.0);
    assert!(!user.shows("r1c1") && *user.tab().document() == won);
    assert_eq!(
        user.click("Copy result").clipboard,
        "Gridfall · Untitled · 2×2 · easy\nSolved · 0:02 · no hints"
    );
}

#[test]
fn a_second_click_on_the_last_hint_does_not_leave_the_finish() {
    let mut user = playing_small();
    user.click("r1c1").keys("1 Right 2 Down 1");
    while !user.shows("The lights are on") {
        let pos = user.keys("H H H").find("Apply").rect().left_top() + vec2(30.0, 2.0);
        for _ in 0..2 {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            user.harness.hover_at(pos);
            [true, false].into_iter().for_each(|pressed| {
                _ = user.send(Event::PointerButton { pos, button, pressed, modifiers })
            });
        }
    }
    assert!(user.tab().is_won() && !user.tab().is_recapping());
}

#[test]
fn restart_does_not_stop_the_clock_of_an_unsolved_puzzle() {
    let mut user = playing_small();
    user.click("r1c1").keys("1").wait(2.0);
    user.more("Restart").click("Undo").sees("Time 0:02");
}

#[test]
fn a_win_that_is_undone_and_redone_keeps_its_time_and_a_second_win_shows_none() {
    let mut user = playing_small();
    user.fill_in_small().keys("^Z").wait(3.0);
    user.app().storage.flush();
    user.keys("^Y").sees("Your time");
    let mut user = user.restarted();
    assert_eq!(Vec::from_iter(user.app().storage.record().times.values()), [&[2]]);
    user.clicks(&["Home", "Your games"]).sees("✓ 0:02").keys("^L").more("Restart");
    user.fill_in_small().sees("only the first time counts").keys("^L").sees("✓ solved");
}

#[test]
fn the_clock_stands_while_the_window_is_minimised() {
    let mut user = playing_small();
    user.click("r1c1").keys("1");
    let (ctx, mut input) = (user.harness.ctx.clone(), user.harness.input().clone());
    input.viewports.entry(egui::ViewportId::ROOT).or_default().minimized = Some(true);
    _ = ctx.run_logic(&input, |ctx| user.app().tick(ctx));
    user.harness.input_mut().time = Some(ctx.input(|input| input.time) + 600.0);
    user.settle();
    assert!(user.tab().document().progress.seconds < 60);
}
