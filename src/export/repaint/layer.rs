//! One scene's pixels, kept up to date as the scene changes.
//!
//! A shape that the last scene had too, in the same order, has not changed. Only the tiles under the
//! other shapes, old and new, are stale. Every shape that meets a stale tile is painted again.

use std::hash::{BuildHasher, BuildHasherDefault};

use fnv::FnvHasher;
use tiny_skia::{Pixmap, Transform};

use super::super::primitive::primitive;
use super::super::raster::{glyph_shapes, letter, paint_shape};
use super::super::typeface::GlyphShape;
use super::tiles::{TileBlock, TileSet};
use crate::scene::{Pos2, Rect, Shape, Stroke, Vec2, pos2};

/// The share of the picture from which a shape is too dear to paint again for a few tiles.
const LARGE: f32 = 0.02;

pub(super) struct Layer {
    pub(super) pixels: Pixmap,
    scale: f32,
    shapes: Vec<PlacedShape>,
    blank: Pixmap,
    /// The first `backdrop_len` shapes, painted: a sky and a board that no scene has changed.
    backdrop: Pixmap,
    backdrop_len: usize,
    /// Where shapes are painted whole, since cutting one would alter the smoothing of its edges.
    /// Only the stale tiles come out right here.
    scratch: Pixmap,
}

struct PlacedShape {
    shape: Shape,
    /// The glyphs of a text, which are dear to work out.
    glyphs: Vec<GlyphShape>,
    tiles: TileBlock,
    is_large: bool,
}

impl Layer {
    /// A layer with no shapes yet, which has `scale` pixels to a point.
    pub(super) fn new(blank: Pixmap, scale: f32) -> Self {
        let [pixels, backdrop, scratch] = [(); 3].map(|()| blank.clone());
        Self { pixels, scale, shapes: Vec::new(), blank, backdrop, backdrop_len: 0, scratch }
    }

    pub(super) fn repaint(&mut self, shapes: Vec<Shape>) {
        let is_first = self.shapes.is_empty();
        let same = self.shapes.iter().zip(&shapes).take_while(|(old, new)| old.shape == **new);
        let same = same.count();
        let stale = self.replace_after(same, shapes);
        if is_first || same < self.backdrop_len {
            self.paint_backdrop(if is_first { self.shapes.len() } else { same });
        }
        stale.copy(&self.backdrop, &mut self.scratch);
        for shape in self.shapes[self.backdrop_len..].iter().filter(|it| stale.meets(&it.tiles)) {
            shape.paint(&mut self.scratch, self.scale);
        }
        stale.copy(&self.scratch, &mut self.pixels);
    }

    /// Makes the backdrop of the first shapes: at `most` so many, up to the last large one.
    fn paint_backdrop(&mut self, most: usize) {
        let last_large = self.shapes[..most].iter().rposition(|it| it.is_large);
        self.backdrop_len = last_large.map_or(0, |last| last + 1);
        self.backdrop = self.blank.clone();
        for shape in &self.shapes[..self.backdrop_len] {
            shape.paint(&mut self.backdrop, self.scale);
        }
    }

    /// Takes `shapes`, whose first `same` it has already, and returns the tiles that go stale.
    fn replace_after(&mut self, same: usize, shapes: Vec<Shape>) -> TileSet {
        let mut stale = TileSet::empty(&self.pixels);
        let old = self.shapes.split_off(same);
        let keys = old.iter().enumerate().map(|(index, old)| search_key(&old.shape, index));
        let mut keys = Vec::from_iter(keys);
        keys.sort_unstable();
        let mut old = old.into_iter();
        for shape in shapes.into_iter().skip(same) {
            let passed = keys.len() - old.len();
            let is_at =
                |ahead: usize| old.as_slice().get(ahead).is_some_and(|it| it.shape == shape);
            let found = is_at(0).then_some(0).or_else(|| {
                let key = search_key(&shape, passed);
                let later = keys[keys.partition_point(|&it| it < key)..].iter();
                let alike = later.take_while(|&&it| it >> u32::BITS == key >> u32::BITS);
                alike.map(|&it| (it - key) as usize).find(|&ahead| is_at(ahead))
            });
            old.by_ref().take(found.unwrap_or(0)).for_each(|gone| stale.add(&gone.tiles));
            let placed = found.and_then(|_| old.next()).unwrap_or_else(|| {
                let placed = self.place(shape, &stale);
                stale.add(&placed.tiles);
                placed
            });
            self.shapes.push(placed);
        }
        old.for_each(|gone| stale.add(&gone.tiles));
        stale
    }

    fn place(&self, shape: Shape, grid: &TileSet) -> PlacedShape {
        let glyphs = match &shape {
            Shape::Text(text) if primitive(&shape).is_some() => glyph_shapes(text),
            _ => Vec::new(),
        };
        let pixels = glyphs.iter().map(glyph_bounds).fold(bounds(&shape), Rect::union) * self.scale;
        let is_large = pixels.area() >= LARGE * self.pixels.pixels().len() as f32;
        PlacedShape { shape, glyphs, tiles: grid.block_under(pixels), is_large }
    }
}

impl PlacedShape {
    fn paint(&self, pixmap: &mut Pixmap, scale: f32) {
        let transform = Transform::from_scale(scale, scale);
        match &self.shape {
            Shape::Text(text) => letter(pixmap, &self.glyphs, text.color, transform),
            shape => paint_shape(pixmap, shape, transform),
        }
    }
}

/// A number that sorts equal shapes together, and those by their `index` in a scene.
fn search_key(shape: &Shape, index: usize) -> u64 {
    let Rect { min, max } = bounds(shape);
    let sides = [min.x, min.y, max.x, max.y].map(f32::to_bits);
    BuildHasherDefault::<FnvHasher>::new().hash_one(sides) << u32::BITS | index as u64
}

/// A rectangle that holds all that the shape paints, but for a text's glyphs.
fn bounds(shape: &Shape) -> Rect {
    let width = |stroke: &Option<Stroke>| stroke.map_or(0.0, |it| it.width.max(0.0));
    match shape {
        Shape::Rect { rect, stroke, .. } => rect.expand(width(stroke)),
        Shape::Circle { center, radius, stroke, .. } => {
            Rect::from_center_size(*center, Vec2::splat(2.0 * radius)).expand(width(stroke))
        }
        Shape::Polygon { points, .. } | Shape::Shaded { points, .. } => Rect::from_points(points),
        // The point of a sharp corner is cut off at two widths.
        Shape::Line { points, stroke } => Rect::from_points(points).expand(2.0 * stroke.width),
        Shape::Text(text) => Rect::from_pos(text.at),
        Shape::Bitmap(bitmap) => bitmap.rect,
        Shape::Clip(_) => Rect::from_pos(Pos2::ZERO),
    }
}

fn glyph_bounds(glyph: &GlyphShape) -> Rect {
    match glyph {
        GlyphShape::Outline(path) => {
            let edges = path.bounds();
            Rect::from_min_max(pos2(edges.left(), edges.top()), pos2(edges.right(), edges.bottom()))
        }
        GlyphShape::Picture(bitmap) => bitmap.rect,
    }
}
