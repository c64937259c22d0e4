//! The digits and other marks on a straightened grid.

use std::sync::LazyLock;

use emath::{Pos2, Rect, Vec2};

use super::Straightened;
use super::blots::blots;
use super::features::features;
use super::lines::{ink_alone, inverted};
use super::network::{CLASSES, Judgement, Network, OTHER};
use crate::engine::{Control, Order, Stopped};

pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../assets/digits.bin")));

/// The least height of a glyph, in cells.
const LOWEST: f32 = 0.11;
/// The greatest height of a glyph, in cells.
pub(super) const TALLEST: f32 = 0.8;

#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    /// The glyph's bounding box, in cells.
    pub(crate) bounds: Rect,
    /// The glyph's probability of being each digit, `PARK_SIGN` and `OTHER`.
    pub(crate) chances: [f32; CLASSES],
    /// The log of the odds that the glyph was written by hand.
    pub(crate) by_hand: f32,
    /// The colour of the glyph's ink minus that of its ground.
    pub(crate) ink: [f32; 3],
    /// The grey level of the glyph's ink minus that of its ground: below 0 for dark ink.
    pub(crate) contrast: f32,
}

impl Glyph {
    /// Whether the glyph is more likely a digit or a park than anything else.
    pub(crate) fn is_symbol(&self) -> bool {
        self.chances[OTHER] < 0.5
    }

    /// Whether this glyph is a box or a ring round `other`.
    fn frames(&self, other: &Self) -> bool {
        let is_large = other.bounds.height() > 0.4 * self.bounds.height();
        is_large && self.bounds.shrink(0.035).contains_rect(other.bounds)
    }

    fn overlaps(&self, other: &Self) -> bool {
        let shared = self.bounds.intersect(other.bounds);
        shared.is_positive() && shared.area() > 0.45 * self.bounds.area().min(other.bounds.area())
    }
}

/// The symbols in `area`, and the other marks that hold no symbol. No two overlap.
pub(crate) fn glyphs(
    view: &Straightened,
    area: Rect,
    control: &Control,
) -> Result<Vec<Glyph>, Stopped> {
    let (grey, pitch) = view.grey(area);
    let in_cells = |point: Pos2| area.min + point.to_vec2() / pitch;
    let mut all = Vec::new();
    for (is_light, sign) in [(false, -1.0), (true, 1.0)] {
        let whole = if is_light { inverted(&grey) } else { grey.clone() };
        let without_lines = ink_alone(&whole, (TALLEST * pitch) as usize);
        let heights = LOWEST * pitch..=TALLEST * pitch;
        let free = blots(&whole, heights.clone());
        let mut freed = blots(&without_lines, heights);
        freed.retain(|blot| !free.iter().any(|it| it.is_like(blot)) && !blot.is_scrap_of(&whole));
        for (grey, blot) in
            free.iter().map(|it| (&whole, it)).chain(freed.iter().map(|it| (&without_lines, it)))
        {
            control.check()?;
            let Judgement { chances, by_hand } = NETWORK.judge(&features(grey, blot));
            let bounds = Rect::from_min_max(in_cells(blot.bounds.min), in_cells(blot.bounds.max));
            let ink = ink(view, view.colour_at(in_cells(blot.core)), bounds.expand(2.0 / pitch));
            let glyph =
                Glyph { bounds, chances, by_hand, ink, contrast: sign * (blot.ground - blot.ink) };
            // What touches a line and is no plain symbol is most likely a corner of a box.
            if glyph.chances[OTHER] < 0.25 || std::ptr::eq(grey, &whole) {
                all.push(glyph);
            }
        }
    }
    let (symbols, others): (Vec<_>, Vec<_>) = all.into_iter().partition(Glyph::is_symbol);
    let is_held = |it: &Glyph, by: &Glyph| {
        by.frames(it) && it.contrast * by.contrast > 0.0 && it.chances[OTHER] < 0.2
    };
    let symbols = Vec::from_iter(
        symbols.iter().filter(|outer| !symbols.iter().any(|it| is_held(it, outer))).cloned(),
    );
    let symbols =
        best_apart(Vec::new(), symbols, |it| (1.0 - it.chances[OTHER]).powi(6) * it.bounds.area());
    let whole = symbols
        .iter()
        .filter(|symbol| !others.iter().any(|other| is_part(symbol, other, &symbols)));
    Ok(best_apart(whole.cloned().collect(), others, |it| it.bounds.area() * it.contrast.abs()))
}

/// Adds to `kept` each glyph of `rest` that overlaps nothing in it, taking them by falling `merit`.
fn best_apart(mut kept: Vec<Glyph>, mut rest: Vec<Glyph>, merit: fn(&Glyph) -> f32) -> Vec<Glyph> {
    rest.order_by(|a, b| merit(b).total_cmp(&merit(a)));
    for glyph in rest {
        if !kept.iter().any(|it| it.overlaps(&glyph)) {
            kept.push(glyph);
        }
    }
    kept
}

/// Whether `symbol` is only a stroke of `whole`, a letter or a drawing. Digits that have run
/// together fill the width of their whole, and so are not.
fn is_part(symbol: &Glyph, whole: &Glyph, symbols: &[Glyph]) -> bool {
    let is_inside = |it: &Glyph| whole.bounds.expand(0.02).contains_rect(it.bounds);
    let filled =
        || symbols.iter().filter(|it| is_inside(it)).map(|it| it.bounds.width()).sum::<f32>();
    is_inside(symbol)
        && !whole.frames(symbol)
        && whole.bounds.height() < 1.3 * symbol.bounds.height()
        && filled() < 0.45 * whole.bounds.width()
}

fn ink(view: &Straightened, core: [f32; 3], around: Rect) -> [f32; 3] {
    let rim = [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
    let rim = rim.map(|(x, y)| {
        view.colour_at(around.min + around.size() * Vec2::new(x as f32, y as f32) / 2.0)
    });
    std::array::from_fn(|channel| {
        let mut values = rim.map(|colour| colour[channel]);
        values.order_by(f32::total_cmp);
        core[channel] - values[values.len() / 2]
    })
}
