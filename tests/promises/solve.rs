use serde_json::json;

use super::{Folder, assert_has_fields};

#[test]
fn each_kind_has_its_answer_in_the_order_of_the_files() {
    let reply = Folder::new().run("solve --json row.ron unique.ron board.ron park.ron");
    let promised = [
        json!({"file": "row.ron", "kind": "asteroids", "result": [-15]}),
        json!({
            "file": "unique.ron", "kind": "skyscrapers",
            "verdict": "unique", "solution": [[1, 2, 3], [2, 3, 1], [3, 1, 2]],
        }),
        json!({"file": "board.ron", "kind": "gravity-bomb", "result": ["...", "...", "..X"]}),
        json!({"verdict": "unique", "solution": [[0, 1], [1, 0]]}),
    ];
    assert_eq!((reply.status, reply.objects().len()), (0, promised.len()));
    for (object, promised) in reply.objects().iter().zip(promised) {
        assert_has_fields(object, promised);
        assert!(object["seconds"].is_f64());
    }
}

#[test]
fn each_verdict_has_its_analysis() {
    let folder = Folder::new();
    let analysed = |file| folder.run(&format!("solve --json --analyse {file}")).object();
    let spare = ["top1", "left3"];
    assert_has_fields(&analysed("unique.ron"), json!({"verdict": "unique", "spare": spare}));
    let forced = json!([[1, null, null], [2, null, null], [3, null, null]]);
    assert_has_fields(&analysed("multiple.ron"), json!({"verdict": "multiple", "forced": forced}));
    assert_eq!(analysed("multiple.ron")["solution"][2][0], 3);
    let refuted = json!({"verdict": "none", "solution": null, "conflict": ["top1", "bottom1"]});
    assert_has_fields(&analysed("none.ron"), refuted);
}

#[test]
fn running_out_of_time_is_a_verdict_and_no_failure() {
    let object = Folder::new().run("solve --json --timeout 0 unique.ron").object();
    assert_has_fields(&object, json!({"verdict": "timeout", "solution": null}));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_others_are_still_solved() {
    let reply = Folder::new().run("solve --json misspelt.ron absent.ron row.ron");
    let [misspelt, absent, row] = reply.objects().try_into().unwrap();
    assert_eq!(reply.status, 2);
    assert_eq!([&misspelt["file"], &absent["file"]], ["misspelt.ron", "absent.ron"]);
    assert!(misspelt["error"].as_str().unwrap().contains("sise") && absent["error"].is_string());
    assert!(reply.err.contains("misspelt.ron: ") && reply.err.contains("absent.ron: "));
    assert_eq!(row["result"], json!([-15]));
}

#[test]
fn a_dash_is_standard_input() {
    let object = Folder::new().run_with_input("solve --json --from leetcode -", "[8, -8]").object();
    assert_has_fields(&object, json!({"file": "-", "result": []}));
}

#[test]
fn people_get_the_answer_as_text() {
    let reply = Folder::new().run("solve park.ron board.ron row.ron");
    for answer in ["\nP 1\n1 P\n", "\n...\n...\n..X\n", "\n[-15]\n"] {
        assert!(reply.out.contains(answer), "{answer:?} in {}", reply.out);
    }
}
