//! What a variable of a recorded program holds.

use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use super::CodeLanguage;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Datum {
    Number(i64),
    Flag(bool),
    /// A string or a character.
    Text(String),
    List(List),
    /// Any other value, as its language writes it.
    Other(String),
}

/// An array, a vector or a stack, from its first item or its bottom.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct List {
    pub(crate) items: Vec<Datum>,
    /// For each item, the first place that holds the very same list. That is its own place, unless
    /// rows are one list.
    pub(crate) first_places: Vec<usize>,
    /// Whether it has further items, which were not recorded.
    pub(crate) is_cut: bool,
}

impl Datum {
    /// Reads a value as a tracer writes it. See `events.rs`.
    pub(super) fn of_json(json: &Json) -> Self {
        match (json, json["cut"].as_array(), json["text"].as_str()) {
            (Json::Bool(flag), ..) => Self::Flag(*flag),
            (Json::String(text), ..) => Self::Text(text.clone()),
            (Json::Array(items), ..) => Self::List(List::of_json(items, false)),
            (_, Some(items), _) => Self::List(List::of_json(items, true)),
            (.., Some(text)) => Self::Other(text.into()),
            _ => json.as_i64().map_or_else(|| Self::Other(json.to_string()), Self::Number),
        }
    }

    pub(crate) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(crate) fn list(&self) -> Option<&List> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// The items, if this is a list of nothing but numbers.
    pub(crate) fn numbers(&self) -> Option<Vec<i64>> {
        self.list()?.items.iter().map(Self::number).collect()
    }

    /// The value in one line, much as the language would write it.
    pub(crate) fn written(&self, language: Option<CodeLanguage>) -> String {
        let printable = |text: &str| text.replace(char::is_control, "·");
        match self {
            Self::Number(number) => number.to_string(),
            Self::Flag(flag) if language == Some(CodeLanguage::Python) => {
                if *flag { "True" } else { "False" }.into()
            }
            Self::Flag(flag) => flag.to_string(),
            Self::Text(text) => format!("\"{}\"", printable(text)),
            Self::Other(text) => printable(text),
            Self::List(list) => {
                let items = (0..list.items.len()).map(|at| list.item_written(at, language));
                let items = Vec::from_iter(items.chain(list.is_cut.then(|| "…".into())));
                format!("[{}]", items.join(", "))
            }
        }
    }
}

impl Serialize for Datum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Text(text) | Self::Other(text) => text.serialize(serializer),
            Self::List(list) => list.items.serialize(serializer),
        }
    }
}

impl List {
    fn of_json(json: &[Json], is_cut: bool) -> Self {
        let mut list = Self { items: Vec::new(), first_places: Vec::new(), is_cut };
        for (place, item) in json.iter().enumerate() {
            let first = item["same"].as_u64().map(|it| it as usize).filter(|&it| it < place);
            // Only a flat row is copied, so that no record can grow many times over.
            let is_flat = |it: &Self| it.items.iter().all(|it| it.list().is_none());
            let first = first.filter(|&it| list.items[it].list().is_none_or(is_flat));
            list.items
                .push(first.map_or_else(|| Datum::of_json(item), |it| list.items[it].clone()));
            list.first_places.push(first.unwrap_or(place));
        }
        list
    }

    /// An item in one line. A row that is an earlier row is written as that row's index, and a row
    /// of single letters with nothing between them.
    pub(crate) fn item_written(&self, at: usize, language: Option<CodeLanguage>) -> String {
        let letter = |it: &Datum| match it {
            Datum::Text(text) if text.chars().count() == 1 => text.chars().next(),
            _ => None,
        };
        let letters = self.items[at].list().and_then(|row| {
            row.items
                .iter()
                .map(|it| letter(it).filter(|it| !it.is_control()))
                .collect::<Option<String>>()
        });
        match (self.first_places[at], letters) {
            (first, _) if first != at => format!("=[{first}]"),
            (_, Some(letters)) => format!("[{letters}]"),
            _ => self.items[at].written(language),
        }
    }
}
