//! A drawing as a link that Penpa+ opens for solving.

use serde_json::Value;

use super::super::drawing::{DIRECTIONS, Drawing, Figure, Point};
use super::packing::{MOST_BYTES, abbreviated, escaped, packed};
use super::paper::{HIDDEN, Paper};
use crate::engine::{Message, Order, msg};
use crate::skyscrapers::model::{Cell, Site};

const ADDRESS: &str = "https://swaroopg92.github.io/penpa-edit/#m=solve";
/// The version of Penpa+ whose links these follow.
const VERSION: &str = "[3,2,3]";
const CELL_PIXELS: i32 = 44;
/// The site's light colours, by their numbers.
const TINTS: [u8; 9] = [2, 5, 6, 7, 9, 10, 11, 12, 3];
const BOLD_LINE: u8 = 2;
const DASHED_LINE: u8 = 12;
/// The layers that hold nothing here, which the site still expects.
const EMPTY_LAYERS: &str = r#""numberS":{},"thermo":[],"arrows":[],"direction":[],"squareframe":[],"polygon":[],"line":{},"wall":{},"cage":{},"deletelineE":{},"killercages":[],"nobulbthermo":[]"#;

/// A drawing on paper with a margin of one cell for its clues.
struct Sheet<'a> {
    drawing: &'a Drawing,
    paper: Paper,
}

pub(super) fn link(drawing: &Drawing, tallest: u8) -> Result<String, Message> {
    let side = drawing.size as i32 + 2;
    let cells = side + 2 * HIDDEN;
    let paper = Paper { rows: cells, columns: cells, quarter_turns: 0, mirror: [1, 1] };
    let (pixels, middle) = ((side + 1) * CELL_PIXELS, paper.index([cells, cells]));
    let [title, author] = [&drawing.title, &drawing.author].map(|text| escaped(text, "&#10;"));
    let rules = escaped(&drawing.rules, "%2D");
    let sheet = Sheet { drawing, paper };
    // Sudoku's way of entering has pencil marks, but takes only one digit.
    let entering = if tallest > 9 { r#""number"~["1",2]"# } else { r#""sudoku"~["1",9]"# };
    let tool = if tallest > 9 { "Number Normal" } else { "Sudoku Normal" };
    let text = format!(
        "square,{side},{side},{CELL_PIXELS},0,1,1,{pixels},{pixels},{middle},{middle},0,0,0,0,\
        Title: {title},Author: {author},,{rules},OFF,false\n\
        [1,1,1,1]\n[\"1\",\"2\",\"1\"]~{entering}\n{layers}\n\n{field}\n[\"Surface\",\"{tool}\"]\n\
        {{\"sol_number\":true}}\n\n\n{VERSION}\n\n\n\n\n\n\n[\"skyscrapers\"]",
        layers = sheet.layers()?,
        field = sheet.field(),
    );
    let text = abbreviated(text);
    if text.len() > MOST_BYTES {
        return Err(msg!("out-long-texts"));
    }
    let check = (!drawing.answer.is_empty()).then(|| format!("&a={}", packed(&sheet.answer())));
    Ok(format!("{ADDRESS}&p={}{}", packed(&text), check.unwrap_or_default()))
}

impl Sheet<'_> {
    fn index(&self, point: Point) -> i32 {
        self.paper.index(point.map(|place| place + 2 * (HIDDEN + 1)))
    }

    /// The cells of the field, each as the step from the one before.
    fn field(&self) -> Value {
        let mut last = 0;
        let cells = Cell::all(self.drawing.size as u8);
        let indices = cells.map(|cell| self.index(self.drawing.centre(Site::Cell(cell))));
        indices.map(|index| index - std::mem::replace(&mut last, index)).collect()
    }

    fn layers(&self) -> Result<String, Message> {
        let [mut surfaces, mut numbers, mut symbols, mut edges] = [const { Vec::new() }; 4];
        for (point, figure) in &self.drawing.figures {
            let (layer, entry) = match figure {
                Figure::Text(text) => (&mut numbers, format!(r#"["{text}",1,"1"]"#)),
                Figure::SmallText(text) => (&mut numbers, format!(r#"["{text}",1,"6"]"#)),
                Figure::Circle => (&mut symbols, r#"[3,"circle_L",1]"#.into()),
                Figure::Square => (&mut symbols, r#"[3,"square_L",1]"#.into()),
                Figure::Sign(tip) => {
                    // These are filled with white, so a border does not swallow them.
                    let style = 1 + DIRECTIONS.iter().take_while(|&it| it != tip).count();
                    (&mut symbols, format!(r#"[{style},"inequality",2]"#))
                }
                Figure::Tint(colour) => {
                    let too_many = || msg!("out-scattered-regions", most = TINTS.len());
                    (&mut surfaces, TINTS.get(*colour).ok_or_else(too_many)?.to_string())
                }
                Figure::Region(_) | Figure::Other => continue,
            };
            layer.push(format!("\"{}\":{entry}", self.index(*point)));
        }
        for &[from, to] in &self.drawing.lines {
            let style = if from[0] == to[0] || from[1] == to[1] { BOLD_LINE } else { DASHED_LINE };
            edges.push(format!("\"{},{}\":{style}", self.index(from), self.index(to)));
        }
        let [surfaces, numbers, symbols, edges] =
            [surfaces, numbers, symbols, edges].map(|it| it.join(","));
        Ok(format!(
            r#"{{"surface":{{{surfaces}}},"number":{{{numbers}}},"symbol":{{{symbols}}},"lineE":{{{edges}}},{EMPTY_LAYERS}}}"#
        ))
    }

    /// The site compares this very text with its own, which leaves out the givens and is sorted.
    fn answer(&self) -> String {
        let Drawing { answer, figures, .. } = self.drawing;
        let is_given = |point: &Point| {
            figures.iter().any(|(at, it)| at == point && matches!(it, Figure::Text(_)))
        };
        let entered = answer.iter().filter(|(point, _)| !is_given(point));
        let mut entries = Vec::from_iter(
            entered.map(|(point, text)| format!("\"{},{text}\"", self.index(*point))),
        );
        entries.order_by(Ord::cmp);
        format!("[[],[],[],[],[{}],[]]", entries.join(","))
    }
}
