//! "Where am I really stuck?" and "What else is there?"

use super::player_claims::PlayerClaims;
use super::{Hint, Step};
use crate::engine::{Control, Order, PlayerSheet, Stopped};
use crate::skyscrapers::model::{Grid, PARK, Values};
use crate::skyscrapers::play::{PlayerCell, PlayerGrid};
use crate::skyscrapers::rules::{Deduction, Finder, Grade, Rule, Stepper, ladder, settled};

/// The player's sheet once all the steps up to some grade are made.
pub(crate) struct Advance {
    pub(crate) sheet: PlayerSheet,
    pub(crate) filled: usize,
    /// The cells that are still open, but have lost candidates.
    pub(crate) narrowed: usize,
}

/// Makes every step up to the grade `limit`, on a copy of the player's sheet. The inner `Err` is
/// the hint that says why no step can be made.
pub(crate) fn advance(
    player: PlayerGrid,
    limit: Grade,
    control: &Control,
) -> Result<Result<Advance, Hint>, Stopped> {
    let start = match PlayerClaims::of(player).position(control)? {
        Ok(start) => start,
        Err(trouble) => return Ok(Err(trouble)),
    };
    let end = settled(start.clone(), limit, control)?;
    let mut sheet = player.sheet.clone();
    let open = || start.cells().filter(|&cell| start.placed(cell).is_none());
    let filled = end.placed_count() - start.placed_count();
    let is_narrowed =
        |&cell: &_| end.placed(cell).is_none() && end.candidates(cell) != start.candidates(cell);
    let narrowed = open().filter(is_narrowed).count();
    if filled + narrowed == 0 {
        return Ok(Ok(Advance { sheet, filled, narrowed }));
    }
    for cell in open() {
        let (written, left) = (player.written(cell), end.candidates(cell));
        let building = written.building || player.puzzle.parks() > 0 && !left.contains(PARK);
        let now = match end.placed(cell) {
            Some(value) => PlayerCell { entry: Some(value), ..written },
            None => PlayerCell { entry: None, marks: left, building },
        };
        sheet.set_all(vec![player.write(cell, now)]);
    }
    for technique in ladder(end.ruleset()).techniques() {
        let Finder::Afterwards(find) = technique.finder else { continue };
        let remarks = end.houses().iter().filter_map(|house| find(house, &end));
        sheet.set_all(
            remarks.flat_map(|it| it.effect.ticked).map(|it| player.tick(it, true)).collect(),
        );
    }
    Ok(Ok(Advance { sheet, filled, narrowed }))
}

/// The steps that can be made now, the simplest rule first. One is left out if simpler ones do all
/// that it does, and a what-if is looked for only if there is nothing else.
pub(crate) fn available(
    player: PlayerGrid,
    control: &Control,
) -> Result<Result<Vec<Step>, Hint>, Stopped> {
    let start = match PlayerClaims::of(player).position(control)? {
        Ok(start) => start,
        Err(trouble) => return Ok(Err(trouble)),
    };
    let ladder = ladder(start.ruleset());
    let mut covered = Grid::from_fn(start.size(), |_| Values::NONE);
    let mut found: Vec<Deduction> = Vec::new();
    for technique in ladder.techniques() {
        control.check()?;
        if matches!(technique.finder, Finder::Argued { is_slow: true, .. }) && !found.is_empty() {
            continue;
        }
        for deduction in technique.all_in(start.houses(), &start) {
            let deduction = deduction.whole(&start);
            let gone = deduction.gone(&start);
            let is_single = matches!(technique.finder, Finder::Cell(_));
            if is_single || gone.iter().any(|&(cell, value)| !covered[cell].contains(value)) {
                gone.into_iter().for_each(|(cell, value)| covered[cell] |= Values::only(value));
                found.push(deduction);
            }
        }
    }
    if found.is_empty() {
        found.extend(Stepper::new(start.clone(), ladder).next(control)?);
    }
    let rank = |deduction: &Deduction| Rule::all().position(|it| it == deduction.rule);
    found.order_by_key(rank);
    Ok(Ok(found.into_iter().map(|deduction| Step::new(deduction, start.clone())).collect()))
}
