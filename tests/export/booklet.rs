//! Booklets, and the collections that they are made from.

use std::collections::BTreeSet;
use std::process::Command;

use super::{BLOCKS, CITY, Desk, PROGRAM};

const SECTIONS: &str = include_str!("../fixtures/sections-v3.ron");

impl Desk {
    /// What an export that goes through warns of.
    pub(super) fn warnings(&self, arguments: &str) -> String {
        let output = self.run(&mut Command::new(PROGRAM), &format!("export {arguments}"));
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn a_booklet_has_a_cover_its_own_rules_graded_puzzles_hints_and_solutions() {
    let desk = Desk::new();
    let own = format!(r#"(title: "Old town", author: "A setter", puzzle: {CITY})"#);
    std::fs::write(desk.path("own.ron"), own).unwrap();
    let made = "generate --seed 1 --out made --size 5 --heights 4 --grade hard --count 4";
    let files = desk.text(PROGRAM, made);
    let pages = desk.pages(&format!("--to booklet --title Winter --hints own.ron {files}"));
    let expected: [&[&str]; 6] = [
        &["Winter", "5 puzzles", "1. Old town", "easy: no. 1", "hard: no. 2–5"],
        &["Rules", "Parks", "In puzzles 2–5."],
        &["1. Old town", "3×3 · easy · A setter", "hard"],
        &["5", "hard"],
        &["First hints", "1. Old town", "r1c1"],
        &["Solutions", "1. Old town"],
    ];
    assert_eq!(pages.len(), expected.len(), "{pages:#?}");
    for (page, all) in pages.iter().zip(expected) {
        assert!(all.iter().all(|words| page.contains(words)), "{all:?}: {page}");
    }
    assert!(!pages[0].contains("A setter") && !pages[1].contains("Diagonals"));
}

#[test]
fn a_booklet_has_its_editor_introduction_and_contents_and_a_new_page_for_each_section() {
    let desk = Desk::new();
    std::fs::write(desk.path("a.ron"), SECTIONS).unwrap();
    let pages = desk.pages("--to booklet a.ron");
    assert!(pages[0].contains("Edited by Eve By Ann, Bob and Cy"), "{}", pages[0]);
    let front = "Introduction Welcome. Start with the first part. Contents Falling No. 1–2 Flying";
    assert!(pages[1].starts_with(front), "{}", pages[1]);
    assert!(pages[2].starts_with("Spring issue Falling 1. Rubble"), "{}", pages[2]);
    assert!(pages[3].starts_with("Spring issue Flying 3. Head on"), "{}", pages[3]);
    let pages = desk.pages("--per-page 1 a.ron");
    assert!(pages[3].starts_with("Spring issue · Flying"), "{}", pages[3]);
}

#[test]
fn every_author_is_credited_on_the_cover_or_else_after_it() {
    let desk = Desk::new();
    for (count, page) in [(14, 0), (80, 1)] {
        let entry =
            |it| format!(r#"(author: "Setter{it}x", puzzle: Asteroids(asteroids: [{it}]))"#);
        std::fs::write(desk.path("a.ron"), String::from_iter((1..=count).map(entry))).unwrap();
        let pages = desk.pages("--to booklet a.ron");
        assert!((1..=count).all(|it| pages[page].contains(&format!("Setter{it}x"))), "{pages:?}");
        assert_eq!(pages[0].contains("80 authors"), page == 1);
    }
}

#[test]
fn no_page_holds_only_the_last_rule() {
    let desk = Desk::new();
    let made = "generate --seed 1 --out made --size 5 --heights 4 --sums --diagonals --odd-even";
    let grid = desk.text(PROGRAM, made);
    for (paper, lines) in
        ["a4", "letter"].into_iter().flat_map(|it| [0, 8, 16, 24].map(|n| (it, n)))
    {
        let file = format!(
            "(introduction: {:?}, puzzles: [(puzzle: {BLOCKS})])",
            "Words.\n".repeat(lines)
        );
        std::fs::write(
            desk.path("a.ron"),
            file + &std::fs::read_to_string(desk.path(grid.trim())).unwrap(),
        )
        .unwrap();
        let pages = desk.pages(&format!("--to booklet --paper {paper} a.ron"));
        let rules = Vec::from_iter(pages.iter().map(|page| page.matches("In puzzle ").count()));
        let last = rules.iter().rfind(|&&count| count > 0);
        assert!(rules.iter().sum::<usize>() == 6 && last > Some(&1), "{paper}: {rules:?}");
    }
}

#[test]
fn sorting_by_grade_keeps_each_puzzle_in_its_section_and_no_text_is_replaced_by_none() {
    let desk = Desk::new();
    std::fs::write(desk.path("a.ron"), SECTIONS).unwrap();
    let sorted = desk.export("b.ron", "--to collection --sort-by-grade --editor Flo a.ron");
    let sorted = String::from_utf8(sorted).unwrap();
    let order = ["Flo", "Welcome", "Falling", "Corner", "Rubble", "Flying", "Head on", "Convoy"];
    assert!(order.map(|words| sorted.find(words).unwrap()).is_sorted(), "{sorted}");
    let said = desk.refusal("--out b.ron --to collection a.ron city.ron");
    assert!(said.contains("would be lost"), "{said}");
}

#[test]
fn an_unsound_puzzle_and_a_turned_or_mirrored_repeat_are_named() {
    let desk = Desk::new();
    for (first, second, warning) in [
        (CITY, "Skyscrapers(size: 3, right: [0, 0, 3], bottom: [0, 0, 3])", "Repeats no. 1"),
        (CITY, "Skyscrapers(size: 3, top: [0, 0, 3], right: [3, 0, 0])", "Repeats no. 1"),
        (CITY, "Skyscrapers(size: 3, top: [3, 0, 0], left: [0, 0, 0], right: [2, 0, 0])", ""),
        (CITY, "Skyscrapers(size: 3)", "Several solutions"),
        (CITY, "Skyscrapers(size: 3, top: [3, 3, 0])", "No solution"),
        (r#"GravityBomb(board: ["X.", "XX"])"#, r#"GravityBomb(board: [".X", "XX"])"#, "Repeats"),
        (r#"GravityBomb(board: ["X.", "XX"])"#, r#"GravityBomb(board: ["XX", "X."])"#, ""),
        ("Asteroids(asteroids: [1, 2, -3])", "Asteroids(asteroids: [3, -2, -1])", "Repeats"),
        ("Asteroids(asteroids: [1, 2, -3])", "Asteroids(asteroids: [-3, 2, 1])", ""),
    ] {
        desk.put("1.ron", "", "", first);
        desk.put("2.ron", "", "", second);
        for output in ["booklet", "collection"] {
            let said = desk.warnings(&format!("--to {output} --out - 1.ron 2.ron"));
            assert_eq!(said.is_empty(), warning.is_empty(), "{second}: {said}");
            assert!(warning.is_empty() || said.contains(&format!("No. 2: {warning}")), "{said}");
        }
    }
}

#[test]
fn a_collection_has_every_puzzle_in_order_under_its_title() {
    let desk = Desk::new();
    let file = desk.export("all.ron", "--to collection --title Урок rocks.ron city.ron blocks.ron");
    assert!(String::from_utf8(file).unwrap().contains("title: \"Урок\""));
    let json = |file: &str| desk.text(PROGRAM, &format!("convert --to json {file}"));
    let each = ["rocks.ron", "city.ron", "blocks.ron"].map(json).concat();
    assert_eq!(json("all.ron"), each);
    desk.export("some.ron", "--to collection rocks.ron city.ron");
    desk.export("some.ron", "--to collection blocks.ron city.ron rocks.ron");
    let said = desk.refusal("--out some.ron --to collection rocks.ron city.ron");
    assert!(said.contains("would be lost"), "{said}");
}

#[test]
fn any_script_is_drawn_and_can_be_copied_and_what_no_font_has_is_named() {
    let desk = Desk::new();
    desk.put("a.ron", "摩天楼 タワー", "برج 🙂", CITY);
    let page = desk.pages("a.ron").remove(0);
    assert!(page.contains("摩天楼 タワー") && !page.contains('□'), "{page}");
    desk.put("a.ron", "a\u{10fffd}", "", CITY);
    assert!(desk.warnings("--out a.pdf a.ron").contains("U+10FFFD"));
}

#[test]
fn each_grid_has_a_code_that_a_scanner_reads_as_that_puzzle() {
    let desk = Desk::new();
    let made = desk.text(PROGRAM, "generate --seed 1 --out made --size 5 --heights 4 --count 2");
    let grids = |files: &str| {
        let lines = desk.text(PROGRAM, &format!("convert --to json {files}"));
        BTreeSet::from_iter(lines.lines().map(str::to_owned))
    };
    for per_page in [2, 4] {
        desk.export("a.pdf", &format!("--qr --per-page {per_page} {made} rocks.ron"));
        desk.printed("pdftoppm", "-r 200 -gray -singlefile a.pdf page");
        let links =
            desk.text("zbarimg", "--quiet --raw --nodbus -Sdisable -Sqrcode.enable page.pgm");
        let files = links.lines().enumerate().map(|(index, link)| {
            std::fs::write(desk.path(&format!("{index}.txt")), link).unwrap();
            format!("{index}.txt ")
        });
        assert_eq!(grids(&String::from_iter(files)), grids(&made), "{links}");
    }
}

#[test]
fn a_puzzle_whose_link_no_code_holds_is_named_and_still_printed() {
    let desk = Desk::new();
    let noise = (0..3000_u32).map(|it| format!("{:x}", it.wrapping_mul(2_654_435_761) >> 20));
    let file = format!("(author: {:?}, puzzle: {CITY})", String::from_iter(noise));
    std::fs::write(desk.path("long.ron"), file).unwrap();
    let said = desk.warnings("--qr --out a.pdf city.ron long.ron rocks.ron");
    assert!(said.contains("“No. 2” is printed without") && said.lines().count() == 1, "{said}");
    assert_eq!(desk.pages_of_last().len(), 3);
}

#[test]
fn a_rules_example_is_none_of_the_booklets_puzzles() {
    let desk = Desk::new();
    desk.put("a.ron", "", "", "Asteroids(asteroids: [-2, 7, 3, -5])");
    let pages = desk.pages("--to booklet a.ron");
    let has_row = Vec::from_iter(pages[1..3].iter().map(|page| page.contains("−2 7 3 −5")));
    assert!(pages[1].contains("Rules") && has_row == [false, true], "{pages:?}");
}

#[test]
fn codes_that_thin_out_the_pages_are_warned_of() {
    let desk = Desk::new();
    let made = desk.text(PROGRAM, "generate --seed 1 --out made --size 8 --count 4");
    assert!(
        desk.warnings(&format!("--qr --per-page 4 --out a.pdf {made}")).contains("fewer than 4")
    );
}
