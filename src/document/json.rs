//! A puzzle as one JSON object, for scripts.

use serde_json::{Map, Value};

use super::Document;
use crate::puzzles::{AnyPuzzle, asteroids, gravity_bomb, skyscrapers};

pub(super) fn write(document: &Document) -> String {
    let mut object = Map::from_iter([("kind".into(), document.puzzle.kind().name().into())]);
    let texts = [&document.title, &document.author, &document.notes];
    for (name, text) in ["title", "author", "notes"].into_iter().zip(texts) {
        object.extend((!text.is_empty()).then(|| (name.into(), text.as_str().into())));
    }
    let fields = match &document.puzzle {
        AnyPuzzle::Skyscrapers(it) => skyscrapers::formats::Fields::json(it),
        AnyPuzzle::GravityBomb(it) => gravity_bomb::formats::Fields::json(it),
        AnyPuzzle::Asteroids(it) => asteroids::formats::Fields::json(it),
    };
    if let Value::Object(fields) = fields {
        object.extend(fields);
    }
    format!("{}\n", Value::Object(object))
}
