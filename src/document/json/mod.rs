//! A puzzle as one JSON object, for scripts.

mod object;

use serde_json::{Map, Value};

use super::Document;
use super::format_row::FormatRow;
use crate::contract::{InputText, Recogniser, Sign};
use crate::engine::{Argument, Problem, problem};
use crate::puzzles::Kind;
use crate::text::{clean_code, code_start, excerpt, field_value, fields, problem_at};
use object::TEXTS;

pub(super) const ROW: FormatRow = FormatRow {
    name: "json",
    title: "format-json",
    extension: "json",
    is_for: |_| true,
    recogniser: Recogniser::BySign(Sign::Fields, recognises),
    read: |text| Ok(vec![(read(text.raw)?.into(), Vec::new())]),
    write: |document| Ok(write(document)),
    left_unsaid: |_| None,
};

pub(super) fn recognises(text: InputText) -> bool {
    code_start(text.cleaned).starts_with('{') && fields(text.head()).next().is_some()
}

fn read(text: &str) -> Result<Document, Problem> {
    let text = &*clean_code(text);
    let (puzzle, [title, author, notes, _]) = object::parse(text, kind(text)?)?;
    Ok(Document { title, author, notes, ..Document::new(puzzle) })
}

/// With no `kind`, the other fields tell.
fn kind(text: &str) -> Result<Kind, Problem> {
    let Some(word) = field_value(text, "kind") else {
        let told_by = |name| Kind::ALL.into_iter().find(|kind| kind.telling_field() == name);
        let told = fields(text).find_map(told_by);
        return told.ok_or_else(|| problem!(Syntax, "fields-missing", field = "kind"));
    };
    let name = word.trim_matches('"');
    Kind::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
        let valid = Argument::one_of(Kind::ALL.map(Kind::name));
        problem_at(
            text,
            word,
            problem!(UnknownFormat, "fields-unknown-kind", found = excerpt(name), valid = valid),
        )
    })
}

fn write(document: &Document) -> String {
    let mut object = Map::from_iter([("kind".into(), document.puzzle.kind().name().into())]);
    let texts = [&document.title, &document.author, &document.notes];
    for (name, text) in TEXTS.into_iter().zip(texts) {
        object.extend((!text.is_empty()).then(|| (name.into(), text.as_str().into())));
    }
    if let Value::Object(fields) = document.puzzle.json() {
        object.extend(fields);
    }
    format!("{}\n", Value::Object(object))
}
