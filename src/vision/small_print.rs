//! The small digits in one cell, with an account of all its other ink.
//!
//! `glyphs` keeps what looks like a digit and passes over the rest. Here a digit that is missed
//! matters as much as one that is misread. So each clump of ink is read, cut into digits that have
//! run together, known for a scrap of the grid, or reported.

use std::ops::RangeInclusive;

use emath::{Pos2, Rect};
use image::GrayImage;

use super::blots::Blot;
use super::clumps::{Dot, bounds_of, clumps, dots_of, strongest};
use super::features::features;
use super::glyphs::NETWORK;
use super::hue::Hue;
use super::lines::{ink_alone, inverted};
use super::network::{Judgement, OTHER};
use super::{Glyph, Straightened};

/// The height in pixels to which the digits are enlarged.
const HEIGHT: f32 = 22.0;
/// How far past the cell's sides the ink is followed, in cells.
const MARGIN: f32 = 0.1;
/// How far into a cell its lines and a cursor on them reach, in cells.
const RIM: f32 = 0.07;
/// How far into a cell a sign on its side reaches, in cells.
const SIGN_DEPTH: f32 = 0.11;
/// The length from which a stroke is a line of the grid, in cells.
const LINE: f32 = 0.5;
/// The faintest ink that counts, as a share of the usual contrast.
const FAINTEST: f32 = 0.24;
/// The faintest ink that matters if it cannot be read, as a share of the usual contrast.
const LEAST_UNREAD: f32 = 0.4;
/// The strongest ink of a shape behind the digits, as a share of the usual contrast.
const BACKDROP: f32 = 0.72;
/// Below this share of the usual contrast, a cell's digits are taken to stand on a highlight.
const HIGHLIGHTED: f32 = 0.65;
/// Ink has another hue than the digits if less than this share of it is in their colour.
const OTHER_HUE: f32 = 0.22;
/// The least area that a digit's ink covers, as a share of the square on its height.
const LEAST_DIGIT_AREA: f32 = 0.07;
/// How much less likely digits are if they leave part of their clump unexplained.
const LEFT_OVER_WEIGHT: f32 = 0.6;
/// The shares of a clump's contrast at which its digits are looked for, in turn. The lowest keeps a
/// hairline whole, and the higher ones part a digit from a cursor or a ring behind it.
const LEVELS: [f32; 6] = [0.36, 0.5, 0.2, 0.62, 0.74, 0.84];
/// How tall a digit may be, as a share of the usual height.
const HEIGHTS: RangeInclusive<f32> = 0.55..=1.7;
/// What is lower than this share of the usual height can neither be a digit nor hide one.
const SPECK: f32 = 0.42;
/// How wide a digit may be, as a share of its height.
const WIDTHS: RangeInclusive<f32> = 0.1..=1.05;
/// From this chance up, a clump that is as narrow as one digit is not cut.
const PLAIN_CHANCE: f32 = 0.9;
/// The least chance that every piece of a clump is a digit or a park.
const LEAST_CHANCE: f32 = 0.3;

/// What the small digits of one picture look like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SmallType {
    /// The usual height, in cells.
    pub(crate) height: f32,
    /// The grey level of the ink minus that of its ground: below 0 for dark ink.
    pub(crate) contrast: f32,
    /// The colour of the ink minus that of its ground.
    pub(crate) ink: [f32; 3],
}

#[derive(Default)]
pub(crate) struct SmallPrint {
    pub(crate) glyphs: Vec<Glyph>,
    /// Whether the cell has ink that was not read, and that may be a digit or hide one.
    pub(crate) has_unread_ink: bool,
    /// Whether the cell has ink that is fainter or of another colour, in which a digit may be lost.
    pub(crate) has_backdrop: bool,
}

impl SmallPrint {
    fn is_clean(&self) -> bool {
        !self.has_unread_ink && !self.has_backdrop
    }
}

/// Reads the small digits whose middles are in `cell`.
pub(crate) fn small_print(view: &Straightened, cell: Rect, look: SmallType) -> SmallPrint {
    let (area, pitch) = (cell.expand(MARGIN), (HEIGHT / look.height).clamp(64.0, 160.0));
    let hue = Hue::of(look, view, cell);
    let read = |picture: &GrayImage, contrast: f32| {
        let page = ink_alone(picture, (LINE * pitch) as usize);
        Patch { page, origin: area.min, pitch, cell, look, contrast, hue }.read()
    };
    let grey = view.grey_at(area, pitch);
    let dark = if look.contrast > 0.0 { inverted(&grey) } else { grey };
    let mut print = read(&dark, look.contrast.abs());
    // On a highlighted cell, every digit is fainter than usual.
    let own = print.glyphs.iter().map(|it| it.contrast.abs()).reduce(f32::max);
    if let Some(own) = own.filter(|&it| it < HIGHLIGHTED * look.contrast.abs()) {
        print = read(&dark, own);
    }
    // Coloured digits stand out by their colour alone from a grey cursor or a black line.
    if let Some(hue) = hue.filter(|_| !print.is_clean()) {
        let by_hue = read(&hue.picture(area, pitch), Hue::CONTRAST);
        if !by_hue.has_unread_ink && by_hue.glyphs.len() >= print.glyphs.len().max(1) {
            return SmallPrint { has_backdrop: true, ..by_hue };
        }
    }
    print
}

/// A cell's ink, enlarged and without its lines.
struct Patch<'a> {
    page: GrayImage,
    /// The top left corner of `page`, in cells.
    origin: Pos2,
    pitch: f32,
    cell: Rect,
    look: SmallType,
    /// How strong a digit's ink is on `page`.
    contrast: f32,
    hue: Option<Hue<'a>>,
}

/// One way to take some ink as digits.
#[derive(Clone)]
struct Digits {
    glyphs: Vec<Glyph>,
    /// The chance that each of them is what it looks most like.
    chance: f32,
}

impl Digits {
    const NONE: Self = Self { glyphs: Vec::new(), chance: 1.0 };

    fn and(mut self, more: Self) -> Self {
        self.glyphs.extend(more.glyphs);
        Self { chance: self.chance * more.chance, ..self }
    }
}

impl Patch<'_> {
    fn read(&self) -> SmallPrint {
        let (mut print, mut specks) = (SmallPrint::default(), Vec::new());
        for clump in clumps(&dots_of(&self.page), FAINTEST * self.contrast) {
            if self.is_scrap(&clump) {
                let is_narrow = self.in_cells(bounds_of(&clump)).width() < self.look.height;
                if is_narrow && !self.has_other_hue(&clump) {
                    specks.extend(clump.into_iter().filter(|&it| self.is_inside(it, SIGN_DEPTH)));
                }
                continue;
            }
            let glyphs = self.digits_at_best_level(&clump);
            for rest in self.left_over(&clump, &glyphs) {
                // What is fainter than the digits and much larger is a cursor, a ring or a diagonal.
                let size = self.in_cells(bounds_of(&rest)).size() / self.look.height;
                let is_behind = size.y > *HEIGHTS.end() && !self.may_hide_digit(&rest);
                let is_strong = strongest(&rest) > LEAST_UNREAD * self.contrast;
                print.has_unread_ink |= is_strong && !is_behind && !self.has_other_hue(&rest);
                print.has_backdrop = true;
            }
            print.glyphs.extend(glyphs);
        }
        // A digit of very few pixels can fall apart into specks.
        specks.retain(|dot| f32::from(dot.ink) > LEAST_UNREAD * self.contrast);
        print.has_unread_ink |=
            !print.glyphs.is_empty() && specks.len() as f32 > self.least_digit_area();
        print
    }

    /// The digits in a clump, or none if it cannot be read at any level.
    fn digits_at_best_level(&self, clump: &[Dot]) -> Vec<Glyph> {
        // Levels go by the usual ink at most, or a digit that touches something darker would vanish.
        let contrast = strongest(clump).min(1.15 * self.contrast);
        let mut best = Digits { chance: LEAST_CHANCE, ..Digits::NONE };
        for level in LEVELS {
            let parts = clumps(clump, level * contrast);
            let mut parts = parts.iter().filter(|part| !self.is_scrap(part));
            let read = parts.try_fold(Digits::NONE, |all, it| Some(all.and(self.digits(it)?)));
            let Some(mut read) = read.filter(|it| !it.glyphs.is_empty()) else { continue };
            let rest = self.left_over(clump, &read.glyphs);
            if rest.iter().any(|it| self.may_hide_digit(it)) {
                continue;
            } else if !rest.is_empty() {
                read.chance *= LEFT_OVER_WEIGHT;
            }
            if read.chance > PLAIN_CHANCE {
                return read.glyphs;
            } else if read.chance > best.chance {
                best = read;
            }
        }
        best.glyphs
    }

    /// The parts of a clump that `glyphs` do not explain, and that are more than scraps.
    fn left_over(&self, clump: &[Dot], glyphs: &[Glyph]) -> Vec<Vec<Dot>> {
        let is_outside = |dot: &Dot| {
            let point = self.in_cells(dot.area()).center();
            glyphs.iter().all(|it| !it.bounds.expand(2.0 / self.pitch).contains(point))
        };
        let mut parts = clumps(&Vec::from_iter(clump.iter().copied().filter(is_outside)), 0.0);
        parts.retain(|part| !self.is_scrap(part));
        parts
    }

    /// Whether some of the ink is as strong as a digit, away from the signs on the cell's sides.
    fn may_hide_digit(&self, dots: &[Dot]) -> bool {
        let is_strong = |dot: &&Dot| {
            f32::from(dot.ink) > BACKDROP * self.contrast && self.is_inside(**dot, SIGN_DEPTH)
        };
        let area = dots.iter().filter(is_strong).count() as f32;
        area > 0.3 * self.least_digit_area() && !self.has_other_hue(dots)
    }

    /// The fewest pixels that a digit's ink covers.
    fn least_digit_area(&self) -> f32 {
        LEAST_DIGIT_AREA * (self.look.height * self.pitch).powi(2)
    }

    /// Whether the dot is in the cell, and further than `margin` cells from its sides.
    fn is_inside(&self, dot: Dot, margin: f32) -> bool {
        self.cell.shrink(margin).contains(self.in_cells(dot.area()).center())
    }

    fn in_cells(&self, pixels: Rect) -> Rect {
        let [min, max] = [pixels.min, pixels.max].map(|it| self.origin + it.to_vec2() / self.pitch);
        Rect::from_min_max(min, max)
    }

    /// Whether the ink is a speck, or belongs to the grid or to a neighbour: a dash, a sign, a cursor,
    /// or the slanted edge of a raised tile.
    fn is_scrap(&self, dots: &[Dot]) -> bool {
        let (bounds, height) = (self.in_cells(bounds_of(dots)), self.look.height);
        let inside = Vec::from_iter(dots.iter().copied().filter(|&it| self.is_inside(it, RIM)));
        let inside = bounds_of(&inside).size() / self.pitch;
        let is_at_side = !self.cell.shrink(RIM).contains_rect(bounds);
        inside.y < SPECK * height
            || inside.x < 0.1 * height
            || is_at_side && self.has_other_hue(dots)
    }

    /// Whether the small digits are coloured, and this ink has too little of their colour to be one
    /// or to hide one.
    fn has_other_hue(&self, dots: &[Dot]) -> bool {
        let Some(hue) = self.hue else { return false };
        let coloured: f32 = dots.iter().map(|it| hue.at(self.in_cells(it.area()).center())).sum();
        let inked = dots.iter().map(|dot| f32::from(dot.ink)).sum::<f32>() / self.contrast;
        coloured < (OTHER_HUE * inked).min(self.least_digit_area())
    }

    /// The likeliest digits that the ink shows side by side, if it is as tall as a digit.
    fn digits(&self, dots: &[Dot]) -> Option<Digits> {
        let bounds = bounds_of(dots);
        if !HEIGHTS.contains(&(bounds.height() / self.pitch / self.look.height)) {
            return None;
        }
        let whole = self.digit(dots, bounds.height());
        if bounds.aspect_ratio() < 0.85 || whole.as_ref().is_some_and(|it| it.chance > PLAIN_CHANCE)
        {
            return whole;
        }
        // For each cut, the best reading of all that lies to its left.
        let cuts = cuts(dots, bounds);
        let mut best = vec![Some(Digits::NONE)];
        for &end in &cuts[1..] {
            let ending_here = cuts.iter().zip(&best).filter_map(|(&start, before)| {
                let before = before.as_ref().filter(|it| it.chance > LEAST_CHANCE)?;
                let piece = dots.iter().copied().filter(|dot| (start..end).contains(&dot.x));
                Some(before.clone().and(self.digit(&Vec::from_iter(piece), bounds.height())?))
            });
            best.push(ending_here.max_by(|a, b| a.chance.total_cmp(&b.chance)));
        }
        best.pop()?
    }

    /// The ink as one digit of a row that is `height` pixels tall.
    fn digit(&self, dots: &[Dot], height: f32) -> Option<Digits> {
        let bounds = bounds_of(dots);
        if bounds.height() < 0.78 * height || !WIDTHS.contains(&bounds.aspect_ratio()) {
            return None;
        }
        let [left, top, right, bottom] = {
            let near = bounds.expand(2.0);
            [near.left(), near.top(), near.right(), near.bottom()].map(|it| it as u32)
        };
        let near = (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y)));
        let mut greys =
            Vec::from_iter(near.filter_map(|(x, y)| Some(self.page.get_pixel_checked(x, y)?[0])));
        greys.sort_unstable();
        let (ink, ground) = (255.0 - strongest(dots), f32::from(greys[greys.len() * 3 / 4]));
        if ground <= ink {
            return None;
        }
        let blot = Blot { bounds, ink, core: bounds.center(), ground };
        let Judgement { chances, by_hand } = NETWORK.judge(&features(&self.page, &blot));
        let contrast = (ground - ink).copysign(self.look.contrast);
        let glyph =
            Glyph { bounds: self.in_cells(bounds), chances, by_hand, ink: self.look.ink, contrast };
        Some(Digits {
            glyphs: vec![glyph],
            chance: chances[1..OTHER].iter().copied().fold(0.0, f32::max),
        })
    }
}

/// The columns at which digits that have run together may part: both ends, and where the ink is
/// thinnest.
fn cuts(dots: &[Dot], bounds: Rect) -> Vec<u16> {
    let (left, width) = (bounds.left() as u16, bounds.width() as usize);
    let mut inks = vec![0; width];
    dots.iter().for_each(|dot| inks[usize::from(dot.x - left)] += u32::from(dot.ink));
    let is_thinnest = |&at: &usize| inks[at - 2..=at + 2].iter().all(|&it| it >= inks[at]);
    let within = (3..width.saturating_sub(3)).filter(is_thinnest);
    [0].into_iter().chain(within).chain([width]).map(|at| left + at as u16).collect()
}
