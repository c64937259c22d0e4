//! The simplest next step: the best offer of the first technique that has any.

use crate::engine::{Control, Stopped};
use crate::skyscrapers::model::{Candidate, House, Houses, Solution};
use crate::skyscrapers::rules::state::{Contradiction, Deduction, Finder, Findings, Ladder};
use crate::skyscrapers::rules::state::{
    LineEvidence, LineFinder, Offer, Position, Rule, Technique,
};

pub(crate) struct Stepper {
    pub(crate) position: Position,
    ladder: Ladder,
    /// The cached offers of each technique of the ladder.
    offers: Vec<HouseOffers>,
}

/// What one technique has in each house, kept for as long as the house does not change.
struct HouseOffers {
    unread: Houses,
    offers: Vec<(House, Offer)>,
}

impl HouseOffers {
    fn best(&mut self, technique: &'static Technique, position: &Position) -> Option<Deduction> {
        let unread = std::mem::take(&mut self.unread);
        self.offers.retain(|&(house, _)| !unread.contains(house));
        let offer = |house| Some((house, technique.best_in(house, position)?));
        self.offers.extend(unread.iter().filter_map(offer));
        let (_, best) = self.offers.iter().min_by_key(|(house, offer)| (offer.effort, *house))?;
        Some(best.deduction.clone())
    }
}

impl Stepper {
    pub(crate) fn new(position: Position, ladder: Ladder) -> Self {
        let unread = |_| HouseOffers { unread: position.houses(), offers: Vec::new() };
        Self { offers: ladder.techniques().map(unread).collect(), position, ladder }
    }

    /// A step or a contradiction, unless the grid is full or no technique does anything. Leaves it
    /// to the caller to apply the step.
    pub(crate) fn next(&mut self, control: &Control) -> Result<Option<Deduction>, Stopped> {
        let changed = self.position.take_changed();
        let position = &self.position;
        self.offers.iter_mut().for_each(|offers| offers.unread |= changed);
        if let Some(contradiction) = Contradiction::among(changed, position) {
            return Ok(Some(Deduction::contradiction(contradiction)));
        }
        let mut patterns: Vec<Deduction> = Vec::new();
        control.check()?;
        for (technique, offers) in self.ladder.techniques().zip(&mut self.offers) {
            if patterns.first().is_some_and(|found| !competes(technique, found.rule)) {
                break;
            }
            let deduction = match &technique.finder {
                Finder::Cell(find) => position.narrow_cell().and_then(|cell| find(cell, position)),
                Finder::Line(_) | Finder::Argued { .. } => offers.best(technique, position),
                Finder::Pattern { find, .. } => {
                    patterns.extend(find(position, None));
                    None
                }
                Finder::Trial { find, .. } => find(position, self.ladder, control)?,
                Finder::Opening(_) | Finder::Afterwards(_) | Finder::Solution(_) => None,
            };
            if deduction.is_some() {
                return Ok(deduction);
            }
        }
        Ok(patterns.into_iter().min_by_key(|found| found.uses(position).houses.len()))
    }

    /// Makes every step up to a full grid, a contradiction or a standstill, and gives those steps.
    pub(crate) fn run(mut self, control: &Control) -> Result<Vec<Deduction>, Stopped> {
        let mut steps = Vec::new();
        while let Some(step) = self.next(control)?.filter(|step| !step.is_contradiction()) {
            step.apply(&mut self.position);
            steps.push(step);
        }
        Ok(steps)
    }

    /// The step to take when [`Stepper::next`] has none, unless the grid is full.
    pub(crate) fn last_resort(&self, solution: &Solution) -> Option<Deduction> {
        self.ladder.techniques().find_map(|technique| match technique.finder {
            Finder::Solution(find) => find(&self.position, solution),
            _ => None,
        })
    }
}

/// Whether the technique may still be preferred to a pattern that has been found for this rule.
fn competes(technique: &Technique, rule: &Rule) -> bool {
    matches!(technique.finder, Finder::Pattern { .. }) && technique.rule.grade == rule.grade
}

impl Technique {
    /// The technique's best step that needs only this house.
    pub(crate) fn best_in(&'static self, house: House, position: &Position) -> Option<Offer> {
        match &self.finder {
            Finder::Cell(find) => {
                let deduction = position.cells_of(house).find_map(|cell| find(cell, position))?;
                Some(Offer { effort: 0, deduction })
            }
            Finder::Line(finder) => {
                line_offers(self.rule, finder, house, position).min_by_key(|it| it.effort)
            }
            Finder::Argued { find, .. } => {
                find(house, position).into_iter().min_by_key(|it| it.effort)
            }
            _ => None,
        }
    }

    /// Every step of a technique for one line in this house.
    pub(crate) fn offers_in(&'static self, house: House, position: &Position) -> Vec<Offer> {
        match &self.finder {
            Finder::Line(finder) => line_offers(self.rule, finder, house, position).collect(),
            Finder::Argued { find, .. } => find(house, position),
            _ => Vec::new(),
        }
    }

    /// The technique's steps in these houses. A technique that searches gives only its best in each
    /// house. One for a cell or for a pattern looks at the whole board.
    pub(crate) fn all_in(&'static self, houses: Houses, position: &Position) -> Vec<Deduction> {
        let houses = houses.iter();
        let mut offers: Vec<Offer> = match &self.finder {
            Finder::Cell(find) => {
                return position.cells().filter_map(|it| find(it, position)).collect();
            }
            Finder::Pattern { find, .. } => return Vec::from_iter(find(position, None)),
            Finder::Line(finder) => {
                houses.flat_map(|it| line_offers(self.rule, finder, it, position)).collect()
            }
            _ => houses.filter_map(|house| self.best_in(house, position)).collect(),
        };
        offers.sort_by_key(|offer| offer.effort);
        offers.into_iter().map(|offer| offer.deduction).collect()
    }

    /// A step of this technique that removes the candidate, by striking it or by filling its cell.
    pub(crate) fn against(
        &'static self,
        candidate: Candidate,
        position: &Position,
        ladder: Ladder,
        control: &Control,
    ) -> Result<Option<Deduction>, Stopped> {
        Ok(match &self.finder {
            Finder::Argued { against, .. } => against(candidate, position),
            Finder::Pattern { find, .. } => find(position, Some(candidate)),
            Finder::Trial { against, .. } => against(candidate, position, ladder, control)?,
            _ => {
                let steps = self.all_in(position.houses_through(candidate.0), position);
                steps.into_iter().find(|step| step.gone(position).contains(&candidate))
            }
        })
    }
}

fn line_offers(
    rule: &'static Rule,
    finder: &'static LineFinder,
    house: House,
    position: &Position,
) -> impl Iterator<Item = Offer> {
    finder.lines(house, position).flat_map(move |line| {
        let state = finder.read(line, position);
        Findings::of(finder.find, &state).map(move |finding| {
            let evidence = LineEvidence { finder, line, reason: finding.reason };
            let left = &finding.left[..state.size];
            let fills =
                left.iter().zip(state.cells).any(|(&left, had)| left != had && left.len() == 1);
            let deduction = match left.iter().position(|left| left.is_empty()) {
                Some(place) => Deduction::contradiction(Contradiction::RuledOut(
                    evidence,
                    position.cell_at(place, line),
                )),
                None => evidence.narrowing(rule, &finding.left, position),
            };
            Offer { effort: finding.reason.effort.unwrap_or(u64::from(!fills)), deduction }
        })
    })
}
