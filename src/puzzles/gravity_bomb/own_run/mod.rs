//! A learner's run: which of its variables are the counts and the board, where they go wrong, and
//! their picture. A variable is blamed only if the program's wrong answer comes of what it ends as.

mod board;
mod cells;
mod counts;
mod scene;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::sync::Arc;

use super::GravityBomb;
use crate::code::Record;
use crate::contract::{Comparison, DataRole, Difference, DrawnVariable};
use crate::engine::{Order, msg};
use cells::Cells;
pub(super) use scene::answers;

/// A run, with what its variables are held against.
struct Run<'a> {
    record: &'a Record,
    input: &'a GravityBomb,
    right: Cells,
    /// The program's answer, if it has given one and all of its run is recorded.
    got: Option<Cells>,
}

impl Run<'_> {
    /// The program's answer, if it is wrong.
    fn wrong_answer(&self) -> Option<&Cells> {
        self.got.as_ref().filter(|&got| *got != self.right)
    }
}

pub(super) fn drawn_variables(
    input: &GravityBomb,
    record: &Arc<Record>,
    got: Option<&[String]>,
) -> Vec<DrawnVariable> {
    let got = got.filter(|_| !record.is_cut).map(Cells::of_words);
    let run = Run { record, input, right: Cells::of_board(&input.solve()), got };
    let mut lists = record.names(|it| it.list().is_some());
    // On a narrow board, the row or column that a loop is at passes for all of it.
    lists.retain(|name| !record.is_loop_variable(name));
    let drawn = |name: &Arc<str>| {
        let variable = board::drawn(&run, name).or_else(|| counts::drawn(&run, name))?;
        let is_input = record.history(name).len() == 1
            && variable.role == DataRole::Board
            && variable.first_step == 0;
        let rank = match &variable.comparison {
            // A copy of a board that is left unfinished is not the one to blame.
            Comparison::Differs(it) => {
                (usize::from(is_input), it.step.min(record.history(name).last()?.0))
            }
            Comparison::Agrees => {
                (2 + usize::from(is_input), usize::from(variable.role != DataRole::Board))
            }
            Comparison::Unmatched => (4, usize::MAX - record.history(name).len()),
        };
        Some((rank, variable))
    };
    let mut ranked = Vec::from_iter(lists.iter().filter_map(drawn));
    ranked.order_by_key(|it| it.0);
    ranked.into_iter().map(|it| it.1).collect()
}

/// The difference with this name in the catalogue. Its sentence may name a variable, a row and a
/// column, and two numbers: the program's and the right one.
fn worded(
    step: usize,
    kind: &str,
    name: &str,
    [row, column]: [usize; 2],
    [own, right]: [i64; 2],
) -> Difference {
    let words = |id| {
        msg!(id, kind = kind, name = name, row = row, column = column, own = own, right = right)
    };
    Difference {
        step,
        title: words("bomb-own-title"),
        sentence: words("bomb-own-sentence"),
        is_omission: false,
    }
}
