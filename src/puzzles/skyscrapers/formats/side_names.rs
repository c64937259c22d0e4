//! What people call the four sides, and the givens.

use crate::text::{Label, is_spelt};

/// The words for each side, separated by spaces, in the order of `Side::ALL`.
const NAMES: [&str; 4] = [
    "top up upper north above верх сверху верхние oben haut colup",
    "bottom bot down lower south below низ снизу нижние unten bas coldown",
    "left west лево слева левые links gauche rowleft",
    "right east право справа правые rechts droite rowright",
];
/// Sets of initials for the four sides. A letter means a side only among the other three of its
/// set: D is down, but in French it is right.
const INITIALS: [[&str; 4]; 7] = [
    ["t", "b", "l", "r"],
    ["u", "d", "l", "r"],
    ["n", "s", "w", "e"],
    ["в", "н", "л", "п"],
    ["o", "u", "l", "r"],
    ["h", "b", "g", "d"],
    ["g", "d", "l", "p"],
];

/// Names that mean nothing but givens.
pub(super) const GIVENS_NAMES: [&str; 3] = ["givens", "given", "дано"];
/// Names of a square that may hold the givens, or as well the solution.
pub(super) const SQUARE_NAMES: [&str; 10] =
    ["grid", "board", "cells", "initial", "start", "prefilled", "fixed", "preset", "known", "поле"];

/// The names for the sides that one text uses.
#[derive(Clone, Copy)]
pub(super) struct SideNames {
    initials: Option<&'static [&'static str; 4]>,
}

impl SideNames {
    pub(super) const WORDS: Self = Self { initials: None };

    /// The names for a text with these labels: the full words, and any set of initials whose four
    /// letters all appear among the labels.
    pub(super) fn among<'a>(labels: impl Iterator<Item = Label<'a>> + Clone) -> Self {
        let is_used = |initial: &&str| labels.clone().any(|label| is_initial(label, initial));
        Self { initials: INITIALS.iter().find(|set| set.iter().all(is_used)) }
    }

    /// The index of the first side that the label names, as in "left to right".
    pub(super) fn side_of(self, label: Label) -> Option<usize> {
        let is_named = |word: &str, names: &str| names.split(' ').any(|name| is_spelt(name, word));
        let named = label.words().find_map(|word| NAMES.iter().position(|it| is_named(&word, it)));
        named.or_else(|| self.initials?.iter().position(|initial| is_initial(label, initial)))
    }
}

fn is_initial(label: Label, initial: &str) -> bool {
    label.words().last().is_some_and(|word| is_spelt(initial, &word))
}
