//! A player's pencil marks: the small digits in the cells that hold no number.
//!
//! A mark that is missed would look like the player's mistake. So a cell is read whole or not at
//! all, and marks that lack the solution's value must be clearer than the rest.

use emath::{Rect, Vec2, pos2};

use super::sighting::median;
use crate::engine::{Control, Order, Stopped};
use crate::skyscrapers::model::{Cell, PARK, Skyscrapers, Solution, Values};
use crate::vision::{Glyph, PARK_SIGN, SmallPrint, SmallType, Straightened, small_print};

/// How sure a cell's reading must be, as its share of the chances of all readings.
const LEAST_SHARE: f32 = 0.9;
/// How sure a cell's reading must be if it would be the player's mistake.
const LEAST_SHARE_OF_MISTAKE: f32 = 0.98;
/// The weight of the chance that a glyph is something that no mark can be. Most such glyphs are
/// marks that are blurred.
const STRAY_WEIGHT: f32 = 0.05;
/// How much less likely a reading is with its digits out of order, where other cells keep order.
const DISORDER: f32 = 0.002;
/// The log of the odds of handwriting, above which a picture's marks are not read.
const BY_HAND: f32 = 2.0;
/// The most readings of a cell that are followed at once.
const MOST_READINGS: usize = 32;

/// What a cell's small digits come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PencilMarks {
    Read(Values),
    InDoubt,
}

/// What the small digits among `glyphs` look like, if some of them are plainly heights up to `most`.
pub(super) fn small_type<'a>(
    glyphs: impl Iterator<Item = &'a Glyph>,
    most: u8,
) -> Option<SmallType> {
    let plain = Vec::from_iter(glyphs.filter(|it| is_plain_height(it, most)));
    let is_light = median(plain.iter().map(|it| it.contrast))? > 0.0;
    let alike = || plain.iter().filter(|it| (it.contrast > 0.0) == is_light);
    let usual = |of: &dyn Fn(&Glyph) -> f32| median(alike().map(|it| of(it)));
    Some(SmallType {
        height: usual(&|it| it.bounds.height())?,
        contrast: usual(&|it| it.contrast)?,
        ink: std::array::from_fn(|channel| usual(&|it| it.ink[channel]).unwrap_or_default()),
    })
}

/// Whether the glyph is surely a digit from 1 to `most`. A bare stroke may be anything.
pub(super) fn is_plain_height(glyph: &Glyph, most: u8) -> bool {
    let heights = &glyph.chances[1..=usize::from(most.min(9))];
    heights.iter().any(|&chance| chance > 0.9) && glyph.bounds.aspect_ratio() > 0.36
}

/// Reads the marks in each cell that `puzzle` leaves open. The grid's top left is the view's origin.
pub(super) fn read(
    view: &Straightened,
    look: SmallType,
    puzzle: &Skyscrapers,
    solution: Option<&Solution>,
    control: &Control,
) -> Result<Vec<(Cell, PencilMarks)>, Stopped> {
    let mut prints = Vec::new();
    for cell in puzzle.cells().filter(|&cell| puzzle.given(cell).is_none()) {
        control.check()?;
        let corner = pos2(cell.column.into(), cell.row.into());
        let mut print = small_print(view, Rect::from_min_size(corner, Vec2::splat(1.0)), look);
        put_in_reading_order(&mut print.glyphs);
        prints.push((cell, print));
    }
    let values = puzzle.values();
    let glyphs = prints.iter().flat_map(|(_, print)| &print.glyphs);
    let is_by_hand = median(glyphs.map(|it| it.by_hand)) > Some(BY_HAND);
    let several = prints.iter().map(|(_, print)| &print.glyphs).filter(|it| it.len() > 1);
    let likeliest = Vec::from_iter(several.filter_map(|it| readings(it, values, 1.0).pop()));
    let disordered = likeliest.iter().filter(|it| !it.is_in_order).count();
    let disorder = if 5 * disordered <= likeliest.len() { DISORDER } else { 1.0 };
    let marks_in = |(cell, print): &(Cell, SmallPrint)| {
        let is_sure = |&(marks, share): &(Values, f32)| match solution {
            Some(solution) if marks.contains(solution[*cell]) => share > LEAST_SHARE,
            _ => share > LEAST_SHARE_OF_MISTAKE && !print.has_backdrop,
        };
        let read = likeliest_marks(print, values, disorder).filter(|it| is_sure(it) && !is_by_hand);
        (*cell, read.map_or(PencilMarks::InDoubt, |(marks, _)| PencilMarks::Read(marks)))
    };
    let is_marked = |(cell, print): &&(Cell, SmallPrint)| {
        // A ring or a diagonal accounts for ink among which no digit was found.
        let is_on_diagonal = cell.row == cell.column || cell.row + cell.column + 1 == puzzle.size();
        let has_drawing =
            puzzle.ruleset().parity(*cell).is_some() || puzzle.diagonals() && is_on_diagonal;
        !print.glyphs.is_empty() || print.has_unread_ink && !has_drawing
    };
    Ok(prints.iter().filter(is_marked).map(marks_in).collect())
}

fn put_in_reading_order(glyphs: &mut [Glyph]) {
    glyphs.order_by(|a, b| a.bounds.center().y.total_cmp(&b.bounds.center().y));
    for row in glyphs.chunk_by_mut(|a, b| b.bounds.center().y < a.bounds.bottom()) {
        row.order_by(|a, b| a.bounds.left().total_cmp(&b.bounds.left()));
    }
}

/// The cell's likeliest marks, with their share of the chances of all its readings. `None` if the
/// cell holds more than marks.
fn likeliest_marks(print: &SmallPrint, values: Values, disorder: f32) -> Option<(Values, f32)> {
    let heights = || print.glyphs.iter().map(|it| it.bounds.height());
    let tallest = heights().fold(0.0, f32::max);
    if print.has_unread_ink || heights().any(|height| height < 0.7 * tallest) {
        return None;
    }
    let all = readings(&print.glyphs, values, disorder);
    let best = all.last()?;
    // Nothing tells a 12 from a 1 and a 2.
    if values.contains(10) && best.marks.contains(1) && best.marks.has_several() {
        return None;
    }
    let chance_of = |glyph: &Glyph| best.marks.iter().map(|it| chance(glyph, it)).sum::<f32>();
    let stray: f32 = print.glyphs.iter().map(|it| STRAY_WEIGHT * (1.0 / chance_of(it) - 1.0)).sum();
    let same = all.iter().filter(|it| it.marks == best.marks).map(|it| it.chance).sum::<f32>();
    Some((best.marks, same / all.iter().map(|it| it.chance).sum::<f32>() / (1.0 + stray)))
}

/// One way to take a cell's glyphs, each as another value.
#[derive(Clone, Copy)]
struct Reading {
    marks: Values,
    /// Whether the heights rise. A park may stand anywhere.
    is_in_order: bool,
    chance: f32,
}

/// The likeliest readings of the glyphs, the likeliest last.
fn readings(glyphs: &[Glyph], values: Values, disorder: f32) -> Vec<Reading> {
    let mut all = vec![Reading { marks: Values::NONE, is_in_order: true, chance: 1.0 }];
    for glyph in glyphs {
        let longer = |so_far: Reading| {
            (values - so_far.marks).iter().map(move |value| {
                let rises = value == PARK || usize::from(value) > so_far.marks.tallest_height();
                let weight = if so_far.is_in_order && !rises { disorder } else { 1.0 };
                Reading {
                    marks: so_far.marks | Values::only(value),
                    is_in_order: so_far.is_in_order && rises,
                    chance: so_far.chance * chance(glyph, value) * weight,
                }
            })
        };
        all = all.into_iter().flat_map(longer).filter(|it| it.chance > 0.0).collect();
        all.order_by(|a, b| a.chance.total_cmp(&b.chance));
        all.drain(..all.len().saturating_sub(MOST_READINGS));
    }
    all
}

fn chance(glyph: &Glyph, value: u8) -> f32 {
    match value {
        PARK => glyph.chances[PARK_SIGN],
        1..=9 => glyph.chances[usize::from(value)],
        _ => 0.0,
    }
}
