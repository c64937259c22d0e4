//! A puzzle's grade, with no explanation.
//!
//! Each grade in turn runs its techniques, and those below it, until they do nothing more. The
//! first grade that fills the grid is the puzzle's. The explanation takes a harder step only when
//! no easier one is left, so its hardest step has that grade too.

use super::{LinePlan, Propagator};
use crate::engine::{Control, Order, Stopped};
use crate::skyscrapers::model::{Candidate, Values};
use crate::skyscrapers::rules::state::{Finder, Grade, Impossible, Ladder, Position};

/// Takes the position as far as the ladder does up to `limit`. Gives the grade that fills it, if any.
pub(crate) fn grade_by(
    ladder: Ladder,
    propagator: &mut Propagator,
    limit: Grade,
    control: &Control,
) -> Result<Option<Grade>, Stopped> {
    let mut lower = LinePlan::default();
    for grade in Grade::ALL.into_iter().take_while(|&grade| grade <= limit) {
        let plan = LinePlan::new(ladder, grade);
        if plan.adds_to(&lower) {
            propagator.reread();
        }
        loop {
            control.check()?;
            if propagator.settle(&plan).is_err() {
                return Ok(None);
            }
            if propagator.position.is_full() {
                return Ok(Some(grade));
            }
            match strike_across_houses(ladder, grade, &mut propagator.position, control)? {
                Ok(true) => {}
                Ok(false) => break,
                Err(Impossible) => return Ok(None),
            }
        }
        lower = plan;
    }
    Ok(None)
}

/// Makes the strikes of the first technique for several houses that finds any; says if one did.
fn strike_across_houses(
    ladder: Ladder,
    limit: Grade,
    position: &mut Position,
    control: &Control,
) -> Result<Result<bool, Impossible>, Stopped> {
    let mut techniques: Vec<_> = (ladder.techniques())
        .filter(|technique| technique.rule.grade <= limit)
        .filter(|technique| {
            matches!(technique.finder, Finder::Trial { .. } | Finder::Pattern { .. })
        })
        .collect();
    // Those that strike much at a time go first, as far as that does not put off a cheap one.
    techniques.order_by_key(|technique| match technique.finder {
        Finder::Pattern { strikes, .. } => Some((technique.rule.grade, strikes.is_none())),
        _ => None,
    });
    for technique in techniques {
        let outcome = match technique.finder {
            Finder::Trial { strike_all, .. } => strike_all(position, ladder, control)?,
            Finder::Pattern { strikes: Some(strikes), .. } => {
                Ok(strike(strikes(position), position))
            }
            Finder::Pattern { find, .. } => {
                Ok(find(position, None).inspect(|deduction| deduction.apply(position)).is_some())
            }
            _ => Ok(false),
        };
        if !matches!(outcome, Ok(false)) {
            return Ok(outcome);
        }
    }
    Ok(Ok(false))
}

fn strike(candidates: Vec<Candidate>, position: &mut Position) -> bool {
    candidates.iter().for_each(|&(cell, value)| position.strike(cell, Values::only(value)));
    !candidates.is_empty()
}
