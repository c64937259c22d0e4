//! The counting method: count each column, take off the least count, and stack what is left.

use std::cmp::Ordering;

use super::GravityBomb;
use super::guess::{Guess, Mistake};
use super::picture::{self, BlockAppearance, BoardPicture};
use super::piles::Piles;
use super::print;
use super::run::{BoardRun, FinalBoard};
use crate::code::Listed;
use crate::engine::{Heading, Message, Moment, Outcome, Pace, Stops, Trace, msg};
use crate::scene::PrintRoom;
use crate::scene::{Align, Illustrated, Lens, Rect, Scene, Stage, Text, pos2, vec2};

/// A step of the counting method. The variants are in the order in which the steps are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CountingStep {
    Count(usize),
    Least,
    Subtract,
    Stack(usize),
}

impl CountingStep {
    fn column(self) -> Option<usize> {
        match self {
            Self::Count(column) | Self::Stack(column) => Some(column),
            Self::Least | Self::Subtract => None,
        }
    }
}

pub(super) struct Counting {
    pub(super) piles: Piles,
    /// The first column with the least count.
    shortest: usize,
    pub(super) end: FinalBoard,
}

impl Counting {
    pub(super) fn of(start: &GravityBomb) -> Self {
        let piles = Piles::of(start);
        let count = |column: usize| piles.column(column).len();
        let shortest = (0..start.columns()).min_by_key(|&column| count(column)).unwrap_or(0);
        Self { shortest, end: FinalBoard::new(start.solve(), count(shortest)), piles }
    }

    pub(super) fn columns(&self) -> usize {
        self.piles.cells()[0]
    }

    pub(super) fn count(&self, column: usize) -> usize {
        self.piles.column(column).len()
    }

    pub(super) fn step(&self, index: usize) -> CountingStep {
        match index.checked_sub(self.columns()) {
            None => CountingStep::Count(index),
            Some(0) => CountingStep::Least,
            Some(1) => CountingStep::Subtract,
            Some(later) => CountingStep::Stack(later - 2),
        }
    }

    fn step_at(&self, moment: Moment) -> Option<CountingStep> {
        moment.step().map(|index| self.step(index))
    }

    /// The column that the step on show is about.
    pub(super) fn column_at(&self, moment: Moment) -> Option<usize> {
        let step = self.step_at(moment)?;
        step.column().or((step == CountingStep::Least).then_some(self.shortest))
    }

    fn draw_column(
        &self,
        picture: &mut BoardPicture,
        column: usize,
        step: Option<CountingStep>,
        moment: Moment,
    ) {
        let (pile, least) = (self.piles.column(column), self.end.vanished);
        let in_place = |&row: &u16| (row, f32::from(row));
        let Some(step) = step.filter(|&step| step >= CountingStep::Least) else {
            picture.blocks(column, BlockAppearance::Block, pile.iter().map(in_place));
            if step == Some(CountingStep::Count(column)) {
                picture.number(column, &pile[..(pile.len() as f32 * moment.phase).ceil() as usize]);
            }
            return;
        };
        let fallen = match step.cmp(&CountingStep::Stack(column)) {
            Ordering::Less => 0.0,
            Ordering::Equal => emath::easing::quadratic_in(moment.phase),
            Ordering::Greater => 1.0,
        };
        let row = |from: u16, to: u16| f32::from(from) + f32::from(to - from) * fallen;
        let falls = self.piles.falls(column, least);
        picture.blocks(
            column,
            BlockAppearance::Block,
            falls.map(|(from, to)| (from, row(from, to))),
        );
        match step {
            CountingStep::Least => {
                picture.blocks(column, BlockAppearance::Doomed, pile[..least].iter().map(in_place))
            }
            CountingStep::Subtract => {
                picture.vanishing(column, pile[..least].iter().copied(), moment.phase)
            }
            CountingStep::Count(_) | CountingStep::Stack(_) => {}
        }
    }

    /// What the drill asks before this step, and the right answer.
    pub(super) fn question(&self, index: usize) -> (Message, usize) {
        let least = self.end.vanished;
        match self.step(index) {
            CountingStep::Count(at) => (msg!("bomb-ask-count", column = at + 1), self.count(at)),
            CountingStep::Least => (msg!("bomb-ask-least"), least),
            CountingStep::Subtract => (msg!("bomb-ask-subtract"), least * self.columns()),
            CountingStep::Stack(at) => {
                (msg!("bomb-ask-stack", column = at + 1), self.count(at) - least)
            }
        }
    }

    /// Draws the board and its counts at `moment`. With `asks`, as in the drill, the column of the
    /// next step is lit, and nothing gives that step away.
    pub(super) fn draw(&self, moment: Moment, asks: bool, stage: &Stage) -> Scene {
        let next = Moment::after(moment.begun + usize::from(asks));
        let (lens, step) =
            (self.lens(if asks { next } else { moment }, stage), self.step_at(moment));
        let mut picture = BoardPicture::new(lens, self.piles.rows, stage);
        let lit = if asks { self.step(moment.begun).column() } else { self.column_at(moment) };
        if let Some(column) = lit {
            picture.light(column..column + 1, 0..self.piles.rows);
        }
        // The blocks that are about to vanish would be there to count.
        let step = step.filter(|&step| !asks || step != CountingStep::Least);
        for column in lens.columns() {
            self.draw_column(&mut picture, column, step, moment);
        }
        let mut scene = picture.finish();
        self.draw_counts(&mut scene, &lens, moment, asks, stage);
        scene
    }

    /// Writes under the board the counts that are known by now, and under them what is left of
    /// each. With `asks`, what is left is shown only for the columns already rebuilt.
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
        let (current, subtracted) =
            (self.column_at(moment).filter(|_| !asks), step >= CountingStep::Subtract);
        let size = (lens.scale * 0.45).clamp(11.0, 16.0).round();
        let width = size * 0.65 * self.piles.rows.to_string().len() as f32;
        let [upper, lower] = [16.0, 38.0].map(|below| board.bottom() + below);
        for column in lens.columns().filter(|&column| CountingStep::Count(column) <= step) {
            let (x, count) = (lens.x(column as f64 + 0.5), self.count(column));
            let crowded = lens.scale < width && current != Some(column);
            if crowded || !board.x_range().contains(x) {
                continue;
            }
            let mut write = |number: usize, y: f32, newest: bool| {
                let marked =
                    current == Some(column) || step == CountingStep::Least && count == least;
                let text = Text::new(number, pos2(x, y), size, palette.muted);
                if newest && marked {
                    let chip = vec2((width + 2.0).max(lens.scale.min(40.0) - 4.0), 21.0);
                    scene.fill_rect(Rect::from_center_size(text.at, chip), 6.0, palette.entry.ink);
                }
                let color = if marked { palette.panel } else { palette.text };
                scene.text(if newest { Text { color, ..text }.bold() } else { text });
            };
            let shows_left = subtracted && (!asks || CountingStep::Stack(column) <= step);
            write(count, upper, !shows_left);
            if shows_left {
                write(count - least, lower, true);
            }
        }
        if subtracted && lens.scale >= width {
            let at = pos2(board.left() - 5.0, lower);
            scene.text(
                Text::new(format!("−{least}"), at, 13.0, palette.wrong.ink)
                    .bold()
                    .aligned(Align::Max),
            );
        }
    }
}

impl Trace for Counting {
    fn len(&self) -> usize {
        2 * self.columns() + 2
    }

    fn heading(&self, index: usize) -> Heading {
        let (rule, title) = match self.step(index) {
            CountingStep::Count(_) => ("count", msg!("bomb-count-title")),
            CountingStep::Least => ("minimum", msg!("bomb-least-title")),
            CountingStep::Subtract => ("subtract", msg!("bomb-subtract-title")),
            CountingStep::Stack(_) => ("rebuild", msg!("bomb-stack-title")),
        };
        let column = self.column_at(Moment::after(index + 1));
        Heading { rule, title, place: column.map(|at| format!("c{}", at + 1)).unwrap_or_default() }
    }

    fn sentence(&self, index: usize) -> Message {
        let least = self.end.vanished;
        match self.step(index) {
            CountingStep::Count(at) => msg!("bomb-count", column = at + 1, count = self.count(at)),
            CountingStep::Least => msg!("bomb-least", column = self.shortest + 1, least = least),
            CountingStep::Subtract => msg!("bomb-subtract", least = least),
            CountingStep::Stack(at) => {
                let (count, left) = (self.count(at), self.count(at) - least);
                msg!("bomb-stack", column = at + 1, count = count, least = least, left = left)
            }
        }
    }

    fn opening(&self) -> Message {
        msg!("bomb-counting-opening")
    }

    fn outcome(&self) -> Outcome {
        self.end.outcome()
    }

    fn answer(&self) -> Option<String> {
        Some(self.end.answer())
    }

    fn stops(&self) -> Option<Stops> {
        Some(Stops { label: msg!("bomb-go-to"), count: self.columns() })
    }

    /// The step in which the column at `index` is counted.
    fn step_of_stop(&self, index: usize) -> usize {
        index
    }

    fn pace(&self, index: usize) -> Pace {
        match self.step(index).column() {
            None => Pace { motion: 0.5, rest: 2.0 },
            // The first few columns show the idea; the rest need not wait to be read.
            Some(0..12) => Pace { motion: 0.3, rest: 0.6 },
            Some(_) => Pace { motion: 0.15, rest: 0.05 },
        }
    }
}

impl Illustrated for Counting {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.draw(moment, false, stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        picture::still(&self.end.board, stage)
    }

    fn printed_result(&self, room: PrintRoom) -> Scene {
        print::board(&self.end.board, room)
    }

    fn code(&self) -> Option<&dyn Listed> {
        Some(self)
    }
}

impl BoardRun for Counting {
    fn lens(&self, moment: Moment, stage: &Stage) -> Lens {
        let column = self.column_at(moment).map(|column| column as f64);
        let before = self.column_at(Moment::after(moment.begun.saturating_sub(1)));
        let followed = column.map(|to| {
            let from = before.map_or(to, |column| column as f64);
            emath::lerp(from..=to, f64::from(moment.eased()))
        });
        picture::lens(self.piles.cells(), followed, stage)
    }

    fn first_mistake(&self, guess: &Guess) -> Option<Mistake> {
        let (cell, painted) = guess.differences(&self.end.board).next()?;
        Some(Mistake { step: self.columns() + 2 + cell[0], cell, painted })
    }
}
