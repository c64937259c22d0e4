//! Any puzzle solved step by step, by a method that is given by name.

use super::AnyPuzzle;
use crate::engine::{Argument, Control, Message, Problem, msg};
use crate::text::excerpt;

/// One step of a method, as `gridfall-cli explain` gives it for every kind.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WordedStep {
    /// The stable name of its rule, such as `push`.
    pub rule: &'static str,
    /// Why it is made, in the terms of this puzzle.
    pub sentence: Message,
}

impl AnyPuzzle {
    /// The names of the ways to solve it, the default first.
    pub fn methods(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.as_dyn().methods().iter().map(|method| method.name)
    }

    /// The steps of one of its [methods](Self::methods), or with `None` of the default one.
    ///
    /// # Errors
    /// If it has no such method, or the work is stopped.
    pub fn steps(
        &self,
        method: Option<&str>,
        control: &Control,
    ) -> Result<impl ExactSizeIterator<Item = WordedStep> + use<>, Problem> {
        let trace = self.as_dyn().trace(self.method_index(method)?, control)?;
        Ok((0..trace.len()).map(move |index| WordedStep {
            rule: trace.heading(index).rule,
            sentence: trace.sentence(index),
        }))
    }

    /// The place of the named method among the puzzle's; without a name, its default.
    pub(crate) fn method_index(&self, name: Option<&str>) -> Result<usize, Problem> {
        let Some(name) = name else { return Ok(0) };
        self.methods().position(|known| known == name).ok_or_else(|| {
            let kind = self.kind().title();
            let valid = Argument::one_of(self.methods());
            msg!("cli-unknown-method", kind = kind, method = excerpt(name), valid = valid).into()
        })
    }
}
