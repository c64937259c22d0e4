//! A number in the picture, with the values that it may have.

use emath::Rect;

use crate::engine::Order;
use crate::skyscrapers::model::PARK;
use crate::vision::{Glyph, OTHER, PARK_SIGN};

/// A guess that costs more than this is not worth the solver's time.
const DEAREST_GUESS: f32 = 6.5;
/// From this chance up a number is clear, and the solver may neither change nor remove it.
const CLEAR_CHANCE: f32 = 0.9;
/// Below this chance a number is in doubt, whatever the solver says.
const LEAST_CHANCE: f32 = 0.6;
/// The extra cost of removing a number that is likelier right than not. Blur lowers any digit's
/// chance, so a player's mistake must be the cheaper explanation.
const REMOVAL_COST: f32 = 5.0;

/// One value that a place may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    /// `None` if the mark is no number at all.
    pub(super) value: Option<u16>,
    /// The log of how much less likely it is than the likeliest.
    pub(super) cost: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Sighting {
    /// Where the number is, in cells.
    pub(super) bounds: Rect,
    /// The values that the number may have, the likeliest first. There is at least one.
    pub(super) guesses: Vec<Guess>,
    /// The probability of the likeliest guess.
    pub(super) chance: f32,
    pub(super) by_hand: f32,
    pub(super) ink: [f32; 3],
    pub(super) contrast: f32,
}

impl Sighting {
    /// The sighting of a number with these digits, from left to right. No value above `most` is
    /// guessed, and a park only in a cell.
    pub(super) fn of(digits: &[&Glyph], most: u16, is_in_cell: bool) -> Self {
        let mut chances = vec![(0, 1.0)];
        for glyph in digits.iter().take(4) {
            let longer = |(value, chance): (u16, f32)| {
                (0..10).map(move |digit| {
                    (value * 10 + digit, chance * glyph.chances[usize::from(digit)])
                })
            };
            chances = chances
                .into_iter()
                .flat_map(longer)
                .filter(|&(value, chance)| (1..=most).contains(&value) && chance > 1e-5)
                .collect();
        }
        let mut chances: Vec<_> =
            chances.into_iter().map(|(value, chance)| (Some(value), chance)).collect();
        if let ([only], true) = (digits, is_in_cell) {
            chances.push((Some(PARK.into()), only.chances[PARK_SIGN]));
        }
        // What was read as an impossible value is likelier a misread digit than no digit.
        let impossible = 1.0 - chances.iter().map(|it| it.1).sum::<f32>();
        let other: f32 = digits.iter().map(|glyph| glyph.chances[OTHER]).product();
        chances.push((None, other.max(0.1 * impossible).max(1e-5)));
        chances.order_by(|a, b| b.1.total_cmp(&a.1));
        let chance = chances[0].1;
        let guesses =
            chances.into_iter().map(|(value, its)| Guess { value, cost: (chance / its).ln() });
        let Glyph { by_hand, ink, contrast, .. } = *digits[0];
        Self {
            bounds: digits.iter().fold(Rect::NOTHING, |all, glyph| all.union(glyph.bounds)),
            guesses: guesses.take_while(|guess| guess.cost < DEAREST_GUESS).collect(),
            chance,
            by_hand,
            ink,
            contrast: contrast.abs(),
        }
    }

    /// A copy of the sighting whose likeliest guess is that it is no number at all.
    pub(super) fn mistrusted(&self) -> Self {
        let numbers = self
            .guesses
            .iter()
            .filter(|it| it.value.is_some())
            .map(|it| Guess { cost: it.cost + 1.0, ..*it });
        Self {
            guesses: [Guess { value: None, cost: 0.0 }].into_iter().chain(numbers).collect(),
            ..self.clone()
        }
    }

    pub(super) fn value(&self) -> Option<u16> {
        self.guesses[0].value
    }

    /// What the solver may take in place of the likeliest guess.
    pub(super) fn rivals(&self) -> impl Iterator<Item = Guess> {
        let is_clear = self.value().is_some() && self.chance >= CLEAR_CHANCE;
        let rivals = if is_clear { &[] } else { &self.guesses[1..] };
        rivals.iter().map(|&rival| match rival.value {
            None if self.chance >= 0.5 => Guess { cost: rival.cost + REMOVAL_COST, ..rival },
            _ => rival,
        })
    }

    pub(super) fn is_doubtful(&self) -> bool {
        self.chance < LEAST_CHANCE
    }

    /// Whether the likeliest guess is a number, or one is nearly as likely.
    pub(super) fn may_well_be_number(&self) -> bool {
        self.guesses.iter().any(|guess| guess.value.is_some() && guess.cost < 1.5)
    }

    pub(super) fn height(&self) -> f32 {
        self.bounds.height()
    }

    /// Whether the number may be printed low: in old-style figures, a 1 or a 2 is little over half
    /// as tall as the rest.
    pub(super) fn may_be_low(&self) -> bool {
        matches!(self.value(), Some(1 | 2 | 10..=12 | 20..=22))
    }

    /// Whether the two could be in one typeface and size.
    pub(super) fn is_as_tall_as(&self, other: &Self) -> bool {
        let [lower, taller] =
            if self.height() < other.height() { [self, other] } else { [other, self] };
        lower.height() / taller.height()
            > if lower.may_be_low() && !taller.may_be_low() { 0.48 } else { 0.66 }
    }

    /// How much the sighting speaks for a puzzle being here: its chance, or 0 if it is no number.
    pub(super) fn merit(&self) -> f32 {
        self.value().map_or(0.0, |_| self.chance)
    }

    /// Whether a mark that was not read has a digit's shape, as an empty tile or an arrow has not.
    pub(super) fn may_be_digit(&self) -> bool {
        self.guesses.len() > 1 || (0.3..0.85).contains(&self.bounds.aspect_ratio())
    }
}

/// Each run of digits that stand side by side, and each other mark alone.
pub(super) fn numbers<'a>(glyphs: impl Iterator<Item = &'a Glyph>) -> Vec<Vec<&'a Glyph>> {
    let mut glyphs = Vec::from_iter(glyphs);
    glyphs.order_by(|a, b| a.bounds.left().total_cmp(&b.bounds.left()));
    let mut runs: Vec<Vec<&Glyph>> = Vec::new();
    for glyph in glyphs {
        match runs.iter_mut().find(|run| is_followed_by(run[run.len() - 1], glyph)) {
            Some(run) => run.push(glyph),
            None => runs.push(vec![glyph]),
        }
    }
    runs
}

fn is_followed_by(glyph: &Glyph, next: &Glyph) -> bool {
    let (one, other) = (glyph.bounds, next.bounds);
    let height = one.height().max(other.height());
    let is_level = one.intersect(other).height() > 0.55 * height;
    let is_alike = glyph.is_symbol()
        && next.is_symbol()
        && (0.5..2.0).contains(&(glyph.contrast / next.contrast));
    let is_close = other.center().x - one.center().x < 1.05 * height
        || other.left() - one.right() < 0.65 * height;
    // In no typeface does a 1 tower over the next digit, as the side of a box does.
    let towers = |one: &Glyph, over: &Glyph| {
        one.chances[1] > 0.5 && one.bounds.height() > 1.3 * over.bounds.height()
    };
    is_alike && is_level && is_close && !towers(glyph, next) && !towers(next, glyph)
}

pub(super) fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values = values.peekable();
    values.peek().is_some().then(|| quantile(values, 0.5))
}

/// The value that `share` of the values lie below, or 0 if there are none.
pub(super) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    values.order_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or_default()
}
