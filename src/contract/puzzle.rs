//! What a kind of puzzle brings to the shell, the command line and export.

use super::{Printable, Report};
use crate::code::MethodAnalysis;
use crate::engine::{Control, Message, PlayerSheet, Problem, Progress, Stopped};
use crate::scene::{Illustrated, Scene, Stage, Vec2};

/// What a kind is called.
pub(crate) struct KindNames {
    /// The name in JSON, and of the kind's folder of bundled puzzles.
    pub(crate) name: &'static str,
    /// The catalogue entry of its title.
    pub(crate) title: &'static str,
}

/// Something that a puzzle can have and a format can lack, by the catalogue entry of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Feature(pub(crate) &'static str);

/// One way to solve a puzzle.
pub(crate) struct Method {
    /// The value of `--method`.
    pub(crate) name: &'static str,
    /// The catalogue entry of its short label.
    pub(crate) label: &'static str,
    /// Makes the method's page of Help, if it has one. That takes measurements, so call it once.
    pub(crate) analysis: Option<fn() -> MethodAnalysis>,
}

/// How much a puzzle looks like one that somebody set, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Soundness {
    NoSolution,
    Unknown,
    Solvable,
    OneSolution,
}

pub(crate) trait Puzzle: Printable + std::any::Any + Send + Sync {
    fn names() -> KindNames
    where
        Self: Sized;

    /// The answer that `solve` prints; with `analyse`, also what helps a setter, where the kind has any.
    fn report(&self, analyse: bool, control: &Control) -> Box<dyn Report>;

    /// What a fixed amount of search shows, where a puzzle of its kind can lack a solution.
    fn soundness(&self) -> Option<Soundness> {
        None
    }

    /// What a format must hold to write it. A refusal names the first that is lacking.
    fn features(&self) -> Vec<Feature> {
        Vec::new()
    }

    /// The ways to solve it, the default first.
    fn methods(&self) -> &'static [Method];

    /// The index of the method that this very puzzle is the example of, and opens with in the
    /// window.
    fn own_method(&self) -> Option<usize> {
        None
    }

    /// Solves it by the method at this index of [`Puzzle::methods`].
    fn trace(&self, method: usize, control: &Control) -> Result<Box<dyn Illustrated>, Stopped>;

    /// The puzzle as it is set, with nothing solved.
    fn scene(&self, stage: &Stage) -> Scene;

    /// A small picture of it, sky and all, that shows how far the player has come.
    fn thumbnail(&self, _progress: &Progress, stage: &Stage) -> Scene {
        self.scene(stage)
    }

    /// The size in points at which an exported picture of it reads well.
    fn picture_size(&self) -> Vec2;

    /// Its size alone, such as "5×5".
    fn dimensions(&self) -> Message;

    /// Its size and rules in a line, such as "5×5 · one park in each line".
    fn summary(&self) -> Message;

    /// The rules as they apply to it, for Help and for paper.
    fn rules(&self) -> Message;

    /// How many slots a player's sheet for it has.
    fn slots(&self) -> usize;

    /// How many places the player has filled on this sheet, and of how many, if that tells how far
    /// they have come.
    fn filled(&self, _sheet: &PlayerSheet) -> Option<[usize; 2]> {
        None
    }

    /// How many of the entries on `sheet` were not on `earlier`.
    fn entries_since(&self, earlier: &PlayerSheet, sheet: &PlayerSheet) -> usize {
        sheet.written(0..usize::MAX).filter(|&(slot, value)| earlier.get(slot) != value).count()
    }

    /// Whether this sheet solves it. `None` for a kind that is won only by asking for a check.
    fn is_won_by(&self, _sheet: &PlayerSheet) -> Option<bool> {
        None
    }

    /// The title of the grade with this name, if its kind has grades.
    fn grade_title(&self, _name: &str) -> Option<Message> {
        None
    }

    /// The place of the grade with this name among its kind's grades, from the easiest.
    fn grade_rank(&self, _name: &str) -> Option<usize> {
        None
    }

    /// The name of its grade, if it has one.
    fn grade(&self, _control: &Control) -> Result<Option<&'static str>, Stopped> {
        Ok(None)
    }

    /// The size by which a player's times are compared, if its kind is played against the clock.
    fn size_class(&self) -> Option<String> {
        None
    }

    /// A new puzzle of its size, rules and grade.
    fn another(&self, seed: u64, control: &Control) -> Result<Self, Problem>
    where
        Self: Sized;
}

/// A kind whose size can be changed and changed back with nothing lost.
pub(crate) trait Resizable: Sized {
    /// The puzzle at the size of `frame`, without what does not fit.
    fn resized_like(&self, frame: &Self) -> Self;

    /// Brings back what a smaller size cut off. When a 6×6 (`earlier`) became a 4×4 (`self`) and
    /// now becomes a 5×5 (`resized`), the result has the fifth row and column of the 6×6.
    fn regaining(&self, resized: Self, earlier: &Self) -> Self;

    /// For a kind whose edits can change its size, as adding an asteroid does. `earlier` is a
    /// larger size that is set aside. Returns it with its cut-off part moved to follow `edited`.
    fn following_edit(&self, _edited: &Self, _earlier: &Self) -> Option<Self> {
        None
    }
}
