use std::collections::BTreeSet;

use serde_json::json;

use super::{Folder, assert_has_fields};

fn contents(folder: &Folder, paths: &str) -> Vec<String> {
    let read = |path| std::fs::read_to_string(folder.0.path().join(path)).unwrap();
    paths.lines().map(read).collect()
}

#[test]
fn every_flag_shows_in_the_puzzles() {
    let folder = Folder::new();
    let flags = "--size 5 --heights 4 --diagonals --sums --edge-clues-only --grade medium";
    let paths = folder.run(&format!("generate {flags} --seed 3 --count 2 --out new")).out;
    let names: Vec<&str> = paths.lines().map(|path| &path["new/".len()..]).collect();
    let stem = "5x5-heights4-diagonals-sums-edges-medium-seed3";
    assert_eq!(names, [format!("{stem}-001.ron"), format!("{stem}-002.ron")]);
    for path in paths.lines() {
        let givens = [[(); 5]; 5];
        let promised =
            json!({"size": 5, "heights": 4, "diagonals": true, "sums": true, "givens": givens});
        assert_has_fields(&folder.run(&format!("convert --to json {path}")).object(), promised);
        assert_eq!(folder.run(&format!("explain --json {path}")).object()["grade"], "medium");
    }
}

#[test]
fn a_seed_gives_the_same_different_puzzles_on_any_number_of_threads() {
    let folder = Folder::new();
    let batch = |seed: u8, threads: u8| {
        let flags = format!("--size 5 --grade hard --count 4 --seed {seed} --threads {threads}");
        contents(&folder, &folder.run(&format!("generate {flags} --out on{threads}")).out)
    };
    let first = batch(1, 1);
    assert_eq!(BTreeSet::from_iter(&first).len(), 4);
    assert_eq!(batch(1, 3), first);
    assert_ne!(batch(2, 1), first);
}

#[test]
fn the_default_is_one_easy_puzzle() {
    let folder = Folder::new();
    let path = folder.run("generate --size 4 --out new").out;
    assert_eq!(folder.run(&format!("explain --json {path}")).object()["grade"], "easy");
}

#[test]
fn a_file_that_has_changed_is_not_replaced() {
    let (folder, command) = (Folder::new(), "generate --size 4 --seed 1 --out new");
    let path = folder.run(command).out;
    assert_eq!(folder.run(command).status, 0);
    std::fs::write(folder.0.path().join(path.trim_end()), "mine").unwrap();
    assert_eq!(folder.run(command).status, 2);
    assert_eq!(contents(&folder, &path), ["mine"]);
}

#[test]
fn a_request_out_of_range_is_refused() {
    for flags in ["--size 17", "--size 4 --heights 5", "--size 3 --diagonals"] {
        let reply = Folder::new().run(&format!("generate {flags} --out new"));
        assert!(reply.status == 2 && reply.out.is_empty() && !reply.err.is_empty(), "{flags}");
    }
}

#[test]
fn it_makes_the_other_kinds() {
    let folder = Folder::new();
    for (arguments, field, count) in [
        ("asteroids --size 12", "asteroids", 12),
        ("gravity-bomb --size 4 --columns 9", "board", 4),
    ] {
        let made = folder.run(&format!("generate --kind {arguments} --seed 1 --count 2 --out new"));
        let read = folder.run(&format!("convert --to json {}", made.out.replace('\n', " ").trim()));
        let puzzles: Vec<serde_json::Value> =
            read.out.lines().flat_map(serde_json::from_str).collect();
        assert!(puzzles.len() == 2 && puzzles[0] != puzzles[1], "{}", read.out);
        assert_eq!(puzzles[0][field].as_array().unwrap().len(), count);
    }
    let refused = folder.run("generate --kind asteroids --size 5 --sums --out new");
    assert!(refused.status == 2 && refused.err.contains("--sums"));
}
