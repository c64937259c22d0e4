//! The rules for one line, in the order in which they are tried.

use super::frame::{Findings, Position, Sight, View};
use super::{Rule, clue_bound, edge, find_park, last_place, line, order, rising, room};
use super::{second_tallest, set};
use crate::puzzles::skyscrapers::Line;

/// One form of a rule. With fewer candidates it, or the rules of its grade, must find no less:
/// then a grade does not depend on the order of the steps.
#[derive(Debug)]
pub(crate) struct Tactic {
    pub(crate) rule: Rule,
    pub(crate) scope: Scope,
    pub(super) find: fn(&Sight, &mut Findings),
}

/// What a tactic reads beside the line's candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Line,
    /// The clues beside a line along the border.
    Border,
    /// The near clue.
    Clue,
    /// Both clues, from each end in turn.
    ClueAndFacing,
    /// Both clues, from one end.
    BothClues,
}

const fn tactic(rule: Rule, scope: Scope, find: fn(&Sight, &mut Findings)) -> Tactic {
    Tactic { rule, scope, find }
}

pub(super) static TACTICS: [Tactic; 19] = [
    tactic(Rule::LastPlace, Scope::Line, last_place::find),
    tactic(Rule::FindPark, Scope::Line, find_park::by_count),
    tactic(Rule::Edge, Scope::Clue, edge::find),
    tactic(Rule::Edge, Scope::Border, edge::several_ones),
    tactic(Rule::Room, Scope::Clue, room::find),
    tactic(Rule::Rising, Scope::Clue, rising::find),
    tactic(Rule::SecondTallest, Scope::Clue, second_tallest::find),
    tactic(Rule::SecondTallest, Scope::ClueAndFacing, second_tallest::facing_one),
    tactic(Rule::FindPark, Scope::Clue, find_park::by_clue),
    tactic(Rule::Order, Scope::Clue, order::by_one_clue),
    tactic(Rule::Order, Scope::BothClues, order::by_all_clues),
    tactic(Rule::ClueBound, Scope::Clue, clue_bound::distance),
    tactic(Rule::ClueBound, Scope::ClueAndFacing, clue_bound::one_peak),
    tactic(Rule::ClueBound, Scope::Clue, clue_bound::known_start),
    tactic(Rule::ClueBound, Scope::Clue, clue_bound::known_tall_end),
    tactic(Rule::Set, Scope::Line, set::find),
    tactic(Rule::Line, Scope::Line, line::by_no_clue),
    tactic(Rule::Line, Scope::Clue, line::by_one_clue),
    tactic(Rule::Line, Scope::BothClues, line::by_all_clues),
];

impl Tactic {
    /// The ways to read the line that give this tactic the clues that it needs.
    pub(super) fn views(
        &self,
        line: Line,
        position: &Position,
    ) -> impl Iterator<Item = View> + use<> {
        let mut clues = position.clues_of(line).map(View::of);
        let views = match (self.scope, clues.next(), clues.next()) {
            (Scope::Line | Scope::Border, ..) | (Scope::BothClues, _, Some(_)) => {
                [Some(View::along(line)), None]
            }
            (Scope::Clue, first, second) | (Scope::ClueAndFacing, first, second @ Some(_)) => {
                [first, second]
            }
            _ => [None, None],
        };
        views.into_iter().flatten()
    }

    pub(crate) fn sight(&self, position: &Position, view: View) -> Sight {
        let mut sight = position.sight(view);
        if self.scope == Scope::Border {
            sight.by_ones = edge::by_ones(view.line, position);
        }
        sight
    }
}
