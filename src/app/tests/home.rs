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
        .click("Go on")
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

#[test]
fn a_title_that_gridfall_gave_follows_the_language_and_a_typed_one_does_not() {
    let mut user = User::new();
    for (language, made, shown) in [
        (Language::Russian, "Daily 2026-10-15", "Головоломка дня 2026-10-15"),
        (Language::Russian, "4×4 · easy · 15 October", "4×4 · лёгкая · 15 октября"),
        (Language::English, "4×4 · для мастеров · 2 января", "4×4 · master · 2 January"),
        (Language::Russian, "4×4 · mine · 15 October", "4×4 · mine · 15 October"),
        (Language::Russian, "Daily bread", "Daily bread"),
    ] {
        user.app().storage.settings_mut().language = Some(language);
        user.paste(&format!("(title: {made:?}, puzzle: Skyscrapers(size: 4))"));
        assert_eq!(user.tab().title(), shown);
    }
}

#[test]
fn a_tile_names_the_rules_before_the_grade_and_the_record_tells_games_apart() {
    let mut user = newcomer();
    user.sees_in("One park", "5×5 · 1 park · easy · new").click("4×4 easy").keys("!M").wait(2.0);
    user.keys("N").menu(&["Learn", "Your record…"]);
    assert!(user.words().contains(&"begun · 0:02 · 4×4 · easy · 15 October".to_owned()));
}

#[test]
fn the_card_of_the_course_counts_the_finished_lessons() {
    let mut user = User::new();
    user.keys("^L").sees("Learn to play");
    let is_painted = |user: &User, words: &str| {
        let mut shapes = user.harness.output().shapes.iter();
        shapes.any(
            |it| matches!(&it.shape, egui::Shape::Text(it) if it.galley.text().starts_with(words)),
        )
    };
    assert!(is_painted(&user, "Start with one row"));
    user.app().storage.note(RecordEvent::Finished("clues".into()));
    user.settle();
    assert!(is_painted(&user, "1 of ") && !is_painted(&user, "Start with one row"));
}
