use serde_json::json;

use super::{Folder, assert_has_fields};

const COLLECTION: &str = include_str!("../fixtures/collection-v2.ron");
const KINDS: [&str; 3] = ["skyscrapers", "gravity-bomb", "asteroids"];

#[test]
fn each_puzzle_of_a_file_has_a_reply_with_its_index_and_a_lone_one_has_no_index() {
    for command in ["solve", "explain"] {
        let reply =
            Folder::new().run_with_input(&format!("{command} --json - row.ron"), COLLECTION);
        let objects = reply.objects();
        assert_eq!((reply.status, objects.len()), (0, 4));
        for (index, kind) in KINDS.iter().enumerate() {
            let promised = json!({"file": "-", "index": index + 1, "kind": kind});
            assert_has_fields(&objects[index], promised);
        }
        assert_eq!(objects[3].get("index"), None);
    }
}

#[test]
fn a_bad_entry_keeps_its_index_and_the_others_are_still_handled() {
    let text = COLLECTION.replace("board:", "bord:");
    let reply = Folder::new().run_with_input("solve --json -", &text);
    let [first, bad, last] = reply.objects().try_into().unwrap();
    assert_eq!(reply.status, 2);
    assert_has_fields(&first, json!({"index": 1, "verdict": "unique"}));
    assert_has_fields(&bad, json!({"file": "-", "index": 2}));
    assert_has_fields(&last, json!({"index": 3, "result": [-15]}));
    assert!(bad["error"].as_str().unwrap().contains("“bord”"));
    assert!(reply.err.starts_with("-, puzzle 2: Line 25"), "{}", reply.err);
}

#[test]
fn convert_prints_each_puzzle_that_the_format_holds() {
    let convert = |to| Folder::new().run_with_input(&format!("convert --to {to} -"), COLLECTION);
    assert!(convert("json").objects().iter().map(|it| &it["kind"]).eq(KINDS));
    let list = convert("leetcode");
    assert_eq!((list.status, list.out.as_str()), (2, "[5,10,-5,-15]\n"));
    assert_eq!(list.err.lines().count(), 2);
}

#[test]
fn what_convert_prints_as_ron_is_read_back_with_its_title_and_progress() {
    let folder = Folder::new();
    let joined = folder.run_with_input("convert --to ron - row.ron board.ron", COLLECTION).out;
    let again = folder.run_with_input("convert --to ron -", &joined).out;
    assert!(again.contains("\"One of each\"") && again.contains("solved: true"), "{again}");
    let reply = folder.run_with_input("solve --json -", &again);
    assert_eq!((reply.status, reply.objects().len()), (0, 5));
}

#[test]
fn a_blank_line_parts_the_puzzles_of_a_file_where_each_takes_several_lines() {
    let folder = Folder::new();
    let two = folder.run("convert --to ron unique.ron unique.ron").out;
    for (format, gap) in [("grid", "\n"), ("towers", "")] {
        let one = folder.run(&format!("convert --to {format} unique.ron")).out;
        let both = folder.run_with_input(&format!("convert --to {format} -"), &two).out;
        assert_eq!(both, format!("{one}{gap}{one}"));
    }
}
