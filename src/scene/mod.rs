//! Pictures as lists of shapes. The window paints them and the exporters write them.

mod camera;
mod color;
mod font;
mod guess_marks;
mod icon;
mod illustrated;
#[cfg(test)]
mod inspect;
mod marks;
mod palette;
mod print_room;
mod qr;
mod shape;
mod sky;

pub(crate) use camera::{Camera, Framing, Lens};
pub(crate) use color::Color;
pub(crate) use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};
pub(crate) use font::Weight;
pub(crate) use icon::Icon;
pub(crate) use illustrated::{Illustrated, Paragraph, Stage};
#[cfg(test)]
pub(crate) use inspect::assert_run_is_legible;
pub(crate) use marks::CursorFrame;
pub(crate) use palette::{Meaning, Palette};
pub(crate) use print_room::PrintRoom;
pub(crate) use qr::QrCode;

pub(crate) use shape::{Bitmap, Scene, Shape, Stroke, Text, shade_at};
