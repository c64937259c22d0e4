//! What an export may replace.

use std::fs;
use std::process::Command;

use super::{COLLECTION, Desk, PROGRAM, complaint};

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
            let is_refused = said.contains("would be lost") || said.contains("a different format");
            assert!(is_refused, "{name}: {said}");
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
fn a_forgotten_name_costs_no_screenshot() {
    let desk = Desk::new();
    let export = desk.export("s2.png", "city.ron");
    image::load_from_memory(&export).unwrap().save(desk.path("s1.png")).unwrap();
    let screenshot = fs::read(desk.path("s1.png")).unwrap();
    for (output, reason) in
        [("--to booklet", "End it in .pdf"), ("--to collection", "End it in .ron"), ("", "be lost")]
    {
        // The input that is missing is never reached.
        let said = desk.refusal(&format!("{output} --out s1.png s2.png missing.png"));
        assert!(said.contains(reason) && said.lines().count() == 1, "{said}");
        assert!(fs::read(desk.path("s1.png")).unwrap() == screenshot);
    }
}

#[test]
fn only_an_extension_that_names_another_format_is_refused() {
    let desk = Desk::new();
    for name in ["a.png", "a.JPG", "a.ron", "a.txt"] {
        let said = desk.refusal(&format!("--to worked-pdf --out {name} rocks.ron"));
        assert!(said.contains("End it in .pdf") && !desk.path(name).exists(), "{said}");
    }
    assert!(desk.export("a.v2", "--to pdf rocks.ron").starts_with(b"%PDF"));
    assert!(desk.export("a.txt", "--to collection rocks.ron").starts_with(b"("));
}

#[test]
fn another_program_s_file_and_an_export_that_it_has_saved_again_are_kept() {
    let desk = Desk::new();
    let [pdf, png, gif, svg] = ["pdf", "png", "gif", "svg"]
        .map(|output| desk.printed(PROGRAM, &format!("export --to {output} --out - rocks.ron")));
    let gamma = b"\0\0\0\x04gAMA\0\0\xb1\x8f\x0b\xfc\x61\x05";
    for (name, file) in [
        ("other.pdf", b"%PDF-1.7\nstartxref\n0\n%%EOF".to_vec()),
        ("annotated.pdf", [&pdf[..], b"\n9 0 obj\n<<>>\nendobj\nstartxref\n0\n%%EOF"].concat()),
        ("retouched.png", [&png[..33], gamma, &png[33..]].concat()),
        ("uncommented.gif", [&gif[..gif.len() - 13], b";"].concat()),
        ("other.svg", b"<svg>\n</svg>".to_vec()),
        ("redrawn.svg", [b"<?xml version=\"1.0\"?>\n", &svg[..]].concat()),
    ] {
        fs::write(desk.path(name), &file).unwrap();
        let said = desk.refusal(&format!("--out {name} city.ron"));
        assert!(said.contains("would be lost"), "{said}");
        assert!(fs::read(desk.path(name)).unwrap() == file, "{name}");
    }
}

#[test]
fn a_collection_replaces_no_picture_and_no_file_that_was_typed() {
    let desk = Desk::new();
    desk.export("picture", "--to png city.ron");
    fs::copy(desk.path("city.ron"), desk.path("typed.ron")).unwrap();
    for name in ["picture", "typed.ron"] {
        let said = desk.refusal(&format!("--to collection --out {name} city.ron rocks.ron"));
        assert!(said.contains("would be lost"), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn an_input_is_not_replaced_through_a_numbered_name() {
    let desk = Desk::new();
    fs::write(desk.path("all.ron"), COLLECTION).unwrap();
    std::os::unix::fs::symlink("all.ron", desk.path("a-1.svg")).unwrap();
    assert!(desk.refusal("--out a.svg all.ron").contains("is one of the puzzles"));
    assert_eq!(fs::read_to_string(desk.path("all.ron")).unwrap(), COLLECTION);
}

#[test]
fn the_manual_replaces_only_its_own_pages() {
    let desk = Desk::new();
    for _ in 0..2 {
        desk.printed(PROGRAM, "manual --out man");
    }
    let page = desk.path("man/gridfall-cli-solve.1");
    fs::write(&page, "my notes").unwrap();
    let said = complaint(desk.run(&mut Command::new(PROGRAM), "manual --out man"));
    assert!(said.contains("would be lost"), "{said}");
    assert_eq!(fs::read_to_string(page).unwrap(), "my notes");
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
