//! The beginner's method on its own example. The script says only which rule to use in which line;
//! the rules find each step.

use super::{Explanation, Practice, Step};
use crate::engine::{Control, Message, msg};
use crate::skyscrapers::model::House::{self, Column, Row};
use crate::skyscrapers::model::{Houses, Skyscrapers};
use crate::skyscrapers::rules::{
    Deduction, Finder, Inside, Position, Stepper, count_parks, ladder,
};

/// A rule's name, and the line in which it is used for as long as it finds anything.
type Use = (&'static str, House);

struct ScriptedMove {
    /// The catalogue entry of what the learner is asked.
    task: &'static str,
    /// The uses whose steps are made before the learner is asked.
    before: &'static [Use],
    /// The move's own uses. The learner makes the first step of the first of them.
    uses: &'static [Use],
}

/// The moves that come after counting the parks.
#[rustfmt::skip]
const SCRIPT: [ScriptedMove; 8] = [
    ScriptedMove { task: "nine-edge", before: &[], uses: &[
        ("edge", Column(1)), ("edge", Column(4)), ("edge", Row(4)), ("edge", Column(2)), ("edge", Row(1)),
        ("edge", Column(0)), ("last-place", Column(2)), ("last-place", Row(1)),
    ] },
    ScriptedMove { task: "nine-room", before: &[], uses: &[("room", Row(0))] },
    ScriptedMove { task: "nine-rising", before: &[], uses: &[("rising", Column(4)), ("rising", Column(1))] },
    ScriptedMove { task: "nine-order", before: &[], uses: &[("order", Row(1))] },
    ScriptedMove { task: "nine-second-tallest", before: &[], uses: &[
        ("second-tallest", Column(3)), ("last-place", Row(0)), ("last-place", Column(4)),
    ] },
    ScriptedMove { task: "nine-tick-off", before: &[("single", Row(0)), ("order", Column(0))], uses: &[
        ("tick-off", Row(1)), ("tick-off", Row(0)), ("tick-off", Column(0)), ("tick-off", Column(1)),
    ] },
    ScriptedMove { task: "nine-last-place", before: &[], uses: &[
        ("last-place", Row(3)), ("last-place", Column(3)),
    ] },
    ScriptedMove { task: "nine-find-park", before: &[], uses: &[("find-park", Row(3))] },
];

pub(crate) struct TaughtMove {
    pub(crate) task: Message,
    /// The steps that are made beforehand.
    pub(crate) before: Vec<Step>,
    pub(crate) practice: Practice,
    /// The learner's step, and those that follow from it; after the last move, to the end.
    pub(crate) sequel: Explanation,
}

/// The nine moves on this puzzle; `None` if the script does not fit it.
pub(crate) fn nine_moves(puzzle: &Skyscrapers) -> Option<Vec<TaughtMove>> {
    let mut position = Position::new(puzzle);
    let mut moves = vec![taught(
        "nine-count-parks",
        Vec::new(),
        vec![count_parks::remark()],
        &position,
        puzzle,
    )?];
    for (index, ScriptedMove { task, before, uses }) in SCRIPT.iter().enumerate() {
        let start = position.clone();
        let before = Step::in_turn(made(before, &mut position), start).0;
        let start = position.clone();
        let mut steps = made(uses, &mut position);
        if index + 1 == SCRIPT.len() {
            let stepper = Stepper::new(position.clone(), ladder(puzzle.ruleset()));
            steps.extend(stepper.run(&Control::default()).ok()?);
        }
        moves.push(taught(task, before, steps, &start, puzzle)?);
    }
    Some(moves)
}

fn made(uses: &[Use], position: &mut Position) -> Vec<Deduction> {
    let mut steps = Vec::new();
    for &(rule, house) in uses {
        while let Some(step) = next_step(rule, house, position) {
            step.apply(position);
            steps.push(step);
        }
    }
    steps
}

fn next_step(rule: &str, house: House, position: &Position) -> Option<Deduction> {
    ladder(position.ruleset()).techniques_of(rule).find_map(|technique| match technique.finder {
        Finder::Afterwards(find) => find(house, position),
        _ => technique.all_in(Houses::only(house), position).into_iter().next(),
    })
}

fn taught(
    task: &'static str,
    before: Vec<Step>,
    steps: Vec<Deduction>,
    start: &Position,
    puzzle: &Skyscrapers,
) -> Option<TaughtMove> {
    let first = Step::new(steps.first()?.clone(), start.clone());
    let (opening, closing) = (msg!("nine-sequel"), msg!("nine-sequel-done"));
    let inside = Inside { opening, steps, closing, supposes: false, repeats: false };
    Some(TaughtMove {
        task: msg!(task),
        before,
        practice: Practice::of(puzzle.clone(), first, &Control::default()).ok()?,
        sequel: Explanation::excerpt(puzzle, start.clone(), inside),
    })
}
