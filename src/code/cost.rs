//! What a method costs, in operations that are counted.

use crate::engine::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counter {
    Pushes,
    Pops,
    Comparisons,
    Cells,
}

impl Counter {
    pub(crate) fn title(self) -> Message {
        msg!(["code-pushes", "code-pops", "code-comparisons", "code-cells"][self as usize])
    }
}

/// Each counter that a method has, with its count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts(pub(crate) Vec<(Counter, u64)>);

impl Counts {
    pub(super) fn add(&mut self, counter: Counter, more: u64) {
        self.0.iter_mut().filter(|it| it.0 == counter).for_each(|it| it.1 += more);
    }

    pub(crate) fn total(&self) -> u64 {
        self.0.iter().map(|it| it.1).sum()
    }
}

/// What Help says about a solving method: its proof, its cost, and measurements of that cost.
pub(crate) struct MethodAnalysis {
    /// Why the method is correct.
    pub(crate) proof: Message,
    /// The method's complexity in time and in memory.
    pub(crate) cost: Message,
    /// What the naive method is, and which inputs both methods were measured on.
    pub(crate) experiment: Message,
    /// What the size of an input means in the measurements.
    pub(crate) size: Message,
    /// The operation counts of the method and of the naive one, by rising size of input.
    pub(crate) measurements: Vec<Measurement>,
}

/// How much work the method and another take on one input: the naive one, or a learner's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measurement {
    pub(crate) size: usize,
    pub(crate) method: u64,
    pub(crate) other: u64,
}
