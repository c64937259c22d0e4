//! A line seen from the side.

use super::cell::{shade, tree};
use crate::engine::{Argument, Message, Tone, msg};
use crate::scene::{Rect, Scene, Stage, Stroke, Text, pos2, vec2};
use crate::skyscrapers::model::{Clue, PARK, Skyscrapers, symbol_of, visible};

const HEIGHT: f32 = 112.0;
const GAP: f32 = 8.0;

#[derive(Clone, Debug)]
pub(crate) struct Skyline {
    /// The line's values, from the left or the top.
    values: Vec<Option<u8>>,
    /// The buildings that are drawn in full colour.
    stressed: Vec<bool>,
    caption: Option<(Tone, Message)>,
    /// Whether the line is looked at from its start, and whether from its end.
    eyes: [bool; 2],
}

/// The values in the order in which the clue sees them, the nearest first.
fn from_clue<T: Copy>(clue: Clue, values: &[T]) -> Vec<T> {
    let mut values = values.to_vec();
    if clue.side.is_end() {
        values.reverse();
    }
    values
}

impl Skyline {
    /// An order of a line, with what these clues of the line see in it.
    pub(crate) fn judged(
        puzzle: &Skyscrapers,
        clues: &[Clue],
        values: Vec<Option<u8>>,
        stressed: Vec<bool>,
    ) -> Self {
        let mut clues = clues.to_vec();
        clues.sort();
        let reading = |&clue: &Clue| puzzle.reading(from_clue(clue, &values).into_iter().flatten());
        let tone = match clues.iter().all(|clue| puzzle.clue(*clue) == Some(reading(clue))) {
            _ if values.contains(&None) => Tone::Doubtful,
            true => Tone::Good,
            false => Tone::Bad,
        };
        let readings = Argument::all_of(clues.iter().map(reading));
        let id = if tone == Tone::Doubtful { "sky-sees-so-far" } else { "sky-sees" };
        let caption = (!clues.is_empty()).then(|| (tone, msg!(id, readings = readings)));
        let eyes = [false, true].map(|end| clues.iter().any(|&clue| clue.side.is_end() == end));
        Self { values, stressed, caption, eyes }
    }

    /// A line as it stands, with the buildings that one clue sees stressed.
    pub(crate) fn seen_from(puzzle: &Skyscrapers, clue: Clue, values: Vec<Option<u8>>) -> Self {
        let nearest_first = from_clue(clue, &values).into_iter().map(|value| value.unwrap_or(PARK));
        let seen: Vec<bool> = visible(nearest_first).map(|height| height.is_some()).collect();
        Self::judged(puzzle, &[clue], values, from_clue(clue, &seen))
    }

    pub(crate) fn caption(&self) -> Option<&Message> {
        self.caption.as_ref().map(|(_, words)| words)
    }

    fn draw(&self, scene: &mut Scene, card: Rect, heights: u8, stage: &Stage) {
        let palette = stage.palette;
        let (sign, color) = match self.caption {
            Some((Tone::Bad, _)) => ("✗ ", palette.wrong.ink),
            Some((Tone::Good, _)) => ("✓ ", palette.concluded.ink),
            _ => ("", palette.muted),
        };
        scene.fill_rect(card, 8.0, palette.cell);
        scene.outline_rect(card.shrink(0.5), 8.0, Stroke::new(1.0, color.mix(palette.border, 0.5)));
        let count = self.values.len() as f32;
        let pitch = ((card.width() - 36.0) / count).min(28.0);
        let (left, ground) = (card.center().x - pitch * count / 2.0, card.top() + 66.0);
        for (place, (&value, &stressed)) in self.values.iter().zip(&self.stressed).enumerate() {
            let foot = pos2(left + pitch * (place as f32 + 0.5), ground);
            let label = match value {
                None => "?".to_owned(),
                Some(PARK) => {
                    tree(scene, foot, pitch.min(18.0), palette);
                    symbol_of(PARK)
                }
                Some(height) => {
                    let size =
                        vec2(pitch * 0.76, 6.0 + 50.0 * f32::from(height) / f32::from(heights));
                    let bar = Rect::from_center_size(foot - vec2(0.0, size.y / 2.0), size);
                    let grey = palette.border.mix(palette.muted, 0.25);
                    scene.fill_rect(
                        bar,
                        1.5,
                        if stressed { shade(height, heights, palette) } else { grey },
                    );
                    height.to_string()
                }
            };
            let text =
                Text::new(label, foot + vec2(0.0, 11.0), (pitch * 0.72).min(12.0), palette.muted);
            scene.text(if stressed { Text { color: palette.text, ..text }.bold() } else { text });
        }
        let (right, pen) = (left + pitch * count, Stroke::new(1.5, palette.muted));
        scene.line([pos2(left, ground), pos2(right, ground)], pen);
        for (edge, way) in [(left, -1.0), (right, 1.0)]
            .into_iter()
            .zip(self.eyes)
            .filter_map(|(end, eye)| eye.then_some(end))
        {
            let at = |distance: f32| pos2(edge + way * distance, ground - 7.0);
            scene.arrow(at(14.0), at(2.0), pen, false);
        }
        if let Some((_, caption)) = &self.caption {
            let words = format!("{sign}{}", stage.language.say(caption));
            scene
                .text(Text::new(words, card.center_bottom() - vec2(0.0, 15.0), 12.0, color).bold());
        }
    }
}

/// Cards side by side, as many in a row as stay legible.
pub(crate) fn skylines(orders: &[Skyline], puzzle: &Skyscrapers, stage: &Stage) -> Scene {
    let least_width = (f32::from(puzzle.size()) * 13.0 + 36.0).max(104.0);
    let fitting = ((stage.size.x + GAP) / (least_width + GAP)) as usize;
    let across = fitting.clamp(1, if orders.len() == 4 { 2 } else { orders.len().max(1) });
    let pitch = vec2((stage.size.x + GAP) / across as f32, HEIGHT + GAP);
    let mut scene =
        Scene::new(vec2(stage.size.x, pitch.y * orders.len().div_ceil(across) as f32 - GAP));
    for (index, order) in orders.iter().enumerate() {
        let corner = vec2((index % across) as f32, (index / across) as f32) * pitch;
        let card = Rect::from_min_size(corner.to_pos2(), pitch - vec2(GAP, GAP));
        order.draw(&mut scene, card, puzzle.heights(), stage);
    }
    scene
}
