//! The rules that a setter can switch on. Each has a file that says what it does to a ruleset.

mod diagonals;
mod sums;

use super::Ruleset;
use super::bit_set::{BitSet, Member};
use crate::engine::{Message, msg};

macro_rules! variants {
    ($($variant:ident $name:literal $label:literal $noun:literal $apply:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Variant {
            $($variant),*
        }

        impl Variant {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its field in files, and its flag in the messages that describe a puzzle.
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

            fn apply(self, ruleset: &mut Ruleset) {
                [$($apply as fn(&mut Ruleset)),*][self as usize](ruleset);
            }
        }
    };
}

variants! {
    Diagonals "diagonals" "sky-diagonals" "out-diagonals" diagonals::apply,
    Sums "sums" "sky-sums" "out-sums" sums::apply,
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

impl Variants {
    pub(crate) fn switched(self, variant: Variant, is_on: bool) -> Self {
        if is_on { self | Self::only(variant) } else { self - Self::only(variant) }
    }

    pub(super) fn ruleset(self, size: u8, heights: u8) -> Ruleset {
        let mut ruleset = Ruleset::plain(size, heights);
        self.iter().for_each(|variant| variant.apply(&mut ruleset));
        ruleset
    }
}
