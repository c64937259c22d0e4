//! What all techniques for one line share: how they are run, checked again, worded and lit.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{
    Case, CaseSketch, Deduction, DirectedLine, Effect, Evidence, Finding, Findings, Highlights,
};
use super::{LineCells, LineReason, LineState, Passage, Position, RisingSum, Rule, Uses};
use crate::engine::{Argument, Message, msg};
use crate::skyscrapers::model::{Candidate, Cell, Clue, House, Houses, Inequality};
use crate::skyscrapers::model::{Measure, Values, words};

/// More ways to make a sum than this are not listed.
const MOST_WAYS: usize = 8;

#[derive(Debug)]
pub(crate) struct LineFinder {
    pub(crate) scope: Scope,
    pub(crate) find: fn(&LineState, &mut Findings),
    pub(crate) exhaustive: Option<Exhaustive>,
}

/// What a technique reads beside the line's candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    NoClue,
    /// The clues of the crossing lines, where the line runs along the border.
    Border,
    /// The signs that rise along the line, from each end in turn.
    Signs,
    /// The near clue.
    Clue,
    /// Both clues, from each end in turn.
    ClueAndFacing,
    /// Both clues, from one end.
    BothClues,
    /// Whichever clues the line has, even none.
    AnyClues,
}

/// The mark of a technique that tries every order, and so finds all that any other could find from
/// the same clues.
#[derive(Debug)]
pub(crate) struct Exhaustive {
    /// Whether the line has few enough open cells to try every order.
    pub(crate) applies: fn(&LineState) -> bool,
    /// Makes evidence of the orders, which no [`LineReason`] can hold. Grading needs none.
    pub(crate) evidence: Option<fn(LineEvidence) -> Arc<dyn Evidence>>,
}

/// The evidence of a technique for one line: the technique, the line, and the reason it found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineEvidence {
    pub(crate) finder: &'static LineFinder,
    pub(crate) line: DirectedLine,
    pub(crate) reason: LineReason,
}

impl Scope {
    /// How many of the line's own clues a technique with this scope needs.
    pub(crate) fn clues(self) -> usize {
        match self {
            Self::NoClue | Self::Border | Self::Signs | Self::AnyClues => 0,
            Self::Clue => 1,
            Self::ClueAndFacing | Self::BothClues => 2,
        }
    }
}

impl LineFinder {
    /// The ways to read the house that give this technique the clues that it needs.
    pub(crate) fn lines(
        &self,
        house: House,
        position: &Position,
    ) -> impl Iterator<Item = DirectedLine> + use<> {
        let mut clued = position.clues_of(house).map(DirectedLine::of);
        let lines = match (self.scope, clued.next(), clued.next()) {
            (Scope::Signs, ..) => [false, true].map(|from_end| {
                Some(DirectedLine { house, from_end }).filter(|&it| !position.rises(it).is_empty())
            }),
            (Scope::NoClue | Scope::Border | Scope::AnyClues, ..)
            | (Scope::BothClues, _, Some(_)) => [Some(DirectedLine::along(house)), None],
            (Scope::Clue, first, second) | (Scope::ClueAndFacing, first, second @ Some(_)) => {
                [first, second]
            }
            _ => [None, None],
        };
        lines.into_iter().flatten()
    }

    pub(crate) fn read(&self, line: DirectedLine, position: &Position) -> LineState {
        let mut state = position.read(line);
        match self.scope {
            Scope::Border => state.by_ones = position.by_ones(line.house),
            Scope::Signs => state.rises = position.rises(line),
            _ => {}
        }
        state
    }
}

impl LineEvidence {
    /// The step that leaves its line with the candidates `left`.
    pub(crate) fn narrowing(
        self,
        rule: &'static Rule,
        left: &LineCells,
        position: &Position,
    ) -> Deduction {
        let effect = Effect::narrowing(self.line, left, self.reason.fills, position);
        Deduction { rule, evidence: self.orders().unwrap_or_else(|| Arc::new(self)), effect }
    }

    /// This evidence as a list of the line's orders. `None` unless its technique lists every order.
    pub(crate) fn orders(self) -> Option<Arc<dyn Evidence>> {
        Some(self.finder.exhaustive.as_ref()?.evidence?(self))
    }

    pub(crate) fn findings(&self, position: &Position) -> impl Iterator<Item = Finding> + use<> {
        Findings::of(self.finder.find, &self.finder.read(self.line, position))
    }

    /// The finding that gives this effect in this position.
    pub(crate) fn finding(&self, effect: &Effect, position: &Position) -> Option<Finding> {
        if !effect.cells().all(|cell| position.houses_through(cell).contains(self.line.house)) {
            return None;
        }
        self.findings(position).find(|finding| {
            let left = |cell| finding.left[position.place_of(cell, self.line)];
            effect.removed.iter().all(|&(cell, value)| !left(cell).contains(value))
                && effect.placed.iter().all(|&(cell, value)| left(cell) == Values::only(value))
        })
    }

    /// The evidence that leaves this cell no candidate, if the technique has any.
    pub(crate) fn emptying(&self, cell: Cell, position: &Position) -> Option<Self> {
        let place = position.place_of(cell, self.line);
        let finding = self.findings(position).find(|finding| finding.left[place].is_empty())?;
        Some(Self { reason: finding.reason, ..*self })
    }

    /// The clues of its own line that it reads, the near one first.
    pub(crate) fn clues(&self) -> Vec<Clue> {
        let near = self.line.clue().into_iter();
        near.flat_map(|near| [near, near.facing()]).take(self.finder.scope.clues()).collect()
    }

    pub(crate) fn line_and_clues(&self, position: &Position) -> Uses {
        let house = self.line.house;
        let clues = match house.border(position.size()) {
            Some(side) if self.finder.scope == Scope::Border => {
                self.reason.cells.iter().map(|place| Clue::new(side, place as u8)).collect()
            }
            _ => self.clues(),
        };
        Uses { houses: Houses::only(house), clues, signs: self.signs(position) }
    }

    /// The signs between the cells that it rests on, if its technique reads signs.
    fn signs(&self, position: &Position) -> Vec<Inequality> {
        let cells = self.cells(position).filter(|_| self.finder.scope == Scope::Signs);
        let cells = Vec::from_iter(cells);
        cells.windows(2).map(|pair| Inequality { lower: pair[0], higher: pair[1] }).collect()
    }

    fn cells(&self, position: &Position) -> impl Iterator<Item = Cell> {
        self.reason.cells.iter().map(|place| position.cell_at(place, self.line))
    }

    /// The reason in words: its catalogue entry, given the reason's own numbers and the arguments
    /// that every entry gets.
    pub(crate) fn words(&self, position: &Position) -> Message {
        let (state, reason) = (position.read(self.line), self.reason);
        let clue = self.clues().first().map(|&clue| words::the_clue(clue, state.clue));
        let fitting =
            |(sum, cells): (RisingSum, usize)| sum.ways().filter(move |it| it.len() <= cells);
        let ways = reason.sum.into_iter().flat_map(fitting).take(MOST_WAYS + 1);
        let ways = Vec::from_iter(ways.map(|way| words::terms(way.iter())));
        let one_too_few =
            (1..=state.heights as u8).rev().take(state.fewest_visible().saturating_sub(1));
        let run = Vec::from_iter(self.cells(position).map(|cell| cell.to_string()));
        let mut message = msg!(
            reason.message,
            clue = Argument::all_of(clue),
            line = words::house(self.line.house),
            within = words::in_house(self.line.house),
            cells = words::cells(self.cells(position)),
            count = reason.cells.len(),
            run = run.join(" < "),
            first = run.first().cloned().unwrap_or_default(),
            last = run.last().cloned().unwrap_or_default(),
            values = Argument::all_of(words::values(reason.values)),
            tallest = state.heights,
            second = state.heights - 1,
            parks = state.parks(),
            sums = state.measure == Measure::Sum,
            with_fewer = words::addition(one_too_few),
            lists_ways = (1..=MOST_WAYS).contains(&ways.len()),
            ways = Argument::one_of(ways),
        );
        let numbers = reason.numbers.into_iter().flatten();
        message.arguments.extend(numbers.map(|(name, number)| (name, number.into())));
        message
    }
}

impl Evidence for LineEvidence {
    fn holds(&self, effect: &Effect, position: &Position) -> bool {
        self.finding(effect, position).is_some()
    }

    /// A reason that fills a cell must not be left to strike in it instead.
    fn says(&self, effect: &Effect, position: &Position) -> bool {
        self.finding(effect, position).is_some_and(|Finding { reason, left }| {
            let is_filled = |cell| left[position.place_of(cell, self.line)].single().is_some();
            !reason.fills || !effect.removed.iter().any(|&(cell, _)| is_filled(cell))
        })
    }

    fn reads(&self, _: &Effect, _: &Position) -> Houses {
        Houses::only(self.line.house)
    }

    fn uses(&self, effect: &Effect, position: &Position) -> Uses {
        // With other candidates, another run of signs may be the one that gives the effect.
        let found = (self.finder.scope == Scope::Signs).then(|| self.finding(effect, position));
        let reason = found.flatten().map_or(self.reason, |finding| finding.reason);
        Self { reason, ..*self }.line_and_clues(position)
    }

    fn passages(&self, effect: &Effect, position: &Position) -> Vec<Passage> {
        effect.following(self.words(position), position)
    }

    fn highlights(&self, _: &Effect, position: &Position) -> Highlights {
        Highlights::ringing(self.cells(position), self.reason.values)
    }

    /// The sketch of the strike that comes nearest to meeting the clue: the lowest of the furthest.
    fn example(&self, effect: &Effect, position: &Position) -> Option<CaseSketch> {
        let clue = self.line.clue().filter(|_| self.finder.scope == Scope::Clue)?;
        let struck = effect.removed.iter().copied().filter(|_| effect.placed.is_empty());
        let depth =
            |&(cell, value): &Candidate| (position.place_of(cell, self.line), Reverse(value));
        Case::example(struck.max_by_key(depth)?, clue, position)
    }

    fn whole_effect(&self, effect: &Effect, position: &Position) -> Effect {
        let Some(Finding { reason, left }) = self.finding(effect, position) else {
            return effect.clone();
        };
        Effect::narrowing(self.line, &left, reason.fills, position)
    }

    fn reread(&self, effect: &Effect, position: &Position) -> Option<Arc<dyn Evidence>> {
        Some(Arc::new(Self { reason: self.finding(effect, position)?.reason, ..*self }))
    }
}
