//! The simulation: blocks fall, and full rows vanish one by one.
//!
//! No step keeps a board. After the first fall only the bottom row can vanish next, so any moment
//! is drawn from the starting piles, less as many of their lowest blocks as rows have gone.

use super::fall::Fall;
use super::figure::PileFigure;
use super::guess::{Guess, Mistake};
use super::picture::{self, BoardPicture};
use super::piles::Piles;
use super::run::{BoardRun, FinalBoard};
use super::well::{FullRows, Highlights};
use super::{GravityBomb, layout, print};
use crate::code::Listed;
use crate::engine::{Heading, Message, Moment, Outcome, Outline, Pace, Trace, msg};
use crate::scene::{Illustrated, Lens, PrintRoom, Scene, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SimulationStep {
    /// Every block falls as far as it can.
    Fall { moved: usize, furthest: usize },
    /// The bottom row is full. `gone` rows have vanished before it.
    Vanish { gone: usize },
    /// The blocks above fall into the gap that the last of `gone` rows left.
    Sink { gone: usize, blocks: usize },
    /// The bottom row is not full: its first empty cell is in this column.
    Rest { gap: usize },
}

pub(super) struct Simulation {
    pub(super) piles: Piles,
    pub(super) steps: Vec<SimulationStep>,
    pub(super) end: FinalBoard,
    first_number: usize,
}

impl Simulation {
    pub(super) fn of(start: &GravityBomb) -> Self {
        let piles = Piles::of(start);
        let [columns, rows] = start.cells();
        let mut fallen = start.stacked(|_| 0);
        let (mut blocks, mut moved, furthest) = (0, 0, piles.furthest_fall);
        for column in 0..columns {
            for (from, to) in piles.falls(column, 0) {
                fallen.set_block(to.into(), column, true);
                blocks += 1;
                moved += usize::from(from != to);
            }
        }
        let mut steps = vec![SimulationStep::Fall { moved, furthest }];
        // Rather than move every block down for each row, the floor moves up through `fallen`.
        let mut gone = 0;
        let holds = |gone, row: usize, column| row >= gone && fallen.has_block(row - gone, column);
        let gap = loop {
            if let Some(gap) = (0..columns).find(|&column| !holds(gone, rows - 1, column)) {
                break gap;
            }
            steps.push(SimulationStep::Vanish { gone });
            gone += 1;
            blocks -= columns;
            steps.extend((blocks > 0).then_some(SimulationStep::Sink { gone, blocks }));
        };
        steps.push(SimulationStep::Rest { gap });
        let mut end = fallen.clone();
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |at| (row, at))) {
            end.set_block(row, column, holds(gone, row, column));
        }
        Self { piles, steps, end: FinalBoard::new(end, gone), first_number: 1 }
    }

    fn step_at(&self, moment: Moment) -> Option<SimulationStep> {
        moment.step().map(|index| self.steps[index])
    }

    fn bottom_row_number(&self) -> usize {
        self.piles.rows - 1 + self.first_number
    }

    /// The column whose gap ends the run, in the step that says so.
    fn gap_at(&self, moment: Moment) -> Option<usize> {
        match self.step_at(moment)? {
            SimulationStep::Rest { gap } if self.end.blocks_left > 0 => Some(gap),
            _ => None,
        }
    }

    fn draw_column(&self, picture: &mut BoardPicture, column: usize, moment: Moment) {
        let (piles, phase) = (&self.piles, moment.phase);
        match self.step_at(moment) {
            None => picture.falling(column, piles.first_fall(column), Fall::NOT_BEGUN),
            Some(SimulationStep::Fall { furthest, .. }) => {
                picture.falling(column, piles.first_fall(column), Fall::new(furthest, phase));
            }
            Some(SimulationStep::Vanish { gone }) => {
                let above = piles.sinking(column, gone + 1, 1);
                picture.falling(column, above, Fall::NOT_BEGUN.settled(1.0));
                picture.bursting(column, piles.sinking(column, gone, 0).take(1), phase);
            }
            Some(SimulationStep::Sink { gone, .. }) => {
                picture.vanished(column, piles.rows - 1..piles.rows, 1.0 - moment.eased());
                let fall = Fall::new(1, phase).settled(1.0);
                picture.falling(column, piles.sinking(column, gone, 1), fall);
            }
            Some(SimulationStep::Rest { .. }) => {
                let left = piles.sinking(column, self.end.vanished, 0);
                picture.falling(column, left, Fall::NOT_BEGUN);
            }
        }
    }
}

impl Trace for Simulation {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn heading(&self, index: usize) -> Heading {
        let bottom = format!("r{}", self.bottom_row_number());
        let (rule, title, place) = match self.steps[index] {
            SimulationStep::Fall { .. } => ("fall", msg!("bomb-fall-title"), String::new()),
            SimulationStep::Vanish { .. } => ("vanish", msg!("bomb-vanish-title"), bottom),
            SimulationStep::Sink { .. } => ("fall-on", msg!("bomb-sink-title"), String::new()),
            SimulationStep::Rest { gap } => {
                ("rest", msg!("bomb-rest-title"), format!("c{}", gap + self.first_number))
            }
        };
        Heading { rule, title, place }
    }

    fn sentence(&self, index: usize) -> Message {
        match self.steps[index] {
            SimulationStep::Fall { moved: 0, .. } => msg!("bomb-fall-none"),
            SimulationStep::Fall { moved, furthest } => {
                msg!("bomb-fall", moved = moved, furthest = furthest)
            }
            SimulationStep::Vanish { gone } => {
                msg!("bomb-vanish", row = self.bottom_row_number(), gone = gone)
            }
            SimulationStep::Sink { blocks, .. } => msg!("bomb-sink", blocks = blocks),
            SimulationStep::Rest { .. } if self.end.blocks_left == 0 => msg!("bomb-rest-empty"),
            SimulationStep::Rest { gap } => msg!("bomb-rest", column = gap + self.first_number),
        }
    }

    fn outline(&self) -> Outline {
        let last = self.len() - 1;
        let starts = [
            (0, msg!("bomb-chapter-fall")),
            (1, msg!("bomb-chapter-vanish")),
            (last, msg!("bomb-chapter-rest")),
        ];
        let summary = match self.steps[last] {
            SimulationStep::Rest { gap } => Some(self.end.summary(gap + self.first_number)),
            _ => None,
        };
        // The last row to vanish empties the shortest column.
        let key = self.steps.iter().rposition(|step| matches!(step, SimulationStep::Vanish { .. }));
        Outline::new(self.len(), starts, vec![key.unwrap_or(0)], summary)
    }

    fn opening(&self) -> Message {
        msg!("bomb-simulation-opening")
    }

    fn outcome(&self) -> Outcome {
        self.end.outcome()
    }

    fn answer(&self) -> Option<String> {
        Some(self.end.answer())
    }

    fn weight(&self, index: usize) -> f32 {
        let [columns, rows] = self.piles.cells();
        let share = |blocks: usize| (blocks as f32 / (columns * rows) as f32).sqrt();
        match self.steps[index] {
            SimulationStep::Fall { moved: blocks, .. } | SimulationStep::Sink { blocks, .. } => {
                share(blocks)
            }
            SimulationStep::Vanish { .. } => 1.0,
            SimulationStep::Rest { .. } => 0.0,
        }
    }

    fn pace(&self, index: usize) -> Pace {
        match self.steps[index] {
            SimulationStep::Fall { furthest, .. } => {
                Pace { motion: Fall::seconds(furthest), rest: self.reading_time(index) }
            }
            SimulationStep::Vanish { gone: 0 } => {
                Pace { motion: 0.8, rest: self.reading_time(index) }
            }
            SimulationStep::Vanish { gone } => Pace {
                motion: if gone < 4 { 0.8 } else { 0.5 },
                rest: if gone < 4 { 0.6 } else { 0.1 },
            },
            SimulationStep::Sink { gone, .. } => {
                Pace { motion: 0.35, rest: if gone < 4 { 0.7 } else { 0.1 } }
            }
            SimulationStep::Rest { .. } => Pace { motion: 0.2, rest: 1.2 },
        }
    }
}

impl Illustrated for Simulation {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        let full_rows = matches!(self.step_at(moment), Some(SimulationStep::Vanish { .. }))
            .then_some(FullRows { count: 1, have_vanished: moment.phase > 0.5, opacity: 1.0 });
        let highlights = Highlights { column: self.gap_at(moment), full_rows, wrong_columns: &[] };
        let mut picture =
            BoardPicture::new(self.lens(moment, stage), self.piles.rows, highlights, stage);
        for column in picture.lens.columns() {
            self.draw_column(&mut picture, column, moment);
        }
        picture.finish(self.first_number)
    }

    fn figure(&self, moment: Moment, stage: &Stage) -> Option<Scene> {
        let vanishing = match self.step_at(moment)? {
            SimulationStep::Fall { .. } => 0,
            SimulationStep::Vanish { gone } => gone + 1,
            SimulationStep::Sink { gone, .. } => gone,
            SimulationStep::Rest { .. } => self.end.vanished,
        };
        let (piles, column) = (&self.piles, self.gap_at(moment));
        PileFigure { piles, counted: piles.cells()[0], vanishing, column }.draw(stage)
    }

    fn result_scene(&self, stage: &Stage) -> Scene {
        picture::still(&self.end.board, stage)
    }

    fn printed_result(&self, room: PrintRoom) -> Scene {
        print::board(&self.end.board, room)
    }

    /// The board after the first fall, and a small one after each later fall too.
    fn printed_step(&self, index: usize, room: PrintRoom) -> Option<Scene> {
        let to_vanish = match self.steps[index] {
            SimulationStep::Fall { .. } => self.end.vanished,
            SimulationStep::Sink { gone, .. } if self.end.board.rows() <= 20 => {
                self.end.vanished - gone
            }
            _ => return None,
        };
        let heights = self.end.board.column_counts();
        // With no row left to vanish, this board is the result, which is printed afterwards.
        (to_vanish > 0)
            .then(|| print::board(&self.end.board.stacked(|it| heights[it] + to_vanish), room))
    }

    fn code(&self) -> Option<&dyn Listed> {
        Some(self)
    }

    fn count_from_zero(&mut self, is_on: bool) {
        self.first_number = usize::from(!is_on);
    }
}

impl BoardRun for Simulation {
    fn lens(&self, _: Moment, stage: &Stage) -> Lens {
        layout::lens(self.piles.cells(), None, stage)
    }

    fn first_number(&self) -> usize {
        self.first_number
    }

    /// The first step that shows the guess to be wrong, if it is. Piles only shrink once they have
    /// fallen, so a block too many shows as soon as its pile is lower than it, and a block too few
    /// only when all is at rest.
    fn first_mistake(&self, guess: &Guess) -> Option<Mistake> {
        let step_of = |[column, row]: [usize; 2], painted: bool| {
            let above = (self.piles.column(column).len() + row + 1).saturating_sub(self.piles.rows);
            // The pile is too low once `above` rows have vanished, at two steps a row.
            if painted { (2 * above).min(self.len() - 1) } else { self.len() - 1 }
        };
        let wrong = guess.differences(&self.end.board);
        let mistakes =
            wrong.map(|(cell, painted)| Mistake { step: step_of(cell, painted), cell, painted });
        mistakes.min_by_key(|mistake| mistake.step)
    }
}
