//! The stack method on the stage: the row above, and the stack with the asteroid in hand below.

use super::picture::{RockAppearance, Sky};
use super::run::RowRun;
use super::solve::StackMove;
use super::stack::{StackStep, Stacking};
use super::wrapped::Lines;
use crate::engine::{Moment, msg};
use crate::scene::{Align, Rect, Scene, Stage, Stroke, Text, pos2, vec2};

/// The two strips of the stage: the upper for the row, and the lower for the stack.
pub(super) fn strips(stage: &Stage) -> [Rect; 2] {
    let size =
        vec2(stage.size.x - 32.0, ((stage.size.y - 76.0) / 2.0).min(200.0)).max(vec2(1.0, 1.0));
    let offset = vec2(0.0, size.y / 2.0 + 19.0);
    let center = stage.rect().center() + vec2(0.0, 8.0);
    [center - offset, center + offset].map(|center| Rect::from_center_size(center, size))
}

impl Stacking {
    /// Draws the row and the stack. At the start of a step nothing shows how it will end, which the
    /// drill relies on.
    pub(super) fn draw(&self, moment: Moment, stage: &Stage) -> Scene {
        let row = &self.fates().row;
        let appearance = |index| self.appearance(index, moment.step());
        if stage.is_export {
            let lines = Lines::for_run(row.len());
            return lines.draw(row, lines.count() + 1, stage, |sky| {
                lines.numbered(sky, appearance);
                self.draw_stack(sky, lines.strip(lines.count()), lines.pitch, moment, stage);
            });
        }
        let mut sky = Sky::new(self.lens(moment, stage), row, stage);
        sky.still(appearance);
        let strip = strips(stage)[1];
        sky.strip(strip);
        let pitch = (strip.height() * 0.6).min(strip.width() / 6.0).min(sky.lens.scale.max(64.0));
        self.draw_stack(&mut sky, strip, pitch, moment, stage);
        sky.finish(true)
    }

    /// How an asteroid looks in the row during a step.
    fn appearance(&self, index: usize, step: Option<usize>) -> RockAppearance {
        match step.map(|step| self.steps[step].index as usize) {
            Some(hand) if index == hand => RockAppearance::InHand,
            Some(hand) if index < hand && Some(self.fates().ends[index] as usize) < step => {
                RockAppearance::Gone
            }
            Some(hand) if index < hand => RockAppearance::Stacked,
            _ => RockAppearance::Flying,
        }
    }

    fn draw_stack(&self, sky: &mut Sky, strip: Rect, pitch: f32, moment: Moment, stage: &Stage) {
        let step = moment.step().map(|index| self.steps[index]);
        let places = (((strip.width() - 24.0) / pitch) as usize).max(3);
        let hidden = step.map_or(0, |step| (step.depth as usize + 2).saturating_sub(places));
        // The rack ends at the top, so the asteroid in hand is outside it until it is pushed.
        let length = step.map_or(0.0, |step| {
            let pushed = if step.action == StackMove::Push { moment.eased() } else { 0.0 };
            (step.depth as usize - hidden) as f32 + pushed
        });
        draw_rack(&mut sky.scene, strip, (pitch, length), hidden, stage);
        if let Some(step) = step {
            self.draw_step(sky, step, moment.eased(), (strip, pitch, hidden));
        }
    }

    /// Draws the stack and the asteroid in hand during a step. The lowest `hidden` asteroids of the
    /// stack are out of view.
    fn draw_step(
        &self,
        sky: &mut Sky,
        step: StackStep,
        phase: f32,
        (strip, pitch, hidden): (Rect, f32, usize),
    ) {
        let shown = step.depth as usize - hidden;
        let at = |place: f32| pos2(strip.left() + 16.0 + pitch * (place + 0.5), strip.center().y);
        let burst = emath::remap_clamp(phase, 0.6..=1.0, 0.0..=1.0);
        let bursting = |bursts: bool, whole| {
            if bursts && burst > 0.0 { RockAppearance::Bursting(burst) } else { whole }
        };
        for (below, index) in self.stack(step).take(shown).enumerate() {
            let bursts = below == 0 && matches!(step.action, StackMove::Pop | StackMove::Both);
            sky.rock(
                index,
                at((shown - 1 - below) as f32),
                pitch,
                bursting(bursts, RockAppearance::Flying),
            );
        }
        let appearance = bursting(
            matches!(step.action, StackMove::Drop | StackMove::Both),
            RockAppearance::InHand,
        );
        let beyond = if step.action == StackMove::Push { 1.0 - phase } else { 1.0 - 0.8 * phase };
        sky.rock(step.index as usize, at(shown as f32 + beyond), pitch, appearance);
    }
}

/// A bracket that holds `length` asteroids, and is open towards the top of the stack.
fn draw_rack(
    scene: &mut Scene,
    strip: Rect,
    (pitch, length): (f32, f32),
    hidden: usize,
    stage: &Stage,
) {
    let palette = stage.palette;
    let size = vec2(10.0 + pitch * length, (pitch * 1.5).min(strip.height() - 8.0));
    let rack = Rect::from_min_size(strip.left_center() + vec2(12.0, -size.y / 2.0), size);
    let pen = Stroke::new(2.0, palette.bodies.space.mix(palette.bodies.space.ink(), 0.35));
    scene.line([rack.right_top(), rack.left_top(), rack.left_bottom(), rack.right_bottom()], pen);
    let label = stage.language.say(&msg!("rocks-stack-label", hidden = hidden));
    let at = strip.left_top() + vec2(4.0, -12.0);
    scene.text(Text::new(label, at, 13.0, palette.muted).bold().aligned(Align::Min));
}
