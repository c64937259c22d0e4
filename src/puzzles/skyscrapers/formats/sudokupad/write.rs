//! A drawing as the JSON of SudokuPad.

use std::hash::Hasher;

use serde_json::Value;

use super::super::drawing::{Drawing, Figure, Point};
use crate::skyscrapers::model::{Cell, PARK, Site, Skyscrapers};

const GREY: &str = "#CFCFCF";
const OUTLINE_STYLE: &str = r##""color":"#000000","thickness":3"##;
const DIAGONAL_STYLE: &str = r##""color":"#34BBE6","thickness":2"##;
/// A sign is filled with white, so a border does not swallow it.
const SIGN_STYLE: &str = r##""color":"#000000","thickness":3,"fill":"#FFFFFF""##;
/// How far a sign reaches from its middle each way, in half cells.
const SIGN_REACH: f32 = 0.28;

pub(super) fn json(drawing: &Drawing, puzzle: &Skyscrapers) -> String {
    let (mut underlays, mut overlays, mut lines) = (Vec::new(), Vec::new(), lines(drawing, puzzle));
    let mut cells = vec!["{}".to_owned(); drawing.size.pow(2)];
    for (point, figure) in &drawing.figures {
        let center = place(point.map(|it| it as f32));
        let label = |text, size| {
            format!(
                r#"{{"center":{center},"width":0,"height":0,"fontSize":{size},"text":"{text}"}}"#
            )
        };
        let shape = |side: f32, is_round: bool, colour: &str| {
            format!(
                r#"{{"center":{center},"width":{side},"height":{side},"rounded":{is_round},"backgroundColor":"{colour}"}}"#
            )
        };
        let cell = drawing.site_at(*point).and_then(Site::cell);
        match figure {
            // As values, two parks in a line would be marked as a repeat.
            Figure::Text(text) => match cell.filter(|&cell| puzzle.given(cell) != Some(PARK)) {
                Some(cell) => cells[cell.index(puzzle.size())] = format!(r#"{{"value":"{text}"}}"#),
                None => overlays.push(label(text, 36)),
            },
            Figure::SmallText(text) => overlays.push(label(text, 22)),
            Figure::Circle => underlays.push(shape(0.8, true, GREY)),
            Figure::Square => underlays.push(shape(0.8, false, GREY)),
            Figure::Tint(number) => underlays.push(shape(1.0, false, &tint(*number))),
            Figure::Sign(tip) => lines.push(line(&chevron(*point, *tip), SIGN_STYLE)),
            Figure::Region(_) | Figure::Other => {}
        }
    }
    let rows = Vec::from_iter(cells.chunks(drawing.size).map(|row| format!("[{}]", row.join(","))));
    let parts = [
        ("cells", rows),
        ("regions", regions(puzzle)),
        ("cages", cages(drawing)),
        ("lines", lines),
        ("underlays", underlays),
        ("overlays", overlays),
    ];
    let parts = parts.map(|(name, items)| format!("\"{name}\":[{}]", items.join(","))).join(",");
    // The site keeps a solver's progress under the ID, so each puzzle needs its own.
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(parts.as_bytes());
    format!(r#"{{"id":"gridfall{:x}","cellSize":64,{parts}}}"#, hasher.finish())
}

fn place([row, column]: [f32; 2]) -> String {
    let cells = |halves: f32| (halves * 50.0).round() / 100.0;
    format!("[{},{}]", cells(row), cells(column))
}

fn line(points: &[[f32; 2]], style: &str) -> String {
    let points = Vec::from_iter(points.iter().copied().map(place)).join(",");
    format!(r#"{{"wayPoints":[{points}],{style},"target":"overlay"}}"#)
}

fn chevron(middle: Point, tip: Point) -> [[f32; 2]; 3] {
    let ([row, column], [down, right]) = (middle.map(|it| it as f32), tip.map(|it| it as f32));
    [(-1.0, -1.0), (1.0, 0.0), (-1.0, 1.0)].map(|(along, across)| {
        let (along, across) = (along * SIGN_REACH, across * SIGN_REACH);
        [row + along * down + across * right, column + along * right + across * down]
    })
}

/// A light colour, with another for each of 16 numbers.
fn tint(number: usize) -> String {
    let channel = |shift: usize| ["FF", "DD", "AA"][(number + 1) / 3_usize.pow(shift as u32) % 3];
    format!("#{}{}{}", channel(0), channel(1), channel(2))
}

/// The diagonals, and the field's outline. The site outlines regions by itself.
fn lines(drawing: &Drawing, puzzle: &Skyscrapers) -> Vec<String> {
    let end = 2.0 * drawing.size as f32;
    let mut lines =
        vec![line(&[[0.0, 0.0], [0.0, end], [end, end], [end, 0.0], [0.0, 0.0]], OUTLINE_STYLE)];
    for ends in [[[0.0, 0.0], [end, end]], [[0.0, end], [end, 0.0]]] {
        lines.extend(puzzle.diagonals().then(|| line(&ends, DIAGONAL_STYLE)));
    }
    lines
}

fn regions(puzzle: &Skyscrapers) -> Vec<String> {
    let Some(regions) = puzzle.ruleset().regions() else { return Vec::new() };
    let named = |Cell { row, column }| format!("[{row},{column}]");
    let listed =
        |region| format!("[{}]", Vec::from_iter(regions.cells_of(region).map(named)).join(","));
    (0..puzzle.size()).map(listed).collect()
}

/// The site takes its texts and its answer from cages with no cells. It checks nothing in a cell
/// whose answer is `?`, so a solver may mark a park in any way.
fn cages(drawing: &Drawing) -> Vec<String> {
    let answer_in = |cell| {
        let found =
            drawing.answer.iter().find(|(point, _)| *point == drawing.centre(Site::Cell(cell)));
        found.map_or("?".into(), |(_, text)| text.to_lowercase())
    };
    let cells = Cell::all(drawing.size as u8).filter(|_| !drawing.answer.is_empty());
    let solution = String::from_iter(cells.map(answer_in));
    let Drawing { title, author, rules, .. } = drawing;
    let texts = [("title", title), ("author", author), ("rules", rules), ("solution", &solution)];
    let cage = |(name, text)| format!("{{\"value\":{}}}", Value::from(format!("{name}: {text}")));
    let last = drawing.size - 1;
    let bounds = format!(r#"{{"cells":[[0,0],[{last},{last}]],"unique":false,"hidden":true}}"#);
    texts.into_iter().filter(|(_, text)| !text.is_empty()).map(cage).chain([bounds]).collect()
}
