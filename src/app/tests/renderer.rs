//! Paints a frame's triangles with no graphics card, so that a snapshot is the same on any machine.

use std::collections::HashMap;

use egui::epaint::{ImageData, Primitive, Vertex};
use egui::{ColorImage, Context, FullOutput, Pos2, Rect, TextureId, TexturesDelta, Vec2, pos2};
use egui_kittest::TestRenderer;
use image::{Rgba, RgbaImage};

#[derive(Default)]
pub(super) struct Renderer {
    textures: HashMap<TextureId, ColorImage>,
}

impl TestRenderer for Renderer {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(part) = change.image;
                let (Some([left, top]), Some(whole)) = (change.pos, self.textures.get_mut(&id))
                else {
                    self.textures.insert(id, (*part).clone());
                    continue;
                };
                for (x, y) in
                    (0..part.height()).flat_map(|y| (0..part.width()).map(move |x| (x, y)))
                {
                    whole[(left + x, top + y)] = part[(x, y)];
                }
            }
        }
        delta.free.drain().for_each(|id| _ = self.textures.remove(&id));
    }

    fn render(&mut self, ctx: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let scale = output.pixels_per_point;
        let screen = (ctx.content_rect() * scale).size().round();
        let mut image =
            RgbaImage::from_pixel(screen.x as u32, screen.y as u32, Rgba([0, 0, 0, 255]));
        for part in ctx.tessellate(output.shapes.clone(), scale) {
            let Primitive::Mesh(mesh) = part.primitive else { continue };
            let clip = (part.clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, screen));
            let texture = self.textures.get(&mesh.texture_id).ok_or("a texture is missing")?;
            for corners in mesh.indices.chunks(3) {
                let corner = |index: usize| mesh.vertices[corners[index] as usize];
                let scaled = [0, 1, 2]
                    .map(|index| Vertex { pos: corner(index).pos * scale, ..corner(index) });
                fill(&mut image, clip, scaled, texture);
            }
        }
        Ok(image)
    }
}

/// Twice the signed area of a triangle. In `f64`, so that two triangles agree on their shared edge.
fn area(a: Pos2, b: Pos2, c: [f64; 2]) -> f64 {
    let [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map(f64::from);
    (ax - c[0]) * (by - c[1]) - (ay - c[1]) * (bx - c[0])
}

fn fill(image: &mut RgbaImage, clip: Rect, [a, b, c]: [Vertex; 3], texture: &ColorImage) {
    let whole = area(a.pos, b.pos, [c.pos.x.into(), c.pos.y.into()]);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).expand(0.5).intersect(clip);
    if whole == 0.0 || !bounds.is_positive() {
        return;
    }
    let (from, to, size) = (
        bounds.min.round(),
        bounds.max.round(),
        Vec2::new(texture.width() as f32, texture.height() as f32),
    );
    for y in from.y as u32..to.y as u32 {
        for x in from.x as u32..to.x as u32 {
            // A little off the pixel's middle, which an edge may pass through exactly.
            let at = [f64::from(x) + 0.500_13, f64::from(y) + 0.500_07];
            let (p, q, r) = (
                area(b.pos, c.pos, at) / whole,
                area(c.pos, a.pos, at) / whole,
                area(a.pos, b.pos, at) / whole,
            );
            if p < 0.0 || q < 0.0 || r < 0.0 {
                continue;
            }
            let (p, q, r) = (p as f32, q as f32, r as f32);
            let uv =
                pos2(a.uv.x * p + b.uv.x * q + c.uv.x * r, a.uv.y * p + b.uv.y * q + c.uv.y * r);
            let texel = texture[(
                (uv.x * size.x).min(size.x - 1.0) as usize,
                (uv.y * size.y).min(size.y - 1.0) as usize,
            )];
            let channel = |at: usize| {
                (f32::from(a.color[at]) * p
                    + f32::from(b.color[at]) * q
                    + f32::from(c.color[at]) * r)
                    * f32::from(texel[at])
                    / 255.0
            };
            let (pixel, clear) = (image.get_pixel_mut(x, y), 1.0 - channel(3) / 255.0);
            for at in 0..3 {
                pixel[at] = (channel(at) + f32::from(pixel[at]) * clear + 0.5) as u8;
            }
        }
    }
}
