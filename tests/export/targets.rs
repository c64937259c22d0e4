//! What an export may replace.

use std::fs;

use super::{COLLECTION, Desk};

#[test]
fn a_puzzle_file_is_never_replaced_whatever_its_name_or_format() {
    let desk = Desk::new();
    let city = fs::read_to_string(desk.path("city.ron")).unwrap();
    for (name, text) in [
        ("first.ron", &*city),
        ("typo.ron", "puzle: 1"),
        ("list.txt", "[5, 10, -5]"),
        ("no-extension", "..X\nX.X"),
        ("misnamed.pdf", &city),
        ("misnamed.png", "[5, 10, -5]"),
        ("misnamed.svg", "(puzle: 1)"),
    ] {
        fs::write(desk.path(name), text).unwrap();
        for output in ["svg", "png", "gif", "pdf", "worked-pdf"] {
            let said = desk.refusal(&format!("--to {output} --out {name} rocks.ron"));
            assert!(said.contains("would be lost"), "{name}: {said}");
            assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), text);
        }
    }
}

#[test]
fn an_earlier_export_is_replaced_whatever_its_name() {
    let desk = Desk::new();
    let mut earlier = Vec::new();
    for output in ["svg", "png", "gif", "pdf", "svg"] {
        let file = desk.export("out", &format!("--to {output} rocks.ron"));
        assert!(file != earlier, "{output}");
        earlier = file;
    }
}

#[test]
fn a_whole_booklet_is_not_replaced_by_one_that_lacks_a_puzzle() {
    let desk = Desk::new();
    fs::write(desk.path("typo.ron"), COLLECTION.replace("board:", "bord:")).unwrap();
    let whole = desk.export("a.pdf", "city.ron blocks.ron rocks.ron");
    for inputs in ["city.ron missing.ron", "typo.ron", "--method stack rocks.ron blocks.ron"] {
        let said = desk.refusal(&format!("--out a.pdf {inputs}"));
        assert!(said.contains("was left as it is"), "{said}");
        assert!(fs::read(desk.path("a.pdf")).unwrap() == whole, "{inputs}");
    }
}

#[test]
fn each_puzzle_of_a_file_gets_a_numbered_picture_which_replaces_no_puzzle() {
    let desk = Desk::new();
    fs::write(desk.path("all.ron"), COLLECTION).unwrap();
    fs::copy(desk.path("city.ron"), desk.path("a-2.svg")).unwrap();
    let said = desk.refusal("--out a.svg all.ron");
    assert!(said.starts_with("all.ron, puzzle 2: “a-2.svg”"), "{said}");
    for (name, part) in [("a-1.svg", "Corner"), ("a-2.svg", "puzzle:"), ("a-3.svg", "Head on")] {
        assert!(fs::read_to_string(desk.path(name)).unwrap().contains(part), "{name}");
    }
}
