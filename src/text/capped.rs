//! A list that is refused as soon as it passes its limit, before it fills the memory.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::engine::{Problem, problem};

/// The start of the error message that marks an overlong list. A string is all that serde lets a
/// type send out through a parser's error.
const TOO_LONG: &str = "a list longer than ";

#[derive(Debug)]
pub(crate) struct Capped<T, const MOST: usize>(pub(crate) Vec<T>);

/// The problem, if this message from a deserializer says that a [`Capped`] list passed its limit.
pub(crate) fn exceeded_cap(message: &str) -> Option<Problem> {
    let most: usize = message.strip_prefix(TOO_LONG)?.split(' ').next()?.parse().ok()?;
    Some(problem!(TooLarge, "fields-too-long", most = most))
}

impl<T, const MOST: usize> Default for Capped<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Capped<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Items<T, MOST> {
    type Value = Capped<T, MOST>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            if items.len() == MOST {
                return Err(A::Error::custom(format_args!("{TOO_LONG}{MOST}")));
            }
            items.push(item);
        }
        Ok(Capped(items))
    }
}
