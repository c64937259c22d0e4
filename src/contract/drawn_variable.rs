//! A variable of a learner's program, as a kind recognises it, compares it and draws it.

use crate::engine::Message;
use crate::scene::{Scene, Stage};

pub(crate) struct DrawnVariable {
    /// How the program writes it, such as `stack`, or `past + ahead` for two lists that make one.
    pub(crate) name: String,
    pub(crate) role: DataRole,
    /// The first step at which it has a value.
    pub(crate) first_step: usize,
    pub(crate) comparison: Comparison,
    pub(crate) scene: StepScene,
}

/// Draws the variable as it is after so many steps.
pub(crate) type StepScene = Box<dyn Fn(usize, &Stage) -> Scene + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DataRole {
    Stack,
    /// The input itself, from which the program takes what explodes.
    Row,
    Counts,
    Board,
}

impl DataRole {
    /// Its name in JSON and in the catalogue.
    pub(crate) fn name(self) -> &'static str {
        ["stack", "row", "counts", "board"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Comparison {
    /// It holds what the method's does, as far as the run goes.
    Agrees,
    /// It goes wrong, and the program's wrong answer comes from it.
    Differs(Difference),
    /// The program uses it in a way that cannot be held against the method.
    Unmatched,
}

/// Where a variable first goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Difference {
    pub(crate) step: usize,
    /// What has happened, in a few words.
    pub(crate) title: Message,
    pub(crate) sentence: Message,
    /// Whether the step only leaves something undone, rather than doing wrong.
    pub(crate) is_omission: bool,
}

impl Comparison {
    pub(crate) fn difference(&self) -> Option<&Difference> {
        if let Self::Differs(difference) = self { Some(difference) } else { None }
    }
}
