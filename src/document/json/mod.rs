//! A puzzle as one JSON object, for scripts. Several stand one a line, or in a list.

mod object;
mod pieces;

use serde_json::{Map, Value};

use super::Document;
use super::format_row::{FormatRow, Reader};
use super::gather::{Gathered, Gatherer};
use crate::contract::InputText;
use crate::engine::{Argument, Message, Problem, msg, problem};
use crate::puzzles::Kind;
use crate::text::{clean_code, code_start, excerpt, field_value, fields, problem_at};
use object::TEXTS;

pub(super) const ROW: FormatRow = FormatRow {
    name: "json",
    title: "format-json",
    extension: "json",
    is_for: |_| true,
    is_playable: false,
    reader: Reader::Own(read),
    write: |document, _, _| Ok(write(document)),
    left_unsaid: |_| None,
};

pub(super) fn recognises(text: InputText) -> bool {
    let first = first_object(text);
    first.starts_with('{') && fields(first).next().is_some()
}

/// The head of the text from where its first object would be.
fn first_object(text: InputText<'_>) -> &str {
    let start = code_start(text.cleaned);
    let object = start.strip_prefix('[').map_or(start, code_start);
    InputText { cleaned: object, ..text }.head()
}

/// Whether a text that was refused may be another program's, to be read by its layout.
pub(super) fn may_be_foreign(text: InputText) -> bool {
    let first = first_object(text);
    field_value(first, "kind").is_none()
        && kind(first).ok().is_none_or(|kind| object::is_foreign(first, kind))
}

/// Whether the first object's fields are those of one of our kinds.
pub(super) fn names_a_kind(text: InputText) -> bool {
    kind(first_object(text)).is_ok()
}

fn read(text: &str) -> Result<Gathered, Problem> {
    let text = &*clean_code(text);
    let pieces = pieces::of(text);
    let mut gatherer = Gatherer::new(text, pieces.len())?;
    for piece in pieces {
        gatherer.add(piece.text, piece.problem.map_or_else(|| document(piece.text), Err));
    }
    gatherer.finish()
}

fn document(text: &str) -> Result<(Document, Vec<Message>), Problem> {
    let (puzzle, object::OtherFields { texts: [title, author, notes, _], skipped }) =
        object::parse(text, kind(text)?)?;
    let warning =
        (!skipped.is_empty()).then(|| msg!("json-skipped", fields = Argument::all_of(skipped)));
    Ok((Document { title, author, notes, ..Document::new(puzzle) }, Vec::from_iter(warning)))
}

/// The object's kind. If it has no field `kind`, its other fields tell.
fn kind(text: &str) -> Result<Kind, Problem> {
    let Some(word) = field_value(text, "kind") else {
        let told_by = |name| Kind::ALL.into_iter().find(|kind| kind.telling_field() == name);
        let told = fields(text).find_map(told_by);
        return told.ok_or_else(|| problem!(Syntax, "json-no-kind"));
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
