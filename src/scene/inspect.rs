//! What tests ask of a finished scene.

use super::{Color, Illustrated, Palette, Pos2, Scene, Shape, Stage, vec2};
use crate::engine::{Language, Moment};

impl Stage {
    /// A small and a large stage in each palette and language.
    pub(crate) fn samples() -> impl Iterator<Item = Self> {
        let palettes = [&Palette::LIGHT, &Palette::DARK, &Palette::PRINT].into_iter();
        palettes.flat_map(|palette| {
            let sizes = [vec2(480.0, 380.0), vec2(900.0, 700.0)].into_iter();
            sizes.zip(Language::ALL).map(|(size, language)| Self::new(size, palette, language))
        })
    }
}

impl Scene {
    pub(crate) fn texts(&self) -> Vec<&str> {
        let texts = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text.text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    /// Asserts that every text has a contrast of at least 4.5:1 with the shapes that lie under it.
    pub(crate) fn assert_legible(&self, background: Color) {
        for (index, shape) in self.shapes.iter().enumerate() {
            let Shape::Text(text) = shape else { continue };
            let fills = self.shapes[..index].iter().filter_map(|shape| fill_at(shape, text.at));
            let behind = fills.fold(background, laid_over);
            let contrast = laid_over(behind, text.color).contrast(behind);
            assert!(contrast >= 4.5, "{text:?} on {behind:?} has a contrast of {contrast}");
        }
    }
}

/// Words and draws every step of a run on every sample stage, and checks each still picture.
pub(crate) fn assert_run_is_legible(run: &dyn Illustrated) {
    for stage in Stage::samples() {
        let outcome = run.outcome();
        let mut words = vec![run.opening(), outcome.verdict, outcome.closing];
        words.extend(outcome.aside);
        words.extend((0..run.len()).flat_map(|step| [run.heading(step).title, run.sentence(step)]));
        assert!(words.iter().all(|message| !stage.language.say(message).contains(['{', '\n'])));
        run.result_scene(&stage).assert_legible(stage.palette.canvas);
        for begun in 0..=run.len() {
            let still = Moment::after(begun);
            for scene in run.figure(still, &stage).into_iter().chain([run.scene(still, &stage)]) {
                scene.assert_legible(stage.palette.canvas);
            }
            for phase in [0.0, 0.7] {
                // A scene with a NaN in it differs from itself.
                let moving = run.scene(Moment { begun, phase }, &stage);
                assert_eq!(moving, moving.clone());
            }
        }
    }
}

fn laid_over(under: Color, Color([red, green, blue, alpha]): Color) -> Color {
    under.mix(Color([red, green, blue, 255]), f32::from(alpha) / 255.0)
}

fn fill_at(shape: &Shape, point: Pos2) -> Option<Color> {
    match shape {
        Shape::Rect { rect, fill, .. } => fill.filter(|_| rect.contains(point)),
        Shape::Circle { center, radius, fill, .. } => {
            fill.filter(|_| center.distance(point) <= *radius)
        }
        Shape::Polygon { points, fill } => is_inside(points, point).then_some(*fill),
        Shape::Shaded { points, colors } => {
            is_inside(points, point).then(|| super::shade_at(points, *colors, point.y))
        }
        _ => None,
    }
}

fn is_inside(corners: &[Pos2], point: Pos2) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let inner = edges.filter(|&(&from, &to)| (to - from).rot90().dot(point - from) > 0.0);
    inner.count() % corners.len() == 0
}
