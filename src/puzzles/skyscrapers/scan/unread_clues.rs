//! Ink that stands in a clue's place, but was not read as a number.
//!
//! It goes by the pixels, since a digit that is smudged, very small or joined to its box may give no
//! glyph at all. A box or an arrow is told by standing in the other places too.

use std::array::from_fn;

use emath::{Pos2, Vec2, vec2};

use super::clues;
use super::sighting::{Sighting, median, quantile};
use super::square::ReadSquare;
use crate::skyscrapers::model::{Clue, Side, Site};
use crate::vision::{InkMap, Straightened};

/// The number of points at which a clue's place is sampled each way.
const POINTS: usize = 25;
/// The distance between sample points, in cells.
const STEP: f32 = 0.028;
/// In points: how far the same box or arrow may be shifted from one place to another.
const SLACK: usize = 2;
/// The faintest ink that counts, in greys and as a share of the clues' contrast.
const LEAST_INK: f32 = 16.0;
const LEAST_SHARE: f32 = 0.09;
/// In points: the least that a mark must cover, and its least height.
const LEAST_AREA: usize = 5;
const LEAST_HEIGHT: usize = 4;
/// In points: the shortest arrow. A smaller digit is too coarse to be told from one.
const LEAST_ARROW: usize = 8;
/// The likeness above which two marks are copies of one drawing.
const SAME: f32 = 0.9;

/// The ink round a place: rows from the grid outwards, each along the side.
type Patch = [[f32; POINTS]; POINTS];
type Mask = [[bool; POINTS]; POINTS];

struct Place<'a> {
    clue: Clue,
    middle: Pos2,
    /// The number that was read here.
    number: Option<&'a Sighting>,
    ink: Patch,
}

/// The clues' places that have unread ink, whether alone or beside a number.
pub(super) fn find(view: &Straightened, read: &ReadSquare) -> Vec<Clue> {
    let (square, area) = (read.square, read.square.area());
    let number = |clue| read.sightings.get(&Site::Clue(clue)).filter(|it| it.value().is_some());
    let numbers = || Clue::all(square.size).filter_map(|clue| Some((clue.side, number(clue)?)));
    let depth_on = |sides: &[Side]| {
        let own = numbers().filter(|(side, _)| sides.contains(side));
        median(own.map(|(side, seen)| clues::place(area, side, seen.bounds).1))
    };
    let Some(usual_depth) = depth_on(&Side::ALL) else { return Vec::new() };
    let contrast = median(numbers().map(|(_, seen)| seen.contrast)).unwrap_or_default();
    let is_light = median(numbers().map(|(_, seen)| seen.ink.iter().sum())) > Some(0.0);
    let least = LEAST_INK.max(LEAST_SHARE * contrast);

    let map = InkMap::of(view, area.expand(usual_depth + 1.5), is_light);
    let places = Vec::from_iter(Clue::all(square.size).map(|clue| {
        let first = clue.cells(square.size).next().expect("a line has cells");
        let depth = depth_on(&[clue.side]).unwrap_or(usual_depth);
        let middle = square.cell(first).center() + outwards(clue.side) * (0.5 + depth);
        let mut place = Place { clue, middle, number: number(clue), ink: Patch::default() };
        let ink = patch(|row, column| map.at(place.point(row, column)));
        // A tile that fills the place is its ground.
        let ground = quantile(ink.as_flattened().iter().copied(), 0.35);
        place.ink =
            ink.map(|row| row.map(|it| if it - ground > least { it - ground } else { 0.0 }));
        place
    }));
    let trim = round_numbers(&places);
    let empty = places.iter().filter(|place| place.number.is_none());
    let marks = Vec::from_iter(empty.map(|place| {
        (place, patch(|row, column| if trim[row][column] { 0.0 } else { place.ink[row][column] }))
    }));
    let is_placeholder = |mark: &Patch| {
        let is_copy = |other: &Patch| {
            (0.6..1.7).contains(&(strength(mark) / strength(other))) && likeness(mark, other) > SAME
        };
        let copies = marks.iter().filter(|(_, other)| is_copy(other)).count();
        copies >= 3 && 2 * copies > marks.len()
    };
    let unread = marks.iter().filter(|(place, mark)| {
        place.could_hold_digit(mark) && !is_placeholder(mark) && !is_arrow(mark)
    });
    let half_read = places.iter().filter(|place| place.has_digit_beside_number(&trim));
    unread.map(|(place, _)| *place).chain(half_read).map(|place| place.clue).collect()
}

impl Place<'_> {
    fn point(&self, row: usize, column: usize) -> Pos2 {
        let [out, along] = [row, column].map(|it| (it as f32 - (POINTS / 2) as f32) * STEP);
        let way = outwards(self.clue.side);
        self.middle + way * out + way.rot90() * along
    }

    /// Whether the mark is more than a speck, and more than the edge of something beside the place.
    fn could_hold_digit(&self, mark: &Patch) -> bool {
        let is_inner = |at: usize| (SLACK + 1..POINTS - SLACK - 1).contains(&at);
        let (area, height) =
            self.extent(|row, column| is_inner(row) && is_inner(column) && mark[row][column] > 0.0);
        area >= LEAST_AREA && height >= LEAST_HEIGHT
    }

    /// Whether ink as tall as the number stands beside it, as when half of a sum was read.
    fn has_digit_beside_number(&self, trim: &Mask) -> bool {
        let Some(number) = self.number else { return false };
        let own = number.bounds.expand(2.0 * STEP);
        let (area, height) = self.extent(|row, column| {
            let point = self.point(row, column);
            let is_beside = number.bounds.y_range().contains(point.y) && !own.contains(point);
            is_beside && !trim[row][column] && self.ink[row][column] > 0.5 * number.contrast
        });
        height as f32 * STEP > 0.7 * number.height() && area > 2 * height
    }

    /// How many points have ink, and on how many levels of the upright picture they lie.
    fn extent(&self, has_ink: impl Fn(usize, usize) -> bool) -> (usize, usize) {
        let is_upright = matches!(self.clue.side, Side::Top | Side::Bottom);
        let inked = points().filter(|&(row, column)| has_ink(row, column));
        let levels =
            Vec::from_iter(inked.map(|(row, column)| if is_upright { row } else { column }));
        (levels.len(), (0..POINTS).filter(|level| levels.contains(level)).count())
    }
}

/// Where most places with a number have other ink than the number's: its box, ring or arrow.
fn round_numbers(places: &[Place]) -> Mask {
    let near = |at: usize| at.saturating_sub(SLACK)..POINTS.min(at + SLACK + 1);
    let is_usual = patch(|row, column| {
        let beside = places.iter().filter(|place| {
            place
                .number
                .is_some_and(|it| !it.bounds.expand(2.0 * STEP).contains(place.point(row, column)))
        });
        let inked = beside.clone().filter(|place| place.ink[row][column] > 0.0).count();
        inked >= 2 && 3 * inked > beside.count()
    });
    patch(|row, column| near(row).any(|row| near(column).any(|column| is_usual[row][column])))
}

/// Whether the mark comes to a point, and is its own mirror image across its line but not along it.
fn is_arrow(mark: &Patch) -> bool {
    let width = |row: &[f32; POINTS]| {
        Some(1 + row.iter().rposition(|&it| it > 0.0)? - row.iter().position(|&it| it > 0.0)?)
    };
    let widths = Vec::from_iter(mark.iter().filter_map(width));
    let [first, .., last] = widths[..] else { return false };
    let has_point = widths.iter().any(|&widest| widest >= 2 * first.min(last));
    let symmetry = |mirrored: Patch| likeness(mark, &mirrored);
    widths.len() >= LEAST_ARROW
        && has_point
        && symmetry(patch(|row, column| mark[row][POINTS - 1 - column])) > SAME
        && symmetry(patch(|row, column| mark[POINTS - 1 - row][column])) < 0.8
}

fn strength(mark: &Patch) -> f32 {
    mark.as_flattened().iter().copied().fold(0.0, f32::max)
}

/// How alike two marks are, from 0 to 1, with one shifted to suit the other best.
fn likeness(one: &Patch, other: &Patch) -> f32 {
    let product = |a: &Patch, b: &Patch, (down, across): (usize, usize)| {
        let at = |row: usize, column: usize| {
            b.get((row + down).checked_sub(SLACK)?)?.get((column + across).checked_sub(SLACK)?)
        };
        points().filter_map(|(row, column)| Some(a[row][column] * at(row, column)?)).sum::<f32>()
    };
    let shifts = (0..=2 * SLACK).flat_map(|down| (0..=2 * SLACK).map(move |across| (down, across)));
    let best = shifts.map(|shift| product(one, other, shift)).fold(0.0, f32::max);
    let [a, b] = [one, other].map(|it| product(it, it, (SLACK, SLACK)));
    best / (a * b).sqrt().max(1.0)
}

fn patch<T>(at: impl Fn(usize, usize) -> T) -> [[T; POINTS]; POINTS] {
    from_fn(|row| from_fn(|column| at(row, column)))
}

fn points() -> impl Iterator<Item = (usize, usize)> {
    (0..POINTS).flat_map(|row| (0..POINTS).map(move |column| (row, column)))
}

fn outwards(side: Side) -> Vec2 {
    match side {
        Side::Top => vec2(0.0, -1.0),
        Side::Bottom => vec2(0.0, 1.0),
        Side::Left => vec2(-1.0, 0.0),
        Side::Right => vec2(1.0, 0.0),
    }
}
