//! Paints page after page, each only where it differs from the last. The pixels are exactly those
//! of a page that is painted whole.

mod layer;
#[cfg(test)]
mod tests;
mod tiles;

use tiny_skia::Pixmap;

use super::page::ExportPage;
use super::raster::{blank, copy_onto};
use crate::scene::{Color, Pos2, Vec2};
use layer::Layer;

#[derive(Default)]
pub(super) struct Repainter {
    /// What the layers were made for.
    layout: Vec<LayerPlace>,
    /// The layer of the overlay, onto which the others are copied, and then one for each inset.
    layers: Vec<Layer>,
}

#[derive(PartialEq)]
struct LayerPlace {
    origin: Pos2,
    size: Vec2,
    scale: f32,
    background: Color,
}

impl Repainter {
    /// The page at one pixel to a point. Its overlay must keep clear of its insets.
    pub(super) fn paint(&mut self, page: ExportPage) -> &Pixmap {
        let ExportPage { background, insets, overlay } = page;
        let place = |origin, size, scale| LayerPlace { origin, size, scale, background };
        let mut layout = vec![place(Pos2::ZERO, overlay.size, 1.0)];
        layout.extend(insets.iter().map(|it| place(it.origin, it.scene.size, it.scale)));
        if self.layout != layout {
            let layer =
                |it: &LayerPlace| Layer::new(blank(it.size * it.scale, background), it.scale);
            self.layers = layout.iter().map(layer).collect();
            self.layout = layout;
        }
        let (whole, parts) = self.layers.split_first_mut().expect("the overlay has a layer");
        whole.repaint(overlay.shapes);
        for (part, inset) in parts.iter_mut().zip(insets) {
            part.repaint(inset.scene.shapes);
            copy_onto(&mut whole.pixels, &part.pixels, inset.origin);
        }
        &whole.pixels
    }
}
