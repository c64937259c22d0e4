//! The sketches under a step's words.

use super::{Skyline, skylines};
use crate::scene::{Scene, Stage};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::Sketch;

/// Draws the sketches as one figure. `None` if there are none.
pub(crate) fn sketches(all: &[Sketch], puzzle: &Skyscrapers, stage: &Stage) -> Option<Scene> {
    let skyline = |sketch: &Sketch| match sketch {
        Sketch::Order { values, open, clues } => Skyline::order(puzzle, clues, values, open),
        Sketch::Case { house, cells, stressed, clue, caption } => {
            Skyline::case(puzzle, *house, *clue, [cells, stressed], caption.clone())
        }
    };
    (!all.is_empty()).then(|| skylines(&Vec::from_iter(all.iter().map(skyline)), puzzle, stage))
}
