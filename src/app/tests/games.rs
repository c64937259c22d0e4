use std::fs;

use chrono::NaiveDate;

use super::super::learning::{Calendar, daily, practice};
use super::super::store::Record;
use super::*;
use crate::engine::Control;
use crate::puzzles::Puzzle;
use crate::puzzles::skyscrapers::{Skyscrapers, Verdict, generate};

const GRID: &str = "(title: \"Mine\", puzzle: Skyscrapers(size: 4))";

impl User {
    fn solve_unaided(&mut self) -> &mut Self {
        let puzzle: Skyscrapers = self.tab().document().puzzle.downcast().cloned().unwrap();
        let Ok(Verdict::Unique(solution)) = puzzle.solve(&Control::default()) else { panic!() };
        for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
            self.click(&cell.to_string()).keys(&solution[cell].to_string());
        }
        self
    }
}

#[test]
fn what_was_typed_or_pasted_stays_and_only_generated_games_are_cleared_away() {
    let mut user = User::new();
    user.keys("^T 1 2 3 Enter").paste("(title: \"Won\", puzzle: Skyscrapers(size: 1))");
    user.click("r1c1").keys("1").sees("Solved");
    (0..33).for_each(|_| _ = user.keys("N"));
    let mut user = user.restarted();
    assert_eq!(user.file("progress/games/skyscrapers").read_dir().unwrap().count(), 30 + 2 + 1);
    user.clicks(&["Home", "Your games"])
        .keys("^F")
        .send(Event::Text("won".into()))
        .keys("Enter")
        .sees("Solved");
    user.menu(&["Learn", "Your record…", "Go on with “Untitled”"])
        .sees_in("Clue above column 3", "3");
}

#[test]
fn a_game_is_kept_with_no_question_and_can_be_resumed_or_forgotten() {
    let mut user = User::new();
    user.paste(GRID).keys("F3").click("r1c1").keys("3 N").click("r2c2").keys("!2 ^Q");
    assert!(user.app().files.may_close());
    let mut user = user.restarted();
    assert!(user.tab().title() == "4×4 · easy · 15 October" && !user.shows("Restore"));
    user.clicks(&["Home", "Your games", "Mine"])
        .sees_in("r1c1", "3")
        .keys("N")
        .paste(GRID)
        .sees_in("r1c1", "3");
    user.keys("N").menu(&["Learn", "Your record…", "Erase “Mine”", "Erase", "Close"]);
    user.restarted().paste(GRID).sees_in("r1c1", "empty");
}

#[test]
fn an_edited_game_is_asked_about() {
    let mut user = User::new();
    user.paste(GRID).keys("F4").click("r1c1").keys("3 ^Q").sees("Save your changes?");
}

#[test]
fn another_game_has_the_size_rules_and_grade_of_the_last() {
    let mut user = User::new();
    let last = user
        .paste(include_str!("../../../puzzles/skyscrapers/31-star-square.ron"))
        .tab()
        .document()
        .clone();
    let next = user.keys("N").tab().document().clone();
    let like = |it: &Document| {
        (it.puzzle.as_dyn().summary(), it.puzzle.as_dyn().grade(&Control::default()))
    };
    assert!(last.puzzle != next.puzzle && like(&last) == like(&next));
}

#[test]
fn the_finish_compares_times_and_offers_the_weakest_rule_and_all_can_be_cleared() {
    let mut first = User::new();
    let mut second = User::in_home(Rc::clone(&first.home));
    for user in [&mut first, &mut second] {
        user.clicks(&["Home", "First street"])
            .keys("N")
            .solve_by_hints()
            .sees("is counted separately")
            .sees("You took");
    }
    drop(first);
    let mut user = second.restarted();
    user.click("Next puzzle").solve_unaided().sees("Your first of this size");
    user.click("Next puzzle").solve_unaided().sees("Your time").sees("Best time");
    assert!(!user.shows("Your first"));
    let weakest = practice::weakest_rule(user.app().storage.record()).unwrap().title();
    user.click(&format!("Practise “{weakest}”")).sees("0 of 3 done").keys("Escape");
    user.menu(&["Learn", "Your record…"])
        .sees("4×4 · easy · with help")
        .clicks(&["Clear the record…", "Erase"]);
    assert_eq!(*user.restarted().app().storage.record(), Record::default());
}

#[test]
fn the_daily_puzzles_grow_harder_through_the_week_and_the_calendar_ticks_them() {
    let monday = NaiveDate::from_ymd_opt(2026, 1, 5).unwrap();
    let week = monday.iter_days().take(7).map(daily::request).zip(20_260_105..);
    let grades = Vec::from_iter(week.map(|(request, seed)| {
        let puzzle = generate(request, seed, &Control::default()).unwrap();
        assert_eq!(puzzle.grade(&Control::default()), Ok(Some(request.grade.name())));
        request.grade
    }));
    assert!(grades.is_sorted() && grades[0] < grades[6]);
    let mut user = User::new();
    user.app().dialogs.open(Calendar::new(monday));
    user.settle();
    assert!(user.find("2026-01-06").accesskit_node().is_disabled());
    user.keys("Enter").solve_by_hints();
    let mut user = user.restarted();
    user.keys("N").app().dialogs.open(Calendar::new(monday + chrono::Days::new(31)));
    user.settle();
    user.clicks(&["Previous month", "2026-01-05, solved"]).sees("Solved");
}

#[test]
fn a_record_of_version_1_is_read_whole() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let fixture = include_str!("../../../tests/fixtures/record-v1.ron");
    fs::write(home.path().join("record.ron"), fixture).unwrap();
    let mut user = User::in_home(home);
    user.menu(&["Learn", "Your record…"])
        .sees("5×5 · easy")
        .sees("1:10")
        .sees("1:35")
        .sees("Rising line: 2");
    user.keys("Escape F6").sees("What a clue sees ✓").sees("Rising line 1/3");
}

#[test]
fn a_record_of_version_2_keeps_times_with_help_apart() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let fixture = include_str!("../../../tests/fixtures/record-v2.ron");
    fs::write(home.path().join("record.ron"), fixture).unwrap();
    let mut user = User::in_home(home);
    let record = user.app().storage.record();
    let summaries = record.times.keys().map(|class| (class.helped, record.summary(class).unwrap()));
    assert!(summaries.eq([(false, (2, 610, 700)), (true, (1, 3, 3))]));
}

#[test]
fn another_position_of_a_game_under_way_says_where_the_old_one_is() {
    let mut user = User::new();
    user.paste(GRID).keys("F3").click("r1c1").keys("3");
    user.paste(&GRID.replace("))", r#"), progress: (sheet: "1:524288"))"#));
    user.sees("Another position is kept").sees_in("r1c2", "1");
    user.more("Checkpoints").click("Return to checkpoint 1").sees_in("r1c1", "3");
    assert!(!user.shows("trial"));
}
