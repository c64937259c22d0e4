//! The one table of techniques. The explainer, the grader, Help and the tests all read it.

use super::state::{Exhaustive, Finder, Findings, LineFinder, LineState, Rule, Scope, Technique};
use super::{by_search, chain, clue_bound, count_parks, crossing, edge, find_park, fish};
use super::{
    inequality, last_place, line, locked_sets, order, rising, room, second_tallest, set, single,
};
use super::{sum_bound, tick_off, what_if};
use crate::skyscrapers::model::{Measure, Ruleset};

/// Every technique, in the order in which they are tried, which never goes down a grade.
#[rustfmt::skip]
pub(super) static TECHNIQUES: &[Technique] = &[
    Technique::new(&count_parks::RULE, Finder::Opening(count_parks::remark)).only_if(has_parks),
    Technique::new(&single::RULE, Finder::Cell(single::at)),
    in_line(&last_place::RULE, Scope::NoClue, last_place::find),
    in_line(&find_park::RULE, Scope::NoClue, find_park::by_count).only_if(has_parks),
    in_line(&edge::RULE, Scope::Clue, edge::find),
    in_line(&edge::RULE, Scope::Border, edge::several_ones).only_if(has_parks),
    in_line(&room::RULE, Scope::Clue, room::find),
    in_line(&rising::RULE, Scope::Clue, rising::find),
    in_line(&second_tallest::RULE, Scope::Clue, second_tallest::find),
    in_line(&second_tallest::RULE, Scope::ClueAndFacing, second_tallest::facing_one).only_if(counts),
    in_line(&find_park::RULE, Scope::Clue, find_park::by_clue).only_if(has_parks),
    in_line(&inequality::RULE, Scope::Signs, inequality::find).only_if(has_signs),
    by_orders(&order::RULE, Scope::Clue, order::by_one_clue, order::EXHAUSTIVE),
    by_orders(&order::RULE, Scope::BothClues, order::by_both_clues, order::EXHAUSTIVE),
    Technique::new(&tick_off::RULE, Finder::Afterwards(tick_off::find)),

    in_line(&clue_bound::RULE, Scope::Clue, clue_bound::distance),
    in_line(&clue_bound::RULE, Scope::ClueAndFacing, clue_bound::one_peak).only_if(counts),
    in_line(&clue_bound::RULE, Scope::Clue, clue_bound::known_start).only_if(counts),
    in_line(&clue_bound::RULE, Scope::Clue, clue_bound::known_tall_end).only_if(counts),
    in_line(&clue_bound::RULE, Scope::Clue, sum_bound::known_start).only_if(sums),
    in_line(&clue_bound::RULE, Scope::Clue, sum_bound::known_tall_end).only_if(sums),

    in_line(&set::RULE, Scope::NoClue, set::find),
    Technique::new(&crossing::RULE, crossing::FINDER).only_if(has_further_houses),
    Technique::new(&line::RULE, line::BY_COUNTS),
    Technique::new(&line::RULE, line::BY_ONE_SPLIT),
    Technique::new(&line::RULE, line::BY_TWO_SPLITS),
    Technique::new(&line::RULE, line::AT_ANY_LENGTH),

    Technique::new(&fish::RULE, fish::FINDER),
    Technique::new(&chain::RULE, chain::FINDER),
    Technique::new(&chain::RULE, locked_sets::FINDER),

    Technique::new(&what_if::RULE, what_if::FINDER),
    Technique::new(&by_search::RULE, Finder::Solution(by_search::find)),
];

pub(super) type Find = fn(&LineState, &mut Findings);

pub(super) const fn in_line(rule: &'static Rule, scope: Scope, find: Find) -> Technique {
    Technique::new(rule, Finder::Line(LineFinder { scope, find, exhaustive: None }))
}

const fn by_orders(rule: &'static Rule, scope: Scope, find: Find, how: Exhaustive) -> Technique {
    Technique::new(rule, Finder::Line(LineFinder { scope, find, exhaustive: Some(how) }))
}

fn has_parks(ruleset: &Ruleset) -> bool {
    ruleset.parks() > 0
}

fn has_further_houses(ruleset: &Ruleset) -> bool {
    !ruleset.further_houses().is_empty()
}

fn has_signs(ruleset: &Ruleset) -> bool {
    !ruleset.inequalities().is_empty()
}

fn counts(ruleset: &Ruleset) -> bool {
    ruleset.measure() == Measure::Count
}

fn sums(ruleset: &Ruleset) -> bool {
    ruleset.measure() == Measure::Sum
}

impl Rule {
    /// Every rule, the simplest first: each at the place of its last technique.
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        let comes_again =
            |row: usize| TECHNIQUES[row + 1..].iter().any(|it| it.rule == TECHNIQUES[row].rule);
        (0..TECHNIQUES.len()).filter(move |&row| !comes_again(row)).map(|row| TECHNIQUES[row].rule)
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|rule| rule.name == name)
    }

    /// Whether a puzzle with this ruleset can need the rule.
    pub(crate) fn applies(&self, ruleset: &Ruleset) -> bool {
        TECHNIQUES.iter().any(|technique| technique.rule == self && (technique.applies)(ruleset))
    }
}
