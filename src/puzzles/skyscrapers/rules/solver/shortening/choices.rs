//! The hard steps that can be made where the plain rules are stuck, and the one that leads
//! furthest.

use fnv::FnvHashMap;

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{House, Solution, Values};
use crate::skyscrapers::rules::solver::{LinePlan, Propagator};
use crate::skyscrapers::rules::state::{Deduction, Effect, Finder, Grade, Ladder};
use crate::skyscrapers::rules::state::{LineCells, Position, Technique};

/// How many of a pattern's strikes are looked at closely, those that lead furthest first.
const PATTERNS_COMPARED: usize = 2;

/// The work of finding a technique's steps in one house, and of finding a pattern. The unit of work
/// is settling one position.
const HOUSE_WORK: usize = 4;
const PATTERN_WORK: usize = 10;
/// What a cell with so many candidates leaves open: a hundred times their logarithm.
const OPENNESS: [usize; 18] =
    [0, 0, 100, 158, 200, 232, 258, 281, 300, 317, 332, 346, 358, 370, 381, 391, 400, 409];

pub(super) struct Choices<'a> {
    ladder: Ladder,
    plain: LinePlan,
    solution: &'a Solution,
    control: &'a Control,
    /// The steps of a technique, by its number in the ladder, in a house with these candidates.
    in_houses: FnvHashMap<(usize, House, LineCells), Vec<Deduction>>,
    /// The step for each position in which only an assumption or a search helps.
    last_resorts: FnvHashMap<Vec<Values>, Option<Deduction>>,
    /// The work done so far.
    pub(super) work: usize,
}

/// How a choice weighs a step's gain against its effort.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    /// What a struck candidate gains for each floor of its height.
    pub(super) by_height: usize,
    /// Whether fish and chains compete with the steps in one line, or wait until there are none.
    pub(super) likes_patterns: bool,
    /// Whether arguments of several cases compete with those of one, or wait until there are none.
    pub(super) likes_cases: bool,
}

impl<'a> Choices<'a> {
    pub(super) fn new(ladder: Ladder, solution: &'a Solution, control: &'a Control) -> Self {
        let plain = LinePlan::new(ladder, Grade::Medium);
        let (in_houses, last_resorts) = Default::default();
        Self { ladder, plain, solution, control, in_houses, last_resorts, work: 0 }
    }

    /// The position once the effect is made, and the plain rules have done all that they can.
    pub(super) fn after(&mut self, effect: &Effect, position: &Position) -> Position {
        let mut propagator = Propagator::new(position.clone());
        effect.apply(&mut propagator.position);
        // The puzzle has a solution, so no sound step meets a contradiction.
        _ = propagator.settle(&self.plain);
        self.work += 1;
        propagator.position
    }

    /// The step that gains most for its effort, of the local ones if there are any. A step that
    /// `is_barred` is taken only if no other such can be.
    pub(super) fn best(
        &mut self,
        position: &Position,
        taste: Taste,
        is_barred: &dyn Fn(&Deduction) -> bool,
    ) -> Result<Option<Deduction>, Stopped> {
        let mut best: Option<((bool, usize), Deduction)> = None;
        let is_hard = |(_, it): &(usize, &Technique)| it.rule.grade >= Grade::Hard;
        let mut has_argued = false;
        for (number, technique) in self.ladder.techniques().enumerate().filter(is_hard) {
            self.control.check()?;
            let waits = match technique.finder {
                Finder::Argued { is_slow, .. } => {
                    is_slow || std::mem::replace(&mut has_argued, true) && !taste.likes_cases
                }
                Finder::Pattern { .. } => {
                    let has_simpler =
                        best.as_ref().is_some_and(|it| it.1.rule.grade < technique.rule.grade);
                    has_simpler && !taste.likes_patterns
                }
                Finder::Trial { .. } | Finder::Solution(_) => true,
                _ => false,
            };
            if waits && best.is_some() {
                continue;
            }
            for step in self.steps(number, technique, position, taste)? {
                let gain = self.gain(&step.effect, position, taste);
                let worth = if is_barred(&step) { 0 } else { 1000 * gain / step.effort() };
                let is_pattern = matches!(technique.finder, Finder::Pattern { .. });
                let worth = (!is_pattern || step.is_local(position), worth);
                if best.as_ref().is_none_or(|(most, _)| worth > *most) {
                    best = Some((worth, step));
                }
            }
        }
        Ok(best.map(|(_, step)| step))
    }

    fn gain(&mut self, effect: &Effect, position: &Position, taste: Taste) -> usize {
        let after = self.after(effect, position);
        let in_cell = |cell| {
            let [had, left] = [position, &after].map(|it| it.candidates(cell));
            let floors: usize = (had - left).iter().map(usize::from).sum();
            OPENNESS[had.len()] - OPENNESS[left.len()] + taste.by_height * floors
        };
        position.cells().map(in_cell).sum()
    }

    fn steps(
        &mut self,
        number: usize,
        technique: &'static Technique,
        position: &Position,
        taste: Taste,
    ) -> Result<Vec<Deduction>, Stopped> {
        Ok(match technique.finder {
            Finder::Line(_) | Finder::Argued { .. } => {
                let mut steps = Vec::new();
                for house in position.houses().iter() {
                    let key = (number, house, position.read_along(house).cells);
                    let find = || {
                        self.work += HOUSE_WORK;
                        let offers = technique.offers_in(house, position);
                        Vec::from_iter(offers.into_iter().map(|offer| offer.deduction))
                    };
                    steps.extend_from_slice(self.in_houses.entry(key).or_insert_with(find));
                }
                steps
            }
            Finder::Pattern { find, strikes: None } => {
                self.work += PATTERN_WORK;
                Vec::from_iter(find(position, None).map(|step| widened(step, position)))
            }
            Finder::Pattern { find, strikes: Some(strikes) } => {
                self.work += (2 + PATTERNS_COMPARED) * PATTERN_WORK;
                let mut targets = strikes(position);
                targets.sort();
                targets.dedup();
                targets.sort_by_cached_key(|&target| {
                    std::cmp::Reverse(self.gain(&Effect::striking(vec![target]), position, taste))
                });
                let steps = targets.into_iter().take(PATTERNS_COMPARED);
                let steps = steps.filter_map(|target| find(position, Some(target)));
                steps.chain(find(position, None)).map(|step| widened(step, position)).collect()
            }
            Finder::Trial { find, .. } => {
                let key = Vec::from_iter(position.cells().map(|cell| position.candidates(cell)));
                if !self.last_resorts.contains_key(&key) {
                    let trials: usize = key.iter().map(|it| it.len() - 1).sum();
                    self.work += 2 * trials * usize::from(position.size());
                    let found = find(position, self.ladder, self.control)?;
                    self.last_resorts.insert(key.clone(), found);
                }
                Vec::from_iter(self.last_resorts[&key].clone())
            }
            Finder::Solution(find) => Vec::from_iter(find(position, self.solution)),
            Finder::Opening(_) | Finder::Afterwards(_) | Finder::Cell(_) => Vec::new(),
        })
    }
}

/// The pattern with all that it strikes, unless that would make it cease to be local.
fn widened(step: Deduction, position: &Position) -> Deduction {
    let whole = step.clone().whole(position);
    if whole.is_local(position) || !step.is_local(position) { whole } else { step }
}
