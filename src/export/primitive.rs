//! Shapes reduced to the few things that a rasteriser and PDF draw.

use tiny_skia::{Path, PathBuilder};

use crate::scene::{Bitmap, Color, Pos2, Rect, Shape, Stroke, Text, Vec2, vec2};

pub(super) enum Primitive<'a> {
    Path {
        path: Path,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    /// A path whose colour goes evenly from its top to its bottom.
    Shaded {
        path: Path,
        colors: [Color; 2],
    },
    Text(&'a Text),
    Bitmap(&'a Bitmap),
}

/// The primitive that draws `shape`, or `None` if the shape shows nothing.
pub(super) fn primitive(shape: &Shape) -> Option<Primitive<'_>> {
    let (path, fill, stroke) = match shape {
        &Shape::Rect { rect, radius, fill, stroke } => (rounded_rect(rect, radius), fill, stroke),
        &Shape::Circle { center, radius, fill, stroke } => {
            let square = Rect::from_center_size(center, Vec2::splat(2.0 * radius));
            (rounded_rect(square, radius), fill, stroke)
        }
        Shape::Polygon { points, fill } => (polyline(points, true), Some(*fill), None),
        Shape::Shaded { points, colors } => {
            return Some(Primitive::Shaded { path: polyline(points, true)?, colors: *colors });
        }
        Shape::Clip(_) => return None,
        Shape::Line { points, stroke } => (polyline(points, false), None, Some(*stroke)),
        Shape::Text(text) => {
            let shows = text.size > 0.0 && text.at.is_finite() && !text.text.is_empty();
            return shows.then_some(Primitive::Text(text));
        }
        Shape::Bitmap(bitmap) => return (bitmap.rows() > 0).then_some(Primitive::Bitmap(bitmap)),
    };
    // A stroke of no width would be drawn as a hairline.
    let stroke = stroke.filter(|stroke| stroke.width > 0.0);
    (fill.is_some() || stroke.is_some()).then_some(Primitive::Path { path: path?, fill, stroke })
}

/// The radius that a rectangle's corners have room for.
pub(super) fn corner_radius(rect: Rect, radius: f32) -> f32 {
    radius.min(rect.size().min_elem() / 2.0).max(0.0)
}

/// The number to two decimals, which is finer than any printer and keeps a file small.
pub(super) fn two_decimals(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn polyline(points: &[Pos2], closed: bool) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    rest.iter().for_each(|point| path.line_to(point.x, point.y));
    if closed {
        path.close();
    }
    path.finish()
}

fn rounded_rect(rect: Rect, radius: f32) -> Option<Path> {
    /// How far from the corner, in radii, the handles of a quarter circle lie.
    const HANDLE: f32 = 0.447_715;
    if !rect.is_positive() {
        return None;
    }
    let corners = [rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    let radius = corner_radius(rect, radius);
    if radius == 0.0 {
        return polyline(&corners, true);
    }
    let mut path = PathBuilder::new();
    path.move_to(rect.left() + radius, rect.top());
    let mut towards = vec2(radius, 0.0);
    for corner in corners {
        let away = vec2(-towards.y, towards.x);
        let [start, first] = [1.0, HANDLE].map(|share| corner - towards * share);
        let [second, end] = [HANDLE, 1.0].map(|share| corner + away * share);
        path.line_to(start.x, start.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        towards = away;
    }
    path.close();
    path.finish()
}
