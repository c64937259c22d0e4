//! The counting method: count each column, take off the least count, and stack what is left.

use super::fall::Fall;
use super::figure::PileFigure;
use super::guess::{Guess, Mistake};
use super::piles::Piles;
use super::run::{BoardRun, FinalBoard};
use super::{GravityBomb, layout, picture, print};
use crate::code::Listed;
use crate::engine::{Heading, Message, Moment, Outcome, Outline, Pace, Stops, Trace, msg};
use crate::scene::{Illustrated, Lens, PrintRoom, Scene, Stage};

/// A step of the counting method. The variants are in the order in which the steps are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CountingStep {
    Count(usize),
    Least,
    Subtract,
    Stack(usize),
}

impl CountingStep {
    pub(super) fn column(self) -> Option<usize> {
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
    first_number: usize,
}

impl Counting {
    pub(super) fn of(start: &GravityBomb) -> Self {
        let piles = Piles::of(start);
        let count = |column: usize| piles.column(column).len();
        let shortest = (0..start.columns()).min_by_key(|&column| count(column)).unwrap_or(0);
        Self {
            shortest,
            end: FinalBoard::new(start.solve(), count(shortest)),
            piles,
            first_number: 1,
        }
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

    pub(super) fn step_at(&self, moment: Moment) -> Option<CountingStep> {
        moment.step().map(|index| self.step(index))
    }

    /// The column that the step on show is about.
    pub(super) fn column_at(&self, moment: Moment) -> Option<usize> {
        let step = self.step_at(moment)?;
        step.column().or((step == CountingStep::Least).then_some(self.shortest))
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
        let place = column.map(|at| format!("c{}", at + self.first_number)).unwrap_or_default();
        Heading { rule, title, place }
    }

    fn sentence(&self, index: usize) -> Message {
        let (least, first) = (self.end.vanished, self.first_number);
        match self.step(index) {
            CountingStep::Count(at) => {
                msg!("bomb-count", column = at + first, count = self.count(at))
            }
            CountingStep::Least => {
                msg!("bomb-least", column = self.shortest + first, least = least)
            }
            CountingStep::Subtract => msg!("bomb-subtract", least = least),
            CountingStep::Stack(at) => {
                let (count, left) = (self.count(at), self.count(at) - least);
                msg!("bomb-stack", column = at + first, count = count, least = least, left = left)
            }
        }
    }

    fn outline(&self) -> Outline {
        let least = self.columns();
        let starts = [
            (0, msg!("bomb-chapter-count")),
            (least, msg!("bomb-chapter-vanish")),
            (least + 2, msg!("bomb-chapter-stack")),
        ];
        let summary = self.end.summary(self.shortest + self.first_number);
        Outline::new(self.len(), starts, vec![least], Some(summary))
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

    fn weight(&self, index: usize) -> f32 {
        let share = |blocks: usize| blocks as f32 / self.piles.rows as f32;
        match self.step(index) {
            CountingStep::Count(column) => share(self.count(column)),
            CountingStep::Least => 1.0,
            CountingStep::Subtract => share(self.end.vanished).sqrt(),
            CountingStep::Stack(column) => share(self.count(column) - self.end.vanished),
        }
    }

    fn pace(&self, index: usize) -> Pace {
        match self.step(index) {
            CountingStep::Least => Pace {
                motion: Fall::seconds(self.piles.furthest_fall),
                rest: self.reading_time(index),
            },
            CountingStep::Subtract => Pace { motion: 0.8, rest: self.reading_time(index) },
            CountingStep::Count(0) | CountingStep::Stack(0) => {
                Pace { motion: 0.4, rest: self.reading_time(index) }
            }
            // The first few columns show the idea; the rest need not wait to be read.
            CountingStep::Count(1..12) | CountingStep::Stack(1..12) => {
                Pace { motion: 0.4, rest: 0.5 }
            }
            CountingStep::Count(_) | CountingStep::Stack(_) => Pace { motion: 0.15, rest: 0.05 },
        }
    }
}

impl Illustrated for Counting {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        self.draw(moment, false, stage)
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        let (counted, vanishing) = match self.step_at(moment)? {
            CountingStep::Count(column) => (column + 1, 0),
            _ => (self.columns(), self.end.vanished),
        };
        PileFigure { piles: &self.piles, counted, vanishing, column: self.column_at(moment) }
            .draw(stage)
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

    fn count_from_zero(&mut self, is_on: bool) {
        self.first_number = usize::from(!is_on);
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
        layout::lens(self.piles.cells(), followed, stage)
    }

    fn first_number(&self) -> usize {
        self.first_number
    }

    fn first_mistake(&self, guess: &Guess) -> Option<Mistake> {
        let (cell, painted) = guess.differences(&self.end.board).next()?;
        Some(Mistake { step: self.columns() + 2 + cell[0], cell, painted })
    }
}
