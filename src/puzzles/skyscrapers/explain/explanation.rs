//! A whole puzzle, step by step.

use super::Step;
use crate::engine::{Control, Message, Stopped};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::{
    Contradiction, Deduction, Finder, Grade, Inside, Ladder, Position,
};
use crate::skyscrapers::rules::{Purpose, Stepper, ladder, prune};
use crate::skyscrapers::search::Verdict;

/// The steps that solve a puzzle, or that go as far as logic does on a draft.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub(super) puzzle: Skyscrapers,
    pub(super) steps: Vec<Step>,
    /// The position after the last step.
    pub(super) end: Position,
    pub(super) ending: Ending,
    /// If the steps are made under an assumption, the position before it.
    pub(super) certain: Option<Position>,
}

#[derive(Clone, Debug)]
pub(super) enum Ending {
    Solved,
    /// The puzzle has several solutions.
    Open,
    Contradiction(Deduction),
    /// The puzzle has no solution, but only a search shows that.
    Refuted,
    /// The steps lie inside another step, or answer a question.
    Excerpt {
        opening: Message,
        closing: Message,
    },
}

impl Skyscrapers {
    /// Explains the puzzle, always with the simplest step that can be made.
    ///
    /// # Errors
    /// If `control` stops the work.
    pub fn explain(&self, control: &Control) -> Result<Explanation, Stopped> {
        let (start, verdict) = (Position::new(self), self.solve(control)?);
        if let Some(found) = Contradiction::at_start(&start) {
            let ending = Ending::Contradiction(Deduction::contradiction(found));
            return Ok(Explanation::new(self, start, Vec::new(), ending));
        }
        let ladder = ladder(self.ruleset());
        let mut stepper = Stepper::new(start.clone(), ladder);
        let mut deductions = Vec::new();
        let ending = loop {
            control.report(stepper.position.placed_count(), usize::from(self.size()).pow(2));
            let deduction = match (stepper.next(control)?, &verdict) {
                (Some(found), _) if found.is_contradiction() => break Ending::Contradiction(found),
                (Some(deduction), _) => deduction,
                (None, Verdict::None) => break Ending::Refuted,
                (None, Verdict::Multiple(..)) => break Ending::Open,
                (None, Verdict::Unique(solution)) => {
                    let Some(found) = stepper.last_resort(solution) else { break Ending::Solved };
                    found
                }
            };
            deduction.apply(&mut stepper.position);
            deductions.push(deduction);
        };
        let needed = match &ending {
            Ending::Contradiction(found) => {
                prune(&start, deductions, Purpose::Contradiction(found), control)?
            }
            // What is struck is all that logic has to say about the open cells.
            Ending::Open => deductions,
            _ => prune(&start, deductions, Purpose::Cells, control)?,
        };
        let narrated = with_remarks(needed, &start, ladder);
        Ok(Explanation::new(self, start, narrated, ending))
    }
}

impl Explanation {
    fn new(
        puzzle: &Skyscrapers,
        start: Position,
        deductions: Vec<Deduction>,
        ending: Ending,
    ) -> Self {
        let (steps, end) = Step::in_turn(deductions, start);
        let ending = match ending {
            Ending::Contradiction(found) => Ending::Contradiction(found.reread(&end)),
            other => other,
        };
        Self { puzzle: puzzle.clone(), steps, end, ending, certain: None }
    }

    /// An explanation that consists of this one step.
    pub(crate) fn of_step(step: Step, puzzle: &Skyscrapers) -> Self {
        let ending = Ending::Excerpt { opening: step.pointer(), closing: step.summary() };
        Self { puzzle: puzzle.clone(), end: step.after(), steps: vec![step], ending, certain: None }
    }

    pub(super) fn excerpt(puzzle: &Skyscrapers, start: Position, inside: Inside) -> Self {
        let Inside { opening, steps, closing, supposes, .. } = inside;
        let certain = supposes.then(|| start.clone());
        let ending = Ending::Excerpt { opening, closing };
        Self { certain, ..Self::new(puzzle, start, steps, ending) }
    }

    /// The explanation made of the smaller steps inside step `index`, if it has any.
    pub(crate) fn unfolded(&self, index: usize) -> Option<Self> {
        let step = &self.steps[index];
        let inner = Self::excerpt(&self.puzzle, step.before.clone(), step.inside()?);
        Some(Self { certain: self.certain.clone().or(inner.certain), ..inner })
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The grade of the hardest step, if the puzzle has exactly one solution.
    pub fn grade(&self) -> Option<Grade> {
        let hardest = self.steps.iter().map(Step::grade).max();
        matches!(self.ending, Ending::Solved).then(|| hardest.unwrap_or(Grade::Easy))
    }
}

/// Adds the steps that change no cell, such as ticking off each clue once it is met.
fn with_remarks(deductions: Vec<Deduction>, start: &Position, ladder: Ladder) -> Vec<Deduction> {
    let opening = ladder.techniques().filter_map(|technique| match technique.finder {
        Finder::Opening(remark) => Some(remark()),
        _ => None,
    });
    let (mut position, mut all) = (start.clone(), Vec::new());
    for deduction in opening.chain(deductions) {
        deduction.apply(&mut position);
        all.push(deduction);
        for house in position.take_changed().iter() {
            for technique in ladder.techniques() {
                if let Finder::Afterwards(find) = technique.finder
                    && let Some(remark) = find(house, &position)
                {
                    remark.apply(&mut position);
                    all.push(remark);
                }
            }
        }
    }
    all
}
