//! A whole puzzle, step by step.

use super::{Step, chapters};
use crate::engine::{Control, Message, Outline, Stopped};
use crate::skyscrapers::model::Skyscrapers;
use crate::skyscrapers::rules::{
    Contradiction, Deduction, Finder, Grade, Inside, Ladder, Position,
};
use crate::skyscrapers::rules::{Purpose, Stepper, ladder, prune, short_way};
use crate::skyscrapers::search::Verdict;

/// How many times the explanation of an easy or a medium puzzle gives a beginner's reminder.
const TIMES_REMINDED: usize = 2;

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
    pub(super) outline: Outline,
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
    /// Explains the puzzle by a short way through it, with no rule above its grade. A draft that
    /// has no solution or several is explained with the simplest step each time.
    ///
    /// # Errors
    /// If `control` stops the work.
    pub fn explain(&self, control: &Control) -> Result<Explanation, Stopped> {
        let (start, ladder) = (Position::new(self), ladder(self.ruleset()));
        let (mut deductions, ending) = self.way_on(&start, control)?;
        if let Some(purpose) = ending.purpose() {
            deductions = prune(&start, deductions, purpose, control)?;
        }
        let opening = opening_remarks(ladder).filter(|_| Contradiction::at_start(&start).is_none());
        let narrated = with_ticks(opening.chain(deductions), &start, ladder);
        let (steps, end) = Step::in_turn(narrated, start);
        Ok(Explanation::whole(self, steps, end, ending))
    }

    /// The ladder's steps from this position on, as far as they go, and how they end.
    pub(super) fn way_on(
        &self,
        start: &Position,
        control: &Control,
    ) -> Result<(Vec<Deduction>, Ending), Stopped> {
        let (verdict, ladder) = (self.solve(control)?, ladder(self.ruleset()));
        if let Some(found) = Contradiction::at_start(start) {
            return Ok((Vec::new(), Ending::Contradiction(Deduction::contradiction(found))));
        }
        if let Verdict::Unique(solution) = &verdict {
            return Ok((short_way(start, solution, ladder, control)?, Ending::Solved));
        }
        let (mut stepper, mut deductions) = (Stepper::new(start.all_changed(), ladder), Vec::new());
        let ending = loop {
            control.report(stepper.position.placed_count(), usize::from(self.size()).pow(2));
            match stepper.next(control)? {
                Some(found) if found.is_contradiction() => break Ending::Contradiction(found),
                Some(deduction) => {
                    deduction.apply(&mut stepper.position);
                    deductions.push(deduction);
                }
                None if verdict == Verdict::None => break Ending::Refuted,
                None => break Ending::Open,
            }
        };
        Ok((deductions, ending))
    }
}

impl Ending {
    /// What the steps before it are still to be cut down to, if anything.
    pub(super) fn purpose(&self) -> Option<Purpose<'_>> {
        match self {
            Self::Contradiction(found) => Some(Purpose::Contradiction(found)),
            Self::Refuted => Some(Purpose::Cells),
            // What is struck in a draft is all that logic has to say about its open cells.
            Self::Open | Self::Solved | Self::Excerpt { .. } => None,
        }
    }
}

impl Explanation {
    /// The explanation of a whole puzzle, with its chapters and a beginner's reminders.
    pub(super) fn whole(
        puzzle: &Skyscrapers,
        mut steps: Vec<Step>,
        end: Position,
        ending: Ending,
    ) -> Self {
        let is_for_beginners = steps.iter().all(|step| step.grade() <= Grade::Medium);
        let mut given = Vec::new();
        for step in steps.iter_mut().filter(|_| is_for_beginners) {
            let Some(reminder) = step.kind().reminder() else { continue };
            step.reminds = given.iter().filter(|&it| *it == reminder).count() < TIMES_REMINDED;
            given.extend(step.reminds.then_some(reminder));
        }
        let ending = match ending {
            Ending::Contradiction(found) => Ending::Contradiction(found.reread(&end)),
            other => other,
        };
        let outline = chapters::outline(&steps, matches!(ending, Ending::Solved));
        Self { outline, ..Self::of(puzzle, steps, end, ending) }
    }

    fn of(puzzle: &Skyscrapers, steps: Vec<Step>, end: Position, ending: Ending) -> Self {
        Self {
            puzzle: puzzle.clone(),
            steps,
            end,
            ending,
            certain: None,
            outline: Outline::default(),
        }
    }

    /// An explanation that consists of this one step.
    pub(crate) fn of_step(step: Step, puzzle: &Skyscrapers) -> Self {
        let ending = Ending::Excerpt { opening: step.pointer(), closing: step.summary() };
        let end = step.after();
        Self::of(puzzle, vec![step], end, ending)
    }

    pub(super) fn excerpt(puzzle: &Skyscrapers, start: Position, inside: Inside) -> Self {
        let Inside { opening, steps, closing, supposes } = inside;
        let certain = supposes.then(|| start.clone());
        let (steps, end) = Step::in_turn(steps, start);
        Self { certain, ..Self::of(puzzle, steps, end, Ending::Excerpt { opening, closing }) }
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

/// The steps that come before all others and change no cell, such as counting the parks.
pub(super) fn opening_remarks(ladder: Ladder) -> impl Iterator<Item = Deduction> {
    ladder.techniques().filter_map(|technique| match technique.finder {
        Finder::Opening(remark) => Some(remark()),
        _ => None,
    })
}

/// Adds the steps that tick off each clue once it is met.
pub(super) fn with_ticks(
    deductions: impl Iterator<Item = Deduction>,
    start: &Position,
    ladder: Ladder,
) -> Vec<Deduction> {
    let (mut position, mut all) = (start.clone(), Vec::new());
    for deduction in deductions {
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
