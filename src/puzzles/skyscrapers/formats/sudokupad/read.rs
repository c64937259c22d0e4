//! The drawing in the JSON of SudokuPad.

use serde_json::Value;

use super::super::drawing::{Drawing, Figure, Point};
use super::super::{json_items, json_text};

/// How far a figure may lie from a point and still stand on it, in half cells.
const SLACK: f64 = 0.36;
/// A text in a smaller font is no given. A cell is 64 wide.
const LEAST_FONT: f64 = 24.0;
/// How far the baseline of a text lies under its middle, in half cells for each unit of its font.
const BASELINE_DROP: f64 = 0.4 / 32.0;
/// What the site's tools write where a setter wrote nothing.
const PLACEHOLDERS: [&str; 3] = ["Untitled", "Unknown", "No rules provided"];
/// No cell or figure of a puzzle lies further from the origin, in half cells.
const FARTHEST: f64 = 200.0;

pub(super) fn drawing(json: &Value) -> Option<Drawing> {
    let mut drawing = Drawing::default();
    let rows = json_items(&json["cells"]);
    let cells = Vec::from_iter((0..).zip(rows).flat_map(|(row, cells)| {
        (0..)
            .zip(json_items(cells))
            .map(move |(column, cell)| ([2 * row + 1, 2 * column + 1], cell))
    }));
    for &(point, cell) in &cells {
        drawing.figures.push((point, Figure::Text(json_text(&cell["value"]))));
    }
    let mut field = Vec::new();
    for (number, region) in json_items(&json["regions"]).iter().enumerate() {
        for point in json_items(region).iter().filter_map(cell_centre) {
            field.push(point);
            drawing.figures.push((point, Figure::Region(number)));
        }
    }
    for cage in json_items(&json["cages"]).iter().filter(|it| !json_items(&it["cells"]).is_empty())
    {
        match cage["hidden"] == true {
            // Two far corners in a hidden cage tell the site where the field is.
            true if field.is_empty() && json_items(&cage["cells"]).len() == 2 => {
                field.extend(json_items(&cage["cells"]).iter().filter_map(cell_centre))
            }
            true => {}
            false => drawing.add_other(),
        }
    }
    if field.is_empty() {
        field.extend(cells.iter().map(|&(point, _)| point));
    }
    drawing.set_field(&field)?;
    json_items(&json["lines"]).iter().for_each(|line| add_line(line, &mut drawing));
    let mut colours = Vec::new();
    for shape in json_items(&json["underlays"]).iter().chain(json_items(&json["overlays"])) {
        add_shape(shape, &mut colours, &mut drawing);
    }
    json_items(&json["arrows"]).iter().take(1).for_each(|_| drawing.add_other());
    [drawing.title, drawing.author, drawing.rules] =
        ["title", "author", "rules"].map(|it| named_text(json, it));
    let solution = named_text(json, "solution");
    drawing.answer.extend(cells.iter().zip(solution.chars()).map(|(cell, it)| (cell.0, it.into())));
    Some(drawing)
}

/// A text of the puzzle's metadata, or of a cage that starts with its name.
fn named_text(json: &Value, name: &str) -> String {
    let in_cages = json_items(&json["cages"]).iter().filter_map(|cage| {
        Some(cage["value"].as_str()?.strip_prefix(name)?.strip_prefix(':')?.trim().to_owned())
    });
    let own = &json["metadata"][name];
    let all = json_items(own).iter().chain([own]).map(json_text).chain(in_cages);
    let is_foreign = !json_text(&json["id"]).starts_with("gridfall");
    let is_said =
        |text: &String| !(text.is_empty() || is_foreign && PLACEHOLDERS.contains(&&**text));
    Vec::from_iter(all.filter(is_said)).join("\n")
}

/// A row and a column in cells, as half cells.
fn halves(place: &Value) -> Option<[f64; 2]> {
    let along = |axis: usize| Some(2.0 * place[axis].as_f64()?).filter(|it| it.abs() < FARTHEST);
    Some([along(0)?, along(1)?])
}

fn nearest(place: [f64; 2]) -> Option<Point> {
    place
        .iter()
        .all(|it| (it - it.round()).abs() < SLACK)
        .then(|| place.map(|it| it.round() as i32))
}

fn cell_centre(cell: &Value) -> Option<Point> {
    nearest(halves(cell)?.map(|it| it + 1.0))
}

fn is_visible(colour: &Value) -> bool {
    let colour = json_text(colour).to_lowercase();
    let is_clear =
        colour.len() == 9 && colour.ends_with("00") || colour.len() == 5 && colour.ends_with('0');
    !(is_clear || ["", "none", "transparent", "#fff", "#ffffff"].contains(&&*colour))
}

fn add_line(line: &Value, drawing: &mut Drawing) {
    let points = Vec::from_iter(json_items(&line["wayPoints"]).iter().filter_map(halves));
    let is_thin = line["thickness"].as_f64().is_some_and(|it| it < 1.8);
    let ends: Option<Vec<Point>> = points.iter().copied().map(nearest).collect();
    match (small_figure(&points), ends) {
        (_, ends) if !is_visible(&line["color"]) && !is_visible(&line["fill"]) => drawing
            .erased
            .extend(ends.unwrap_or_default().windows(2).map(|pair| [pair[0], pair[1]])),
        (Some(figure), _) => drawing.figures.push(figure),
        (None, Some(ends)) if ends.len() > 1 => {
            let is_slanted = |[from, to]: &[Point; 2]| from[0] != to[0] && from[1] != to[1];
            let pieces = ends.windows(2).map(|pair| [pair[0], pair[1]]);
            drawing.lines.extend(pieces.filter(|piece| !is_thin || is_slanted(piece)));
        }
        _ => drawing.add_other(),
    }
}

/// The sign that a small bent line or triangle is, or the square that a line outlines in a cell.
fn small_figure(points: &[[f64; 2]]) -> Option<(Point, Figure)> {
    let corners = points.strip_suffix(&points[..points.len().min(1)]).unwrap_or(points);
    let middle =
        [0, 1].map(|axis| corners.iter().map(|it| it[axis]).sum::<f64>() / corners.len() as f64);
    let reach =
        corners.iter().flat_map(|it| [it[0] - middle[0], it[1] - middle[1]]).fold(0.0, f64::max);
    let figure = match corners {
        [one, tip, other] if reach < 0.6 => {
            let along = [0, 1].map(|axis| tip[axis] - (one[axis] + other[axis]) / 2.0);
            let length = along[0].hypot(along[1]);
            Figure::Sign(nearest(along.map(|it| it / length))?)
        }
        [_, _, _, _] if (0.5..0.95).contains(&reach) => Figure::Square,
        _ => return None,
    };
    Some((nearest(middle)?, figure))
}

/// Adds an underlay or an overlay. `colours` are the tints that have been met.
fn add_shape<'a>(shape: &'a Value, colours: &mut Vec<&'a Value>, drawing: &mut Drawing) {
    let Some(mut middle) = halves(&shape["center"]) else { return drawing.add_other() };
    let number = |name| shape[name].as_f64().unwrap_or(0.0);
    let (text, fill) = (json_text(&shape["text"]), &shape["backgroundColor"]);
    let (height, width, angle) = (number("height"), number("width"), number("angle"));
    let is_round = shape["rounded"] == true || shape["rounded"] == 1;
    if shape["dominant-baseline"] == "alphabetic" {
        middle[0] -= number("fontSize") * BASELINE_DROP;
    }
    let quarter_turns = (angle / 90.0).round().rem_euclid(4.0) as usize;
    let ink = json_text(&shape["color"]);
    let is_bulb = json_text(&shape["role"]).contains("bulb");
    // A corner of the field is no place for a number, so what stands nowhere is named as left out.
    let point = nearest(middle).unwrap_or(drawing.corner);
    if is_bulb || !text.is_empty() && !ink.is_empty() && !is_visible(&shape["color"]) {
        return drawing.add_other();
    }
    let has_text = !text.trim().is_empty();
    if has_text {
        drawing.inks.extend(nearest(middle).map(|point| (point, ink)));
        let is_small = shape["fontSize"].as_f64().is_some_and(|size| size < LEAST_FONT);
        let turned = Figure::sign_of(&text, quarter_turns).filter(|_| quarter_turns > 0);
        let plain = if is_small { Figure::SmallText(text) } else { Figure::Text(text) };
        drawing.figures.push((point, turned.unwrap_or(plain)));
    }
    let is_seen = is_visible(fill) || is_visible(&shape["borderColor"]);
    // A shape that is too small to ring its text only places it.
    let figure = if !is_seen || has_text && width < 0.5 {
        return;
    } else if height.min(width) > 0.95 && height.max(width) < 20.0 && !is_round && is_visible(fill)
    {
        let colour = colours.iter().position(|&it| it == fill).unwrap_or(colours.len());
        colours.extend((colour == colours.len()).then_some(fill));
        let centres = |middle: f64, cells: f64| {
            (0..cells.round() as i32).map(move |at| (middle - cells).round() as i32 + 2 * at + 1)
        };
        for row in centres(middle[0], height) {
            drawing
                .figures
                .extend(centres(middle[1], width).map(|it| ([row, it], Figure::Tint(colour))));
        }
        return;
    } else if (height - width).abs() > 0.05
        || !(0.5..=0.95).contains(&width)
        || angle % 90.0 != 0.0
        || fill == "#000000"
    {
        Figure::Other
    } else if is_round {
        Figure::Circle
    } else {
        Figure::Square
    };
    drawing.figures.push((point, figure));
}
