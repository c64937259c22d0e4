//! Finding grids and digits in a picture. It knows no puzzle.
//!
//! `tiles` finds the closed shapes that could be cells, and `lattice` links those that repeat. A
//! lattice's `Projection` straightens the picture. There `lines` leaves only the ink, `blots` parts
//! that into marks, `network` says what each blot shows, and `glyphs` keeps the best of those that
//! overlap. `small_print` looks closer at one cell, and accounts for each of its `clumps` of ink.

mod blots;
mod bytewise;
mod clumps;
mod features;
mod glyphs;
mod hue;
mod ink_map;
mod lattice;
mod lines;
mod network;
mod photo;
mod projection;
mod small_print;
mod straightened;
mod tiles;

pub(crate) use glyphs::{Glyph, glyphs};
pub(crate) use ink_map::InkMap;
pub(crate) use lattice::{Lattice, lattices};
pub(crate) use network::{OTHER, PARK_SIGN};
pub(crate) use photo::Photo;
pub(crate) use projection::Projection;
pub(crate) use small_print::{SmallPrint, SmallType, small_print};
pub(crate) use straightened::Straightened;
