//! The setter's assistant: what a draft lacks, what it can spare and what contradicts.

mod complete;
mod conflict;
mod forced;
mod spare;
#[cfg(test)]
mod tests;

use super::{Grid, Piece, Skyscrapers, Solution, Verdict};
use crate::engine::{Control, Stopped};
pub(crate) use complete::make_unique;
pub(crate) use conflict::conflict;
pub(crate) use forced::forced;
pub(crate) use spare::{is_spare, strip};

/// A verdict, with what helps a setter to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Analysis {
    /// Any one of `spare` can go, though perhaps not two together.
    Unique { solution: Solution, spare: Vec<Piece> },
    /// `forced` has the cells on which all solutions agree.
    Multiple { solutions: [Solution; 2], forced: Grid<Option<u8>> },
    /// No member of `conflict` is spare. It is empty if the rules alone have no grid.
    None { conflict: Vec<Piece> },
}

impl Analysis {
    pub(crate) fn verdict(&self) -> Verdict {
        match self.clone() {
            Self::Unique { solution, .. } => Verdict::Unique(solution),
            Self::Multiple { solutions: [first, second], .. } => Verdict::Multiple(first, second),
            Self::None { .. } => Verdict::None,
        }
    }
}

pub(crate) fn analyse(puzzle: &Skyscrapers, control: &Control) -> Result<Analysis, Stopped> {
    Ok(match puzzle.solve(control)? {
        Verdict::None => Analysis::None { conflict: conflict(puzzle, control)? },
        Verdict::Unique(solution) => {
            Analysis::Unique { spare: spare::spare(puzzle, &solution, control)?, solution }
        }
        Verdict::Multiple(first, second) => {
            let solutions = [first, second];
            Analysis::Multiple { forced: forced(puzzle, &solutions, control)?, solutions }
        }
    })
}
