//! One row from the side, filling the stage, with the lines of sight of its clues.

use super::building::tree;
use super::side_view::{Role, SideView};
use crate::engine::{Order, msg};
use crate::scene::{Rect, Scene, Stage, Text, pos2, vec2};
use crate::skyscrapers::model::{PARK, visible};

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

    /// A place, with the sky that the tallest building fills and some ground below.
    pub(crate) fn plot(&self, place: usize, stage: &Stage) -> Rect {
        let count = self.values.len() as f32;
        let pitch = (stage.size.x / (count + 2.0 * END)).min(120.0);
        let size = vec2(pitch, (stage.size.y - 32.0).clamp(60.0, 4.6 * pitch));
        let middle = vec2((place as f32 + 0.5 - count / 2.0) * pitch, 0.0);
        Rect::from_center_size(stage.rect().center() + middle, size)
    }

    /// Draws the row. `lifted` is a place whose building the learner holds, and how far it has been
    /// moved.
    pub(crate) fn scene(&self, lifted: Option<(usize, f32)>, stage: &Stage) -> Scene {
        let (palette, mut scene) = (stage.palette, Scene::new(stage.size));
        let mut view = SideView { scene: &mut scene, palette };
        let [first, last] = [0, self.values.len() - 1].map(|place| self.plot(place, stage));
        let (pitch, ground) = (first.width(), (first.bottom() - 34.0).round());
        let tallest = self.values.iter().copied().max().unwrap_or(1);
        let storey = (ground - first.top() - 14.0) / f32::from(tallest);
        view.backdrop(stage.rect(), ground);
        for (is_right, clue, count) in self.readings() {
            let (way, edge) = if is_right { (1.0, last.right()) } else { (-1.0, first.left()) };
            let target = |place: usize| {
                let wall = self.plot(place, stage).center().x + way * pitch * 0.41;
                pos2(wall, ground - storey * (f32::from(self.values[place]) - 0.5))
            };
            let radius = (pitch * 0.26).min(storey * 0.46);
            let center = pos2(edge + way * pitch * 0.55, ground - storey / 2.0);
            view.clue(
                clue,
                center,
                radius,
                &Vec::from_iter(self.seen(is_right).into_iter().map(target)),
            );
            let words =
                stage.language.say(&msg!("street-sees", count = count, is_met = clue == count));
            let color = if clue == count { palette.concluded.ink } else { palette.text };
            view.scene.text(Text::new(words, pos2(center.x, ground + 19.0), 15.0, color).bold());
        }
        // The building in hand is drawn last, so that it passes in front of the others.
        let mut places = Vec::from_iter(0..self.values.len());
        places.order_by_key(|&place| lifted.is_some_and(|it| it.0 == place));
        for place in places {
            let shift =
                lifted.filter(|it| it.0 == place).map_or(vec2(0.0, 0.0), |it| vec2(it.1, -12.0));
            let (value, foot) =
                (self.values[place], pos2(self.plot(place, stage).center().x, ground) + shift);
            if value == PARK {
                tree(view.scene, foot, (storey * 0.45).min(pitch * 0.6), palette);
                continue;
            }
            let is_seen =
                self.readings().any(|(is_right, ..)| self.seen(is_right).contains(&place));
            let size = vec2(pitch * 0.74, storey * f32::from(value));
            let front = Rect::from_center_size(foot - vec2(0.0, size.y / 2.0), size);
            view.building(front, value, storey, if is_seen { Role::Used } else { Role::Plain });
        }
        scene
    }
}
