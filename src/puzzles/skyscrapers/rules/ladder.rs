//! The rules by name, and the grades that they earn.

use serde::{Deserialize, Serialize};

use crate::engine::{Message, msg};

/// How hard a puzzle is: the grade of the hardest rule that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// The beginner's moves are enough.
    Easy,
    /// Needs the bounds that a clue sets on heights.
    Medium,
    /// Needs sets, crossing lines, or every order of a line.
    Hard,
    /// Needs fish or chains.
    Expert,
    /// Needs assumptions.
    Master,
}

impl Grade {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The name on the command line and in JSON, such as `easy`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master"][self as usize]
    }

    /// The name for people, in lower case.
    pub fn title(self) -> Message {
        let ids = ["grade-easy", "grade-medium", "grade-hard", "grade-expert", "grade-master"];
        msg!(ids[self as usize])
    }
}

macro_rules! rules {
    ($($rule:ident $name:literal $grade:ident $title:literal $help:literal,)*) => {
        /// A kind of step.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum Rule {
            $($rule),*
        }

        impl Rule {
            /// The simplest first.
            pub(crate) const ALL: [Self; 18] = [$(Self::$rule),*];

            /// The stable name that `explain --json` gives.
            pub(crate) fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub(crate) fn grade(self) -> Grade {
                [$(Grade::$grade),*][self as usize]
            }

            pub(crate) fn title(self) -> Message {
                msg!([$($title),*][self as usize])
            }

            /// A short paragraph for the rule's page in Help.
            pub(crate) fn help(self) -> Message {
                msg!([$($help),*][self as usize])
            }
        }
    };
}

rules! {
    CountParks "count-parks" Easy "rule-count-parks" "rule-count-parks-help",
    Single "single" Easy "rule-single" "rule-single-help",
    LastPlace "last-place" Easy "rule-last-place" "rule-last-place-help",
    Edge "edge" Easy "rule-edge" "rule-edge-help",
    Room "room" Easy "rule-room" "rule-room-help",
    Rising "rising" Easy "rule-rising" "rule-rising-help",
    SecondTallest "second-tallest" Easy "rule-second-tallest" "rule-second-tallest-help",
    FindPark "find-park" Easy "rule-find-park" "rule-find-park-help",
    Order "order" Easy "rule-order" "rule-order-help",
    TickOff "tick-off" Easy "rule-tick-off" "rule-tick-off-help",
    ClueBound "clue-bound" Medium "rule-clue-bound" "rule-clue-bound-help",
    Set "set" Hard "rule-set" "rule-set-help",
    Crossing "crossing" Hard "rule-crossing" "rule-crossing-help",
    Line "line" Hard "rule-line" "rule-line-help",
    Fish "fish" Expert "rule-fish" "rule-fish-help",
    Chain "chain" Expert "rule-chain" "rule-chain-help",
    WhatIf "what-if" Master "rule-what-if" "rule-what-if-help",
    Search "search" Master "rule-search" "rule-search-help",
}
