//! What `explain --json` says of a Skyscrapers step, beside its rule and text.

use serde_json::{Value, json};

use super::step::{Case, Step};
use crate::engine::Language;
use crate::skyscrapers::model::Cell;
use crate::skyscrapers::rules::{line, what_if};

pub(super) fn add_step(step: &Step, language: Language, object: &mut Value) {
    let triple = |&(cell, value): &(Cell, u8)| json!([cell.row + 1, cell.column + 1, value]);
    object["place"] = step.placed().iter().map(triple).collect();
    object["remove"] = step.removed().iter().map(triple).collect();
    object["uses"] = step.uses().into();
    if let Some(turn) = step.turn {
        object["move"] = turn.number.into();
    }
    let cases = step.cases();
    if !cases.is_empty() {
        object["cases"] = cases.iter().map(|case| of_case(case, language)).collect();
    }
    if let [_assumption, between @ .., contradiction] = step.proof()
        && *step.kind() == what_if::RULE
    {
        let listed = if between.is_empty() { std::slice::from_ref(contradiction) } else { between };
        object["proof"] = listed.iter().map(|inner| of_inner(inner, language)).collect();
        object["contradiction"] = of_inner(contradiction, language);
    }
}

fn of_inner(step: &Step, language: Language) -> Value {
    // Scripts know only the rules of the ladder.
    let rule = match step.deduction.is_contradiction() {
        true if step.cases().is_empty() => what_if::RULE.name,
        true => line::RULE.name,
        false => step.rule(),
    };
    let mut object = json!({ "rule": rule, "text": language.say(&step.sentence()) });
    add_step(step, language, &mut object);
    object
}

fn of_case(case: &Case, language: Language) -> Value {
    let assumed =
        case.assumed.iter().map(|(cell, values)| json!([cell.row + 1, cell.column + 1, values]));
    json!({
        "assume": assumed.collect::<Value>(),
        "fails": case.clue.map_or(case.house.to_string(), |clue| clue.to_string()),
        "text": language.say(&case.sentence),
    })
}
