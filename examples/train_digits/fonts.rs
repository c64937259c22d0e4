//! The outlines of digits and letters.

use std::collections::BTreeMap;
use std::error::Error;

use fastrand::Rng;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

/// Letters and signs for the network to reject. None of them can pass for a digit or a park.
pub const LETTERS: &str =
    "acdefhkmnrstuvwxyACEFHKLMNRUVWXYSBGDдзжиклмнптфцчшщыэюяДЖИЛПФЦШЯ?#%&+×=<>()*@";
const DIGIT_NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
/// How fonts name their old-style, lining and other figures.
const FIGURE_STYLES: [&str; 9] =
    ["oldstyle", "osf", "onum", "tosf", "lf", "tf", "alt", "ss01", "ss02"];

/// Each character's outlines, with the y axis down.
pub type Face = BTreeMap<char, Vec<Path>>;

/// Families of faces, so that one with many weights counts for no more than the rest.
#[derive(Default)]
pub struct Fonts {
    printed: BTreeMap<String, Vec<Face>>,
    by_hand: BTreeMap<String, Vec<Face>>,
}

impl Fonts {
    pub fn listed_in(list: &str) -> Result<Self, Box<dyn Error>> {
        let mut fonts = Self::default();
        for line in list.lines() {
            let [kind, family, path] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                return Err(line.into());
            };
            let face = face(
                &FontRef::new(&std::fs::read(path)?).map_err(|error| format!("{path}: {error}"))?,
            );
            let families = if kind == "hand" { &mut fonts.by_hand } else { &mut fonts.printed };
            if ('0'..='9').all(|digit| face.contains_key(&digit)) {
                families.entry(family.into()).or_default().push(face);
            }
        }
        Ok(fonts)
    }

    pub fn any(&self, is_by_hand: bool, random: &mut Rng) -> &Face {
        let families = if is_by_hand { &self.by_hand } else { &self.printed };
        let family = random.choice(families.values()).expect("fonts of both kinds are listed");
        &family[random.usize(..family.len())]
    }
}

fn face(font: &FontRef) -> Face {
    let usual = ('0'..='9').chain(['P']).chain(LETTERS.chars());
    let usual = usual.filter_map(|symbol| Some((symbol, font.charmap().map(symbol)?)));
    let names = font.glyph_names();
    let styled = names.iter().filter_map(|(id, name)| {
        let (name, _) = name.split_once('.').filter(|(_, style)| FIGURE_STYLES.contains(style))?;
        Some((('0'..='9').zip(DIGIT_NAMES).find(|it| it.1 == name)?.0, id))
    });
    let mut face = Face::new();
    for (symbol, id) in usual.chain(styled) {
        if let Some(path) = outline(font, id) {
            face.entry(symbol).or_default().push(path);
        }
    }
    face
}

fn outline(font: &FontRef, id: GlyphId) -> Option<Path> {
    let mut pen = Pen(PathBuilder::new());
    font.outline_glyphs()
        .get(id)?
        .draw((Size::new(100.0), LocationRef::default()), &mut pen)
        .ok()?;
    pen.0.finish()
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
