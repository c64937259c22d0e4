//! The beginner's method: nine moves, made in their order over the whole grid, round after round.
//!
//! The moves use the easy techniques of the ladder, and between them all of those. So they go on
//! exactly as far as the easy grade does.

use super::state::{Contradiction, Deduction, Finder, Ladder, Position, Rule, Scope, Technique};
use super::techniques::in_line;
use super::{edge, find_park, inequality, last_place, order, rising, room, second_tallest, single};
use crate::engine::{Control, Message, Order, Stopped, msg};
use crate::skyscrapers::model::{Candidate, House, Houses, PARK};

/// The catalogue entries of the moves' names, and of what each says.
const WORDS: [[&str; 2]; 9] = [
    ["move-count-parks", "move-count-parks-says"],
    ["move-edges", "move-edges-says"],
    ["move-room", "move-room-says"],
    ["move-rising", "move-rising-says"],
    ["move-order", "move-order-says"],
    ["move-second-tallest", "move-second-tallest-says"],
    ["move-again", "move-again-says"],
    ["move-last-place", "move-last-place-says"],
    ["move-find-parks", "move-find-parks-says"],
];

/// The edge rule for every clue above 1. The ladder leaves those above 2 to the rule of room.
pub(crate) static ANY_EDGE: Technique = in_line(&edge::RULE, Scope::Clue, edge::by_any_higher_clue);

/// One move in one round. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    pub(crate) round: usize,
    pub(crate) number: u8,
}

impl Turn {
    pub(crate) const COUNTING_PARKS: Self = Self { round: 1, number: 1 };
    /// The number of the move that goes round again, and then ticks off the clues that are met.
    pub(crate) const TICKING: u8 = 7;

    pub(crate) fn name(self) -> Message {
        msg!(WORDS[usize::from(self.number) - 1][0])
    }

    /// The move's number and name.
    pub(crate) fn title(self) -> Message {
        msg!("move-title", number = self.number, name = self.name())
    }

    /// What the move says, in the terms of this puzzle.
    pub(crate) fn saying(self, position: &Position) -> Message {
        msg!(
            WORDS[usize::from(self.number) - 1][1],
            tallest = position.heights(),
            second = position.heights() - 1,
            parks = position.ruleset().parks(),
            signs = !position.ruleset().inequalities().is_empty(),
        )
    }
}

/// A grid that is being solved by the moves.
struct Solving {
    position: Position,
    ladder: Ladder,
    turn: Turn,
    steps: Vec<(Turn, Deduction)>,
    /// Whether each rule is used for all that it can show, as it is once a round has found nothing.
    tries_everything: bool,
    has_contradiction: bool,
}

/// The steps of moves 2 to 9, until they run out or the position shows a contradiction.
pub(crate) fn nine_moves(
    start: &Position,
    ladder: Ladder,
    control: &Control,
) -> Result<Vec<(Turn, Deduction)>, Stopped> {
    let mut solving = Solving {
        position: start.clone(),
        ladder,
        turn: Turn::COUNTING_PARKS,
        steps: Vec::new(),
        tries_everything: false,
        has_contradiction: Contradiction::among(start.houses(), start).is_some(),
    };
    loop {
        let made = solving.steps.len();
        for number in 2..=9 {
            control.check()?;
            solving.turn.number = number;
            solving.make_move(number);
        }
        let is_stuck = solving.steps.len() == made;
        if is_stuck && solving.tries_everything {
            return Ok(solving.steps);
        }
        solving.tries_everything = is_stuck;
        solving.turn.round += usize::from(!is_stuck);
    }
}

/// Whether the step says where a park stands, which is for the last move to find.
fn settles_park(step: &Deduction, position: &Position) -> bool {
    step.effect.clone().filling_up(position).placed.iter().any(|&(_, value)| value == PARK)
}

impl Solving {
    fn make_move(&mut self, number: u8) {
        let (tallest, tries_everything) = (self.position.heights(), self.tries_everything);
        match number {
            2 => self.repeat(|it| {
                it.sweep_by(&ANY_EDGE, &|_, _| true);
                it.sweep(&edge::RULE);
                it.place_at_edges(tallest);
            }),
            3 => self.sweep_if(&room::RULE, &|step, _| {
                let is_about_room = |&(_, value): &Candidate| value == tallest || value == PARK;
                tries_everything
                    || step.effect.placed.is_empty()
                        && step.effect.removed.iter().all(is_about_room)
            }),
            4 => self.sweep(&rising::RULE),
            5 => {
                self.sweep(&inequality::RULE);
                self.sweep_if(&order::RULE, &|step, position| {
                    tries_everything
                        || !settles_park(step, position) && order::is_decisive(step, position)
                });
            }
            6 => {
                self.sweep_if(&second_tallest::RULE, &|step, position| {
                    tries_everything || !settles_park(step, position)
                });
                self.repeat(|it| it.place_at_edges(tallest - 1));
            }
            7 => (2..=6).for_each(|earlier| self.make_move(earlier)),
            8 => self.repeat(|it| {
                it.sweep(&last_place::RULE);
                it.sweep_if(&single::RULE, &|step, _| step.effect.placed[0].1 != PARK);
            }),
            _ => self.repeat(|it| {
                it.sweep(&find_park::RULE);
                it.place_in(it.position.houses(), PARK);
                it.sweep(&single::RULE);
            }),
        }
    }

    /// Does `pass` again and again, until it finds nothing.
    fn repeat(&mut self, pass: impl Fn(&mut Self)) {
        let mut made = None;
        while made.replace(self.steps.len()) != Some(self.steps.len()) {
            pass(self);
        }
    }

    /// Places this height wherever it has one place left along an edge.
    fn place_at_edges(&mut self, height: u8) {
        let is_edge = |house: &House| house.border(self.position.size()).is_some();
        self.place_in(self.position.houses().iter().filter(is_edge).collect(), height);
    }

    /// Places the value in each of these houses that has no place to spare for it.
    fn place_in(&mut self, houses: Houses, value: u8) {
        for house in houses {
            for cell in self.position.cells_of(house) {
                let step = last_place::within((cell, value), house, &self.position);
                step.filter(|_| !self.has_contradiction).into_iter().for_each(|it| self.make(it));
            }
        }
    }

    fn sweep(&mut self, rule: &Rule) {
        self.sweep_if(rule, &|_, _| true);
    }

    fn sweep_if(&mut self, rule: &Rule, admits: &dyn Fn(&Deduction, &Position) -> bool) {
        self.ladder.techniques_of(rule.name).for_each(|it| self.sweep_by(it, admits));
    }

    /// Makes the technique's steps in each house that has one now. What those steps open up
    /// elsewhere is left to a later move.
    fn sweep_by(
        &mut self,
        technique: &'static Technique,
        admits: &dyn Fn(&Deduction, &Position) -> bool,
    ) {
        let step_in = |house: House, position: &Position| {
            let steps = match technique.finder {
                Finder::Cell(find) => {
                    position.cells_of(house).filter_map(|it| find(it, position)).collect()
                }
                _ => technique.all_in(Houses::only(house), position),
            };
            steps.into_iter().find(|it| !it.is_contradiction() && admits(it, position))
        };
        let houses = self.position.houses().iter();
        for house in Houses::from_iter(houses.filter(|&it| step_in(it, &self.position).is_some())) {
            while let Some(mut step) =
                step_in(house, &self.position).filter(|_| !self.has_contradiction)
            {
                // A move that orders a line writes down all that it knows of that line.
                if [&rising::RULE, &order::RULE].contains(&step.rule) {
                    let known = self
                        .position
                        .cells_of(house)
                        .filter_map(|it| single::at(it, &self.position));
                    step.effect.placed.extend(known.flat_map(|it| it.effect.placed));
                    step.effect.placed.order_by(Ord::cmp);
                }
                self.make(step);
            }
        }
    }

    /// Makes the step. With no candidates on the board, a cell that it leaves one is filled at
    /// once.
    fn make(&mut self, mut step: Deduction) {
        step.effect = step.effect.filling_up(&self.position);
        step.apply(&mut self.position);
        let changed = self.position.take_changed();
        self.has_contradiction = Contradiction::among(changed, &self.position).is_some();
        self.steps.push((self.turn, step));
    }
}
