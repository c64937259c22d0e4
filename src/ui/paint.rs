//! A scene on the screen.

use egui::epaint::{Mesh, PathShape, Tessellator};
use egui::{Color32, ColorImage, Painter, Rect, StrokeKind, TextureOptions, Ui, Vec2, pos2};

use super::theme;
use crate::scene::{Bitmap, Color, Scene, Shape, Stroke, Text, Weight, shade_at};

/// Paints the scene with its corner at that of `rect`, and nothing outside it.
pub(crate) fn paint(ui: &Ui, rect: Rect, scene: &Scene) {
    let (mut painter, offset) = (ui.painter_at(rect), rect.min.to_vec2());
    let whole = painter.clip_rect();
    let moved = |points: &[egui::Pos2]| points.iter().map(|&point| point + offset).collect();
    let mut bitmaps = 0;
    for shape in &scene.shapes {
        match *shape {
            Shape::Rect { rect, radius, fill, stroke } => {
                let fill = fill.map(Color32::from).unwrap_or_default();
                painter.rect(rect.translate(offset), radius, fill, pen(stroke), StrokeKind::Middle);
            }
            Shape::Circle { center, radius, fill, stroke } => {
                let fill = fill.map(Color32::from).unwrap_or_default();
                // egui strokes a circle on its outside.
                let radius = radius - pen(stroke).width / 2.0;
                painter.circle(center + offset, radius, fill, pen(stroke));
            }
            Shape::Polygon { ref points, fill } => {
                painter.add(egui::Shape::convex_polygon(moved(points), fill, egui::Stroke::NONE));
            }
            Shape::Shaded { ref points, colors } => paint_shaded(&painter, moved(points), colors),
            Shape::Clip(cut) => painter.set_clip_rect(cut.translate(offset).intersect(whole)),
            Shape::Line { ref points, stroke } => {
                painter.line(moved(points), pen(Some(stroke)));
            }
            Shape::Text(ref text) => paint_text(&painter, text, offset),
            Shape::Bitmap(ref bitmap) => {
                bitmaps += 1;
                paint_bitmap(&painter, ui.scope_id().with(bitmaps), bitmap, offset);
            }
        }
    }
}

fn pen(stroke: Option<Stroke>) -> egui::Stroke {
    stroke.map_or(egui::Stroke::NONE, |stroke| egui::Stroke::new(stroke.width, stroke.color))
}

fn paint_shaded(painter: &Painter, points: Vec<egui::Pos2>, colors: [Color; 2]) {
    let (mut mesh, shape) =
        (Mesh::default(), PathShape::convex_polygon(points, Color32::WHITE, egui::Stroke::NONE));
    Tessellator::new(painter.pixels_per_point(), Default::default(), [1, 1], Vec::new())
        .tessellate_path(&shape, &mut mesh);
    // The tessellator has smoothed the edge with clear corners, which stay clear.
    for corner in mesh.vertices.iter_mut().filter(|it| it.color.a() > 0) {
        corner.color = shade_at(&shape.points, colors, corner.pos.y).into();
    }
    painter.add(mesh);
}

fn paint_text(painter: &Painter, text: &Text, offset: Vec2) {
    // Whole sizes only, or every frame of a zoom would fill the font atlas anew.
    let size = text.size.round().clamp(1.0, 256.0);
    let font = theme::font(size, text.weight);
    let galley = painter.layout_no_wrap(text.text.clone(), font, text.color.into());
    let first_glyph = galley.rows.first().and_then(|row| row.glyphs.first());
    let baseline = first_glyph.map_or(size, |glyph| glyph.pos.y);
    let left = text.at.x - galley.size().x * text.align.to_factor();
    let top = text.at.y + size * Weight::CAP_HEIGHT / 2.0 - baseline;
    painter.galley(pos2(left, top) + offset, galley, text.color.into());
}

fn paint_bitmap(painter: &Painter, id: egui::Id, bitmap: &Bitmap, offset: Vec2) {
    if bitmap.pixels.is_empty() {
        return;
    }
    let size = [bitmap.columns, bitmap.pixels.len() / bitmap.columns];
    let image = ColorImage::new(size, bitmap.pixels.iter().map(|&pixel| pixel.into()).collect());
    let texture = painter.ctx().load_texture_cached("board", id, image, TextureOptions::NEAREST);
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    painter.image(texture.id(), bitmap.rect.translate(offset), whole, Color32::WHITE);
}
