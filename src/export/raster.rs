//! Paints a page into pixels.

use tiny_skia::{
    FillRule, GradientStop, LinearGradient, Paint, Pixmap, PixmapPaint, Point, SpreadMode,
    Transform,
};

use super::page::ExportPage;
use super::primitive::{Primitive, primitive};
use super::typeface::{GlyphShape, typeset};
use crate::scene::{Bitmap, Color, Pos2, Scene, Shape, Text, Vec2};

/// Paints the page into opaque pixels, `density` of them to a point.
pub(super) fn rasterise(page: &ExportPage, density: f32) -> Pixmap {
    let mut pixmap = blank(page.size() * density, page.background);
    for inset in &page.insets {
        // An inset has its own pixmap, so that it is cut off at its edges and its lines stay crisp.
        let scale = inset.scale * density;
        let mut part = blank(inset.scene.size * scale, page.background);
        paint(&mut part, &inset.scene, Transform::from_scale(scale, scale));
        copy_onto(&mut pixmap, &part, inset.origin * density);
    }
    paint(&mut pixmap, &page.overlay, Transform::from_scale(density, density));
    pixmap
}

/// The scene's pixels as red, green, blue and alpha, `density` of them to a point, with how many
/// there are across and down.
#[cfg(feature = "gui")]
pub(crate) fn pixels_of(scene: &Scene, background: Color, density: f32) -> (Vec<u8>, [usize; 2]) {
    let mut pixmap = blank(scene.size * density, background);
    paint(&mut pixmap, scene, Transform::from_scale(density, density));
    let size = [pixmap.width(), pixmap.height()].map(|side| side as usize);
    (pixmap.take(), size)
}

pub(super) fn blank(size: Vec2, Color([red, green, blue, _]): Color) -> Pixmap {
    let side = |length: f32| (length.round() as u32).clamp(1, u16::MAX.into());
    let mut pixmap = Pixmap::new(side(size.x), side(size.y)).expect("the sides are in range");
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    pixmap
}

/// Puts an opaque `part` on the pixmap, with its top left at the pixel nearest to `corner`.
pub(super) fn copy_onto(pixmap: &mut Pixmap, part: &Pixmap, corner: Pos2) {
    let [width, part_width] = [pixmap.width(), part.width()].map(|it| it as usize);
    let [left, top] = [corner.x, corner.y].map(|it| it.round() as usize);
    let lines = pixmap.pixels_mut().chunks_mut(width).skip(top);
    for (to, from) in lines.zip(part.pixels().chunks(part_width)) {
        let to = &mut to[left.min(width)..(left + part_width).min(width)];
        to.copy_from_slice(&from[..to.len()]);
    }
}

fn paint(pixmap: &mut Pixmap, scene: &Scene, transform: Transform) {
    scene.shapes.iter().for_each(|shape| paint_shape(pixmap, shape, transform));
}

pub(super) fn paint_shape(pixmap: &mut Pixmap, shape: &Shape, transform: Transform) {
    match primitive(shape) {
        Some(Primitive::Path { path, fill, stroke }) => {
            if let Some(fill) = fill {
                pixmap.fill_path(&path, &solid(fill), FillRule::Winding, transform, None);
            }
            if let Some(stroke) = stroke {
                let pen = tiny_skia::Stroke { width: stroke.width, ..Default::default() };
                pixmap.stroke_path(&path, &solid(stroke.color), &pen, transform, None);
            }
        }
        Some(Primitive::Shaded { path, colors }) => {
            let paint = shading(path.bounds(), colors);
            pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
        Some(Primitive::Text(text)) => letter(pixmap, &glyph_shapes(text), text.color, transform),
        Some(Primitive::Bitmap(bitmap)) => stretch(pixmap, bitmap, transform),
        None => {}
    }
}

fn solid(Color([red, green, blue, alpha]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn shading(bounds: tiny_skia::Rect, colors: [Color; 2]) -> Paint<'static> {
    let stop = |at: f32, Color([red, green, blue, alpha]): Color| {
        GradientStop::new(at, tiny_skia::Color::from_rgba8(red, green, blue, alpha))
    };
    let [top, bottom] = [bounds.top(), bounds.bottom()].map(|y| Point::from_xy(0.0, y));
    let stops = vec![stop(0.0, colors[0]), stop(1.0, colors[1])];
    let shader = LinearGradient::new(top, bottom, stops, SpreadMode::Pad, Transform::identity());
    shader.map_or(solid(colors[0]), |shader| Paint { shader, ..Paint::default() })
}

fn stretch(pixmap: &mut Pixmap, bitmap: &Bitmap, transform: Transform) {
    let columns = bitmap.columns as u32;
    let rows = bitmap.rows() as u32;
    let rect = bitmap.rect;
    let Some(mut source) = Pixmap::new(columns, rows) else { return };
    for (pixel, &Color([r, g, b, a])) in source.pixels_mut().iter_mut().zip(&bitmap.pixels) {
        *pixel = tiny_skia::ColorU8::from_rgba(r, g, b, a).premultiply();
    }
    let transform = transform
        .pre_translate(rect.left(), rect.top())
        .pre_scale(rect.width() / columns as f32, rect.height() / rows as f32);
    pixmap.draw_pixmap(0, 0, source.as_ref(), &PixmapPaint::default(), transform, None);
}

pub(super) fn glyph_shapes(text: &Text) -> Vec<GlyphShape> {
    let (shaped, start) = typeset(text);
    shaped.glyphs.iter().filter_map(|glyph| glyph.shape(start, text.size)).collect()
}

pub(super) fn letter(pixmap: &mut Pixmap, glyphs: &[GlyphShape], ink: Color, transform: Transform) {
    for glyph in glyphs {
        match glyph {
            GlyphShape::Outline(path) => {
                pixmap.fill_path(path, &solid(ink), FillRule::Winding, transform, None)
            }
            GlyphShape::Picture(bitmap) => stretch(pixmap, bitmap, transform),
        }
    }
}
