//! An export shows the whole puzzle, or is refused.

use std::io::Cursor;

use super::Desk;

/// Values that no ruler has, which all survive.
pub(super) fn long_row(count: usize) -> (String, Vec<String>) {
    let values = Vec::from_iter((0..count).map(|index| (2000 + index).to_string()));
    (format!("Asteroids(asteroids: [{}])", values.join(", ")), values)
}

fn chequers(rows: usize, columns: usize) -> String {
    let row = |first: usize| ".X".repeat(columns)[first % 2..][..columns].to_owned();
    format!("GravityBomb(board: {:?})", Vec::from_iter((0..rows).map(row)))
}

#[test]
fn a_picture_has_every_asteroid_inside_its_edges_in_the_order_of_reading() {
    let desk = Desk::new();
    for (count, option) in [(11, ""), (40, ""), (40, "--solved"), (1000, "")] {
        let (row, values) = long_row(count);
        desk.put("a.ron", "", "", &row);
        let svg = String::from_utf8(desk.export("a.svg", &format!("{option} a.ron"))).unwrap();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let number =
            |node: roxmltree::Node, name| -> f32 { node.attribute(name).unwrap().parse().unwrap() };
        let [width, height] = ["width", "height"].map(|it| number(svg.root_element(), it));
        let place = |value: &String| {
            let text = svg.descendants().find(|it| it.text() == Some(value)).expect(value);
            (number(text, "y"), number(text, "x"))
        };
        let places = Vec::from_iter(values.iter().map(place));
        assert!(places.is_sorted(), "{count}");
        assert!(places.iter().all(|&(y, x)| 0.0 < x && x < width && 0.0 < y && y < height));
    }
}

#[test]
fn a_png_of_a_large_board_keeps_every_cell_apart() {
    let desk = Desk::new();
    desk.put("a.ron", "", "", &chequers(400, 1000));
    let file = Cursor::new(desk.export("a.png", "a.ron"));
    let mut png = png::Decoder::new(file).read_info().unwrap();
    for _ in 0..png.info().height / 2 {
        png.next_row().unwrap();
    }
    let row = png.next_row().unwrap().unwrap();
    let shades = Vec::from_iter(row.data().chunks(3).map(|pixel| pixel[0] < 160));
    assert!(shades.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 998);
}

#[test]
fn what_could_not_be_made_out_is_refused_by_name() {
    let desk = Desk::new();
    desk.put("long.ron", "Long", "", &long_row(900).0);
    desk.put("middling.ron", "", "", &long_row(400).0);
    desk.put("endless.ron", "Endless", "", &long_row(1001).0);
    desk.put("wide.ron", "Wide", "", &chequers(2, 1000));
    for (arguments, reason) in [
        ("--to pdf city.ron long.ron", "“2. Long” is too large to be made out on a page"),
        ("--to worked-pdf long.ron", "on a page"),
        ("--to gif middling.ron", "in an animation"),
        ("--to pdf wide.ron", "on a page"),
        ("--to worked-pdf wide.ron", "on a page"),
        ("--to gif wide.ron", "in an animation"),
        ("--to svg endless.ron", "as text"),
        ("--to png --solved endless.ron", "as text"),
        ("--to pdf endless.ron", "as text"),
        ("--to gif --method flight endless.ron", "as text"),
    ] {
        let said = desk.refusal(&format!("--out a {arguments}"));
        assert!(said.contains(reason) && !desk.path("a").exists(), "{arguments}: {said}");
    }
}
