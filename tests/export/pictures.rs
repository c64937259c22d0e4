//! SVG and PNG files.

use std::io::Cursor;

use super::{CITY, Desk, MARKUP};

#[test]
fn a_title_and_notes_stay_text_in_svg() {
    let desk = Desk::new();
    desk.put("a.ron", MARKUP, &format!("\u{1b}\u{ffff}{MARKUP}"), CITY);
    let svg = String::from_utf8(desk.export("a.svg", "a.ron")).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let texts = |tag| -> Vec<_> {
        svg.descendants().filter(|it| it.has_tag_name(tag)).map(|it| it.text()).collect()
    };
    assert_eq!([texts("title"), texts("desc"), texts("b")].concat(), [Some(MARKUP); 2]);
}

#[test]
fn only_a_solved_picture_gives_the_answer_away() {
    let desk = Desk::new();
    let twos = |arguments| {
        let svg = String::from_utf8(desk.export("a.svg", arguments)).unwrap();
        svg.matches(">2</text>").count()
    };
    assert_eq!([twos("city.ron"), twos("--solved city.ron")], [0, 3]);
}

#[test]
fn a_png_has_the_title_and_the_theme() {
    let desk = Desk::new();
    desk.put("a.ron", MARKUP, "", CITY);
    for (arguments, is_dark) in [("a.ron", false), ("--dark a.ron", true)] {
        let file = Cursor::new(desk.export("a.png", arguments));
        let mut png = png::Decoder::new(file).read_info().unwrap();
        assert_eq!(png.info().utf8_text[0].get_text().unwrap(), MARKUP);
        assert_eq!(png.next_row().unwrap().unwrap().data()[0] < 128, is_dark);
    }
}
