//! What a step changes, as clauses of a sentence.

use super::super::{Cell, PARK, Values};
use super::{Step, names};
use crate::engine::{Argument, Message, msg};

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Building,
    Keeps(Values),
    Loses(Values),
}

/// Cells that change alike share a clause.
pub(super) fn of(step: &Step) -> Argument {
    let mut groups: Vec<(Change, Vec<Cell>)> = Vec::new();
    for cell in step.before.cells() {
        let struck = step.removed().iter().filter(|strike| strike.0 == cell);
        let struck: Values = struck.map(|strike| strike.1).collect();
        let left = step.before.candidates(cell) - struck;
        let change = match struck {
            Values::NONE => continue,
            _ if struck == Values::only(PARK) => Change::Building,
            _ if left.len() < struck.len() => Change::Keeps(left),
            _ => Change::Loses(struck),
        };
        match groups.iter_mut().find(|group| group.0 == change) {
            Some(group) => group.1.push(cell),
            None => groups.push((change, vec![cell])),
        }
    }
    let placed = step.placed().iter().map(|&candidate| names::claim(candidate, true));
    if groups.is_empty() {
        return Argument::all_of(placed);
    }
    let clauses = placed.chain(groups.into_iter().map(|(change, cells)| clause(change, cells)));
    let joined = clauses.reduce(|first, rest| msg!("sky-clauses", first = first, rest = rest));
    Argument::all_of(joined)
}

fn clause(change: Change, cells: Vec<Cell>) -> Message {
    let (count, cells) = (cells.len(), names::cells(cells));
    let (id, values) = match change {
        Change::Building => return msg!("sky-marked", cells = cells, count = count),
        Change::Keeps(values) => ("sky-keeps", values),
        Change::Loses(values) => ("sky-loses", values),
    };
    msg!(id, cells = cells, values = Argument::one_of(names::values(values)))
}
