//! What an editor checks in a collection: that each puzzle is sound, and that none comes twice.

use std::collections::HashMap;

use super::Document;
use crate::engine::{Control, Message, Stopped, msg};
use crate::puzzles::AnyPuzzle;

/// The facts about a puzzle that are slow to compute: its grade, its flaw, and a hash to find
/// repeats.
#[derive(Clone, Debug)]
pub(crate) struct Appraisal {
    pub(crate) grade: Option<Message>,
    /// The grade's place among its kind's grades, from the easiest.
    pub(crate) rank: Option<usize>,
    flaw: Option<Message>,
    likeness: u64,
}

impl AnyPuzzle {
    pub(crate) fn grade_title(&self, control: &Control) -> Result<Option<Message>, Stopped> {
        Ok(self.as_dyn().grade(control)?.and_then(|name| self.as_dyn().grade_title(name)))
    }

    pub(crate) fn appraise(&self, control: &Control) -> Result<Appraisal, Stopped> {
        let (puzzle, name) = (self.as_dyn(), self.as_dyn().grade(control)?);
        let grade = name.and_then(|name| puzzle.grade_title(name));
        let rank = name.and_then(|name| puzzle.grade_rank(name));
        let flaw = if grade.is_some() { None } else { puzzle.only_solution(control)?.err() };
        Ok(Appraisal { grade, rank, flaw, likeness: puzzle.likeness() })
    }
}

/// For each puzzle, its flaw or the puzzle that it repeats; `None` if it is fine or not yet
/// appraised.
pub(crate) fn objections<'a>(
    appraisals: impl IntoIterator<Item = Option<&'a Appraisal>>,
) -> Vec<Option<Message>> {
    let mut first_of = HashMap::new();
    let objection = |(number, appraisal): (usize, Option<&Appraisal>)| {
        let Appraisal { flaw, likeness, .. } = appraisal?;
        let first = *first_of.entry(*likeness).or_insert(number);
        flaw.clone().or((first != number).then(|| msg!("review-repeats", number = first)))
    };
    (1..).zip(appraisals).map(objection).collect()
}

/// A warning for each puzzle that is unsound or repeats another.
pub(crate) fn review(documents: &[Document], control: &Control) -> Result<Vec<Message>, Stopped> {
    let appraisals = documents.iter().map(|document| document.puzzle.appraise(control));
    let appraisals = appraisals.collect::<Result<Vec<_>, _>>()?;
    let numbered = (1..).zip(objections(appraisals.iter().map(Some)));
    let warning = |(number, cause): (usize, Option<Message>)| {
        Some(msg!("review-warning", number = number, cause = cause?))
    };
    Ok(numbered.filter_map(warning).collect())
}
