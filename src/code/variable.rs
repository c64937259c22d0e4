//! What a program's variables hold.

use std::ops::Range;

pub(crate) struct Variable<'a> {
    /// The variable's name as the program writes it.
    pub(crate) name: String,
    pub(crate) value: Value<'a>,
}

pub(crate) enum Value<'a> {
    Single(String),
    Array(Array<'a>),
}

/// The value of an array variable. It may have a million items, so only those on show are
/// formatted.
pub(crate) struct Array<'a> {
    pub(crate) len: usize,
    /// The most characters that an item has.
    pub(crate) widest: usize,
    /// The item that the program is at.
    pub(crate) focus: Option<usize>,
    pub(crate) items: Box<dyn Fn(Range<usize>) -> Vec<String> + 'a>,
}

impl<'a> Variable<'a> {
    pub(crate) fn single(name: &str, value: impl ToString) -> Self {
        Self { name: name.into(), value: Value::Single(value.to_string()) }
    }

    pub(crate) fn array(name: &str, array: Array<'a>) -> Self {
        Self { name: name.into(), value: Value::Array(array) }
    }
}

impl<'a> Array<'a> {
    pub(crate) fn of<T: ToString>(
        len: usize,
        widest: usize,
        item: impl Fn(usize) -> T + 'a,
    ) -> Self {
        let items = move |range: Range<usize>| range.map(|at| item(at).to_string()).collect();
        Self { len, widest, focus: None, items: Box::new(items) }
    }

    /// Sets the item that the program is at. An index past the end leaves the array with no focus.
    pub(crate) fn at(self, focus: Option<usize>) -> Self {
        Self { focus: focus.filter(|&at| at < self.len), ..self }
    }
}
