//! The simulation: blocks fall, and full rows vanish one by one.
//!
//! No step keeps a board. After the first fall only the bottom row can vanish next, so any moment
//! is drawn from the starting piles, less as many of their lowest blocks as rows have gone.

use super::GravityBomb;
use super::guess::{Guess, Mistake};
use super::picture::{self, BlockAppearance, BoardPicture};
use super::piles::Piles;
use super::print;
use super::run::{BoardRun, FinalBoard};
use crate::code::Listed;
use crate::engine::{Heading, Message, Moment, Outcome, Pace, Trace, msg};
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
}

impl Simulation {
    pub(super) fn of(start: &GravityBomb) -> Self {
        let piles = Piles::of(start);
        let [columns, rows] = start.cells();
        let mut fallen = start.stacked(|_| 0);
        let (mut blocks, mut moved, mut furthest) = (0, 0, 0);
        for column in 0..columns {
            for (from, to) in piles.falls(column, 0) {
                fallen.set_block(to.into(), column, true);
                blocks += 1;
                moved += usize::from(from != to);
                furthest = furthest.max(usize::from(to - from));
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
        Self { piles, steps, end: FinalBoard::new(end, gone) }
    }

    /// Draws what is left once `gone` rows have vanished, `raised` rows above where it will rest.
    fn draw_piles(&self, picture: &mut BoardPicture, gone: usize, raised: f32) {
        for column in picture.lens.columns() {
            let falls = self.piles.falls(column, gone);
            picture.blocks(
                column,
                BlockAppearance::Block,
                falls.map(|(from, to)| (from, f32::from(to) - raised)),
            );
        }
    }

    /// Draws the first fall once it has gone `distance` rows. All blocks gather speed together, and
    /// each stops where it lands.
    fn draw_fall(&self, picture: &mut BoardPicture, distance: f32) {
        for column in picture.lens.columns() {
            if picture.has_detail() {
                let starts = self.piles.column(column).iter();
                picture.blocks(
                    column,
                    BlockAppearance::Trace,
                    starts.map(|&from| (from, from.into())),
                );
            }
            let row = |from: u16, to: u16| (f32::from(from) + distance).min(to.into());
            let falls = self.piles.falls(column, 0);
            picture.blocks(
                column,
                BlockAppearance::Block,
                falls.map(|(from, to)| (from, row(from, to))),
            );
        }
    }
}

impl Trace for Simulation {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn heading(&self, index: usize) -> Heading {
        let bottom = format!("r{}", self.piles.rows);
        let (rule, title, place) = match self.steps[index] {
            SimulationStep::Fall { .. } => ("fall", msg!("bomb-fall-title"), String::new()),
            SimulationStep::Vanish { .. } => ("vanish", msg!("bomb-vanish-title"), bottom),
            SimulationStep::Sink { .. } => ("fall-on", msg!("bomb-sink-title"), String::new()),
            SimulationStep::Rest { gap } => {
                ("rest", msg!("bomb-rest-title"), format!("c{}", gap + 1))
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
                msg!("bomb-vanish", row = self.piles.rows, gone = gone)
            }
            SimulationStep::Sink { blocks, .. } => msg!("bomb-sink", blocks = blocks),
            SimulationStep::Rest { .. } if self.end.blocks_left == 0 => msg!("bomb-rest-empty"),
            SimulationStep::Rest { gap } => msg!("bomb-rest", column = gap + 1),
        }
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

    fn pace(&self, index: usize) -> Pace {
        match self.steps[index] {
            SimulationStep::Fall { furthest, .. } => {
                Pace { motion: (0.3 * (furthest as f32).sqrt()).clamp(0.3, 2.0), rest: 1.2 }
            }
            SimulationStep::Vanish { gone } => {
                Pace { motion: 0.5, rest: if gone < 4 { 0.8 } else { 0.1 } }
            }
            SimulationStep::Sink { gone, .. } => {
                Pace { motion: 0.25, rest: if gone < 4 { 0.8 } else { 0.1 } }
            }
            SimulationStep::Rest { .. } => Pace { motion: 0.2, rest: 1.2 },
        }
    }
}

impl Illustrated for Simulation {
    fn scene(&self, moment: Moment, stage: &Stage) -> Scene {
        let [columns, rows] = self.piles.cells();
        let mut picture = BoardPicture::new(self.lens(moment, stage), rows, stage);
        let falling = emath::easing::quadratic_in(moment.phase);
        match moment.step().map(|index| self.steps[index]) {
            None => self.draw_fall(&mut picture, 0.0),
            Some(SimulationStep::Fall { furthest, .. }) => {
                self.draw_fall(&mut picture, furthest as f32 * falling);
            }
            Some(SimulationStep::Vanish { gone }) => {
                picture.light(0..columns, rows - 1..rows);
                self.draw_piles(&mut picture, gone + 1, 1.0);
                for column in picture.lens.columns() {
                    picture.vanishing(column, [rows as u16 - 1], moment.phase);
                }
            }
            Some(SimulationStep::Sink { gone, .. }) => {
                self.draw_piles(&mut picture, gone, 1.0 - falling)
            }
            Some(SimulationStep::Rest { gap }) => {
                if self.end.blocks_left > 0 {
                    picture.light(gap..gap + 1, rows - 1..rows);
                }
                self.draw_piles(&mut picture, self.end.vanished, 0.0);
            }
        }
        picture.finish()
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
}

impl BoardRun for Simulation {
    fn lens(&self, _: Moment, stage: &Stage) -> Lens {
        picture::lens(self.piles.cells(), None, stage)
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
