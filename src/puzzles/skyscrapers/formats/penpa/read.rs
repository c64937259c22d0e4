//! The drawing in a link of Penpa+, as the site shows it.

use serde_json::Value;

use super::super::drawing::{DIRECTIONS, Drawing, Figure, Point, Written};
use super::super::{json_items, json_text};
use super::packing::{expanded, unescaped, unpacked};
use super::paper::{HIDDEN, Paper};
use crate::engine::{Problem, problem};

/// The places of the parts among the lines of the unpacked text.
const HEADER: usize = 0;
const QUESTION: usize = 3;
const SOLVER: usize = 4;
const FIELD: usize = 5;
const GENRES: usize = 17;
/// The places of the texts among the fields of the header.
const TITLE: usize = 15;
const AUTHOR: usize = 16;
const RULES: usize = 18;
/// The styles of a line that look like the grid's own, and so part no regions.
const THIN_LINES: [u64; 5] = [0, 1, 11, 20, 80];
/// The style of a text that cannot be seen on the paper, and that of a black symbol.
const WHITE_TEXT: u64 = 4;
const BLACK_SYMBOL: usize = 2;
/// The styles of a text that stands in a white circle, and in a black or a red one.
const RINGED_TEXT: u64 = 6;
const TEXTS_ON_DISCS: [u64; 2] = [7, 11];

pub(super) fn drawing(link: &str) -> Result<Drawing, Problem> {
    let damaged = || problem!(UnknownFormat, "link-damaged", site = "Penpa+");
    let not_ours = || problem!(UnknownFormat, "link-other-puzzle");
    let text = expanded(unpacked(link, "p=").ok_or_else(damaged)?);
    let lines = Vec::from_iter(text.split('\n'));
    let json = |index: usize| serde_json::from_str::<Value>(lines.get(index)?).ok();
    let header = Vec::from_iter(lines[HEADER].split(','));
    let paper = paper(&header).ok_or_else(not_ours)?;
    let field = |index: usize, label| {
        unescaped(header.get(index).map_or("", |it| it.strip_prefix(label).unwrap_or(it)))
    };
    let mut drawing = Drawing {
        title: field(TITLE, "Title:"),
        author: field(AUTHOR, "Author:"),
        rules: field(RULES, ""),
        is_tagged: lines.get(GENRES).is_some_and(|genres| genres.contains("\"skyscrapers\"")),
        ..Drawing::default()
    };
    // Each cell is written as its step from the one before.
    let steps = json(FIELD).ok_or_else(damaged)?;
    let cells = Vec::from_iter(json_items(&steps).iter().scan(0_u32, |index, step| {
        *index = index.checked_add_signed(step.as_i64()?.try_into().ok()?)?;
        Some(paper.point(*index))
    }));
    drawing
        .set_field(&cells)
        .filter(|()| cells.len() == drawing.size.pow(2))
        .ok_or_else(not_ours)?;
    add_question(&json(QUESTION).ok_or_else(damaged)?, &paper, &mut drawing);
    add_solver_work(&json(SOLVER).unwrap_or_default(), &paper, &mut drawing);
    let answer = unpacked(link, "a=").and_then(|text| serde_json::from_str::<Value>(&text).ok());
    for entry in json_items(&answer.unwrap_or_default()).iter().flat_map(json_items) {
        let number =
            entry.as_str().and_then(|it| it.split_once(',')).filter(|it| !it.1.contains(','));
        drawing
            .answer
            .extend(number.and_then(|(key, text)| Some((point(key, &paper)?, text.into()))));
    }
    Ok(drawing)
}

fn paper(header: &[&str]) -> Option<Paper> {
    let ["square" | "sudoku", columns, rows, _, angle, across, down, ..] = header else {
        return None;
    };
    let with_hidden = |cells: &str| Some(i32::from(cells.parse::<u8>().ok()?) + 2 * HIDDEN);
    let angle = angle.parse::<i32>().ok().filter(|angle| angle % 90 == 0)?;
    Some(Paper {
        rows: with_hidden(rows)?,
        columns: with_hidden(columns)?,
        quarter_turns: (angle / 90).rem_euclid(4),
        mirror: [down, across].map(|&it| if it == "-1" { -1 } else { 1 }),
    })
}

/// The point that is a layer's key. An `E` after it says that the point is on an edge.
fn point(key: &str, paper: &Paper) -> Option<Point> {
    Some(paper.point(key.trim_end_matches('E').parse().ok()?))
}

fn entries(layer: &Value) -> impl Iterator<Item = (&String, &Value)> {
    layer.as_object().into_iter().flatten()
}

fn add_question(question: &Value, paper: &Paper, drawing: &mut Drawing) {
    for (name, layer) in entries(question).filter(|(name, _)| !name.starts_with("command")) {
        if json_items(layer).iter().any(|path| !json_items(path).is_empty()) {
            drawing.add_other();
        }
        for (key, entry) in entries(layer) {
            let ends = key
                .split_once(',')
                .and_then(|(from, to)| Some([point(from, paper)?, point(to, paper)?]));
            let figure = match name.as_str() {
                "line" | "lineE" | "freeline" | "freelineE" if let Some([from, to]) = ends => {
                    let is_thin = THIN_LINES.iter().any(|style| entry == style);
                    let is_slanted = from[0] != to[0] && from[1] != to[1];
                    drawing.lines.extend((is_slanted || !is_thin).then_some([from, to]));
                    continue;
                }
                "deletelineE" => {
                    drawing.erased.extend(ends);
                    continue;
                }
                "number" if entry[1] == WHITE_TEXT => Figure::Other,
                "surface" => Figure::Tint(entry.as_u64().unwrap_or(0) as usize),
                "number" if let Some(sign) = turned_sign(entry) => sign,
                "number" if entry[2] == "1" || entry[2] == "10" => {
                    Figure::Text(json_text(&entry[0]))
                }
                "number" if entry[2] != "7" => Figure::SmallText(json_text(&entry[0])),
                "numberS" if json_text(&entry[0]).trim().is_empty() => continue,
                "symbol" => symbol(entry, paper),
                _ => Figure::Other,
            };
            let point = point(key, paper).unwrap_or_default();
            drawing.inks.extend(
                (name == "number" && !json_text(&entry[0]).is_empty())
                    .then(|| (point, entry[1].to_string())),
            );
            drawing.figures.push((point, figure));
            if name == "number" && entry[1] == RINGED_TEXT {
                drawing.figures.push((point, Figure::Circle));
            } else if name == "number" && TEXTS_ON_DISCS.iter().any(|style| entry[1] == *style) {
                drawing.add_other();
            }
        }
    }
}

/// The sign that a text is, if it is written sideways or upside down.
fn turned_sign(entry: &Value) -> Option<Figure> {
    let turns = 1 + ["D", "L", "U"].iter().position(|&way| entry[3] == way)?;
    Figure::sign_of(&json_text(&entry[0]), turns)
}

/// A symbol is stored as its style, its name and its layer.
fn symbol(entry: &Value, paper: &Paper) -> Figure {
    let style = entry[0].as_u64().unwrap_or(0) as usize;
    match (entry[1].as_str().unwrap_or_default(), style) {
        ("circle_L" | "circle_M" | "square_L" | "square_M", BLACK_SYMBOL) => Figure::Other,
        ("circle_L" | "circle_M", _) => Figure::Circle,
        ("square_L" | "square_M", _) => Figure::Square,
        ("square_LL", _) => Figure::Tint(style),
        ("inequality", 1..=8) => Figure::Sign(paper.shown(DIRECTIONS[(style - 1) % 4])),
        // A cross and a tree.
        ("ox_B" | "ox_E" | "ox_G", 4) | ("tents", 1) => Figure::Text("P".into()),
        _ => Figure::Other,
    }
}

fn add_solver_work(solver: &Value, paper: &Paper, drawing: &mut Drawing) {
    for (name, layer) in entries(solver) {
        for (key, entry) in entries(layer) {
            let text = json_text(&entry[0]);
            let written = match (name.as_str(), entry[2].as_str()) {
                ("number", Some("1" | "10")) => Written::Entry(text),
                // Candidates in fixed places, as a flag for each digit.
                ("number", Some("7")) => {
                    let marked =
                        ('1'..='9').zip(json_items(&entry[0])).filter(|(_, flag)| **flag == 1);
                    Written::Marks(marked.map(|(digit, _)| digit).collect())
                }
                ("number", _) => Written::Marks(text),
                ("numberS", _) => Written::Spots(text),
                ("symbol", _) if let Figure::Text(park) = symbol(entry, paper) => {
                    Written::Entry(park)
                }
                _ => continue,
            };
            drawing.solver_work.extend(point(key, paper).map(|point| (point, written)));
        }
    }
}
