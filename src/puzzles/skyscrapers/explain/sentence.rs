//! A step's reason, in the terms of its board.

use super::super::rules::{Candidate, Flaw, Local, Reason, View, Why};
use super::super::{PARK, Position};
use super::{Step, effect, names, orders};
use crate::engine::{Argument, Message, msg};

pub(super) fn of(step: &Step) -> Message {
    let (position, size) = (&step.before, step.before.size());
    let reason = match &step.deduction.reason {
        Reason::CountParks => {
            let (heights, parks) = (position.heights(), position.quota(PARK));
            return msg!("why-count-parks", size = size, heights = heights, parks = parks);
        }
        Reason::TickOff(clues) => {
            let (line, is_open) = (clues[0].line(), |cell| position.placed(cell).is_none());
            let (open, clue) = (line.cells(size).any(is_open), names::the_clue(clues[0], position));
            let id = if clues.len() == 1 { "why-tick-off" } else { "why-tick-off-both" };
            return msg!(id, clue = clue, line = names::line_name(line), open = open);
        }
        Reason::Single => {
            let (cell, value) = step.placed()[0];
            return msg!("why-single", cell = cell.to_string(), value = names::value(value));
        }
        Reason::Assumption => return msg!("why-assumption", claim = effect::of(step)),
        Reason::Search => return msg!("why-search", claim = effect::of(step)),
        Reason::Local(local) => in_one_line(local, position),
        Reason::Crossing(crossing) => msg!(
            "why-crossing",
            line = names::line_name(crossing.line),
            value = names::value(crossing.value),
            cells = Argument::one_of(crossing.cells(size).map(|cell| cell.to_string())),
        ),
        Reason::Fish(fish) => msg!(
            "why-fish",
            rows = fish.in_rows,
            base = Argument::all_of(fish.base.iter().map(|index| index + 1)),
            cover = Argument::all_of(fish.cover.iter().map(|index| index + 1)),
            value = names::value(fish.value),
            count = fish.base.len(),
        ),
        Reason::Chain(chain) => of_chain(&chain.0),
        Reason::LockedSets(pair) => {
            let [first, second] = pair.sets.map(|set| {
                let values = Argument::one_of(names::values(set.values));
                msg!("sky-keeps", cells = names::cells(set.cells(size)), values = values)
            });
            let [shared, common] = [pair.shared, pair.common].map(names::value);
            msg!(
                "why-locked-sets",
                first = first,
                second = second,
                shared = shared,
                common = common
            )
        }
        Reason::WhatIf(proof) => {
            let mut end = position.clone();
            proof.deductions.iter().for_each(|deduction| deduction.apply(&mut end));
            let (claim, steps) =
                (names::claim(step.removed()[0], true), proof.deductions.len() - 1);
            msg!("why-what-if", claim = claim, steps = steps, flaw = of_flaw(proof.flaw, &end))
        }
    };
    msg!("sky-step", reason = reason, effect = effect::of(step))
}

fn of_chain(links: &[Candidate]) -> Message {
    let claims = links.iter().enumerate().map(|(index, &link)| names::claim(link, index % 2 == 1));
    let then = claims.skip(1).reduce(|first, rest| msg!("sky-then", first = first, rest = rest));
    msg!(
        "why-chain",
        start = names::claim(links[0], false),
        links = Argument::all_of(then),
        first = names::claim(links[0], true),
        last = names::claim(links[links.len() - 1], true),
    )
}

fn in_one_line(local: &Local, position: &Position) -> Message {
    let (view, sight) = (local.view, position.sight(local.view));
    let cell = |place: usize| view.cell(place, position.size());
    let evidence = local.why.evidence();
    let mut message = match local.why {
        Why::Orders => return orders::reason(local, position),
        Why::LastPlace { height, .. } => msg!("why-last-place", height = height),
        Why::TallestAtEdge => msg!("why-tallest-at-edge"),
        Why::SeesOnlyTallest => msg!("why-sees-only-tallest"),
        Why::SeveralOnes(_) => msg!("why-several-ones", within = names::in_line(view.line)),
        Why::TooLittleRoom { in_front } => msg!("why-too-little-room", number = in_front),
        Why::JustEnoughRoom(_) => msg!("why-just-enough-room"),
        Why::RisesToTallest(_) => msg!("why-rises-to-tallest"),
        Why::Rising => msg!("why-rising"),
        Why::SecondTallestAtEdge => msg!("why-second-at-edge"),
        Why::SecondTallestFirst => msg!("why-second-first"),
        Why::SecondTallestSecond => msg!("why-second-second"),
        Why::TallestAfterLowest => msg!("why-tallest-after-lowest"),
        Why::LastParkPlaces(_) => msg!("why-last-park-places"),
        Why::AllMustBeSeen(_) => msg!("why-all-must-be-seen"),
        Why::TooTallTooNear { visible } => msg!("why-too-tall-too-near", number = visible),
        Why::OnePeak { in_front } => msg!("why-one-peak", number = in_front),
        Why::KnownStart { seen, peak, .. } => {
            let lack = sight.clue.saturating_sub(seen);
            let id = if sight.sums { "why-known-start-sum" } else { "why-known-start" };
            msg!(id, seen = seen, peak = peak, lack = lack)
        }
        Why::KnownTallEnd { seen, nearest } => {
            let (lack, cell) = (sight.clue.saturating_sub(seen), cell(nearest).to_string());
            let id = if sight.sums { "why-known-tall-sum" } else { "why-known-tall-end" };
            msg!(id, seen = seen, lack = lack, cell = cell)
        }
        Why::FirstOfSum(firsts) => {
            msg!("why-first-of-sum", values = Argument::one_of(names::values(firsts)))
        }
        Why::NakedSet(_, values) => {
            msg!("why-naked-set", values = Argument::all_of(names::values(values)))
        }
        Why::HiddenSet(_, values) => {
            msg!("why-hidden-set", values = Argument::all_of(names::values(values)))
        }
    };
    let clue = local.clues().first().map(|&clue| names::the_clue(clue, position));
    message.arguments.extend([
        ("clue", Argument::all_of(clue)),
        ("line", names::line_name(view.line).into()),
        ("cells", names::cells(evidence.iter().map(cell))),
        ("count", evidence.len().into()),
        ("tallest", sight.heights.into()),
        ("second", (sight.heights - 1).into()),
        ("parks", sight.parks().into()),
        ("sums", sight.sums.into()),
    ]);
    message
}

/// Why the position is impossible.
pub(super) fn of_flaw(flaw: Flaw, position: &Position) -> Message {
    match flaw {
        Flaw::ImpossibleClue(clue) => {
            let sight = position.sight(View::of(clue));
            let (least, most) = (sight.worth(sight.heights), sight.fullest_reading());
            msg!("flaw-impossible-clue", place = names::clue_name(clue), least = least, most = most)
        }
        Flaw::NoCandidate(cell) => msg!("flaw-no-candidate", cell = cell.to_string()),
        Flaw::TooFewPlaces(line, value) => {
            msg!("flaw-too-few", line = names::line_name(line), value = value)
        }
        Flaw::TooMany(line, value) => {
            msg!("flaw-too-many", line = names::line_name(line), value = value)
        }
        Flaw::OutOfReach(clue) => {
            let sight = position.sight(View::of(clue));
            let (least, most) = sight.reading_bounds().unwrap_or_default();
            let (id, bound) = if most < sight.clue {
                ("flaw-sees-little", most)
            } else {
                ("flaw-sees-much", least)
            };
            msg!(id, clue = names::the_clue(clue, position), bound = bound)
        }
        Flaw::RuledOut(Local { why: Why::Orders, view, .. }, _) => {
            msg!("flaw-no-order", line = names::line_name(view.line))
        }
        Flaw::RuledOut(local, cell) => {
            let place = local.view.place(cell, position.size());
            let finding = local.findings(position).find(|finding| finding.left[place].is_empty());
            let local = finding.map_or(local, |finding| local.because(finding.why));
            msg!("flaw-ruled-out", reason = in_one_line(&local, position), cell = cell.to_string())
        }
    }
}
