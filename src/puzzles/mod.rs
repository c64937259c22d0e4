//! The kinds of puzzle, and the one list of them.

pub mod asteroids;
pub mod gravity_bomb;
mod import;
mod puzzle;
pub mod skyscrapers;
#[cfg(feature = "gui")]
pub(crate) mod view;

use serde::{Deserialize, Serialize};

use crate::engine::{Message, msg};
use asteroids::Asteroids;
use gravity_bomb::GravityBomb;
pub(crate) use import::Import;
pub(crate) use puzzle::{Method, Puzzle};
use skyscrapers::Skyscrapers;

/// A puzzle of any kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A Skyscrapers grid.
    Skyscrapers(Skyscrapers),
    /// A Gravity Bomb board.
    GravityBomb(GravityBomb),
    /// A row of asteroids.
    Asteroids(Asteroids),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Kind {
    Skyscrapers,
    GravityBomb,
    Asteroids,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Skyscrapers, Self::GravityBomb, Self::Asteroids];

    /// The name in JSON, and of the kind's folder in `puzzles/`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Skyscrapers => "skyscrapers",
            Self::GravityBomb => "gravity-bomb",
            Self::Asteroids => "asteroids",
        }
    }

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Skyscrapers => msg!("kind-skyscrapers"),
            Self::GravityBomb => msg!("kind-gravity-bomb"),
            Self::Asteroids => msg!("kind-asteroids"),
        }
    }
}

impl AnyPuzzle {
    pub(crate) fn kind(&self) -> Kind {
        match self {
            Self::Skyscrapers(_) => Kind::Skyscrapers,
            Self::GravityBomb(_) => Kind::GravityBomb,
            Self::Asteroids(_) => Kind::Asteroids,
        }
    }

    /// What the shell, the command line and export can ask of any kind.
    pub(crate) fn shared(&self) -> &dyn Puzzle {
        match self {
            Self::Skyscrapers(puzzle) => puzzle,
            Self::GravityBomb(puzzle) => puzzle,
            Self::Asteroids(puzzle) => puzzle,
        }
    }
}

macro_rules! any_puzzle_from {
    ($($kind:ident),*) => {$(
        impl From<$kind> for AnyPuzzle {
            fn from(puzzle: $kind) -> Self {
                Self::$kind(puzzle)
            }
        }
    )*};
}
any_puzzle_from!(Skyscrapers, GravityBomb, Asteroids);
