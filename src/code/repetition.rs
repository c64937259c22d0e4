//! The start of a run that never ends, and the lines that it repeats.

use super::Record;
use crate::engine::Order;

/// The most steps of one round of a loop that is looked for.
const LONGEST_ROUND: usize = 300;
const KEPT_ROUNDS: usize = 3;

pub(crate) struct Repetition {
    /// The first step of the first round.
    pub(crate) start: usize,
    /// The lines that run again and again, from 1, in rising order.
    pub(crate) lines: Vec<usize>,
}

impl Record {
    /// Finds what a record that was cut repeats at its end, and drops all but the first few rounds.
    pub(crate) fn cut_to_first_rounds(&mut self) -> Option<Repetition> {
        let run = Vec::from_iter(self.steps.iter().map(|it| it.line));
        let half = run.len() / 2;
        let mut lines = run[half..].to_vec();
        lines.order_by(Ord::cmp);
        lines.dedup();
        let breaks_off = |round: usize, step: usize| run[step] != run[step + round];
        let mut rounds = 1..=LONGEST_ROUND.min(half / 2);
        let round = rounds.find(|&it| !(half..run.len() - it).any(|step| breaks_off(it, step)));
        let last_other = match round {
            Some(round) => (0..half).rfind(|&step| breaks_off(round, step)),
            None => (0..half).rfind(|&step| !lines.contains(&run[step])),
        };
        let start = last_other.map_or(0, |it| it + 1);
        self.steps.truncate(start + round.map_or(LONGEST_ROUND, |it| KEPT_ROUNDS * it));
        (!lines.is_empty()).then_some(Repetition { start, lines })
    }
}

#[test]
fn the_lines_before_the_loop_are_kept_with_three_rounds_of_it() {
    let lines = [1, 2, 3, 4, 2].into_iter().chain([5, 3].into_iter().cycle().take(999));
    let steps = lines.map(|line| super::RecordedStep { line, ..Default::default() }).collect();
    let mut record = Record { steps, ..Record::unrecorded("") };
    let repetition = record.cut_to_first_rounds().unwrap();
    assert_eq!((repetition.start, repetition.lines, record.steps.len()), (5, vec![3, 5], 11));
}
