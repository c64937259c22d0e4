//! A row for an export, which cannot scroll: all of it, broken into lines as text is.

use super::Asteroids;
use super::picture::Sky;
use super::rock::{RockAppearance, label_size};
use crate::scene::{Pos2, Rect, Scene, Stage, Text, Vec2, pos2, vec2};

/// The most places that an export draws. More would not fit in a picture of 50 million pixels.
const MOST_PLACES: usize = 1000;
/// The room for a rock; a short row gives each more.
const PITCH: f32 = 64.0;
const WIDEST_PITCH: f32 = 104.0;
const NARROWEST_LINE: f32 = 8.0 * PITCH;
const MARGIN: f32 = 16.0;
/// The extra room at each end of a strip, for a rock that is flying on to the next line.
const OVERHANG: f32 = 24.0;
/// The room above each strip for the numbers of its places.
const RULER: f32 = 26.0;
/// The least size of a number inside its rock. An export is often shrunk, so a smaller number goes
/// above the rock.
const LEAST_LABEL: f32 = 12.0;
/// The least size of a number on paper, in points.
const LEGIBLE_PRINT: f32 = 4.0;

/// How a number of places is broken into lines.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    places: usize,
    per_line: usize,
    pub(super) pitch: f32,
}

impl Lines {
    /// The lines for a still picture, which are narrow enough for half a page.
    pub(super) fn for_still(places: usize) -> Self {
        Self::new(places, 10)
    }

    /// The lines for a run. They are wider than for a still picture, since motion is easier to
    /// follow on one line.
    pub(super) fn for_run(places: usize) -> Self {
        Self::new(places, 16)
    }

    fn new(places: usize, usual_length: usize) -> Self {
        // A line is about twice as high as a place is wide, so a long row comes out square.
        let per_line = (2 * places).isqrt().max(usual_length).min(places).max(1);
        let pitch = (NARROWEST_LINE / per_line as f32).clamp(PITCH, WIDEST_PITCH);
        Self { places, per_line, pitch }
    }

    fn count(self) -> usize {
        self.places.div_ceil(self.per_line).max(1)
    }

    /// The size of a picture that holds the lines and nothing else.
    pub(super) fn size(self) -> Vec2 {
        (self.strip(self.count() - 1).max.to_vec2() + Vec2::splat(MARGIN)).ceil()
    }

    fn strip(self, line: usize) -> Rect {
        let width = (self.per_line as f32 * self.pitch).max(NARROWEST_LINE) + 2.0 * OVERHANG;
        let height = self.pitch * 1.6;
        let top = MARGIN / 2.0 + RULER + line as f32 * (RULER + height);
        Rect::from_min_size(pos2(MARGIN, top), vec2(width, height))
    }

    /// The middle of a place, which is no whole number for a rock in flight.
    pub(super) fn center(self, place: f64) -> Pos2 {
        let line = ((place + 0.5) as usize / self.per_line).min(self.count() - 1);
        let from_middle = place + 0.5 - (line as f64 + 0.5) * self.per_line as f64;
        self.strip(line).center() + vec2(from_middle as f32 * self.pitch, 0.0)
    }

    /// Draws empty strips with `room_below` points under them, and then what `fill` adds. Too long a
    /// row is left undrawn, as a scene that can be shown at no scale.
    pub(super) fn draw(
        self,
        row: &Asteroids,
        room_below: f32,
        stage: &Stage,
        fill: impl FnOnce(&mut Sky),
    ) -> Scene {
        if self.places > MOST_PLACES {
            return Scene { least_scale: f32::INFINITY, ..Scene::new(self.strip(0).size()) };
        }
        let stage = Stage { size: self.size() + vec2(0.0, room_below), ..*stage };
        let mut sky = Sky::space(row, &stage);
        sky.least_inner_label = LEAST_LABEL;
        (0..self.count()).for_each(|line| sky.lane(self.strip(line).expand2(vec2(MARGIN, 0.0))));
        fill(&mut sky);
        let labels = row.values().iter().map(|&value| label_size(value, PITCH));
        let smallest_label = labels.fold(LEAST_LABEL, f32::min);
        Scene { least_scale: LEGIBLE_PRINT / smallest_label, ..sky.scene }
    }

    pub(super) fn rock(self, sky: &mut Sky, index: usize, shift: f64, appearance: RockAppearance) {
        sky.rock(index, self.center(index as f64 + shift), self.pitch, appearance);
    }

    /// Draws every asteroid in its own place, under numbers from `first_number`.
    pub(super) fn numbered(
        self,
        sky: &mut Sky,
        first_number: usize,
        appearance: impl Fn(usize) -> RockAppearance,
    ) {
        for index in 0..self.places {
            self.rock(sky, index, 0.0, appearance(index));
            let top = self.strip(index / self.per_line).top();
            let at = pos2(self.center(index as f64).x, top - 11.0);
            sky.scene.text(Text::new(index + first_number, at, 12.0, sky.palette.muted));
        }
    }
}
