//! What a kind of puzzle brings to a booklet, a worksheet and a collection.

use super::Puzzle;
use crate::engine::{Control, Language, Message, Problem, Random, Stopped};
use crate::scene::{PrintRoom, Scene};

/// A rule as a booklet states it.
#[derive(PartialEq)]
pub(crate) struct PrintedRule {
    /// What [`Printable::rule_example`] knows it by.
    pub(crate) name: &'static str,
    pub(crate) title: Message,
    pub(crate) words: Message,
}

pub(crate) trait Printable {
    /// The puzzle in plain lines and digits, as in a newspaper.
    fn printed(&self, room: PrintRoom) -> Scene;

    /// Where a pupil answers, in pieces between which a page may end; none if that is in the puzzle
    /// itself. `with_working` adds room for the method's steps, where the kind has a form for them.
    fn answer_place(&self, _room: PrintRoom, _with_working: bool, _: Language) -> Vec<Scene> {
        Vec::new()
    }

    /// Whether a worksheet has a form for the steps of its method.
    fn has_working(&self) -> bool {
        false
    }

    /// The form for the method's steps as a pupil should fill it in, for a teacher's key: a table
    /// of two columns, whose first row is its head.
    fn filled_working(&self, _: Language) -> Vec<[String; 2]> {
        Vec::new()
    }

    /// Another task for a worksheet, which asks as much work as this one. `leeway` counts the tasks
    /// that were turned down for an answer that is taken; the larger it is, the less alike this one
    /// need be.
    fn similar_task(
        &self,
        leeway: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Box<dyn Puzzle>, Problem>;

    /// The answer in one line, for a teacher's key.
    fn key(&self, control: &Control) -> Result<String, Stopped>;

    /// Says how to read the answers in a teacher's key.
    fn key_legend(&self) -> Message;

    /// A hint that says where to begin.
    fn first_hint(&self, control: &Control) -> Result<Message, Problem>;

    /// The rules that a booklet must state for it, the basic one first.
    fn printed_rules(&self) -> Vec<PrintedRule>;

    /// A small puzzle that shows the [`PrintedRule`] of this name.
    fn rule_example(&self, name: &str, control: &Control) -> Result<Box<dyn Puzzle>, Problem>;

    /// The cells of its solution, where a link can check them. The inner error is why it cannot be
    /// published, if it has no solution or several.
    fn only_solution(&self, _control: &Control) -> Result<Result<Vec<u8>, Message>, Stopped> {
        Ok(Ok(Vec::new()))
    }

    /// A hash that it shares with each of its turns and mirror images that is the same puzzle.
    fn likeness(&self) -> u64;
}

/// The least hash among the ways in which a puzzle can be laid, for [`Printable::likeness`].
pub(crate) fn least_hash(ways: impl IntoIterator<Item = impl std::hash::Hash>) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    ways.into_iter().map(|way| hasher.hash_one(way)).min().unwrap_or(0)
}
