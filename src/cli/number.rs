//! The value of a flag that takes a whole number.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::engine::{Problem, Random, problem};

/// A flag's number, kept as it was typed until its limits are known, since they may depend on other
/// flags.
#[derive(Clone)]
pub(super) struct TypedNumber(String);

impl From<&str> for TypedNumber {
    fn from(typed: &str) -> Self {
        Self(typed.to_owned())
    }
}

impl TypedNumber {
    pub(super) fn within<T: FromStr + PartialOrd + Display>(
        &self,
        flag: &str,
        limits: RangeInclusive<T>,
    ) -> Result<T, Problem> {
        self.0.parse().ok().filter(|number| limits.contains(number)).ok_or_else(|| {
            let [least, most] = [limits.start(), limits.end()].map(T::to_string);
            let typed = self.0.as_str();
            problem!(
                ImpossibleRequest,
                "cli-bad-number",
                flag = flag,
                typed = typed,
                least = least,
                most = most
            )
        })
    }
}

/// The value of `--seed`, or a new seed if none was given.
pub(super) fn seed(typed: Option<&TypedNumber>) -> Result<u64, Problem> {
    typed.map_or_else(|| Ok(Random::fresh_seed()), |it| it.within("--seed", 0..=u64::MAX))
}
