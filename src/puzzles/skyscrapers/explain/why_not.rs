//! "Why not this?": a short chain of steps that settles one candidate or one cell.
//!
//! The shortest chain would take a search over all orders of all steps. Three ways are tried
//! instead, each cut down to the steps that it needs, and the least to read wins:
//!
//! - the simplest steps, one after another, until the question is settled;
//! - the same, but only until some step in the cell's own houses can settle it outright;
//! - for a false candidate, a what-if that supposes it.

use super::player_claims::PlayerClaims;
use super::{Explanation, Hint};
use crate::engine::{Control, Message, Stopped, msg};
use crate::skyscrapers::model::{Cell, Houses, Skyscrapers, Values, words};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::rules::line;
use crate::skyscrapers::rules::what_if;
use crate::skyscrapers::rules::{Deduction, Finder, Grade, Inside, Ladder, Position, Purpose};
use crate::skyscrapers::rules::{Stepper, ladder, prune};
use crate::skyscrapers::search::Verdict;

pub(crate) enum WhyNotAnswer {
    Steps(Box<Explanation>),
    /// An answer that needs no step: the cell is given, its mark rules the value out, or one of its
    /// houses already has the value.
    Plain(Message),
    /// The hint that says why there is no answer.
    Unsettled(Hint),
}

/// What the player asks about: a cell, or one candidate of it if `value` is given.
#[derive(Clone, Copy)]
struct Question {
    cell: Cell,
    value: Option<u8>,
}

/// Answers whether `value` belongs in `cell`, or with no value, what does. The player's own claim
/// about that very question is no reason, and is ignored.
pub(crate) fn why_not(
    player: PlayerGrid,
    cell: Cell,
    value: Option<u8>,
    control: &Control,
) -> Result<WhyNotAnswer, Stopped> {
    let puzzle = player.puzzle;
    if let Some(given) = puzzle.given(cell) {
        let words = msg!("ask-given", cell = cell.to_string(), value = words::value(given));
        return Ok(WhyNotAnswer::Plain(words));
    }
    let mut sheet = player.sheet.clone();
    sheet.set_all(vec![player.write(cell, PlayerCell { entry: None, ..player.written(cell) })]);
    let mut claims = PlayerClaims::of(PlayerGrid { puzzle, sheet: &sheet });
    claims.allowed[cell] |= value.map_or(Values::NONE, Values::only);
    if claims.allowed[cell].single().is_some() {
        claims.allowed[cell] = puzzle.values();
    }
    let start = match claims.position(control)? {
        Ok(start) => start,
        Err(trouble) => return Ok(WhyNotAnswer::Unsettled(trouble)),
    };
    let question = Question { cell, value };
    if let Some(words) = question.plain_answer(&start) {
        return Ok(WhyNotAnswer::Plain(words));
    }
    let Some(steps) = question.shortest(&start, puzzle, control)? else {
        return Ok(WhyNotAnswer::Unsettled(Hint::Open));
    };
    let mut end = start.clone();
    steps.iter().for_each(|deduction| deduction.apply(&mut end));
    let claim = question.claim(&end);
    let inside = Inside {
        opening: msg!(
            "ask-opening",
            claim = claim.clone(),
            count = steps.len(),
            is_right = value.is_some() && end.placed(cell) == value
        ),
        closing: msg!("ask-closing", claim = claim),
        steps,
        supposes: false,
    };
    Ok(WhyNotAnswer::Steps(Box::new(Explanation::excerpt(puzzle, start, inside))))
}

impl Question {
    fn plain_answer(self, start: &Position) -> Option<Message> {
        let value = self.value.filter(|&value| !start.candidates(self.cell).contains(value))?;
        if let Some(parity) =
            start.ruleset().parity(self.cell).filter(|it| !it.values().contains(value))
        {
            let claim = words::claim((self.cell, value), false);
            return Some(msg!("ask-marked", parity = parity.name(), claim = claim));
        }
        let mut houses = start.houses_through(self.cell).iter();
        let full =
            houses.find(|&house| start.placed_in(house, value).count() >= start.quota(value))?;
        Some(msg!(
            "ask-already-there",
            within = words::in_house(full),
            value = value,
            cells = words::cells(start.placed_in(full, value)),
            claim = words::claim((self.cell, value), false),
        ))
    }

    /// The goal to prune the steps for. `None` until the position settles the question.
    fn purpose(self, position: &Position) -> Option<Purpose<'static>> {
        match self.value {
            Some(value) if !position.candidates(self.cell).contains(value) => {
                Some(Purpose::Striking((self.cell, value)))
            }
            _ => position.placed(self.cell).map(|_| Purpose::Filling(self.cell)),
        }
    }

    fn claim(self, end: &Position) -> Message {
        let value = self.value.or(end.placed(self.cell)).unwrap_or_default();
        words::claim((self.cell, value), end.candidates(self.cell).contains(value))
    }

    fn shortest(
        self,
        start: &Position,
        puzzle: &Skyscrapers,
        control: &Control,
    ) -> Result<Option<Vec<Deduction>>, Stopped> {
        let ladder = ladder(puzzle.ruleset());
        let mut chains: Vec<Vec<Deduction>> = Vec::new();
        if let Some(candidate) = self.value.map(|value| (self.cell, value))
            && what_if::fails(candidate, start, ladder, control)?
        {
            chains.extend(what_if::against(candidate, start, ladder, control)?.map(|it| vec![it]));
        }
        // One what-if on the candidate itself beats a way through others.
        let limit = if chains.is_empty() { Grade::Master } else { Grade::Expert };
        let mut stepper = Stepper::new(start.clone(), ladder.up_to(limit));
        let (mut made, mut has_shortcut) = (Vec::new(), false);
        let mut unread = start.houses_through(self.cell);
        let solution = match puzzle.solve(control)? {
            Verdict::Unique(solution) if limit == Grade::Master => Some(solution),
            _ => None,
        };
        loop {
            if let Some(purpose) = self.purpose(&stepper.position) {
                chains.push(prune(start, made, purpose, control)?);
                break;
            }
            if !has_shortcut
                && let Some((last, purpose)) = self.outright(unread, &stepper.position, ladder)
            {
                has_shortcut = true;
                let steps = made.iter().cloned().chain([last]).collect();
                chains.push(prune(start, steps, purpose, control)?);
            }
            let next = stepper.next(control)?;
            let Some(deduction) = next.or_else(|| stepper.last_resort(solution.as_ref()?)) else {
                break;
            };
            let before = stepper.position.clone();
            deduction.apply(&mut stepper.position);
            made.push(deduction);
            let differs = |cell| before.candidates(cell) != stepper.position.candidates(cell);
            let own = start.houses_through(self.cell).iter();
            unread = own.filter(|&house| start.cells_of(house).any(differs)).collect();
        }
        Ok(chains
            .into_iter()
            .min_by_key(|chain| chain.iter().map(Deduction::effort).sum::<usize>()))
    }

    /// A step in one of these houses that settles the question by itself.
    fn outright(
        self,
        houses: Houses,
        position: &Position,
        ladder: Ladder,
    ) -> Option<(Deduction, Purpose<'static>)> {
        let in_lines = ladder.techniques().filter(|it| matches!(it.finder, Finder::Line(_)));
        let found = in_lines.flat_map(|it| it.all_in(houses, position));
        let argued = || line::against((self.cell, self.value?), houses, position);
        found.chain(std::iter::once_with(argued).flatten()).find_map(|deduction| {
            let mut after = position.clone();
            deduction.apply(&mut after);
            Some((deduction, self.purpose(&after)?))
        })
    }
}
