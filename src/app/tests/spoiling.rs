//! The editor must not give away a puzzle that has come to be solved.

use std::fs;

use super::keeping::GRID;
use super::*;
use crate::puzzles::view::Mode;

impl User {
    fn showing_the_solution(&mut self) -> &mut Self {
        self.keys("F4").click("Show the cells that the clues force")
    }

    /// The tab's mode, whether Show is on, and whether the puzzle counts as helped.
    fn exposure(&mut self) -> (Mode, bool, bool) {
        let shows = self.app().storage.settings().aids.show_forced_cells;
        (self.tab().mode, shows, self.tab().document().progress.helped)
    }
}

#[test]
fn a_library_puzzle_a_paste_and_a_file_given_at_the_start_leave_edit() {
    let (mut user, unspoiled) = (User::new(), (Mode::Play, false, false));
    assert_eq!(user.showing_the_solution().clicks(&["Home", "First street"]).exposure(), unspoiled);
    assert_eq!(user.showing_the_solution().keys("^PageDown").exposure(), unspoiled);
    assert_eq!(user.showing_the_solution().paste(GRID).exposure(), unspoiled);
    let path = user.file("clicked.ron");
    fs::write(&path, GRID).unwrap();
    user.showing_the_solution().app().files.open_arguments(vec![path]);
    user.settle();
    assert!(user.exposure() == unspoiled && user.tab().name() == "clicked.ron");
}

#[test]
fn a_file_that_is_opened_while_editing_stays_in_edit_and_only_a_resumed_one_keeps_show() {
    let mut user = User::new();
    let path = user.file("draft.ron");
    fs::write(&path, GRID).unwrap();
    user.showing_the_solution().keys("^O").path(&path);
    assert!(matches!(user.exposure(), (Mode::Edit, false, _)));
    user.showing_the_solution();
    let mut user = user.restarted();
    assert!(matches!(user.exposure(), (Mode::Edit, true, _)));
    fs::remove_file(path).unwrap();
    assert!(matches!(user.restarted().exposure(), (Mode::Watch, _, false)));
}
