//! Drawing a row: its strip of sky, its ruler and the rocks that are in view.

use std::f32::consts::TAU;
use std::ops::Range;

use super::Asteroids;
use super::run::signed;
use crate::engine::Random;
use crate::scene::{Color, Lens, Palette, Pos2, Rect, Scene, Shot, Stage, Stroke, Text, Vec2};
use crate::scene::{pos2, vec2};

/// Below this many points for each asteroid, they are bars and not rocks.
const DETAILED: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Look {
    Flying,
    InHand,
    Picked,
    /// It has moved to the stack.
    Stacked,
    /// From 0, whole, to 1, a spark.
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

/// Where so many places lie in a strip. A row too long for it is followed at `focus`.
pub(super) fn lens(places: usize, focus: f64, strip: Rect, stage: &Stage) -> Lens {
    framing(places, places as f32, focus, strip, stage)
}

/// The same, as close as it can come while it shows so many of the places.
pub(super) fn framing(places: usize, shown: f32, focus: f64, strip: Rect, stage: &Stage) -> Lens {
    let (window, largest) = (strip.shrink2(vec2(8.0, 0.0)), (strip.height() * 0.62).min(124.0));
    let (cells, legible) = (
        [places, 1],
        (window.width() / shown.max(1.0)).max(if places > 24 { 44.0 } else { 30.0 }).min(largest),
    );
    stage.camera.lens(Shot { window, cells, legible, largest, focus: [focus, 0.5] })
}

/// A row in which nothing moves.
pub(super) fn still(row: &Asteroids, stage: &Stage) -> Scene {
    let mut sky = Sky::new(lens(row.len(), 0.0, whole(stage), stage), row, stage);
    sky.still(|_| Look::Flying);
    sky.finish(true)
}

pub(super) struct Sky<'a> {
    pub(super) scene: Scene,
    pub(super) lens: Lens,
    row: &'a Asteroids,
    palette: &'static Palette,
}

impl<'a> Sky<'a> {
    pub(super) fn new(lens: Lens, row: &'a Asteroids, stage: &Stage) -> Self {
        let mut sky = Self { scene: Scene::new(stage.size), lens, row, palette: stage.palette };
        sky.strip(lens.window.expand2(vec2(8.0, 0.0)));
        sky
    }

    pub(super) fn strip(&mut self, rect: Rect) {
        let (space, mut random) = (self.palette.space, Random::new(7));
        self.scene.fill_rect(rect, 14.0, space);
        self.scene.outline_rect(rect, 14.0, Stroke::new(1.0, self.palette.border));
        for _ in 0..(rect.area() / 3200.0) as usize {
            let [x, y, glow] = [(); 3].map(|()| random.below(1000) as f32 / 1000.0);
            let star = space.mix(Color::hex(0xffffff), 0.1 + 0.2 * glow);
            self.scene.fill_circle(rect.shrink(8.0).lerp_inside([x, y]), 0.7 + 0.6 * glow, star);
        }
    }

    pub(super) fn still(&mut self, look: impl Fn(usize) -> Look) {
        self.draw(self.lens.columns(), 0.0, |index| Some(look(index)));
    }

    /// Draws these asteroids, `shift` places to the right of their numbers.
    pub(super) fn draw(
        &mut self,
        range: Range<usize>,
        shift: f64,
        look: impl Fn(usize) -> Option<Look>,
    ) {
        let (lens, stride) = (self.lens, (1.5 / self.lens.scale).ceil() as usize);
        // The same ones are sampled from frame to frame, or the bars would flicker.
        for index in
            (range.start.next_multiple_of(stride)..range.end.min(self.row.len())).step_by(stride)
        {
            let center = pos2(lens.x(index as f64 + 0.5 + shift), lens.window.center().y);
            match look(index) {
                Some(look) if lens.scale >= DETAILED => self.rock(index, center, lens.scale, look),
                Some(look) => self.bar(index, center, look),
                None => {}
            }
        }
    }

    fn share(&self, index: usize) -> f32 {
        (self.row.values()[index].unsigned_abs() as f32 / self.row.largest() as f32).sqrt()
    }

    /// Up for one that flies right, and down for one that flies left.
    fn bar(&mut self, index: usize, foot: Pos2, look: Look) {
        let rightward = self.row.values()[index] > 0;
        let color = match look {
            Look::Gone | Look::Fading(_) => return,
            Look::Picked | Look::InHand | Look::Bursting(_) => self.palette.flash,
            _ => self.palette.rocks[usize::from(!rightward)],
        };
        let length = (2.0 + self.lens.window.height() * 0.4 * self.share(index))
            * if rightward { -1.0 } else { 1.0 };
        let half = (self.lens.scale * 0.4).max(0.6);
        self.scene.fill_rect(
            Rect::from_two_pos(foot - vec2(half, 0.0), foot + vec2(half, length)),
            0.0,
            color,
        );
    }

    /// `pitch` is the room that it has.
    pub(super) fn rock(&mut self, index: usize, center: Pos2, pitch: f32, look: Look) {
        let (value, palette) = (self.row.values()[index], self.palette);
        let (radius, faint) = (
            pitch * (0.2 + 0.24 * self.share(index)),
            palette.space.mix(palette.space.ink(), 0.62),
        );
        let color = palette.rocks[usize::from(value < 0)];
        let label = |color| {
            let words = signed(value);
            let size =
                (pitch * 0.3).min(pitch * 1.5 / words.chars().count() as f32).max(radius * 0.2);
            (size >= 7.0).then(|| Text::new(words, center, size, color).bold())
        };
        let text = match look {
            Look::Gone => {
                self.scene.cross(
                    center + vec2(0.0, pitch * 0.34),
                    pitch * 0.07,
                    Stroke::new(1.5, faint),
                );
                label(faint)
            }
            Look::Stacked => {
                self.scene.outline_circle(center, radius, Stroke::new(1.5, color));
                label(faint)
            }
            Look::Fading(age) => {
                self.scene.spark(
                    center,
                    radius * (1.2 + age * 0.5),
                    palette.flash.faded(1.0 - age),
                );
                None
            }
            Look::Bursting(phase) => {
                if phase < 1.0 {
                    self.boulder(index, center, radius * (1.0 - phase), color);
                }
                self.scene.spark(center, radius * 1.35 * phase, palette.flash);
                label(Color::hex(0))
            }
            Look::Flying | Look::InHand | Look::Picked => {
                self.boulder(index, center, radius, color);
                let (way, below) = (
                    vec2(value.signum() as f32 * pitch * 0.17, 0.0),
                    center + vec2(0.0, pitch * 0.58),
                );
                let pen = Stroke::new(
                    (pitch * 0.028).max(1.2),
                    if palette.space.ink() == Color::hex(0) { faint } else { color },
                );
                self.scene.arrow(below - way, below + way, pen, false);
                self.ring(center, radius + pitch * 0.05, look);
                label(color.ink())
            }
        };
        let Some(mut text) = text else { return };
        let room = if matches!(look, Look::Gone) { pitch } else { radius * 1.75 };
        let fitting = room / (text.text.chars().count() as f32 * 0.62).max(1.2);
        if fitting >= 9.0 || fitting >= text.size {
            text.size = text.size.min(fitting);
        } else {
            (text.at.y, text.color) = (center.y - pitch * 0.58, palette.space.ink());
        }
        self.scene.text(text);
    }

    fn ring(&mut self, center: Pos2, radius: f32, look: Look) {
        let color = match look {
            Look::InHand => self.palette.flash,
            Look::Picked => Color::hex(0x7ddf7d),
            _ => return,
        };
        self.scene.outline_circle(center, radius, Stroke::new(2.5, color));
        if look == Look::Picked {
            let (badge, reach) =
                (center + vec2(0.72, -0.72) * radius, (radius * 0.3).clamp(5.0, 10.0));
            self.scene.fill_circle(badge, reach, color);
            let tick =
                [vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.5, -0.4)].map(|at| badge + at * reach);
            self.scene.line(tick, Stroke::new(1.8, color.ink()));
        }
    }

    /// Each keeps its own outline, so that the eye can follow it.
    fn boulder(&mut self, index: usize, center: Pos2, radius: f32, color: Color) {
        const CORNERS: usize = 9;
        let mut random = Random::new(index as u64);
        let turn = random.below(100) as f32;
        let outline: [Vec2; CORNERS] = std::array::from_fn(|corner| {
            let reach = 0.92 + random.below(12) as f32 / 100.0;
            Vec2::angled(turn + corner as f32 * TAU / CORNERS as f32) * reach * radius
        });
        let shadow = color.mix(Color::hex(0), 0.3);
        self.scene.polygon(outline.map(|corner| center + corner), shadow);
        self.scene.polygon(
            outline.map(|corner| center + corner * 0.88 - vec2(0.05, 0.06) * radius),
            color,
        );
        for (x, y, size) in [(-0.3, -0.58, 0.12), (0.36, 0.52, 0.09)] {
            self.scene.fill_circle(
                center + vec2(x, y) * radius,
                size * radius,
                color.mix(shadow, 0.6),
            );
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
