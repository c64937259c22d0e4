//! Drawing a row: its strip of sky, its ruler and the rocks that are in view.

use std::ops::Range;

use super::Asteroids;
use super::wrapped::Lines;
use crate::engine::Random;
use crate::scene::{Color, Framing, Lens, Palette, Rect, Scene, Stage, Stroke, Text, Vec2};
use crate::scene::{pos2, vec2};

/// The least room for each asteroid, in points, at which they are drawn as rocks rather than bars.
const DETAILED: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RockAppearance {
    Flying,
    InHand,
    Picked,
    /// The asteroid has moved to the stack.
    Stacked,
    /// The asteroid is exploding, from 0 (whole) to 1 (a spark).
    Bursting(f32),
    /// A spark that fades from 0 to 1.
    Fading(f32),
    Gone,
}

/// The strip of a row that has the stage to itself.
pub(super) fn whole(stage: &Stage) -> Rect {
    let size = vec2(stage.size.x - 32.0, (stage.size.y - 64.0).min(260.0));
    Rect::from_center_size(stage.rect().center() + vec2(0.0, 8.0), size.max(Vec2::splat(1.0)))
}

/// The lens that lays `places` places out in `strip`. A row too long for it is followed at `focus`.
pub(super) fn lens(places: usize, focus: f64, strip: Rect, stage: &Stage) -> Lens {
    framing(places, places as f32, focus, strip, stage)
}

/// The lens that lays `places` places out in `strip`, zoomed in as far as it can while it shows
/// `shown` of them. A row too long for the strip is followed at `focus`.
pub(super) fn framing(places: usize, shown: f32, focus: f64, strip: Rect, stage: &Stage) -> Lens {
    let (window, largest) = (strip.shrink2(vec2(8.0, 0.0)), (strip.height() * 0.62).min(124.0));
    let (cells, legible) = (
        [places, 1],
        (window.width() / shown.max(1.0)).max(if places > 24 { 44.0 } else { 30.0 }).min(largest),
    );
    stage.camera.lens(Framing { window, cells, legible, largest, focus: [focus, 0.5] })
}

/// The scene of a row in which nothing moves.
pub(super) fn still(row: &Asteroids, stage: &Stage) -> Scene {
    if stage.is_export {
        let lines = Lines::for_still(row.len());
        let fill = |sky: &mut Sky| lines.numbered(sky, |_| RockAppearance::Flying);
        return lines.draw(row, lines.count(), stage, fill);
    }
    let mut sky = Sky::new(lens(row.len(), 0.0, whole(stage), stage), row, stage);
    sky.still(|_| RockAppearance::Flying);
    sky.finish(true)
}

pub(super) struct Sky<'a> {
    pub(super) scene: Scene,
    pub(super) lens: Lens,
    pub(super) row: &'a Asteroids,
    pub(super) palette: &'static Palette,
    /// The least size of a value's label inside its rock. A smaller one is written above the rock
    /// instead.
    pub(super) least_inner_label: f32,
}

impl<'a> Sky<'a> {
    pub(super) fn new(lens: Lens, row: &'a Asteroids, stage: &Stage) -> Self {
        let mut sky = Self {
            scene: Scene::new(stage.size),
            lens,
            row,
            palette: stage.palette,
            least_inner_label: 9.0,
        };
        sky.strip(lens.window.expand2(vec2(8.0, 0.0)));
        sky
    }

    pub(super) fn strip(&mut self, rect: Rect) {
        let (space, mut random) = (self.palette.bodies.space, Random::new(7));
        self.scene.fill_rect(rect, 14.0, space);
        self.scene.outline_rect(rect, 14.0, Stroke::new(1.0, self.palette.border));
        for _ in 0..(rect.area() / 3200.0) as usize {
            let [x, y, glow] = [(); 3].map(|()| random.below(1000) as f32 / 1000.0);
            let star = space.mix(Color::hex(0xffffff), 0.1 + 0.2 * glow);
            self.scene.fill_circle(rect.shrink(8.0).lerp_inside([x, y]), 0.7 + 0.6 * glow, star);
        }
    }

    pub(super) fn still(&mut self, appearance: impl Fn(usize) -> RockAppearance) {
        self.draw(self.lens.columns(), 0.0, |index| Some(appearance(index)));
    }

    /// Draws the asteroids in `range`, each `shift` places to the right of its index.
    pub(super) fn draw(
        &mut self,
        range: Range<usize>,
        shift: f64,
        appearance: impl Fn(usize) -> Option<RockAppearance>,
    ) {
        let (lens, stride) = (self.lens, (1.5 / self.lens.scale).ceil() as usize);
        // The same ones are sampled from frame to frame, or the bars would flicker.
        for index in
            (range.start.next_multiple_of(stride)..range.end.min(self.row.len())).step_by(stride)
        {
            let center = pos2(lens.x(index as f64 + 0.5 + shift), lens.window.center().y);
            match appearance(index) {
                Some(appearance) if lens.scale >= DETAILED => {
                    self.rock(index, center, lens.scale, appearance)
                }
                Some(appearance) => self.bar(index, center, appearance),
                None => {}
            }
        }
    }

    /// Hides what has flown past the strip's ends, and numbers the places if they stand still.
    pub(super) fn finish(mut self, numbered: bool) -> Scene {
        let (lens, strip) = (self.lens, self.lens.window.expand2(vec2(8.0, 0.0)));
        if !lens.shows_all() {
            let sides = [
                strip.with_min_x(0.0).with_max_x(strip.left()),
                strip.with_min_x(strip.right()).with_max_x(self.scene.size.x),
            ];
            sides.into_iter().for_each(|side| self.scene.fill_rect(side, 0.0, self.palette.canvas));
        }
        let digits = lens.columns().end.to_string().len() as f32;
        for index in lens.ticks(0, digits * 8.0 + 14.0).filter(|_| numbered) {
            let at = pos2(lens.x(index as f64 + 0.5), strip.top() - 11.0);
            self.scene.text(Text::new(index + 1, at, 12.0, self.palette.muted));
        }
        self.scene
    }
}
