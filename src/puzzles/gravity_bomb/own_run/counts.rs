//! A variable that holds a count for each column, and the one that says how many rows vanish.

use super::cells::{Cells, less_the_least};
use super::scene::{self, Side};
use super::{Run, worded};
use crate::contract::{Comparison, DataRole, Difference, DrawnVariable};
use crate::engine::msg;

/// A value of the variable, after the step that gave it.
type State = (usize, Vec<i64>);

pub(super) fn drawn(run: &Run, name: &str) -> Option<DrawnVariable> {
    let [rows, columns] = run.right.size();
    let state = |(step, value): (usize, &crate::code::Datum)| {
        let mut counts = value.numbers()?;
        // An array may have been made large enough for any board.
        if counts.iter().skip(columns).all(|&it| it == 0) {
            counts.truncate(columns);
        }
        Some((step, counts))
    };
    let states: Vec<State> = run.record.history(name).into_iter().filter_map(state).collect();
    states.iter().find(|it| !it.1.is_empty())?;
    let counted = Cells::of_board(run.input).counts(columns);
    let (left, least) = (less_the_least(&counted), counted.iter().copied().min()?);
    let counted_at = states.iter().find(|it| it.1 == counted).map(|it| it.0);
    let (miscount, gone) =
        counted_at.and_then(|at| wrong_number_of_rows(run, at, &counted)).unzip();
    let (named, spoilt) =
        miscount.is_none().then(|| spoilt_column(run, name, &states, &counted)).flatten().unzip();
    // Until the loop at fault is over, a column that it has yet to come to is not wrong.
    let done_at =
        spoilt.as_ref().map_or(states[states.len() - 1].0, |it| run.record.last_run_of(it.step));
    let comparison = match miscount.or(spoilt) {
        Some(difference) => Comparison::Differs(difference),
        None if counted_at.is_some() => Comparison::Agrees,
        None => Comparison::Unmatched,
    };
    let (title, is_matched) = (msg!("verbatim", text = name), comparison != Comparison::Unmatched);
    let wrong_from = comparison.difference().map(|it| it.step);
    Some(DrawnVariable {
        name: name.into(),
        role: DataRole::Counts,
        first_step: states[0].0,
        comparison,
        scene: Box::new(move |steps, stage| {
            let state = states.iter().rfind(|it| it.0 < steps);
            let own = state.map(|it| it.1.clone()).unwrap_or_default();
            let is_lowered = counted_at.is_some_and(|at| state.is_some_and(|it| it.0 > at));
            let right = if is_lowered { &left } else { &counted };
            let is_wrong = wrong_from.is_some_and(|step| step < steps);
            let is_due = |column| is_wrong && (done_at < steps || named == Some(column));
            let wrong_columns =
                (0..columns).filter(|&it| is_due(it) && own.get(it) != right.get(it)).collect();
            let title = if is_matched { msg!("own-yours", role = "counts") } else { title.clone() };
            let gone = gone.filter(|_| is_wrong && !is_lowered);
            let right = is_matched.then(|| Side {
                vanishing: gone.map(|_| (least, true)),
                ..Side::of_counts(msg!("own-should-hold"), right, rows)
            });
            scene::draw(
                Side {
                    wrong_columns,
                    vanishing: gone.map(|it| (it, false)),
                    ..Side::of_counts(title, &own, rows)
                },
                right,
                [rows, columns],
                stage,
            )
        }),
    })
}

/// The column whose count is to blame for the program's wrong answer, and where it goes wrong.
fn spoilt_column(
    run: &Run,
    name: &str,
    states: &[State],
    counted: &[i64],
) -> Option<(usize, Difference)> {
    let (left, (_, last)) = (less_the_least(counted), &states[states.len() - 1]);
    let counted_at = states.iter().position(|it| it.1 == counted);
    let gives_answer =
        |heights: &[i64]| run.wrong_answer() == Some(&Cells::of_piles(heights, run.input.rows()));
    // A program may use its counts up as it builds the board.
    let total = |it: &&State| it.1.iter().fold(0, |sum: i64, &it| sum.saturating_add(it));
    let fullest =
        states.iter().rev().max_by_key(|it| (it.1.len(), total(it))).unwrap_or(&states[0]);
    let is_blamed = gives_answer(last) || gives_answer(&less_the_least(last));
    let wrong_in = |(step, own): &State, right: &[i64], kind| {
        let is_over = |&it: &usize| own.get(it) > right.get(it);
        let column = (0..right.len())
            .find(is_over)
            .or((0..right.len()).find(|&it| own.get(it) != right.get(it)))?;
        let numbers = [own.get(column).copied().unwrap_or(0), right[column]];
        Some((column, worded(*step, kind, name, [0, column], numbers)))
    };
    let undone = |(column, it), is_omission| (column, Difference { is_omission, ..it });
    match counted_at {
        Some(at) => {
            let is_sound = |own: &[i64]| {
                own.iter().zip(counted).zip(&left).all(|((own, a), b)| own == a || own == b)
            };
            let spoilt = states[at..].iter().find(|it| !is_sound(&it.1));
            let is_spoilt =
                is_blamed && states[at..].iter().all(|it| it.1 != left) && last != counted;
            let (step, own) = spoilt.unwrap_or(&states[states.len() - 1]);
            // A column that is yet to be lowered is not the one to name.
            let waits = |at: usize| spoilt.is_some() && own.get(at) == counted.get(at);
            let own = (0..left.len())
                .map(|at| if waits(at) { left[at] } else { own.get(at).copied().unwrap_or(0) });
            // No change was wrong, so the fault shows only once the line has had its last chance.
            let step = if spoilt.is_some() { *step } else { run.record.last_run_of(*step) };
            let difference = wrong_in(&(step, own.collect()), &left, "left").filter(|_| is_spoilt);
            difference.map(|it| undone(it, spoilt.is_none()))
        }
        None if is_blamed || gives_answer(&less_the_least(&fullest.1)) => {
            let too_many =
                states.iter().find(|it| it.1.iter().zip(counted).any(|(own, right)| own > right));
            let is_short = |&it: &usize| fullest.1.get(it).is_some_and(|own| *own < counted[it]);
            // A list that grows gets each count whole.
            let appended = (0..counted.len()).find(is_short).filter(|&it| states[0].1.len() <= it);
            let appended =
                appended.and_then(|at| states.iter().find(|it| it.1.get(at) == fullest.1.get(at)));
            match too_many.or(appended) {
                Some(state) => {
                    wrong_in(state, &counted[..counted.len().min(state.1.len())], "count")
                }
                None => {
                    // Zeros that were only declared wait for the loop that should count.
                    let code = run.record.code_of(fullest.0);
                    let is_declared = states.len() == 1
                        && total(&fullest) == 0
                        && !code.contains("count")
                        && !code.contains("sum");
                    let step = run.record.deepest_in_next_loop(fullest.0).filter(|_| is_declared);
                    let difference =
                        wrong_in(&(step.unwrap_or(fullest.0), fullest.1.clone()), counted, "count");
                    difference.map(|it| undone(it, states.len() > 1 || step.is_some()))
                }
            }
        }
        None => None,
    }
}

/// Finds a number that is set once the counts are right, and that gives the program's wrong answer
/// if that many rows vanish. Gives the difference and the number.
fn wrong_number_of_rows(
    run: &Run,
    counted_at: usize,
    counted: &[i64],
) -> Option<(Difference, i64)> {
    let (got, least) = (run.wrong_answer()?, counted.iter().copied().min()?);
    let suspect = |name: &str| {
        let history = run.record.history(name);
        let (step, gone) = (history.last()?.0, history.last()?.1.number()?);
        let heights = Vec::from_iter(counted.iter().map(|it| it.saturating_sub(gone)));
        let is_guilty = step >= counted_at
            && gone != least
            && Cells::of_piles(&heights, run.input.rows()) == *got;
        (is_guilty && !run.record.is_loop_variable(name))
            .then(|| (worded(step, "vanishing", name, [0; 2], [gone, least]), gone))
    };
    let names = run.record.names(|it| it.number().is_some());
    // A number that is right has already been taken for the rows that vanish.
    let is_right = |name: &str| {
        run.record
            .history(name)
            .last()
            .is_some_and(|it| it.0 >= counted_at && it.1.number() == Some(least))
    };
    let first_right = names
        .iter()
        .filter(|it| is_right(it))
        .filter_map(|it| Some(run.record.history(it).last()?.0))
        .min();
    names
        .iter()
        .filter_map(|it| suspect(it))
        .filter(|it| first_right.is_none_or(|right| it.0.step < right))
        .min_by_key(|it| it.0.step)
}
