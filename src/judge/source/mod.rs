//! A learner's source file, and the ways in which it could be run.
//!
//! Nothing here parses a language. Comments and strings are masked, and patterns find the rest,
//! so a file that does not compile is outlined as well as one that does.

mod outline;
mod parameters;
#[cfg(test)]
mod tests;

use std::ops::Range;

use regex_lite::Captures;

use super::Obstacle;
use crate::code::pattern;
use crate::contract::Signature;
pub(super) use outline::Function;
pub(super) use parameters::Argument;

/// Matches a list of parameters, which may hold one more level of brackets.
const PARAMETERS: &str = r"(?:[^()]|\([^()]*\))*";

/// What is needed of a language to outline it. The strings are regular expressions.
pub(super) struct Syntax {
    pub(super) comment: &'static str,
    pub(super) string: &'static str,
    /// A function's heading, with the groups `name` and `parameters`. `NAME` and `PARAMETERS` are
    /// filled in. `None` if only whole programs are taken.
    pub(super) heading: Option<&'static str>,
    /// Matches code that reads the program's input.
    pub(super) reads_input: &'static str,
    pub(super) has_braces: bool,
    pub(super) has_types: bool,
}

/// A way to run a source file.
#[derive(Clone)]
pub(super) enum Form {
    /// A driver calls this function.
    Function(Function),
    /// The whole program is run: it reads its input and prints its answer.
    Whole,
}

impl Form {
    /// The obstacle to report if the source cannot be run in this form.
    pub(super) fn obstacle(&self, signature: Signature) -> Obstacle {
        match self {
            Self::Function(function) => Obstacle::CannotCall(function.path(".")),
            Self::Whole => Obstacle::NoEntry(Some(signature.method.into())),
        }
    }
}

#[derive(Clone)]
pub(super) struct Source {
    pub(super) text: String,
    /// The text with spaces for its comments and quotes for its strings, byte for byte.
    code: String,
    syntax: &'static Syntax,
}

impl Source {
    pub(super) fn new(text: String, syntax: &'static Syntax) -> Self {
        let masked = pattern(&format!("(?<comment>{})|{}", syntax.comment, syntax.string));
        let mask = |found: &Captures| {
            filled(&found[0], if found.name("comment").is_some() { ' ' } else { '"' })
        };
        Self { code: masked.replace_all(&text, mask).into(), text, syntax }
    }

    /// Whether the pattern occurs outside comments and strings.
    pub(super) fn has(&self, expression: &str) -> bool {
        pattern(expression).is_match(&self.code)
    }

    /// Where the pattern occurs outside comments and strings.
    pub(super) fn places_of(&self, expression: &str) -> Vec<Range<usize>> {
        pattern(expression).find_iter(&self.code).map(|it| it.range()).collect()
    }

    /// Puts spaces for this part, so that every line keeps its number.
    pub(super) fn blank(&mut self, part: Range<usize>) {
        self.overwrite(part.start, &filled(&self.text[part.clone()], ' '));
    }

    /// Puts spaces wherever the pattern occurs outside comments and strings.
    pub(super) fn blank_all(&mut self, expression: &str) {
        self.places_of(expression).into_iter().for_each(|part| self.blank(part));
    }

    /// Renames the learner's `main`, since a function's driver has its own.
    pub(super) fn rename_main(&mut self) {
        self.places_of(r"\bmain\s*\(").into_iter().for_each(|it| self.overwrite(it.start, "Main"));
    }

    /// Replaces `new.len()` bytes at `start` with `new`, in both the text and its masked copy.
    pub(super) fn overwrite(&mut self, start: usize, new: &str) {
        self.text.replace_range(start..start + new.len(), new);
        self.code.replace_range(start..start + new.len(), new);
    }

    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// The text of the line with this number, counted from 1.
    pub(super) fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }

    pub(super) fn mentions(&self, signature: Signature) -> bool {
        self.has(&name_pattern(signature))
    }

    /// The ways in which the source can be run. A function comes before the whole program, since a
    /// program that has one may only try it on an example.
    pub(super) fn forms(&self, signature: Signature) -> Vec<Form> {
        let whole = self.has(self.syntax.reads_input).then_some(Form::Whole);
        self.solution(signature).map(Form::Function).into_iter().chain(whole).collect()
    }

    /// The function to check. Of several solutions, it is the one with the problem's own names; of
    /// equals the last, which is as a rule the final one.
    fn solution(&self, signature: Signature) -> Option<Function> {
        let mut callable = self.functions(&name_pattern(signature));
        let most_counts = if signature.has_numbers { 1 } else { 2 };
        callable.retain(|function| function.takes_input(most_counts));
        let is_exact =
            |it: &Function| it.name.replace('_', "").eq_ignore_ascii_case(signature.method);
        let rank = |it: &Function| {
            let is_in_own_class = it.owners.last().is_some_and(|it| it.name == signature.class);
            // Of overloads, one with more parameters is a helper.
            (is_exact(it), is_in_own_class, it.class_start(), std::cmp::Reverse(it.arguments.len()))
        };
        let mut chosen = callable.iter().max_by_key(|it| rank(it))?.clone();
        chosen.solutions = callable.len();
        Some(chosen)
    }

    /// The source without the other solutions whose names clash with that of `chosen`.
    pub(super) fn keeping_only(&self, chosen: &Function, signature: Signature) -> Self {
        let mut source = self.clone();
        let others = self.functions(&name_pattern(signature));
        others
            .iter()
            .filter_map(|other| other.clash_with(chosen))
            .for_each(|part| source.blank(part));
        source
    }
}

/// A regular expression for any name that contains the method's, in camel or snake case, as
/// `asteroid_collision_2` does.
fn name_pattern(signature: Signature) -> String {
    let letter = |it: char| format!("{}{it}", if it.is_uppercase() { "_?" } else { "" });
    let names = [signature.method].into_iter().chain(signature.other_names.iter().copied());
    let names = Vec::from_iter(names.map(|name| String::from_iter(name.chars().map(letter))));
    format!(r"(?i:\w*(?:{})\w*)", names.join("|"))
}

fn filled(text: &str, filler: char) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { filler }).collect()
}
