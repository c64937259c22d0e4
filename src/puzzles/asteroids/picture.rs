//! Drawing a row: space, the lane that it flies in, its ruler and the rocks that are in view.

use std::ops::Range;

use super::Asteroids;
use super::layout::{self, DETAILED, MARGIN};
use super::rock::RockAppearance;
use super::wrapped::Lines;
use crate::engine::{Language, Message, msg};
use crate::scene::{Align, Color, Lens, Palette, Pos2, Rect, Scene, Stage, Stroke, Text, pos2};

/// The scene of a row in which nothing moves.
pub(super) fn still(row: &Asteroids, stage: &Stage) -> Scene {
    still_counting_from(1, row, stage)
}

pub(super) fn still_counting_from(first: usize, row: &Asteroids, stage: &Stage) -> Scene {
    if stage.is_export {
        let lines = Lines::for_still(row.len());
        return lines
            .draw(row, 0.0, stage, |sky| lines.numbered(sky, first, |_| RockAppearance::Flying));
    }
    let (mut sky, lens) = (Sky::with_planet(row, stage), layout::still_lens(row.len(), stage));
    sky.lane(layout::lane(&lens));
    sky.numbered_row(&lens, first, |_| RockAppearance::Flying);
    sky.scene
}

/// The colours of words and marks in space, which is dark in both themes.
pub(super) fn inks(stage: &Stage) -> &'static Palette {
    if stage.palette.is_print() { stage.palette } else { &Palette::DARK }
}

pub(super) struct Sky<'a> {
    pub(super) scene: Scene,
    pub(super) row: &'a Asteroids,
    pub(super) palette: &'static Palette,
    language: Language,
    /// The least size of a value's label inside its rock. A smaller one is written above the rock
    /// instead.
    pub(super) least_inner_label: f32,
    /// Whether a rock has an arrow under it.
    pub(super) has_arrows: bool,
    /// How long the rocks have been in flight, which is how far they have turned.
    pub(super) time: f32,
}

impl<'a> Sky<'a> {
    /// The sky of the theme, as behind the other kinds' boards.
    pub(super) fn of_theme(row: &'a Asteroids, stage: &Stage) -> Self {
        Self::over(Scene::sky(stage), stage.palette, row, stage)
    }

    pub(super) fn space(row: &'a Asteroids, stage: &Stage) -> Self {
        let mut scene = Scene::new(stage.size);
        if !stage.palette.is_print() {
            scene.shaded_rect(stage.rect(), 0.0, stage.palette.bodies.space);
            scene.stars(stage.rect(), inks(stage).text);
        }
        Self::over(scene, inks(stage), row, stage)
    }

    /// The sky of a run, whose planet makes way for it on a low stage.
    pub(super) fn of_run(row: &'a Asteroids, stage: &Stage) -> Self {
        if layout::is_low(stage) { Self::space(row, stage) } else { Self::with_planet(row, stage) }
    }

    /// Space, with the rim of a planet at its foot.
    pub(super) fn with_planet(row: &'a Asteroids, stage: &Stage) -> Self {
        const PIECES: u8 = 48;
        let (mut sky, size) = (Self::space(row, stage), stage.size);
        if stage.palette.is_print() {
            return sky;
        }
        let rim = |raised: f32| {
            let arc = (0..=PIECES).map(|piece| {
                let across = f32::from(piece) / f32::from(PIECES);
                let sag = (2.0 * across - 1.0).powi(2) * (0.065 * size.x / size.y).min(0.09);
                pos2(across * size.x, (0.895 + sag - raised) * size.y)
            });
            Vec::from_iter(arc.chain([stage.rect().right_bottom(), stage.rect().left_bottom()]))
        };
        let air = sky.palette.entry.ink;
        for raised in [0.04, 0.03, 0.022, 0.015, 0.01, 0.006, 0.003] {
            sky.scene.polygon(rim(raised), air.faded(0.03));
        }
        sky.scene.polygon(rim(0.002), air.faded(0.5));
        sky.scene.shaded(rim(0.0), stage.palette.bodies.planet);
        sky
    }

    /// Draws over `scene`, with words and marks in the colours of `palette`.
    pub(super) fn over(
        scene: Scene,
        palette: &'static Palette,
        row: &'a Asteroids,
        stage: &Stage,
    ) -> Self {
        let language = stage.language;
        Self { scene, row, palette, language, least_inner_label: 9.0, has_arrows: true, time: 0.0 }
    }

    /// A caption that is centred on `at`.
    pub(super) fn words(&self, words: &Message, at: Pos2, size: f32, color: Color) -> Text {
        Text::new(self.language.say(words), at, size.round(), color)
    }

    /// Draws the band that asteroids fly along.
    pub(super) fn lane(&mut self, lane: Rect) {
        let air = self.palette.entry.ink;
        self.scene.shaded_rect(lane, 0.0, [air.faded(0.02), air.faded(0.07)]);
        for y in [lane.top(), lane.bottom()] {
            let ends = [lane.left(), lane.right()].map(|x| pos2(x, y));
            self.scene.line(ends, Stroke::new(1.0, air.faded(0.16)));
        }
    }

    /// Draws a row that has the stage to itself, under numbers from `first_number`.
    pub(super) fn numbered_row(
        &mut self,
        lens: &Lens,
        first_number: usize,
        appearance: impl Fn(usize) -> RockAppearance,
    ) {
        self.draw(lens, 0.0, |index| Some(appearance(index)));
        self.ruler(lens, layout::lane(lens).top() + 18.0, first_number);
    }

    /// Draws the strip above a run, with the row under numbers from `first_number`.
    pub(super) fn strip(
        &mut self,
        stage: &Stage,
        lens: &Lens,
        first_number: usize,
        appearance: impl Fn(usize) -> RockAppearance,
    ) {
        let (palette, strip) = (self.palette, layout::parts(stage)[0]);
        self.scene.fill_rect(strip, 0.0, palette.sky[0].faded(0.7));
        self.scene
            .line([strip.left_bottom(), strip.right_bottom()], Stroke::new(1.0, palette.border));
        if !layout::is_low(stage) {
            let caption =
                self.words(&msg!("rocks-row-label"), pos2(MARGIN, 20.0), 14.0, palette.muted);
            self.scene.text(caption.aligned(Align::Min));
        }
        let had_arrows = std::mem::replace(&mut self.has_arrows, false);
        self.draw(lens, 0.0, |index| Some(appearance(index)));
        self.has_arrows = had_arrows;
        let under = if lens.scale < DETAILED { f32::INFINITY } else { lens.scale * 0.5 + 11.0 };
        self.ruler(lens, (lens.window.center().y + under).min(strip.bottom() - 9.0), first_number);
    }

    /// Draws the asteroids that are in view, each `shift` places to the right of its index.
    pub(super) fn draw(
        &mut self,
        lens: &Lens,
        shift: f64,
        appearance: impl Fn(usize) -> Option<RockAppearance>,
    ) {
        let (Range { start, end }, stride) = (lens.columns(), (1.5 / lens.scale).ceil() as usize);
        let [start, end] = [start as f64 - 2.0, end as f64 + 2.0].map(|it| (it - shift) as usize);
        // The same ones are sampled from frame to frame, or the bars would flicker.
        for index in (start.next_multiple_of(stride)..end.min(self.row.len())).step_by(stride) {
            let center = pos2(lens.x(index as f64 + 0.5 + shift), lens.window.center().y);
            match appearance(index) {
                Some(it) if lens.scale >= DETAILED => self.rock(index, center, lens.scale, it),
                Some(it) => self.bar(index, center, lens, it),
                None => {}
            }
        }
    }

    fn ruler(&mut self, lens: &Lens, y: f32, first_number: usize) {
        let digits = lens.columns().end.to_string().len() as f32;
        let size = (lens.scale * 0.1).clamp(12.0, 16.0).round();
        for index in lens.ticks(0, digits * 8.0 + 14.0, first_number) {
            let at = pos2(lens.x(index as f64 + 0.5), y);
            self.scene.text(Text::new(index + first_number, at, size, self.palette.muted));
        }
    }
}
