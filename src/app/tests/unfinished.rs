//! Work that a puzzle has no place for: unfinished edits, and what a change of size sets aside.

use super::keeping::{GRID, with_file};
use super::*;

#[test]
fn moves_at_another_size_are_saved_and_outlive_a_crash() {
    let (mut user, path) = with_file(GRID);
    user.keys("F4").clicks(&["Size and rules", "Size: less"]).sees("Your moves are kept");
    let mut user = user.restarted();
    user.click("Restore").keys("^S ^Q");
    assert!(user.app().files.may_close());
    let mut user = user.restarted();
    assert!(stored(&path).set_aside.moves.values().any(|it| it.has_moves()));
    user.keys("F4").click("Size and rules");
    user.click("Drop what is set aside").sees("Skyscrapers, unsaved").keys("^Z");
    user.click("Size: more").keys("F3").sees_in("r2c2", "4");
}

#[test]
fn what_a_smaller_size_cuts_off_comes_back_in_every_tab() {
    let jigsaw = r#"regions: ["1 1 1 1", "2 2 2 3", "2 3 3 3", "4 4 4 4"]"#;
    let grid = format!("(puzzle: Skyscrapers(size: 4, top: [4, 0, 0, 1], {jigsaw}))");
    for (text, there_and_back) in [
        (&*grid, ["Size: less", "Size: less", "Size: more", "Size: more"]),
        (&*grid, ["Parks in each line: more", "Regions", "Parks in each line: less", "Regions"]),
        ("X.X\n.XX", ["Rows: less", "Columns: less", "Rows: more", "Columns: more"]),
        (
            "[5, -6, 7]",
            ["Asteroids: less", "Asteroids: less", "Asteroids: more", "Asteroids: more"],
        ),
    ] {
        let mut user = User::new();
        let before = user.paste(text).keys("F4").tab().document().puzzle.clone();
        if text == grid {
            user.click("Size and rules");
        }
        user.clicks(&there_and_back[..2]).sees("What no longer fits is kept");
        assert!(!user.send(Event::Copy).clipboard.contains("set_aside"));
        assert_eq!(user.clicks(&there_and_back[2..]).tab().document().puzzle, before);
        assert!(!user.tab().is_unsaved());
    }
}

#[test]
fn uneven_regions_are_unsaved_work_that_is_recovered_and_saved() {
    let (mut user, _) = with_file(GRID);
    user.keys("F4 R").click("Boxes").keys("^S").drag("r1c2", "r1c3").sees("Skyscrapers, unsaved");
    user.keys("^Q").sees("Save your changes?").click("Cancel");
    let mut user = user.restarted();
    user.click("Restore").keys("F4").sees("region 1 has 5").keys("^S");
    let mut user = user.restarted();
    user.sees("region 1 has 5")
        .clicks(&["Size and rules", "Size: less", "Size: more"])
        .sees("region 1 has 5");
    assert!(user.click("Discard these regions").tab().document().set_aside.is_empty());
}

#[test]
fn a_typed_list_with_a_slip_is_unsaved_work() {
    let mut user = User::new();
    user.paste("[5, -3]").keys("F4").fill("The list", "5, -3, 0, 8, 9").sees("Asteroids, unsaved");
    let mut user = user.restarted();
    user.click("Restore").keys("F4").sees_in("The list", "5, -3, 0, 8, 9").sees("Asteroid 3 is 0");
    user.click("Discard this text").sees_in("The list", "5, -3");
}
