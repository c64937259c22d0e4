//! Checks what a trace says about its program against a real run of that program, and what a kind
//! makes of a learner's record.

use std::collections::BTreeSet;
use std::process::Command;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::{CodeLanguage, Listed, Record, Snapshot, Value};
use crate::contract::CodingTask;
use crate::engine::Control;
use crate::judge::{Files, Program, judge};
use crate::scene::{Palette, Stage, vec2};

/// A snapshot after every line of a run of `len` steps. Asserts that each step's counts add up.
fn snapshots(code: &dyn Listed, len: usize, language: CodeLanguage) -> Vec<Snapshot<'_>> {
    let step = |index| {
        let count = code.line_count(index, language);
        let lines = Vec::from_iter((1..=count).map(|line| code.snapshot(index, line, language)));
        if index < len {
            assert_eq!(lines[count - 1].counts, code.counts(index + 1), "step {index}");
        }
        lines
    };
    (0..=len).flat_map(step).collect()
}

fn json_of(snapshot: &Snapshot) -> Json {
    let value = |value: &Value| match value {
        Value::Single(text) => json!(text),
        Value::Array(array) => {
            let items = (array.items)(0..array.len);
            assert!(items.iter().all(|it| it.chars().count() <= array.widest), "{items:?}");
            assert_eq!((array.items)(array.len / 2..array.len), items[array.len / 2..]);
            json!(items)
        }
    };
    let variables = snapshot.variables.iter().map(|it| (it.name.clone(), value(&it.value)));
    json!({ "line": snapshot.line.unwrap() + 1, "variables": Json::from_iter(variables) })
}

/// Asserts that the listings of `method` match its trace. Python's own tracer must see the same
/// lines and values. In each language, the runs must between them light every line that has a mark,
/// and the program must pass the judge.
pub(crate) fn assert_listings_agree<E: CodingTask>(method: usize) {
    let inputs = Vec::from_iter((1..=3).flat_map(E::all_of_size).chain(E::mixed()));
    let trace = |input: &E| input.trace(method, &Control::default()).unwrap();
    let traces = Vec::from_iter(inputs.iter().map(trace));
    let runs =
        |language| traces.iter().map(move |it| snapshots(it.code().unwrap(), it.len(), language));
    let (folder, listings) = (tempfile::tempdir().unwrap(), traces[0].code().unwrap().listings());

    let case = |(input, run): (&E, Vec<Snapshot>)| json!({ "input": crate::contract::json_of(&input.words()), "lines": Json::from_iter(run.iter().map(json_of)) });
    let cases = json!({
        "source": listings.0[CodeLanguage::Python as usize],
        "call": [E::SIGNATURE.class, E::SIGNATURE.method],
        "cases": Json::from_iter(inputs.iter().zip(runs(CodeLanguage::Python)).map(case)),
    });
    let path = folder.path().join("cases.json");
    std::fs::write(&path, cases.to_string()).unwrap();
    let tracer = include_str!("../../tests/judge/tracer.py");
    let output = Command::new("python3").args(["-c", tracer]).arg(path).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    for language in CodeLanguage::ALL {
        let listing = listings.get(language);
        let lit =
            runs(language).flatten().flat_map(|it| it.line).chain(listing.line_of("start", 0));
        assert_eq!(BTreeSet::from_iter(lit), listing.marked_lines().collect(), "{language:?}");
        let path = folder.path().join("listing").with_extension(language.extension());
        std::fs::write(&path, listing.text()).unwrap();
        let judgement =
            judge::<E>(&Program::Source(path, Files::ShutOff), &Control::default()).unwrap();
        assert_eq!(judgement.name(), "passed", "{language:?}: {}", judgement.json());
    }
}

/// Records of a few lines whose variables hold anything, as a program gone astray would leave.
pub(crate) fn any_record() -> impl Strategy<Value = Record> {
    let number =
        prop_oneof![9 => -3..4_i64, 1 => any::<i64>(), 1 => Just(i64::MIN)].prop_map(Json::from);
    let single = prop_oneof![4 => number, 2 => "[X.]{0,3}".prop_map(Json::from), 1 => Just(json!({ "same": 0 }))];
    let value = single
        .prop_recursive(2, 16, 4, |item| prop::collection::vec(item, 0..4).prop_map(Json::from));
    let variables = prop::collection::btree_map("[abcd]", value, 0..4);
    let event = (0..5, 1..3, variables).prop_map(|(line, depth, all)| {
        json!({ "line": line, "depth": depth, "variables": all }).to_string()
    });
    prop::collection::vec(event, 0..12)
        .prop_map(|it| Record::of_events("a[b]\n b\n  c\nd", &it.join("\n")))
}

/// Asserts that each variable is drawn at each step, and that none is blamed for a right answer.
pub(crate) fn assert_draws_every_step<E: CodingTask>(input: &E, record: Record, wrong: &[String]) {
    let (record, right) = (Arc::new(record), input.answer());
    let stage = Stage::new(vec2(400.0, 300.0), &Palette::LIGHT, Default::default());
    for got in [None, Some(wrong), Some(&right)] {
        assert!(!input.answers_scene(got, &stage).shapes.is_empty());
        for variable in input.drawn_variables(&record, got) {
            let difference = variable.comparison.difference();
            assert!(
                difference.is_none_or(
                    |it| it.step < record.steps.len() && got.is_some_and(|it| it != right)
                )
            );
            assert!(
                (0..=record.steps.len())
                    .all(|steps| !(variable.scene)(steps, &stage).shapes.is_empty())
            );
        }
    }
}
