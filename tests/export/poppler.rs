//! The last PDF that was exported, as Poppler reads it.

use super::Desk;

/// Pixels to a point.
const DENSITY: f32 = 3.0;

/// A word, and the middle of its box in points.
pub(super) struct Word {
    pub(super) text: String,
    pub(super) x: f32,
    pub(super) y: f32,
}

/// A page in shades of grey.
pub(super) struct Sheet {
    width: usize,
    shades: Vec<u8>,
}

/// The top edge of a board, in points.
pub(super) struct Edge {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
}

pub(super) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Desk {
    /// Exports `a.pdf`, and gives each page's words with single spaces between them.
    pub(super) fn pages(&self, arguments: &str) -> Vec<String> {
        self.export("a.pdf", arguments);
        self.pages_of_last()
    }

    pub(super) fn pages_of_last(&self) -> Vec<String> {
        let text = self.text("pdftotext", "-raw a.pdf -");
        text.split_terminator('\u{c}').map(single_spaced).collect()
    }

    pub(super) fn text(&self, program: &str, arguments: &str) -> String {
        String::from_utf8(self.printed(program, arguments)).unwrap()
    }

    pub(super) fn words(&self, page: usize) -> Vec<Word> {
        let html = self.text("pdftotext", &format!("-bbox -f {page} -l {page} a.pdf -"));
        let word = |line: &str| {
            let word = roxmltree::Document::parse(line.trim()).unwrap();
            let word = word.root_element();
            let at = |name| word.attribute(name).unwrap().parse::<f32>().unwrap();
            let [x, y] = [at("xMin") + at("xMax"), at("yMin") + at("yMax")].map(|sum| sum / 2.0);
            Word { text: word.text().unwrap().into(), x, y }
        };
        html.lines().filter(|line| line.contains("<word")).map(word).collect()
    }

    pub(super) fn smallest_type(&self) -> u32 {
        let xml = self.text("pdftohtml", "-xml -zoom 1 -stdout a.pdf");
        let sizes = xml.split(" size=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        sizes.map(|size| size.parse().unwrap()).min().unwrap()
    }

    pub(super) fn sheet(&self, page: usize) -> Sheet {
        let arguments = format!("-gray -r {} -f {page} -l {page} a.pdf", 72.0 * DENSITY);
        let file = self.printed("pdftoppm", &arguments);
        let parts = Vec::from_iter(file.splitn(5, u8::is_ascii_whitespace));
        Sheet { width: str::from_utf8(parts[1]).unwrap().parse().unwrap(), shades: parts[4].into() }
    }
}

impl Sheet {
    pub(super) fn is_dark(&self, x: f32, y: f32) -> bool {
        self.shades[(y * DENSITY) as usize * self.width + (x * DENSITY) as usize] < 128
    }

    /// The first black line from the top that is longer than a letter and over half a point thick.
    /// It begins in the first column of the page.
    pub(super) fn first_board(&self) -> Edge {
        let is_black = |at: usize| (0..3).all(|down| self.shades[at + down * self.width] < 90);
        let run = |from: usize| (from..).take_while(|&at| is_black(at)).count();
        let start = (0..)
            .filter(|at| at % self.width < self.width / 2)
            .find(|&at| run(at) as f32 > 30.0 * DENSITY)
            .unwrap();
        let [left, top, width] =
            [start % self.width, start / self.width, run(start)].map(|it| it as f32 / DENSITY);
        Edge { left, top, width }
    }
}
