//! The drawing in the JSON of f-puzzles, which SudokuPad opens too.

use serde_json::Value;

use super::super::drawing::{Drawing, Figure, Point};
use super::super::{json_items, json_text};
use crate::skyscrapers::model::{Cell, Regions, Skyscrapers};

pub(super) fn drawing(json: &Value) -> Option<Drawing> {
    let rows = json_items(&json["grid"]);
    let size =
        u8::try_from(rows.len()).ok().filter(|it| (1..=Skyscrapers::MAX_SIZE).contains(it))?;
    let [title, author, rules] = ["title", "author", "ruleset"].map(|name| json_text(&json[name]));
    let mut drawing = Drawing { size: size.into(), title, author, rules, ..Drawing::default() };
    let boxes = Regions::box_height(size).map(|_| Regions::boxes(size).in_reading_order());
    for cell in Cell::all(size) {
        let point = [cell.row, cell.column].map(|it| 2 * i32::from(it) + 1);
        let entry = &rows[usize::from(cell.row)][usize::from(cell.column)];
        // A cell that names no region is in its box.
        let region = match entry.get("region") {
            Some(region) => region.as_u64().map(|it| it as usize),
            None => Some(boxes.as_ref().map_or(cell.row, |boxes| boxes[cell]).into()),
        };
        drawing.figures.extend(region.map(|number| (point, Figure::Region(number))));
        let given = (entry["given"] == true).then(|| Figure::Text(json_text(&entry["value"])));
        let tint = entry["c"].as_str().map(|it| {
            Figure::Tint(usize::from_str_radix(it.trim_start_matches('#'), 16).unwrap_or(0))
        });
        drawing.figures.extend(given.into_iter().chain(tint).map(|figure| (point, figure)));
        drawing.answer.push((point, json_text(&json["solution"][cell.index(size)])));
    }
    drawing.answer.retain(|(_, text)| !text.is_empty());
    let end = 2 * i32::from(size);
    for (name, part) in json.as_object()? {
        match name.as_str() {
            "size" | "grid" | "title" | "author" | "ruleset" | "solution" | "metadata" => {}
            "highlightConflicts" | "disabledlogic" | "truecandidatesoptions" => {}
            "diagonal-" if part == true => drawing.lines.push([[0, 0], [end, end]]),
            "diagonal+" if part == true => drawing.lines.push([[0, end], [end, 0]]),
            _ if part == true => drawing.add_other(),
            _ => drawing.figures.extend(json_items(part).iter().map(|item| figure(name, item))),
        }
    }
    Some(drawing)
}

/// An item of the constraint with this name, at the middle of the cells that it names.
fn figure(name: &str, item: &Value) -> (Point, Figure) {
    let centre = |cell: &Value| {
        let (row, column) = cell.as_str()?.strip_prefix('R')?.split_once('C')?;
        let along = |number: &str| Some(2 * i32::from(number.parse::<i8>().ok()?) - 1);
        Some([along(row)?, along(column)?])
    };
    let cells =
        Vec::from_iter(json_items(&item["cells"]).iter().chain([&item["cell"]]).filter_map(centre));
    let point = match cells[..] {
        [point] => point,
        [one, other] => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
        _ => [0, 0],
    };
    let text = json_text(&item["value"]);
    let quarter_turns = (item["angle"].as_i64().unwrap_or(0) / 90).rem_euclid(4) as usize;
    let figure = match name {
        "odd" => Figure::Circle,
        "even" => Figure::Square,
        "text" | "skyscraper" => {
            Figure::sign_of(&text, quarter_turns).unwrap_or(Figure::Text(text))
        }
        _ => Figure::Other,
    };
    (point, figure)
}
