//! The sketches under a step's words.

use super::{Skyline, skylines};
use crate::scene::{Scene, Stage};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::{Position, Sketch};

/// Draws the sketches as one figure. What a case forces beyond `known` is drawn as supposed. `None`
/// if there are none.
pub(crate) fn sketches(
    all: &[Sketch],
    known: &Position,
    puzzle: &Skyscrapers,
    stage: &Stage,
) -> Option<Scene> {
    let skyline = |sketch: &Sketch| match sketch {
        Sketch::Order { values, open, clues } => Skyline::order(puzzle, clues, values, open),
        Sketch::Case(case) => Skyline::case(puzzle, case, known),
    };
    (!all.is_empty()).then(|| skylines(&Vec::from_iter(all.iter().map(skyline)), puzzle, stage))
}
