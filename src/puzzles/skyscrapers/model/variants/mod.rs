//! The rules that a setter can add. Each has a file that says what it is in a ruleset.

mod diagonals;
mod inequalities;
mod parity;
mod regions;
mod sums;

use super::Ruleset;
use super::bit_set::{BitSet, Member};
use crate::engine::{Message, msg};
pub(crate) use inequalities::Inequality;
pub(crate) use parity::Parity;
pub(crate) use regions::Regions;

macro_rules! variants {
    ($($(#[$doc:meta])* $variant:ident $name:literal $label:literal $noun:literal $module:ident,)*) => {
        /// A rule that a puzzle can have beyond those of rows, columns and clues.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $variant),*
        }

        impl Variant {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its flag on the command line, and in the messages that describe a puzzle.
            pub(crate) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The label of its check box.
            pub(crate) fn label(self) -> Message {
                msg!([$($label),*][self as usize])
            }

            /// The catalogue entry that names it when a format cannot hold it.
            pub(crate) const fn noun(self) -> &'static str {
                [$($noun),*][self as usize]
            }

            pub(crate) fn is_in(self, ruleset: &Ruleset) -> bool {
                [$($module::is_in as fn(&Ruleset) -> bool),*][self as usize](ruleset)
            }

            /// Switches it on or off. Marks and signs come one by one, so they can only be taken away.
            pub(super) fn switch(self, ruleset: &mut Ruleset, is_on: bool) {
                [$($module::switch as fn(&mut Ruleset, bool)),*][self as usize](ruleset, is_on);
            }
        }
    };
}

// A row has the variant, its flag, the message of its check box, the message that names it in a
// refusal, and its module.
variants! {
    /// Both main diagonals also hold every height once.
    Diagonals "diagonals" "sky-diagonals" "out-diagonals" diagonals,
    /// A clue is the sum of the visible heights, not their count.
    Sums "sums" "sky-sums" "out-sums" sums,
    /// The grid is cut into regions, each of which also holds every height once.
    Regions "regions" "sky-regions" "out-regions" regions,
    /// Some cells are marked as odd or even.
    Parity "odd-even" "sky-parity" "out-parity" parity,
    /// Signs between some neighbouring cells say which is lower.
    Signs "inequalities" "sky-inequalities" "out-inequalities" inequalities,
}

pub(crate) type Variants = BitSet<Variant>;

impl Member for Variant {
    type Word = u32;

    fn bit(self) -> usize {
        self as usize
    }

    fn at_bit(bit: usize) -> Self {
        Self::ALL[bit]
    }
}

impl Variant {
    /// The set of this variant alone if `is_on`, and else the empty set.
    pub(crate) fn when(self, is_on: bool) -> Variants {
        Variants::NONE.switched(self, is_on)
    }
}

impl Variants {
    /// Those that are switched on whole: all but marks and signs, which come one by one.
    #[cfg(any(test, feature = "gui"))]
    pub(crate) fn switches() -> Self {
        let is_stated = |it: &Variant| matches!(it, Variant::Parity | Variant::Signs);
        Variant::ALL.iter().copied().filter(|it| !is_stated(it)).collect()
    }

    pub(crate) fn switched(self, variant: Variant, is_on: bool) -> Self {
        if is_on { self | Self::only(variant) } else { self - Self::only(variant) }
    }
}
