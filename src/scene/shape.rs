//! The few shapes that every painter and exporter knows.

use super::{Align, Color, Pos2, Rect, Vec2, Weight};

/// Shapes from back to front, on a background that the painter supplies.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Scene {
    pub(crate) size: Vec2,
    pub(crate) shapes: Vec<Shape>,
    /// The least scale at which all of the puzzle can be made out on paper; 0 where any will do.
    pub(crate) least_scale: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle with rounded corners. As in every shape, its stroke is centred on the outline.
    Rect {
        rect: Rect,
        radius: f32,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    Circle {
        center: Pos2,
        radius: f32,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    /// A filled polygon, which must be convex.
    Polygon {
        points: Vec<Pos2>,
        fill: Color,
    },
    /// A convex polygon whose colour goes evenly from its top to its bottom.
    Shaded {
        points: Vec<Pos2>,
        colors: [Color; 2],
    },
    Line {
        points: Vec<Pos2>,
        stroke: Stroke,
    },
    Text(Text),
    Bitmap(Bitmap),
    /// On screen, cuts the later shapes to this rectangle. An export holds the whole board, and
    /// needs no cut.
    Clip(Rect),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) width: f32,
    pub(crate) color: Color,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub(crate) text: String,
    /// The text's start, middle or end, as `align` says, at half the height of a digit.
    pub(crate) at: Pos2,
    pub(crate) align: Align,
    /// The em size, in points.
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) color: Color,
}

/// Pixels stretched over a rectangle with no smoothing, for boards too fine for shapes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bitmap {
    pub(crate) rect: Rect,
    pub(crate) columns: usize,
    /// The pixels, row after row.
    pub(crate) pixels: Vec<Color>,
}

impl Shape {
    fn shift(&mut self, by: Vec2) {
        match self {
            Self::Rect { rect, .. } | Self::Clip(rect) | Self::Bitmap(Bitmap { rect, .. }) => {
                *rect = rect.translate(by)
            }
            Self::Circle { center: at, .. } | Self::Text(Text { at, .. }) => *at += by,
            Self::Polygon { points, .. }
            | Self::Shaded { points, .. }
            | Self::Line { points, .. } => points.iter_mut().for_each(|point| *point += by),
        }
    }
}

/// The outline of a rectangle with rounded corners, clockwise.
pub(super) fn rounded_outline(rect: Rect, radius: f32) -> Vec<Pos2> {
    let radius = radius.min(rect.size().min_elem() / 2.0 - 0.01).max(0.0);
    let (inner, pieces) = (rect.shrink(radius), (radius / 2.0).ceil().min(8.0));
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let arc = |(corner, quarter): (Pos2, u8)| {
        (0..=pieces as u8).map(move |piece| {
            let turn = f32::from(quarter) + f32::from(piece) / pieces.max(1.0);
            corner + Vec2::angled(turn * std::f32::consts::FRAC_PI_2) * radius
        })
    };
    corners.into_iter().zip(0..).flat_map(arc).collect()
}

/// The colour of a [`Shape::Shaded`] at this height.
pub(crate) fn shade_at(points: &[Pos2], [top, bottom]: [Color; 2], y: f32) -> Color {
    let bounds = Rect::from_points(points);
    top.mix(bottom, (y - bounds.top()) / bounds.height().max(1.0))
}

impl Stroke {
    pub(crate) fn new(width: f32, color: Color) -> Self {
        Self { width, color }
    }
}

impl Text {
    /// Regular text centred on a point.
    pub(crate) fn new(text: impl ToString, at: Pos2, size: f32, color: Color) -> Self {
        Self {
            text: text.to_string(),
            at,
            align: Align::Center,
            size,
            weight: Weight::Regular,
            color,
        }
    }

    pub(crate) fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    /// About the room that its digits or capitals take.
    pub(crate) fn bounds(&self) -> Rect {
        let size =
            Vec2::new(0.6 * self.text.chars().count() as f32, Weight::CAP_HEIGHT) * self.size;
        Rect::from_min_size(self.at - size * Vec2::new(self.align.to_factor(), 0.5), size)
    }

    pub(crate) fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

impl Bitmap {
    pub(crate) fn rows(&self) -> usize {
        self.pixels.len().checked_div(self.columns).unwrap_or(0)
    }
}

impl Scene {
    pub(crate) fn new(size: Vec2) -> Self {
        Self { size, shapes: Vec::new(), least_scale: 0.0 }
    }

    /// Draws `other` with its top left at `corner`, and grows if it must to hold it.
    pub(crate) fn stamp(&mut self, mut other: Self, corner: Pos2) {
        self.size = self.size.max(corner.to_vec2() + other.size);
        other.shapes.iter_mut().for_each(|shape| shape.shift(corner.to_vec2()));
        self.shapes.append(&mut other.shapes);
    }

    pub(crate) fn fill_rect(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.shapes.push(Shape::Rect { rect, radius, fill: Some(fill), stroke: None });
    }

    pub(crate) fn outline_rect(&mut self, rect: Rect, radius: f32, stroke: Stroke) {
        self.shapes.push(Shape::Rect { rect, radius, fill: None, stroke: Some(stroke) });
    }

    pub(crate) fn fill_circle(&mut self, center: Pos2, radius: f32, fill: Color) {
        self.shapes.push(Shape::Circle { center, radius, fill: Some(fill), stroke: None });
    }

    pub(crate) fn outline_circle(&mut self, center: Pos2, radius: f32, stroke: Stroke) {
        self.shapes.push(Shape::Circle { center, radius, fill: None, stroke: Some(stroke) });
    }

    pub(crate) fn polygon(&mut self, points: impl Into<Vec<Pos2>>, fill: Color) {
        self.shapes.push(Shape::Polygon { points: points.into(), fill });
    }

    pub(crate) fn shaded(&mut self, points: impl Into<Vec<Pos2>>, colors: [Color; 2]) {
        self.shapes.push(Shape::Shaded { points: points.into(), colors });
    }

    pub(crate) fn shaded_rect(&mut self, rect: Rect, radius: f32, colors: [Color; 2]) {
        self.shaded(rounded_outline(rect, radius), colors);
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Pos2>>, stroke: Stroke) {
        self.shapes.push(Shape::Line { points: points.into(), stroke });
    }

    pub(crate) fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    /// Draws an arrow with its head at `to`, and with a solid or a `dashed` shaft.
    pub(crate) fn arrow(&mut self, from: Pos2, to: Pos2, stroke: Stroke, dashed: bool) {
        let along = (to - from).normalized();
        let head = stroke.width * 4.0;
        let length = (from.distance(to) - head).max(0.0);
        let neck = from + along * length;
        let dashes = if dashed { (length / (head * 1.4)).ceil().max(1.0) } else { 1.0 };
        let drawn = if dashed { 0.6 } else { 1.0 };
        for dash in 0..dashes as usize {
            let at = |share: f32| from.lerp(neck, (dash as f32 + share) / dashes);
            self.line([at(0.0), at(drawn)], stroke);
        }
        let wing = along.rot90() * head * 0.5;
        self.polygon([to, neck + wing, neck - wing], stroke.color);
    }
}
