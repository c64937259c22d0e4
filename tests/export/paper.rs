//! Pages of puzzles, and worked solutions.

use std::process::Command;

use super::poppler::single_spaced;
use super::whole::long_row;
use super::{CITY, COLLECTION, Desk, MARKUP, PROGRAM, complaint};

#[test]
fn titles_and_notes_stay_text_and_can_be_copied() {
    let desk = Desk::new();
    let notes = "Съешь ещё этих мягких булок — №1, 塔";
    desk.put("a.ron", MARKUP, notes, CITY);
    for output in ["pdf", "worked-pdf"] {
        let first = desk.pages(&format!("--lang ru --to {output} a.ron")).remove(0);
        assert!(first.contains(MARKUP) && first.contains(notes), "{first}");
        let about = desk.text("pdfinfo", "a.pdf");
        assert!(about.contains(MARKUP) && about.contains(notes), "{about}");
    }
}

#[test]
fn a_page_is_vectors_in_black_and_white_with_its_fonts_embedded() {
    let desk = Desk::new();
    desk.export("a.pdf", "--lang ru --per-page 4 --solutions city.ron blocks.ron rocks.ron");
    let rows = |program, arguments| -> Vec<String> {
        desk.text(program, arguments).lines().skip(2).map(single_spaced).collect()
    };
    let fonts = rows("pdffonts", "a.pdf");
    assert!(fonts.len() == 2 && fonts.iter().all(|it| it.contains("yes yes yes")), "{fonts:?}");
    assert_eq!(rows("pdfimages", "-list a.pdf"), [""; 0]);

    for page in 1..=2 {
        let picture = desk.printed("pdftoppm", &format!("-r 40 -f {page} -l {page} a.pdf"));
        let samples = picture.splitn(4, |&byte| byte == b'\n').last().unwrap();
        assert!(samples.chunks(3).all(|it| it[0] == it[1] && it[1] == it[2]), "page {page}");
        assert!(samples.iter().any(|&shade| shade < 100), "page {page}");
    }
}

#[test]
fn a_pdf_has_so_many_puzzles_a_page_and_the_solutions_at_the_back() {
    let desk = Desk::new();
    let files = "city.ron ".repeat(7);
    for per_page in [1, 2, 4, 6] {
        let pages = desk.pages(&format!("--per-page {per_page} --solutions {files}"));
        let (front, back) = pages.split_at(7_usize.div_ceil(per_page));
        assert!(back.len() == 1 && back[0].contains("Solutions"), "{back:?}");
        for index in 0..7 {
            let title = format!("No. {}", index + 1);
            assert!(front[index / per_page].contains(&title), "{title}: {front:?}");
            assert!(back[0].contains(&title), "{title}: {back:?}");
        }
    }
}

#[test]
fn the_paper_and_the_rules_are_as_asked() {
    let desk = Desk::new();
    let bare = desk.pages("--paper letter --no-rules rocks.ron").remove(0);
    assert!(desk.text("pdfinfo", "a.pdf").contains("(letter)"));
    let with_rules = desk.pages("rocks.ron").remove(0);
    assert!(desk.text("pdfinfo", "a.pdf").contains("(A4)"));
    assert!(with_rules.contains("explode") && !bare.contains("explode"), "{with_rules}");
}

#[test]
fn a_worked_solution_has_every_sentence_in_order() {
    let desk = Desk::new();
    for file in ["city.ron", "blocks.ron", "rocks.ron"] {
        for language in ["en", "ru"] {
            let text = desk.pages(&format!("--lang {language} --to worked-pdf {file}")).join(" ");
            let run = desk.printed(PROGRAM, &format!("explain --json --lang {language} {file}"));
            let run: serde_json::Value = serde_json::from_slice(&run).unwrap();
            let (steps, mut rest) = (run["steps"].as_array().unwrap(), text.as_str());
            assert!(!steps.is_empty());
            // A run of singles is told in one sentence.
            let is_single = |step: &&serde_json::Value| {
                ["single", "last-place", "tick-off"].contains(&step["rule"].as_str().unwrap())
            };
            for step in steps.iter().filter(|step| !is_single(step)) {
                let sentence = single_spaced(step["text"].as_str().unwrap());
                rest = rest.split_once(&sentence).expect(&sentence).1;
            }
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_the_others_are_printed() {
    let desk = Desk::new();
    let arguments = "export --out a.pdf city.ron missing.ron rocks.ron";
    assert!(complaint(desk.run(&mut Command::new(PROGRAM), arguments)).contains("missing.ron"));
    assert_eq!(desk.pages_of_last().len(), 2);
}

#[test]
fn a_collection_is_printed_under_its_title() {
    let desk = Desk::new();
    std::fs::write(desk.path("all.ron"), COLLECTION).unwrap();
    let pages = desk.pages("all.ron");
    assert!(pages.len() == 3 && pages.iter().all(|it| it.contains("One of each")), "{pages:?}");
    assert!(pages[1].contains("2. Rubble"), "{pages:?}");
}

#[test]
fn every_asteroid_is_on_the_page_and_a_long_row_gets_more_room() {
    let desk = Desk::new();
    let (row, values) = long_row(100);
    desk.put("a.ron", "", "", &row);
    let has_all = |page: &String| values.iter().all(|value| page.contains(value));
    let pages = desk.pages("--per-page 6 --solutions city.ron a.ron rocks.ron");
    assert!(pages.len() > 2 && pages.iter().filter(|page| has_all(page)).count() == 2, "{pages:?}");
    for method in ["stack", "flight"] {
        let pages = desk.pages(&format!("--to worked-pdf --method {method} a.ron"));
        assert!(pages.iter().filter(|page| page.contains("2000")).all(has_all), "{method}");
        assert!(has_all(pages.last().unwrap()), "{method}");
    }
}

#[test]
fn a_worked_solution_is_compact() {
    let desk = Desk::new();
    let files =
        desk.text(PROGRAM, "generate --seed 1 --out made --size 7 --grade master --count 5");
    let mut lengths = Vec::new();
    for file in files.split_whitespace() {
        let pages = desk.pages(&format!("--to worked-pdf {file}"));
        lengths.push(pages.len());
        let text = pages.join(" ");
        assert!(
            ["The puzzle hinges on", "Key step:", "The finish"].iter().all(|it| text.contains(it))
        );
    }
    // A rare puzzle, with many long what-ifs, runs on to a fifth page.
    lengths.sort_unstable();
    assert!(lengths[3] <= 4 && lengths[4] <= 5, "{lengths:?}");
    let master_plan = include_str!("../../puzzles/skyscrapers/56-master-plan.ron");
    std::fs::write(desk.path("a.ron"), master_plan).unwrap();
    for language in ["en", "ru"] {
        let pages = desk.pages(&format!("--lang {language} --to worked-pdf a.ron"));
        assert!(pages.len() <= 4, "{language}: {}", pages.len());
    }
    desk.put("a.ron", "", "", "Asteroids(asteroids: [5, 10, -5, -15])");
    for file in ["a.ron", "blocks.ron"] {
        assert_eq!(desk.pages(&format!("--to worked-pdf {file}")).len(), 1, "{file}");
    }
}
