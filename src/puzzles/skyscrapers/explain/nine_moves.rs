//! A puzzle explained by the beginner's nine moves, and those moves as a lesson.

use super::explanation::{Ending, opening_remarks, with_ticks};
use super::{Explanation, Practice, Step};
use crate::engine::{Control, Stopped, msg};
use crate::skyscrapers::model::{Clue, Skyscrapers};
use crate::skyscrapers::rules::{Contradiction, Deduction, Inside, Position, Purpose, Turn};
use crate::skyscrapers::rules::{ladder, nine_moves, prune_numbered, tick_off};

/// The clues of the method's own example, a 5×5 with one park: top, bottom, left and right.
const EXAMPLE_CLUES: [[u16; 5]; 4] =
    [[2, 4, 1, 3, 4], [2, 1, 2, 2, 1], [2, 1, 2, 3, 2], [3, 3, 2, 1, 3]];

pub(crate) struct TaughtMove {
    pub(crate) turn: Turn,
    /// The steps that are made beforehand.
    pub(crate) before: Vec<Step>,
    pub(crate) practice: Practice,
    /// The learner's step, and the rest of the move.
    pub(crate) sequel: Explanation,
}

impl Skyscrapers {
    /// Whether it is the puzzle on which the nine moves are taught.
    pub(crate) fn is_nine_moves_example(&self) -> bool {
        let clues = Clue::all(self.size()).map(|clue| self.clue(clue));
        clues.eq(EXAMPLE_CLUES.as_flattened().iter().copied().map(Some))
            && self.parks() == 1
            && self.variants().is_empty()
            && self.givens().next().is_none()
    }

    /// Explains the puzzle by the nine moves, and by the full ladder where those run out.
    pub(crate) fn explain_by_nine_moves(&self, control: &Control) -> Result<Explanation, Stopped> {
        let (start, ladder) = (Position::new(self), ladder(self.ruleset()));
        if Contradiction::at_start(&start).is_some() {
            return self.explain(control);
        }
        let (turns, mut deductions): (Vec<_>, Vec<_>) =
            nine_moves(&start, ladder, control)?.into_iter().unzip();
        let mut stuck = start.clone();
        deductions.iter().for_each(|deduction| deduction.apply(&mut stuck));
        let (rest, ending) = self.way_on(&stuck, control)?;
        deductions.extend(rest);
        let kept = match ending {
            Ending::Open => deductions.into_iter().enumerate().collect(),
            _ => {
                let purpose = ending.purpose().unwrap_or(Purpose::CellsAndMarks);
                prune_numbered(&start, deductions, purpose, control)?
            }
        };
        let (moves, rest) = kept.split_at(kept.partition_point(|&(index, _)| index < turns.len()));
        let opening = opening_remarks(ladder).map(|remark| (Turn::COUNTING_PARKS, remark));
        let moves = opening.chain(moves.iter().map(|(index, step)| (turns[*index], step.clone())));
        let (mut steps, stuck) = made_with_ticks(moves, start);
        let rest = with_ticks(rest.iter().map(|(_, step)| step.clone()), &stuck, ladder);
        let (mut rest, end) = Step::in_turn(rest, stuck);
        rest.first_mut().into_iter().for_each(|first| first.follows_moves = true);
        steps.append(&mut rest);
        Ok(Explanation::whole(self, steps, end, ending))
    }

    /// The first round of the nine moves, each with an exercise in its first step. The move that
    /// goes round again has it in its first tick-off.
    pub(crate) fn taught_moves(&self, control: &Control) -> Result<Vec<TaughtMove>, Stopped> {
        let explanation = self.explain_by_nine_moves(control)?;
        let mut moves = Vec::new();
        for steps in explanation.steps.chunk_by(|a, b| a.turn == b.turn) {
            let Some(turn) = steps[0].turn.filter(|turn| turn.round == 1) else { break };
            let (before, own) = steps.split_at(steps.iter().position(Step::is_tick).unwrap_or(0));
            let inside = Inside {
                opening: msg!("nine-sequel"),
                steps: own.iter().map(|step| step.deduction.clone()).collect(),
                closing: msg!("nine-sequel-done"),
                supposes: false,
            };
            let asked = Step::new(own[0].deduction.clone(), own[0].before.clone());
            moves.push(TaughtMove {
                turn,
                before: before.to_vec(),
                practice: Practice::of(self.clone(), asked, control)?,
                sequel: Explanation::excerpt(self, own[0].before.clone(), inside),
            });
        }
        Ok(moves)
    }
}

/// The moves' steps, with the clues that are met ticked off in each round that goes past the move
/// for that. Also gives the position after them.
fn made_with_ticks(
    moves: impl Iterator<Item = (Turn, Deduction)>,
    mut position: Position,
) -> (Vec<Step>, Position) {
    let mut steps = Vec::new();
    let mut make = |turn, deduction: Deduction, position: &mut Position| {
        let step = Step { turn: Some(turn), ..Step::new(deduction, position.clone()) };
        step.deduction.apply(position);
        steps.push(step);
    };
    let mut ticking = Turn { round: 1, number: Turn::TICKING };
    for (turn, deduction) in moves {
        while ticking < turn {
            for house in position.houses() {
                if let Some(tick) = tick_off::find(house, &position) {
                    make(ticking, tick, &mut position);
                }
            }
            ticking.round += 1;
        }
        make(turn, deduction, &mut position);
    }
    (steps, position)
}
