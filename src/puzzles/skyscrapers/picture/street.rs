//! One row from the side, filling the stage, with the lines of sight of its clues.

use super::cell::{shade, tree};
use crate::engine::msg;
use crate::scene::{Rect, Scene, Stage, Stroke, Text, pos2, vec2};
use crate::skyscrapers::model::{PARK, symbol_of, visible};

/// The room at each end for a clue, in cells.
const END: f32 = 1.1;

pub(crate) struct Street {
    /// The row's values, from the left.
    pub(crate) values: Vec<u8>,
    /// The clues at the left and at the right.
    pub(crate) clues: [Option<usize>; 2],
}

impl Street {
    /// The places of the buildings that are seen from one end.
    fn seen(&self, from_right: bool) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.values.len());
        if from_right {
            places.reverse();
        }
        let heights = visible(places.iter().map(|&place| self.values[place]));
        places.iter().zip(heights).filter_map(|(&place, height)| height.map(|_| place)).collect()
    }

    /// For each clue: whether it is on the right, its number, and how many buildings it sees.
    pub(crate) fn readings(&self) -> impl Iterator<Item = (bool, usize, usize)> {
        let ends = [false, true].into_iter().zip(self.clues);
        ends.filter_map(|(is_right, clue)| Some((is_right, clue?, self.seen(is_right).len())))
    }

    pub(crate) fn is_met(&self) -> bool {
        self.readings().all(|(_, clue, seen)| clue == seen)
    }

    /// The ground of a place, with the sky that the tallest building fills and the number below.
    pub(crate) fn plot(&self, place: usize, stage: &Stage) -> Rect {
        let count = self.values.len() as f32;
        let pitch = (stage.size.x / (count + 2.0 * END)).min(120.0);
        let size = vec2(pitch, (stage.size.y - 32.0).clamp(60.0, 3.2 * pitch));
        let middle = vec2((place as f32 + 0.5 - count / 2.0) * pitch, 0.0);
        Rect::from_center_size(stage.rect().center() + middle, size)
    }

    /// Draws the row. `lifted` is a place whose building the learner holds, and how far it has been
    /// moved.
    pub(crate) fn scene(&self, lifted: Option<(usize, f32)>, stage: &Stage) -> Scene {
        let (palette, mut scene) = (stage.palette, Scene::new(stage.size));
        let [first, last] = [0, self.values.len() - 1].map(|place| self.plot(place, stage));
        let (pitch, ground) = (first.width(), first.bottom() - 34.0);
        let tallest = self.values.iter().copied().max().unwrap_or(1);
        let storey = (ground - first.top() - 14.0) / f32::from(tallest);
        scene.line(
            [pos2(first.left(), ground), pos2(last.right(), ground)],
            Stroke::new(3.0, palette.muted),
        );
        for (is_right, clue, count) in self.readings() {
            let (way, edge) = if is_right { (1.0, last.right()) } else { (-1.0, first.left()) };
            for place in self.seen(is_right) {
                let y = ground - storey * (f32::from(self.values[place]) - 0.5);
                let wall = self.plot(place, stage).center().x + way * pitch * 0.37;
                scene.arrow(
                    pos2(edge + way * pitch * 0.15, y),
                    pos2(wall, y),
                    Stroke::new(2.0, palette.used.ink),
                    true,
                );
            }
            let color = if clue == count { palette.concluded.ink } else { palette.entry.ink };
            let center = pos2(edge + way * pitch * 0.6, (first.top() + ground) / 2.0);
            scene.fill_circle(center, pitch * 0.3, color);
            scene.text(Text::new(clue, center, pitch * 0.36, color.ink()).bold());
            let words =
                stage.language.say(&msg!("street-sees", count = count, is_met = clue == count));
            scene.text(
                Text::new(words, center + vec2(0.0, pitch * 0.3 + 16.0), 14.0, palette.text).bold(),
            );
        }
        for (place, &value) in self.values.iter().enumerate() {
            let shift =
                lifted.filter(|it| it.0 == place).map_or(vec2(0.0, 0.0), |it| vec2(it.1, -12.0));
            let foot = pos2(self.plot(place, stage).center().x, ground);
            let is_seen =
                self.readings().any(|(is_right, ..)| self.seen(is_right).contains(&place));
            if value == PARK {
                tree(&mut scene, foot + shift, (storey * 0.45).min(pitch * 0.6), palette);
            } else {
                let size = vec2(pitch * 0.7, storey * f32::from(value));
                let front = Rect::from_center_size(foot + shift - vec2(0.0, size.y / 2.0), size);
                let hidden = palette.border.mix(palette.muted, 0.25);
                scene.fill_rect(
                    front,
                    3.0,
                    if is_seen { shade(value, tallest, palette) } else { hidden },
                );
                for (floor, across) in (0..value).flat_map(|floor| [(floor, 0.3), (floor, 0.7)]) {
                    let at =
                        front.lerp_inside([across, (f32::from(floor) + 0.45) / f32::from(value)]);
                    let pane = Rect::from_center_size(at, vec2(pitch * 0.14, storey * 0.3));
                    scene.fill_rect(pane, 1.0, palette.city.window);
                }
            }
            let sign = symbol_of(value);
            let text = Text::new(sign, foot + vec2(0.0, 19.0), 20.0, palette.muted);
            scene.text(if is_seen { Text { color: palette.text, ..text }.bold() } else { text });
        }
        scene
    }
}
