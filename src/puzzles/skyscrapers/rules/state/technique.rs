//! The form of a row in the table of techniques, and the rows that apply to one puzzle.

use super::{Deduction, Effect, Grade, Impossible, LineFinder, Position, Rule};
use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Candidate, Cell, House, Ruleset, Solution, ones};

/// One way to apply a rule. With fewer candidates it, or the rules of its grade, must find no
/// less: then a grade does not depend on the order of the steps.
pub(crate) struct Technique {
    pub(crate) rule: &'static Rule,
    pub(crate) applies: fn(&Ruleset) -> bool,
    pub(crate) finder: Finder,
}

type Tried<T> = Result<T, Stopped>;

/// What a technique looks at, which says when it is run.
pub(crate) enum Finder {
    /// A remark before the first step.
    Opening(fn() -> Deduction),
    /// A remark on a house that a step has changed.
    Afterwards(fn(House, &Position) -> Option<Deduction>),
    /// A cell with one candidate left.
    Cell(fn(Cell, &Position) -> Option<Deduction>),
    Line(LineFinder),
    /// One house, by an argument that takes a search of its own.
    Argued {
        find: fn(House, &Position) -> Vec<Offer>,
        /// Whether a proof turns to this technique only when the others are stuck in every house.
        is_slow: bool,
        /// The finder for grading, which strikes all that the technique could, with no argument.
        grading: LineFinder,
        /// The step that strikes this very candidate, however long its argument.
        against: fn(Candidate, &Position) -> Option<Deduction>,
        /// The step with just this effect, if a short argument in the house proves it.
        proving: fn(&Effect, House, &Position) -> Option<Deduction>,
    },
    /// A pattern across several houses. Of the patterns of one grade, the one that uses the fewest
    /// houses makes the step.
    Pattern {
        /// Finds the best pattern. If a candidate is given, the pattern must strike it.
        find: fn(&Position, Option<Candidate>) -> Option<Deduction>,
        /// Lists what every instance of the pattern strikes, where that is quicker than finding the
        /// best instance.
        strikes: Option<fn(&Position) -> Vec<Candidate>>,
    },
    /// An assumption, followed by the ladder's techniques for a line.
    Trial {
        find: fn(&Position, Ladder, &Control) -> Tried<Option<Deduction>>,
        against: fn(Candidate, &Position, Ladder, &Control) -> Tried<Option<Deduction>>,
        /// Strikes what fails, with no reasons kept, and says whether anything did.
        strike_all: fn(&mut Position, Ladder, &Control) -> Tried<Result<bool, Impossible>>,
    },
    /// The last resort, and the only one that sees the solution.
    Solution(fn(&Position, &Solution) -> Option<Deduction>),
}

/// A step that a technique has in one house. It may be a contradiction.
#[derive(Clone)]
pub(crate) struct Offer {
    /// The offer's rank among one technique's offers: the lowest is the easiest to follow or the
    /// most useful.
    pub(crate) effort: u64,
    pub(crate) deduction: Deduction,
}

/// The techniques that apply under one ruleset, in the order in which they are tried.
#[derive(Clone, Copy)]
pub(crate) struct Ladder {
    table: &'static [Technique],
    /// A bit for each row of the table, set if that technique applies.
    applying: u64,
}

impl Technique {
    pub(crate) const fn new(rule: &'static Rule, finder: Finder) -> Self {
        Self { rule, applies: |_| true, finder }
    }

    pub(crate) const fn only_if(self, applies: fn(&Ruleset) -> bool) -> Self {
        Self { applies, ..self }
    }
}

impl Ladder {
    pub(crate) fn new(table: &'static [Technique], ruleset: &Ruleset) -> Self {
        assert!(table.len() <= u64::BITS as usize);
        let bit =
            |(row, technique): (usize, &Technique)| u64::from((technique.applies)(ruleset)) << row;
        Self { table, applying: table.iter().enumerate().map(bit).sum() }
    }

    /// The ladder without the techniques above the grade `limit`.
    pub(crate) fn up_to(self, limit: Grade) -> Self {
        let rows = self.table.partition_point(|technique| technique.rule.grade <= limit);
        Self { applying: self.applying & !u64::MAX.checked_shl(rows as u32).unwrap_or(0), ..self }
    }

    pub(crate) fn techniques(self) -> impl Iterator<Item = &'static Technique> {
        ones(self.applying).map(move |row| &self.table[row])
    }

    /// The techniques that find steps by the rule of this name.
    pub(crate) fn techniques_of(self, rule: &str) -> impl Iterator<Item = &'static Technique> {
        self.techniques().filter(move |technique| technique.rule.name == rule)
    }

    /// The techniques for one line, each with its rule.
    pub(crate) fn line_finders(self) -> impl Iterator<Item = (&'static Rule, &'static LineFinder)> {
        self.techniques().filter_map(|technique| match &technique.finder {
            Finder::Line(finder) | Finder::Argued { grading: finder, .. } => {
                Some((technique.rule, finder))
            }
            _ => None,
        })
    }
}
