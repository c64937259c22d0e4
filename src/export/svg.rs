//! A page as an SVG picture, in plain elements that a drawing program can edit.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::maker::SVG_COMMENT;
use super::page::{ExportPage, Inset};
use super::primitive::{corner_radius, primitive, two_decimals};
use super::prose::printable;
use super::typeface::baseline;
use super::{Credits, png};
use crate::engine::Problem;
use crate::scene::{Align, Color, Pos2, Rect, Scene, Shape, Stroke, Text, Weight};

const FONTS: &str = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif";

pub(crate) fn svg(page: &ExportPage, credits: Credits) -> Result<Vec<u8>, Problem> {
    let whole = Rect::from_min_size(Pos2::ZERO, page.size());
    let width = two_decimals(whole.width());
    let height = two_decimals(whole.height());
    let mut lines = vec![format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"{FONTS}\" role=\"img\">"
    )];
    lines.push(SVG_COMMENT.into());
    let description = [credits.author, credits.notes].join("\n");
    for (tag, text) in [("title", credits.title), ("desc", description.trim())] {
        if !text.is_empty() {
            lines.push(format!("<{tag}>{}</{tag}>", escaped(text)));
        }
    }
    lines.push(format!("<rect{}{}/>", frame(whole), paints(Some(page.background), None)));
    lines.extend(shadings(page));
    for Inset { scene, origin, scale } in &page.insets {
        let place = frame(Rect::from_min_size(*origin, scene.size * *scale));
        let width = two_decimals(scene.size.x);
        let height = two_decimals(scene.size.y);
        lines.push(format!("<svg{place} viewBox=\"0 0 {width} {height}\">"));
        lines.extend(elements(scene)?);
        lines.push("</svg>".into());
    }
    lines.extend(elements(&page.overlay)?);
    lines.push("</svg>\n".into());
    Ok(lines.join("\n").into_bytes())
}

fn shading_id(colors: [Color; 2]) -> String {
    let [top, bottom] = colors.map(|color| u32::from_be_bytes(color.0));
    format!("shade-{top:08x}-{bottom:08x}")
}

/// The definition of each shading that the page has, once.
fn shadings(page: &ExportPage) -> BTreeSet<String> {
    let stop = |offset: u8, Color([red, green, blue, alpha]): Color| {
        let opacity = two_decimals(f32::from(alpha) / 255.0);
        format!(
            "<stop offset=\"{offset}\" stop-color=\"#{red:02x}{green:02x}{blue:02x}\" \
             stop-opacity=\"{opacity}\"/>"
        )
    };
    let definition = |shape: &Shape| {
        let &Shape::Shaded { colors, .. } = shape else { return None };
        let (id, stops) = (shading_id(colors), stop(0, colors[0]) + &stop(1, colors[1]));
        Some(format!("<linearGradient id=\"{id}\" x2=\"0\" y2=\"1\">{stops}</linearGradient>"))
    };
    let scenes = page.insets.iter().map(|inset| &inset.scene).chain([&page.overlay]);
    scenes.flat_map(|scene| &scene.shapes).filter_map(definition).collect()
}

fn elements(scene: &Scene) -> Result<Vec<String>, Problem> {
    scene.shapes.iter().filter(|shape| primitive(shape).is_some()).map(element).collect()
}

fn element(shape: &Shape) -> Result<String, Problem> {
    Ok(match shape {
        &Shape::Rect { rect, radius, fill, stroke } => {
            let radius = two_decimals(corner_radius(rect, radius));
            format!("<rect{} rx=\"{radius}\"{}/>", frame(rect), paints(fill, stroke))
        }
        &Shape::Circle { center, radius, fill, stroke } => {
            let [x, y, radius] = [center.x, center.y, radius].map(two_decimals);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{}/>", paints(fill, stroke))
        }
        Shape::Polygon { points, fill } => {
            format!("<polygon points=\"{}\"{}/>", list(points), paints(Some(*fill), None))
        }
        Shape::Shaded { points, colors } => {
            format!("<polygon points=\"{}\" fill=\"url(#{})\"/>", list(points), shading_id(*colors))
        }
        Shape::Clip(_) => String::new(),
        Shape::Line { points, stroke } => {
            format!("<polyline points=\"{}\"{}/>", list(points), paints(None, Some(*stroke)))
        }
        Shape::Text(text) => text_element(text),
        Shape::Bitmap(bitmap) => format!(
            "<image{} preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" \
             style=\"image-rendering:pixelated\" xlink:href=\"data:image/png;base64,{}\"/>",
            frame(bitmap.rect),
            BASE64_STANDARD.encode(png::of_bitmap(bitmap)?)
        ),
    })
}

fn text_element(text: &Text) -> String {
    let [x, y, size] = [baseline(text).x, baseline(text).y, text.size].map(two_decimals);
    let anchor = match text.align {
        Align::Min => "",
        Align::Center => " text-anchor=\"middle\"",
        Align::Max => " text-anchor=\"end\"",
    };
    let weight = if text.weight == Weight::Bold { " font-weight=\"600\"" } else { "" };
    let fill = paints(Some(text.color), None);
    let words = escaped(&text.text);
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{anchor}{weight}{fill}>{words}</text>")
}

fn frame(rect: Rect) -> String {
    let [x, y, width, height] =
        [rect.left(), rect.top(), rect.width(), rect.height()].map(two_decimals);
    format!(" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
}

fn list(points: &[Pos2]) -> String {
    let pairs =
        points.iter().map(|point| format!("{},{}", two_decimals(point.x), two_decimals(point.y)));
    pairs.collect::<Vec<_>>().join(" ")
}

fn paints(fill: Option<Color>, stroke: Option<Stroke>) -> String {
    let fill = fill.map_or(" fill=\"none\"".into(), |fill| paint("fill", fill));
    let Some(Stroke { width, color }) = stroke else { return fill };
    format!("{fill}{} stroke-width=\"{}\"", paint("stroke", color), two_decimals(width))
}

fn paint(name: &str, Color([red, green, blue, alpha]): Color) -> String {
    let color = format!(" {name}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match alpha {
        u8::MAX => color,
        _ => format!("{color} {name}-opacity=\"{}\"", two_decimals(f32::from(alpha) / 255.0)),
    }
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
