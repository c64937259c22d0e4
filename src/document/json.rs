//! A puzzle as one JSON object, for scripts.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, Visitor};
use serde_json::{Map, Value};

use super::Document;
use super::format_row::FormatRow;
use crate::contract::{InputText, Recogniser, Sign};
use crate::engine::{Argument, Problem, msg};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::text::{
    FieldFault, clean_code, code_start, exceeded_cap, excerpt, fault_at, field_value, fields,
};

/// The fields that stand beside those of the puzzle.
const TEXTS: [&str; 4] = ["title", "author", "notes", "kind"];

type Built = Result<AnyPuzzle, FieldFault>;

pub(super) const ROW: FormatRow = FormatRow {
    name: "json",
    title: "format-json",
    extension: "json",
    is_for: |_| true,
    recogniser: Recogniser::BySign(Sign::Fields, recognises),
    read: |text| Ok(vec![(read(text.raw)?, Vec::new())]),
    write: |document| Ok(write(document)),
    left_unsaid: |_| None,
};

pub(super) fn recognises(text: InputText) -> bool {
    code_start(text.cleaned).starts_with('{') && fields(text.head()).next().is_some()
}

fn read(text: &str) -> Result<Document, Problem> {
    let text = &*clean_code(text);
    let mut texts = Default::default();
    let built = parse(text, kind(text)?, &mut texts)?;
    let [title, author, notes, _] = texts;
    Ok(Document {
        title,
        author,
        notes,
        ..Document::new(built.map_err(|fault| fault.locate(text))?)
    })
}

/// With no `kind`, the other fields tell.
fn kind(text: &str) -> Result<Kind, Problem> {
    let Some(word) = field_value(text, "kind") else {
        let told_by = |name| Kind::ALL.into_iter().find(|kind| kind.telling_field() == name);
        let told = fields(text).find_map(told_by);
        return told.ok_or_else(|| msg!("fields-missing", field = "kind").into());
    };
    let name = word.trim_matches('"');
    Kind::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
        let valid = Argument::one_of(Kind::ALL.map(Kind::name));
        fault_at(text, word, msg!("fields-unknown-kind", found = excerpt(name), valid = valid))
    })
}

fn parse(text: &str, kind: Kind, texts: &mut [String; 4]) -> Result<Built, Problem> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let parsed = parser.deserialize_map(Object(texts, kind));
    parsed.and_then(|fields| parser.end().map(|()| fields)).map_err(|error| {
        let words = error.to_string();
        let named = excerpt(words.split('`').nth(1).unwrap_or_default());
        let cause = match exceeded_cap(&words) {
            Some(most) => msg!("fields-too-long", most = most),
            None if error.is_eof() => msg!("text-ends-early"),
            None if words.starts_with("unknown field") => msg!("json-unknown-field", found = named),
            None if words.starts_with("missing field") => msg!("fields-missing", field = named),
            None if words.starts_with("duplicate field") => msg!("fields-twice", field = named),
            None if words.starts_with("invalid value") => msg!("fields-out-of-range"),
            None if words.starts_with("invalid type") => msg!("json-wrong-type"),
            None if words.starts_with("trailing characters") => msg!("fields-trailing"),
            None => msg!("fields-unexpected"),
        };
        Problem::from(cause).at(error.line().max(1), error.column().max(1))
    })
}

/// Reads an object as its kind, but for its texts. serde's `flatten` would hold all of it in memory.
struct Object<'a>(&'a mut [String; 4], Kind);

struct WithoutTexts<'a, A>(&'a mut [String; 4], A);

impl<'de> Visitor<'de> for Object<'_> {
    type Value = Built;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Built, A::Error> {
        self.1.read_json(MapAccessDeserializer::new(WithoutTexts(self.0, map)))
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutTexts<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.1.next_key::<String>()? {
            match TEXTS.iter().position(|&name| name == key) {
                Some(index) => self.0[index] = self.1.next_value()?,
                None => return seed.deserialize(key.into_deserializer()).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.1.next_value_seed(seed)
    }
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
