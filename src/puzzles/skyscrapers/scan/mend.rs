//! The solver as a check: the likeliest rules and digits that give one solution.
//!
//! Every cost is the log of how much less likely a choice is. Readings are tried from the cheapest,
//! until none that is left could beat the best so far. A mistake in the picture is one more way to
//! explain a reading with no solution, and has a cost like the others.

use std::collections::{BTreeMap, BTreeSet};

use super::entries::entries;
use super::further_rules::FurtherRules;
use super::misread_annotations::repairs;
use super::mistakes::Mistake;
use super::scanned::Solutions;
use super::sighting::{Guess, Sighting};
use crate::engine::{Control, Order, Stopped};
use crate::skyscrapers::model::{Cell, Clue, Constraint, PARK, Site, Skyscrapers, Variant};

/// The cost of a reading with several solutions, which published puzzles seldom have.
const SEVERAL_COST: f32 = 4.5;
/// The cost of assuming parks where no cell shows one, which published puzzles seldom have.
const FIRST_PARK_COST: f32 = 3.5;
const FURTHER_PARK_COST: f32 = 0.4;
const MOST_HIDDEN_PARKS: u8 = 3;
/// The cost of going against the clues' sizes on whether they are counts or sums.
const OTHER_MEASURE_COST: f32 = 3.0;
/// The cost of going against the diagonals' look on whether they are houses.
const OTHER_DIAGONALS_COST: f32 = 4.0;
/// The cost of a reading with no solution. A mending that costs more is less likely than none.
const DEAREST: f32 = 10.0;
/// The cost of a mistake among the player's own entries, which a stuck player often has.
const WRONG_ENTRY_COST: f32 = 2.5;
/// The cost of a wrong digit that looks like the givens. Almost any reading can be saved by leaving
/// some number out, so doing that says little for the reading.
const WRONG_DIGIT_COST: f32 = 5.0;
/// The cost of a wrong clue, which is high since leaving a clue out saves almost any reading.
const WRONG_CLUE_COST: f32 = 7.0;
/// The weight that is taken off the cost of leaving out regions, marks or signs. So one or two of
/// them, which the puzzle does not need and may obey by luck, do not stay.
const LUCKY_WEIGHT: f32 = 2.5;
const DEAREST_OMISSION: f32 = 3.5;
/// The cost of one misread sign, or odd or even mark. It is less than that of any other rules.
const MISREAD_COST: f32 = 2.9;
const FURTHER_MISREAD_COST: f32 = 0.9;
const MOST_WRONG_DIGITS: usize = 4;
const MOST_CHANGES: usize = 3;
const MOST_TRIES: usize = 400;
/// The most dead ends in solving the likeliest reading.
const FIRST_EFFORT: u64 = 40_000;
/// The most dead ends in solving each reading other than the likeliest.
pub(super) const EFFORT: u64 = 600;

type Sightings = BTreeMap<Site, Sighting>;
type Change = (Site, Guess);

pub(super) struct Mended {
    pub(super) puzzle: Skyscrapers,
    pub(super) solutions: Solutions,
    /// Whether the rules differ from those that the picture shows.
    pub(super) rules_are_guessed: bool,
    /// The cells whose digits seem to be the player's own.
    pub(super) entries: BTreeSet<Cell>,
    /// Why the puzzle has no solution, if the solver can tell.
    pub(super) mistake: Option<Mistake>,
    /// The signs and the odd or even marks that were dropped or turned, as they were read.
    pub(super) misread: BTreeSet<Constraint>,
    cost: f32,
}

impl Mended {
    /// A reading whose cost so far is only that of not having exactly one solution.
    fn of(
        puzzle: Skyscrapers,
        solutions: Solutions,
        sightings: &Sightings,
        control: &Control,
    ) -> Result<Self, Stopped> {
        let entries = entries(&puzzle, solutions, sightings, control)?;
        let (cost, mistake) = match solutions {
            Solutions::None if entries.is_empty() => (DEAREST, None),
            Solutions::None => {
                (WRONG_ENTRY_COST, Some(Mistake::among_entries(&puzzle, &entries, control)?))
            }
            Solutions::Several => (SEVERAL_COST, None),
            Solutions::One | Solutions::Unknown => (0.0, None),
        };
        let misread = BTreeSet::new();
        Ok(Self { puzzle, solutions, rules_are_guessed: false, entries, mistake, misread, cost })
    }
}

/// The likeliest puzzle that the sightings stand for, as checked by the solver. A few misread
/// signs or marks in `shown` cost only themselves. With more, their kind is dropped as a whole.
pub(super) fn mend(
    size: u8,
    sightings: &Sightings,
    has_diagonals: bool,
    has_unread_clue: bool,
    shown: &FurtherRules,
    control: &Control,
) -> Result<Mended, Stopped> {
    let excess_over_luck =
        |kept: &FurtherRules| (shown.weight() - kept.weight()) as f32 - LUCKY_WEIGHT;
    let under = |further: &FurtherRules| {
        let mut rulesets = rulesets(size, sightings, has_diagonals);
        rulesets.iter_mut().for_each(|(_, rules)| further.put_on(rules));
        let lacks_some = excess_over_luck(further) > 0.0;
        cheapest(&rulesets, sightings, lacks_some, has_unread_clue, control)
    };
    let mut best = under(shown)?;
    if shown.has_marks_or_signs() && best.cost > MISREAD_COST {
        let mut as_read = filled(&rulesets(size, sightings, has_diagonals)[0].1, sightings, &[]);
        shown.put_on(&mut as_read);
        let repaired = with_misread_annotations(as_read, sightings, shown, control)?;
        if let Some(other) = repaired.filter(|it| it.cost < best.cost) {
            if shown.weight() as f32 > LUCKY_WEIGHT && other.solutions == Solutions::One {
                return Ok(other);
            }
            best = other;
        }
    }
    let mut least = best.cost;
    for fewer in shown.lesser() {
        // Marks that are borne out speak for the signs, and signs for the marks.
        let omission = match fewer.has_marks_or_signs() {
            true => DEAREST_OMISSION,
            false => excess_over_luck(&fewer).min(DEAREST_OMISSION),
        };
        // What gives one solution with the clues is borne out, whatever a player has written.
        let is_borne_out = matches!(best.mistake, Some(Mistake::Entries(_))) && omission > 0.0;
        if omission < least && !is_borne_out {
            let other = under(&fewer)?;
            if other.cost + omission < least {
                (least, best) = (other.cost + omission, other);
            }
        }
    }
    Ok(best)
}

fn cheapest(
    rulesets: &[(f32, Skyscrapers)],
    sightings: &Sightings,
    lacks_some: bool,
    has_unread_clue: bool,
    control: &Control,
) -> Result<Mended, Stopped> {
    let likeliest = filled(&rulesets[0].1, sightings, &[]);
    let solutions = Solutions::of(&likeliest, FIRST_EFFORT, control)?;
    let mut best = Mended::of(likeliest.clone(), solutions, sightings, control)?;
    // What was left out explains several solutions. A rule that made up for it would be invented.
    if best.cost == 0.0 || lacks_some && solutions == Solutions::Several {
        return Ok(best);
    }
    // An unread clue also explains several solutions, though the solver may still read it.
    let keeps_rules = has_unread_clue && solutions == Solutions::Several;
    let rulesets = if keeps_rules { &rulesets[..1] } else { rulesets };
    let changes = sets_of_changes(sightings);
    let pairs = rulesets.iter().flat_map(|(cost, rules)| {
        changes.iter().map(move |(more, changes)| (cost + more, *cost > 0.0, rules, changes))
    });
    let mut tries = Vec::from_iter(pairs.skip(1));
    tries.order_by(|a, b| a.0.total_cmp(&b.0));
    for (cost, rules_are_guessed, rules, changes) in tries.into_iter().take(MOST_TRIES) {
        if cost >= best.cost {
            break;
        }
        let puzzle = filled(rules, sightings, changes);
        let solutions = Solutions::of(&puzzle, EFFORT, control)?;
        let least = match solutions {
            Solutions::One => 0.0,
            Solutions::Several => SEVERAL_COST,
            // A change among the entries makes no difference to the puzzle as it was set.
            Solutions::None if changes.iter().all(|it| it.0.cell().is_none()) => WRONG_ENTRY_COST,
            Solutions::None | Solutions::Unknown => continue,
        };
        if cost + least < best.cost {
            let other = Mended::of(puzzle, solutions, sightings, control)?;
            if cost + other.cost < best.cost {
                best = Mended { rules_are_guessed, cost: cost + other.cost, ..other };
            }
        }
    }
    match solutions {
        Solutions::None => or_with_mistake(best, likeliest, control),
        _ => Ok(best),
    }
}

/// The reading `as_read`, which has no solution, if a wrong number in it is likelier than `best`.
fn or_with_mistake(
    best: Mended,
    as_read: Skyscrapers,
    control: &Control,
) -> Result<Mended, Stopped> {
    let most_digits = match best.cost > WRONG_DIGIT_COST {
        true => MOST_WRONG_DIGITS,
        // No rule is invented for the sake of one digit.
        false => usize::from(best.rules_are_guessed && best.mistake.is_none()),
    };
    let mut mistake = Mistake::among_digits(&as_read, most_digits, control)?;
    if mistake.is_none() && best.cost > WRONG_CLUE_COST {
        mistake = Mistake::among_clues(&as_read, control)?;
    }
    let (cost, entries) = match &mistake {
        Some(Mistake::Digits(cells)) => (WRONG_DIGIT_COST, cells.iter().copied().collect()),
        Some(_) => (WRONG_CLUE_COST, BTreeSet::new()),
        None => return Ok(best),
    };
    let solutions = Solutions::None;
    Ok(Mended {
        puzzle: as_read,
        solutions,
        rules_are_guessed: false,
        entries,
        mistake,
        cost,
        ..best
    })
}

/// The reading `as_read` with the fewest signs and odd or even marks blamed.
/// Where several choices would do, none is made, and all of them are suspects.
fn with_misread_annotations(
    as_read: Skyscrapers,
    sightings: &Sightings,
    shown: &FurtherRules,
    control: &Control,
) -> Result<Option<Mended>, Stopped> {
    let mut all = repairs(&as_read, shown, control)?;
    let suspects = BTreeSet::from_iter(all.iter().flat_map(|it| it.misread.iter().copied()));
    let Some(repair) = all.pop().filter(|it| !it.misread.is_empty()) else { return Ok(None) };
    let count = repair.misread.len();
    let mut mended = Mended::of(repair.puzzle, repair.solutions, sightings, control)?;
    mended.cost = (mended.cost + MISREAD_COST + FURTHER_MISREAD_COST * (count - 1) as f32)
        .min(WRONG_CLUE_COST);
    if all.is_empty() {
        mended.misread = repair.misread;
    } else {
        mended.puzzle = as_read;
        mended.mistake = Some(Mistake::Annotations(Vec::from_iter(suspects)));
    }
    Ok(Some(mended))
}

/// The rules that the picture may have, as empty puzzles with their costs, the likeliest first.
fn rulesets(size: u8, sightings: &Sightings, has_diagonals: bool) -> Vec<(f32, Skyscrapers)> {
    let value = |place| sightings.get(&place).and_then(Sighting::value);
    let parks_in = |clue: Clue| {
        clue.cells(size).filter(|&cell| value(Site::Cell(cell)) == Some(PARK.into())).count() as u8
    };
    let tallest = sightings
        .keys()
        .filter(|place| place.cell().is_some())
        .filter_map(|&place| value(place))
        .max();
    let most_parks = size - tallest.unwrap_or(1).max(1) as u8;
    let seen_parks = Clue::all(size).map(parks_in).max().unwrap_or(0).min(most_parks);
    let clues = Vec::from_iter(Clue::all(size).filter_map(|clue| value(Site::Clue(clue))));
    let has_sums = 3 * clues.iter().filter(|&&clue| clue > size.into()).count() > clues.len();
    let mut all = Vec::new();
    for parks in seen_parks..=most_parks.min(seen_parks + MOST_HIDDEN_PARKS) {
        let first = if seen_parks == 0 && parks > 0 { FIRST_PARK_COST } else { 0.0 };
        let by_parks = first + FURTHER_PARK_COST * f32::from(parks - seen_parks);
        for (sums, by_measure) in [(has_sums, 0.0), (!has_sums, OTHER_MEASURE_COST)] {
            for (diagonals, by_diagonals) in
                [(has_diagonals, 0.0), (!has_diagonals, OTHER_DIAGONALS_COST)]
            {
                let mut rules = Skyscrapers::new(size.into(), (size - parks).into())
                    .expect("a square is within the limits");
                rules.set_variants(Variant::Sums.when(sums) | Variant::Diagonals.when(diagonals));
                all.push((by_parks + by_measure + by_diagonals, rules));
            }
        }
    }
    all
}

/// The cheapest sets of changes to the sightings, each with its cost. The first changes nothing.
fn sets_of_changes(sightings: &Sightings) -> Vec<(f32, Vec<Change>)> {
    let mut sets = vec![(0.0, Vec::new())];
    for (&place, seen) in sightings {
        let open = sets.iter().filter(|(_, changes)| changes.len() < MOST_CHANGES);
        let longer = open.flat_map(|(cost, changes)| {
            seen.rivals().map(move |guess| {
                (cost + guess.cost, [changes.clone(), vec![(place, guess)]].concat())
            })
        });
        sets.extend(Vec::from_iter(longer.filter(|set| set.0 < DEAREST)));
        sets.order_by(|a, b| a.0.total_cmp(&b.0));
        sets.truncate(MOST_TRIES);
    }
    sets
}

fn filled(rules: &Skyscrapers, sightings: &Sightings, changes: &[Change]) -> Skyscrapers {
    let mut puzzle = rules.clone();
    sightings.iter().for_each(|(&place, seen)| puzzle.put(place, seen.value()));
    changes.iter().for_each(|&(place, guess)| puzzle.put(place, guess.value));
    puzzle
}
