//! The row in Play: the player's picks with the answer that they make, and the row once it is solved.

use super::Asteroids;
use super::guess::Guess;
use super::layout;
use super::picture::Sky;
use super::rock::RockAppearance;
use super::run::{Fates, MOST_NAMED, NEVER, RowRun, listed};
use super::stack::Stacking;
use crate::engine::{Message, msg};
use crate::scene::{Color, Lens, Scene, Stage, Text, vec2};

impl Guess<'_> {
    /// The row with the picked asteroids ticked. `hints` is a run and the last of its steps that was
    /// given; what has exploded by then is marked as gone. `wrong` is what a check has pointed out.
    pub(super) fn scene(
        &self,
        hints: Option<(&Stacking, usize)>,
        wrong: Option<usize>,
        stage: &Stage,
    ) -> Scene {
        let (mut sky, lens) =
            (Sky::with_planet(self.row, stage), layout::still_lens(self.row.len(), stage));
        sky.lane(layout::lane(&lens));
        sky.numbered_row(&lens, 1, |index| match hints {
            _ if self.is_picked(index) => RockAppearance::Picked,
            Some((run, step)) if run.fates().ends[index] as usize <= step => RockAppearance::Gone,
            Some((run, step)) if run.steps[step].index as usize == index => RockAppearance::Used,
            _ => RockAppearance::Flying,
        });
        if let Some(index) = wrong {
            sky.scene.mark_mistake(layout::frame(index, &lens), sky.palette);
        }
        let picked = self.picks().map(|index| self.row.values()[index]);
        let ink = sky.palette.entry.ink;
        draw_answer(&mut sky, &lens, &msg!("rocks-answer-label"), picked, ink);
        sky.scene
    }
}

/// The row in which only the survivors are whole.
pub(super) fn solved(fates: &Fates, stage: &Stage) -> Scene {
    let (mut sky, lens) =
        (Sky::with_planet(&fates.row, stage), layout::still_lens(fates.row.len(), stage));
    sky.lane(layout::lane(&lens));
    sky.numbered_row(&lens, 1, |index| match fates.ends[index] {
        NEVER => RockAppearance::Survivor,
        _ => RockAppearance::Gone,
    });
    let (survivors, ink) = (fates.survivors.values().iter().copied(), sky.palette.concluded.ink);
    draw_answer(&mut sky, &lens, &fates.outcome(None).verdict, survivors, ink);
    sky.scene
}

/// One asteroid over all of the stage, for a legend.
pub(super) fn sample(flies_right: bool, stage: &Stage) -> Scene {
    let row = Asteroids::default().changed(|values| values.push(if flies_right { 3 } else { -3 }));
    let mut sky = Sky::over(Scene::new(stage.size), stage.palette, &row, stage);
    (sky.has_arrows, sky.least_inner_label) = (false, 0.0);
    sky.rock(0, stage.rect().center(), stage.size.x * 1.06, RockAppearance::Flying);
    sky.scene
}

/// Writes a list of values under the lane. A long list is cut short.
fn draw_answer(
    sky: &mut Sky,
    lens: &Lens,
    caption: &Message,
    values: impl Iterator<Item = i32>,
    ink: Color,
) {
    let values = Vec::from_iter(values.take(MOST_NAMED + 1));
    let list = match values.len() > MOST_NAMED {
        true => listed(&values[..MOST_NAMED]).replace(']', ", …]"),
        false => listed(&values),
    };
    let (lane, stage) = (layout::lane(lens), sky.scene.size);
    let fitting = lens.window.width() / (list.chars().count() as f32 * 0.55);
    let size = (stage.y * 0.043).min(fitting).clamp(9.0, 40.0).floor();
    let at = lane.center_bottom() + vec2(0.0, stage.y * 0.055);
    sky.scene.text(sky.words(caption, at, 14.0, sky.palette.muted));
    sky.scene.text(Text::new(list, at + vec2(0.0, 14.0 + size * 0.7), size, ink).bold());
}
