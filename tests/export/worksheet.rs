//! Worksheets and their keys.

use std::collections::HashSet;

use gridfall::asteroids::Asteroids;

use super::whole::long_row;
use super::{CITY, Desk, PROGRAM, ROCKS};

#[test]
fn each_of_25_variants_has_a_page_and_the_key_has_one() {
    let desk = Desk::new();
    let city = desk.text(PROGRAM, "generate --seed 1 --out made --size 5");
    desk.put("blocks.ron", "", "", r#"GravityBomb(board: ["X..X.", ".XX..", "X.XXX", ".X..X"])"#);
    desk.put("rocks.ron", "", "", "Asteroids(asteroids: [5, 10, -5, -15, 3, 8, -8, 2])");
    for paper in ["a4", "letter"] {
        let options = format!("--to worksheet --variants 25 --seed 1 --lang ru --paper {paper}");
        let mut pages = desk.pages(&format!("{options} {city} blocks.ron rocks.ron"));
        assert!(pages.pop().unwrap().starts_with("Ответы") && pages.len() == 25, "{pages:#?}");
        for (number, page) in (1..).zip(&pages) {
            let parts = [&format!("Вариант {number} "), "Класс", "Ответ:"];
            assert!(parts.iter().all(|part| page.contains(part)), "{page}");
        }
        assert_eq!(desk.smallest_type(), 10);
    }
}

#[test]
fn the_key_answers_what_each_variant_asks_and_no_two_ask_the_same() {
    let desk = Desk::new();
    desk.put("a.ron", "Rocks", "", "Asteroids(asteroids: [5, 10, -5, -15, 3, 8, -8, 2])");
    let options = "--to worksheet --variants 12 --seed 7 --no-rules a.ron";
    let mut pages = desk.pages(options);
    assert_eq!(desk.pages(options), pages);
    let (key, mut rows) = (pages.pop().unwrap().replace('−', "-"), HashSet::new());
    for (number, page) in (1..).zip(pages) {
        let task = page.split_once("1. Asteroids ").unwrap().1.replace('−', "-");
        let row = Vec::from_iter(task.split(' ').map_while(|word| word.parse().ok()));
        let survivors = Asteroids::new(row.clone()).unwrap().solve();
        assert!(key.contains(&format!(" {number} 1) {survivors:?}")), "{number}: {key}");
        assert!(row.len() == 8 && survivors.len() == 3 && rows.insert(row), "{page}");
    }
}

#[test]
fn a_long_row_and_its_table_run_on_in_type_of_full_size() {
    let desk = Desk::new();
    let (row, values) = long_row(90);
    desk.put("a.ron", "", "", &row);
    let text = desk.pages("--to worksheet --stack-table a.ron").join(" ");
    let text = text.split_once("Stack, bottom first").unwrap().0;
    // In the row, in the table and in the key's answer.
    assert!(values.iter().all(|value| text.matches(value).count() == 3), "{text}");
    assert_eq!(desk.smallest_type(), 10);
}

#[test]
fn each_variant_has_an_answer_of_its_own_and_only_the_key_has_the_title() {
    let desk = Desk::new();
    for (puzzle, count) in [
        (ROCKS, 60),
        ("Asteroids(asteroids: [8, -8])", 30),
        (r#"GravityBomb(board: ["X.X.", ".X.X", "X..X", ".XX."])"#, 30),
        (r#"GravityBomb(board: ["XXX", "XXX", "XXX"])"#, 8),
        (CITY, 3),
        ("Skyscrapers(size: 4, top: [4, 3, 2, 1], left: [4, 3, 2, 1])", 60),
    ] {
        desk.put("a.ron", "Telling", "", puzzle);
        let pages = desk.pages(&format!("--to worksheet --variants {count} --seed 1 a.ron"));
        assert!(!pages[..count].concat().contains("Telling"));
        let key = pages[count..].join(" ") + " 0";
        let answers = key.split_once("Telling").unwrap().1.split(" 1) ").skip(1);
        let answers: HashSet<_> = answers.map(|it| it.rsplit_once(' ').unwrap().0).collect();
        assert_eq!(answers.len(), count, "{puzzle}: {key}");
    }
}

#[test]
fn a_task_with_too_few_answers_is_named() {
    let desk = Desk::new();
    for puzzle in [CITY, "Asteroids(asteroids: [])", r#"GravityBomb(board: ["X", "."])"#] {
        desk.put("a.ron", "", "", puzzle);
        let said = desk.warnings("--to worksheet --variants 13 --seed 1 --out - rocks.ron a.ron");
        assert!(said.contains("Task 2 is too small") && !said.contains("Task 1"), "{said}");
    }
}

#[test]
fn the_key_has_each_variants_stack_table_filled_in() {
    let desk = Desk::new();
    let pages = desk.pages("--to worksheet --stack-table --variants 3 --seed 1 city.ron rocks.ron");
    let key = pages.last().unwrap();
    let first =
        "task 2 Asteroid Stack, bottom first 5 [5] 10 [5, 10] −5 [5, 10] −15 [−15] Variant 2";
    assert!(key.contains(first) && key.matches("bottom first").count() == 3, "{key}");
}

#[test]
fn no_variant_of_a_board_with_a_block_is_blank() {
    let desk = Desk::new();
    desk.put("a.ron", "", "", r#"GravityBomb(board: ["X.", ".."])"#);
    let key = desk.pages("--to worksheet --variants 4 --seed 1 a.ron").pop().unwrap();
    assert!(key.contains("1, 0") && !key.contains("0, 0"), "{key}");
}
