//! An argument in one line as a step: its effect, its words and its cases.

use std::sync::Arc;

use super::argument::{self, Argument, Branch, Split};
use super::{FEW_CASES, RULE};
use crate::engine::{self, Message, Order, StatementKind, msg};
use crate::skyscrapers::model::{House, Houses, Values, words};
use crate::skyscrapers::rules::state::{AssumedLine, Passage, Position, Supposition, Uses};
use crate::skyscrapers::rules::state::{Case, Deduction, Effect, Evidence, Highlights, Inside};

/// The most cases that are listed with a step. More are only there to be stepped through.
const MOST_LISTED: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct Cases {
    pub(super) house: House,
    pub(super) argument: Argument,
}

/// One case of an argument, as a step of its own that changes nothing.
#[derive(Debug)]
struct OneCase {
    case: Case,
}

impl Cases {
    pub(super) fn into_deduction(self, position: &Position) -> Deduction {
        let effect = self.effect(position);
        if effect.is_empty() {
            Deduction::contradiction(self)
        } else {
            Deduction::new(&RULE, self, effect)
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let left = self.argument.left(&position.read_along(self.house));
        Effect::narrowing(self.house.into(), &left, true, position)
    }

    pub(crate) fn count(&self) -> usize {
        self.argument.cases()
    }

    pub(crate) fn list(&self) -> Vec<Case> {
        fn add(
            house: House,
            above: &[Supposition],
            rest: &[(Supposition, Branch)],
            all: &mut Vec<Case>,
        ) {
            for (supposition, branch) in rest {
                let suppositions = supposition.after(above);
                match branch {
                    Branch::Fails(glanced) => {
                        all.push(Case { house, suppositions, culprit: glanced.culprit })
                    }
                    Branch::Splits(_, branches) => add(house, &suppositions, branches, all),
                }
            }
        }
        let mut all = Vec::new();
        add(self.house, &[], &self.argument.0, &mut all);
        all
    }

    /// The part of the argument that this effect needs, if it holds in this position.
    fn checked(&self, effect: &Effect, position: &Position) -> Option<Argument> {
        let line = position.read_along(self.house);
        let struck = effect.gone(position);
        let mut unproved: Vec<_> = struck
            .map(|(cell, it)| Supposition::of(position.place_of(cell, self.house), it))
            .collect();
        let mut checked = Vec::new();
        for (group, branch) in &self.argument.0 {
            let needed = unproved.extract_if(.., |it| group.includes(*it)).reduce(Supposition::or);
            let Some(needed) = needed.or(group.places.is_empty().then_some(*group)) else {
                continue;
            };
            // A narrower supposition may need singles where the whole group fails at once.
            let check =
                |it: Supposition| Some((it, branch.checked(it.apply(AssumedLine::new(&line)))?));
            checked.push(check(needed).or_else(|| check(*group))?);
        }
        unproved.is_empty().then_some(Argument(checked))
    }

    /// The one supposition that all cases lie under, if the argument is one that splits.
    fn stated(&self) -> Option<Supposition> {
        let [(supposition, Branch::Splits(..))] = self.argument.0[..] else { return None };
        Some(supposition)
    }

    /// Each case with its words: all that is said of an only case, or an item for each of several.
    pub(crate) fn told(&self, position: &Position) -> Vec<(Case, Vec<Passage>)> {
        let tell = |(case, number): (Case, usize)| {
            let passages = match self.count() {
                1 => case.passages(position),
                _ => vec![case.item(number, self.stated(), position)],
            };
            (case, passages)
        };
        self.list().into_iter().zip(1..).map(tell).collect()
    }

    /// The words before several cases: what they all suppose, and what they split on.
    fn opening(&self, position: &Position) -> Vec<Passage> {
        let (count, within) = (self.count(), words::in_house(self.house));
        let [(supposition, Branch::Splits(split, branches))] = &self.argument.0[..] else {
            return Passage::only(msg!("cases-fail", count = count, within = within));
        };
        let is_one_split = branches.iter().all(|(_, branch)| matches!(branch, Branch::Fails(_)));
        let supposes = !supposition.places.is_empty();
        let supposing =
            supposes.then(|| Passage::supposing(supposition.words(self.house, position)));

        let fail = match *split {
            Split::OnCell(place) if is_one_split && supposition.places.single() == Some(place) => {
                msg!("cases-each-fails")
            }
            Split::OnValue(value) if is_one_split && supposition.values.single() == Some(value) => {
                msg!("cases-each-fails")
            }
            Split::OnValue(value) if is_one_split => {
                msg!("cases-each-place", value = value, within = within)
            }
            Split::OnCell(place) if is_one_split => {
                msg!("cases-each-value", cell = position.cell_at(place, self.house).to_string())
            }
            _ => msg!("cases-all-fail", count = count, within = within),
        };
        supposing.into_iter().chain([Passage::new(StatementKind::Breach, fail)]).collect()
    }
}

impl Evidence for Cases {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        self.checked(effect, position).is_some()
    }

    fn further_words(&self) -> usize {
        let beyond_few = self.count().saturating_sub(FEW_CASES);
        12 * (self.argument.reading() as usize - 2) + 40 * beyond_few
    }

    fn reads(&self, _: &Effect, _: &Position) -> Houses {
        Houses::only(self.house)
    }

    /// The house, and the clues that the cases break in this position. With other candidates, a
    /// case may fail by another clue.
    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        let here = self.checked(effect, position).map(|argument| Self { argument, ..*self });
        let cases = here.as_ref().unwrap_or(self).list();
        let mut clues: Vec<_> = cases.iter().filter_map(Case::clue).collect();
        clues.order_by(Ord::cmp);
        clues.dedup();
        Uses { clues, ..Houses::only(self.house).into() }
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        let mut passages = if self.count() > 1 { self.opening(position) } else { Vec::new() };
        if self.count() <= MOST_LISTED {
            passages.extend(self.told(position).into_iter().flat_map(|(_, passages)| passages));
        }
        if self.count() > FEW_CASES {
            passages.iter_mut().for_each(|passage| passage.sketches.clear());
        }
        passages.extend((!effect.is_empty()).then(|| effect.conclusion(position)));
        passages
    }

    fn highlights(&self, _: &Effect, position: &Position) -> Highlights {
        let in_one_cell = |it: Supposition| {
            Some((position.cell_at(it.places.single()?, self.house), it.values.single()?))
        };
        Highlights {
            supposed: Vec::from_iter(self.stated().and_then(in_one_cell)),
            ..Highlights::ringing(position.cells_of(self.house), Values::NONE)
        }
    }

    fn inside(&self, effect: &Effect, position: &Position) -> Option<Inside> {
        let step = |case| Deduction::new(&RULE, OneCase { case }, Effect::default());
        (self.count() > 1).then(|| Inside {
            opening: Passage::joined(self.opening(position)),
            steps: self.list().into_iter().map(step).collect(),
            closing: match effect.is_empty() {
                true => msg!("cases-unfillable", line = words::house(self.house)),
                false => effect.conclusion(position).statement.words,
            },
            supposes: false,
        })
    }

    fn whole_effect(&self, effect: &Effect, position: &Position) -> Effect {
        let whole = self.effect(position);
        if self.holds(&whole, position) { whole } else { effect.clone() }
    }

    /// The argument cut down to `effect`. With less to prove, fewer cases may do.
    fn reread(&self, effect: &Effect, position: &Position) -> Option<Arc<dyn Evidence>> {
        let line = position.read_along(self.house);
        let mut argument = self.checked(effect, position).filter(|it| it.cases() > 0)?;
        for (supposition, branch) in &mut argument.0 {
            let most = (branch.cases() - 1).min(FEW_CASES);
            let start = supposition.apply(AssumedLine::new(&line));
            if let Some(shorter) = (most > 0).then(|| argument::shortest(start, most, 1)).flatten()
            {
                *branch = shorter;
            }
        }
        Some(Arc::new(Self { house: self.house, argument }))
    }
}

impl Evidence for OneCase {
    fn holds(&self, _: &Effect, _: &Position) -> bool {
        true
    }

    fn uses(&self, _: &Effect, _: &Position) -> Uses {
        Uses { clues: Vec::from_iter(self.case.clue()), ..Houses::only(self.case.house).into() }
    }

    fn title(&self, position: &Position) -> Option<Message> {
        Some(msg!(
            "case-title",
            supposed = engine::Argument::all_of(self.case.supposed(None, position))
        ))
    }

    fn passages(&self, _: &Effect, position: &Position) -> Vec<Passage> {
        self.case.passages(position)
    }

    fn highlights(&self, _: &Effect, position: &Position) -> Highlights {
        let house = self.case.house;
        let mut highlights = Highlights::ringing(position.cells_of(house), Values::NONE);
        for supposition in &self.case.suppositions {
            let cells = supposition.places.iter().map(|place| position.cell_at(place, house));
            highlights.rings.extend(cells.map(|cell| (cell, supposition.values)));
        }
        highlights
    }
}
