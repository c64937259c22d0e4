//! Scenes and paragraphs placed on one surface: what every writer takes.

use super::prose::Paragraph;
use super::raster::rasterise;
use crate::scene::{Align, Color, Pos2, Rect, Scene, Vec2, vec2};

pub(crate) struct ExportPage {
    pub(super) background: Color,
    pub(super) insets: Vec<Inset>,
    /// The page's own text and lines, drawn over the insets. It has the page's size.
    pub(super) overlay: Scene,
}

/// A scene that is scaled, moved, and cut off at its own edges as it is on screen.
pub(super) struct Inset {
    pub(super) scene: Scene,
    pub(super) origin: Pos2,
    pub(super) scale: f32,
}

impl ExportPage {
    pub(super) fn new(size: Vec2, background: Color) -> Self {
        Self { background, insets: Vec::new(), overlay: Scene::new(size) }
    }

    pub(crate) fn size(&self) -> Vec2 {
        self.overlay.size
    }

    /// Puts the scene at the top of the frame, centred, and no more than life size.
    /// Returns the room that it takes.
    pub(super) fn place(&mut self, scene: Scene, frame: Rect) -> Rect {
        let scale = scale_to_fit(scene.size, frame.size());
        let size = scene.size * scale;
        let origin = frame.center_top() - vec2(size.x / 2.0, 0.0);
        self.insets.push(Inset { scene, origin, scale });
        Rect::from_min_size(origin, size)
    }

    /// The page as opaque RGBA bytes at `density` pixels to a point, and its width in pixels.
    pub(crate) fn pixels(&self, density: f32) -> (Vec<u8>, usize) {
        let pixmap = rasterise(self, density);
        let width = pixmap.width() as usize;
        (pixmap.take(), width)
    }

    /// Writes the paragraphs one under another, and returns where they end.
    pub(super) fn write(&mut self, paragraphs: &[Paragraph], mut top: Pos2, align: Align) -> f32 {
        for paragraph in paragraphs {
            paragraph.write(&mut self.overlay, top, align);
            top.y += paragraph.height();
        }
        top.y
    }
}

pub(super) fn scale_to_fit(size: Vec2, room: Vec2) -> f32 {
    (room / size.max(Vec2::splat(1.0))).min_elem().clamp(0.001, 1.0)
}
