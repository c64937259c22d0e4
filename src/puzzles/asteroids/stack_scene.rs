//! The stack method on the stage: the row above, and the stack with the asteroid in hand below.
//!
//! A step has three parts: the asteroid in hand arrives, it closes in on the stack, and it meets
//! its fate.

use emath::{easing, lerp, remap_clamp};

use super::layout::{self, MARGIN};
use super::picture::Sky;
use super::rack::{GAP, Rack};
use super::rock::RockAppearance;
use super::run::{RowRun, listed};
use super::solve::StackMove;
use super::stack::{StackStep, Stacking};
use super::wrapped::Lines;
use crate::engine::{Moment, Order, msg};
use crate::scene::{Align, Pos2, Rect, Scene, Stage, Text, pos2, vec2};

/// The phase at which the asteroid in hand waits by the stack. Nothing shows yet how the step will
/// end, which the drill relies on.
pub(super) const ARRIVED: f32 = 0.3;
/// The phase at which two asteroids touch.
const TOUCHING: f32 = 0.5;
const HEIGHT_IN_EXPORT: f32 = 240.0;

impl Stacking {
    pub(super) fn draw(&self, moment: Moment, stage: &Stage) -> Scene {
        let (row, first_number) = (&self.fates().row, self.first_number());
        let appearance = |index| self.appearance(index, moment);
        if stage.is_export {
            let lines = Lines::for_run(row.len());
            return lines.draw(row, HEIGHT_IN_EXPORT, stage, |sky| {
                lines.numbered(sky, first_number, appearance);
                let area = Rect::from_min_max(pos2(0.0, lines.size().y), sky.scene.size.to_pos2());
                self.draw_stack(sky, area, moment, |index| {
                    (lines.center(index as f64), lines.pitch)
                });
            });
        }
        let ([strip, area], lens) = (layout::parts(stage), self.lens(moment, stage));
        let mut sky = Sky::of_run(row, stage);
        sky.strip(stage, &lens, first_number, appearance);
        let home = |index| (strip.clamp(lens.cell_rect([index, 0]).center()), lens.scale);
        self.draw_stack(&mut sky, area, moment, home);
        sky.scene
    }

    /// How an asteroid looks in the row.
    fn appearance(&self, index: usize, moment: Moment) -> RockAppearance {
        let Some(step) = moment.step() else { return RockAppearance::Flying };
        let (hand, over) =
            (self.steps[step].index as usize, step + usize::from(moment.phase > TOUCHING));
        match index {
            _ if index > hand => RockAppearance::Flying,
            _ if (self.fates().ends[index] as usize) < over => RockAppearance::Gone,
            _ if index == hand => RockAppearance::Used,
            _ => RockAppearance::Outline,
        }
    }

    /// Draws the stack in `area`. `home` gives an asteroid's middle and its room in the row.
    fn draw_stack(
        &self,
        sky: &mut Sky,
        area: Rect,
        moment: Moment,
        home: impl Fn(usize) -> (Pos2, f32),
    ) {
        let rack = Rack::new(area, self.deepest);
        let Some(number) = moment.step() else { return rack.draw(sky, 0) };
        let (step, last) = (self.steps[number], self.steps[number.saturating_sub(1)]);
        rack.draw(sky, rack.hidden(step));
        let arrival = easing::cubic_in_out((moment.phase / ARRIVED).min(1.0));
        let scrolled = lerp(rack.hidden(last) as f32..=rack.hidden(step) as f32, arrival);
        let (hand, free) = (step.index as usize, step.depth as f32 - scrolled);
        let in_view = self.stack(step).zip(1..).map(|(index, down)| (index, free - down as f32));
        let in_view = Vec::from_iter(in_view.take_while(|&(_, place)| place > -0.3));
        for &(index, place) in in_view.iter().skip(1) {
            sky.rock(index, rack.at(place), rack.pitch, RockAppearance::Flying);
        }

        let touching = |sky: &Sky, step: StackStep| {
            let top = self.stack(step).next().map_or(0.0, |top| sky.radius(top, 1.0));
            step.depth as f32 - scrolled - 1.0 + top + sky.radius(step.index as usize, 1.0) + 0.12
        };
        let (from, from_pitch) = match number > 0 && last.index == step.index {
            true => (rack.at(touching(sky, last)), rack.pitch),
            false => home(hand),
        };
        let place = match step.action {
            StackMove::Push => {
                lerp(free + GAP..=free, easing::cubic_in_out(share(moment, ARRIVED, 0.7)))
            }
            _ => lerp(
                free + GAP..=touching(sky, step),
                easing::quadratic_in(share(moment, ARRIVED, TOUCHING)),
            ),
        };
        let (at, pitch) =
            (from.lerp(rack.at(place), arrival), lerp(from_pitch..=rack.pitch, arrival));
        let is_pushed = step.action == StackMove::Push && moment.phase > 0.7;
        let look = if is_pushed { RockAppearance::Flying } else { RockAppearance::Used };
        let mut pair = vec![(hand, at, pitch, look)];
        pair.extend(
            in_view
                .first()
                .map(|&(top, place)| (top, rack.at(place), rack.pitch, RockAppearance::Flying)),
        );
        // The explosion goes over the asteroid that survives it.
        let explodes = |index: usize| self.fates().ends[index] as usize == number;
        pair.order_by_key(|&(index, ..)| explodes(index));
        for (index, at, pitch, look) in pair {
            if explodes(index) && moment.phase > TOUCHING {
                sky.rock(index, at, pitch, RockAppearance::Destroyed(share(moment, 0.75, 1.0)));
                sky.rock(index, at, pitch, RockAppearance::Bursting(share(moment, TOUCHING, 1.0)));
            } else {
                sky.rock(index, at, pitch, look);
            }
        }
        self.draw_captions(sky, &rack, moment, [rack.at(free - 1.0).x, rack.at(place).x]);
    }

    /// Names the top and the asteroid in hand, which are at `xs`, and then what the step does. Above
    /// the rack is the stack as a list.
    fn draw_captions(&self, sky: &mut Sky, rack: &Rack, moment: Moment, xs: [f32; 2]) {
        let Some(number) = moment.step() else { return };
        let (step, palette, size) = (self.steps[number], sky.palette, rack.caption_size());
        let (y, is_decided) = (rack.tube.bottom() + rack.caption_gap(), moment.phase > TOUCHING);
        if is_decided {
            let x = match step.action {
                StackMove::Pop => xs[0],
                StackMove::Both => (xs[0] + xs[1]) / 2.0,
                StackMove::Push | StackMove::Drop => xs[1],
            };
            let ink = palette.concluded.ink.faded(share(moment, TOUCHING, 0.75));
            sky.scene.text(sky.words(&step.action.title(), pos2(x, y), size + 2.0, ink).bold());
        } else {
            let names =
                [("rocks-top-label", palette.muted), ("rocks-hand-label", palette.used.ink)];
            for ((name, ink), x) in names.into_iter().zip(xs).skip(usize::from(step.depth == 0)) {
                sky.scene.text(sky.words(&msg!(name), pos2(x, y), size, ink));
            }
        }
        let list = self.short_stack(number + usize::from(is_decided)).map(|values| listed(&values));
        let room = rack.tube.width() - MARGIN - 6.0 * size;
        let fits = |list: &String| rack.hidden(step) == 0 && list.len() as f32 * size * 0.55 < room;
        if let Some(list) = list.filter(fits) {
            let at = rack.tube.right_top() - vec2(MARGIN, rack.caption_gap());
            sky.scene
                .text(Text::new(list, at, (size + 2.0).round(), palette.muted).aligned(Align::Max));
        }
    }
}

/// How far the step has come between two phases, from 0 to 1.
fn share(moment: Moment, from: f32, to: f32) -> f32 {
    remap_clamp(moment.phase, from..=to, 0.0..=1.0)
}
