//! Numbers that stand by a name, and may be part of it or an asteroid.

use crate::engine::{Problem, problem};
use crate::text::{Form, List, between, excerpt, problem_at};

const OWN_NAMES: [&str; 4] = ["asteroid", "asteroids", "астероид", "астероиды"];

/// The number that may be the end of a name in the first cell of a spreadsheet's row, as the 1 of
/// `Task 1,5,-3` is.
pub(super) fn in_first_cell<'a>(text: &'a str, list: &List<'a>) -> Option<&'a str> {
    let first = list.words().next().filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()))?;
    let next = list.body.strip_prefix(first)?.strip_prefix([',', ';'])?;
    let follows_name = || list.source(text).strip_suffix(list.body)?.strip_prefix(list.label.0);
    let is_cell = list.form == Form::Run && !next.starts_with(' ') && follows_name() == Some(" ");
    (is_cell && !list.label.has_any(&OWN_NAMES)).then_some(first)
}

/// Whether the numbers that end the rows' first cells go up by one, as in `Task 1` and `Task 2`,
/// and so are surely not asteroids.
pub(super) fn count_the_rows<'a>(text: &'a str, lists: &[List<'a>]) -> bool {
    let number = |list| in_first_cell(text, list)?.parse::<u64>().ok();
    let counts_on = |last, next| number(last).is_some_and(|it| number(next) == it.checked_add(1));
    lists.len() > 1 && lists.windows(2).all(|pair| counts_on(&pair[0], &pair[1]))
}

/// A named number right above a column, such as the 5 of `Mass: 5`, unless it is the column's
/// length.
pub(super) fn above_column<'a>(text: &str, all: &[List<'a>], column: &[List]) -> Option<&'a str> {
    let top = column.first()?;
    let above = all.iter().take_while(|list| list.body.as_ptr() < top.body.as_ptr()).last()?;
    let is_near = between(text, above.body, top.body).matches('\n').count() == 1;
    let is_value = above.form == Form::Run && above.count() == 1;
    (is_near && is_value && above.lone_number() != Some(column.len())).then_some(above.body)
}

pub(super) fn refusal(text: &str, number: &str) -> Problem {
    problem_at(text, number, problem!(Ambiguous, "asteroids-named-number", found = excerpt(number)))
}
