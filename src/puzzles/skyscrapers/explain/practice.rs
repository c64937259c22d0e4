//! An exercise: a position in which one rule is the simplest way on, and the ruling on a move in it.

use super::Step;
use crate::engine::{Control, Random, Stopped};
use crate::skyscrapers::model::{Candidate, Clue, Skyscrapers, Solution, Values};
use crate::skyscrapers::rules::{ANY_EDGE, by_search, count_parks, last_place, tick_off, what_if};
use crate::skyscrapers::rules::{Deduction, Effect, Finder, Position, Rule, Stepper, ladder};
use crate::skyscrapers::search::Verdict;
use crate::skyscrapers::setting::{Request, generate};

/// The fewest open cells in an exercise. With fewer, there would be nothing to look for.
const LEAST_OPEN: usize = 6;

#[derive(Clone)]
pub(crate) struct Practice {
    pub(crate) puzzle: Skyscrapers,
    /// One of the steps that the rule has here.
    pub(crate) step: Step,
    solution: Solution,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Fill(Candidate),
    Strike(Candidate),
    Tick(Clue),
    CountParks(u8),
}

pub(crate) enum Ruling {
    /// The move is right, and this step proves it.
    Right(Box<Step>),
    /// The move agrees with the solution, but this rule does not show it.
    Unproved,
    Wrong,
}

impl Practice {
    /// An exercise in this step, whose puzzle must have one solution.
    pub(super) fn of(puzzle: Skyscrapers, step: Step, control: &Control) -> Result<Self, Stopped> {
        let Verdict::Unique(solution) = puzzle.solve(control)? else { return Err(Stopped) };
        Ok(Self { puzzle, step, solution })
    }

    /// Makes an exercise in the rule, with parks only if they are wanted or the rule needs them. No
    /// small puzzle needs a search, so that rule is practised where a what-if would do.
    pub(crate) fn find(
        rule: &'static Rule,
        wants_park: bool,
        seed: u64,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let mut random = Random::new(seed);
        let mut request = Request::plainest_for(rule, wants_park);
        if *rule == count_parks::RULE {
            request.size = 4 + random.below(4) as u8;
            request.heights = request.size - 1 - random.below(usize::from(request.size) / 2) as u8;
        }
        loop {
            let puzzle = generate(request, random.bits(), control).map_err(|_| Stopped)?;
            let mut steps = steps_by(rule, &puzzle, control)?;
            if steps.is_empty() {
                continue;
            }
            let (deduction, before) = steps.swap_remove(random.below(steps.len()));
            let mut practice = Self::of(puzzle, Step::whole(deduction, before.clone()), control)?;
            if *rule == by_search::RULE {
                let found = by_search::find(&before, &practice.solution).ok_or(Stopped)?;
                practice.step = Step::new(found, before);
            }
            return Ok(practice);
        }
    }

    /// A move of [`Practice::step`], in the cell that it changes most.
    pub(crate) fn model_move(&self) -> Move {
        let removed = self.step.removed();
        let in_its_cell =
            |strike: &&Candidate| removed.iter().filter(|it| it.0 == strike.0).count();
        let choices = |filled: &&Candidate| self.step.position().candidates(filled.0).has_several();
        let filled = self.step.placed().iter().find(choices).or(self.step.placed().first());
        match (filled, removed.iter().rev().max_by_key(in_its_cell), self.step.ticked()) {
            (Some(&filled), _, _) => Move::Fill(filled),
            (_, Some(&strike), _) => Move::Strike(strike),
            (_, _, &[first, ..]) => Move::Tick(first),
            _ => Move::CountParks(self.puzzle.parks()),
        }
    }

    pub(crate) fn ruling(&self, made: Move) -> Ruling {
        let (rule, position) = (self.step.kind(), self.step.position());
        let (is_true, proof) = match made {
            Move::Fill((cell, value)) => {
                (self.solution[cell] == value, self.filling((cell, value)))
            }
            Move::Strike((cell, value)) => {
                (self.solution[cell] != value, self.against((cell, value)))
            }
            Move::Tick(clue) => {
                let met = tick_off::find(clue.house(), position)
                    .filter(|it| it.effect.ticked.contains(&clue));
                (met.is_some(), met)
            }
            Move::CountParks(count) => (count == self.puzzle.parks(), Some(count_parks::remark())),
        };
        match proof.filter(|proof| proof.rule == rule) {
            _ if !is_true => Ruling::Wrong,
            Some(proof) => Ruling::Right(Box::new(Step::whole(proof, position.clone()))),
            None => Ruling::Unproved,
        }
    }

    fn against(&self, candidate: Candidate) -> Option<Deduction> {
        let (ladder, control) = (ladder(self.puzzle.ruleset()), Control::default());
        let any_edge = (ANY_EDGE.rule == self.step.kind()).then_some(&ANY_EDGE);
        let mut own = ladder.techniques_of(self.step.rule()).chain(any_edge);
        own.find_map(|it| it.against(candidate, self.step.position(), ladder, &control).ok()?)
    }

    /// A cell is filled by a rule that strikes all of its other candidates.
    fn filling(&self, (cell, value): Candidate) -> Option<Deduction> {
        let position = self.step.position();
        if self.step.placed().contains(&(cell, value)) {
            return Some(self.step.deduction.clone());
        }
        let mut houses = position.houses_through(cell).iter();
        let last_place =
            houses.find_map(|house| last_place::within((cell, value), house, position));
        if let Some(step) = last_place.filter(|step| step.rule == self.step.kind()) {
            return Some(step);
        }
        for technique in ladder(self.puzzle.ruleset()).techniques_of(self.step.rule()) {
            match technique.finder {
                Finder::Cell(find) => return find(cell, position),
                Finder::Solution(_) => {
                    let effect = Effect::placing((cell, value));
                    return Some(Deduction { effect, ..self.step.deduction.clone() });
                }
                _ => {}
            }
        }
        let others = position.candidates(cell) - Values::only(value);
        let proofs: Option<Vec<_>> =
            others.iter().map(|other| self.against((cell, other))).collect();
        proofs?
            .into_iter()
            .max_by_key(|proof| proof.effect.cells().filter(|&it| it == cell).count())
    }
}

/// Each step by the rule when nothing is left out, so that no simpler rule has any.
fn steps_by(
    rule: &Rule,
    puzzle: &Skyscrapers,
    control: &Control,
) -> Result<Vec<(Deduction, Position)>, Stopped> {
    let mut stepper = Stepper::new(Position::new(puzzle), ladder(puzzle.ruleset()));
    if *rule == count_parks::RULE {
        return Ok(vec![(count_parks::remark(), stepper.position)]);
    }
    let wanted = if *rule == by_search::RULE { &what_if::RULE } else { rule };
    let (mut found, cells) = (Vec::new(), puzzle.cells().count());
    while stepper.position.placed_count() + LEAST_OPEN <= cells {
        let position = &stepper.position;
        let tick = position.houses().iter().find_map(|house| tick_off::find(house, position));
        let Some(deduction) = tick.map_or_else(|| stepper.next(control), |tick| Ok(Some(tick)))?
        else {
            break;
        };
        if deduction.rule == wanted {
            found.push((deduction.clone(), stepper.position.clone()));
        }
        deduction.apply(&mut stepper.position);
    }
    Ok(found)
}
