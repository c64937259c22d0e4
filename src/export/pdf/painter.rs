//! Turns a page into PDF drawing operators, and notes the resources that they name.

use std::collections::BTreeSet;

use pdf_writer::{Content, Name, Ref, Str, TextStr};
use tiny_skia::{Path, PathSegment};

use super::fonts::{self, EM, FontSubset};
use super::objects::Objects;
use crate::engine::Problem;
use crate::export::primitive::{Primitive, primitive, two_decimals};
use crate::export::typeface::{Glyph, GlyphShape, STAND_IN, Typeface, typeset};
use crate::scene::{Bitmap, Color, Scene, Text, Weight, vec2};

const BLACK: Color = Color::hex(0);
const WHITE: Color = Color::hex(0xffffff);

pub(super) struct PdfPainter {
    pub(super) objects: Objects,
    content: Content,
    regular: FontSubset,
    bold: FontSubset,
    opacities: BTreeSet<u8>,
    images: Vec<Ref>,
}

impl PdfPainter {
    pub(super) fn new() -> Self {
        Self {
            objects: Objects::new(),
            content: Content::new(),
            regular: FontSubset::new(Weight::Regular),
            bold: FontSubset::new(Weight::Bold),
            opacities: BTreeSet::new(),
            images: Vec::new(),
        }
    }

    /// Writes the page's content stream. The background is left to the paper.
    pub(super) fn page(&mut self, page: &Scene) -> Ref {
        self.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.size.y]).set_miter_limit(4.0);
        self.scene(page);
        let content = std::mem::replace(&mut self.content, Content::new());
        self.objects.stream(&content.finish(), |_| {})
    }

    /// Writes, as object `id`, the fonts, images and opacities that the pages use.
    pub(super) fn resources(&mut self, id: Ref) -> Result<(), Problem> {
        let mut fonts = Vec::new();
        for subset in [&self.regular, &self.bold] {
            let font = subset.embed(&mut self.objects)?;
            fonts.extend(font.map(|font| (Name(subset.name().as_bytes()), font)));
        }
        let mut resources =
            self.objects.file.indirect(id).start::<pdf_writer::writers::Resources>();
        resources.fonts().pairs(fonts);
        let mut images = resources.x_objects();
        for &image in &self.images {
            images.pair(Name(image_name(image).as_bytes()), image);
        }
        drop(images);
        let mut states = resources.ext_g_states();
        for &alpha in &self.opacities {
            let state = states.insert(Name(opacity_name(alpha).as_bytes()));
            let opacity = f32::from(alpha) / 255.0;
            let mut state = state.start::<pdf_writer::writers::ExtGraphicsState>();
            state.non_stroking_alpha(opacity).stroking_alpha(opacity);
        }
        Ok(())
    }

    fn scene(&mut self, scene: &Scene) {
        for primitive in scene.shapes.iter().filter_map(primitive) {
            match primitive {
                Primitive::Path { path, fill, stroke } => {
                    if let Some(fill) = fill {
                        self.inked(fill, |painter| _ = painter.trace(&path).fill_nonzero());
                    }
                    if let Some(stroke) = stroke {
                        self.content.set_line_width(two_decimals(stroke.width));
                        self.inked(stroke.color, |painter| _ = painter.trace(&path).stroke());
                    }
                }
                // Paper is drawn in flat greys, so a shading needs no more than its middle.
                Primitive::Shaded { path, colors: [top, bottom] } => self
                    .inked(top.mix(bottom, 0.5), |painter| _ = painter.trace(&path).fill_nonzero()),
                Primitive::Text(text) => self.inked(text.color, |painter| painter.text(text)),
                Primitive::Bitmap(bitmap) => self.bitmap(bitmap),
            }
        }
    }

    fn inked(&mut self, Color([red, green, blue, alpha]): Color, draw: impl FnOnce(&mut Self)) {
        self.content.save_state();
        let [r, g, b] = [red, green, blue].map(|value| two_decimals(f32::from(value) / 255.0));
        if red == green && green == blue {
            // A printer makes grey from black ink alone only if it is asked for grey.
            self.content.set_fill_gray(r).set_stroke_gray(r);
        } else {
            self.content.set_fill_rgb(r, g, b).set_stroke_rgb(r, g, b);
        }
        if alpha < u8::MAX {
            self.opacities.insert(alpha);
            self.content.set_parameters(Name(opacity_name(alpha).as_bytes()));
        }
        draw(self);
        self.content.restore_state();
    }

    fn trace(&mut self, path: &Path) -> &mut Content {
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => {
                    self.content.move_to(two_decimals(to.x), two_decimals(to.y))
                }
                PathSegment::LineTo(to) => {
                    self.content.line_to(two_decimals(to.x), two_decimals(to.y))
                }
                PathSegment::CubicTo(a, b, to) => {
                    let [x1, y1, x2, y2, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(two_decimals);
                    self.content.cubic_to(x1, y1, x2, y2, x, y)
                }
                PathSegment::QuadTo(..) => unreachable!("primitives have no quadratic curves"),
                PathSegment::Close => self.content.close_path(),
            };
        }
        &mut self.content
    }

    fn text(&mut self, text: &Text) {
        let face = Typeface::of(text.weight);
        let (shaped, start) = typeset(text);
        // A font of the system may forbid embedding, so its glyphs are drawn, over blanks of our
        // own.
        let foreign = shaped.glyphs.iter().filter(|glyph| !std::ptr::eq(glyph.face, face));
        for shape in foreign.filter_map(|glyph| glyph.shape(start, text.size)) {
            match shape {
                GlyphShape::Outline(path) => _ = self.trace(&path).fill_nonzero(),
                GlyphShape::Picture(bitmap) => self.bitmap(&bitmap),
            }
        }
        let blank = face.glyph_of(' ').unwrap_or(0);
        let own_id = |glyph: &Glyph| if std::ptr::eq(glyph.face, face) { glyph.id } else { blank };
        let subset = if text.weight == Weight::Bold { &mut self.bold } else { &mut self.regular };
        let (codes, read_back): (Vec<u16>, String) = (shaped.glyphs.iter())
            .map(|glyph| {
                let (id, typed) = (own_id(glyph), text.text[glyph.source..].chars().next());
                let drawn = typed.filter(|&typed| face.glyph_of(typed) == Some(id));
                subset.code(id, drawn.or_else(|| face.character_of(id)).unwrap_or(STAND_IN))
            })
            .unzip();
        // Copying the line gives what was typed, even where the font has no glyph for it.
        let spelt_out = read_back != text.text;
        if spelt_out {
            let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&text.text));
        }
        self.content.begin_text().set_font(Name(subset.name().as_bytes()), text.size);
        self.content.set_text_matrix([
            1.0,
            0.0,
            0.0,
            -1.0,
            two_decimals(start.x),
            two_decimals(start.y),
        ]);
        let mut operator = self.content.show_positioned();
        let mut pen = 0.0;
        let mut items = operator.items();
        for (glyph, code) in shaped.glyphs.iter().zip(codes) {
            let kerning = (pen - glyph.x * EM).round();
            if kerning != 0.0 {
                items.adjust(kerning);
            }
            items.show(Str(&code.to_be_bytes()));
            pen += fonts::width(face, own_id(glyph)) - kerning;
        }
        drop(items);
        drop(operator);
        self.content.end_text();
        if spelt_out {
            self.content.end_marked_content();
        }
    }

    /// Draws the black pixels as one shape. A viewer would blur an image of a QR code, and a printer
    /// might mix its black from coloured inks.
    fn stencil(&mut self, Bitmap { rect, columns, pixels }: &Bitmap) {
        let pixel = rect.size() / vec2(*columns as f32, (pixels.len() / columns) as f32);
        self.content.transform([pixel.x, 0.0, 0.0, pixel.y, rect.left(), rect.top()]);
        for (y, row) in pixels.chunks(*columns).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(Color::eq) {
                if run[0] == BLACK {
                    self.content.rect(x as f32, y as f32, run.len() as f32, 1.0);
                }
                x += run.len();
            }
        }
        self.content.fill_nonzero();
    }

    fn bitmap(&mut self, bitmap: &Bitmap) {
        if bitmap.pixels.iter().all(|pixel| [BLACK, WHITE].contains(pixel)) {
            return self.inked(BLACK, |painter| painter.stencil(bitmap));
        }
        let image = self.objects.image(bitmap);
        let rect = bitmap.rect;
        self.images.push(image);
        let onto_rect = [rect.width(), 0.0, 0.0, -rect.height(), rect.left(), rect.bottom()];
        self.content.save_state().transform(onto_rect);
        self.content.x_object(Name(image_name(image).as_bytes())).restore_state();
    }
}

fn image_name(image: Ref) -> String {
    format!("Image{}", image.get())
}

fn opacity_name(alpha: u8) -> String {
    format!("Opacity{alpha}")
}
