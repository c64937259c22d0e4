//! The options, the manual and the completions.

use std::fs;

use super::{Desk, PROGRAM};

#[test]
fn the_name_or_the_option_tells_what_to_make_and_each_run_gives_the_same_bytes() {
    let desk = Desk::new();
    for (output, start) in
        [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("gif", b"GIF89a"), ("pdf", b"%PDF")]
    {
        let file = desk.export(&format!("a.{}", output.to_uppercase()), "blocks.ron");
        assert!(file.starts_with(start), "{output}");
        let piped = desk.printed(PROGRAM, &format!("export --to {output} --out - blocks.ron"));
        assert!(piped == file, "{output}");
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why_and_writes_nothing() {
    let desk = Desk::new();
    desk.put("long.ron", "", "", &format!("Asteroids(asteroids: {:?})", [1; 2000]));
    for (arguments, reason) in [
        ("--out a.doc city.ron", "--to"),
        ("--out a.svg city.ron rocks.ron", "one puzzle, not 2"),
        ("--out a.pdf --dark city.ron", "--dark does not apply to pdf"),
        ("--out a.png --solutions city.ron", "--solutions does not apply to png"),
        ("--out a.pdf --method stack --to pdf blocks.ron", "blocks.ron"),
        ("--out a.pdf --per-page 3 city.ron", "1, 2, 4 or 6"),
        ("--out a.pdf missing.ron", "missing.ron"),
        ("--out a.gif long.ron", "an animation can show 500"),
        ("--out a.pdf --to worked-pdf long.ron", "can print"),
        ("--out gone/a.pdf city.ron", "its folder does not exist"),
    ] {
        let said = desk.refusal(arguments);
        assert!(said.contains(reason), "{arguments}: {said}");
        assert_eq!(desk.path("").read_dir().unwrap().count(), 4, "{arguments}");
    }
}

#[test]
fn a_file_that_was_given_is_never_written_over_even_if_it_cannot_be_read() {
    let desk = Desk::new();
    fs::write(desk.path("typo.ron"), "(puzle: 1)").unwrap();
    for name in ["city.ron", "typo.ron"] {
        let before = fs::read(desk.path(name)).unwrap();
        let said = desk.refusal(&format!("--to pdf --out ./{name} rocks.ron {name}"));
        assert!(said.contains("would be lost"), "{said}");
        assert_eq!(fs::read(desk.path(name)).unwrap(), before);
    }
}

#[test]
fn the_manual_and_the_completions_know_the_options() {
    let desk = Desk::new();
    desk.printed(PROGRAM, "manual --out man/man1");
    let page = |name: &str| fs::read_to_string(desk.path("man/man1").join(name)).unwrap();
    assert!(page("gridfall-cli.1").contains(r"gridfall\-cli\-solve(1)"));
    assert!(page("gridfall-cli-export.1").contains(r"\-\-per\-page"));
    for shell in ["bash", "zsh", "fish"] {
        let script = String::from_utf8(desk.printed(PROGRAM, &format!("completions {shell}")));
        assert!(script.unwrap().contains("worked-pdf"), "{shell}");
    }
}
