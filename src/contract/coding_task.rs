//! What a kind brings if learners write programs for it.

use std::hash::Hash;
use std::sync::Arc;

use serde_json::Value;

use super::{DrawnVariable, Puzzle};
use crate::code::{Listings, Record};
use crate::engine::{Control, Message};
use crate::scene::{Scene, Stage};

/// The items of an input or an answer: numbers, or the rows of a board.
pub(crate) type Words = Vec<String>;

/// The class and the method that the original problem asks for.
#[derive(Clone, Copy)]
pub(crate) struct Signature {
    pub(crate) class: &'static str,
    pub(crate) method: &'static str,
    /// What other sites call the method.
    pub(crate) other_names: &'static [&'static str],
    /// Whether the method takes and gives numbers, rather than strings.
    pub(crate) has_numbers: bool,
}

/// A usual mistake, as the answer that a program with it gives. One may have several forms.
pub(crate) struct Slip<E> {
    /// Its name in JSON, and in the catalogue's `judge-slip`.
    pub(crate) name: &'static str,
    pub(crate) answer: fn(&E) -> Words,
}

/// Where a wrong answer and the run of the first method part.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Divergence {
    pub(crate) step: usize,
    pub(crate) sentence: Message,
    /// The column and row of what the answer has wrong, if it is one thing.
    pub(crate) place: Option<[usize; 2]>,
}

impl Divergence {
    /// The sentence for a board whose first row, column or asteroid has this number.
    pub(crate) fn sentence_counting_from(&self, first: usize) -> Message {
        let mut sentence = self.sentence.clone();
        let Some([column, row]) = self.place else { return sentence };
        for (name, argument) in &mut sentence.arguments {
            match *name {
                "column" | "number" => *argument = (column + first).into(),
                "row" => *argument = (row + first).into(),
                _ => {}
            }
        }
        sentence
    }
}

pub(crate) trait CodingTask: Puzzle + Clone + Eq + Hash {
    const SIGNATURE: Signature;
    const SLIPS: &[Slip<Self>];
    /// The characters that its items are written in.
    const SYMBOLS: &str;
    /// The original problem has no smaller input.
    const LEAST_SIZE: usize;
    /// Every input up to the first size is tried, and up to the second once a program has failed.
    const SMALL: [usize; 2];
    /// The empty function that a learner starts from.
    const STARTERS: Listings;
    /// The method that a learner's program is shown beside, and measured against.
    const TAUGHT_METHOD: usize;

    /// How many asteroids or cells the input has.
    fn size(&self) -> usize;

    /// Every input of this size that a program could tell from the others by comparing.
    fn all_of_size(size: usize) -> Vec<Self>;

    /// Short inputs in which much happens. They tell slips apart.
    fn mixed() -> Vec<Self>;

    /// Ties, long chains, extremes, and the original problem's limits.
    fn hard() -> Vec<Self>;

    /// Itself with something taken away or made plainer, the boldest cuts first.
    fn simpler(&self) -> impl Iterator<Item = Self>;

    /// The first line of standard input.
    fn header(&self) -> String;

    fn words(&self) -> Words;

    fn from_words(words: &[String]) -> Option<Self>;

    fn answer(&self) -> Words;

    /// Whether this is of the form of an answer to it, right or wrong.
    fn could_answer(&self, words: &[String]) -> bool;

    fn divergence(&self, wrong: &[String]) -> Divergence;

    /// Whether the original problem could give this input. On any other, a right program may fail.
    fn is_within_limits(&self) -> bool;

    /// Inputs of evenly rising length, on which a program that starts again after each change is
    /// slow. Also says what their length counts.
    fn growing() -> (Vec<Self>, Message);

    /// The variables of a run on this input that can be drawn, the most telling first. `got` is the
    /// program's answer, if it has given one.
    fn drawn_variables(&self, record: &Arc<Record>, got: Option<&[String]>) -> Vec<DrawnVariable>;

    /// The input as a program gets it, counted from 0.
    fn input_scene(&self, stage: &Stage) -> Scene;

    /// A program's answer beside the right one.
    fn answers_scene(&self, got: Option<&[String]>, stage: &Stage) -> Scene;
}

pub(crate) fn json_of(words: &[String]) -> Value {
    let item =
        |word: &String| word.parse::<i32>().map_or_else(|_| word.as_str().into(), Value::from);
    words.iter().map(item).collect()
}

/// The parts to cut from so many items: both ends by halving lengths, and then all the rest.
pub(crate) fn cuts(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let halve = |length: &usize| (*length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(Some(count / 2).filter(|&it| it > 0), halve);
    let ends = lengths.clone().flat_map(move |length| [count - length..count, 0..length]);
    // Two neighbours may matter only together, wherever they stand.
    let inner = lengths.flat_map(move |length| {
        (0..=count - length)
            .step_by(if length > 2 { length } else { 1 })
            .map(move |at| at..at + length)
    });
    ends.chain(inner)
}

/// All that a method's program counts on this puzzle.
pub(crate) fn operations(puzzle: &dyn Puzzle, method: usize) -> u64 {
    let trace = puzzle.trace(method, &Control::default()).expect("nothing stops it");
    trace.code().map_or(0, |code| code.counts(trace.len()).total())
}
