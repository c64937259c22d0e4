//! Scenes laid out on pages, and pages written as SVG, PNG, GIF or PDF.

mod film;
mod flow;
mod gif;
mod legibility;
mod maker;
mod page;
mod pdf;
mod picture;
mod png;
mod primitive;
mod prose;
mod raster;
mod repaint;
mod svg;
#[cfg(test)]
mod tests;
mod typeface;

pub(crate) use film::film;
pub(crate) use flow::{Flow, stacked};
pub(crate) use legibility::too_large_for_paper;
pub(crate) use maker::own_export_extension;
pub(crate) use page::ExportPage;
pub(crate) use pdf::{Paper, Pdf};
pub(crate) use picture::picture;
pub(crate) use png::png;
pub(crate) use prose::ProseStyle;
#[cfg(feature = "gui")]
pub(crate) use raster::pixels_of;
pub(crate) use svg::svg;
pub(crate) use typeface::unprintable;

use crate::engine::{Problem, Stopped, msg};

/// The metadata of an exported file. Any field may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Credits<'a> {
    pub(crate) title: &'a str,
    pub(crate) author: &'a str,
    pub(crate) notes: &'a str,
}

pub(crate) fn cancelled(_: Stopped) -> Problem {
    msg!("export-cancelled").into()
}

/// The error for an encoder that refused its input.
fn encoder_failed(cause: impl ToString) -> Problem {
    msg!("export-failed", cause = cause.to_string()).into()
}
