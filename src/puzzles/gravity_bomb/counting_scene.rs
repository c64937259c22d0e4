//! The counting method on the stage: the board, and the counts under it.

use std::cmp::Ordering;

use emath::remap_clamp;

use super::counting::{Counting, CountingStep};
use super::fall::Fall;
use super::layout;
use super::picture::BoardPicture;
use super::run::BoardRun;
use super::well::{FullRows, Highlights};
use crate::engine::{Moment, msg};
use crate::scene::{Align, Lens, Palette, Scene, Stage, Text, pos2, vec2};

/// The least room beside the board in which the line of counts is named.
const NAME_WIDTH: f32 = 76.0;

impl Counting {
    /// Draws the board and its counts at `moment`. With `asks`, as in the drill, the column of the
    /// next step is lit, and nothing gives that step away.
    pub(super) fn draw(&self, moment: Moment, asks: bool, stage: &Stage) -> Scene {
        let lens = self.lens(if asks { Moment::after(moment.begun + 1) } else { moment }, stage);
        let column = if asks { self.step(moment.begun).column() } else { self.column_at(moment) };
        let full_rows = self.full_rows(moment).filter(|_| !asks);
        let highlights = Highlights { column, full_rows, wrong_columns: &[] };
        let mut picture = BoardPicture::new(lens, self.piles.rows, highlights, stage);
        for column in lens.columns() {
            self.draw_column(&mut picture, column, moment);
        }
        let mut scene = picture.finish(self.first_number());
        self.draw_counts(&mut scene, &lens, moment, asks, stage);
        scene
    }

    fn full_rows(&self, moment: Moment) -> Option<FullRows> {
        let (have_vanished, opacity) = match self.step_at(moment)? {
            CountingStep::Least => (false, remap_clamp(moment.phase, 0.0..=0.3, 0.0..=1.0)),
            CountingStep::Subtract => (moment.phase > 0.5, 1.0),
            CountingStep::Count(_) | CountingStep::Stack(_) => return None,
        };
        Some(FullRows { count: self.end.vanished, have_vanished, opacity })
    }

    fn draw_column(&self, picture: &mut BoardPicture, column: usize, moment: Moment) {
        let (piles, least, phase) = (&self.piles, self.end.vanished, moment.phase);
        let kept = piles.sinking(column, least, least);
        match self.step_at(moment) {
            step @ (None | Some(CountingStep::Count(_))) => {
                picture.falling(column, piles.first_fall(column), Fall::NOT_BEGUN);
                if step == Some(CountingStep::Count(column)) {
                    let counted = (self.count(column) as f32 * phase).ceil() as usize;
                    picture.number(column, piles.column(column).iter().copied().take(counted));
                }
            }
            Some(CountingStep::Least) => {
                picture.falling(
                    column,
                    piles.first_fall(column),
                    Fall::new(piles.furthest_fall, phase),
                );
            }
            Some(CountingStep::Subtract) => {
                let settled = remap_clamp(phase, 0.6..=1.0, 1.0..=0.0);
                picture.falling(column, kept, Fall::NOT_BEGUN.settled(settled));
                picture.bursting(column, piles.first_fall(column).take(least), phase);
            }
            Some(CountingStep::Stack(current)) => {
                let phase = match column.cmp(&current) {
                    Ordering::Less => 1.0,
                    Ordering::Equal => phase,
                    Ordering::Greater => 0.0,
                };
                picture.vanished(column, piles.rows - least..piles.rows, 1.0 - 2.0 * phase);
                picture.falling(column, kept, Fall::new(least, phase));
            }
        }
    }

    /// Writes under the board the counts that are known by now, or what is left of each. With
    /// `asks`, what is left is shown only for the columns already rebuilt.
    pub(super) fn draw_counts(
        &self,
        scene: &mut Scene,
        lens: &Lens,
        moment: Moment,
        asks: bool,
        stage: &Stage,
    ) {
        let Some(step) = self.step_at(moment) else { return };
        let (palette, least, board) = (stage.palette, self.end.vanished, lens.board_rect());
        let (current, roominess) =
            (self.column_at(moment).filter(|_| !asks), layout::roominess(stage));
        let size = (lens.scale * 0.42).clamp(11.0, 28.0 * roominess).round();
        let width = size * 0.65 * self.piles.rows.to_string().len() as f32;
        let y = board.bottom() + size * 0.82 + 10.0 * roominess;
        let is_subtracted = step >= CountingStep::Subtract;
        for column in lens.columns().filter(|&column| CountingStep::Count(column) <= step) {
            let (at, count) = (pos2(lens.x(column as f64 + 0.5), y), self.count(column));
            let is_current = current == Some(column);
            if lens.scale < width && !is_current || !board.x_range().contains(at.x) {
                continue;
            }
            let shows_left = is_subtracted && (!asks || CountingStep::Stack(column) <= step);
            let is_used = is_current || step == CountingStep::Least && count == least;
            if is_used {
                scene.fill_circle(at, (size * 0.82).max(width / 2.0), palette.disc);
            }
            let ink = if is_used { Palette::LIGHT.text } else { palette.text };
            scene.text(
                Text::new(if shows_left { count - least } else { count }, at, size, ink).bold(),
            );
            let working = format!("{count} − {least}");
            if shows_left && lens.scale >= 7.0 * working.chars().count() as f32 {
                scene.text(Text::new(
                    working,
                    at + vec2(0.0, size * 0.82 + 10.0),
                    12.0,
                    palette.muted,
                ));
            }
        }
        if board.left() >= NAME_WIDTH && lens.scale >= width {
            let name = if is_subtracted && !asks { "bomb-counts-left" } else { "bomb-counts" };
            let (name, at) = (stage.language.say(&msg!(name)), pos2(board.left() - 9.0, y));
            scene.text(Text::new(name, at, 14.0, palette.muted).aligned(Align::Max));
        }
    }
}
