//! Worksheets and their keys.

use std::collections::HashSet;

use gridfall::asteroids::Asteroids;

use super::whole::long_row;
use super::{Desk, PROGRAM};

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
        let task = page.split_once("1. Rocks ").unwrap().1.replace('−', "-");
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
    // In the row, in the table and in the key.
    assert!(values.iter().all(|value| text.matches(value).count() == 3), "{text}");
    assert_eq!(desk.smallest_type(), 10);
}
