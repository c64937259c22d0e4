use serde_json::json;

use super::{Folder, assert_has_fields};

const CLUES: &str = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2";

#[test]
fn json_has_every_field_of_each_kind() {
    let reply = Folder::new().run("convert --to json park.ron board.ron row.ron");
    let [park, board, row] = reply.objects().try_into().unwrap();
    let promised = json!({
        "kind": "skyscrapers", "size": 2, "heights": 1,
        "top": [0, 0], "bottom": [0, 0], "left": [0, 0], "right": [0, 0],
        "givens": [[0, null], [null, null]], "diagonals": false, "sums": false,
    });
    assert_has_fields(&park, promised);
    assert_has_fields(&board, json!({"kind": "gravity-bomb", "board": ["..X", "X.X", ".X."]}));
    assert_has_fields(&row, json!({"kind": "asteroids", "asteroids": [5, 10, -5, -15]}));
}

#[test]
fn every_format_is_written_and_read_by_its_name() {
    let folder = Folder::new();
    let convert = |from: &str, to: &str, text: &str| {
        folder.run_with_input(&format!("convert --from {from} --to {to} -"), text).out
    };
    for (name, part) in [
        ("ron", "\n    puzzle: Skyscrapers(\n        size: 4,"),
        ("json", r#""top":[4,3,2,1]"#),
        ("towers", "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2\n"),
        ("puzzlink", "https://puzz.link/p?skyscrapers/4/4/4321122243211222\n"),
        ("pzprv3", "pzprv3\nskyscrapers\n4\n4\n. 4 3 2 1 . \n"),
        ("janko", "clabels\n4 3 2 1\n1 2 2 2\nrlabels\n"),
        ("codewars", "[4, 3, 2, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 2, 3, 4]\n"),
        ("rush01", CLUES),
        ("grid", "  4 3 2 1\n4 . . . . 1\n"),
    ] {
        let text = convert("rush01", name, CLUES);
        assert!(text.contains(part), "{name}: {text}");
        assert_eq!(convert(name, "rush01", &text).trim_end(), CLUES);
    }
    assert_eq!(folder.run("convert --to topcoder board.ron").out, "{\"..X\", \"X.X\", \".X.\"}\n");
    assert_eq!(folder.run("convert --to leetcode row.ron").out, "[5,10,-5,-15]\n");
}

#[test]
fn a_format_that_would_drop_a_rule_is_refused_and_the_other_files_are_still_converted() {
    let reply = Folder::new().run("convert --to puzzlink park.ron row.ron unique.ron");
    assert_eq!((reply.status, reply.out.lines().count()), (2, 1));
    assert!(reply.err.contains("park.ron: ") && reply.err.contains("row.ron: "));
}

#[test]
fn a_warning_goes_to_standard_error_and_is_no_failure() {
    let link = "https://puzz.link/p?skyscrapers/v:/4/4/4321122243211222";
    let reply = Folder::new().run_with_input("convert --to rush01 -", link);
    assert_eq!((reply.status, reply.out.trim_end()), (0, CLUES));
    assert!(reply.err.starts_with("-: "));
}
