//! The reasons that rules for one line give.

use super::Places;
use crate::puzzles::skyscrapers::Values;

/// The evidence of a finding. Places count from the end that the line is read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    LastPlace {
        height: u8,
        place: usize,
    },
    TallestAtEdge,
    SeesOnlyTallest,
    /// These cells, by clues of 1, use up the line's tallest and its parks.
    SeveralOnes(Places),
    TooLittleRoom {
        in_front: usize,
    },
    JustEnoughRoom(Places),
    RisesToTallest(Places),
    Rising,
    SecondTallestAtEdge,
    /// A clue of 2 whose tallest is the last building.
    SecondTallestFirst,
    SecondTallestSecond,
    TallestAfterLowest,
    LastParkPlaces(Places),
    /// No other cells than these can be seen, and the clue needs them all.
    AllMustBeSeen(Places),
    Orders,
    TooTallTooNear {
        visible: usize,
    },
    /// The facing clues see every building between them.
    OnePeak {
        in_front: usize,
    },
    /// The line begins with `length` known cells, which read `seen` and reach `peak`.
    KnownStart {
        length: usize,
        seen: usize,
        peak: usize,
    },
    /// The tallest few are known; they read `seen`, and begin at `nearest`.
    KnownTallEnd {
        seen: usize,
        nearest: usize,
    },
    /// Only these heights can begin a rising run with the clue's sum.
    FirstOfSum(Values),
    NakedSet(Places, Values),
    HiddenSet(Places, Values),
}

impl Why {
    /// Whether it says what a cell is, and so fills a cell that it leaves one candidate. The
    /// others say what a cell is not, and leave the filling to a step of its own.
    pub(crate) fn fills(self) -> bool {
        matches!(
            self,
            Self::LastPlace { .. }
                | Self::SeesOnlyTallest
                | Self::RisesToTallest(_)
                | Self::Rising
                | Self::SecondTallestFirst
                | Self::TallestAfterLowest
                | Self::LastParkPlaces(_)
                | Self::Orders
                | Self::FirstOfSum(_)
        )
    }

    /// The candidates that matter in the cells of its evidence.
    pub(crate) fn values(self) -> Values {
        match self {
            Self::NakedSet(_, values) | Self::HiddenSet(_, values) => values,
            _ => Values::NONE,
        }
    }

    /// The cells that are its evidence, beside those that it changes.
    pub(crate) fn evidence(self) -> Places {
        match self {
            Self::SeveralOnes(places)
            | Self::JustEnoughRoom(places)
            | Self::RisesToTallest(places)
            | Self::LastParkPlaces(places)
            | Self::AllMustBeSeen(places)
            | Self::NakedSet(places, _)
            | Self::HiddenSet(places, _) => places,
            Self::KnownStart { length, .. } => Places::before(length),
            Self::KnownTallEnd { nearest: place, .. } | Self::LastPlace { place, .. } => {
                Places::only(place)
            }
            _ => Places::NONE,
        }
    }
}
