//! Parsing the object: its texts, and between them the fields of its kind.
//!
//! serde's `flatten` would hold the whole object in memory and lose the places of errors. Instead
//! the kind reads the object through [`WithoutTexts`], which takes the texts out as they pass.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    self, DeserializeSeed, Deserializer, IgnoredAny, IntoDeserializer, MapAccess, Visitor,
};
use serde_json::error::Category;

use crate::engine::{Problem, problem};
use crate::puzzles::{AnyPuzzle, Kind};
use crate::text::{FieldProblem, Label, exceeded_cap, excerpt};

/// The fields that stand beside those of the puzzle.
pub(super) const TEXTS: [&str; 4] = ["title", "author", "notes", "kind"];

/// What a test bank records of a puzzle, besides its answer. None of them can change the rules.
const RECORDS: [&str; 14] = [
    "id",
    "index",
    "name",
    "file",
    "source",
    "url",
    "date",
    "seed",
    "difficulty",
    "grade",
    "level",
    "verdict",
    "comment",
    "tags",
];

/// What the object has besides the puzzle.
#[derive(Default)]
pub(super) struct OtherFields {
    pub(super) texts: [String; TEXTS.len()],
    /// The names of its answer and its records.
    pub(super) skipped: Vec<String>,
}

pub(super) fn parse(text: &str, kind: Kind) -> Result<(AnyPuzzle, OtherFields), Problem> {
    let mut object = Object::new(kind);
    let built = object.read(text).map_err(|error| {
        let problem = object.bad_name.take().map_or_else(|| explain(&error), |name| name.problem);
        placed(problem, &error)
    })?;
    Ok((built.map_err(|problem| problem.locate(text))?, object.beside))
}

/// Whether the object has a field, a type or a syntax that is not ours, and no mere slip.
pub(super) fn is_foreign(text: &str, kind: Kind) -> bool {
    let mut object = Object::new(kind);
    object.read(text).is_err_and(|error| match object.bad_name {
        Some(name) => name.is_foreign,
        None => !error.is_eof() && exceeded_cap(&error.to_string()).is_none(),
    })
}

fn placed(problem: Problem, error: &serde_json::Error) -> Problem {
    problem.at(error.line().max(1), error.column().max(1))
}

fn explain(error: &serde_json::Error) -> Problem {
    let words = error.to_string();
    match error.classify() {
        Category::Eof => problem!(Syntax, "text-ends-early"),
        Category::Syntax | Category::Io => problem!(Syntax, "fields-unexpected"),
        Category::Data if let Some(problem) = exceeded_cap(&words) => problem,
        // Nothing but its words tells serde_json's wrong value from its wrong type.
        Category::Data if words.starts_with("invalid value") => {
            problem!(InvalidPuzzle, "fields-out-of-range")
        }
        Category::Data => problem!(Syntax, "json-wrong-type"),
    }
}

struct Object {
    kind: Kind,
    beside: OtherFields,
    /// Kept here, since only the parser's own error can be returned, and only it has a place.
    bad_name: Option<BadName>,
}

impl Object {
    fn new(kind: Kind) -> Self {
        Self { kind, beside: OtherFields::default(), bad_name: None }
    }

    fn read(&mut self, text: &str) -> serde_json::Result<Result<AnyPuzzle, FieldProblem>> {
        serde_json::Deserializer::from_str(text).deserialize_map(self)
    }
}

/// A field that is unknown, missing or repeated.
#[derive(Debug)]
struct BadName {
    problem: Problem,
    /// Whether the field's name is like none of ours.
    is_foreign: bool,
}

impl<'de> Visitor<'de> for &mut Object {
    type Value = Result<AnyPuzzle, FieldProblem>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        let fields = MapAccessDeserializer::new(WithoutTexts { map, beside: &mut self.beside });
        self.kind.read_json(fields).map_err(|error| match error {
            ObjectError::Parser(error) => error,
            ObjectError::Name(name) => {
                self.bad_name = Some(name);
                de::Error::custom("a bad name")
            }
        })
    }
}

struct WithoutTexts<'a, A> {
    map: A,
    beside: &'a mut OtherFields,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutTexts<'_, A> {
    type Error = ObjectError<A::Error>;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Self::Error> {
        while let Some(key) = self.map.next_key::<String>().map_err(ObjectError::Parser)? {
            if let Some(index) = TEXTS.iter().position(|&name| name == key) {
                self.beside.texts[index] = self.map.next_value().map_err(ObjectError::Parser)?;
            } else if RECORDS.contains(&&*key) || Label(&key).is_answer() {
                self.map.next_value::<IgnoredAny>().map_err(ObjectError::Parser)?;
                self.beside
                    .skipped
                    .extend((self.beside.skipped.len() < RECORDS.len()).then(|| excerpt(&key)));
            } else {
                return seed.deserialize(key.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, Self::Error> {
        self.map.next_value_seed(seed).map_err(ObjectError::Parser)
    }
}

/// Catches what serde says of a field's name, before it becomes English.
#[derive(Debug)]
enum ObjectError<E> {
    Parser(E),
    Name(BadName),
}

impl<E: de::Error> de::Error for ObjectError<E> {
    fn custom<T: fmt::Display>(words: T) -> Self {
        Self::Parser(E::custom(words))
    }

    fn unknown_field(field: &str, known: &[&str]) -> Self {
        let found = excerpt(field);
        let is_near = |name: &&&str| {
            (1..=name.len() / 4).contains(&strsim::osa_distance(name, &found.to_lowercase()))
        };
        let meant = known.iter().find(is_near);
        let problem = match meant {
            Some(&meant) => problem!(Syntax, "json-misspelt-field", found = found, meant = meant),
            None => problem!(Syntax, "json-unknown-field", found = found),
        };
        Self::Name(BadName { problem, is_foreign: meant.is_none() })
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Name(BadName {
            problem: problem!(Syntax, "fields-missing", field = field),
            is_foreign: false,
        })
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::Name(BadName {
            problem: problem!(Syntax, "fields-twice", field = field),
            is_foreign: false,
        })
    }
}

impl<E: de::Error> fmt::Display for ObjectError<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl<E: de::Error> std::error::Error for ObjectError<E> {}
