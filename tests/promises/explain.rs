use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Folder, assert_has_fields};

const GRADES: [(&str, &str); 5] = [
    (
        "easy",
        "count-parks single last-place edge room rising second-tallest find-park order tick-off",
    ),
    ("medium", "clue-bound"),
    ("hard", "set crossing line"),
    ("expert", "fish chain"),
    ("master", "what-if search"),
];

fn steps(object: &Value) -> &[Value] {
    object["steps"].as_array().unwrap()
}

fn rules(object: &Value) -> Vec<&str> {
    steps(object).iter().map(|step| step["rule"].as_str().unwrap()).collect()
}

fn triples(list: &Value) -> Vec<[usize; 3]> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn the_steps_of_every_grade_fill_the_grid_and_name_what_they_use() {
    let folder = Folder::new();
    let places = ["r", "c", "top", "bottom", "left", "right"];
    let numbered = places.iter().flat_map(|place| (1..=6).map(move |at| format!("{place}{at}")));
    let names: BTreeSet<String> = numbered.chain(["d1".into(), "d2".into()]).collect();
    let mut used = BTreeSet::new();
    for (grade, _) in GRADES {
        let request = format!("generate --size 6 --heights 5 --diagonals --grade {grade}");
        let file = folder.run(&format!("{request} --seed 1 --out new")).out;
        let solution = folder.run(&format!("solve --json {file}")).object()["solution"].take();
        let mut grid = folder.run(&format!("convert --to json {file}")).object()["givens"].take();
        let object = folder.run(&format!("explain --json {file}")).object();
        assert_has_fields(&object, json!({"kind": "skyscrapers", "grade": grade}));

        for step in steps(&object) {
            assert!(!step["text"].as_str().unwrap().is_empty());
            for [row, column, value] in triples(&step["place"]) {
                assert!(grid[row - 1][column - 1].is_null(), "{step}");
                grid[row - 1][column - 1] = value.into();
            }
            for [row, column, value] in triples(&step["remove"]) {
                assert_ne!(solution[row - 1][column - 1], value, "{step}");
            }
            used.extend(serde_json::from_value::<Vec<String>>(step["uses"].clone()).unwrap());
        }
        assert_eq!(grid, solution);
        let rank = |rule| GRADES.iter().position(|(_, all)| all.split(' ').any(|it| it == rule));
        let hardest = rules(&object).into_iter().map(|rule| rank(rule).unwrap()).max().unwrap();
        assert_eq!(GRADES[hardest].0, grade);
    }
    assert!(used.is_subset(&names) && used.len() > names.len() / 2, "{used:?}");
}

#[test]
fn a_step_counts_rows_and_columns_from_one_and_gives_a_park_as_zero() {
    let object = Folder::new().run("explain --json park.ron").object();
    let placed: BTreeSet<_> = steps(&object).iter().flat_map(|it| triples(&it["place"])).collect();
    assert_eq!(placed, BTreeSet::from([[1, 2, 1], [2, 1, 1], [2, 2, 0]]));
    let counting = json!({"rule": "count-parks", "place": [], "remove": [], "uses": []});
    assert_has_fields(&steps(&object)[0], counting);
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_grade() {
    let reply = Folder::new().run("explain --json unique.ron multiple.ron none.ron misspelt.ron");
    let [unique, multiple, none, misspelt] = reply.objects().try_into().unwrap();
    assert_has_fields(&unique, json!({"file": "unique.ron", "grade": "easy"}));
    assert_has_fields(&multiple, json!({"grade": null}));
    assert_has_fields(&none, json!({"grade": null}));
    assert!(misspelt["error"].is_string() && reply.status == 2);
}

#[test]
fn each_method_names_its_rules() {
    let folder = Folder::new();
    for (arguments, kind, promised) in [
        ("board.ron", "gravity-bomb", "fall vanish fall-on rest"),
        ("--method simulation board.ron", "gravity-bomb", "fall vanish fall-on rest"),
        ("--method counting board.ron", "gravity-bomb", "count minimum subtract rebuild"),
        ("row.ron", "asteroids", "push drop pop push"),
        ("--method stack row.ron", "asteroids", "push drop pop push"),
        ("--method flight row.ron", "asteroids", "collide fly-on"),
    ] {
        let object = folder.run(&format!("explain --json {arguments}")).object();
        let mut rules = rules(&object);
        rules.dedup();
        assert_eq!((object["kind"].as_str(), rules.join(" ").as_str()), (Some(kind), promised));
    }
    assert_eq!(folder.run("explain --method rules unique.ron").status, 0);
    assert_eq!(folder.run("explain --method stack unique.ron").status, 2);
}

#[test]
fn every_step_of_every_method_is_in_a_chapter_and_up_to_three_are_keys() {
    let folder = Folder::new();
    let methods =
        ["rules unique.ron", "nine-moves unique.ron", "simulation board.ron", "counting board.ron"];
    for method in methods.into_iter().chain(["stack row.ron", "flight row.ron"]) {
        let object = folder.run(&format!("explain --json --method {method}")).object();
        assert!(steps(&object).iter().all(|step| step["chapter"].is_string()), "{method}");
        let keys = steps(&object).iter().filter(|step| step["key"] == true).count();
        assert!((1..=3).contains(&keys) && object["summary"].is_string(), "{method}");
        let has_move = |step: &Value| step["move"].as_u64().is_some_and(|it| (1..=9).contains(&it));
        assert_eq!(steps(&object).iter().all(has_move), method.starts_with("nine"));
    }
}

#[test]
fn the_language_changes_the_text_and_not_the_rules() {
    let folder = Folder::new();
    let explained = |code| folder.run(&format!("explain --json --lang {code} unique.ron")).object();
    let (english, russian) = (explained("en"), explained("ru"));
    let is_russian = |step: &Value| step["text"].as_str().unwrap().contains(['а', 'е', 'о']);
    assert!(steps(&russian).iter().all(is_russian) && !steps(&english).iter().any(is_russian));
    assert_eq!(rules(&english), rules(&russian));
}
