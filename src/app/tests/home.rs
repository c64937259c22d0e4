//! Home: the ways in, the new games and the shelves.

use super::super::new_game::today;
use super::super::store::RecordEvent;
use super::*;
use crate::puzzles::Kind;
use crate::puzzles::view::Mode;

fn newcomer() -> User {
    User::welcomed(Rc::new(tempfile::tempdir().unwrap()))
}

#[test]
fn the_first_start_offers_to_learn_and_a_later_one_to_go_on() {
    newcomer().click("Watch one solved").sees("One solution");
    assert!(newcomer().click("Learn to play").app().learning.is_in_course());
    let mut user = newcomer();
    user.sees("Start here")
        .click("Market square")
        .more("Rules of this puzzle")
        .sees("heights 1 to 5");
    user.keys("Escape").click("r1c1").keys("3 ^L");
    let mut user = User::welcomed(Rc::clone(&user.restarted().home));
    user.sees("1 of 23 built")
        .sees_in("Market square", "5×5 · easy · 4%")
        .click("Keep building")
        .sees_in("r1c1", "3");
}

#[test]
fn every_preset_gives_a_game_that_is_named_by_size_grade_and_date() {
    let mut user = newcomer();
    assert_eq!(user.click("5×5 medium").tab().title(), "5×5 · medium · 15 October");
    assert!(user.tab().is_in_play() && user.tab().document().notes.contains("seed"));
    for kind in Kind::ALL {
        let mut form = kind.form();
        for preset in form.presets() {
            form.choose(&preset.choices);
            let size = form.blank().unwrap().as_dyn().dimensions().to_string();
            assert!(form.can_make() && size.starts_with(&preset.size.to_string()), "{size}");
        }
    }
}

#[test]
fn new_remembers_its_choices() {
    let mut user = User::new();
    user.keys("^N").clicks(&["Size: more", "Sums", "Grade", "medium", "Cancel"]);
    let mut user = user.restarted();
    user.keys("^N").sees_in("Grade", "medium").click("Start empty");
    assert_eq!(user.tab().document().puzzle.as_dyn().summary().to_string(), "6×6 · sums");
}

#[test]
fn the_library_is_filtered_by_grade_and_searched_by_keyboard() {
    let mut user = newcomer();
    assert!(!user.click("Hard").sees("Narrow alley").shows("First street"));
    user.click("All").keys("^F").send(Event::Text("RIVER".into())).keys("Enter");
    assert_eq!((user.tab().title().as_str(), user.tab().mode), ("Riverside", Mode::Play));
    user.keys("^L")
        .sees("First street")
        .keys("^F")
        .send(Event::Text("no such".into()))
        .sees("Nothing matches.");
}

#[test]
fn the_daily_card_has_the_streak() {
    let mut user = newcomer();
    for date in (1..=3).map(|back| today() - chrono::Days::new(back)) {
        user.app().storage.note(RecordEvent::Finished(date.to_string()));
    }
    user.keys("Tab").sees("3-day streak").click("Play").solve_by_hints().sees("4 days in a row");
}

#[test]
fn the_clock_stands_and_the_board_takes_no_key_at_home() {
    let mut user = User::new();
    user.keys("F3").click("r1c1").keys("3 ^L 2 ^Z Space T").wait(3.0);
    user.keys("^L").sees("Time 0:00").sees_in("r1c1", "3");
}

#[test]
fn todays_puzzle_goes_on_in_the_file_that_it_was_saved_to_and_ticks_the_day() {
    let mut user = newcomer();
    let path = user.file("daily.ron");
    user.click("Play").keys("^S").path(&path).keys("!M ^S");
    let mut user = user.restarted();
    user.keys("^L").click("Play");
    assert!(user.tab().is_in_play() && user.tab().origin().path() == Some(&path));
    user.solve_by_hints().keys("^S N ^L").sees("1-day streak").click("See it");
    assert!(user.tab().is_won());
}
