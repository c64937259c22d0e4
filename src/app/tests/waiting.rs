//! Work that takes long: its progress, and cancelling it.

use std::time::Duration;

use super::super::command::Command;
use super::super::new_game::NewGame;
use super::*;
use crate::engine::Control;

const LOOKING: &str = "Looking for a puzzle…";

impl User {
    /// Starts a game that is never found, and draws frames until its progress shows.
    fn start_endless_game(&mut self) -> &mut Self {
        let make = |control: &Control| loop {
            control.check()?;
            std::thread::sleep(Duration::from_millis(1));
        };
        let ctx = self.harness.ctx.clone();
        self.app().games.start(&ctx, NewGame { occasion: None, make: Box::new(make) });
        while !self.shows(LOOKING) {
            self.step();
        }
        self.harness.run_steps(2);
        self
    }
}

#[test]
fn escape_cancels_slow_work_and_does_nothing_else() {
    let mut user = User::new();
    user.keys("F11").start_endless_game().keys("Escape");
    assert!(!user.shows(LOOKING) && user.app().window.is_presenting());
    assert!(!user.keys("Escape").app().window.is_presenting());
}

#[test]
fn slow_work_is_cancelled_by_mouse_or_escape_over_a_dialog_that_stays_open() {
    let mut user = User::new();
    user.keys("F1").start_endless_game().click("Cancel");
    assert!(!user.shows(LOOKING) && user.app().has_dialog());
    user.start_endless_game().keys("Escape");
    assert!(!user.shows(LOOKING) && user.app().has_dialog());
}

#[test]
fn a_huge_row_is_copied_and_its_pasted_answer_is_checked_in_a_job() {
    let mut user = User::new();
    let row = format!("{}-2", "1, ".repeat(70_000));
    user.paste(&format!("(puzzle: Asteroids(asteroids: [{row}]))")).keys("F3");
    assert!(!user.tab().is_small());
    user.send(Event::Copy).sees("Copied");
    assert!(
        Document::from_bytes(user.clipboard.as_bytes(), None).unwrap() == *user.tab().document()
    );
    assert!(user.paste("[-2]").keys("Enter").tab().is_won());
}

#[test]
fn after_a_cancelled_save_the_tab_is_unsaved_just_if_the_file_is_untouched() {
    let mut user = User::new();
    let text = format!("(puzzles: [{}])", "(puzzle: Skyscrapers(size: 4)),".repeat(2000));
    let path = user.file("many.ron");
    std::fs::write(&path, &text).unwrap();
    user.keys("^O").path(&path).keys("F3").click("r1c1").keys("3");
    let ctx = user.harness.ctx.clone();
    user.app().perform(Command::Save, &ctx);
    user.app().files.cancel_save();
    user.settle();
    assert_eq!(user.tab().is_unsaved(), std::fs::read_to_string(&path).unwrap() == text);
    assert!(!user.keys("^S").tab().is_unsaved());
    assert!(std::fs::read_to_string(&path).unwrap().contains("sheet:"));
}

#[test]
fn a_save_that_is_asked_for_during_a_save_follows_it() {
    let mut user = User::new();
    let path = user.file("grid.ron");
    std::fs::write(&path, "(puzzle: Skyscrapers(size: 4))").unwrap();
    user.keys("^O").path(&path).keys("F3").click("r1c1").keys("3 Right 2");
    let (ctx, expected) = (user.harness.ctx.clone(), user.tab().document().progress.sheet.clone());
    // No frame comes between these, so the first save cannot have landed.
    for command in [Command::Undo, Command::Save, Command::Redo, Command::Save] {
        user.app().perform(command, &ctx);
    }
    user.settle();
    let saved = Document::from_bytes(&std::fs::read(&path).unwrap(), None).unwrap();
    assert!(saved.progress.sheet == expected && !user.tab().is_unsaved());
}
