//! Marks, signs and locks. A click or a key steps through what a place can have, the right button
//! clears it, and a drag carries it on to further cells.

use crate::skyscrapers::model::{Cell, Constraint, Site, Skyscrapers};
use crate::skyscrapers::view::input::{EditPen, Input};

/// The puzzle after this input, if the input changes a mark, a sign or a lock. The keys for those
/// work with any pen.
pub(in crate::puzzles::skyscrapers::view) fn edited(
    pen: EditPen,
    input: Input,
    cursor: Option<Site>,
    puzzle: &Skyscrapers,
) -> Option<Skyscrapers> {
    let mut edited = puzzle.clone();
    let from = || cursor?.cell();
    let sign = |one: Cell, other: Cell| Constraint::Less(one.min(other), one.max(other));
    match (input, pen) {
        (Input::NextParity, _) => step(&mut edited, Constraint::Odd(from()?), false),
        (Input::NextSign(towards), _) => {
            step(&mut edited, sign(from()?, from()?.shifted(towards, puzzle.size())?), false);
        }
        (Input::Lock, _) => lock(&mut edited, cursor?, !puzzle.theme.locks(cursor?)),
        (Input::Click { site, other, .. }, EditPen::Parity) => {
            step(&mut edited, Constraint::Odd(site?.cell()?), other);
        }
        (Input::Click { site, beside, other, .. }, EditPen::Signs) => {
            step(&mut edited, sign(site?.cell()?, beside?), other);
        }
        (Input::Click { site, other, .. }, EditPen::Locks) => {
            lock(&mut edited, site?, !other && !puzzle.theme.locks(site?));
        }
        (Input::Select(cell), EditPen::Parity) if !puzzle.theme.locks(Site::Cell(cell)) => {
            edited.set_parity(cell, puzzle.ruleset().parity(from()?)).ok()?;
        }
        (Input::Select(cell), EditPen::Signs) => {
            let rising =
                Some(Constraint::Less(from()?, cell)).filter(|&it| !puzzle.theme.locks(it));
            edited.put(rising?, Some(1));
        }
        (Input::Select(cell), EditPen::Locks) => {
            lock(&mut edited, Site::Cell(cell), puzzle.theme.locks(cursor?));
        }
        _ => return None,
    }
    Some(edited)
}

/// Cycles a place from nothing to `first`, then to its opposite, and back to nothing. If `clears`
/// is true, it goes straight to nothing.
fn step(puzzle: &mut Skyscrapers, first: Constraint, clears: bool) {
    let second = first.opposite();
    match () {
        () if puzzle.theme.locks(first) => {}
        () if clears || puzzle.value_of(second).is_some() => {
            *puzzle = puzzle.without_all(&[first, second])
        }
        () if puzzle.value_of(first).is_some() => puzzle.put(second, Some(1)),
        () => puzzle.put(first, Some(1)),
    }
}

fn lock(puzzle: &mut Skyscrapers, site: Site, is_locked: bool) {
    let locked = &mut puzzle.theme.locked;
    let _had_it = if is_locked { locked.insert(site) } else { locked.remove(&site) };
}
