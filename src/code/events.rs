//! What a tracer is told and what it writes, and how that becomes the steps of a record.
//!
//! A tracer records if the program's folder has the file of limits. It writes a line of JSON before
//! each line of the program, and one with `line` 0 as a function ends:
//! `{"line": 4, "depth": 1, "variables": {"a": 5, "stack": null}, "printed": ""}`. A variable is
//! `null` if it has not changed. A list is `{"cut": [..]}` if it has more items, a row that is an
//! earlier row is `{"same": 0}`, and any other object is `{"text": ".."}`. When a limit is reached,
//! the tracer writes `{"is_cut": true}` and lets the program run on.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value as Json};

use super::{Datum, Record, RecordedStep};

#[derive(Clone, Copy)]
pub(crate) struct RecordLimits {
    pub(crate) events: usize,
    /// The most items of a list. With 0, lines are only counted.
    pub(crate) items: usize,
}

impl RecordLimits {
    pub(crate) const FILE: &str = "limits.txt";
    pub(crate) const RECORD_FILE: &str = "record.jsonl";
    pub(crate) const MOST_STEPS: usize = 5000;
    pub(crate) const MOST_BYTES: u64 = 8 << 20;
    pub(crate) const MOST_SECONDS: u64 = 8;
    pub(crate) const MOST_ITEMS: usize = 1000;
    pub(crate) const COUNTING: Self = Self { events: 100_000, items: 0 };

    /// The text of the file of limits.
    pub(crate) fn text(self) -> String {
        format!("{} {} {} {}", self.events, Self::MOST_BYTES, Self::MOST_SECONDS, self.items)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    line: usize,
    depth: usize,
    variables: Option<Map<String, Json>>,
    printed: String,
    is_cut: bool,
}

impl Record {
    /// The record of `source` in these events. The program could have written them itself, so
    /// reading stops at the first that makes no sense.
    pub(crate) fn of_events(source: &str, events: &str) -> Self {
        let (mut record, lines) = (Self::unrecorded(source), source.lines().count());
        // The line that each running call is at, and the line that has begun and not ended.
        let (mut calls, mut running) = (Vec::<usize>::new(), None);
        let mut before = RecordedStep::default();
        for event in events.lines().map_while(|it| serde_json::from_str::<Event>(it).ok()) {
            record.is_cut = event.is_cut;
            record.printed += &event.printed;
            let Some(variables) = event.variables.filter(|_| event.line <= lines) else { break };
            let mut now = before.followed_by(&variables, record.printed.len());
            // After a call, the rest of the caller's line is a step if it changes anything.
            let caller =
                || calls.last().copied().filter(|_| now.changes_since(&before).count() > 0);
            if let Some(line) = running.or_else(|| caller().filter(|_| calls.len() >= event.depth))
            {
                now.line = line;
                record.steps.push(now.clone());
            }
            running = Some(event.line).filter(|&line| line > 0);
            calls.truncate(event.depth.saturating_sub(1));
            calls.extend(running);
            before = now;
        }
        // The program has ended or crashed in this line.
        let last = running.filter(|_| !record.is_cut);
        record.steps.extend(last.map(|line| RecordedStep { line, ..before }));
        record.is_cut |= record.steps.len() > RecordLimits::MOST_STEPS;
        record.steps.truncate(RecordLimits::MOST_STEPS);
        if let Some(last) = record.steps.last_mut() {
            last.printed = record.printed.len();
        }
        record
    }
}

/// How many lines have run, unless the tracer stopped counting or never began.
pub(crate) fn lines_run(events: &str) -> Option<u64> {
    let events = events.lines().map(|it| serde_json::from_str::<Event>(it).ok());
    let count = events.map(|it| it.filter(|it| !it.is_cut).map(|it| u64::from(it.line > 0))).sum();
    Option::filter(count, |&count| count > 0)
}

impl RecordedStep {
    fn followed_by(&self, variables: &Map<String, Json>, printed: usize) -> Self {
        let variable = |(name, json): (&String, &Json)| {
            let known = self.variables.iter().find(|it| *it.0 == **name);
            match (known, json) {
                (known, Json::Null) => known.cloned(),
                (Some((name, _)), _) => Some((name.clone(), Arc::new(Datum::of_json(json)))),
                (None, _) => Some((name.as_str().into(), Arc::new(Datum::of_json(json)))),
            }
        };
        const MOST_VARIABLES: usize = 100;
        let variables = variables.iter().take(MOST_VARIABLES).filter_map(variable).collect();
        Self { line: 0, variables, printed }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "1\n2\n3\n4\n5\n";

    fn seen(events: &[&str]) -> Vec<(usize, Option<i64>)> {
        let record = Record::of_events(SOURCE, &events.join("\n"));
        Vec::from_iter(record.steps.iter().map(|it| (it.line, it.number("a"))))
    }

    #[test]
    fn a_step_has_the_values_after_its_line_and_a_caller_goes_on_only_if_it_changes_one() {
        let call = [
            r#"{"line":4,"depth":1,"variables":{"a":1}}"#,
            r#"{"line":2,"depth":2,"variables":{"a":null,"b":7}}"#,
            r#"{"line":0,"depth":2,"variables":{"a":null,"b":8}}"#,
        ];
        let then = |last| seen(&[&call[..], &[last]].concat());
        let [one, two] = [Some(1), Some(2)];
        assert_eq!(
            then(r#"{"line":5,"depth":1,"variables":{"a":null}}"#),
            [(4, one), (2, one), (5, one)]
        );
        assert_eq!(
            then(r#"{"line":5,"depth":1,"variables":{"a":2}}"#),
            [(4, one), (2, one), (4, two), (5, two)]
        );
    }

    #[test]
    fn a_forged_record_gives_no_step_outside_the_program() {
        let first =
            r#"{"line":1,"depth":99999999999,"variables":{"a":null,"b":[{"same":0},{"same":9}]}}"#;
        assert_eq!(seen(&[first, r#"{"line":6,"variables":{}}"#, first]), [(1, None)]);
        assert_eq!(seen(&["[", first]), []);
    }
}
