//! Regions, marks, signs and themes in files.

use gridfall::{Document, Format, Reading};

const FIXTURE: &str = include_str!("../fixtures/further-rules-v2.ron");

fn read(text: &str) -> Document {
    let reading = Reading::from_bytes(text.as_bytes(), None).unwrap();
    assert!(reading.warnings.is_empty(), "{:?}", reading.warnings);
    reading.collection.documents().next().unwrap().clone()
}

#[test]
fn the_fixture_is_written_back_whole_and_goes_through_json() {
    let document = read(FIXTURE);
    let written = document.to_text(Format::Ron).unwrap();
    assert_eq!(written, FIXTURE.replace("version: 2,", "version: 3,"));
    assert_eq!(read(&document.to_text(Format::Json).unwrap()), document);
}

#[test]
fn it_is_the_same_puzzle_as_people_type_it() {
    for (clean, typed) in [
        ("version: 2", "version: 1"),
        ("1 1 1 2", "1112"),
        ("r1c1<r1c2", "R1C2 > R1C1"),
        (r#""r3c3", "r4c1""#, r#""r4c1", " r3c3", "r4c1""#),
    ] {
        assert_eq!(read(&FIXTURE.replace(clean, typed)), read(FIXTURE), "{typed}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, line, cause) in [
        ("3 3 4 2", "3 4 4 2", 13, "region 3 has 3 and region 4 has 5"),
        ("3 3 4 2", "3 3 5 2", 14, "r3c3 is in region 5"),
        ("3 3 4 2", "3 3 B 2", 14, "“B” is not the number of a region"),
        ("3 3 4 2", "3 3 4", 14, "Row 3 of “regions” has 3 cells"),
        (r#"["r1c2"]"#, r#"["r1c5"]"#, 17, "r1c5 is outside"),
        (r#""r4c1""#, r#""r1c2""#, 18, "odd:r1c2 and even:r1c2"),
        ("r3c4<r2c4", "r3c4<r1c4", 19, "not neighbours"),
        ("r3c4<r2c4", "r1c2<r1c1", 19, "say opposite things"),
        ("r3c4<r2c4", "r3c4=r2c4", 19, "A sign is written like"),
        ("top1", "top9", 20, "top9 is outside"),
        ("half-turn", "round", 21, "no symmetry “round”"),
    ] {
        let said = Document::from_bytes(FIXTURE.replace(right, wrong).as_bytes(), None)
            .unwrap_err()
            .to_string();
        assert!(said.contains(cause) && said.contains(&format!("ine {line},")), "{wrong}: {said}");
    }
}

#[test]
fn a_format_that_cannot_hold_a_rule_refuses_it() {
    for (field, noun) in [
        (r#"regions: ["1122", "1122", "3344", "3344"]"#, "regions"),
        (r#"odd: ["r1c1"]"#, "odd and even marks"),
        (r#"less: ["r1c1<r1c2"]"#, "inequality signs"),
    ] {
        let document = read(&format!("(puzzle: Skyscrapers(size: 4, {field}))"));
        for format in [
            Format::Towers,
            Format::Puzzlink,
            Format::Pzprv3,
            Format::Janko,
            Format::Codewars,
            Format::Grid,
        ] {
            assert!(document.to_text(format).unwrap_err().to_string().contains(noun), "{format:?}");
        }
    }
}

#[test]
fn the_areas_of_a_janko_text_are_regions() {
    let blank = "- - - -\n- - - -";
    let text = format!(
        "begin\npuzzle skyscrapers, sudoku\nsize 4\nclabels\n{blank}\nrlabels\n{blank}\n\
         areas\na a b b\na a b b\nc c d d\nc c d d\nend"
    );
    let same = r#"(puzzle: Skyscrapers(size: 4, regions: ["1122", "1122", "3344", "3344"]))"#;
    assert_eq!(read(&text), read(same));
}
